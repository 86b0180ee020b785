import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "spectacles note",
    aliases: ["note", "paper"],
    presence: "A note in very large writing is pinned here.",
    description: "The Lamplighter's, and it runs off the edge.",
    writing: "LOST, MY SPECTACLES. If found, please read this to me.",
    details: [detail("writing", "You could read it from the next room.")],
  },
  {
    model: "note",
    name: "bacon note",
    aliases: ["note", "paper"],
    presence: "The librarian has had to put up another note.",
    description: "The pen has gone through in places.",
    writing: "A bookmark is a piece of card. It is not a rasher.",
  },
  {
    model: "plaque",
    name: "borrower's plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque honours a reader.",
    description: "There is a space at the bottom for the date of return.",
    writing: "MISS E. TROTT, who took out one book in her youth and is enjoying it very much.",
  },
  {
    model: "plaque",
    name: "silence plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque is keeping its voice down.",
    description: "The letters get smaller as they go.",
    writing: "ON THIS SPOT, for eleven years running, nobody said anything.",
    details: [detail("voice", "It is engraved in a whisper.")],
  },
  {
    model: "drawing",
    name: "librarian drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A drawing on a slate has been done from life, under a table.",
    description: "Two shoes, a great deal of skirt, and a finger coming down out of the clouds.",
    writing: "SHE IS NICE REALLY",
    details: [detail("table", "It has been moved since, and searched.")],
  },
  {
    model: "banner",
    name: "poets' banner",
    aliases: ["banner", "cloth"],
    presence: "The Poetry Circle's banner does not quite fit its pole.",
    description: "A lantern, compared to several other things.",
    writing: "WE ALWAYS MAKE IT RHYME, NEARLY EVERY OCCASION",
    details: [detail("poetry, circle, pole", "They meet on Thursdays, and suffer.")],
  },
];
