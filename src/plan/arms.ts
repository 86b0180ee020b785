import type { CutOutline } from "./cut-openings.ts";
import { type FlatPoint, flatDistance, offset, QUARTER_TURN, wrapAngle } from "./measures.ts";

/** An arm runs on at least this far past the corner where it leaves its neighbour. */
const LEAST_SIDE = 0.5;
/** Arms that are further apart than this are joined end to end, with no corner between them. */
const WIDEST_FORK = 0.7 * Math.PI;
/** A sharp fork is blunted to this width, so that the thickness of one arm's wall does not stand out in the next. */
const FORK_WIDTH = 0.65;
const TOLERANCE = 1e-6;

/** A straight run from the centre of a room to a wall that faces its way. */
export interface Arm {
  readonly yaw: number;
  readonly halfWidth: number;
  readonly length: number;
}

function pointOn({ yaw }: Pick<Arm, "yaw">, ahead: number, right: number): FlatPoint {
  const { x, z } = offset({ x: 0, y: 0, z: 0, yaw }, ahead, right);
  return { x, z };
}

/** Clockwise, from one arm to another. */
function gapBetween(one: Arm, next: Arm): number {
  const gap = wrapAngle(one.yaw - next.yaw);
  return gap > TOLERANCE ? gap : gap + 2 * Math.PI;
}

function isSharp(gap: number): boolean {
  return gap < QUARTER_TURN - TOLERANCE;
}

/** How far along an arm its side leaves the side of another. */
function forkOn(arm: Arm, other: Arm, gap: number): number {
  if (gap >= WIDEST_FORK) return 0;
  const blunting = isSharp(gap) ? FORK_WIDTH / 2 / Math.sin(gap / 2) : 0;
  return (other.halfWidth + arm.halfWidth * Math.cos(gap)) / Math.sin(gap) + blunting;
}

function cornersBetween(one: Arm, next: Arm): FlatPoint[] {
  const gap = gapBetween(one, next);
  const fork = pointOn(one, forkOn(one, next, gap), one.halfWidth);
  if (isSharp(gap)) return [fork, pointOn(next, forkOn(next, one, gap), -next.halfWidth)];
  if (gap < WIDEST_FORK) return [fork];
  if (gap < Math.PI + TOLERANCE) return [];
  const back = Math.tan(Math.min(gap - Math.PI, QUARTER_TURN) / 2);
  const [left, right] = [
    pointOn(one, -back * one.halfWidth, one.halfWidth),
    pointOn(next, -back * next.halfWidth, -next.halfWidth),
  ];
  const isOneCorner = gap < 1.5 * Math.PI + TOLERANCE || flatDistance(left, right) < LEAST_SIDE;
  return isOneCorner ? [{ x: (left.x + right.x) / 2, z: (left.z + right.z) / 2 }] : [left, right];
}

/** The outline of passages that meet, and which wall ends each. An arm is lengthened until it parts from its neighbours. */
export function outlineOfArms(arms: readonly Arm[]): CutOutline {
  const clockwise = arms.toSorted((one, other) => wrapAngle(other.yaw) - wrapAngle(one.yaw));
  const outline: FlatPoint[] = [];
  const ends = new Map<Arm, number>();
  for (const [index, arm] of clockwise.entries()) {
    const [before = arm, after = arm] = [clockwise.at(index - 1), clockwise[(index + 1) % clockwise.length]];
    const forks = [forkOn(arm, before, gapBetween(before, arm)), forkOn(arm, after, gapBetween(arm, after))];
    const length = Math.max(arm.length, ...forks.map((fork) => fork + LEAST_SIDE));
    ends.set(arm, outline.length);
    outline.push(pointOn(arm, length, -arm.halfWidth), pointOn(arm, length, arm.halfWidth));
    outline.push(...cornersBetween(arm, after));
  }
  return { outline, wallIndexes: arms.map((arm) => ends.get(arm) ?? 0) };
}
