import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "chewed note",
    aliases: ["note", "paper"],
    presence: "A chewed note is pinned to the stone.",
    description: "The Lamplighter's writing, as far as it goes.",
    writing: "Dear mice, I have left you some cheese on condition that you stop eating my",
  },
  {
    model: "note",
    name: "stern note",
    aliases: ["note", "paper"],
    presence: "The cook has put up a stern note.",
    description: "It was written with a skewer.",
    writing: "One apple each means one apple each. It does not mean one apple each time.",
    details: [detail("cook", "She has eyes in the back of her apron.")],
  },
  {
    model: "plaque",
    name: "flood plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque records a disaster.",
    description: "It is still slightly tacky.",
    writing: "THE CUSTARD REACHED THIS HEIGHT. Forty people were rescued, most of them against their will.",
  },
  {
    model: "plaque",
    name: "royal plaque",
    aliases: ["plaque", "brass"],
    presence: "A royal plaque is making the most of itself.",
    description: "Somebody has polished the crown right off.",
    writing: "THE QUEEN VERY NEARLY CAME HERE.",
  },
  {
    model: "drawing",
    name: "pip drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A slate has a worried drawing on it.",
    description: "A small boy, with branches coming out of both ears and a bird on one of them.",
    writing: "I SWOLLOWED A PIP",
  },
  {
    model: "banner",
    name: "pickers' banner",
    aliases: ["banner", "cloth"],
    presence: "The Pickers' banner hangs a little out of reach.",
    description: "A lantern, stitched in wool by somebody on a ladder.",
    writing: "THE BEST ONE IS ALWAYS HIGHER UP",
  },
];
