import { Boundary, type Grid } from "../grid.ts";
import { STAIRS } from "./plot.ts";
import type { PuzzleWay, WingPuzzle } from "./search/puzzle.ts";

/** A way that is only ever shut becomes a wall, unless the solved wing could not be walked without it. */
export function builtWays({ plot, ways }: WingPuzzle): PuzzleWay[] {
  const parts = plot.rooms.map((_, place) => place);
  const partOf = (place: number): number => (parts[place] === place ? place : partOf(parts[place] ?? 0));
  const joins = ({ from, to }: PuzzleWay): boolean => {
    const [one, other] = [partOf(from), partOf(to)];
    parts[one] = other;
    return one !== other;
  };
  const isSealed = ({ gate }: PuzzleWay): boolean => gate?.kind === "sealed";
  for (const way of ways) if (!isSealed(way) && !way.isFold) joins(way);
  return ways.filter((way) => !isSealed(way) || joins(way));
}

/** Gives the grid the walls and doorways that a puzzle was fitted to. */
export function carve(grid: Grid, puzzle: WingPuzzle): void {
  const { rooms, links, walls, bypasses } = puzzle.plot;
  const set = (place: number, side: number, boundary: Boundary): void => {
    if (side !== STAIRS) grid.setBoundary(rooms[place] ?? 0, side, boundary);
  };
  for (const { from, side } of [...links, ...walls]) set(from, side, Boundary.wall);
  for (const { from, side, gate, isFold } of builtWays(puzzle))
    if (!isFold) set(from, side, gate ? Boundary.door : Boundary.corridor);
  for (const { near, far } of bypasses) grid.setBoundary(near, grid.sideToward(near, far), Boundary.door);
}
