import { DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT, type FlatPoint, measure, offset } from "../../plan/measures.ts";
import { halfSizeOf, insetOf, nearestWall } from "../../plan/outline.ts";
import { LANDING_METRES, liftAt } from "../../plan/places/passages.ts";
import { mix, ramp } from "../blending.ts";
import { swell } from "../noise.ts";
import { type Knot, MESH_METRES, type Paint, steps, type Warp } from "./mesh-builder.ts";
import { backOf, type DraftWall, type RoomDraft, riseOf } from "./room-draft.ts";
import { box } from "./solids.ts";

const HALF = DOORWAY_HALF_WIDTH;
/** Under the sky, a passage that is longer than `least` is an open alley until it is `arch` from its sill. */
const ALLEY = { least: 1.6, arch: 0.6 } as const;
const JAMB_OVERLAP_METRES = 0.2;
const RISER_METRES = 0.18;
/** Below this height, scenery keeps close to the plan's walls. */
export const HEADROOM = 2.3;

/** Rough surfaces run on past each other, so that no crack opens where they meet. */
function overlapOf({ style }: RoomDraft): number {
  return style.rough ? 0.3 : 0.02;
}

/** Roughness dies away at the sills, where rooms must meet, and behind props. */
export function roughness(draft: RoomDraft): Warp | undefined {
  const { rough } = draft.style;
  if (!rough) return undefined;
  const base = draft.plan.staircase?.rise ?? 0;
  return (point) => {
    const { x, y, z } = point;
    const overhead = ramp(HEADROOM, HEADROOM + 0.9, y - base);
    const withinReach = rough.low * ramp(0.6, 1.2, draft.distanceToProp(x, z));
    const reach = 2 * mix(withinReach, rough.high, overhead);
    const { wall, inset } = nearestWall(draft, point);
    const size = reach * ramp(0, 0.3, inset + wall.thickness);
    const [a, b] = [x * 1.5 + y * 1.3 + 40, z * 1.5 - y * 1.1 + 40];
    point.x += (swell(a, b) - 0.5) * size;
    point.y += (swell(a + 17, b + 5) - 0.5) * size * ramp(0, 1, y);
    point.z += (swell(b + 9, a + 31) - 0.5) * size;
  };
}

/** Panels that share an edge must share its vertices, so all take their rows from here. */
function rowsOf(draft: RoomDraft): { lower: number[]; shares: number[]; upper: number[]; top: number } {
  const { spring } = draft.style.arch;
  const closed = draft.roofed && draft.style.roof !== "sky";
  const top = draft.height + (closed ? overlapOf(draft) : 0);
  const shares = steps(0, 1, 0.6 / (top - spring));
  return { lower: steps(0, spring), shares, upper: shares.map((share) => mix(spring, top, share)), top };
}

function raisePassage(draft: RoomDraft, { distance, thickness: depth, doorway }: DraftWall): void {
  const { builder, style, archway } = draft;
  const lift = (z: number): number => (doorway ? liftAt(doorway, -z) : 0);
  const { lower, shares, upper, top } = rowsOf(draft);
  const alley = style.roof === "sky" && depth > ALLEY.least;
  const archDepth = alley ? depth - ALLEY.arch : 0;
  const roofed = steps(-depth, -archDepth);
  const run = alley ? [...roofed, ...steps(-archDepth, 0).slice(1)] : roofed;
  const rows = alley ? [...lower, ...upper.slice(1)] : lower;
  builder.sheet(style.wall, run.toReversed(), rows, (z, y) => [
    -HALF,
    y + lift(z),
    z,
    distance - z,
    y + lift(z),
  ]);
  builder.sheet(style.wall, run, rows, (z, y) => [HALF, y + lift(z), z, z - distance, y + lift(z)]);
  const girth = (2 * HALF + 1.14 * style.arch.rise) / (archway.length - 1);
  const ribs = archway.map(([x, y], index) => ({ x, y, metres: index * girth }));
  builder.sheet(style.ceiling, ribs, roofed, ({ x, y, metres }, z) => [x, y + lift(z), z, z, metres]);

  const crest = draft.roofed && style.roof === "sky" ? 0.5 : 0;
  builder.sheet(style.wall, archway, shares, ([x, foot], share) => {
    const y = mix(foot, top + crest * Math.sqrt(Math.max(0, 1 - x * x)), share);
    return [x, y, -archDepth, x, y];
  });
  // The next room's arch may be taller than this one, so the end is closed from its side too.
  builder.sheet(style.trim, archway.toReversed(), [0, 1], ([x, foot], share) => {
    const y = mix(foot, DOORWAY_HEIGHT + 0.05, share);
    return [x, y + lift(-depth), -depth, x, y];
  });
}

