import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import { type Eye, flatDistance, wrapAngle } from "../../plan/measures.ts";
import type { Id } from "../../world/script.ts";
import { handLantern, itemModel } from "../models/catalogue.ts";
import { AT_REST, type ModelInstance } from "../models/model.ts";

export const HAND: Id = "$hand";

/** From the eye to the flame. A miniature this near stays inside the body, and so out of every wall. */
const REACH_METRES = 0.19;
/** Each lantern's height, and how far its flame is above the bottom of the view, in halves of the view's height. */
const FRAMING = { usual: { size: 0.7, flame: 0.29 }, great: { size: 0.62, flame: 0.19 } } as const;
const STEPS_PER_METRE = 0.55;
const WALK_METRES_PER_SECOND = 3.5;

export interface Lens {
  /** Vertical, in degrees. */
  readonly fieldOfView: number;
  readonly aspect: number;
}

/** The lantern that the player holds, low at the right of the view. */
export class Hand {
  lens: Lens = { fieldOfView: 60, aspect: 16 / 9 };
  /** The flame, in the world. */
  readonly position = new Vector3();
  private readonly matrix = new Matrix4();
  private last: Eye | undefined;
  private steps = 0;
  private stride = 0;
  private lag = 0;

  showing(eye: Eye, room: Id, great: boolean, time: number, seconds: number, still: boolean): ModelInstance {
    this.follow(eye, seconds);
    const [stride, lag, breath] = still ? [0, 0, 0] : [this.stride, this.lag, Math.sin(time * 1.4)];
    const sway = stride * Math.sin(this.steps * Math.PI);
    const bob = stride * Math.cos(this.steps * 2 * Math.PI) + 0.3 * breath;

    const model = great ? itemModel({ model: "great-lantern" }) : handLantern();
    const { size, flame } = great ? FRAMING.great : FRAMING.usual;
    const halfHeight = Math.tan(MathUtils.degToRad(this.lens.fieldOfView) / 2);
    const halfWidth = halfHeight * this.lens.aspect;
    const unit = Math.min(halfHeight, halfWidth * 1.25);
    const right = Math.min(halfWidth - 0.34 * unit, halfWidth * 0.68, 1.3 * halfHeight);
    const ray = new Vector3(right, -halfHeight + flame * unit, -1);
    const depth = REACH_METRES / ray.length();
    ray.x += (0.025 * sway + 0.06 * lag) * unit;
    ray.y += 0.012 * bob * unit;

    const view = new Quaternion().setFromEuler(new Euler(eye.pitch, eye.yaw, 0, "YXZ"));
    this.position.copy(ray).multiplyScalar(depth).applyQuaternion(view).add(eye);
    const height = model.geometry.boundingBox?.max.y ?? 1;
    const scale = (size * unit * depth) / height;
    const tilt = new Quaternion().setFromEuler(new Euler(-0.12, -0.1, 0.05 + 0.05 * sway - 0.1 * lag));
    const [x, y, z] = model.lights[0]?.at ?? [0, 0, 0];
    this.matrix
      .compose(this.position, view.multiply(tilt), new Vector3().setScalar(scale))
      .multiply(new Matrix4().makeTranslation(-x, -y, -z));
    return { id: HAND, model, room, matrix: this.matrix, motion: { ...AT_REST, time } };
  }

  private follow(eye: Eye, seconds: number): void {
    const { last = eye } = this;
    this.last = { ...eye };
    if (seconds <= 0) return;
    // A leap of the camera is not a stride.
    const speed = Math.min(flatDistance(last, eye) / seconds, 2 * WALK_METRES_PER_SECOND);
    this.steps += speed * seconds * STEPS_PER_METRE;
    this.stride = MathUtils.damp(this.stride, Math.min(1.3, speed / WALK_METRES_PER_SECOND), 8, seconds);
    const turning = MathUtils.clamp(wrapAngle(eye.yaw - last.yaw) / seconds / 3, -1, 1);
    this.lag = MathUtils.damp(this.lag, turning, 8, seconds);
  }
}
