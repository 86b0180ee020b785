import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "apologetic note",
    aliases: ["note", "paper"],
    presence: "An apologetic note is pinned to the panelling.",
    description: "The Lamplighter's writing, smaller than usual.",
    writing:
      "Dear Librarian, I am sorry to be so late with How to Improve Your Memory. I find that I have borrowed it four times. Could you tell me if it is any good?",
  },
  {
    model: "note",
    name: "folded note",
    aliases: ["note", "paper"],
    presence: "A note, much folded, has been pinned up where it cannot be missed.",
    description: "It has been carried in a pocket with a toffee.",
    writing:
      "Have tied a knot in my handkerchief. Have tied a second, to remind me what the first was for. Have now a sort of rabbit.",
  },
  {
    model: "note",
    name: "inky note",
    aliases: ["note", "paper"],
    presence: "The Lamplighter has been here, to judge by an inky note.",
    description: "Three different pens have had a go at it.",
    writing:
      "Spectacles: not on desk. Not in pocket. Not in teapot. Have searched the whole library, and must say that I can see it all beautifully.",
  },
  {
    model: "plaque",
    name: "stern plaque",
    aliases: ["plaque", "brass", "rules"],
    presence: "A stern plaque sets out the rules.",
    description: "The brass is polished daily. The last line is newer than the rest.",
    writing: "NO RUNNING. NO HUMMING. NO TELLING PEOPLE HOW IT ENDS. NO GOATS, WHATEVER THE REASON.",
  },
  {
    model: "plaque",
    name: "modest plaque",
    aliases: ["plaque", "brass"],
    presence: "A modest plaque marks a great event.",
    description: "Small, square and a little smug.",
    writing: "On this spot Professor Quibble changed his mind.",
    details: [detail("event", "It has not happened since.")],
  },
];
