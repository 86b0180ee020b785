import { type Cell, COMPASS, isDirection, STEP } from "../../world/direction.ts";
import { isMessage, isWalkable, placeBeyond, type RoomFinder, trueNeighbour } from "../../world/geography.ts";
import type { RoomSpec } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { AROUND, shifted, TakenCells } from "./taken-cells.ts";

/** How far from its proper place a district may be put, in cells, before it goes to the edge of the map. */
const SEARCH_RADIUS = 7;
/** A district this large goes straight to the edge, which keeps the time in line with the world's size. */
const LARGE_DISTRICT_CELLS = 200;

const ORIGIN: Cell = { x: 0, z: 0, floor: 0 };

interface Wish {
  readonly room: RoomSpec;
  readonly wanted: Cell;
}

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
  return [...steps, ...steps].reduce(shifted, ORIGIN);
}

/** These rooms in their cells, and round them the rooms that fit together with them, each beside the next. */
function growDistrict(
  seeds: readonly (readonly [Id, Cell])[],
  find: RoomFinder,
  isPlaced: (room: Id) => boolean,
): Map<Id, Cell> {
  const ground = new TakenCells();
  const placed = new Map<Id, Cell>();
  for (const [id, cell] of seeds) {
    if (!ground.isFree(cell)) continue;
    ground.take(cell);
    placed.set(id, cell);
  }
  for (const [id, cell] of placed) {
    const room = find(id);
    for (const side of COMPASS) {
      const next = room && trueNeighbour(find, room, side);
      const there = shifted(cell, STEP[side]);
      if (!next || placed.has(next.id) || isPlaced(next.id) || !ground.isFree(there)) continue;
      ground.take(there);
      placed.set(next.id, there);
    }
  }
  return placed;
}

/**
 * Gives any graph of rooms their cells on the map. Those that have one keep it. Rooms that fit together make a district,
 * and each district is set down, clear of the others, as near as can be to where the passage that leads to it points.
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

  /** Returns the rooms that the district leads to, and where each belongs. */
  const setDown = (district: ReadonlyMap<Id, Cell>, origin: Cell): Wish[] =>
    [...district].flatMap(([id, place]) => {
      const cell = shifted(place, origin);
      places.set(id, cell);
      for (const near of [cell, ...AROUND.map((step) => shifted(cell, step))])
        if (claimed.isFree(near)) claimed.take(near);
      edges.set(cell.floor, Math.max(edges.get(cell.floor) ?? cell.x, cell.x));
      return (find(id)?.passages ?? []).flatMap((passage) => {
        const beyond = isWalkable(passage.word) ? placeBeyond(find, passage) : undefined;
        return beyond ? [{ room: beyond, wanted: shifted(cell, leap(passage.word)) }] : [];
      });
    });

  const isPlaced = (id: Id): boolean => places.has(id);
  const spread = (queue: Wish[]): void => {
    for (const { room, wanted } of queue) {
      if (isPlaced(room.id) || isMessage(room)) continue;
      const district = growDistrict([[room.id, ORIGIN]], find, isPlaced);
      for (const wish of setDown(district, originFor([...district.values()], wanted))) queue.push(wish);
    }
  };

  const positioned = rooms.flatMap((room) =>
    room.cell && !isMessage(room) ? [[room.id, room.cell] as const] : [],
  );
  spread(setDown(growDistrict(positioned, find, isPlaced), ORIGIN));
  for (const room of rooms) spread([{ room, wanted: ORIGIN }]);
  return places;
}
