import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  {
    text: "Summer is brought down here in baskets, and told to lie still.",
    details: [detail("basket, baskets", "They have gone back for more.")],
  },
  { text: "The torches make so much of you that your shadow is embarrassed." },
  {
    text: "If a room could wear a cardigan, this one would.",
    details: [detail("cardigan", "Brown, with something in the pocket.")],
  },
  { text: "The stones are sweating slightly, though the heavy work was over long ago." },
  {
    text: "A hedgehog wintered here once, and has recommended it to friends.",
    details: [detail("hedgehog", "Quiet, he said, and handy for the beetles.")],
  },
  { text: "The smell of apples has got into your hair, and will be coming home with you." },
  {
    text: "Overhead, very faintly, an apple lets go of a tree.",
    details: [detail("tree", "It has been meaning to for weeks.")],
  },
  { text: "The moss has had a busy year, and is now over there." },
  { text: "The apples can be smelt from here, but they are not seeing anybody." },
  {
    text: "Jack Frost comes here in the summer, for his holidays.",
    details: [detail("jack, frost, jack frost", "He does a little sketching.")],
  },
  {
    text: "The vault was built over a heap of earth, and has never been told that the earth was taken away.",
    details: [detail("heap, earth", "Keep your voice down.")],
  },
  {
    text: "Each torch has drawn its own portrait on the vault, in soot.",
    details: [detail("soot, portrait", "They have all made themselves taller.")],
  },
  {
    text: "Your mouth has begun to water, without consulting you.",
    details: [detail("mouth", "It has heard about the apples.")],
  },
  { text: "It has been the same afternoon in November down here for three hundred years." },
  {
    text: "A cheese was carried through this room in June, and the air still flinches.",
    details: [detail("cheese", "It was on its way to be released.")],
  },
  {
    text: "The sandstone was a beach once, and is glad to have got an indoor job.",
    details: [detail("beach", "It was all go, twice a day.")],
  },
  { text: "You feel yourself keeping better already." },
  {
    text: "The draught has come all the way from the orchard, and still has a leaf in its hair.",
    details: [detail("orchard, leaf", "It will not say what it has been doing.")],
  },
  {
    text: "Spiders retire to this room, when they have had enough of baths.",
    details: [detail("spider, spiders, baths", "They do a little lace, for pleasure.")],
  },
  {
    text: "Every block in the wall is a slightly different biscuit colour.",
    details: [detail("biscuit", "Mostly digestive, with a ginger nut by the arch.")],
  },
  { text: "The flames are talking among themselves, with a good deal of hand waving." },
  { text: "Hardly anything has ever gone bad in here, and it was sorry afterwards." },
  { text: "The quiet is the thick, brown sort, with bits in." },
  {
    text: "Somebody has swept this floor so often that the broom could do it alone, and is said to.",
    details: [detail("broom", "It has the evening off.")],
  },
];

export const CORRIDORS: WingWords["corridors"] = [
  { title: "Stalk", text: "This is the thin bit that the rest of the cellar hangs from." },
  {
    title: "Cooling-Off Passage",
    text: "The cook comes here when she is cross. It has had to be lengthened twice.",
    details: [detail("cook", "She can generally smile by the far end.")],
  },
  {
    title: "Ladder Trouble",
    text: "A long ladder was once brought into this passage, and the story is told every Christmas.",
    details: [detail("ladder, story", "It came out as two short ones.")],
  },
  { title: "Turnover", text: "The vault is tucked over you and pinched shut along the top." },
  {
    title: "Codling Creep",
    text: "The smallest apples are taken this way, so that they need not pass the big ones.",
  },
  { title: "Whiff Lane", text: "For one moment it smells of Christmas, and then you are past it." },
  {
    title: "Candle's Length",
    text: "The cellarmen measured this passage in candle, and made it a quarter of an inch.",
    details: [detail("candle, cellarmen", "It was more on a draughty day.")],
  },
  {
    title: "Apron String",
    text: "The passage is long and thin, and only just meets round the back of the cellar.",
  },
  {
    title: "Fritter Alley",
    text: "A good deal of time has been spent in this passage, and there is nothing to show for it.",
  },
  {
    title: "Cold Shoulder",
    text: "The passage is rather chilly with you, and will not say what is the matter.",
  },
];
