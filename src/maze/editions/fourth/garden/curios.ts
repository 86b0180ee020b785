import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "slug note",
    aliases: ["note", "paper"],
    presence: "A note has been left at the bottom of the hedge.",
    description: "The gardener's writing, with lace edges that it did not have before.",
    writing: "To the slugs. The lettuces on the left are yours. I thought that we had an agreement.",
  },
  {
    model: "note",
    name: "cutting note",
    aliases: ["note", "paper"],
    presence: "A guilty note is tucked into the leaves.",
    description: "The Lamplighter's writing, in green.",
    writing: "I have pulled up what I hope was a weed. It had a label, but so might anybody.",
  },
  {
    model: "plaque",
    name: "lawn plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque makes a small request.",
    description: "There is no way to get near enough without doing it.",
    writing: "PLEASE DO NOT STAND ON THE GRASS TO READ THIS.",
    details: [detail("request", "It is put very nicely.")],
  },
  {
    model: "plaque",
    name: "marrow plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque marks where something great once lay.",
    description: "The ground has still not come back up.",
    writing: "HERE GREW THE MARROW. It was too big to get to the show, so the show was held in it.",
  },
  {
    model: "drawing",
    name: "snail drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A drawing on a slate captures a moment of high drama.",
    description: "Two snails, with lines behind them to show the speed.",
    writing: "THE FINISH (TUESDAY TO THURSDAY)",
    details: [detail("drama", "It was very close, for days.")],
  },
  {
    model: "banner",
    name: "mowers' banner",
    aliases: ["banner", "cloth"],
    presence: "The Mowers' banner has been trimmed rather short.",
    description: "The top half of a lantern.",
    writing: "IT WILL ONLY GROW AG",
    details: [detail("mowers", "They never know when to stop.")],
  },
];
