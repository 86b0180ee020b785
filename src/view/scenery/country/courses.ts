import { type FlatPoint, flatDistance, type Point } from "../../../plan/measures.ts";
import { mix } from "../../blending.ts";
import { chance } from "../../noise.ts";
import type { Corner } from "../../sculpting/outline.ts";
import { type MeshBuilder, type Paint, steps } from "../mesh-builder.ts";

/** A point on a line that runs over the land. */
export interface Station extends Point {
  /** One metre to the left of the line, and more at a corner. Outside an outline is to its left. */
  readonly out: FlatPoint;
  readonly metres: number;
}

/** Stations along a line, no further apart than `longest`. */
export function courseOf(
  line: readonly FlatPoint[],
  heightAt: (x: number, z: number) => number,
  longest: number,
): Station[] {
  const points = line.flatMap((to, index) => {
    const from = line[index - 1];
    if (!from) return [to];
    const shares = steps(0, 1, longest / flatDistance(from, to)).slice(1);
    return shares.map((share) => ({ x: mix(from.x, to.x, share), z: mix(from.z, to.z, share) }));
  });
  const leftOf = (from: FlatPoint, to: FlatPoint): FlatPoint => {
    const length = flatDistance(from, to) || Infinity;
    return { x: (to.z - from.z) / length, z: (from.x - to.x) / length };
  };
  let metres = 0;
  return points.map((point, index) => {
    const last = points[index - 1] ?? point;
    const [before, after] = [leftOf(last, point), leftOf(point, points[index + 1] ?? point)];
    const mitre = Math.max(0.6, 1 + before.x * after.x + before.z * after.z);
    metres += flatDistance(last, point);
    const { x, z } = point;
    const out = { x: (before.x + after.x) / mitre, z: (before.z + after.z) / mitre };
    return { x, y: heightAt(x, z), z, out, metres };
  });
}

/** So far to the left of a station. */
export function beside({ x, y, z, out }: Station, metres: number): Point {
  return { x: x + out.x * metres, y, z: z + out.z * metres };
}

/** The yaw that faces to the left of a station. */
export function yawOut({ out }: Station): number {
  return Math.atan2(-out.x, -out.z);
}

interface Finish {
  /** How far each corner strays, in metres. */
  readonly rough?: number;
  readonly seed?: number;
  /** Its corners are rounded off in the light. */
  readonly smooth?: boolean;
  /** Its ends are closed. */
  readonly capped?: boolean;
}

/** Draws a cross-section of [leftward, up] along a course. List it from the foot of its right side, over the top. */
export function extrude(
  builder: MeshBuilder,
  paint: Paint,
  course: readonly Station[],
  section: readonly Corner[],
  { rough = 0, seed = 0, smooth, capped }: Finish = {},
): void {
  let girth = section[0]?.[1] ?? 0;
  const corners = section.map(([out, up], index) => {
    const [lastOut, lastUp] = section[index - 1] ?? [out, up];
    girth += Math.hypot(out - lastOut, up - lastUp);
    return { out, up, girth, index };
  });
  const middle = ((section[0]?.[0] ?? 0) + (section.at(-1)?.[0] ?? 0)) / 2;
  const columns = course.map((station, index) => ({ station, index, shut: 0 }));
  const [first, last] = [columns[0], columns.at(-1)];
  if (capped && first && last) {
    columns.unshift({ ...first, shut: -1 });
    columns.push({ ...last, shut: 1 });
  }
  for (const face of smooth ? [corners] : corners.slice(1).map((_, at) => corners.slice(at, at + 2))) {
    builder.sheet(paint, columns, face, ({ station, index, shut }, corner) => {
      const stray = (part: number): number =>
        (chance(seed + index * 7 + part, corner.index) - 0.5) * 2 * rough;
      const out = shut ? middle : corner.out + stray(0);
      const { x, z } = beside(station, out);
      const along = station.metres + shut * Math.abs(corner.out - middle);
      return [x, station.y + corner.up + (corner.up > 0 ? stray(1) : 0), z, along, corner.girth];
    });
  }
}

/** The section of a wall or a rail. */
export function oblong(from: number, to: number, bottom: number, top: number): Corner[] {
  return [
    [from, bottom],
    [from, top],
    [to, top],
    [to, bottom],
  ];
}

/** A square post with a pointed top, in the builder's frame. */
export function post(
  builder: MeshBuilder,
  paint: Paint,
  { x, y, z }: Point,
  half: number,
  height: number,
): void {
  const round = [1, 3, 5, 7, 9].map((eighth) => (eighth * Math.PI) / 4);
  builder.sheet(paint, round, [-0.4, height, height + half * 0.7], (angle, up) => {
    const reach = up > height ? 0 : half * Math.SQRT2;
    return [x + Math.sin(angle) * reach, y + up, z + Math.cos(angle) * reach, angle * half, up];
  });
}
