import { type Obstacle, obstacleAt } from "../plan/measures.ts";
import { WALL_REACH } from "../plan/obstacles.ts";
import type { Doorway } from "../plan/room-plan.ts";

const DOOR_THICKNESS = 0.16;
/** How far into a threshold's mouth the bar across it stands. */
const MOUTH_DEPTH = 0.15;
const BAR_THICKNESS = 0.5;

/** How far behind its wall's face the near side of a doorway's bar is: at the door, or just inside a mouth. */
export function barDepth({ wall, neighbour, isInlet }: Doorway): number {
  // One who has just come through an inlet is still all but standing on its sill.
  if (isInlet) return wall.thickness + DOOR_THICKNESS / 2;
  return neighbour === undefined ? MOUTH_DEPTH : wall.thickness - DOOR_THICKNESS / 2;
}

/** What shuts a doorway that cannot be walked through just now. */
export function barAcross(doorway: Doorway): Obstacle {
  const near = barDepth(doorway);
  const reach = Math.min(2 * doorway.halfWidth, doorway.wall.halfLength);
  return obstacleAt(doorway.wall, [near, near + BAR_THICKNESS], [-reach, reach], WALL_REACH);
}
