import { type FlatPoint, measure, type Obstacle, obstacleAt, offset, type Point } from "./measures.ts";
import type { Staircase } from "./room-plan.ts";

/**
 * Seen by one who faces the doorway from the middle of the stairwell: the landings run along the wall ahead,
 * and the flights climb the right wall, the wall behind and the left wall, with a level square in each corner.
 */
export const WELL_HALF_WIDTH = 1.6;
export const FLIGHTS = 3;
/** The balustrades stand just inside the well. */
export const RAIL_THICKNESS = 0.2;

/** The height of the floor under a point. The two landings lie one above the other, so `upper` says which. */
export function stairHeight({ base, rise }: Staircase, point: FlatPoint, upper: boolean): number {
  const { ahead, right } = measure(base, point);
  const along = (position: number): number =>
    Math.min(1, Math.max(0, (position + WELL_HALF_WIDTH) / (2 * WELL_HALF_WIDTH)));
  const flight = rise / FLIGHTS;
  if (ahead >= WELL_HALF_WIDTH) return base.y + (upper ? rise : 0);
  if (ahead <= -WELL_HALF_WIDTH) return base.y + flight * (1 + along(-right));
  if (right >= WELL_HALF_WIDTH) return base.y + flight * along(-ahead);
  if (right <= -WELL_HALF_WIDTH) return base.y + flight * (2 + along(ahead));
  return base.y;
}

/** Up the middle of the flights, from the lower landing to the upper one. */
export function stairPath({ base, halfWidth, rise }: Staircase): Point[] {
  const [mid, well] = [(WELL_HALF_WIDTH + halfWidth) / 2, WELL_HALF_WIDTH];
  const turns: readonly (readonly [ahead: number, right: number, flights: number])[] = [
    [mid, 0, 0],
    [mid, mid, 0],
    [well, mid, 0],
    [-well, mid, 1],
    [-mid, mid, 1],
    [-mid, well, 1],
    [-mid, -well, 2],
    [-mid, -mid, 2],
    [-well, -mid, 2],
    [well, -mid, 3],
    [mid, -mid, 3],
    [mid, 0, 3],
  ];
  return turns.map(([ahead, right, flights]) => offset(base, ahead, right, (flights * rise) / FLIGHTS));
}

/** The balustrades, and the walls that close the blind end of each landing. */
export function stairObstacles({ base, halfWidth, rise }: Staircase): Obstacle[] {
  const [well, rail, top] = [WELL_HALF_WIDTH, WELL_HALF_WIDTH - RAIL_THICKNESS, 2 * rise];
  return [
    obstacleAt(base, [well, -well], [rail, well], [0, top]),
    obstacleAt(base, [well, -well], [-rail, -well], [0, top]),
    obstacleAt(base, [-rail, -well], [well, -well], [0, top]),
    obstacleAt(base, [well, 0], [-rail, -halfWidth], [0, rise / 2]),
    obstacleAt(base, [well, rail], [-well, halfWidth], [rise - 1, top]),
  ];
}
