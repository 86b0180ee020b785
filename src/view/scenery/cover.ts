import { type FlatPoint, offset } from "../../plan/measures.ts";
import { halfSizeOf, insetOf, nearestWall } from "../../plan/outline.ts";
import { mix } from "../blending.ts";
import { type Knot, type Paint, steps } from "./mesh-builder.ts";
import { overlapOf, type RoomDraft } from "./room-draft.ts";

/** Convex, and clockwise from above. */
export type Polygon = readonly FlatPoint[];

interface Covering {
  readonly mesh: number;
  readonly facesUp: boolean;
  readonly holes?: readonly Polygon[];
  /** So much along the walls is hidden, and need not be covered. */
  readonly border?: number;
  /** So is a round of this radius in the middle. */
  readonly middle?: number;
}

const SLIVER = 1e-6;

/** The part of a polygon that lies to the left of a line. */
function leftOf(polygon: Polygon, from: FlatPoint, to: FlatPoint): Polygon {
  const side = ({ x, z }: FlatPoint): number =>
    (x - from.x) * (to.z - from.z) - (z - from.z) * (to.x - from.x);
  if (polygon.every((corner) => side(corner) < SLIVER)) return [];
  return polygon.flatMap((corner, index) => {
    const next = polygon[(index + 1) % polygon.length] ?? corner;
    const [here, there] = [side(corner), side(next)];
    const share = here / (here - there);
    const meeting = { x: mix(corner.x, next.x, share), z: mix(corner.z, next.z, share) };
    return [...(here >= 0 ? [corner] : []), ...(here * there < 0 ? [meeting] : [])];
  });
}

/** What is left of a polygon, in convex pieces. One that the hole misses is given back as it is. */
function without(polygon: Polygon, hole: Polygon): Polygon[] {
  const pieces: Polygon[] = [];
  let rest = polygon;
  for (const [index, from] of hole.entries()) {
    const to = hole[(index + 1) % hole.length] ?? from;
    pieces.push(leftOf(rest, from, to));
    rest = leftOf(rest, to, from);
    if (rest.length === 0) return [polygon];
  }
  return pieces.filter((piece) => piece.length > 2);
}

/** Whether a point is within a margin of the box round a polygon. */
function isAbout(polygon: Polygon, point: FlatPoint, margin: number): boolean {
  const spans = (axis: keyof FlatPoint): boolean =>
    polygon.some((corner) => corner[axis] < point[axis] + margin) &&
    polygon.some((corner) => corner[axis] > point[axis] - margin);
  return spans("x") && spans("z");
}

/** Lays a grid over the room, as far as its walls reach, but for any holes. */
export function cover(
  draft: RoomDraft,
  paint: Paint,
  { mesh, facesUp, holes = [], border = 0, middle = 0 }: Covering,
  heightAt: (point: FlatPoint) => number,
): void {
  const { builder } = draft;
  const margin = overlapOf(draft);
  const size = halfSizeOf(draft);
  const [east, south] = [size.x + margin, (size.z + margin) * (facesUp ? 1 : -1)];
  // A floor that swells has its peak in the middle, and needs a vertex there.
  const parts = draft.plan.isLevel || holes.length > 0 ? 1 : 2;
  const across = (half: number): number[] =>
    steps(-half, half, (2 * Math.abs(half)) / (parts * Math.ceil((2 * Math.abs(half)) / (parts * mesh))));
  const [columns, rows] = [across(east), across(-south)];
  const [halfX, halfZ] = [east / (columns.length - 1), -south / (rows.length - 1)];
  const reach = Math.hypot(halfX, halfZ) + margin;
  const knotAt = (gridX: number, gridZ: number): Knot => {
    // A cell that a slanting wall cuts through would otherwise poke out into the next room.
    const { wall, inset } = nearestWall(draft, { x: gridX, z: gridZ });
    const beyond = inset + Math.min(margin, wall.thickness);
    const { x, z } = offset({ x: gridX, y: 0, z: gridZ, yaw: wall.yaw }, Math.min(0, beyond));
    return [x, heightAt({ x, z }), z, x, facesUp ? -z : z];
  };
  const scraps: Polygon[] = [];
  const keeps = (x: number, z: number): boolean => {
    if (insetOf(draft, { x: x + halfX, z: z + halfZ }) <= border - reach) return false;
    if (Math.hypot(x + halfX, z + halfZ) < middle - reach) return false;
    const near = holes.filter((hole) => isAbout(hole, { x: x + halfX, z: z + halfZ }, reach));
    if (near.length === 0) return true;
    const [right, next] = [x + 2 * halfX, z + 2 * halfZ];
    const cell = [
      { x, z },
      { x: right, z },
      { x: right, z: next },
      { x, z: next },
    ];
    const pieces = near.reduce<Polygon[]>((left, hole) => left.flatMap((one) => without(one, hole)), [cell]);
    if (pieces[0] !== cell) scraps.push(...pieces);
    return pieces[0] === cell;
  };
  builder.frame = draft.centre;
  builder.sheet(paint, columns, rows, knotAt, keeps);
  for (const scrap of scraps)
    builder.facet(
      paint,
      scrap.map(({ x, z }) => knotAt(x, z)),
      facesUp,
    );
}
