import { type FlatPoint, offset, type Point, type Stance, stanceAt, wrapAngle } from "./measures.ts";

/** Takes one room's coordinates to another's: a turn by `yaw` about the origin, and then a shift. */
export type Transform = Stance;

/** Between rooms that lie side by side, whose coordinates already agree. */
export const PLAIN_STEP: Transform = { x: 0, y: 0, z: 0, yaw: 0 };

const TOLERANCE = 1e-6;

export function transformPoint(transform: Transform, point: Point): Point {
  if (transform === PLAIN_STEP) return point;
  const { x, y, z } = offset(transform, -point.z, point.x, point.y);
  return { x, y, z };
}

/** A velocity or a displacement, which turns with the coordinates and is not shifted. */
export function transformDirection({ yaw }: Transform, { x, z }: FlatPoint): FlatPoint {
  return offset(stanceAt(PLAIN_STEP, yaw), -z, x);
}

/** Whatever else the stance has, such as an eye's pitch, is kept. */
export function transformStance<Facing extends Stance>(transform: Transform, stance: Facing): Facing {
  if (transform === PLAIN_STEP) return stance;
  return { ...stance, ...transformPoint(transform, stance), yaw: wrapAngle(stance.yaw + transform.yaw) };
}

export function isSameTransform(one: Transform, other: Transform): boolean {
  const turn = wrapAngle(one.yaw - other.yaw);
  return one === other || Math.hypot(one.x - other.x, one.y - other.y, one.z - other.z, turn) < TOLERANCE;
}

/** One transform and then another. */
export function chained(first: Transform, second: Transform): Transform {
  if (first === PLAIN_STEP) return second;
  const both = transformStance(second, first);
  return isSameTransform(both, PLAIN_STEP) ? PLAIN_STEP : both;
}

export function inverseOf(transform: Transform): Transform {
  if (transform === PLAIN_STEP) return transform;
  const { x, y, z, yaw } = transform;
  return offset(stanceAt(PLAIN_STEP, -yaw), z, -x, -y);
}

/** The transform that takes one stance to another. */
export function transformBetween(from: Stance, to: Stance): Transform {
  return chained(inverseOf(from), to);
}
