import { Boundary, SIDES } from "../grid.ts";
import type { Layout } from "../layout.ts";
import type { Steps } from "../steps.ts";
import type { Crossing } from "../wings.ts";

/** A wing of up to this many rooms is all puzzle. A larger one keeps its puzzle to the rooms nearest its entrance. */
const WHOLE_WING_ROOMS = 20;
const CORE_ROOMS = 17;

export const STAIRS = -1;

/** A doorway or a staircase between two places. `side` is as seen from the first. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly side: number;
}

/** The part of a wing that its puzzle is fitted to. Its rooms are called places, and place 0 is the entrance. */
export interface Plot {
  readonly wing: number;
  /** Each place's room in the grid, the nearest to the entrance first. */
  readonly rooms: readonly number[];
  readonly links: readonly Link[];
  /** The places that things can stand in: all but stairwells. */
  readonly floors: readonly number[];
  /** How many moves each place is from the entrance, and from the gate to the next wing. */
  readonly depth: readonly number[];
  readonly toGate: readonly number[];
  /** The walls with no doorway. */
  readonly blanks: readonly { readonly place: number; readonly side: number }[];
  /** The walls between two places, in which a puzzle may make an opening of its own. */
  readonly walls: readonly Link[];
  /** The places with a way out of the plot. */
  readonly outlets: ReadonlySet<number>;
  /** The doorways that would lead round the puzzle, through the rest of the wing. They are shut until it is solved. */
  readonly bypasses: readonly Crossing[];
}

export function* plotsOf(layout: Layout): Steps<Plot[]> {
  const { grid, wings, start } = layout;
  const claimed = new Uint8Array(grid.count);
  const plots: Plot[] = [];
  for (const [wing, entrance] of [start, ...wings.gates.map(({ far }) => far)].entries()) {
    const whole = nearest(layout, entrance, WHOLE_WING_ROOMS + 1);
    const core = whole.size <= WHOLE_WING_ROOMS ? whole : nearest(layout, entrance, CORE_ROOMS);
    plots.push(plotOf(layout, wing, core, bypassesOf(layout, core, claimed)));
    yield (wing + 1) / wings.count;
  }
  return plots;
}

/** The rooms of one wing that are nearest to a room, with their distances. A staircase is taken whole. */
function nearest({ grid, wings }: Layout, centre: number, limit: number): Map<number, number> {
  const moves = new Map([[centre, 0]]);
  for (const [room, distance] of moves) {
    for (const next of grid.neighbours(room)) {
      const hasRoom = moves.size < limit || next === grid.byStairs(room);
      if (hasRoom && !moves.has(next) && wings.wingOf[next] === wings.wingOf[centre])
        moves.set(next, distance + 1);
    }
  }
  return moves;
}

/** Each part of the wing outside the core keeps one doorway into it. These are the others. */
function bypassesOf({ grid, wings }: Layout, core: ReadonlyMap<number, number>, claimed: Uint8Array): Crossing[] {
  const bypasses: Crossing[] = [];
  for (const room of core.keys()) claimed[room] = 1;
  for (const near of core.keys()) {
    const wing = wings.wingOf[near];
    for (const far of grid.neighbours(near)) {
      if (core.has(far) || wings.wingOf[far] !== wing) continue;
      if (claimed[far]) {
        bypasses.push({ near, far });
        continue;
      }
      claimed[far] = 1;
      for (const stack = [far]; stack.length > 0; ) {
        for (const next of grid.neighbours(stack.pop() ?? far)) {
          if (claimed[next] || wings.wingOf[next] !== wing) continue;
          claimed[next] = 1;
          stack.push(next);
        }
      }
    }
  }
  return bypasses;
}

function plotOf(layout: Layout, wing: number, core: ReadonlyMap<number, number>, bypasses: Crossing[]): Plot {
  const { grid, wings, start } = layout;
  const rooms = [...core.keys()];
  const links: Link[] = [];
  const walls: Link[] = [];
  const blanks: { place: number; side: number }[] = [];
  const outlets = new Set([0]);
  for (const [from, room] of rooms.entries()) {
    const above = rooms.indexOf(grid.byStairs(room));
    if (above > from) links.push({ from, to: above, side: STAIRS });
    for (const side of SIDES) {
      const to = grid.isBorder(room, side) ? -1 : rooms.indexOf(grid.beside(room, side));
      const isOpen = grid.isOpen(room, side);
      const isPlain = grid.stairs[room] === 0 && grid.stairs[rooms[to] ?? room] === 0;
      if (!isOpen && to > from && isPlain) walls.push({ from, to, side });
      if (isOpen && to > from) links.push({ from, to, side });
      // An ordinary door would stop the beam, and could be left either way.
      if (isOpen && to >= 0) grid.setBoundary(room, side, Boundary.corridor);
      if (isOpen && to < 0) outlets.add(from);
      if (!isOpen && grid.stairs[room] === 0 && room !== start) blanks.push({ place: from, side });
    }
  }
  const porch = wings.gates[wing]?.near;
  const fromGate = porch === undefined ? undefined : nearest(layout, porch, WHOLE_WING_ROOMS);
  return {
    wing,
    rooms,
    links,
    floors: rooms.flatMap((room, place) => (grid.stairs[room] === 0 ? [place] : [])),
    depth: [...core.values()],
    toGate: rooms.map((room) => fromGate?.get(room) ?? 0),
    blanks,
    walls,
    outlets,
    bypasses,
  };
}
