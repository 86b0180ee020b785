import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "diet note",
    aliases: ["note", "paper"],
    presence: "A resolute note is pinned up here.",
    description: "The Lamplighter's writing, with crumbs in it.",
    writing: "From today, nothing between meals. To make this easier I have moved the meals closer together.",
  },
  {
    model: "note",
    name: "tasting note",
    aliases: ["note", "paper"],
    presence: "Somebody has left a tasting note on the wall.",
    description: "It begins in ink and ends in juice.",
    writing:
      "First apple: crisp, with a hint of nut. Second: bold. Ninth: round. Twentieth: would like to go home.",
  },
  {
    model: "plaque",
    name: "peel plaque",
    aliases: ["plaque", "brass"],
    presence: "A sporting plaque shines on the sandstone.",
    description: "The words go round and round without a break.",
    writing: 'LONGEST PEEL: Mrs Ada Bunce, nineteen feet. And then somebody said, "Careful."',
  },
  {
    model: "plaque",
    name: "cellarman's plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque remembers a cellarman.",
    description: "It is at the height of his forehead.",
    writing: 'JOSIAH LONG, who for forty years said "Ow" at this spot.',
    details: [detail("cellarman", "He has retired to a marquee.")],
  },
  {
    model: "drawing",
    name: "pie drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A drawing on a slate sets out a proposal.",
    description: "It shows a pie, cut in two. One piece is very thin, and has an arrow to a sister.",
    writing: "HALF EACH",
  },
  {
    model: "banner",
    name: "preservers' banner",
    aliases: ["banner", "cloth"],
    presence: "The Preservers' banner has stuck to the wall.",
    description: "A lantern, on a cloth that did not use to be red.",
    writing: "WE SHALL NOT BE MOVED",
  },
];
