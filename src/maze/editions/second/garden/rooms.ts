import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  {
    text: "The hedges have been clipped so recently that their necks still itch.",
    details: [detail("necks", "Hedges are nearly all neck.")],
  },
  { text: "A star falls, a long way off, and the others pretend not to have seen." },
  { text: "The grass gets up again behind you, and brushes itself down." },
  { text: "Dew is being delivered." },
  {
    text: "A bat goes over, like a glove that has been told something alarming.",
    details: [detail("bat, glove", "Gone. No, there. Gone.")],
  },
  { text: "The flowers have put on all their scent, in case anybody should call." },
  { text: "Two fireflies are having a conversation, and one of them keeps interrupting." },
  {
    text: "The night is so mild that you could have come without your cloak, and you were told that you could not.",
  },
  {
    text: "A frog somewhere has thought of a word, and is very pleased with it.",
    details: [detail("frog", "It is the same word as last year.")],
  },
  { text: "The lanterns are nearly ripe. Another week, and they will start to drop." },
  { text: "All the colours have been taken in for the night, except a little green." },
  { text: "The sky is very deep just here, and you hold on to the grass with your boots." },
  {
    text: "Somebody's bonfire has sent its smell over the hedge, with compliments.",
    details: [detail("bonfire", "Three gardens away, and mostly damp leaves.")],
  },
  {
    text: "The daisies have shut, and will not open again whatever you have come about.",
    details: [detail("daisy, daisies", "You can hear them not answering.")],
  },
  {
    text: "You walk into one thread of cobweb, and undo somebody's whole evening.",
    details: [detail("thread, cobweb", "You will be finding it on your face for some time.")],
  },
  { text: "The crickets are sawing the dusk into handy lengths." },
  {
    text: "A thistle was seen here in April, and the gardener has only just been allowed visitors.",
    details: [detail("thistle", "It was a very small one. She keeps saying so.")],
  },
  {
    text: "A breeze arrives with news of a hayfield, and has forgotten most of it.",
    details: [detail("hayfield", "Something about a cow.")],
  },
  { text: "The stars have been put out anyhow, with no thought for people who have to learn them." },
  { text: "It is so still that you can hear the lawn drinking." },
  { text: "Some of the gravel has got into your boot, and is seeing the world." },
  {
    text: "A blackbird says the last word on the day, and then thinks of another.",
    details: [detail("blackbird", "And one more thing.")],
  },
  {
    text: "The moon has given everything one coat, and will do another when that is dry.",
    details: [detail("coat", "It comes off in the morning.")],
  },
  {
    text: "Many a ball has come over this hedge, and settled down, and been happy.",
    details: [detail("ball", "No, you cannot have it back.")],
  },
];

export const CORRIDORS: WingWords["corridors"] = [
  {
    title: "Earwig Avenue",
    text: "All the best earwigs live along here, in the better sort of leaf.",
    details: [detail("earwig, earwigs", "They are not at home.")],
  },
  {
    title: "Dawdle",
    text: "This path is no longer than the others, but children can make it last until bedtime.",
  },
  { title: "Centre Parting", text: "The hedge has been combed to either side, and wetted to make it stay." },
  {
    title: "Vicar's Escape",
    text: "The vicar had this path cut so as to be just leaving whenever anybody came.",
    details: [detail("vicar", "You have just missed him.")],
  },
  {
    title: "Slug Promenade",
    text: "The slugs take the air here, and leave the gravel beautifully varnished.",
    details: [detail("slug, slugs", "They have gone on to a lettuce.")],
  },
  { title: "Tickle Alley", text: "The twigs along here know exactly where your neck is." },
  {
    title: "Glow-Worm Terrace",
    text: "Glow-worms used to light this path. They were very decent about the lanterns.",
    details: [detail("glow-worm, glow-worms", "They do a little private work, for weddings.")],
  },
  {
    title: "Rake's Revenge",
    text: "Somebody once trod on a rake here, and discovered several new stars.",
    details: [detail("rake", "It has been put away, and is not sorry.")],
  },
  {
    title: "Nightgown Walk",
    text: "People who cannot sleep come along here, and nod to one another, and sometimes off.",
  },
  {
    title: "Shears' Delight",
    text: "The hedge runs so straight that the gardener does this stretch for a treat.",
  },
];
