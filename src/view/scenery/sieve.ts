// All this runs over whatever is in view in every frame, so it keeps to typed arrays and makes no objects.
import { type Box3, type Frustum, Triangle, Vector3 } from "three";

/** Four numbers for each plane: its normal, and its constant. */
type Planes = Float32Array;

export const OUTSIDE = -1;

export function planesOf({ planes }: Frustum, into: Planes): Planes {
  for (const [index, { normal, constant }] of planes.entries()) {
    normal.toArray(into, index * 4);
    into[index * 4 + 3] = constant;
  }
  return into;
}

export function pointOf(points: Float32Array, vertex: number, into: Vector3): Vector3 {
  return into.set(points[3 * vertex] ?? 0, points[3 * vertex + 1] ?? 0, points[3 * vertex + 2] ?? 0);
}

const [a, b, c, normal] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/** Writes the plane of each triangle from one corner to another, and widens a box to hold them. */
export function measureFaces(
  corners: Uint16Array,
  from: number,
  to: number,
  points: Float32Array,
  faces: Float32Array,
  box: Box3,
): void {
  for (let first = from, at = (from / 3) * 4; first < to; first += 3, at += 4) {
    box.expandByPoint(pointOf(points, corners[first] ?? 0, a));
    box.expandByPoint(pointOf(points, corners[first + 1] ?? 0, b));
    box.expandByPoint(pointOf(points, corners[first + 2] ?? 0, c));
    Triangle.getNormal(a, b, c, normal);
    faces[at] = normal.x;
    faces[at + 1] = normal.y;
    faces[at + 2] = normal.z;
    faces[at + 3] = -normal.dot(a);
  }
}

/** Has a bit for each plane that cuts a box, or is OUTSIDE. A box is six numbers: its middle, and half its size. */
export function cutsOf(planes: Planes, boxes: Float32Array, box: number): number {
  const at = box * 6;
  let cuts = 0;
  for (let plane = 0; plane < planes.length; plane += 4) {
    let ahead = planes[plane + 3] ?? 0;
    let reach = 0;
    for (let axis = 0; axis < 3; axis++) {
      const slope = planes[plane + axis] ?? 0;
      ahead += slope * (boxes[at + axis] ?? 0);
      reach += Math.abs(slope) * (boxes[at + 3 + axis] ?? 0);
    }
    if (ahead < -reach) return OUTSIDE;
    if (ahead < reach) cuts |= 1 << (plane >> 2);
  }
  return cuts;
}

/** Copies the triangles that face the eye to `into`, from `count` onward. Gives the new count. */
export function copyFacing(
  corners: Uint16Array,
  from: number,
  to: number,
  faces: Planes,
  { x, y, z }: Vector3,
  into: Uint16Array,
  count: number,
): number {
  let end = count;
  for (let first = from, at = (from / 3) * 4; first < to; first += 3, at += 4) {
    if ((faces[at] ?? 0) * x + (faces[at + 1] ?? 0) * y + (faces[at + 2] ?? 0) * z < -(faces[at + 3] ?? 0))
      continue;
    into[end++] = corners[first] ?? 0;
    into[end++] = corners[first + 1] ?? 0;
    into[end++] = corners[first + 2] ?? 0;
  }
  return end;
}

/** Closes up a run of corners without the triangles that are wholly behind a plane. Gives the run's new end. */
export function dropBehind(
  corners: Uint16Array,
  from: number,
  to: number,
  points: Float32Array,
  planes: Planes,
  plane: number,
): number {
  const x = planes[plane * 4] ?? 0;
  const y = planes[plane * 4 + 1] ?? 0;
  const z = planes[plane * 4 + 2] ?? 0;
  const least = -(planes[plane * 4 + 3] ?? 0);
  let end = from;
  for (let first = from; first < to; first += 3) {
    for (let corner = first; corner < first + 3; corner++) {
      const at = 3 * (corners[corner] ?? 0);
      if (x * (points[at] ?? 0) + y * (points[at + 1] ?? 0) + z * (points[at + 2] ?? 0) < least) continue;
      corners[end++] = corners[first] ?? 0;
      corners[end++] = corners[first + 1] ?? 0;
      corners[end++] = corners[first + 2] ?? 0;
      break;
    }
  }
  return end;
}
