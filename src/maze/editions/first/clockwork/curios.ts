import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "oily note",
    aliases: ["note", "paper"],
    presence: "An oily note is stuck to the brickwork.",
    description: "You can see the wall through it.",
    writing:
      "Took my watch apart to see why it was slow. Have put it together again and it is now a small egg whisk. Quite a fast one.",
  },
  {
    model: "note",
    name: "urgent note",
    aliases: ["note", "paper"],
    presence: "A note marked URGENT has been here for some years.",
    description: "The Lamplighter has underlined it three times.",
    writing: "Whatever else happens, on no account forget to",
  },
  {
    model: "note",
    name: "scorched note",
    aliases: ["note", "paper"],
    presence: "A slightly scorched note hangs from a pin.",
    description: "The Lamplighter's writing, shakier towards the end.",
    writing: "These new bulbs are a marvel. No wick, no oil, no smoke. They do take a great many matches.",
    details: [detail("pin", "It is a very small rivet.")],
  },
  {
    model: "plaque",
    name: "safety plaque",
    aliases: ["plaque", "brass"],
    presence: "A safety plaque is riveted up at eye level.",
    description: "It has very sharp corners.",
    writing: "DAYS SINCE ANYBODY WALKED INTO THIS PLAQUE: 0",
  },
  {
    model: "plaque",
    name: "maker's plaque",
    aliases: ["plaque", "brass"],
    presence: "The maker's plaque gleams on the wall.",
    description: "Curly letters, deeply cut.",
    writing:
      "TOCK & DAUGHTERS. Guaranteed until the end of time. In the event of time ending, please keep your receipt.",
  },
];
