import { flatDistance, measure, type Stance, wrapAngle } from "../../plan/measures.ts";

/** Nobody goes or turns this far in one frame, except through a portal or by a jump of the camera. */
const LEAP_METRES = 1;
const LEAP_RADIANS = 1.2;
/** A long frame allows for this much more. */
const MOST_METRES_PER_SECOND = 10;
const MOST_RADIANS_PER_SECOND = 3;

/** How fast someone is going by their own bearings, which a portal does not change. */
export class Pace {
  /** In metres a second. */
  ahead = 0;
  right = 0;
  /** In radians a second, to the left. */
  turn = 0;
  private last: Stance | undefined;

  get speed(): number {
    return Math.hypot(this.ahead, this.right);
  }

  /** Across a leap they carry on as they were going. */
  follow(stance: Stance, seconds: number): void {
    const { last = stance } = this;
    this.last = { ...stance };
    const turned = wrapAngle(stance.yaw - last.yaw);
    const leaps =
      flatDistance(last, stance) > LEAP_METRES + MOST_METRES_PER_SECOND * seconds ||
      Math.abs(turned) > LEAP_RADIANS + MOST_RADIANS_PER_SECOND * seconds;
    if (seconds <= 0 || leaps) return;
    const { ahead, right } = measure(last, stance);
    const share = 1 - Math.exp(-14 * seconds);
    this.ahead += (ahead / seconds - this.ahead) * share;
    this.right += (right / seconds - this.right) * share;
    this.turn += (turned / seconds - this.turn) * share;
  }
}
