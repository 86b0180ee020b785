import type { Random } from "../../rules/random.ts";
import { SIDES } from "../grid.ts";
import type { Layout } from "../layout.ts";
import type { Crossing } from "../wings.ts";

/** A wing of up to this many rooms is all puzzle. A larger one keeps its puzzle to the rooms nearest its entrance. */
const WHOLE_WING_ROOMS = 20;
const CORE_ROOMS = 17;

/** A loop wants a gate of its own, or it leads round the puzzle, so a plot has few. */
const LOOP_PERCENT = 12;

/** How often the drunkard comes to himself somewhere that he has already been, which makes a junction. */
const LURCH_PERCENT = 70;

export const STAIRS = -1;

/** A doorway or a staircase between two places. It is by `side` of the first and `backSide` of the second. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly side: number;
  readonly backSide: number;
}

export interface PlotWall {
  readonly place: number;
  readonly side: number;
}

/** The part of a wing that its puzzle is fitted to. Its rooms are called places, and place 0 is the entrance. */
export interface WingPlot {
  readonly wing: number;
  /** Each place's room in the grid. */
  readonly rooms: readonly number[];
  /** The places that things can stand in: all but stairwells. */
  readonly floors: readonly number[];
  /** The place nearest to the gate into the next wing. */
  readonly porch: number;
  /** The places with a way into the rest of the wing, and those with a door into another wing. */
  readonly outlets: ReadonlySet<number>;
  readonly doorsteps: ReadonlySet<number>;
  /** The walls round the edge of the plot. */
  readonly rim: readonly PlotWall[];
  /** The doorways that would lead round the puzzle, through the rest of the wing. They are shut until it is solved. */
  readonly bypasses: readonly Crossing[];
  readonly links: readonly Link[];
  /** The walls between two places, in which a puzzle may make an opening of its own. */
  readonly walls: readonly Link[];
  /** How many moves each place is from the entrance, and from the porch. */
  readonly depth: readonly number[];
  readonly toGate: readonly number[];
}

type Site = Omit<WingPlot, "links" | "walls" | "depth" | "toGate">;

export function plotsOf(layout: Layout): WingPlot[] {
  const { grid, wings, start } = layout;
  const claimed = new Uint8Array(grid.count);
  return [start, ...wings.gates.map(({ far }) => far)].map((entrance, wing) => {
    const whole = nearest(layout, entrance, WHOLE_WING_ROOMS + 1);
    const core = whole.size <= WHOLE_WING_ROOMS ? whole : nearest(layout, entrance, CORE_ROOMS);
    return plotOf(layout, wing, [...core.keys()], bypassesOf(layout, core, claimed));
  });
}

/** The same rooms, walked through again by the drunkard. Stairwells keep their doorways. */
export function recarved(plot: WingPlot, random: Random): WingPlot {
  const joins = [...plot.links, ...plot.walls];
  const links: Link[] = [];
  const visited = new Set([0]);
  for (const trail = [0]; trail.length > 0; ) {
    const index = random.chance(LURCH_PERCENT) ? random.below(trail.length) : trail.length - 1;
    const place = trail[index] ?? 0;
    const onward = joins.filter(
      ({ from, to }) => (from === place && !visited.has(to)) || (to === place && !visited.has(from)),
    );
    if (onward.length === 0) {
      trail.splice(index, 1);
      continue;
    }
    const join = random.pick(onward);
    links.push(join);
    visited.add(join.from + join.to - place);
    trail.push(join.from + join.to - place);
  }
  const isFixed = ({ from, to }: Link): boolean => !plot.floors.includes(from) || !plot.floors.includes(to);
  const walls: Link[] = [];
  for (const join of joins.filter((one) => !links.includes(one)))
    (isFixed(join) || random.chance(LOOP_PERCENT) ? links : walls).push(join);
  return carved(plot, links, walls);
}

