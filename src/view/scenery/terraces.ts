import type { FlatPoint } from "../../plan/measures.ts";
import { insetOf, wallsOf } from "../../plan/outline.ts";
import type { Terrace, Wall } from "../../plan/room-plan.ts";
import { mix } from "../blending.ts";
import type { Polygon } from "./cover.ts";
import { MIDDLE, type Paint, steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { balustrade, newel, RISER_TINT } from "./stairs.ts";

const RISER_METRES = 0.16;
/** A balustrade stands this far inside the edge that a walker is stopped at. */
const RAIL_INSET = 0.1;

/** A convex outline with each side moved out so far. */
export function grown(outline: Polygon, metres: number): Polygon {
  const sides = wallsOf(MIDDLE, outline, 0);
  return outline.map(({ x, z }, index) => {
    const [one, other] = [(sides.at(index - 1) as Wall).outward, (sides[index] as Wall).outward];
    const out = metres / (1 + one.x * other.x + one.z * other.z);
    return { x: x + (one.x + other.x) * out, z: z + (one.z + other.z) * out };
  });
}

function countOf({ rise }: Terrace): number {
  return Math.max(1, Math.round(Math.abs(rise) / RISER_METRES));
}

/** Where the floor gives way to a terrace. The walker's ramp runs through the middle of each tread. */
export function brinkOf(terrace: Terrace): Polygon {
  return grown(terrace.outline, terrace.run * (1 - 0.5 / countOf(terrace)));
}

/** The strip between two outlines at two heights. It faces up, or away from the higher ground. */
function strip(
  draft: RoomDraft,
  paint: Paint,
  outer: Polygon,
  inner: Polygon,
  from: number,
  to: number,
): void {
  const { builder } = draft;
  builder.frame = draft.centre;
  for (const [index, side] of wallsOf(MIDDLE, outer, 0).entries()) {
    const along = (outline: Polygon, share: number): FlatPoint => {
      const [left, right] = [outline[index], outline[(index + 1) % outline.length]] as [FlatPoint, FlatPoint];
      return { x: mix(right.x, left.x, share), z: mix(right.z, left.z, share) };
    };
    const width =
      Math.abs(to - from) + Math.abs(side.distance - (wallsOf(MIDDLE, inner, 0)[index] as Wall).distance);
    builder.sheet(paint, steps(0, 1, 0.3 / side.halfLength), steps(0, 1, 0.6 / width), (share, across) => {
      const [start, end] = [along(outer, share), along(inner, share)];
      const [x, y, z] = [mix(start.x, end.x, across), mix(from, to, across), mix(start.z, end.z, across)];
      return from === to ? [x, y, z, x, -z] : [x, y, z, share * 2 * side.halfLength, y];
    });
  }
}

/** A level floor within an outline. */
export function pave(draft: RoomDraft, paint: Paint, outline: Polygon, y: number): void {
  const middle = (axis: keyof FlatPoint): number =>
    outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length;
  const hub = { x: middle("x"), z: middle("z") };
  strip(
    draft,
    paint,
    outline,
    outline.map((corner) => ({ x: mix(hub.x, corner.x, 0.001), z: mix(hub.z, corner.z, 0.001) })),
    y,
    y,
  );
}

function laySteps(draft: RoomDraft, terrace: Terrace): void {
  const { outline, rise, run } = terrace;
  const { stairs, floor, terrace: paving = floor } = draft.style;
  const count = countOf(terrace);
  const edge = (step: number): Polygon => grown(outline, run * (1 - (step - 0.5) / count));
  for (let step = 1; step <= count; step++) {
    const y = (rise * step) / count;
    strip(draft, { ...draft.style.trim, tint: RISER_TINT }, edge(step), edge(step), y - rise / count, y);
    strip(draft, stairs.tread, edge(step), step < count ? edge(step + 1) : grown(outline, -0.1), y, y);
  }
  pave(draft, paving, grown(outline, -0.1), rise);
}

/** A sheer drop, with a balustrade wherever the floor comes to its edge. */
function sinkPit(draft: RoomDraft, { outline, rise }: Terrace): void {
  const { builder, style } = draft;
  const { wall = style.stairs.wall, bed = style.floor } = style.pit ?? {};
  for (const side of wallsOf(MIDDLE, grown(outline, -RAIL_INSET), 0)) {
    if (insetOf(draft, side) < 2 * RAIL_INSET) continue;
    builder.frame = side;
    balustrade(draft, [-side.halfLength, 0, 0], [side.halfLength, 0, 0]);
    newel(draft, side.halfLength, 0, 0);
  }
  strip(draft, wall, outline, outline, 0, rise);
  pave(draft, bed, outline, rise);
}

/** Sunken courts, daises and pits. */
export function layTerraces(draft: RoomDraft): void {
  for (const terrace of draft.plan.terraces ?? []) (terrace.run > 0 ? laySteps : sinkPit)(draft, terrace);
}
