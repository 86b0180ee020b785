import { type Cell, COMPASS, isDirection, STEP } from "../../world/direction.ts";
import { isMessage, isWalkable, placeBeyond, type RoomFinder, trueNeighbour } from "../../world/geography.ts";
import type { RoomSpec } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { AROUND, shifted, TakenCells } from "./taken-cells.ts";

/** How far from its proper place a district may be put, in cells, before it goes to the edge of the map. */
const SEARCH_RADIUS = 7;
/** A district this large goes straight to the edge, which keeps the time in line with the world's size. */
const LARGE_DISTRICT_CELLS = 200;

const NEARBY: readonly Cell[] = Array.from({ length: (2 * SEARCH_RADIUS + 1) ** 2 }, (_, index) => ({
  x: (index % (2 * SEARCH_RADIUS + 1)) - SEARCH_RADIUS,
  z: Math.floor(index / (2 * SEARCH_RADIUS + 1)) - SEARCH_RADIUS,
  floor: 0,
})).sort((one, other) => one.x ** 2 + one.z ** 2 - other.x ** 2 - other.z ** 2);

/** Where the room at the end of a passage belongs, from the room at its start. */
function leap(word: string): Cell {
  if (word === "up" || word === "down") return STEP[word];
  const parts = /^(north|south)(east|west)$/.exec(word)?.slice(1) ?? [word];
  const steps = parts.filter(isDirection).map((part) => STEP[part]);
  return [...steps, ...steps].reduce(shifted, { x: 0, z: 0, floor: 0 });
}

/** The rooms that fit together with this one, each beside the next, placed round it. */
function growDistrict(first: RoomSpec, find: RoomFinder, isPlaced: (room: Id) => boolean): Map<Id, Cell> {
  const ground = new TakenCells();
  const placed = new Map([[first.id, { x: 0, z: 0, floor: 0 }]]);
  ground.take({ x: 0, z: 0, floor: 0 });
  for (const [id, cell] of placed) {
    for (const side of COMPASS) {
      const next = trueNeighbour(find, find(id) ?? first, side);
      const there = shifted(cell, STEP[side]);
      if (!next || placed.has(next.id) || isPlaced(next.id) || !ground.isFree(there)) continue;
      ground.take(there);
      placed.set(next.id, there);
    }
  }
  return placed;
}

/**
 * Gives any graph of rooms their cells on the map. Rooms that fit together make a district, and each district is set down,
 * clear of the others, as near as can be to where the passage that leads to it points.
 */
export function embed(rooms: readonly RoomSpec[]): Map<Id, Cell> {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const find = (id: Id): RoomSpec | undefined => byId.get(id);
  const places = new Map<Id, Cell>();
  /** Every district, and a margin of one cell round it. */
  const claimed = new TakenCells();
  const edges = new Map<number, number>();

  const originFor = (cells: readonly Cell[], wanted: Cell): Cell => {
    const candidates = cells.length > LARGE_DISTRICT_CELLS ? [] : NEARBY;
    const fits = (origin: Cell): boolean => cells.every((cell) => claimed.isFree(shifted(cell, origin)));
    const nearby = candidates.find((step) => fits(shifted(wanted, step)));
    const west = cells.reduce((least, { x }) => Math.min(least, x), 0);
    return nearby
      ? shifted(wanted, nearby)
      : { x: (edges.get(wanted.floor) ?? -2) + 2 - west, z: 0, floor: wanted.floor };
  };

  for (const start of rooms) {
    const queue = [{ room: start, wanted: { x: 0, z: 0, floor: 0 } }];
    for (const { room, wanted } of queue) {
      if (places.has(room.id) || isMessage(room)) continue;
      const district = growDistrict(room, find, (id) => places.has(id));
      const origin = originFor([...district.values()], wanted);
      for (const cell of [...district.values()].map((one) => shifted(one, origin))) {
        for (const near of [cell, ...AROUND.map((step) => shifted(cell, step))])
          if (claimed.isFree(near)) claimed.take(near);
        edges.set(cell.floor, Math.max(edges.get(cell.floor) ?? cell.x, cell.x));
      }
      for (const [id, place] of district) {
        const cell = shifted(place, origin);
        places.set(id, cell);
        for (const passage of find(id)?.passages ?? []) {
          const beyond = isWalkable(passage.word) ? placeBeyond(find, passage) : undefined;
          if (beyond) queue.push({ room: beyond, wanted: shifted(cell, leap(passage.word)) });
        }
      }
    }
  }
  return places;
}
