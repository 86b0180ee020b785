/**
 * Generator 2 fits a puzzle to every wing. It is frozen: its wording and looks may change, but no random draw, and
 * nothing that play depends on. `tests/fixtures/generator-2.json` pins what it makes.
 */

import type { Edition } from "../editions/edition.ts";
import { furnish } from "../furnish.ts";
import type { MazeGenerator, Streams } from "../generator.ts";
import { Boundary, SIDES } from "../grid.ts";
import { LaidOutMaze } from "../laid-out-maze.ts";
import { RANKS } from "../lantern-pieces.ts";
import type { Layout } from "../layout.ts";
import type { Recipe } from "../recipe.ts";
import { between, type Steps } from "../steps.ts";
import type { Strand } from "../strand.ts";
import { detail } from "../themes/detail.ts";
import type { Theme } from "../themes/theme.ts";
import { carve } from "./carving.ts";
import { DAYLIGHT } from "./finale.ts";
import { BEAM_DETAIL, LATTICE } from "./mechanisms/beam.ts";
import { SHUTTER } from "./mechanisms/shutters.ts";
import { PREMISES, type Premise } from "./premises.ts";
import { goalsOf, planQuest } from "./quest.ts";
import { chooseHidingPlace, type HidingPlace } from "./wick.ts";
import { Wing } from "./wing.ts";
import { designMaze } from "./wing-designs.ts";

const MOST_PLAIN_ROOMS = 3;
/** The share of the work that planning is. */
const PLANNING = 0.8;

/** A maze with its walls, puzzles and quest settled, and none of its ordinary words. */
export interface PlannedMaze {
  readonly layout: Layout;
  readonly wings: readonly Wing[];
  readonly premise: Premise;
  readonly hidingPlace: HidingPlace;
  readonly quest: Required<Strand>;
}

export const build: MazeGenerator = function* (recipe, stream, edition) {
  const planned = yield* between(0, PLANNING, planMaze(recipe, stream));
  return yield* between(PLANNING, 1, writeMaze(planned, stream, edition));
};

export function* planMaze(recipe: Recipe, stream: Streams): Steps<PlannedMaze> {
  const premise = stream("premise").pick(PREMISES);
  const furnishing = stream("furnishing");
  for (let attempt = 0; ; attempt++) {
    const design = yield* designMaze(recipe, (purpose) => stream(`${purpose} ${attempt}`));
    for (const { puzzle } of design.wings) carve(design.layout.grid, puzzle);
    const layout = withOutlook(design.layout);
    const wings = design.wings.map((wing) => new Wing(layout.grid, wing));
    const hidingPlace = chooseHidingPlace(layout, wings, furnishing);
    if (!hidingPlace) continue;
    const maze = new LaidOutMaze(
      layout,
      wings.map(({ theme }) => theme),
      furnishing,
    );
    return { layout, wings, premise, hidingPlace, quest: planQuest(maze, wings, hidingPlace, premise) };
  }
}

export function* writeMaze(
  { layout, wings, premise, quest }: PlannedMaze,
  stream: Streams,
  edition: Edition,
): ReturnType<MazeGenerator> {
  const themes = wings.map(({ theme }) => withPremise(theme, premise));
  return {
    ...(yield* furnish(
      layout,
      quest,
      { themes, edition, mostPlain: MOST_PLAIN_ROOMS, blindAlleys: blindAlleysOf(layout, quest) },
      stream("decoration"),
    )),
    intro: premise.intro,
    goal: goalsOf(wings),
    endings: [{ id: DAYLIGHT, verdict: "won", text: premise.ending }],
    ranks: RANKS,
  };
}

/** The rooms that have only one way out but for shutters and lattices, which no working opens. */
function blindAlleysOf({ grid }: Layout, { doors }: Required<Strand>): number[] {
  const sides = doors
    .filter(({ name }) => name === SHUTTER || name === LATTICE)
    .flatMap(({ between }) => between.map((id) => grid.roomOf(id)));
  return sides.filter(
    (room) => grid.neighbours(room).length - sides.filter((one) => one === room).length <= 1,
  );
}

/** The first wing's walls have moved, so the player looks down another way: an open one, if there is one. */
function withOutlook(layout: Layout): Layout {
  const { grid, start } = layout;
  const outlook =
    SIDES.find((side) => grid.boundary(start, side) === Boundary.corridor) ?? grid.openSides(start)[0];
  return { ...layout, outlook: outlook ?? layout.outlook };
}

function withPremise(theme: Theme, { lamplighter: [seen] }: Premise): Theme {
  const others = theme.details.filter(({ names }) => !names.includes("lamplighter"));
  return { ...theme, details: [BEAM_DETAIL, detail("lamplighter", seen), ...others] };
}
