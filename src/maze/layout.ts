import type { Random } from "../rules/random.ts";
import { drunkenWalk, type Walk } from "./drunken-walk.ts";
import { Boundary, Grid } from "./grid.ts";
import type { Recipe } from "./recipe.ts";
import { raiseStairwells } from "./stairwells.ts";
import { between, type Steps } from "./steps.ts";
import { cutWings, type Wings } from "./wings.ts";

/** After this many walks that cannot be cut fairly, the maze makes do with one wing fewer. */
const WALKS_PER_WING_COUNT = 60;

/** A maze's walls, stairs and wings, before anything is put in it. */
export interface Layout {
  readonly grid: Grid;
  readonly walk: Walk;
  readonly wings: Wings;
  /** On the ground floor, against the border. */
  readonly start: number;
  /** The side of the start that the walk left by. It is an open archway. */
  readonly outlook: number;
}

export function* layOut({ width, depth, floors }: Recipe, wingCount: number, random: Random): Steps<Layout> {
  for (let attempt = 0; ; attempt++) {
    const grid = new Grid(width, depth, floors);
    raiseStairwells(grid, random);
    const start = chooseStart(grid, random);
    const walk = yield* between(0, 0.6, drunkenWalk(grid, start, random));
    const outlook = grid.sideToward(start, walk.order[1] ?? start);
    grid.setBoundary(start, outlook, Boundary.corridor);
    const wings = yield* between(
      0.6,
      1,
      cutWings(grid, walk, wingCount - Math.floor(attempt / WALKS_PER_WING_COUNT)),
    );
    if (wings && grid.boundary(start, outlook) === Boundary.corridor)
      return { grid, walk, wings, start, outlook };
  }
}

function chooseStart(grid: Grid, random: Random): number {
  for (;;) {
    const room = grid.at({ x: random.below(grid.width), z: grid.depth - 1, floor: 0 });
    if (grid.stairs[room] === 0) return room;
  }
}
