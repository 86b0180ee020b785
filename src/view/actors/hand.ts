import { Euler, MathUtils, Matrix4, Vector3 } from "three";
import type { Eye } from "../../plan/measures.ts";
import type { Id } from "../../world/script.ts";
import { AT_REST, type Model, type ModelInstance } from "../models/model.ts";
import { Pace } from "./pace.ts";

export const HAND: Id = "$hand";

/** From the eye to the grip. A miniature this near stays inside the body, and so out of every wall. */
const REACH_METRES = 0.17;
/** Keeps it behind the near plane in the widest of views. */
const LEAST_DEPTH_METRES = 0.075;
/** The model's scale, and how far its grip is from the right and the bottom, in halves of the view's height. */
const FRAMING = { size: 0.5, right: 0.315, bottom: 0.5 } as const;
const STRIDES_PER_METRE = 0.275;
const WALK_METRES_PER_SECOND = 3.5;
/** Where the lantern would be at its true size: this far ahead of the eye, and this far under the hand. */
const ARM_METRES = 0.45;
const DROP_METRES = 0.16;
const SWING_RADIANS_PER_SECOND = 7;
const DAMPING_PER_SECOND = 2.6;
/** How much of a jolt the arm passes on to the lantern. */
const GIVE_RADIANS_PER_METRE = 1.1;
const MOST_RADIANS = 0.42;
const LONGEST_STEP_SECONDS = 1 / 120;

export interface Lens {
  /** Vertical, in degrees. */
  readonly fieldOfView: number;
  readonly aspect: number;
}

/** A weight that swings along one line, and is left behind when what it hangs from changes speed. */
class Pendulum {
  private swung = 0;
  private spin = 0;
  private carried = 0;

  /** However hard it is shaken, it eases to a limit. */
  get angle(): number {
    return MOST_RADIANS * Math.tanh(this.swung / MOST_RADIANS);
  }

  advance(metresPerSecond: number, seconds: number): void {
    const steps = Math.ceil(seconds / LONGEST_STEP_SECONDS);
    for (let step = 0; step < steps; step++) {
      const pull = SWING_RADIANS_PER_SECOND ** 2 * this.swung + DAMPING_PER_SECOND * this.spin;
      this.spin -= (GIVE_RADIANS_PER_METRE * (metresPerSecond - this.carried) + pull * seconds) / steps;
      this.swung += (this.spin * seconds) / steps;
    }
    if (steps > 0) this.carried = metresPerSecond;
  }
}

/** The player's hand, low at the right of the view, and the lantern that hangs from it. */
export class Hand {
  lens: Lens = { fieldOfView: 60, aspect: 16 / 9 };
  /** The flame, in the world. */
  readonly position = new Vector3();
  /** How far the flame of a lantern of true size would be from where it rests, in metres. Each is under 0.1. */
  readonly swing = { right: 0, up: 0 };
  private readonly matrix = new Matrix4();
  private readonly part = new Matrix4();
  private readonly pace = new Pace();
  private readonly sideways = new Pendulum();
  private readonly forward = new Pendulum();
  private strides = 0;
  private stride = 0;
  private lag = 0;

  /** The model's origin is its grip. */
  showing(eye: Eye, room: Id, model: Model, time: number, seconds: number, still: boolean): ModelInstance {
    this.follow(eye, seconds);
    const life = still ? 0 : 1;
    const sway = life * (this.stride * Math.sin(this.strides * 2 * Math.PI) + 2 * this.lag);
    const bob = life * (this.stride * Math.cos(this.strides * 4 * Math.PI) + 0.3 * Math.sin(time * 1.4));
    const dangle = {
      right: life * (this.sideways.angle + 0.015 * Math.sin(time * 1.9)),
      // It hangs by its weight, so it tips in the view as the head does.
      ahead: life * (this.forward.angle - 0.3 * eye.pitch),
    };
    this.swing.right = 0.01 * sway + DROP_METRES * Math.sin(dangle.right);
    this.swing.up =
      0.01 * bob + DROP_METRES * (1 - Math.cos(dangle.right) * Math.cos(life * this.forward.angle));

    const halfHeight = Math.tan(MathUtils.degToRad(this.lens.fieldOfView) / 2);
    const halfWidth = halfHeight * this.lens.aspect;
    const unit = Math.min(halfHeight, 0.4 * (halfWidth + halfHeight));
    const x = halfWidth + (0.018 * sway - FRAMING.right) * unit;
    const y = (FRAMING.bottom + 0.012 * bob) * unit - halfHeight;
    const depth = Math.max(LEAST_DEPTH_METRES, REACH_METRES / Math.hypot(x, y, 1));
    const size = FRAMING.size * unit * depth;
    // It is sheared along the line of sight, so that the corner of a wide view does not stretch it.
    const thickness = FRAMING.size * 0.5 * depth;
    // biome-ignore format: a matrix reads by rows
    this.part.set(
      size, 0, -x * thickness, x * depth,
      0, size, -y * thickness, y * depth,
      0, 0, thickness, -depth,
      0, 0, 0, 1,
    );
    this.matrix
      .makeRotationFromEuler(new Euler(eye.pitch, eye.yaw, 0, "YXZ"))
      .setPosition(eye.x, eye.y, eye.z)
      .multiply(this.part);
    this.position.fromArray(model.lights[0]?.at ?? [0, 0, 0]).applyMatrix4(this.matrix);
    return { id: HAND, model, room, matrix: this.matrix, motion: { ...AT_REST, time, dangle } };
  }

  private follow(eye: Eye, seconds: number): void {
    const { pace } = this;
    pace.follow(eye, seconds);
    const speed = Math.min(pace.speed, 2 * WALK_METRES_PER_SECOND);
    const turn = MathUtils.clamp(pace.turn, -5, 5);
    this.strides += speed * seconds * STRIDES_PER_METRE;
    this.stride = MathUtils.damp(this.stride, Math.min(1.3, speed / WALK_METRES_PER_SECOND), 8, seconds);
    this.lag = MathUtils.damp(this.lag, turn / 5, 8, seconds);
    const rocking = 0.4 * this.stride * Math.cos(this.strides * 2 * Math.PI);
    this.sideways.advance(0.6 * pace.right - 2 * ARM_METRES * turn + rocking, seconds);
    this.forward.advance(pace.ahead, seconds);
  }
}
