import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "earthy note",
    aliases: ["note", "paper"],
    presence: "An earthy note is stuck in the hedge.",
    description: "The gardener's writing. She presses hard, as if it might come up.",
    writing: "Sowed: peas, beans, carrots. Came up: pigeons.",
  },
  {
    model: "note",
    name: "singed note",
    aliases: ["note", "paper"],
    presence: "A singed note hangs from the hedge.",
    description: "The Lamplighter's writing, and some of his eyebrow.",
    writing: "Paper lanterns: the flame goes on the INSIDE.",
  },
  {
    model: "plaque",
    name: "weather plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque here forecasts the weather.",
    description: "It has never been wrong.",
    writing: "IF THIS IS WET: RAIN. IF YOU CANNOT SEE IT: FOG. IF IT HAS GONE: WIND.",
  },
  {
    model: "plaque",
    name: "mole plaque",
    aliases: ["plaque", "brass"],
    presence: "A grudging plaque is half lost in the leaves.",
    description: "It was put up by the gardener, through her teeth.",
    writing: "To the Mole. Thirty-one years. Well played.",
  },
  {
    model: "drawing",
    name: "scarecrow drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A chalk drawing leans out of the hedge on its slate.",
    description: "It shows a scarecrow with a crow on each arm. Everybody is smiling.",
    writing: "HE IS NOT VERY GOOD AT IT",
  },
  {
    model: "banner",
    name: "show banner",
    aliases: ["banner", "cloth"],
    presence: "The Vegetable Show has forgotten its banner.",
    description: "A lantern, or possibly a prize onion.",
    writing: "IT IS NOT THE WINNING, IT IS THE MARROW",
    details: [detail("vegetable, vegetable show", "Feelings ran high.")],
  },
];
