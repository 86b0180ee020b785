import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "knotted note",
    aliases: ["note", "paper"],
    presence: "A note has been tied to the rock with string.",
    description: "The Lamplighter's writing, going round in circles.",
    writing:
      "Unwound a ball of string so as to find my way back. Worked perfectly. Have found the other end, and it is my jumper.",
    details: [detail("string", "It is a familiar shade.")],
  },
  {
    model: "note",
    name: "bat's note",
    aliases: ["note", "paper"],
    presence: "A note has been pinned up by somebody hanging from the roof.",
    description: "You have to put your head between your knees to read it.",
    writing: "Some of us are trying to sleep during the day. If there is one.",
  },
  {
    model: "plaque",
    name: "depth plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque tells you how deep you are.",
    description: "It was put up by the Tourist Board.",
    writing: "YOU ARE NOW 300 FEET BELOW A VERY FINE VIEW.",
  },
  {
    model: "plaque",
    name: "hermit's plaque",
    aliases: ["plaque", "brass"],
    presence: "A hermit has been given a plaque.",
    description: "A big crowd came to the unveiling.",
    writing: "BROTHER CUTHBERT LIVED HERE ALONE FOR FORTY YEARS, until we put this up.",
    details: [detail("hermit", "He has gone to a flat in town, for the quiet.")],
  },
  {
    model: "drawing",
    name: "monster drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A slate carries a drawing of the cave monster.",
    description: "It has nine legs and a great many teeth, and is under the blankets with a candle.",
    writing: "HE THINKS THERE IS A BOY UNDER HIS BED",
    details: [detail("monster", "There is no such thing, his mother tells him.")],
  },
  {
    model: "banner",
    name: "potholers' banner",
    aliases: ["banner", "cloth"],
    presence: "The Potholers' banner is very long and thin.",
    description: "A lantern, on cloth that was square when they set out.",
    writing: "BREATHE IN",
    details: [detail("potholers", "They are expected out on Sunday, in the order in which they went in.")],
  },
];
