import { DOORWAY_HEIGHT, type FlatPoint, offset } from "../../plan/measures.ts";
import { nearestWall } from "../../plan/outline.ts";
import { LANDING_METRES, liftAt } from "../../plan/places/passages.ts";
import { gapFrom } from "../../plan/terraces.ts";
import { mix, ramp } from "../blending.ts";
import { swell } from "../noise.ts";
import { cover } from "./cover.ts";
import { type Arch, backOf, curveOf, type DraftWall, riseOf } from "./draft-walls.ts";
import { medallion } from "./inlays.ts";
import { type Knot, MESH_METRES, type Paint, steps, type Warp } from "./mesh-builder.ts";
import { raiseRoof } from "./roofs.ts";
import { overlapOf, type RoomDraft } from "./room-draft.ts";
import { box } from "./solids.ts";
import { brinkOf, layTerraces } from "./terraces.ts";

/** Under the sky, a passage that is longer than `least` is an open alley until it is `arch` from its sill. */
const ALLEY = { least: 1.6, arch: 0.6 } as const;
const JAMB_OVERLAP_METRES = 0.2;
/** The floor runs this far under a medallion, whose edge can be seen under from afar. */
const INLAY_LAP_METRES = 0.2;
const LONG_WALL_METRES = 2.8;
const RISER_METRES = 0.18;
/** Below this height, scenery keeps close to the plan's walls. */
export const HEADROOM = 2.3;

/** Roughness dies away at the sills, where rooms must meet, round a well, and behind props. */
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
    const offWell = draft.plan.well ? ramp(1.5, 2.3, Math.hypot(x, z)) : 1;
    const size = reach * ramp(0, 0.3, inset + wall.thickness) * offWell;
    const [a, b] = [x * 1.5 + y * 1.3 + 40, z * 1.5 - y * 1.1 + 40];
    point.x += (swell(a, b) - 0.5) * size;
    point.y += (swell(a + 17, b + 5) - 0.5) * size * ramp(0, 1, y);
    point.z += (swell(b + 9, a + 31) - 0.5) * size;
  };
}

/** Panels that share an edge must share its vertices, so all take their rows from here. */
function rowsOf(
  draft: RoomDraft,
  arch: Arch,
): { lower: number[]; shares: number[]; upper: number[]; top: number } {
  const { spring } = draft.style.roof === "sky" ? draft.style.arch : arch;
  const closed = draft.roofed && draft.style.roof !== "sky";
  // A rough roof may lift off its walls, and a cove or a dome hides all that is above its eaves.
  const top =
    (draft.roof === "vault" || !closed ? draft.height : draft.eaves) + (closed ? overlapOf(draft) : 0);
  const shares = steps(0, 1, 0.6 / (top - spring));
  return { lower: steps(0, spring), shares, upper: shares.map((share) => mix(spring, top, share)), top };
}

function raisePassage(draft: RoomDraft, { distance, thickness: depth, doorway, arch }: DraftWall): void {
  const { builder, style } = draft;
  const { half } = arch;
  const archway = curveOf(arch);
  const lift = (z: number): number => (doorway ? liftAt(doorway, -z) : 0);
  // Under the sky nothing is built over a join.
  const isUnroofed = style.roof === "sky" && doorway?.isJoin;
  const { lower, shares, upper, top } = rowsOf(draft, arch);
  const alley = style.roof === "sky" && depth > ALLEY.least;
  const archDepth = alley ? depth - ALLEY.arch : 0;
  const roofed = steps(-depth, -archDepth);
  const run = alley ? [...roofed, ...steps(-archDepth, 0).slice(1)] : roofed;
  const rows = alley || isUnroofed ? [...lower, ...upper.slice(1)] : lower;
  builder.sheet(style.wall, run.toReversed(), rows, (z, y) => [
    -half,
    y + lift(z),
    z,
    distance - z,
    y + lift(z),
  ]);
  builder.sheet(style.wall, run, rows, (z, y) => [half, y + lift(z), z, z - distance, y + lift(z)]);
  if (isUnroofed) return;
  const girth = (2 * half + 1.14 * arch.rise) / (archway.length - 1);
  const ribs = archway.map(([x, y], index) => ({ x, y, metres: index * girth }));
  builder.sheet(style.ceiling, ribs, roofed, ({ x, y, metres }, z) => [x, y + lift(z), z, z, metres]);

  const crest = draft.roofed && style.roof === "sky" ? 0.5 : 0;
  builder.sheet(style.wall, archway, shares, ([x, foot], share) => {
    const y = mix(foot, top + crest * Math.sqrt(Math.max(0, 1 - x * x)), share);
    return [x, y, -archDepth, x, y];
  });
  if (doorway?.isJoin) return;
  // The next room's arch may be taller than this one, so the end is closed from its side too.
  builder.sheet(style.trim, archway.toReversed(), [0, 1], ([x, foot], share) => {
    const y = mix(foot, DOORWAY_HEIGHT + 0.05, share);
    return [x, y + lift(-depth), -depth, x, y];
  });
}

