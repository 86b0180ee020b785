import type { Ending, GoalVariant } from "../../world/quest.ts";
import type { Passage } from "../../world/room.ts";
import type { Id, Prose } from "../../world/script.ts";
import type { ItemSpec } from "../../world/thing.ts";
import { prizeOnTaking } from "../errands/treasures.ts";
import { SIDES, sideName } from "../grid.ts";
import type { LaidOutMaze } from "../laid-out-maze.ts";
import { PIECES } from "../lantern-pieces.ts";
import { COMPANION, fetching, HERO, type Strand, stageIn } from "../strand.ts";

const LANTERN = "lantern";
const CARRIED_OUT = "carried-out";
export const ASSEMBLED = { awarded: LANTERN };
const BORNE_BY_COMPANION = {
  all: [{ near: LANTERN }, { any: [HERO, COMPANION].map((bearer) => ({ it: LANTERN, in: bearer })) }],
};
const NUMBERS = ["no", "one", "two", "three", "four"];

export const ENDING: Ending = {
  id: "daylight",
  verdict: "won",
  text: "You step outside and lift the great lantern, and the long dusk rolls back over the hills like a blanket. Birds start up everywhere at once. Down the lane comes the old Lamplighter, in one slipper, saying that he knew it would turn up.",
};

export const INTRO =
  "The old Lamplighter took the great lantern apart to clean it, and cannot think where he put the pieces. It has been dusk ever since. You are Robin, his apprentice. Wren, the other one, went in to look an hour ago.";

/** Which wing each piece lies in. The last wing always has one. */
export function pieceWings(wings: number): number[] {
  const count = Math.min(PIECES.length, wings + 1);
  return Array.from(
    { length: count },
    (_, index) => wings - 1 - Math.floor(((count - 1 - index) * wings) / count),
  );
}

export function pieceId(index: number): Id {
  return PIECES[index]?.id ?? LANTERN;
}

export function goal(pieces: number): Prose<GoalVariant> {
  const found = Array.from({ length: pieces }, (_, index) => ({ awarded: pieceId(index) }));
  return [
    { if: ASSEMBLED, text: "Carry the great lantern to the way out, back near where you began." },
    { if: { all: found }, text: "Assemble the great lantern from its pieces, and carry it to the way out." },
    { if: { any: found }, text: "Find the pieces of the great lantern.", count: found },
    {
      text: `Find the ${NUMBERS[pieces]} pieces of the great lantern, assemble it, and carry it to the way out.`,
    },
  ];
}

/** The pieces, each in the room or container given, and the lantern that they make. */
export function lantern(
  maze: LaidOutMaze,
  places: readonly { readonly wing: number; readonly start: Id }[],
): Strand {
  const pieces = places.flatMap((place, index) => {
    const piece = PIECES[index];
    return piece ? [{ ...piece, ...place }] : [];
  });
  const parts = pieces.map(({ id }) => id);
  const whole: ItemSpec = {
    id: LANTERN,
    name: "great lantern",
    description:
      "It is as tall as your arm and as bright as a June morning, and it is pulling gently toward the way out.",
    parts,
    tags: ["quest", "light"],
    look: { model: "great-lantern" },
    machine: {
      initial: "apart",
      states: {
        apart: {
          transitions: [
            {
              on: "take",
              to: "lit",
              do: [
                {
                  tell: "For a moment nothing happens. Then a spark stirs, stands up, and fills the room with morning.",
                },
                { award: LANTERN },
              ],
            },
          ],
        },
        lit: {},
      },
    },
  };
  return {
    items: [
      ...pieces.map(({ wing: _, ...piece }) => ({
        ...piece,
        aliases: ["piece", "part"],
        tags: ["quest", "piece"],
        look: { model: piece.id },
        machine: prizeOnTaking(),
      })),
      whole,
    ],
    awards: [
      ...pieces.map(({ id, name }) => ({
        id,
        kind: "discovery" as const,
        points: 10,
        title: `finding the ${name}`,
      })),
      { id: LANTERN, kind: "assembly", points: 25, title: "assembling the great lantern" },
    ],
    errands: [
      ...pieces.map(({ id, name, wing }) =>
        fetching(id, ASSEMBLED, {
          stage: stageIn(wing),
          nudge: `You need the ${name}, which was last seen in ${maze.theme(wing).name}.`,
        }),
      ),
      {
        stage: stageIn(maze.lastWing),
        ready: { all: parts.map((part) => ({ has: part })) },
        done: ASSEMBLED,
        commands: [`assemble ${LANTERN}`],
        nudge: "You have every piece of the great lantern.",
      },
    ],
  };
}

/** The way out: an arch in the maze's border, a few rooms from the start. */
export function wayOut(maze: LaidOutMaze): Strand {
  const { grid, start } = maze.layout;
  const outerSides = (room: number): number[] => SIDES.filter((side) => grid.isBorder(room, side));
  const index = maze.picker.claim(0, {
    props: 3,
    from: { room: start, least: 2, most: 4 },
    where: (room) => room !== start && grid.cellOf(room).floor === 0 && outerSides(room).length > 0,
  });
  const room = grid.idOf(index);
  const side = sideName(maze.random.pick(outerSides(index)));
  const arch: Omit<Passage, "word"> = {
    to: ENDING.id,
    kind: "threshold",
    side,
    mouth: "daylight",
    label: "the way out",
    refusal: "Not without the great lantern. The morning is waiting for it, and so is everyone else.",
    onUse: [{ award: CARRIED_OUT }],
  };
  return {
    rooms: [
      {
        room,
        title: "Morning Arch",
        remark: `The way out is an arch in the ${side} wall, where the daylight waits like a dog on a step.`,
        details: [
          {
            names: ["way out", "daylight", "exit", "morning", "dog", "step"],
            text: "The morning has got as far as the arch. It will come no further, and go nowhere else, until the great lantern is carried out.",
          },
        ],
        passages: [side, "out"].flatMap((word) => [
          { ...arch, word, key: LANTERN },
          { ...arch, word, if: BORNE_BY_COMPANION },
        ]),
      },
    ],
    awards: [{ id: CARRIED_OUT, kind: "journey", points: 25, title: "carrying the great lantern out" }],
    errands: [
      {
        stage: stageIn(maze.lastWing + 2),
        done: { awarded: CARRIED_OUT },
        carry: [LANTERN],
        at: room,
        commands: ["go out"],
        nudge: "All that is left is to carry the lantern to the Morning Arch.",
      },
    ],
  };
}
