import { Vector3 } from "three";
import type { Triple } from "../models/model.ts";
import type { Corner } from "../sculpting/outline.ts";
import { type MeshBuilder, type Paint, steps } from "./mesh-builder.ts";

const TRIM_METRES = 0.75;

/** A box between two corners. `faces` has a letter for each that can be seen: front, back, left, right, up, down. */
export function box(
  builder: MeshBuilder,
  paint: Paint,
  min: Triple,
  max: Triple,
  faces = "flrud",
  mesh = TRIM_METRES,
): void {
  const [x0, y0, z0] = min;
  const [x1, y1, z1] = max;
  const run = (from: number, to: number): number[] => steps(from, to, mesh);
  if (faces.includes("f")) builder.sheet(paint, run(x0, x1), run(y0, y1), (x, y) => [x, y, z1, x, y]);
  if (faces.includes("b")) builder.sheet(paint, run(x1, x0), run(y0, y1), (x, y) => [x, y, z0, -x, y]);
  if (faces.includes("l")) builder.sheet(paint, run(z0, z1), run(y0, y1), (z, y) => [x0, y, z, z, y]);
  if (faces.includes("r")) builder.sheet(paint, run(z1, z0), run(y0, y1), (z, y) => [x1, y, z, -z, y]);
  if (faces.includes("u")) builder.sheet(paint, run(x0, x1), run(z1, z0), (x, z) => [x, y1, z, x, -z]);
  if (faces.includes("d")) builder.sheet(paint, run(x0, x1), run(z0, z1), (x, z) => [x, y0, z, x, z]);
}

interface Station {
  readonly point: Vector3;
  readonly outward: Vector3;
  readonly metres: number;
}

function stationsAlong(path: readonly Triple[], side: Vector3): Station[] {
  const points = path.map((point) => new Vector3(...point));
  let metres = 0;
  return points.map((point, index) => {
    const before = point.clone().sub(points[index - 1] ?? point);
    const after = (points[index + 1] ?? point).clone().sub(point);
    metres += before.length();
    const heading = before.normalize().clone().add(after.normalize()).normalize();
    // A mitre has to reach further than the runs that it joins.
    const mitre = 1 / Math.max(0.5, heading.dot(before), heading.dot(after));
    return { point, outward: side.clone().cross(heading).multiplyScalar(mitre), metres };
  });
}

/**
 * Draws a cross-section along a path that lies in a plane. A corner is [outward, toward `side`], where `side` is
 * the plane's normal and outward is to the left of the path, seen from there. List the corners anticlockwise.
 */
export function sweep(
  builder: MeshBuilder,
  paint: Paint,
  path: readonly Triple[],
  section: readonly Corner[],
  { side = [0, 0, 1], smooth = false }: { side?: Triple; smooth?: boolean } = {},
): void {
  const normal = new Vector3(...side).normalize();
  const stations = stationsAlong(path, normal);
  let girth = 0;
  const corners = section.map(([out, aside], index) => {
    const [lastOut, lastAside] = section[index - 1] ?? [out, aside];
    girth += Math.hypot(out - lastOut, aside - lastAside);
    return { out, aside, girth };
  });
  const faces = smooth ? [corners] : corners.slice(1).map((_, index) => corners.slice(index, index + 2));
  for (const face of faces) {
    builder.sheet(paint, face, stations, (corner, { point, outward, metres }) => [
      point.x + outward.x * corner.out + normal.x * corner.aside,
      point.y + outward.y * corner.out + normal.y * corner.aside,
      point.z + outward.z * corner.out + normal.z * corner.aside,
      corner.girth,
      metres,
    ]);
  }
}

export function pipe(
  builder: MeshBuilder,
  paint: Paint,
  path: readonly Triple[],
  radius: number,
  side: Triple = [0, 0, 1],
): void {
  const sides = radius < 0.03 ? 3 : 6;
  const round = steps(0, sides, 1).map((step): Corner => {
    const angle = (step * 2 * Math.PI) / sides;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  });
  sweep(builder, paint, path, round, { side, smooth: true });
}

/** Turns an outline of [radius, height], listed upward, about an upright axis. */
export function turned(
  builder: MeshBuilder,
  paint: Paint,
  at: Triple,
  outline: readonly Corner[],
  sides = 8,
): void {
  const widest = Math.max(...outline.map(([radius]) => radius));
  let metres = outline[0]?.[1] ?? 0;
  const rings = outline.map(([radius, y], index) => {
    const [lastRadius, lastY] = outline[index - 1] ?? [radius, y];
    metres += Math.hypot(radius - lastRadius, y - lastY);
    return { radius, y, metres };
  });
  builder.sheet(paint, steps(0, sides, 1), rings, (step, { radius, y, metres }) => {
    const angle = (step * 2 * Math.PI) / sides;
    const [x, z] = [at[0] + Math.sin(angle) * radius, at[2] + Math.cos(angle) * radius];
    return [x, at[1] + y, z, angle * widest * 0.8, metres];
  });
}

/** Even steps along a straight line. */
export function line(from: Triple, to: Triple, longest = TRIM_METRES): Triple[] {
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const length = start.distanceTo(end);
  return steps(0, 1, longest / length).map((share) => start.clone().lerp(end, share).toArray());
}

/** A flat ring or disc that faces +z. */
export function disc(builder: MeshBuilder, paint: Paint, [x, y, z]: Triple, radii: readonly number[]): void {
  builder.sheet(paint, radii, steps(0, 2 * Math.PI, Math.PI / 8), (radius, angle) => {
    const [across, up] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
    return [x + across, y + up, z, across, up];
  });
}
