import { detail } from "../detail.ts";
import { EVERYWHERE } from "../everywhere.ts";
import type { Theme } from "../theme.ts";
import { FURNISHINGS } from "./furnishings.ts";
import { LANDMARKS } from "./landmarks.ts";
import { STAIR_FOOT, STAIR_HEAD } from "./stairs.ts";

export const LIBRARY: Theme = {
  scene: "library",
  name: "the Quiet Library",
  welcome: "You have come into the Quiet Library. Even your thoughts drop to a whisper.",
  details: [
    detail(
      "wall, walls, panelling, panel, panels, wood, woodwork",
      "Dark wood, polished by generations of readers leaning on it to finish a chapter.",
    ),
    detail("shelf, shelves", "They are built into the walls, or else the walls are built on to them."),
    detail(
      "book, books, spine, spines, backs, volume, volumes, page, pages, story, stories",
      "Red, green, blue and gold. You pick out Teach Yourself Patience, volume one of ninety, and put it back.",
      {
        take: "You have no ticket. You put the book back, a little further in than you found it.",
        open: "It falls open at a good bit. You shut it quickly, while you still can.",
      },
    ),
    detail(
      "floor, ground, parquet, strip",
      "Thousands of small wooden blocks, laid in zigzags. One of them squeaks, and it moves about.",
    ),
    detail(
      "carpet, red carpet, rug",
      "Deep red and very soft. It has swallowed every footstep since it was laid.",
    ),
    detail(
      "ceiling, roof, beam, beams, rafters",
      "Heavy beams, crossed into squares. Readers stare at them when they come to a long word.",
    ),
    detail(
      "lamp, lamps, shade, shades, light, lamplight, brass",
      "Brass, with green shades. They give just the sort of light in which it is suddenly midnight.",
    ),
    detail("arch, arches, archway, doorway, doorways", "Made wide, for people who walk about reading."),
    detail(
      "air, smell, scent, draught, dust, polish, paper, ink",
      "Old paper, beeswax and a little dust. If you could bottle it, you would never get anything done.",
    ),
    detail("hush, silence, quiet", "It is a very old silence, and they take great care of it.", {
      "shout, sing": '"Shh," says everything.',
    }),
    detail(
      "librarian, librarians",
      "Nowhere to be seen. That is when librarians are at their most dangerous.",
    ),
    detail("reader, readers", "They all went home when it got too dim for small print."),
    detail("library, quiet library", "It has a copy of everything, and lends it all for three weeks."),
    ...EVERYWHERE,
  ],
  door: {
    name: "panelled door",
    aliases: ["door", "wooden door"],
    description: "Six dark panels, on hinges that have been spoken to about noise.",
  },
  stairFoot: STAIR_FOOT,
  stairHead: STAIR_HEAD,
  furnishings: FURNISHINGS,
  landmarks: LANDMARKS,
};
