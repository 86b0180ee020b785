import type { FlatPoint, Obstacle, Point } from "../plan/measures.ts";
import { onFloor } from "../plan/outline.ts";
import type { RoomPlan } from "../plan/room-plan.ts";
import { type Transform, transformDirection, transformPoint } from "../plan/transform.ts";
import { TICK_SECONDS } from "./frame-time.ts";
import type { Stepper } from "./stepper.ts";

export const WALK_METRES_PER_SECOND = 3.5;
export const RUN_METRES_PER_SECOND = 6;
/** Open country is wide, so both paces are this much quicker there. */
export const OUTDOOR_BRISKNESS = 1.6;
const SECONDS_TO_REACH_SPEED = 0.1;

/**
 * The player's body. Its height follows the floor plan, so it climbs stairs without bouncing and never slips
 * back down them.
 */
export class Walker {
  /** Where the feet are. */
  position: Point = { x: 0, y: 0, z: 0 };
  /** Without it the body can be placed, but cannot walk. */
  stepper: Stepper | undefined;
  /** Its velocity over the floor, in metres a second. */
  private drive: FlatPoint = { x: 0, z: 0 };

  place({ x, y, z }: Point): void {
    this.position = { x, y, z };
  }

  cross(transform: Transform): void {
    this.position = transformPoint(transform, this.position);
    this.drive = transformDirection(transform, this.drive);
  }

  halt(): void {
    this.drive = { x: 0, z: 0 };
  }

  surround(room: RoomPlan, bars: readonly Obstacle[]): void {
    this.stepper?.surround(room, bars);
  }

  /** One tick toward the wanted velocity. */
  step(room: RoomPlan, wanted: FlatPoint): void {
    const change = { x: wanted.x - this.drive.x, z: wanted.z - this.drive.z };
    const topSpeed = Math.max(
      WALK_METRES_PER_SECOND,
      Math.hypot(wanted.x, wanted.z),
      Math.hypot(this.drive.x, this.drive.z),
    );
    const share = Math.min(
      1,
      (topSpeed * TICK_SECONDS) / SECONDS_TO_REACH_SPEED / Math.hypot(change.x, change.z),
    );
    this.drive = { x: this.drive.x + change.x * share, z: this.drive.z + change.z * share };
    if (!this.stepper || (this.drive.x === 0 && this.drive.z === 0)) return;

    this.position = onFloor(room, this.stepper.step(this.position, this.drive));
  }
}
