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

/** How far an arm must be raised to be level, and turned outward to be straight ahead, in radians. */
export type Reach = readonly [lift: number, splay: number];

/** Swings an arm up and out along the gaze, if that is to its side. Straight ahead belongs to the left. */
export function point(
  arm: Joint,
  { pointing, gaze, time }: ModelMotion,
  [lift, splay]: Reach,
  elbow?: Joint,
): void {
  const { rotation, pivotPoint } = arm;
  const side = Math.sign(pivotPoint.x);
  const share = pointing * MathUtils.smoothstep(side * (gaze.yaw + 0.2), -0.1, 0.1);
  rotation.order = "YXZ";
  rotation.x = MathUtils.lerp(rotation.x, 0.06 * wave(time, 1.6) - lift - gaze.pitch, share);
  rotation.y = MathUtils.lerp(rotation.y, 0.85 * gaze.yaw + side * splay, share);
  rotation.z *= 1 - share;
  if (elbow) elbow.rotation.x *= 1 - share;
}

/** Of a foot's travel, the share that comes of the hip's moving and not the leg's turning. */
const HIP_SHARE = 0.3;

export interface Gait {
  readonly body: Joint;
  readonly stridesPerSecond: number;
  /** How far ahead of its hip a foot may land, as a share of the leg's length. */
  readonly stretch?: number;
}

/**
 * Walks one leg, which hangs from its joint to the floor. While the foot is down it goes back just as fast as the floor
 * does, and a pace too great for the leg is made up in the air. Gives how high the foot is, from 0 to 1.
 */
export function tread(
  leg: Joint,
  { body, stridesPerSecond, stretch = 0.75 }: Gait,
  { time, pace, walking }: ModelMotion,
  turnsLate: number,
): number {
  const length = leg.pivotPoint.y;
  const stride = pace / stridesPerSecond / (body.parent?.scale.x ?? 1);
  const reach = Math.min(stride / 4, stretch * length);
  const down = stride > 0 ? (2 * reach) / stride : 0.5;
  // The middle of its time on the floor is half way through the stride.
  const phase = MathUtils.euclideanModulo(time * stridesPerSecond - turnsLate - 0.5 + down / 2, 1);
  const flown = Math.max(0, (phase - down) / (1 - down));
  const ahead = reach * (phase < down ? 1 - (2 * phase) / down : -Math.cos(flown * Math.PI));
  const angle = Math.asin((ahead * (1 - HIP_SHARE)) / length);
  const lift = Math.min(1, 1.6 * walking) * Math.sin(flown * Math.PI);
  leg.rotation.x -= angle;
  leg.position.z += ahead * HIP_SHARE;
  // A foot that is behind pushes off from its toes.
  leg.position.y += length * (0.13 * lift + Math.cos(angle) - 1 + 0.2 * Math.max(0, -angle));
  return lift;
}

export interface Biped extends Gait {
  /** Right, then left: a figure faces +z, so its own left is +x. */
  readonly legs: readonly Joint[];
  /** How far the hips come down to sit on the floor, in metres. */
  readonly seatDrop: number;
  /** How far it rolls from side to side as it walks, in radians. */
  readonly waddle: number;
}

/** Walks, breathes, sits and stoops. Gives the swing of the left leg, for the arms to answer. */
export function carry(biped: Biped, motion: ModelMotion): number {
  const { body, legs, stridesPerSecond, seatDrop, waddle } = biped;
  const { time, walking, speaking } = motion;
  const seated = settled(motion, "sitting", "sleeping");
  const swing = walking * wave(time, stridesPerSecond);
  // It sinks as each foot lands, and rolls over the one that bears it.
  const landing = walking * (1 - wave(time, 2 * stridesPerSecond, -0.2));
  body.position.y -= 0.022 * landing + seatDrop * seated;
  body.rotation.x = 0.08 * walking + 0.35 * settled(motion, "sniffing") - 0.06 * seated;
  body.rotation.x += 0.025 * speaking * wave(time, 0.95);
  body.rotation.y = 0.08 * swing + 0.15 * motion.gaze.yaw * (1 - seated);
  body.rotation.z = waddle * walking * wave(time, stridesPerSecond, -0.25);
  body.rotation.z += 0.015 * wave(time, 0.17) * (1 - walking);
  body.scale.y = 1 + 0.01 * wave(time, 0.28) - 0.012 * landing;
  for (const [index, leg] of legs.entries()) {
    const side = index === 0 ? -1 : 1;
    leg.position.y -= seatDrop * seated;
    leg.rotation.set(-1.5 * seated, side * 0.22 * seated, side * 0.04 * seated * wave(time, 0.5), "YXZ");
    tread(leg, biped, motion, index === 0 ? 0.5 : 0);
  }
  return swing;
}
