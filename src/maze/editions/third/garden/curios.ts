import { detail } from "../../../themes/detail.ts";
import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "seedy note",
    aliases: ["note", "paper", "packet", "seed packet"],
    presence: "A note has been written on a seed packet.",
    description: "The Lamplighter's writing, round the edge of a radish.",
    writing:
      "Have been talking to the plants, as advised. The beans are coming on. The leeks and I have agreed to differ.",
  },
  {
    model: "note",
    name: "neighbour's note",
    aliases: ["note", "paper"],
    presence: "A stiff note has come over the hedge.",
    description: "It has been thrown, but with a stamp on.",
    writing:
      "Madam, I return your snail. This is the fourth time. He knows the way now, and is bringing others.",
  },
  {
    model: "plaque",
    name: "tree plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque stands in for a tree.",
    description: "It is polished every week, and watered.",
    writing: "THIS TREE WAS PLANTED TO LAST A THOUSAND YEARS. The goat was not to know.",
    details: [detail("tree", "It was a promising four inches.")],
  },
  {
    model: "plaque",
    name: "botanical plaque",
    aliases: ["plaque", "brass"],
    presence: "A learned plaque identifies the hedge.",
    description: "It was put up by a professor, at the end of a long day.",
    writing: "HEDGE (Hedgus hedgus).",
  },
  {
    model: "drawing",
    name: "sunflower drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A slate has been hung here, with a tall drawing on it.",
    description: "A green line goes up from the bottom and off the top.",
    writing: "MY SUNFLOWER (PART 1)",
  },
  {
    model: "banner",
    name: "weeders' banner",
    aliases: ["banner", "cloth"],
    presence: "The Weeders' banner is hung low, where they will see it.",
    description: "A lantern, with some bindweed worked round it that nobody remembers sewing.",
    writing: "ON OUR KNEES BUT NOT BEATEN",
  },
];
