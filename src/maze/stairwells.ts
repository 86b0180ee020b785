import type { Random } from "../rules/random.ts";
import { Boundary, type Grid, SIDES } from "./grid.ts";

const ROOMS_PER_STAIRCASE = 150;
const MIN_ROOMS_FOR_TWO = 36;

/**
 * Joins each floor to the next. A stairwell has one doorway on each floor and walls on its other sides. All
 * stand on even coordinates, so no two touch and they can never wall off part of a floor.
 */
export function raiseStairwells(grid: Grid, random: Random): void {
  const area = grid.width * grid.depth;
  const perFloor = area < MIN_ROOMS_FOR_TWO ? 1 : Math.max(2, Math.floor(area / ROOMS_PER_STAIRCASE));
  const evenBelow = (bound: number): number => 2 * random.below(Math.ceil(bound / 2));
  for (let floor = 0; floor < grid.floors - 1; floor++) {
    for (let raised = 0; raised < perFloor; ) {
      const foot = grid.at({ x: evenBelow(grid.width), z: evenBelow(grid.depth), floor });
      if (grid.stairs[foot] !== 0) continue;
      const inner = SIDES.filter((side) => !grid.isBorder(foot, side));
      const doorway = random.pick(inner);
      grid.stairs[foot] = 1;
      grid.stairs[foot + area] = -1;
      for (const room of [foot, foot + area]) {
        for (const side of inner)
          grid.setBoundary(room, side, side === doorway ? Boundary.corridor : Boundary.wall);
      }
      raised++;
    }
  }
}
