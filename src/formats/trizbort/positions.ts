import type { RoomEntry } from "../level/schema.ts";
import { FURTHEST_POSITION } from "../limits.ts";
import { attribute, type Drawn } from "./drawing.ts";

/** Trizbort's own size for a new room. */
const USUAL_SIZE = { w: 96, h: 64 };
/** Rooms are in one column or row if their middles are within this share of a middling room's size. */
const ALIGNED_SHARE = 0.6;

function numberIn(room: Drawn, name: string): number {
  return Number.parseFloat(attribute(room, name));
}

function sizeOf(room: Drawn, size: "w" | "h"): number {
  return numberIn(room, size) || USUAL_SIZE[size];
}

/** NaN for a room that is not placed. */
export function middleOf(room: Drawn): { readonly x: number; readonly y: number } {
  return { x: numberIn(room, "x") + sizeOf(room, "w") / 2, y: numberIn(room, "y") + sizeOf(room, "h") / 2 };
}

/** Each room's column or row, counted from 0 with none left empty. */
function ranksOf(rooms: readonly Drawn[], axis: "x" | "y", size: "w" | "h"): Map<Drawn, number> {
  const sizes = rooms.map((room) => sizeOf(room, size)).sort((one, other) => one - other);
  const tolerance = (sizes[sizes.length >> 1] ?? 0) * ALIGNED_SHARE;
  const middles = rooms.map((room) => ({ room, at: middleOf(room)[axis] }));
  const ranks = new Map<Drawn, number>();
  let [rank, first] = [-1, Number.NEGATIVE_INFINITY];
  for (const { room, at } of middles.sort((one, other) => one.at - other.at)) {
    if (at - first > tolerance) [rank, first] = [rank + 1, at];
    ranks.set(room, rank);
  }
  return ranks;
}

/** Squares of the map, in the order in which the rooms were drawn. Of rooms drawn on top of each other, the first has one. */
export function positionsOf(rooms: readonly Drawn[]): Map<Drawn, RoomEntry["position"]> {
  const placed = rooms.filter((room) => Object.values(middleOf(room)).every(Number.isFinite));
  const [columns, rows] = [ranksOf(placed, "x", "w"), ranksOf(placed, "y", "h")];
  const positions = new Map<Drawn, RoomEntry["position"]>();
  const taken = new Set<string>();
  for (const room of placed) {
    const [x, y] = [columns.get(room) ?? 0, rows.get(room) ?? 0];
    if (taken.has(`${x} ${y}`) || Math.max(x, y) > FURTHEST_POSITION) continue;
    taken.add(`${x} ${y}`);
    positions.set(room, { x, y });
  }
  return positions;
}
