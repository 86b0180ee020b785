import type { Triple } from "../../models/model.ts";
import { BRIGHTEST_BAKED, LAMP_CORE, POOLING } from "../../shaders/light.ts";
import { type Triangles, Voxels } from "./voxels.ts";

/** A ray starts this many cells off its surface, which would otherwise shade itself. */
const LIFT_CELLS = 1.7;
/** A lamp is this large, which softens its shadows, and nothing this near to it counts as in its way. */
const LAMP = { radius: 0.22, housing: 0.45 } as const;
/** A lamp is a little brighter than it is on a model, which takes no shadows, and a little of it gets round anything. */
const LAMP_GAIN = { clear: 1.2, shadowed: 0.1 } as const;
/** At its true strength, bounced light would fill in the dusk between the lamps. */
const BOUNCE_GAIN = 0.6;
/** About how much light comes from no one way. */
const AMBIENT_GUESS = 0.15;
const SUN_RADIANS = 0.06;
/** What is within so many cells of a point takes some of the light that comes from everywhere. */
const CROWDING_CELLS = 7;
/** The lit surfaces are gathered into this many clusters along each side of the room, for each way that they face. */
const CLUSTERS_ACROSS = 3;
/** A mesh may run on to the horizon, but only this much of it, each way from the middle, casts shadows. */
const REACH_METRES = 34;

const TETRAHEDRON: readonly Triple[] = [
  [0.58, 0.58, 0.58],
  [0.58, -0.58, -0.58],
  [-0.58, 0.58, -0.58],
  [-0.58, -0.58, 0.58],
];

/** A light that never moves. With a `reach` it is a lamp at a point. Otherwise it is the sun, in that direction. */
export interface StillLight {
  readonly at: Triple;
  /** Linear. */
  readonly colour: Triple;
  readonly reach?: number;
}

export interface BakeJob extends Triangles {
  readonly normals: ArrayLike<number>;
  /** The linear colour of the surface at each vertex. */
  readonly albedos: ArrayLike<number>;
  /** They cast shadows, and take none. */
  readonly props: readonly Triangles[];
  readonly lights: readonly StillLight[];
}

/** Four bytes for each vertex in each. */
export interface Baked {
  /** How much of the sun is kept from it, and how much of the light from everywhere. */
  readonly shadows: Uint8ClampedArray<ArrayBuffer>;
  /** The light that reaches it from the lamps and off other surfaces, as the square root of its share of the brightest. */
  readonly glows: Uint8ClampedArray<ArrayBuffer>;
  /** The way that the lamps' light comes from, with 128 as nought. It is the shorter, the more ways that is. */
  readonly ways: Uint8ClampedArray<ArrayBuffer>;
}

/** Some of a room's lit surface, taken as one light. */
interface Cluster {
  readonly at: [number, number, number];
  readonly facing: [number, number, number];
  readonly glow: [number, number, number];
  area: number;
}

function triple(values: ArrayLike<number>, index: number): Triple {
  return [values[3 * index] ?? 0, values[3 * index + 1] ?? 0, values[3 * index + 2] ?? 0];
}

function boundsOf({ positions }: Triangles): [least: Triple, most: Triple] {
  const [least, most] = [
    [0, 0, 0],
    [0, 0, 0],
  ] as [[number, number, number], [number, number, number]];
  for (let at = 0; at < positions.length; at++) {
    const axis = (at % 3) as 0 | 1 | 2;
    least[axis] = Math.max(-REACH_METRES, Math.min(least[axis], positions[at] ?? 0));
    most[axis] = Math.min(REACH_METRES, Math.max(most[axis], positions[at] ?? 0));
  }
  return [least, most];
}

/** A third of the area of each triangle that meets at a vertex. */
function areasOf({ positions, corners }: Triangles): Float32Array {
  const areas = new Float32Array(positions.length / 3);
  for (let first = 0; first < corners.length; first += 3) {
    const three = [corners[first] ?? 0, corners[first + 1] ?? 0, corners[first + 2] ?? 0] as const;
    const [a, b, c] = [triple(positions, three[0]), triple(positions, three[1]), triple(positions, three[2])];
    const [ux, uy, uz, vx, vy, vz] = [
      b[0] - a[0],
      b[1] - a[1],
      b[2] - a[2],
      c[0] - a[0],
      c[1] - a[1],
      c[2] - a[2],
    ];
    const third = Math.hypot(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx) / 6;
    for (const vertex of three) areas[vertex] = (areas[vertex] ?? 0) + third;
  }
  return areas;
}

/** How strongly a light would fall on a point if nothing were in its way, as the shaders have it, and from where. */
function fallOf(
  { at, reach }: StillLight,
  [x, y, z]: Triple,
  normal: Triple,
): { strength: number; way: Triple; metres: number } {
  const [dx, dy, dz] = reach ? [at[0] - x, at[1] - y, at[2] - z] : at;
  const metres = Math.hypot(dx, dy, dz) + 0.001;
  const way: Triple = [dx / metres, dy / metres, dz / metres];
  const facing = way[0] * normal[0] + way[1] * normal[1] + way[2] * normal[2];
  const squared = metres ** 2 - POOLING * Math.max(0, dy) ** 2;
  const fade = reach ? Math.max(0, 1 - squared / reach ** 2) ** 2 / (LAMP_CORE + 1.3 * squared) : 1;
  return { strength: fade * Math.max(0, 0.72 * facing + 0.28), way, metres };
}

