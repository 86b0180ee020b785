import type { Furnishing } from "../theme.ts";

export const FURNISHINGS: readonly Furnishing[] = [
  {
    model: "barrels",
    name: "barrels",
    article: "some",
    aliases: ["barrel", "stack", "pile", "kegs", "keg", "hoops"],
    responses: {
      knock: "Bom, bom, bim. You could keep this up all evening.",
      "open, drink": "The cooper did not mean them to be opened by the likes of you.",
    },
  },
  {
    model: "crates",
    name: "apple crates",
    article: "some",
    aliases: ["crates", "crate", "apples", "apple"],
    responses: {
      "eat, take": "They have all been counted. You put your hands behind your back.",
    },
  },
  {
    model: "sacks",
    name: "flour sacks",
    article: "some",
    aliases: ["sacks", "sack", "flour", "bags"],
    responses: {
      "touch, knock": "It goes puff. You are now a little paler.",
    },
  },
  {
    model: "jar-shelf",
    name: "jam shelf",
    aliases: ["shelf", "shelves", "jam", "jars", "jar", "jam jars"],
    responses: {
      "eat, open": "You try the lid of the nearest jam until your ears ring. It is safe for another year.",
      take: "The cook would know which jar was missing from three rooms away.",
    },
  },
  {
    model: "herbs",
    name: "herbs",
    article: "some",
    aliases: ["herb", "bunches", "bunch", "sage", "thyme", "mint", "lavender"],
    responses: {
      "eat, take": "You pinch off one leaf. It tastes like being ill in a nice way.",
    },
  },
];
