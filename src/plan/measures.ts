import { COMPASS, type Compass, STEP } from "../world/direction.ts";

/** All lengths are in metres. y is up, north is -z and east is +x. */

export const QUARTER_TURN = Math.PI / 2;

export const EYE_HEIGHT = 1.6;
export const BODY_RADIUS = 0.3;

/** Rooms are joined by passages of this size through their walls. */
export const DOORWAY_HALF_WIDTH = 1;
export const DOORWAY_HEIGHT = 2.9;

/** How far a chute has dropped, so far past its sill. */
export function chuteDropAt(metres: number): number {
  return Math.max(0, metres) ** 2 * 0.2;
}

/** A beam runs level at this height: over the walker's head, and under the lintel of a door. */
export const BEAM_HEIGHT = 2.1;

/** The room that a prop may take up. Those against a wall reach `depth` out from it. */
export const CENTRE_PROP_RADIUS = 1.15;
export const STANDING_PROP = { width: 1.3, depth: 0.8, height: 2.2 } as const;
export const HUNG_PROP = { width: 1.2, depth: 0.25, bottom: 0.9, top: 2.2 } as const;

/** A backdrop stands on the middle of its plot. */
export const BACKDROP = { width: 6.6, depth: 6.6, height: 10 } as const;

/** A place or a direction as seen from above. */
export interface FlatPoint {
  readonly x: number;
  readonly z: number;
}

export interface Point extends FlatPoint {
  readonly y: number;
}

/** A yaw of 0 faces north, and a growing yaw turns left. */
export interface Stance extends Point {
  readonly yaw: number;
}

/** Where the camera is. A positive pitch looks up. */
export interface Eye extends Stance {
  readonly pitch: number;
}

export function yawOf(facing: Compass): number {
  return wrapAngle(-COMPASS.indexOf(facing) * QUARTER_TURN);
}

export function compassOf(yaw: number): Compass {
  return COMPASS[Math.round(-yaw / QUARTER_TURN) & 3] ?? "north";
}

export function yawToward(from: FlatPoint, to: FlatPoint): number {
  return Math.atan2(from.x - to.x, from.z - to.z);
}

/** The same angle, between -π and π. */
export function wrapAngle(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

export function flatDistance(one: FlatPoint, other: FlatPoint): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.z - other.z) ** 2);
}

export function between(from: Point, to: Point, share: number): Point {
  const mix = (start: number, end: number): number => start + (end - start) * share;
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), z: mix(from.z, to.z) };
}

const AXES: readonly FlatPoint[] = COMPASS.map((side) => ({ x: STEP[side].x, z: STEP[side].z }));

/** One metre the way that a yaw faces. It is exact at quarter turns, so that square rooms stay exactly square. */
export function forwardOf(yaw: number): FlatPoint {
  const quarters = -yaw / QUARTER_TURN;
  return (Number.isInteger(quarters) && AXES[quarters & 3]) || { x: -Math.sin(yaw), z: -Math.cos(yaw) };
}

export function stanceAt({ x, y, z }: Point, yaw: number): Stance {
  return { x, y, z, yaw };
}

/** Turned on the spot. Positive quarters turn right. */
export function turnedBy(stance: Stance, quarters: number): Stance {
  return stanceAt(stance, wrapAngle(stance.yaw - quarters * QUARTER_TURN));
}

/** Moved so far ahead, to its right and up, and still facing the same way. */
export function offset(from: Stance, ahead: number, right = 0, up = 0): Stance {
  const { x, z } = forwardOf(from.yaw);
  return {
    x: from.x + x * ahead - z * right,
    y: from.y + up,
    z: from.z + z * ahead + x * right,
    yaw: from.yaw,
  };
}

/** The reverse of `offset`. */
export function measure(from: Stance, point: FlatPoint): { ahead: number; right: number } {
  const { x, z } = forwardOf(from.yaw);
  const dx = point.x - from.x;
  const dz = point.z - from.z;
  return { ahead: dx * x + dz * z, right: dz * x - dx * z };
}

/** An upright box, given by its middle and the way that it faces. */
export interface Obstacle extends Stance {
  readonly halfDepth: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Two distances, in either order. */
export type Interval = readonly [number, number];

/** The box that spans these distances from a stance. */
export function obstacleAt(from: Stance, ahead: Interval, right: Interval, up: Interval): Obstacle {
  const middle = ([one, other]: Interval): number => (one + other) / 2;
  const half = ([one, other]: Interval): number => Math.abs(one - other) / 2;
  const { x, y, z, yaw } = offset(from, middle(ahead), middle(right), middle(up));
  return { x, y, z, yaw, halfDepth: half(ahead), halfWidth: half(right), halfHeight: half(up) };
}

/** How far a point is from a box, across the floor. */
export function gapTo(box: Obstacle, point: FlatPoint): number {
  const { ahead, right } = measure(box, point);
  const [along, across] = [Math.abs(ahead) - box.halfDepth, Math.abs(right) - box.halfWidth];
  return along > 0 && across > 0 ? Math.hypot(along, across) : Math.max(0, along, across);
}
