import { Euler, MathUtils, type Matrix4 } from "three";
import type { Stance } from "../../plan/measures.ts";
import { Pace } from "./pace.ts";

const MOST_RADIANS = 0.17;
/** A figure that is wider than this leans less, or its feet would leave the floor. */
const SLIM_METRES = 0.4;
const angles = new Euler();

/** Tips a figure into its starts and turns, and back on its heels as it stops. */
export class Lean {
  readonly pace = new Pace();
  /** The speed that its weight has caught up with. */
  private momentum = 0;

  follow(stance: Stance, seconds: number): void {
    this.pace.follow(stance, seconds);
    this.momentum = MathUtils.damp(this.momentum, this.pace.speed, 4, seconds);
  }

  /** Sets a matrix to the way that a model faces and leans. */
  turn(matrix: Matrix4, yaw: number, radius: number): Matrix4 {
    const { speed, turn } = this.pace;
    const most = MOST_RADIANS * Math.min(1, SLIM_METRES / radius);
    const [forward, left] = [Math.tanh(speed - this.momentum), Math.tanh(0.25 * speed * turn)];
    return matrix.makeRotationFromEuler(angles.set(most * forward, yaw + Math.PI, -most * left, "YXZ"));
  }
}
