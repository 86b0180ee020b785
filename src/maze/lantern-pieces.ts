import type { Rank } from "../world/quest.ts";

export const PIECES = [
  {
    id: "lantern-frame",
    name: "lantern frame",
    description: "The brass ribs of the great lantern, freshly polished and then forgotten.",
  },
  {
    id: "lantern-glass",
    name: "lantern glass",
    description: "The great lantern's glass, so clean that you can only find it by the edges.",
  },
  {
    id: "lantern-burner",
    name: "lantern burner",
    description: "The heart of the great lantern. It is still faintly warm.",
  },
  {
    id: "lantern-cap",
    name: "lantern cap",
    description: "The great lantern's pointed cap, with a ring on top to carry it by.",
  },
] as const;

/** By the share of the score that was brought home with the lantern. */
export const RANKS: readonly Rank[] = [
  { percent: 0, title: "Candle Carrier" },
  { percent: 60, title: "Wick Trimmer" },
  { percent: 75, title: "Lantern Bearer" },
  { percent: 90, title: "Lamplighter" },
  { percent: 100, title: "Master Lamplighter" },
];
