import type { WingWords } from "../../edition.ts";

export const CURIOS: WingWords["curios"] = [
  {
    model: "note",
    name: "ladder note",
    aliases: ["note", "paper"],
    presence: "A note is pinned up rather high.",
    description: "The Lamplighter's writing, at full stretch.",
    writing: "Whoever has borrowed my ladder, I am still up here.",
  },
  {
    model: "note",
    name: "counting note",
    aliases: ["note", "paper"],
    presence: "The stock has been taken, and a note left.",
    description: "Most of it is crossed out.",
    writing: "Apples: 4,012. Checked: 4,011. Checked again: 4,010. It is hungry work.",
  },
  {
    model: "plaque",
    name: "foundation plaque",
    aliases: ["plaque", "brass"],
    presence: "A plaque has been put up at a slant.",
    description: "It is at the same angle as the Mayor was.",
    writing: "THIS STONE WAS LAID BY THE MAYOR, on his foot.",
  },
  {
    model: "plaque",
    name: "wasp's plaque",
    aliases: ["plaque", "brass"],
    presence: "A very small plaque marks a sad occasion.",
    description: "It has a black and yellow border.",
    writing: "TO A WASP, who went into the jam. It is what he would have wanted.",
  },
  {
    model: "drawing",
    name: "worm drawing",
    aliases: ["drawing", "slate", "chalk drawing", "picture"],
    presence: "A drawing on a slate shows the cellar from another side.",
    description: "A worm in a hat, coming home to an apple with smoke rising from its stalk.",
    writing: "MY HOUSE AND MY DINNER",
  },
  {
    model: "banner",
    name: "pie-makers' banner",
    aliases: ["banner", "cloth"],
    presence: "The Pie-Makers' banner has been crimped round the edge.",
    description: "A lantern, with two slits in the top to let the steam out.",
    writing: "THERE IS ALWAYS ROOM",
  },
];
