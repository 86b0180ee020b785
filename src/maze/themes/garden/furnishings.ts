import { detail } from "../detail.ts";
import type { Furnishing } from "../theme.ts";

const TO_THE_BEES = {
  tell: "You tell the bees all the news. There is a pause, and then you hear it being passed along.",
  listen: "Mmmmm, they say, as if they had thought as much.",
  "open, knock, touch, take": "The hum goes up a note. You find that you have stepped back.",
  bow: "The hum dips graciously.",
};

export const FURNISHINGS: readonly Furnishing[] = [
  {
    model: "bench",
    name: "garden bench",
    aliases: ["bench", "seat"],
  },
  {
    model: "topiary",
    name: "topiary rabbit",
    aliases: ["topiary", "rabbit", "bush", "ears"],
    responses: {
      "pet, touch": "It is pricklier than most rabbits, but keeps beautifully still.",
    },
  },
  {
    model: "sundial",
    name: "sundial",
    aliases: ["dial", "gnomon"],
  },
  {
    model: "beehive",
    name: "beehive",
    aliases: ["hive", "skep", "straw", "straw hive"],
    responses: TO_THE_BEES,
    details: [detail("bees, bee", "They are all indoors, and all talking.", TO_THE_BEES)],
  },
  {
    model: "roses",
    name: "climbing roses",
    article: "some",
    aliases: ["roses", "rose", "trellis", "thorns"],
    responses: {
      "pick, climb, touch": "The roses take hold of your sleeve and explain why not.",
    },
  },
];
