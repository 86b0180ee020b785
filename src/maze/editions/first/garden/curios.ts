import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "muddy note",
    aliases: ["note", "paper"],
    presence: "A muddy note is pinned to the hedge.",
    description: "The Lamplighter's writing, with a snail's comments across one corner.",
    writing:
      "Planted the bulbs. Put the other bulbs in the lamps. Lamps now coming up in tulips. Flower bed very bright.",
  },
  {
    model: "note",
    name: "dewy note",
    aliases: ["note", "paper"],
    presence: "A note, limp with dew, hangs among the leaves.",
    description: "The ink has run, but not far.",
    writing:
      "Counted the stars to see that they were all lit. Got to 2,114 and somebody said good evening. One, two,",
  },
  {
    model: "note",
    name: "fluttering note",
    aliases: ["note", "paper"],
    presence: "A note flutters on the hedge.",
    description: "It is in the Lamplighter's best writing, for company.",
    writing:
      "Dear moths, I am fond of you all, but I cannot see where I am going. Could you take it in turns?",
  },
  {
    model: "plaque",
    name: "gardener's plaque",
    aliases: ["plaque", "brass"],
    presence: "A small plaque shines among the leaves.",
    description: "The hedge has been clipped neatly round it.",
    writing:
      "This hedge was planted by Tom Dibble, who stepped back to admire it and was not found for three days.",
  },
  {
    model: "plaque",
    name: "polite plaque",
    aliases: ["plaque", "brass"],
    presence: "A polite plaque has a request to make.",
    description: "The brass is worn from being agreed with.",
    writing: "PLEASE WALK ON THE GRASS. It gets so little company.",
    details: [detail("request", "It is on the plaque.")],
  },
];
