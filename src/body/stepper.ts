import { BODY_RADIUS, type FlatPoint, type Obstacle, type Point } from "../plan/measures.ts";
import { isClear } from "../plan/obstacles.ts";
import type { RoomPlan, Solids } from "../plan/room-plan.ts";
import { TICK_SECONDS } from "./frame-time.ts";

/** A body that was saved while it leant on a wall is a little way into it, and must be able to leave. */
const NEAREST = BODY_RADIUS - 0.05;

/** Walks in straight lines, and stops at a wall where a `Slider` would slide along it. */
export class Stepper {
  protected solids: Solids = { obstacles: [], pillars: [] };

  surround(room: RoomPlan, bars: readonly Obstacle[]): void {
    this.solids = { obstacles: [...room.obstacles, ...bars], pillars: room.pillars };
  }

  /** Where feet that set off from here are after one tick. */
  step(from: Point, velocity: FlatPoint): Point {
    const to = stepFrom(from, velocity);
    return isClear(this.solids, to, NEAREST) ? to : from;
  }
}

export function stepFrom({ x, y, z }: Point, velocity: FlatPoint): Point {
  return { x: x + velocity.x * TICK_SECONDS, y, z: z + velocity.z * TICK_SECONDS };
}
