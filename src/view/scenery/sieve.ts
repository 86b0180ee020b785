import type { Plane, Vector3 } from "three";

/** The wind moves leaves and blades by less than this. */
const SWAY_METRES = 0.2;

function isBehind({ normal: { x, y, z }, constant }: Plane, points: ArrayLike<number>, at: number): boolean {
  return (
    x * (points[at] ?? 0) + y * (points[at + 1] ?? 0) + z * (points[at + 2] ?? 0) + constant < -SWAY_METRES
  );
}

/**
 * Copies the triangles that face the eye, and are not wholly behind one of the planes, to `into` from `count` onward.
 * Gives the new count. It runs over every triangle in view in every frame, and so makes no objects.
 */
export function sieve(
  corners: Uint16Array,
  points: ArrayLike<number>,
  eye: Vector3,
  planes: readonly Plane[],
  into: Uint16Array,
  count: number,
): number {
  let end = count;
  triangles: for (let first = 0; first < corners.length; first += 3) {
    const a = 3 * (corners[first] ?? 0);
    const b = 3 * (corners[first + 1] ?? 0);
    const c = 3 * (corners[first + 2] ?? 0);
    for (const plane of planes)
      if (isBehind(plane, points, a) && isBehind(plane, points, b) && isBehind(plane, points, c))
        continue triangles;
    const x = points[a] ?? 0;
    const y = points[a + 1] ?? 0;
    const z = points[a + 2] ?? 0;
    const ux = (points[b] ?? 0) - x;
    const uy = (points[b + 1] ?? 0) - y;
    const uz = (points[b + 2] ?? 0) - z;
    const vx = (points[c] ?? 0) - x;
    const vy = (points[c + 1] ?? 0) - y;
    const vz = (points[c + 2] ?? 0) - z;
    const facing =
      (uy * vz - uz * vy) * (eye.x - x) +
      (uz * vx - ux * vz) * (eye.y - y) +
      (ux * vy - uy * vx) * (eye.z - z);
    if (facing < 0) continue;
    into[end++] = a / 3;
    into[end++] = b / 3;
    into[end++] = c / 3;
  }
  return end;
}
