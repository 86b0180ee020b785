import type { Furnishing } from "../theme.ts";

export const FURNISHINGS: readonly Furnishing[] = [
  {
    model: "workbench",
    name: "workbench",
    aliases: ["bench", "vice", "tools", "tool"],
    responses: {
      "take, use": "Every tool has an owner, and every owner has counted.",
      "turn vice": "You wind the vice in and out. It is oddly satisfying.",
    },
  },
  {
    model: "boiler",
    name: "boiler",
    aliases: ["furnace", "tank"],
    responses: {
      "pet, touch, talk": "The boiler lets off a little steam, and seems the better for it.",
    },
  },
  {
    model: "longcase-clock",
    name: "longcase clock",
    aliases: ["clock", "grandfather clock", "grandfather", "pendulum"],
    responses: {
      "wind, open": "It was wound on Sunday, and does not care to be fussed.",
      listen: "Tick, it says, and leaves you to guess the rest.",
    },
  },
  {
    model: "gears",
    name: "gears",
    article: "some",
    aliases: ["gear", "gearwheels", "teeth", "gear train"],
    responses: {
      "turn, touch, push, stop": "You count your fingers, and decide to keep it that number.",
    },
  },
  {
    model: "gauges",
    name: "gauges",
    article: "some",
    aliases: ["gauge", "dials", "dial", "needles", "needle"],
    responses: {
      tap: "The needle jumps, and then settles back with its arms folded.",
    },
  },
];
