import { detail } from "../detail.ts";
import type { Theme } from "../theme.ts";

export const LANDMARKS: Theme["landmarks"] = [
  {
    model: "great-tree",
    name: "great tree",
    aliases: ["tree", "oak", "branches", "branch", "trunk", "twig", "boughs"],
    title: "Great Oak Lawn",
    opening:
      "The hedges draw back to a respectful distance. Everything in the garden is younger than what grows here.",
    presence: "The great tree stands dark, with one bare twig where its golden acorn used to hang.",
    description:
      "An oak, and the grandmother of oaks. It bore just one golden acorn, and since losing that it has not had the heart to light up.",
    details: [
      detail("acorn, golden acorn", "There has only ever been the one, and its place is on this tree."),
    ],
    mending: {
      item: {
        model: "acorn",
        name: "golden acorn",
        aliases: ["acorn"],
        presence: "A golden acorn lies here.",
        description:
          "Heavy, warm and homesick. It came from the great tree in the Moon Garden, and its stalk is still fresh enough to go back on.",
      },
      mended:
        "You hold up the acorn, and a branch bends down and takes it. One light opens among the leaves, then ten, then hundreds, until the whole tree is lit like a birthday.",
      presence: "The great tree is hung with lights from top to bottom.",
      description: "Every bough is shining. Somewhere in the middle is the acorn, being made a fuss of.",
    },
  },
  {
    model: "fountain",
    name: "fountain",
    aliases: ["fish", "stone fish", "water", "spout", "pool"],
    title: "Fountain Court",
    opening: "The air turns cool and silvery, and you hear splashing long before you have finished arriving.",
    presence: "In the fountain, a stone fish spouts water at the moon.",
    description:
      "The fish has been trying to hit the moon for two hundred years. It thinks that it is getting closer.",
    details: [detail("splashing, splash", "It sounds like polite applause.")],
  },
];
