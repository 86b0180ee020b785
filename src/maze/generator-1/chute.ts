import { sideName } from "../grid.ts";
import type { LaidOutMaze } from "../laid-out-maze.ts";
import type { Strand } from "../strand.ts";

/** The maze's one danger: a signposted slide, one way, back to the wing before. */
export function chute(maze: LaidOutMaze): Strand {
  const { grid, start } = maze.layout;
  const { picker, random } = maze;
  const wing = maze.wingUpTo(1 + random.below(Math.max(1, maze.lastWing)));
  const earlier = Math.max(0, wing - 1);
  const top = picker.claim(wing, {
    props: 3,
    where: (room) => picker.blankSides(room).length > 0 && room !== start,
  });
  const below = picker
    .roomsIn(earlier)
    .filter((room) => room !== top && grid.cellOf(room).floor <= grid.cellOf(top).floor);
  const bottom = below.length > 0 ? random.pick(below) : start;
  const side = sideName(random.pick(picker.blankSides(top)));
  const writing = `CAUTION: CHUTE. Goes down to ${maze.theme(earlier).name}. Does not come back up.`;
  return {
    rooms: [
      {
        room: grid.idOf(top),
        title: "Top of the Chute",
        remark: `A polished chute drops away through the ${side} wall.`,
        details: [
          {
            names: ["chute", "slide"],
            text: "It is smooth, steep and perfectly safe, and it only goes one way.",
          },
        ],
        passages: [
          {
            word: "down",
            to: grid.idOf(bottom),
            kind: "threshold",
            side,
            mouth: "chute",
            label: "a one-way chute",
            onUse: [
              {
                tell: "Whoosh! You go round two bends, over a bump, and out on to your feet, a good way back from where you were.",
                afar: true,
              },
            ],
          },
        ],
      },
    ],
    fixtures: [
      {
        id: "signpost",
        name: "warning sign",
        aliases: ["signpost", "notice", "board"],
        presence: `A warning sign says: "${writing}"`,
        description: "It has a picture of someone going down a slide, with their hat some way behind.",
        writing,
        start: grid.idOf(top),
        look: { model: "slide-warning" },
      },
    ],
  };
}