function carved(site: Site, links: readonly Link[], walls: readonly Link[]): WingPlot {
  const movesFrom = (start: number): number[] => {
    const moves = new Map([[start, 0]]);
    for (const [place, count] of moves) {
      for (const { from, to } of links) {
        const next = from === place ? to : to === place ? from : place;
        if (!moves.has(next)) moves.set(next, count + 1);
      }
    }
    return site.rooms.map((_, place) => moves.get(place) ?? 0);
  };
  // Named one by one, since V8 gives each object that is spread and added to a shape of its own, which slows the search.
  const { wing, rooms, floors, porch, outlets, doorsteps, rim, bypasses } = site;
  const [depth, toGate] = [movesFrom(0), movesFrom(porch)];
  return { wing, rooms, floors, porch, outlets, doorsteps, rim, bypasses, links, walls, depth, toGate };
}

/** Every wall with no doorway in it, as seen from inside the plot. */
export function blanksOf({ rim, walls }: WingPlot): PlotWall[] {
  const blanks = [...rim];
  for (const { from, to, side, backSide } of walls)
    blanks.push({ place: from, side }, { place: to, side: backSide });
  return blanks;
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
function bypassesOf(layout: Layout, core: ReadonlyMap<number, number>, claimed: Uint8Array): Crossing[] {
  const { grid, wings } = layout;
  const bypasses: Crossing[] = [];
  for (const room of core.keys()) claimed[room] = 1;
  for (const near of core.keys()) {
    const wing = wings.wingOf[near];
    for (const far of grid.neighbours(near)) {
      if (core.has(far) || wings.wingOf[far] !== wing) continue;
      if (claimed[far]) bypasses.push({ near, far });
      else claimPart(layout, far, claimed);
    }
  }
  return bypasses;
}

/** Claims all of a wing that is joined to a room. That may be 200,000 rooms, so it makes no list of each one's neighbours. */
function claimPart({ grid, wings: { wingOf } }: Layout, first: number, claimed: Uint8Array): void {
  const stack: number[] = [];
  const claim = (room: number): void => {
    if (claimed[room] || wingOf[room] !== wingOf[first]) return;
    claimed[room] = 1;
    stack.push(room);
  };
  claim(first);
  for (let room = stack.pop(); room !== undefined; room = stack.pop()) {
    for (let side = 0; side < SIDES.length; side++)
      if (grid.isOpen(room, side)) claim(grid.beside(room, side));
    if (grid.stairs[room] !== 0) claim(grid.byStairs(room));
  }
}

function plotOf(layout: Layout, wing: number, rooms: readonly number[], bypasses: Crossing[]): WingPlot {
  const { grid, wings, start } = layout;
  const links: Link[] = [];
  const walls: Link[] = [];
  const rim: PlotWall[] = [];
  const [outlets, doorsteps] = [new Set<number>(), new Set([0])];
  for (const [from, room] of rooms.entries()) {
    const above = rooms.indexOf(grid.byStairs(room));
    if (above > from) links.push({ from, to: above, side: STAIRS, backSide: STAIRS });
    for (const side of SIDES) {
      const to = grid.isBorder(room, side) ? -1 : rooms.indexOf(grid.beside(room, side));
      const isPlain = grid.stairs[room] === 0 && grid.stairs[rooms[to] ?? room] === 0;
      if (grid.isOpen(room, side)) {
        if (to > from) links.push({ from, to, side, backSide: side ^ 2 });
        if (to < 0) (wings.wingOf[grid.beside(room, side)] === wing ? outlets : doorsteps).add(from);
      } else if (to > from && isPlain) {
        walls.push({ from, to, side, backSide: side ^ 2 });
      } else if (to < 0 && isPlain && room !== start) {
        rim.push({ place: from, side });
      }
    }
  }
  const floors = rooms.flatMap((room, place) => (grid.stairs[room] === 0 ? [place] : []));
  // The last wing has no gate, and its goal is best near a way home.
  const exit = wings.gates[wing]?.near ?? wings.shortcuts[wing - 1]?.far ?? start;
  const porch = [...nearest(layout, exit, WHOLE_WING_ROOMS).keys()]
    .map((room) => rooms.indexOf(room))
    .find((place) => place >= 0);
  return carved({ wing, rooms, floors, porch: porch ?? 0, outlets, doorsteps, rim, bypasses }, links, walls);
}
