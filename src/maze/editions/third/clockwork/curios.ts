import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "late note",
    aliases: ["note", "paper"],
    presence: "A note explains why somebody was late.",
    description: "The Lamplighter's writing, out of breath.",
    writing: "Sorry. I set out in good time, but it was such good time that I stopped to enjoy it.",
  },
  {
    model: "note",
    name: "shift note",
    aliases: ["note", "paper"],
    presence: "One shift has left a note for the next.",
    description: "There is a black thumb at each corner.",
    writing: "It is making the noise again. Not that noise, the other one. If it stops making it, run.",
    details: [detail("shift", "They have never met, but feel that they know each other.")],
  },
  {
    model: "plaque",
    name: "opening plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque marks the opening of the works.",
    description: "It is the oldest thing in the building, by a second.",
    writing: "OPENED AT TWELVE O'CLOCK EXACTLY. There was nobody in a position to argue.",
  },
  {
    model: "plaque",
    name: "inventor's plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque honours a great inventor.",
    description: "People touch it as they pass.",
    writing:
      "EDITH PAWL, who thought of the weekend. It was meant to be five days, but the drawing was held upside down.",
    details: [detail("inventor", "She is having a lie-in.")],
  },
  {
    model: "drawing",
    name: "robot drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A slate shows a drawing of a tin man.",
    description: "He has a funnel on his head, and a hatch in front with sprouts going in.",
    writing: "HE SITS NEXT TO ME AT DINNER",
    details: [detail("man, tin, tin man", "He would be a boon.")],
  },
  {
    model: "banner",
    name: "strikers' banner",
    aliases: ["banner", "cloth"],
    presence: "The Chimers' banner is left over from a dispute.",
    description: "A lantern, sewn on in some heat. The management said that that was the whole idea.",
    writing: "WE SHALL STRIKE EVERY HOUR",
    details: [detail("chimers", "They won, and have to.")],
  },
];
