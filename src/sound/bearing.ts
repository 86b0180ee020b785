import { EYE_HEIGHT, type Eye, type Point, yawToward } from "../plan/measures.ts";

/** How a sound reaches the ears. */
export interface Bearing {
  /** From -1 on the left to 1 on the right. */
  readonly pan: number;
  readonly gain: number;
}

export const IN_THE_HEAD: Bearing = { pan: 0, gain: 1 };

/** Anything nearer than this is at full strength, and drifts to the middle. */
const NEAR_METRES = 3;
/** Never wholly in one ear, for those who listen with the other. */
const WIDEST_PAN = 0.8;

export function bearingOf(eye: Eye, place: Point): Bearing {
  const metres = Math.hypot(place.x - eye.x, place.y - eye.y, place.z - eye.z);
  const across = Math.hypot(place.x - eye.x, place.z - eye.z);
  return {
    pan: Math.sin(eye.yaw - yawToward(eye, place)) * WIDEST_PAN * Math.min(1, across / NEAR_METRES),
    gain: NEAR_METRES / Math.max(NEAR_METRES, metres),
  };
}

export function atEarHeight({ x, y, z }: Point): Point {
  return { x, y: y + EYE_HEIGHT, z };
}
