import type { Furnishing } from "../theme.ts";

export const FURNISHINGS: readonly Furnishing[] = [
  {
    model: "bookcase",
    name: "bookcase",
    aliases: ["case", "tall bookcase"],
    responses: {
      climb: "Somewhere a librarian lifts her head. You put your foot back on the floor.",
    },
  },
  {
    model: "desk",
    name: "writing desk",
    aliases: ["desk", "quill", "candle", "open book", "pen"],
    responses: {
      "take book, borrow book":
        "Somebody is in the middle of that book, and would never find the place again.",
      "write, sign, use": "You put your name, neatly, and a blot puts its own beside it.",
      "blow candle": "The flame ducks, and comes up again. It was lit by a professional.",
    },
  },
  {
    model: "armchair",
    name: "armchair",
    aliases: ["chair", "seat", "cushion"],
    responses: {
      "sit, sleep": "You sink, and go on sinking. It takes all your character to get up again.",
    },
  },
  {
    model: "globe",
    name: "globe",
    aliases: ["world", "stand"],
  },
  {
    model: "portrait",
    name: "owl portrait",
    aliases: ["portrait", "owl", "ruff", "painting", "picture"],
    responses: {
      "talk, bow": "The owl waits for you to say something worth answering.",
    },
  },
];
