import { type FlatPoint, offset } from "../../plan/measures.ts";
import { insetOf, wallsOf } from "../../plan/outline.ts";
import type { Terrace, Wall } from "../../plan/room-plan.ts";
import { gapFrom } from "../../plan/terraces.ts";
import { mix } from "../blending.ts";
import type { Polygon } from "./cover.ts";
import { medallion } from "./inlays.ts";
import { CORD } from "./lamps.ts";
import { MIDDLE, type Paint, steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { box, line, pipe } from "./solids.ts";
import { balustrade, newel } from "./stairs.ts";
import { weathered } from "./trim.ts";

const RAILING_HEIGHT = 0.9;
const RISER_METRES = 0.16;
/** A balustrade stands this far inside the edge that a walker is stopped at. */
const RAIL_INSET = 0.1;
/** No walker can stand on a ledge that is narrower than this. */
const LEDGE_METRES = 0.5;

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

function middleOf(outline: Polygon): FlatPoint {
  const mean = (axis: keyof FlatPoint): number =>
    outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length;
  return { x: mean("x"), z: mean("z") };
}

/** A level floor within an outline. */
export function pave(draft: RoomDraft, paint: Paint, outline: Polygon, y: number): void {
  const hub = middleOf(outline);
  const speck = outline.map(({ x, z }) => ({ x: mix(hub.x, x, 0.001), z: mix(hub.z, z, 0.001) }));
  strip(draft, paint, outline, speck, y, y);
}

function laySteps(draft: RoomDraft, terrace: Terrace): void {
  const { outline, rise, run } = terrace;
  const { stairs, floor, terrace: paving = floor } = draft.style;
  const count = countOf(terrace);
  const edge = (step: number): Polygon => grown(outline, run * (1 - (step - 0.5) / count));
  for (let step = 1; step <= count; step++) {
    const y = (rise * step) / count;
    strip(draft, draft.style.trim, edge(step), edge(step), y - rise / count, y);
    strip(
      draft,
      weathered(draft, stairs.tread, 0.15),
      edge(step),
      step < count ? edge(step + 1) : grown(outline, -0.1),
      y,
      y,
    );
  }
  const { builder, style, plan, centre } = draft;
  const radius = -gapFrom(terrace, centre) - 0.15;
  builder.frame = centre;
  if (style.medallion && radius > 0.6 && plan.props.every(({ spot }) => spot !== "flat"))
    medallion(builder, style.medallion, radius, (x, north) => [x, rise + 0.012, -north]);
  pave(draft, paving, grown(outline, -0.1), rise);
}

/** A slender railing, along the builder's frame as far as `end` each way. */
function railOff({ builder, style }: RoomDraft, paint: Paint, end: number): void {
  box(builder, style.trim, [-end - 0.05, -0.1, 0], [end + 0.05, 0.07, 2 * RAIL_INSET - 0.06], "fbu");
  for (const y of [RAILING_HEIGHT, RAILING_HEIGHT / 2])
    pipe(builder, paint, line([-end, y, RAIL_INSET], [end, y, RAIL_INSET]), y * 0.035);
  for (const x of steps(-end, end, 0.95))
    pipe(builder, paint, line([x, 0, RAIL_INSET], [x, RAILING_HEIGHT, RAIL_INSET]), 0.025);
}

/** A sheer drop, with a balustrade wherever a walker can come to its edge. Pits that touch are one. */
function sinkPit(draft: RoomDraft, { outline, rise }: Terrace): void {
  const { builder, style, plan } = draft;
  const { wall = style.stairs.wall, bed = style.floor, light, rail } = style.pit ?? {};
  // A balustrade round so small a hole would hide the room below.
  const railing = plan.well ? (rail ?? style.bars ?? CORD) : rail;
  for (const side of wallsOf(MIDDLE, outline, 0)) {
    const { halfLength } = side;
    const outside = offset(side, RAIL_INSET);
    if (plan.terraces?.some((other) => gapFrom(other, outside) < 0)) continue;
    builder.frame = side;
    box(builder, plan.well ? style.trim : wall, [-halfLength, rise, 0], [halfLength, 0, 0], "f", 0.6);
    if (insetOf(draft, side) < LEDGE_METRES) continue;
    const end = halfLength - (outline.length > 4 ? RAIL_INSET * Math.tan(Math.PI / outline.length) : 0);
    if (railing) railOff(draft, railing, end);
    else {
      balustrade(draft, [-end, 0, RAIL_INSET], [end, 0, RAIL_INSET]);
      newel(draft, end, 0, RAIL_INSET);
    }
  }
  if (plan.well) return;
  pave(draft, bed, outline, rise);
  builder.frame = draft.centre;
  const { x, z } = middleOf(outline);
  // One light serves each half of the room.
  if (!light || draft.lamps.some(({ at }) => at.y < 0 && at.x * x + at.z * z > -1)) return;
  const at = builder.place(x, rise + 0.7, z);
  draft.lamps.push({ at, source: at, colour: light, reach: 4.5, halo: 0 });
}

/** Sunken courts, daises and pits. */
export function layTerraces(draft: RoomDraft): void {
  for (const terrace of draft.plan.terraces ?? []) (terrace.run > 0 ? laySteps : sinkPit)(draft, terrace);
}
