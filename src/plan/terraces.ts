import { type FlatPoint, flatDistance, type Point } from "./measures.ts";
import type { BareRoom, Terrace } from "./room-plan.ts";

/** How far a point, which is measured from the room's centre, lies outside a terrace. Corners stay sharp. */
export function gapFrom({ outline }: Terrace, { x, z }: FlatPoint): number {
  let gap = -Infinity;
  let from = outline[outline.length - 1] as FlatPoint;
  for (const to of outline) {
    const out = (x - from.x) * (to.z - from.z) - (z - from.z) * (to.x - from.x);
    gap = Math.max(gap, out / flatDistance(from, to));
    from = to;
  }
  return gap;
}

/** The height of the floor under a point of the world. A walker takes the steps as a ramp. */
export function terraceFloorAt(centre: Point, terraces: readonly Terrace[], point: FlatPoint): number {
  const place = { x: point.x - centre.x, z: point.z - centre.z };
  for (const terrace of terraces) {
    const gap = gapFrom(terrace, place);
    if (gap < terrace.run) return centre.y + terrace.rise * (gap > 0 ? 1 - gap / terrace.run : 1);
  }
  return centre.y;
}

/** Whether a point of the world is beyond a balustrade, or within a margin of one. */
export function isOverPit({ centre, terraces = [] }: BareRoom, { x, z }: FlatPoint, margin = 0): boolean {
  return terraces.some((one) => one.run === 0 && gapFrom(one, { x: x - centre.x, z: z - centre.z }) < margin);
}
