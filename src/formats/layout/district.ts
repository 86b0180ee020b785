import { type Cell, COMPASS, STEP } from "../../world/direction.ts";
import { type RoomFinder, trueNeighbour } from "../../world/geography.ts";
import type { RoomSpec } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { AROUND, shifted, TakenCells } from "./taken-cells.ts";

export interface PlacedRoom {
  readonly cell: Cell;
  readonly plots: readonly Cell[];
}

/** Rooms that fit together on the grid, placed round their first room at the origin. */
export interface District {
  readonly placed: ReadonlyMap<Id, PlacedRoom>;
  readonly ground: TakenCells;
}

export interface RoomsToPlace {
  readonly find: RoomFinder;
  readonly isPlaced: (room: Id) => boolean;
  /** How many backdrops a room has. */
  readonly plotsWanted: (room: Id) => number;
}

/** After this many tries, every room takes its plots as it comes. */
const TRIES = 4;

/**
 * The rooms that can be joined to this one without a threshold, with plots for their backdrops. Plots are what
 * the rooms leave over. But a building matters more than a seamless way, so a room that is left short takes its
 * plots first in the next try, and if there are none to take it waits to start a district of its own.
 */
export function growDistrict(first: RoomSpec, toPlace: RoomsToPlace): District {
  const short = new Set<Id>();
  for (let tries = 0; tries < TRIES; tries++) {
    const district = grow(first, toPlace, (id) => short.has(id));
    const before = short.size;
    for (const [id, { plots }] of district.placed) if (plots.length < toPlace.plotsWanted(id)) short.add(id);
    if (short.size === before) return district;
  }
  return grow(first, toPlace, () => true);
}

function grow(
  first: RoomSpec,
  { find, isPlaced, plotsWanted }: RoomsToPlace,
  takesPlotsFirst: (room: Id) => boolean,
): District {
  const ground = new TakenCells();
  /** The cells that a doorway opens toward, where no building may stand. */
  const approaches = new TakenCells();
  const placed = new Map<Id, { cell: Cell; plots: Cell[]; room: RoomSpec }>();

  const approachesOf = (room: RoomSpec, cell: Cell): Cell[] =>
    COMPASS.filter((side) => room.passages.some(({ word }) => word === side)).map((side) =>
      shifted(cell, STEP[side]),
    );
  const freePlots = (room: RoomSpec, cell: Cell, count: number): Cell[] => {
    const ways = approachesOf(room, cell);
    return AROUND.map((step) => shifted(cell, step))
      .filter((plot) => ground.isFree(plot) && approaches.isFree(plot))
      .filter((plot) => !ways.some(({ x, z }) => x === plot.x && z === plot.z))
      .slice(0, count);
  };
  const settle = (room: RoomSpec, cell: Cell): void => {
    const wanted = takesPlotsFirst(room.id) ? plotsWanted(room.id) : 0;
    const plots = wanted > 0 ? freePlots(room, cell, wanted) : [];
    if (plots.length < wanted && room !== first) return;
    for (const taken of [cell, ...plots]) ground.take(taken);
    for (const approach of approachesOf(room, cell)) approaches.take(approach);
    placed.set(room.id, { cell, plots, room });
  };

  settle(first, { x: 0, z: 0, floor: 0 });
  for (const { room, cell } of placed.values()) {
    for (const side of COMPASS) {
      const next = trueNeighbour(find, room, side);
      const there = shifted(cell, STEP[side]);
      if (next && !placed.has(next.id) && !isPlaced(next.id) && ground.isFree(there)) settle(next, there);
    }
  }
  for (const { room, cell, plots } of placed.values()) {
    const lacking = plotsWanted(room.id) - plots.length;
    for (const plot of lacking > 0 ? freePlots(room, cell, lacking) : []) {
      ground.take(plot);
      plots.push(plot);
    }
  }
  return { placed, ground };
}