function raiseWall(draft: RoomDraft, wall: DraftWall): void {
  const { builder, style } = draft;
  const { lower, upper } = rowsOf(draft);
  const end = wall.halfLength + overlapOf(draft);
  const panel = (from: number, to: number): void =>
    builder.sheet(style.wall, steps(from, to), [...lower, ...upper.slice(1)], (x, y) => [x, y, 0, x, y]);
  builder.frame = wall;
  if (!wall.doorway) {
    panel(-end, end);
    return;
  }
  panel(-end, -HALF);
  panel(HALF, end);
  raisePassage(draft, wall);
}

/** Lays a grid over the room, as far as its walls reach. */
function cover(
  draft: RoomDraft,
  paint: Paint,
  { mesh, facesUp }: { mesh: number; facesUp: boolean },
  heightAt: (point: FlatPoint) => number,
): void {
  const margin = overlapOf(draft);
  const size = halfSizeOf(draft);
  const [east, south] = [size.x + margin, (size.z + margin) * (facesUp ? 1 : -1)];
  const [columns, rows] = [steps(-east, east, mesh), steps(south, -south, mesh)];
  const [halfX, halfZ] = [east / (columns.length - 1), -south / (rows.length - 1)];
  const reach = Math.hypot(halfX, halfZ) + overlapOf(draft);
  const knotAt = (gridX: number, gridZ: number): Knot => {
    // A cell that a slanting wall cuts through would otherwise poke out into the next room.
    const { wall, inset } = nearestWall(draft, { x: gridX, z: gridZ });
    const { x, z } = offset({ x: gridX, y: 0, z: gridZ, yaw: wall.yaw }, Math.min(0, inset + margin));
    return [x, heightAt({ x, z }), z, x, facesUp ? -z : z];
  };
  draft.builder.frame = draft.centre;
  draft.builder.sheet(
    paint,
    columns,
    rows,
    knotAt,
    (x, z) => insetOf(draft, { x: x + halfX, z: z + halfZ }) > -reach,
  );
}

/** A barrel runs from each wall to the middle of the room, and meets its neighbours in groins. */
function raiseVault(draft: RoomDraft): void {
  const { builder, style, height, centre } = draft;
  const angles = steps(0, Math.PI, Math.PI / 14);
  for (const wall of draft.walls) {
    const { halfLength, distance } = wall;
    const radius = (halfLength + height - draft.vaultAt(1)) / 2;
    const skew = measure(wall, centre).right;
    builder.frame = wall;
    builder.sheet(style.ceiling, angles, steps(0, 1, MESH_METRES / distance), (angle, share) => {
      const along = -Math.cos(angle);
      const inward = 1 - Math.abs(along);
      const z = mix(-overlapOf(draft), distance * inward, share);
      return [along * halfLength + skew * inward * share, draft.vaultAt(along), z, z, angle * radius];
    });
  }
}

function raiseRoof(draft: RoomDraft): void {
  const { style, height } = draft;
  if (style.roof === "vault") raiseVault(draft);
  if (style.roof !== "flat") return;
  cover(draft, style.ceiling, { mesh: 0.7, facesUp: false }, () => height);
}

/** The height of the floor that is laid under a point. A staircase is built on top of its own. */
function floorAt({ plan }: RoomDraft, { x, z }: FlatPoint): number {
  const { centre, staircase } = plan;
  return staircase ? 0 : plan.floorAt({ x: centre.x + x, z: centre.z + z }) - centre.y;
}

