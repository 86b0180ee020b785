import { DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT, type FlatPoint, measure, offset } from "../measures.ts";
import type { Opening, Wall } from "../room-plan.ts";

/** Half the length of the least wall that can hold a doorway and its jambs. */
export const DOORWAY_WALL_HALF_LENGTH = 1.6;
/** Steps begin this far behind a wall's face, and end this far before its sill. */
export const LANDING_METRES = 0.4;

/** A doorway of the usual size, whose passage climbs so far to its sill. */
export function doorwayIn(wall: Wall, rise = 0): Opening {
  return {
    wall,
    sill: offset(wall, wall.thickness, 0, rise),
    halfWidth: DOORWAY_HALF_WIDTH,
    height: DOORWAY_HEIGHT,
  };
}

/** How far above the foot of its wall a passage's floor is, so far behind the wall's face. */
export function liftAt({ wall, sill }: Opening, depth: number): number {
  const share = (depth - LANDING_METRES) / (wall.thickness - 2 * LANDING_METRES);
  return sill.y === wall.y ? 0 : (sill.y - wall.y) * Math.min(1, Math.max(0, share));
}

/** The height of the floor in whichever passage a point is in. Undefined for a point that is in none. */
export function passageFloorAt(openings: readonly Opening[], point: FlatPoint): number | undefined {
  for (const opening of openings) {
    const { ahead, right } = measure(opening.wall, point);
    if (ahead > 0 && Math.abs(right) < DOORWAY_WALL_HALF_LENGTH)
      return opening.wall.y + liftAt(opening, ahead);
  }
  return undefined;
}
