import { detail } from "../detail.ts";
import type { Theme } from "../theme.ts";

export const LANDMARKS: Theme["landmarks"] = [
  {
    model: "well",
    name: "old well",
    aliases: ["well", "rope", "windlass"],
    title: "Well Hall",
    opening: "The vaults rise up here and take a deep breath. Every sound comes back rounder than it left.",
    presence: "An old well stands in the middle, its rope dangling where a bucket ought to be.",
    description: "Good stone, good rope, and a long way down, good water. All that it lacks is a bucket.",
    mending: {
      item: {
        model: "bucket",
        name: "wooden bucket",
        aliases: ["bucket", "pail"],
        presence: "A wooden bucket lies here.",
        description:
          "Its handle is worn bright by a rope. It belongs on the old well in the Apple Cellars, and looks lost anywhere else.",
      },
      mended:
        "You tie on the bucket and let it go. There is a long rattle, a pause, and a deeply satisfied splash. Up it comes, brimming.",
      presence: "The old well has its bucket back, and drips contentedly.",
      description:
        "Rope, bucket and water, all on speaking terms again. The water is so cold that it tastes of stars.",
    },
    details: [
      detail("bucket", "A well needs exactly one, on the end of its rope."),
      detail("water", "You can hear it down there, being cold.", {
        drink: [
          { if: { awarded: "well-mended" }, text: "You drink from the bucket until your teeth sing." },
          { text: "Not without a bucket." },
        ],
      }),
    ],
  },
  {
    model: "great-cask",
    name: "great cask",
    aliases: ["cask", "barrel"],
    title: "Hall of the Great Cask",
    opening:
      "The air is sweet enough to stand a spoon in. This hall was built second, round the thing that it holds.",
    presence: "The great cask towers over you, dripping apple juice from its tap.",
    description:
      "It holds the juice of one whole orchard. The tap has dripped since the day it was fitted, and the level has yet to go down.",
    details: [
      detail("spoon", "You have not brought one, so the claim must go untested."),
      detail("tap", "Brass, as big as your head, with one drop always just making up its mind.", {
        "turn, open, close, use, pull": "The tap has two positions, and it drips in both.",
        drink: "You wait underneath with your mouth open, and get it in the eye.",
      }),
      detail("juice, apple juice", "Cloudy gold, and arriving a drop at a time.", {
        "drink, eat, take": "You catch a drop on your tongue. It is the whole of one September.",
      }),
    ],
  },
];