function layRunner(draft: RoomDraft, paint: Paint, spread: number, lift: number): void {
  const { builder, style, plan } = draft;
  const half = (style.runner?.halfWidth ?? 0) + spread;
  const radius = plan.shape === "corridor" ? half * Math.SQRT2 + 0.02 : draft.radius * 0.62 + spread;
  const knotAt = ({ x, z }: FlatPoint, up: number): Knot => [x, floorAt(draft, { x, z }) + up, z, x, -z];
  builder.frame = draft.centre;
  builder.sheet(paint, steps(0, radius, 0.6), steps(0, 2 * Math.PI, Math.PI / 14), (out, angle) =>
    knotAt({ x: Math.cos(angle) * out, z: -Math.sin(angle) * out }, lift + 0.003),
  );
  const start = Math.sqrt(radius * radius - half * half) - 0.03;
  for (const wall of draft.openWalls) {
    const run = steps(start - wall.distance, riseOf(wall) === 0 ? wall.thickness : LANDING_METRES);
    builder.sheet(paint, steps(-half, half, 0.7), run, (right, ahead) =>
      knotAt(offset(wall, ahead, right), lift),
    );
  }
}

export function layFloor(draft: RoomDraft): void {
  const { builder, style, plan, openWalls } = draft;
  builder.warp = undefined;
  if (style.runner && !plan.staircase) {
    layRunner(draft, style.runner.paint, 0, 0.012);
    layRunner(draft, style.runner.edge, 0.08, 0.005);
  }
  if (style.roof === "country") return;
  cover(draft, style.floor, { mesh: MESH_METRES, facesUp: true }, (point) => floorAt(draft, point));
  for (const wall of openWalls) layPassage(draft, wall);
}

/** The floor from a wall's face to its sill, which is laid just over the edge of the room's, and any steps in it. */
function layPassage({ builder, style, centre }: RoomDraft, wall: DraftWall): void {
  const { doorway, thickness } = wall;
  if (!doorway) return;
  const half = doorway.halfWidth + JAMB_OVERLAP_METRES;
  const rise = riseOf(wall);
  const pave = (from: number, to: number, up: number): void => {
    builder.frame = { ...centre, y: wall.y };
    builder.sheet(style.floor, steps(-half, half), steps(from, to), (right, ahead) => {
      const { x, z } = offset(wall, ahead, right);
      return [x, up + 0.002, z, x, -z];
    });
  };
  if (rise === 0) {
    pave(0, thickness, 0);
    return;
  }
  const [first, last] = [LANDING_METRES, thickness - LANDING_METRES];
  const count = Math.round(Math.abs(rise) / RISER_METRES);
  const tread = (last - first) / count;
  pave(0, first + tread / 2, 0);
  pave(last - tread / 2, thickness, rise);
  builder.frame = wall;
  for (let step = 1; step <= count; step++) {
    const [near, y] = [first + (step - 0.5) * tread, (rise * step) / count];
    const [foot, top] = [y - rise / count, y].sort((one, other) => one - other) as [number, number];
    box(builder, style.stairs.wall, [-half, foot, -near], [half, top, -near], rise > 0 ? "f" : "b");
    if (step < count) box(builder, style.stairs.tread, [-half, y, -near - tread], [half, y, -near], "u");
  }
}

/** A slab across each sill, where two floors of different stuff may meet. */
export function laySills({ builder, style, openWalls }: RoomDraft): void {
  for (const wall of openWalls) {
    builder.frame = backOf(wall);
    box(builder, style.trim, [-HALF - 0.1, 0, 0], [HALF + 0.1, 0.022, 0.14], "fbu");
  }
}

/** The walls, passages and roof of one storey. */
export function raiseShell(draft: RoomDraft): void {
  draft.builder.warp = roughness(draft);
  for (const wall of draft.walls) raiseWall(draft, wall);
  if (draft.roofed) raiseRoof(draft);
  draft.builder.warp = undefined;
}
