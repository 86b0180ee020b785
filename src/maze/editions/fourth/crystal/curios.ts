import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "string note",
    aliases: ["note", "paper"],
    presence: "A note has been wedged into a crack.",
    description: "The Lamplighter's writing, by feel.",
    writing: "If you are reading this, you are where I was. I hope that one of us knows where that is.",
    details: [detail("crack", "It was the only shelf available.")],
  },
  {
    model: "note",
    name: "canary's note",
    aliases: ["note", "paper"],
    presence: "A very small note has been pecked on to the wall.",
    description: "It is on the back of a seed packet.",
    writing: "I resign. Nobody told me what the job was. THE CANARY.",
  },
  {
    model: "plaque",
    name: "discoverer's plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque gives credit where it is due.",
    description: "The second line has been added with a nail.",
    writing: "DISCOVERED BY SIR HUGO BLOUNT. After his dog.",
    details: [detail("credit", "There is not quite enough to go round.")],
  },
  {
    model: "plaque",
    name: "drip's plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque is slowly turning into a rock.",
    description: "You can just make it out, under the glaze.",
    writing: "TEMPORARY NOTICE. This leak will be seen to on Monday.",
  },
  {
    model: "drawing",
    name: "cave drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A drawing on a slate shows the caves as they really are.",
    description: "It is black all over. A lot of chalk has been saved.",
    writing: "ME WAVING",
  },
  {
    model: "banner",
    name: "bats' banner",
    aliases: ["banner", "cloth"],
    presence: "The Bat Watchers' banner has been hung the other way up.",
    description: "A lantern, with the flame at the bottom.",
    writing: "IT IS YOU WHO ARE UPSIDE DOWN",
    details: [detail("bat, watchers", "They have been at it too long.")],
  },
];
