import { type FlatPoint, offset, type Stance, wrapAngle } from "../../measures.ts";

export const FULL_TURN = 2 * Math.PI;
export const ORIGIN: Stance = { x: 0, y: 0, z: 0, yaw: 0 };

/** Eases from 0 at `from` to 1 at `to`, which may be the smaller. */
export function ease(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** So far from the middle of a place, and facing away from it. */
export function outward(yaw: number, metres: number): Stance {
  return offset({ ...ORIGIN, yaw }, metres);
}

export function angleBetween(one: number, other: number): number {
  return Math.abs(wrapAngle(one - other));
}

export function gapToSegment(from: FlatPoint, to: FlatPoint, x: number, z: number): number {
  const east = to.x - from.x;
  const south = to.z - from.z;
  const along = ((x - from.x) * east + (z - from.z) * south) / (east * east + south * south || 1);
  const share = Math.min(1, Math.max(0, along));
  return Math.sqrt((x - from.x - east * share) ** 2 + (z - from.z - south * share) ** 2);
}

/** Leaves out every point that is within `metres` of the line that the rest make. */
export function simplified(line: readonly FlatPoint[], metres: number): FlatPoint[] {
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last || line.length < 3) return [...line];
  const gaps = line.map(({ x, z }) => gapToSegment(first, last, x, z));
  const widest = Math.max(...gaps);
  if (widest <= metres) return [first, last];
  const at = gaps.indexOf(widest);
  return [...simplified(line.slice(0, at + 1), metres), ...simplified(line.slice(at), metres).slice(1)];
}

/** The one that costs least. */
export function cheapest<One>(choices: readonly One[], costOf: (one: One) => number): One | undefined {
  let [best, least]: [One | undefined, number] = [undefined, Infinity];
  for (const one of choices) {
    const cost = costOf(one);
    if (cost < least) [best, least] = [one, cost];
  }
  return best;
}

/** So many yaws, evenly spread from north. */
export function yawsRound(count: number): number[] {
  return Array.from({ length: count }, (_, index) => wrapAngle((-index * FULL_TURN) / count));
}
