import { DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT, type FlatPoint, measure, offset } from "../../plan/measures.ts";
import { halfSizeOf, insetOf, isInPassage, nearestWall } from "../../plan/outline.ts";
import { mix, ramp } from "../blending.ts";
import { swell } from "../noise.ts";
import { type Knot, MESH_METRES, type Paint, steps, type Warp } from "./mason.ts";
import { backOf, type DraftWall, type Site } from "./site.ts";
import { box } from "./solids.ts";

const HALF = DOORWAY_HALF_WIDTH;
/** Under the sky, a passage that is longer than `least` is an open alley until it is `arch` from its sill. */
const ALLEY = { least: 1.6, arch: 0.6 } as const;
/** Below this height, scenery keeps close to the plan's walls. */
export const HEADROOM = 2.3;

/** Rough surfaces run on past each other, so that no crack opens where they meet. */
function overlapOf({ style }: Site): number {
  return style.rough ? 0.3 : 0.02;
}

/** Roughness dies away at the sills, where rooms must meet, and behind props. */
export function roughness(site: Site): Warp | undefined {
  const { rough } = site.style;
  if (!rough) return undefined;
  const base = site.plan.staircase?.rise ?? 0;
  return (point) => {
    const { x, y, z } = point;
    const overhead = ramp(HEADROOM, HEADROOM + 0.9, y - base);
    const withinReach = rough.low * ramp(0.6, 1.2, site.distanceToProp(x, z));
    const reach = 2 * mix(withinReach, rough.high, overhead);
    const { wall, inset } = nearestWall(site, point);
    const size = reach * ramp(0, 0.3, inset + wall.thickness);
    const [a, b] = [x * 1.5 + y * 1.3 + 40, z * 1.5 - y * 1.1 + 40];
    point.x += (swell(a, b) - 0.5) * size;
    point.y += (swell(a + 17, b + 5) - 0.5) * size * ramp(0, 1, y);
    point.z += (swell(b + 9, a + 31) - 0.5) * size;
  };
}

/** Panels that share an edge must share its vertices, so all take their rows from here. */
function rowsOf(site: Site): { lower: number[]; shares: number[]; upper: number[]; top: number } {
  const { spring } = site.style.arch;
  const closed = site.roofed && site.style.roof !== "sky";
  const top = site.height + (closed ? overlapOf(site) : 0);
  const shares = steps(0, 1, 0.6 / (top - spring));
  return { lower: steps(0, spring), shares, upper: shares.map((share) => mix(spring, top, share)), top };
}

function raisePassage(site: Site, { distance, thickness: depth }: DraftWall): void {
  const { mason, style, archway } = site;
  const { lower, shares, upper, top } = rowsOf(site);
  const alley = style.roof === "sky" && depth > ALLEY.least;
  const archDepth = alley ? depth - ALLEY.arch : 0;
  const roofed = steps(-depth, -archDepth);
  const run = alley ? [...roofed, ...steps(-archDepth, 0).slice(1)] : roofed;
  const rows = alley ? [...lower, ...upper.slice(1)] : lower;
  mason.sheet(style.wall, run.toReversed(), rows, (z, y) => [-HALF, y, z, distance - z, y]);
  mason.sheet(style.wall, run, rows, (z, y) => [HALF, y, z, z - distance, y]);
  const girth = (2 * HALF + 1.14 * style.arch.rise) / (archway.length - 1);
  const ribs = archway.map(([x, y], index) => ({ x, y, metres: index * girth }));
  mason.sheet(style.ceiling, ribs, roofed, ({ x, y, metres }, z) => [x, y, z, z, metres]);

  const crest = site.roofed && style.roof === "sky" ? 0.5 : 0;
  mason.sheet(style.wall, archway, shares, ([x, foot], share) => {
    const y = mix(foot, top + crest * Math.sqrt(Math.max(0, 1 - x * x)), share);
    return [x, y, -archDepth, x, y];
  });
  // The next room's arch may be taller than this one, so the end is closed from its side too.
  mason.sheet(style.trim, archway.toReversed(), [0, 1], ([x, foot], share) => {
    const y = mix(foot, DOORWAY_HEIGHT + 0.05, share);
    return [x, y, -depth, x, y];
  });
}

function raiseWall(site: Site, wall: DraftWall): void {
  const { mason, style } = site;
  const { lower, upper } = rowsOf(site);
  const end = wall.halfLength + overlapOf(site);
  const panel = (from: number, to: number): void =>
    mason.sheet(style.wall, steps(from, to), [...lower, ...upper.slice(1)], (x, y) => [x, y, 0, x, y]);
  mason.frame = wall;
  if (!wall.doorway) {
    panel(-end, end);
    return;
  }
  panel(-end, -HALF);
  panel(HALF, end);
  raisePassage(site, wall);
}

