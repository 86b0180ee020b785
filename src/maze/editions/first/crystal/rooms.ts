import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "Violet light slides over the rock and turns your hands an interesting colour." },
  { text: "Stalactites crowd the roof, all pointing at you." },
  {
    text: "The sand is as soft as sugar, and squeaks a little.",
    details: [detail("sugar", "It is sand. Every apprentice checks once.")],
  },
  {
    text: "The crystals hum one thin, sweet note, just at the edge of hearing.",
    details: [detail("note, hum, humming", "You try to join in, and are flat.")],
  },
  { text: "A river spent a million years on this cave, and left before it was thanked." },
  { text: "Your echo goes off to explore and comes back sounding impressed." },
  {
    text: "The air tastes of cold spoons.",
    details: [detail("spoon, spoons", "There are none. It is just how the air is.")],
  },
  { text: "You have two shadows here, one blue and one violet, and they do not get on." },
  { text: "There is a whole hill over your head, being very good about it." },
  {
    text: "The walls bulge and fold like a bed that has not been made.",
    details: [detail("bed", "It would be a hard one.")],
  },
  { text: "Far away a drip falls, and the cave thinks it over." },
  {
    text: "This was once the bottom of a sea, and the sand still expects it back.",
    details: [detail("sea", "It went out one morning, as usual.")],
  },
  { text: "The glow is so deep and blue that you catch yourself holding your breath." },
  {
    text: "The miners used to sing here, for the sake of what the rock did to the low notes.",
    details: [detail("notes, note", "You try one. You sound enormous.")],
  },
  {
    text: "The rock is full of tiny sparkles, which go out when you look straight at them.",
    details: [detail("sparkle, sparkles", "There. No, there.")],
  },
  { text: "It is the same temperature here as it was a million years ago, and nobody has complained yet." },
  {
    text: "Bats have the use of this cave in the daytime, and have left it very tidy.",
    details: [detail("bat, bats", "They went out at dusk, and are waiting for it to be over.")],
  },
  {
    text: "The stalactites are dripping in a round, like a choir.",
    details: [detail("choir", "The tenors are a drip behind.")],
  },
  {
    text: "Your teeth, you discover, shine in this light.",
    details: [detail("teeth, tooth", "You grin, and can nearly read by it.")],
  },
  { text: "A river is going about its business somewhere underneath you." },
  { text: "Nothing has happened here for such a long time that you count as an event." },
  {
    text: "The sand lies in ripples, left over from an older sea.",
    details: [detail("ripple, ripples, sea", "You step over them. They have kept so well.")],
  },
  {
    text: "The cold has a fizz to it, like sherbet.",
    details: [detail("sherbet, fizz", "You put out your tongue, and then hope that nobody saw.")],
  },
  { text: 'You say "Oh," and the cave agrees with you several times.' },
];

export const CORRIDORS: WingWords["corridors"] = [
  { title: "Sideways Squeeze", text: "The rock leans in on both sides. You think thin thoughts." },
  {
    title: "Glimmer Gallery",
    text: "Crystals light the tunnel like a street on a frosty night.",
    details: [detail("street", "A very quiet one, with no shops.")],
  },
  {
    title: "Old Streambed",
    text: "A stream used to run through here. You find yourself taking the same line, and gurgling slightly.",
    details: [detail("streambed", "Dry for ten thousand years, and still tidy.")],
  },
  {
    title: "Mind-Your-Head",
    text: "The stalactites hang low here. The passage was named by a great many people, one at a time.",
  },
  { title: "Echo Alley", text: "Your footsteps go on ahead of you and wait at the end." },
  {
    title: "Sandy Creep",
    text: "Deep sand makes everybody walk through here like a burglar.",
    details: [detail("burglar", "There is only you.")],
  },
  {
    title: "Miners' Mistake",
    text: "The miners dug this tunnel with the plan upside down. It has turned out quite useful.",
    details: [detail("plan", "It was later found to be a knitting pattern.")],
  },
  {
    title: "Whistling Gap",
    text: "A draught whistles through the rock. It knows only the beginning of the tune.",
    details: [detail("tune", "It is going to be in your head all day.")],
  },
  {
    title: "Violet Vein",
    text: "The stone is so purple here that it seems to have been at the blackberries.",
    details: [detail("blackberry, blackberries", "It denies everything.")],
  },
  {
    title: "Giant's Throat",
    text: "The tunnel is ribbed and cool, and breathes gently. It is only a name.",
    details: [detail("giant, throat", "Really, it is only a name.")],
  },
];
