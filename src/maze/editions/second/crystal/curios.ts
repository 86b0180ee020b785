import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "muffled note",
    aliases: ["note", "paper"],
    presence: "A note has been wedged against the rock.",
    description: "The Lamplighter's writing, with drips.",
    writing:
      "Said good evening to a tall gentleman here for eleven years. Have learned that he is limestone. Shall go on, as it would look pointed to stop.",
  },
  {
    model: "note",
    name: "foreman's note",
    aliases: ["note", "paper"],
    presence: "The foreman has left a note.",
    description: "It was written against a knobbly wall.",
    writing: "Lads, when I said that the hole was in the wrong place, I did not mean bring it to my office.",
    details: [detail("foreman", "A patient man, with a hole in his office.")],
  },
  {
    model: "plaque",
    name: "age plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque gives the age of the cave.",
    description: "The end has been changed several times.",
    writing: "THIS CAVE IS TWO MILLION YEARS OLD, and six, since we put this up.",
  },
  {
    model: "plaque",
    name: "echo plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque speaks up for the echo.",
    description: "It has been put up twice, the second time more faintly.",
    writing: "PLEASE DO NOT ASK THE ECHO RIDDLES. It only gets upset.",
  },
  {
    model: "drawing",
    name: "mammoth drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "There is a cave drawing here, on a slate.",
    description: "A mammoth, in the ancient style, being chased by people with a hairbrush.",
    writing: "VERY OLD. NOT BY COLIN",
  },
  {
    model: "banner",
    name: "diggers' banner",
    aliases: ["banner", "cloth"],
    presence: "The Diggers' banner has gone stiff with age and drips.",
    description: "A lantern, on cloth that will be stone in another century.",
    writing: "WE STARTED AT THE TOP AND WORKED DOWN",
  },
];
