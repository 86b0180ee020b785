import { DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT, type Obstacle, obstacleAt } from "../plan/measures.ts";
import type { Doorway } from "../plan/room-plan.ts";

const DOOR_THICKNESS = 0.16;
/** How far into a threshold's mouth the bar across it stands. */
const MOUTH_DEPTH = 0.15;
const BAR_THICKNESS = 0.5;

/** How far behind its wall's face the near side of a doorway's bar is: at the door, or just inside a mouth. */
export function barDepth({ wall, neighbour }: Doorway): number {
  return neighbour === undefined ? MOUTH_DEPTH : wall.thickness - DOOR_THICKNESS / 2;
}

/** What shuts a doorway that cannot be walked through just now. */
export function barAcross(doorway: Doorway): Obstacle {
  const near = barDepth(doorway);
  const reach = Math.min(2 * DOORWAY_HALF_WIDTH, doorway.wall.halfLength);
  return obstacleAt(doorway.wall, [near, near + BAR_THICKNESS], [-reach, reach], [-1, DOORWAY_HEIGHT]);
}
