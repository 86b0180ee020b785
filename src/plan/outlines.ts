/** The catalogue of rooms' outlines and floors. Each outline runs clockwise, and can all be seen from its centre. */
import type { IndoorPlan } from "../world/places.ts";
import { type FlatPoint, forwardOf, offset, QUARTER_TURN } from "./measures.ts";
import type { Terrace } from "./room-plan.ts";

const ROUND_CORNERS = 20;
const GROTTO_CORNERS = 18;

export function oblong(west: number, north: number, east: number, south: number): FlatPoint[] {
  return [
    { x: west, z: north },
    { x: east, z: north },
    { x: east, z: south },
    { x: west, z: south },
  ];
}

/** A polygon with a side toward the north. Its sides are `half` from the centre, times any `swell` at each corner. */
export function ring(corners: number, half: number, swell = (_yaw: number): number => 1): FlatPoint[] {
  return Array.from({ length: corners }, (_, corner) => {
    const yaw = ((1 - 2 * corner) * Math.PI) / corners;
    const [{ x, z }, out] = [forwardOf(yaw), (half * swell(yaw)) / Math.cos(Math.PI / corners)];
    return { x: x * out, z: z * out };
  });
}

/** Turned so many quarters to the right. */
export function turnedOutline(outline: readonly FlatPoint[], quarters: number): FlatPoint[] {
  const facing = { x: 0, y: 0, z: 0, yaw: -quarters * QUARTER_TURN };
  return outline.map((corner) => {
    const { x, z } = offset(facing, -corner.z, corner.x);
    return { x, z };
  });
}

/** Corners as [east, south], in shares of `half`. */
function scaled(half: number, ...corners: (readonly [number, number])[]): FlatPoint[] {
  return corners.map(([x, z]) => ({ x: x * half, z: z * half }));
}

/** The same corners in each quarter, or in each half. */
function repeated(part: readonly FlatPoint[], quarters: readonly number[]): FlatPoint[] {
  return quarters.flatMap((turn) => turnedOutline(part, turn));
}

/**
 * An outline that reaches `half` from its centre. A gallery is longer than that from north to south, and narrower; an
 * ell lacks its north-east quarter. Any whole number will do for `seed`, which shapes a grotto.
 */
export function outlineOf(plan: IndoorPlan, half: number, seed = 0): FlatPoint[] {
  switch (plan) {
    case "square":
    case "court":
      return oblong(-half, -half, half, half);
    case "octagon":
    case "balcony":
    case "pit":
    case "shore":
    case "stair":
      return ring(8, half);
    case "dais":
      return repeated(scaled(half, [-0.6, -1], [0.6, -1]), [0, 1, 2, 3]);
    case "round":
    case "shaft":
      return ring(ROUND_CORNERS, half);
    case "ell":
      return scaled(half, [-1, -1], [0.35, -1], [0.35, -0.35], [1, -0.35], [1, 1], [-1, 1]);
    case "cross":
      return repeated(scaled(half, [-0.5, -1], [0.5, -1], [0.5, -0.5]), [0, 1, 2, 3]);
    case "gallery":
    case "crawl":
    case "canyon":
      return repeated(scaled(half, [-0.6, -1.5], [0.6, -1.5]), [0, 2]);
    case "grotto":
      return ring(GROTTO_CORNERS, half, (yaw) => {
        const wave = (times: number): number => Math.sin(times * yaw + seed * times * times);
        return 0.88 + 0.07 * wave(2) + 0.06 * wave(3) + 0.045 * wave(7);
      });
  }
}

/** The parts of a plan's floor that are not level with its walls. They leave a walk round a room of that `half`. */
export function terracesOf(plan: IndoorPlan | undefined, half: number): Terrace[] {
  const inner = half * 0.42;
  if (plan === "court") return [{ outline: ring(4, inner), rise: -0.16 * half, run: 0.24 * half }];
  if (plan === "dais") return [{ outline: ring(8, inner), rise: 0.11 * half, run: 0.2 * half }];
  return plan === "balcony" ? [{ outline: ring(8, inner), rise: -0.6 * half, run: 0 }] : [];
}