/** The share of a light that gets to a point. */
function clearnessOf(voxels: Voxels, light: StillLight, from: Triple): number {
  const { way, metres } = fallOf(light, from, from);
  const spread = light.reach ? LAMP.radius / metres : SUN_RADIANS;
  const length = light.reach ? metres - LAMP.housing : Infinity;
  let clear = 0;
  for (const [x, y, z] of TETRAHEDRON)
    clear += voxels.clearness(...from, way[0] + x * spread, way[1] + y * spread, way[2] + z * spread, length);
  return clear / TETRAHEDRON.length;
}

function crowdingOf(voxels: Voxels, [x, y, z]: Triple, [nx, ny, nz]: Triple): number {
  let clear = 0;
  for (const sign of [0.9, -0.9]) {
    for (const [sx, sy, sz] of TETRAHEDRON) {
      const [dx, dy, dz] = [nx + sx * sign, ny + sy * sign, nz + sz * sign];
      const length = Math.hypot(dx, dy, dz);
      clear += voxels.clearness(x, y, z, dx / length, dy / length, dz / length, CROWDING_CELLS * voxels.cell);
    }
  }
  return 1 - clear / (2 * TETRAHEDRON.length);
}

/** Light that has bounced once is smooth, so it is gathered from the clusters with no regard to what lies between. */
function bounceAt(clusters: readonly Cluster[], [x, y, z]: Triple, [nx, ny, nz]: Triple): Triple {
  let [red, green, blue] = [0, 0, 0];
  for (const { at, facing, glow, area } of clusters) {
    const [dx, dy, dz] = [at[0] / area - x, at[1] / area - y, at[2] / area - z];
    const squared = dx * dx + dy * dy + dz * dz + 0.01;
    const taking = dx * nx + dy * ny + dz * nz;
    const giving = -(dx * facing[0] + dy * facing[1] + dz * facing[2]) / area;
    if (taking <= 0 || giving <= 0) continue;
    const share = (taking * giving) / squared / (Math.PI * squared + area);
    red += glow[0] * share;
    green += glow[1] * share;
    blue += glow[2] * share;
  }
  return [red, green, blue];
}

/** Works out a room's still light, with its shadows and its bounce, at each of its vertices. */
export function bake(job: BakeJob): Baked {
  const { positions, normals, albedos, lights } = job;
  const [least, most] = boundsOf(job);
  const voxels = new Voxels(least, most);
  for (const solid of [job, ...job.props]) voxels.add(solid);
  const areas = areasOf(job);
  const bytes = (): Uint8ClampedArray<ArrayBuffer> => new Uint8ClampedArray(4 * areas.length);
  const [shadows, glows, ways] = [bytes(), bytes(), bytes()];
  const direct = new Float32Array(3 * areas.length);
  const clusterMetres = Math.max(most[0] - least[0], most[2] - least[2]) / CLUSTERS_ACROSS;
  const clusters = new Map<number, Cluster>();

  for (const [vertex, area] of areas.entries()) {
    const [point, normal, albedo] = [
      triple(positions, vertex),
      triple(normals, vertex),
      triple(albedos, vertex),
    ];
    const lift = LIFT_CELLS * voxels.cell;
    const start: Triple = [
      point[0] + normal[0] * lift,
      point[1] + normal[1] * lift,
      point[2] + normal[2] * lift,
    ];
    let key = 0;
    for (const axis of [0, 1, 2] as const)
      key =
        (key * 64 + Math.floor((point[axis] - least[axis]) / clusterMetres)) * 3 +
        Math.round(normal[axis] * 0.72);
    const cluster = clusters.get(key) ?? { at: [0, 0, 0], facing: [0, 0, 0], glow: [0, 0, 0], area: 0 };
    clusters.set(key, cluster);
    const toward = [0, 0, 0];
    let total = AMBIENT_GUESS;
    for (const light of lights) {
      const { strength, way } = fallOf(light, point, normal);
      const clear = strength > 0 || !light.reach ? clearnessOf(voxels, light, start) : 0;
      if (!light.reach) shadows[4 * vertex] = 255 * (1 - clear);
      const arriving = strength * (LAMP_GAIN.shadowed + LAMP_GAIN.clear * clear);
      for (const axis of [0, 1, 2] as const) {
        cluster.glow[axis] += light.colour[axis] * strength * clear * albedo[axis] * area;
        if (!light.reach) continue;
        direct[3 * vertex + axis] = (direct[3 * vertex + axis] ?? 0) + light.colour[axis] * arriving;
        toward[axis] = (toward[axis] ?? 0) + way[axis] * arriving * light.colour[1];
      }
      if (light.reach) total += arriving * light.colour[1];
    }
    ways.set(
      toward.map((part) => 128 + (127 * part) / total),
      4 * vertex,
    );
    cluster.area += area;
    for (const axis of [0, 1, 2] as const) {
      cluster.at[axis] += point[axis] * area;
      cluster.facing[axis] += normal[axis] * area;
    }
    shadows[4 * vertex + 1] = 255 * crowdingOf(voxels, start, normal);
  }

  const glowing = [...clusters.values()].filter(({ glow }) => glow[0] + glow[1] + glow[2] > 0.01);
  for (const vertex of areas.keys()) {
    const bounce = bounceAt(glowing, triple(positions, vertex), triple(normals, vertex));
    const lit = bounce.map((light, axis) => BOUNCE_GAIN * light + (direct[3 * vertex + axis] ?? 0));
    glows.set(
      lit.map((light) => 255 * Math.sqrt(light / BRIGHTEST_BAKED)),
      4 * vertex,
    );
  }
  return { shadows, glows, ways };
}
