import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "Wheels turn overhead, each passing the job on to the next." },
  { text: "The bricks are warm, and the whole room purrs." },
  { text: "A pipe knocks twice, and far away another pipe answers." },
  { text: "The floor rings under your boots, and makes you sound important." },
  { text: "Everything here smells of oil and good intentions." },
  {
    text: "The copper is so well polished that a wobbly apprentice keeps you company along the wall.",
    details: [detail("apprentice, reflection", "It has your cloak, and a much longer forehead.")],
  },
  {
    text: "Bulbs glow in their cages like well-fed canaries.",
    details: [detail("canary, canaries", "They do not sing, but one of them buzzes.")],
  },
  { text: "The ticks are made elsewhere; this is where they put on the tocks." },
  { text: "A hum comes up through the iron and tickles your knees." },
  { text: "Up among the girders something goes ping, and seems to feel better." },
  { text: "Steam sighs in the pipes, with a long way still to go." },
  { text: "You notice that you have begun to walk in time with the machinery." },
  { text: "Every rivet in the room has been counted, and knows its number." },
  { text: "Spare minutes used to be stored here, and it still feels as though there is no hurry." },
  {
    text: "A smell of hot toffee comes from the pipes, and the engineers cannot account for it.",
    details: [detail("toffee", "They have stopped looking very hard.")],
  },
  { text: "One wheel overhead is going the other way, and has been spoken to." },
  {
    text: "The girders hum a note so low that you hear it mainly with your boots.",
    details: [detail("note", "It is a very large D.")],
  },
  { text: "Time is tested here before it goes out, so parts of the room are a little ahead of you." },
  {
    text: "Not a speck of rust has ever been seen here, though there have been rumours.",
    details: [detail("rust, speck", "It turned out to be cocoa.")],
  },
  { text: "The bulbs brighten and dim a little, as if the building were breathing." },
  { text: "Something under the floor goes chunk, chunk, chunk, and then, to your relief, chunk." },
  { text: "Your hair begins to lift gently towards the machinery." },
  {
    text: "The brickwork was laid by a clockmaker, and is accurate to the second.",
    details: [detail("clockmaker", "It took him rather a long time, all of which he wrote down.")],
  },
  {
    text: "A whistle blows far away, for a tea break that nobody is here to take.",
    details: [detail("whistle, tea", "It seems a waste.")],
  },
];

export const CORRIDORS: WingWords["corridors"] = [
  {
    title: "Pipe Alley",
    text: "Pipes run along the brickwork, gurgling about something they had for lunch.",
  },
  { title: "Tick Passage", text: "The ticking is so close here that you keep checking your pockets." },
  { title: "Rivet Row", text: "Rivets march along the copper in ranks. You feel that you ought to salute." },
  {
    title: "Clanking Gangway",
    text: "Each iron plate has its own note. Walked briskly, this passage is nearly a tune.",
    details: [detail("note, tune", "It needs somebody with longer legs for the chorus.")],
  },
  {
    title: "Warm Flue",
    text: "The hot pipes come through here. In winter, the engineers find many reasons to inspect them.",
  },
  {
    title: "Oilers' Walk",
    text: "Everything along here has been oiled, and you slip through with hardly a squeak.",
    details: [detail("squeak", "That was you.")],
  },
  { title: "Escapement", text: "The wheels overhead stop, think, and go on again, once every second." },
  {
    title: "Half-Past Passage",
    text: "This corridor takes exactly as long to walk as it did yesterday. The engineers are very proud of it.",
  },
  {
    title: "Copper Cut",
    text: "Light bounces from copper to copper until it is the colour of treacle tart.",
    details: [detail("tart, treacle, treacle tart", "It is a long time since tea.")],
  },
  {
    title: "Leap Year Lane",
    text: "The engineers need this passage only one year in four, but they keep it dusted.",
  },
];