/** Lays a level grid over the room, out to a margin, and keeps the cells that are wanted. */
function cover(
  site: Site,
  paint: Paint,
  { margin, mesh, facesUp }: { margin: number; mesh: number; facesUp: boolean },
  heightAt: (point: FlatPoint) => number,
  wants: (middle: FlatPoint, reach: number) => boolean,
): void {
  const size = halfSizeOf(site);
  const [east, south] = [size.x + margin, (size.z + margin) * (facesUp ? 1 : -1)];
  const [columns, rows] = [steps(-east, east, mesh), steps(south, -south, mesh)];
  const [halfX, halfZ] = [east / (columns.length - 1), -south / (rows.length - 1)];
  const reach = Math.hypot(halfX, halfZ) + overlapOf(site);
  const knotAt = (gridX: number, gridZ: number): Knot => {
    // A cell that a slanting wall cuts through would otherwise poke out into the next room.
    const { wall, inset } = nearestWall(site, { x: gridX, z: gridZ });
    const { x, z } = offset({ x: gridX, y: 0, z: gridZ, yaw: wall.yaw }, Math.min(0, inset + wall.thickness));
    return [x, heightAt({ x, z }), z, x, facesUp ? -z : z];
  };
  site.mason.frame = site.centre;
  site.mason.sheet(paint, columns, rows, knotAt, (x, z) => wants({ x: x + halfX, z: z + halfZ }, reach));
}

/** A barrel runs from each wall to the middle of the room, and meets its neighbours in groins. */
function raiseVault(site: Site): void {
  const { mason, style, height, centre } = site;
  const angles = steps(0, Math.PI, Math.PI / 14);
  for (const wall of site.walls) {
    const { halfLength, distance } = wall;
    const radius = (halfLength + height - site.vaultAt(1)) / 2;
    const skew = measure(wall, centre).right;
    mason.frame = wall;
    mason.sheet(style.ceiling, angles, steps(0, 1, MESH_METRES / distance), (angle, share) => {
      const along = -Math.cos(angle);
      const inward = 1 - Math.abs(along);
      const z = mix(-overlapOf(site), distance * inward, share);
      return [along * halfLength + skew * inward * share, site.vaultAt(along), z, z, angle * radius];
    });
  }
}

function raiseRoof(site: Site): void {
  const { style, height } = site;
  if (style.roof === "vault") raiseVault(site);
  if (style.roof !== "flat") return;
  const grid = { margin: overlapOf(site), mesh: 0.7, facesUp: false };
  cover(
    site,
    style.ceiling,
    grid,
    () => height,
    (middle, reach) => insetOf(site, middle) > -reach,
  );
}

/** The height of the floor that is laid under a point. A staircase is built on top of its own. */
function floorAt({ plan }: Site, { x, z }: FlatPoint): number {
  const { centre, staircase } = plan;
  return staircase ? 0 : plan.floorAt({ x: centre.x + x, z: centre.z + z }) - centre.y;
}

function layRunner(site: Site, paint: Paint, spread: number, lift: number): void {
  const { mason, style, plan } = site;
  const half = (style.runner?.halfWidth ?? 0) + spread;
  const radius = plan.shape === "corridor" ? half * Math.SQRT2 + 0.02 : site.radius * 0.62 + spread;
  const knotAt = ({ x, z }: FlatPoint, up: number): Knot => [x, floorAt(site, { x, z }) + up, z, x, -z];
  mason.frame = site.centre;
  mason.sheet(paint, steps(0, radius, 0.6), steps(0, 2 * Math.PI, Math.PI / 14), (out, angle) =>
    knotAt({ x: Math.cos(angle) * out, z: -Math.sin(angle) * out }, lift + 0.003),
  );
  const start = Math.sqrt(radius * radius - half * half) - 0.03;
  for (const wall of site.openWalls) {
    const run = steps(start - wall.distance, wall.thickness);
    mason.sheet(paint, steps(-half, half, 0.7), run, (right, ahead) =>
      knotAt(offset(wall, ahead, right), lift),
    );
  }
}

export function layFloor(site: Site): void {
  const { mason, style, plan, walls, openWalls } = site;
  mason.warp = undefined;
  if (style.runner && !plan.staircase) {
    layRunner(site, style.runner.paint, 0, 0.012);
    layRunner(site, style.runner.edge, 0.08, 0.005);
  }
  if (style.roof === "country") return;
  const grid = {
    margin: Math.max(...walls.map(({ thickness }) => thickness)),
    mesh: MESH_METRES,
    facesUp: true,
  };
  const isFloor = (middle: FlatPoint, reach: number): boolean =>
    insetOf(site, middle) > -reach || openWalls.some((wall) => isInPassage(wall, middle, reach));
  cover(site, style.floor, grid, (point) => floorAt(site, point), isFloor);
}

/** A slab across each sill, where two floors of different stuff may meet. */
export function laySills({ mason, style, openWalls }: Site): void {
  for (const wall of openWalls) {
    mason.frame = backOf(wall);
    box(mason, style.trim, [-HALF - 0.1, 0, 0], [HALF + 0.1, 0.022, 0.14], "fbu");
  }
}

/** The walls, passages and roof of one storey. */
export function raiseShell(site: Site): void {
  site.mason.warp = roughness(site);
  for (const wall of site.walls) raiseWall(site, wall);
  if (site.roofed) raiseRoof(site);
  site.mason.warp = undefined;
}
