import { detail } from "../detail.ts";
import type { Theme } from "../theme.ts";

export const LANDMARKS: Theme["landmarks"] = [
  {
    model: "orrery",
    name: "orrery",
    aliases: ["planets", "sun", "arm", "arms", "model"],
    title: "Star Chamber",
    opening:
      "The shelves stand back here, and the ceiling goes up out of the way. This is where the library keeps the sky.",
    presence: "A brass orrery stands stock still, with one arm empty where a planet should be.",
    description:
      "The sun and its family, done in brass. One planet is missing, and the others will not go round without it.",
    mending: {
      item: {
        model: "planet",
        name: "little planet",
        aliases: ["planet", "ball"],
        presence: "A little planet lies here.",
        description:
          "About the size of an orange, with a hole at the south pole. It fits an arm of the orrery in the Quiet Library. Try not to shake it.",
      },
      mended:
        "The planet clicks on to its arm. A shiver runs through the brass, and one after another the worlds set off round the sun, making up for lost time.",
      presence: "The orrery turns, and all its planets sail round the sun.",
      description: "A year goes by every few seconds. You stand and have several birthdays.",
    },
    details: [detail("sky", "A working model. The real one would not go through the door.")],
  },
  {
    model: "book-tower",
    name: "book tower",
    aliases: ["tower", "tower of books", "spiral", "flying books"],
    title: "Returns Hall",
    opening:
      "Every book that is brought back comes here to wait for shelving. The librarian is a little behind.",
    presence: "A tower of books spirals up towards the beams, and a few circle it like rooks.",
    description:
      "The ones at the top have been waiting so long that they have learned to fly. The one you want is at the bottom.",
    details: [
      detail(
        "rook, rooks, bird, birds",
        "Books, really. They come down at night to roost in alphabetical order.",
      ),
    ],
  },
];