function raiseWall(draft: RoomDraft, wall: DraftWall): void {
  const { builder, style } = draft;
  const { lower, upper } = rowsOf(draft, wall.arch);
  const end = wall.halfLength;
  // The pattern runs on round a room of short walls, and is centred on a long one.
  const along = wall.doorway || end > LONG_WALL_METRES / 2 ? 0 : wall.girth;
  const rows = [...lower, ...upper.slice(1)];
  const panel = (from: number, to: number): void => {
    const { columns, shows } = draft.facings.gridOf(wall, from, to, rows);
    builder.sheet(style.wall, columns, rows, (x, y) => [x, y, 0, x + along, y], shows);
  };
  builder.frame = wall;
  if (!wall.doorway) {
    panel(-end, end);
    return;
  }
  panel(-end, -wall.arch.half);
  panel(wall.arch.half, end);
  raisePassage(draft, wall);
}

/** The height of the floor that is laid under a point. Staircases and terraces are built on their own. */
function floorAt({ plan }: RoomDraft, { x, z }: FlatPoint): number {
  const { centre, staircase, terraces } = plan;
  return staircase || terraces?.length ? 0 : plan.floorAt({ x: centre.x + x, z: centre.z + z }) - centre.y;
}

function hasMedallion({ plan, style }: RoomDraft): boolean {
  const isBare = !plan.staircase && !plan.terraces?.length && plan.props.every(({ spot }) => spot !== "flat");
  return style.medallion !== undefined && plan.isLevel && isBare;
}

/** The radius of the round in the middle of a floor, where its runners meet. */
function middleOf({ plan, style, radius }: RoomDraft): number {
  const isNarrow = plan.shape === "corridor" || plan.terraces?.length;
  return isNarrow ? (style.runner?.halfWidth ?? 0.6) * Math.SQRT2 + 0.06 : radius * 0.62;
}

function layRunner(draft: RoomDraft, paint: Paint, spread: number, lift: number): void {
  const { builder, style, plan } = draft;
  const half = (style.runner?.halfWidth ?? 0) + spread;
  const terrace = plan.terraces?.find((one) => gapFrom(one, draft.centre) < 0);
  const radius = middleOf(draft) + spread;
  const knotAt = ({ x, z }: FlatPoint, up: number): Knot => [x, floorAt(draft, { x, z }) + up, z, x, -z];
  builder.frame = draft.centre;
  const inner = hasMedallion(draft) ? middleOf(draft) - 0.03 : 0;
  if (!terrace)
    builder.sheet(paint, steps(inner, radius, 0.6), steps(0, 2 * Math.PI, Math.PI / 14), (out, angle) =>
      knotAt({ x: Math.cos(angle) * out, z: -Math.sin(angle) * out }, lift + 0.003),
    );
  const start = Math.sqrt(radius * radius - half * half) - 0.03;
  for (const wall of draft.openWalls) {
    const run = steps(
      terrace ? Math.min(0, terrace.run - gapFrom(terrace, wall)) : start - wall.distance,
      riseOf(wall) === 0 ? wall.thickness : LANDING_METRES,
    );
    builder.sheet(paint, steps(-half, half, 0.7), run, (right, ahead) =>
      knotAt(offset(wall, ahead, right), lift),
    );
  }
}

export function layFloor(draft: RoomDraft): void {
  const { builder, style, plan, openWalls } = draft;
  builder.warp = undefined;
  builder.frame = draft.centre;
  if (style.medallion && hasMedallion(draft))
    medallion(builder, style.medallion, middleOf(draft), (x, north) => [x, 0.019, -north]);
  if (style.runner && !plan.staircase) {
    layRunner(draft, style.runner.paint, 0, 0.012);
    layRunner(draft, style.runner.edge, 0.08, 0.005);
  }
  layTerraces(draft);
  const holes = plan.terraces?.map(brinkOf);
  const middle = hasMedallion(draft) ? middleOf(draft) - INLAY_LAP_METRES : 0;
  cover(draft, style.floor, { mesh: MESH_METRES, facesUp: true, holes, middle }, (point) =>
    floorAt(draft, point),
  );
  for (const wall of openWalls) layPassage(draft, wall);
}

/** The floor from a wall's face to its sill, which is laid just over the edge of the room's, and any steps in it. */
export function layPassage({ builder, style, centre }: RoomDraft, wall: DraftWall): void {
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
    const half = wall.arch.half + 0.1;
    box(builder, style.trim, [-half, 0, 0], [half, 0.022, 0.14], "fbu");
  }
}

/** The walls, passages and roof of one storey. */
export function raiseShell(draft: RoomDraft): void {
  draft.builder.warp = roughness(draft);
  for (const wall of draft.walls) raiseWall(draft, wall);
  if (draft.roofed) raiseRoof(draft);
  draft.builder.warp = undefined;
}
