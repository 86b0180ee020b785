import { detail } from "../detail.ts";
import { EVERYWHERE } from "../everywhere.ts";
import type { Theme } from "../theme.ts";
import { FURNISHINGS } from "./furnishings.ts";
import { LANDMARKS } from "./landmarks.ts";
import { STAIR_FOOT, STAIR_HEAD } from "./stairs.ts";

export const GARDEN: Theme = {
  scene: "garden",
  name: "the Moon Garden",
  welcome:
    "Here is the Moon Garden, with nothing over it but the night. It was planted for people who cannot sleep.",
  details: [
    detail(
      "wall, walls, hedge, hedges, leaf, leaves, yew, twigs",
      "Twice your height, and clipped so flat that you could rule lines with them.",
      {
        "climb, enter": "The hedge lets you in up to the elbow, and then hands you back.",
      },
    ),
    detail(
      "flower, flowers, white flowers, blossom, petals",
      "Small, white and wide awake. They open at dusk, so they are having a wonderful year.",
      {
        smell: "Honey and cold cream.",
        pick: "They are having such a nice time where they are.",
      },
    ),
    detail(
      "floor, ground, grass, lawn, dew",
      "Short, cool grass, wet with dew. Nobody has told you to keep off it.",
      {
        "sit, walk": "The grass is delighted, and you are damp.",
      },
    ),
    detail("path, paths, gravel", "Pale gravel, raked daily, and impossible to walk on in secret."),
    detail(
      "ceiling, roof, sky, night, star, stars",
      "The stars are all out. The Lamplighter says that they are somebody else's round.",
      {
        count: "You get to forty, and one of them winks, and you lose your place.",
        wish: "You choose a small star, that will not be so busy.",
      },
    ),
    detail(
      "moon, moonlight",
      "It has been just about to rise properly for days now, and is being very patient.",
    ),
    detail(
      "lamp, lamps, lantern, lanterns, paper lantern, paper lanterns, light, glow",
      "Pink and gold paper, round as peaches, with a small flame nodding in each.",
    ),
    detail("firefly, fireflies", "Amateurs, the Lamplighter calls them, but he always says good evening.", {
      catch: "One sits in your hands for a moment, lighting your thumbs, and then has to be going.",
    }),
    detail(
      "arch, arches, archway, doorway, doorways, gap",
      "It took the gardener twenty years to persuade the hedge over the top.",
    ),
    detail(
      "air, smell, scent, breeze, draught, wind, warmth",
      "Cut grass and honey, with a little cold at the edges.",
    ),
    detail("gardener, gardeners", "She works by day, when there is any."),
    detail(
      "cricket, crickets",
      "You never see them. They stop when you look, and start again with remarks about you.",
    ),
    detail("garden, moon garden", "It is said to be quite ordinary by daylight, but nobody has checked."),
    ...EVERYWHERE,
  ],
  door: {
    name: "iron gate",
    aliases: ["gate", "door", "wrought-iron gate", "bars"],
    description:
      "Wrought iron, all curls and tendrils. The smith wanted it to feel at home among the plants.",
  },
  stairFoot: STAIR_FOOT,
  stairHead: STAIR_HEAD,
  furnishings: FURNISHINGS,
  landmarks: LANDMARKS,
};
