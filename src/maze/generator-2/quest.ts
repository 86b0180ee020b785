import { PROP_SPOTS } from "../../world/kit.ts";
import type { GoalVariant } from "../../world/quest.ts";
import type { Effect } from "../../world/script.ts";
import type { DoorSpec } from "../../world/thing.ts";
import type { LaidOutMaze } from "../laid-out-maze.ts";
import { COMPANION, HERO, type Strand, stageIn, weave } from "../strand.ts";
import { apprentices } from "./cast/apprentices.ts";
import { magpie, rousing } from "./cast/magpie.ts";
import { mapmaker } from "./cast/mapmaker.ts";
import { WATCHMAN, watchman } from "./cast/watchman.ts";
import { clearWay, DAWN, finale, wayHome } from "./finale.ts";
import { puzzleOf } from "./halls.ts";
import { ASSEMBLED, Lantern } from "./lantern.ts";
import { shutter } from "./mechanisms/shutters.ts";
import { POST_TALK } from "./post.ts";
import type { Premise } from "./premises.ts";
import { sideErrands } from "./side-errands.ts";
import { type HidingPlace, WICK_FOUND } from "./wick.ts";
import type { Wing } from "./wing.ts";

const FIRST_GATE = "gate-1";
/** As many places for props as a room has. */
const WHOLE_ROOM = 4;

/** Fills a maze, whose wings have their puzzles, with all that goes round them. */
export function planQuest(
  maze: LaidOutMaze,
  wings: readonly Wing[],
  hidingPlace: HidingPlace,
  premise: Premise,
): Required<Strand> {
  const { layout, random, picker } = maze;
  const { grid } = layout;
  const [first, second] = wings;
  const lantern = new Lantern(wings, hidingPlace);
  const puzzles = weave([
    ...wings.map((wing) =>
      puzzleOf(wing, premise, lantern.giftIn(wing), [
        ...summonsTo(wing),
        ...(wing === first && second ? rousing(wing, maze.gate(0)) : []),
      ]),
    ),
    ...wings.filter(isWatched).map((wing) => watchman(wing, premise)),
    first && second ? magpie(first, maze.gate(0), second.theme.name) : {},
    { doors: waysBetween(maze, wings) },
  ]);

  const way = wayHome(
    layout,
    wings.map(({ hall }) => grid.roomOf(hall)),
  );
  clearWay(layout, way, puzzles.doors);
  const overhead = puzzles.fixtures
    .filter(({ look }) => look && PROP_SPOTS[look.model] === "overhead")
    .map(({ id }) => id);
  const stage = stageIn(wings.length) + 1;
  const ending = finale(layout, way, overhead, stage, random);

  for (const room of [layout.start, ...way]) picker.reserve(room, 1);
  for (const { start, visits = [] } of puzzles.fixtures)
    for (const room of [start ?? [], visits].flat()) picker.reserve(grid.roomOf(room), 1);
  for (const { room, landmark, bare } of puzzles.rooms)
    picker.reserve(grid.roomOf(room), landmark || bare ? WHOLE_ROOM : 1);
  const errands = sideErrands(maze, wings);

  const foundIn = wings.findLast(({ puzzle }) => !puzzle.isForTwo);
  return weave([
    foundIn ? apprentices(wings, foundIn, grid.idOf(way[0] ?? layout.start), premise) : {},
    mapmaker(wings, premise, errands.fixtures.some(({ id }) => id === "postbox") ? POST_TALK : []),
    ending.strand,
    puzzles,
    lantern.strand([...(second ? [{ open: FIRST_GATE }] : []), ...ending.lighting]),
    second ? reopening(maze, stage) : {},
    errands,
  ]);
}

function isWatched({ puzzle }: Wing): boolean {
  return puzzle.round.length > 0;
}

/** Who comes to a hall once the way to it is found. */
function summonsTo(wing: Wing): Effect[] {
  const called = [...(isWatched(wing) ? [WATCHMAN] : []), ...(wing.puzzle.isForTwo ? [HERO, COMPANION] : [])];
  return called.map((to) => ({ signal: wing.hall, to }));
}

/** Solving a wing opens the way on, unless that is the magpie's gate, and the ways back toward home. */
function waysBetween({ layout }: LaidOutMaze, wings: readonly Wing[]): DoorSpec[] {
  const { gates, shortcuts, wingOf } = layout.wings;
  return wings.flatMap((wing) => {
    const gate = wing.index > 0 ? gates[wing.index] : undefined;
    const onward = (near: number): string =>
      `{where}, the night shutter that leads on to ${wings[wing.index + 1]?.theme.name} rolls up. That shutter is ${wing.bearing(wing.hall, layout.grid.idOf(near))}.`;
    return [
      ...(gate ? [shutter(wing, `gate-${wing.index + 1}`, gate, onward(gate.near))] : []),
      ...shortcuts
        .filter(({ far }) => wingOf[far] === wing.index)
        .map((crossing, index) =>
          shutter(wing, wing.id("shortcut", index), crossing, "{where}, a short cut opens toward home."),
        ),
    ];
  });
}

/** The sun gate is the one door on the light's way home that can be shut by hand. */
function reopening(maze: LaidOutMaze, stage: number): Strand {
  const done = { any: [{ open: FIRST_GATE }, DAWN] };
  const nudge = "A shut door stops the light, and the sun gate is shut.";
  return {
    errands: [
      { stage, ready: ASSEMBLED, done, at: maze.gate(0).between[0], commands: [`open ${FIRST_GATE}`], nudge },
    ],
  };
}

export function goalsOf(wings: readonly Wing[]): GoalVariant[] {
  const count = wings.map(({ solved }) => solved);
  const inWing = ({ landmark, theme, solved }: Wing): GoalVariant => ({
    if: { not: solved },
    text: `Find a way to the ${landmark.name}, in ${theme.name}.`,
    count: wings.length > 1 ? count : undefined,
  });
  const gate = { if: { locked: FIRST_GATE }, text: "Get the sun key, and unlock the sun gate." };
  return [
    { if: DAWN, text: "Walk out through the Morning Arch." },
    { if: ASSEMBLED, text: "Steer the lantern's light home to the Morning Arch." },
    ...wings.flatMap((wing) => (wing.index === 1 ? [gate, inWing(wing)] : [inWing(wing)])),
    { if: WICK_FOUND, text: "Assemble the great lantern." },
    { text: "Work out from the three labels where the wick is, and use the hazel rod there." },
  ];
}
