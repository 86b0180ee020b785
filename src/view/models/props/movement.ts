import { TURN } from "../../sculpting/shapes.ts";
import type { ModelMotion } from "../model.ts";

/** The angle of something that turns only once it is active. It catches up by at most a turn as it starts. */
export function running({ time, active }: ModelMotion, radiansPerSecond: number): number {
  return active * ((time * radiansPerSecond) % TURN);
}

/** From -1 to 1: a swing that starts at a touch and dies away within `seconds`. */
export function jolt({ sinceTouched }: ModelMotion, radiansPerSecond: number, seconds: number): number {
  if (sinceTouched >= seconds) return 0;
  return Math.sin(sinceTouched * radiansPerSecond) * (1 - sinceTouched / seconds) ** 2;
}

/** Runs from 0 to 1 while `share` runs between `from` and `to`, to put one movement after another. */
export function during(share: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (share - from) / (to - from)));
}
