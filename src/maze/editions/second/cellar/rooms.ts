import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CHAMBERS: WingWords["chambers"] = [
  { text: "The cold down here is the old-fashioned kind, made to last." },
  { text: "Each of these stones was laid by two people, one lifting and one giving advice." },
  { text: "You breathe in, and it is October." },
  { text: "The moss is wet through, and has never been happier." },
  { text: "A torch spits, and begs your pardon." },
  {
    text: "The vault has carried an orchard on its back for centuries, and never had a bite.",
    details: [detail("orchard", "Up there somewhere, dropping things.")],
  },
  {
    text: "A spider has been over the ceiling, with a view to taking it for the winter.",
    details: [detail("spider", "She has gone to fetch her husband and a tape measure.")],
  },
  {
    text: "Your breath comes out in small clouds, too young to rain.",
    details: [detail("cloud, clouds, rain", "That one was nearly a sheep.")],
  },
  {
    text: "A pear was once stored here by mistake, and everybody was very nice to it.",
    details: [detail("pear", "It went home with a good deal to think about.")],
  },
  {
    text: "The walls are a yard thick, in case of a really determined blackbird.",
    details: [detail("blackbird", "He is outside, going over the figures.")],
  },
  { text: "The only work done in this room is keeping, and it goes on day and night." },
  {
    text: "The sandstone comes off on your sleeve a little, so that you will have something to remember it by.",
  },
  { text: "Half the torchlight is being used to see by. The rest is for cosiness." },
  { text: "You can smell last year's apples, and behind them, holding on, the year's before." },
  {
    text: "A wasp found this room once, and could never afterwards get anybody to believe him.",
    details: [detail("wasp", "He used to go on about it, in the plums.")],
  },
  {
    text: "It is just cool enough to make you think kindly of vests.",
    details: [detail("vest, vests", "You were told to wear one.")],
  },
  { text: "The echo has been down here so long that it has gone soft on one side." },
  {
    text: "A woodlouse was crossing this floor when you came in, and has decided to be a pill instead.",
    details: [detail("woodlouse, pill", "You cannot tell it from the grit, which is the idea.")],
  },
  { text: "The flagstones are mopped every spring, and take until the next to dry." },
  {
    text: "No doctor has ever been able to get within a mile of this room.",
    details: [detail("doctor, doctors", "It is the apples. He sends a card at Christmas.")],
  },
  { text: "The damp is rising, but it has never been good in the mornings." },
  {
    text: "It is close, round and sweet in here, and you begin to feel like a pip.",
    details: [detail("pip", "Small, brown and full of promise.")],
  },
  {
    text: "The flames stand on tiptoe, trying to see over their own smoke.",
    details: [detail("smoke", "It is going up to the ceiling, to be with the rest.")],
  },
  {
    text: "Somebody whistled in here in your grandmother's time, and the vault has only just finished with it.",
    details: [detail("grandmother", "She says that it was not her.")],
  },
];

export const CORRIDORS: WingWords["corridors"] = [
  {
    title: "Peel Passage",
    text: "The builders got this passage out in one long curl, and threw it over their shoulders for luck.",
    details: [
      detail(
        "builder, builders, shoulders, curl",
        "It came down in the shape of an S, and one of them married a Susan.",
      ),
    ],
  },
  { title: "Core Lane", text: "All the good part of the cellar has been used, and this is what was left." },
  {
    title: "Scrumpers' Dash",
    text: "Generations of children have come through here very fast, and an odd shape.",
  },
  {
    title: "Elbow Alley",
    text: "The sandstone is polished on both sides, at the height of somebody carrying a pie dish.",
    details: [detail("dish, pie, pie dish", "It went by hours ago, or years.")],
  },
  {
    title: "After-You Passage",
    text: "Two polite cellarmen once met here, and had to be sent sandwiches.",
    details: [detail("cellarmen, sandwiches", "It was settled in the end by one of them fainting.")],
  },
  {
    title: "Goosepimple Walk",
    text: "The chill runs a finger down your neck, to see if you are ripe.",
    details: [detail("finger", "Not yet, apparently.")],
  },
  {
    title: "Maggot's Way",
    text: "The masons got the idea for this passage from something that they found in their lunch.",
    details: [detail("mason, masons", "They found half of it, to be exact.")],
  },
  {
    title: "Hiccup",
    text: "There is a small catch in the echo here, and nobody has been able to frighten it.",
  },
  {
    title: "Wassail Way",
    text: "People sing to the apples along here every January. The apples are told that it is an honour.",
  },
  {
    title: "Slipper Lane",
    text: "Moss has crept over the flagstones, and your boots have stopped shouting.",
  },
];
