import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "renewal note",
    aliases: ["note", "paper"],
    presence: "A note begs for more time.",
    description: "The Lamplighter's writing, rather drowsy.",
    writing: "May I keep Cures for Sleeplessness another month? I have not yet got past page one.",
  },
  {
    model: "note",
    name: "worm's note",
    aliases: ["note", "paper"],
    presence: "A very small note has a hole in it.",
    description: "It has been written with the whole body.",
    writing:
      "To the Librarian. The poetry was a little rich. The history was dry. My compliments on the atlas.",
    details: [detail("hole", "It is the signature.")],
  },
  {
    model: "plaque",
    name: "donor's plaque",
    aliases: ["plaque", "brass"],
    presence: "A large plaque thanks a benefactor.",
    description: "His name has been done in a size that can be read from the road.",
    writing: "THIS SHELF WAS GIVEN BY SIR BASIL POMFRET, who wishes to remain anonymous.",
    details: [detail("benefactor", "He looks in most days, to see that it is clean.")],
  },
  {
    model: "plaque",
    name: "record plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque recalls the day of the noise.",
    description: "It has felt on the back.",
    writing: "HERE, ON A TUESDAY, SOMEBODY DROPPED A PIN.",
    details: [detail("noise", "Some of the older readers have never been the same.")],
  },
  {
    model: "drawing",
    name: "whale drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A book report has been handed in, as a drawing on a slate.",
    description: "It shows a whale, and a man shouting.",
    writing: "TOO LONG. THE WALE WINS",
    details: [detail("report", "It saves six hundred pages.")],
  },
  {
    model: "banner",
    name: "indexers' banner",
    aliases: ["banner", "cloth"],
    presence: "The Indexers have hung up their banner.",
    description: "A lantern, embroidered between a ladle and a lapwing.",
    writing: "FALL, DIVIDED WE; STAND, UNITED WE",
    details: [detail("indexers", "See under banner.")],
  },
];
