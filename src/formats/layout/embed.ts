import { type Cell, isDirection, STEP } from "../../world/direction.ts";
import { isMessage, isWalkable, placeBeyond } from "../../world/geography.ts";
import type { RoomSpec } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { type District, growDistrict, type PlacedRoom } from "./district.ts";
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

/**
 * Puts any graph of rooms on the grid. Rooms that fit together make a district, and each district is set down,
 * clear of the others, as near as can be to where the passage that leads to it points.
 */
export function embed(rooms: readonly RoomSpec[], plotsWanted: (room: Id) => number): Map<Id, PlacedRoom> {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const find = (id: Id): RoomSpec | undefined => byId.get(id);
  const places = new Map<Id, PlacedRoom>();
  const toPlace = { find, plotsWanted, isPlaced: (id: Id): boolean => places.has(id) };
  /** Every district, and a margin of one cell round it. */
  const claimed = new TakenCells();
  const edges = new Map<number, number>();

  const originFor = ({ ground: { cells } }: District, wanted: Cell): Cell => {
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
      const district = growDistrict(room, toPlace);
      const origin = originFor(district, wanted);
      for (const cell of district.ground.cells.map((one) => shifted(one, origin))) {
        for (const near of [cell, ...AROUND.map((step) => shifted(cell, step))])
          if (claimed.isFree(near)) claimed.take(near);
        edges.set(cell.floor, Math.max(edges.get(cell.floor) ?? cell.x, cell.x));
      }
      for (const [id, place] of district.placed) {
        const cell = shifted(place.cell, origin);
        places.set(id, { cell, plots: place.plots.map((plot) => shifted(plot, origin)) });
        for (const passage of find(id)?.passages ?? []) {
          const beyond = isWalkable(passage.word) ? placeBeyond(find, passage) : undefined;
          if (beyond) queue.push({ room: beyond, wanted: shifted(cell, leap(passage.word)) });
        }
      }
    }
  }
  return places;
}
