import { turnedBy } from "../../plan/measures.ts";
import type { Staircase } from "../../plan/room-plan.ts";
import { FLIGHTS, RAIL_THICKNESS, WELL_HALF_WIDTH } from "../../plan/staircase.ts";
import type { Triple } from "../models/model.ts";
import type { Corner } from "../sculpting/outline.ts";
import { steps } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";
import { box, line, sweep, turned } from "./solids.ts";
import { weathered } from "./trim.ts";

const WELL = WELL_HALF_WIDTH;
/** The flights run this far into the walls, which may be rough. */
const BEDDING = 0.15;
/** The face of the walls that carry the flights, and the line of the balusters above them. */
const FACE = WELL - RAIL_THICKNESS;
const RAIL = WELL - RAIL_THICKNESS / 2;
const TREADS = 10;
const RAIL_HEIGHT = 1;
const RISER_TINT = 0x847c74;
const SLAB = 0.3;

const BALUSTER: Corner[] = [
  [0.045, 0],
  [0.07, 0.28],
  [0.03, 0.62],
  [0.045, RAIL_HEIGHT],
];

function bar(halfWidth: number, bottom: number, top: number): Corner[] {
  return [
    [top, -halfWidth],
    [top, halfWidth],
    [bottom, halfWidth],
    [bottom, -halfWidth],
    [top, -halfWidth],
  ];
}

/** From one point to another along the frame's x. */
export function balustrade({ builder, style }: RoomDraft, from: Triple, to: Triple): void {
  sweep(builder, style.trim, line(from, to, 1), bar(RAIL_THICKNESS / 2 + 0.02, -0.2, 0.14));
  const raised = ([x, y, z]: Triple): Triple => [x, y + RAIL_HEIGHT, z];
  sweep(builder, style.stairs.handrail, line(raised(from), raised(to), 1), bar(0.075, -0.04, 0.05));
  for (const foot of line(from, to, 0.38).slice(1, -1)) turned(builder, style.trim, foot, BALUSTER, 5);
}

export function newel({ builder, style }: RoomDraft, x: number, y: number, z: number): void {
  const top = y + RAIL_HEIGHT + 0.18;
  box(builder, style.trim, [x - 0.14, y - 0.4, z - 0.14], [x + 0.14, top, z + 0.14], "fblrud");
  const finial: Corner[] = [
    [0.05, 0],
    [0.12, 0.09],
    [0.11, 0.19],
    [0, 0.26],
  ];
  turned(builder, style.stairs.handrail, [x, top, z], finial);
}

/** In the frame of the middle of the stairwell, facing the flight's wall: each climbs from left to right. */
function flight(draft: RoomDraft, staircase: Staircase, index: number): void {
  const { builder, style } = draft;
  const [outer, climb] = [staircase.halfWidth + BEDDING, staircase.rise / FLIGHTS];
  const start = index * climb;
  const rise = climb / TREADS;
  const going = (2 * WELL) / TREADS;
  for (let tread = 0; tread <= TREADS; tread++) {
    // The walker's ramp runs through the middle of each tread.
    const [from, to] = [Math.max(-WELL, -WELL + (tread - 0.5) * going), -WELL + (tread + 0.5) * going];
    const y = start + tread * rise;
    if (tread === 0) {
      box(builder, style.floor, [from, y, -outer], [to, y + 0.002, -WELL], "u");
      continue;
    }
    const stone = weathered(draft, style.stairs.tread, 0.12);
    box(builder, stone, [from - 0.03, y - 0.05, -outer], [Math.min(WELL, to), y, -WELL], "lu");
    box(builder, { ...stone, tint: RISER_TINT }, [from, y - rise, -outer], [from, y - 0.05, -WELL], "l");
  }
  const end = start + climb;
  const heightAt = (x: number): number => start + ((x + RAIL) / (2 * RAIL)) * climb;
  builder.sheet(style.stairs.wall, steps(-WELL, WELL), steps(0, 1, 0.6 / end), (x, share) => {
    const y = Math.max(0, heightAt(x)) * share;
    return [x, y, -FACE, x, y];
  });
  balustrade(draft, [-RAIL, start, -RAIL], [RAIL, end, -RAIL]);
  newel(draft, -RAIL, start, -RAIL);
  if (index < FLIGHTS - 1) box(builder, style.floor, [WELL, end, -outer], [outer, end, -WELL], "u");
}

/** The three flights of plan/staircase.ts, on solid walls, with the landing at their head. */
export function buildStairs(draft: RoomDraft, staircase: Staircase): void {
  const { builder, style } = draft;
  const { base, halfWidth, rise } = staircase;
  const [outer, sill] = [halfWidth + BEDDING, halfWidth + draft.fromEntrance(0).thickness];
  for (let index = 0; index < FLIGHTS; index++) {
    builder.frame = turnedBy(draft.local(base), index + 1);
    flight(draft, staircase, index);
  }
  builder.frame = draft.local(base);
  box(builder, style.stairs.wall, [-outer, 0, -WELL], [-FACE, rise - SLAB, -WELL], "b");
  box(builder, style.floor, [-outer, rise, -sill], [outer, rise, -WELL], "u");
  box(builder, style.trim, [-outer, rise - SLAB, -outer], [outer, rise, -WELL], "fd");
  balustrade(draft, [-RAIL, rise, -RAIL], [outer, rise, -RAIL]);
  newel(draft, -RAIL, rise, -RAIL);
  newel(draft, RAIL, rise, -RAIL);
}
