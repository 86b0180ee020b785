import { MathUtils } from "three";
import type { Pose } from "../../../world/kit.ts";
import type { Joint } from "../../sculpting/sculpt.ts";
import type { ModelMotion } from "../model.ts";

/** Small enough not to be seen, and large enough for a matrix to be inverted. */
export const HIDDEN_SCALE = 0.001;

/** How far a figure has settled into any of these poses, from 0 to 1. */
export function settled({ pose, active }: ModelMotion, ...poses: readonly Pose[]): number {
  return pose && poses.includes(pose) ? MathUtils.smoothstep(active, 0, 1) : 0;
}

export function wave(time: number, perSecond: number, turnsLate = 0): number {
  return Math.sin((time * perSecond - turnsLate) * 2 * Math.PI);
}

/** Rises to 1 and falls back once in each period, at its end, so that a stopped clock finds it at rest. */
export function fidget(time: number, periodSeconds: number, seconds: number): number {
  const share = ((time % periodSeconds) - periodSeconds + seconds) / seconds;
  return share > 0 ? MathUtils.smoothstep(Math.min(share, 1 - share), 0, 0.3) : 0;
}

/** How far the mouth is open. Two rhythms make it sound out syllables rather than chew. */
export function syllable({ time, speaking }: ModelMotion): number {
  return speaking * (0.55 + 0.3 * wave(time, 4.6) + 0.15 * wave(time, 1.7));
}

export function blink(eyes: Joint, motion: ModelMotion): void {
  const { time } = motion;
  const shut = Math.max(fidget(time, 3.7, 0.2), fidget(time, 9.1, 0.2), settled(motion, "sleeping"));
  if (shut > 0.6) eyes.scale.setScalar(HIDDEN_SCALE);
  else eyes.scale.y = 1 - shut * 0.6;
}

/** Opens a mouth made by `Face.mouth`. A smile keeps it a little ajar. */
export function talk(mouth: Joint, motion: ModelMotion, ajar = 0): void {
  const open = Math.max(syllable(motion), ajar, HIDDEN_SCALE);
  mouth.scale.set(1 - 0.2 * open, open, open);
}

/** Turns the head to the gaze, nods it in speech, and lets it droop in sleep. */
export function attend(head: Joint, motion: ModelMotion): void {
  const { time, gaze, speaking } = motion;
  const asleep = settled(motion, "sleeping");
  const awake = 1 - asleep;
  head.rotation.order = "YXZ";
  head.rotation.y = gaze.yaw * awake;
  head.rotation.x = -gaze.pitch * awake + 0.05 * speaking * wave(time, 1.9);
  head.rotation.x += asleep * (0.3 + 0.03 * wave(time, 0.25));
  head.rotation.z = 0.16 * fidget(time, 8.3, 2.2) * awake + 0.04 * speaking * wave(time, 0.7) + 0.2 * asleep;
}

export interface Biped {
  readonly body: Joint;
  /** Right, then left: a figure faces +z, so its own left is +x. */
  readonly legs: readonly Joint[];
  readonly stridesPerSecond: number;
  /** How far the hips come down to sit on the floor, in metres. */
  readonly seatDrop: number;
  /** How far it rolls from side to side as it walks, in radians. */
  readonly waddle: number;
}

/** Walks, breathes, sits and stoops. Gives the swing of the left leg, for the arms to answer. */
export function carry(
  { body, legs, stridesPerSecond, seatDrop, waddle }: Biped,
  motion: ModelMotion,
): number {
  const { time, walking } = motion;
  const seated = settled(motion, "sitting", "sleeping");
  const swing = walking * wave(time, stridesPerSecond);
  body.position.y += 0.02 * walking * (1 + wave(time, 2 * stridesPerSecond, -0.25)) - seatDrop * seated;
  body.rotation.x = 0.08 * walking + 0.35 * settled(motion, "sniffing") - 0.06 * seated;
  body.rotation.y = 0.08 * swing + 0.15 * motion.gaze.yaw * (1 - seated);
  body.rotation.z = waddle * swing + 0.015 * wave(time, 0.17) * (1 - walking);
  body.scale.y = 1 + 0.01 * wave(time, 0.28);
  for (const [index, leg] of legs.entries()) {
    const side = index === 0 ? -1 : 1;
    leg.position.y += 0.04 * walking * Math.max(0, side * wave(time, stridesPerSecond, -0.25));
    leg.position.y -= seatDrop * seated;
    leg.rotation.order = "YXZ";
    leg.rotation.x = -0.7 * side * swing - 1.5 * seated;
    leg.rotation.y = side * 0.22 * seated;
    leg.rotation.z = side * 0.04 * seated * wave(time, 0.5);
  }
  return swing;
}
