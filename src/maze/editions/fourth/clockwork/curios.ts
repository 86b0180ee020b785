import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "lever note",
    aliases: ["note", "paper"],
    presence: "A note has been tied on where something used to be.",
    description: "An engineer's writing, rather shaky.",
    writing: "We have found out what it did.",
  },
  {
    model: "note",
    name: "punctual note",
    aliases: ["note", "paper"],
    presence: "The Lamplighter has left a note, a little out of breath.",
    description: "It was written while running.",
    writing: "Called to ask the time, but you all seemed so busy making it.",
  },
  {
    model: "plaque",
    name: "accident plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque keeps the score.",
    description: "The number is on a hook, and the hook is very worn.",
    writing: "MINUTES SINCE THE LAST MINUTE: 0",
    details: [detail("score", "It has never got as far as one.")],
  },
  {
    model: "plaque",
    name: "retirement plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque recalls a presentation.",
    description: "He is shown trying to look pleased.",
    writing: "TO ALBERT COGG, after fifty years among the clocks. We gave him a clock.",
    details: [detail("presentation", "There was sherry, for four minutes.")],
  },
  {
    model: "drawing",
    name: "invention drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A drawing on a slate is waiting for a patent.",
    description: "Eleven wheels, a boot, a candle and a hen. At the far end, a sister is being woken up.",
    writing: "IT WILL WORK",
    details: [detail("patent", "The office has asked to see the hen.")],
  },
  {
    model: "banner",
    name: "winders' banner",
    aliases: ["banner", "cloth"],
    presence: "The Winders' banner has got itself into a twist.",
    description: "A lantern, and a forearm much bigger than its fellow.",
    writing: "ONE GOOD TURN, AND THEN ANOTHER",
    details: [detail("winders, twist", "They can only stir their tea one way.")],
  },
];
