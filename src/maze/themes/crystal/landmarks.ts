import { detail } from "../detail.ts";
import type { Theme } from "../theme.ts";

export const LANDMARKS: Theme["landmarks"] = [
  {
    model: "great-crystal",
    name: "great crystal",
    aliases: ["crystal", "notch", "gap"],
    title: "Heart of the Hill",
    opening: "The roof soars, and the little lamps all seem to be looking the same way.",
    presence: "The great crystal stands dull and grey, with a notch where a shard has broken off.",
    description:
      "It should be the brightest thing under the hill. One shard is missing, and all the light has leaked out through the gap.",
    details: [detail("shard", "There is only one that fits, and the great crystal cannot shine without it.")],
    mending: {
      item: {
        model: "shard",
        name: "crystal shard",
        aliases: ["shard", "splinter", "sliver"],
        presence: "A crystal shard lies here.",
        description:
          "It tugs a little in your hand, like a dog near home. It was chipped from the great crystal in the Glimmer Caves, and would fit back exactly.",
      },
      mended:
        "The shard jumps the last inch by itself. A spark wakes deep in the great crystal, climbs, and bursts out at the top, and the whole cave rings like a wet finger on a glass.",
      presence: "The great crystal blazes, whole again.",
      description:
        "You cannot find the join. Light goes round and round inside it, visiting all its old corners.",
    },
  },
  {
    model: "giant-mushroom",
    name: "giant mushroom",
    aliases: ["mushroom", "toadstool", "stalk", "gills"],
    title: "Toadstool Hall",
    opening: "The air is warm and earthy here, and you feel suddenly about the size of a beetle.",
    presence: "A giant mushroom spreads its glowing cap overhead.",
    description:
      "It came up one night in a miner's sandwich tin, and they have been enlarging the cave ever since.",
    details: [
      detail("beetle", "So this is what it is like."),
      detail("cap, glowing cap", "As wide as a bandstand, and lit from within."),
    ],
  },
];
