import type { Control, Plate, WingPuzzle } from "./puzzle.ts";
import type { Works } from "./works.ts";

export interface BoardExit {
  readonly to: number;
  readonly way: number;
  /** Its gate's bit, or 0. */
  readonly bit: number;
  readonly isWeighted: boolean;
}

export interface BoardSpace {
  readonly exits: BoardExit[];
  readonly controls: Control[];
  /** The groups of plates, as bits, that standing here holds down. */
  treads: number;
}

/** What is searched. A space is one place, or a zone: all the places that can be walked between with no gate. */
export interface Board {
  readonly works: Works;
  readonly spaces: readonly BoardSpace[];
  readonly spaceOf: readonly number[];
  /** The watchman's spaces, turn by turn. */
  readonly round: readonly number[];
  readonly isForTwo: boolean;
}

export function boardOfPlaces(works: Works): Board {
  const { plot, round } = works.puzzle;
  const spaceOf = plot.rooms.map((_, place) => place);
  return boardOf(works, spaceOf, round);
}

/** Far smaller, and as good for counting workings. It leaves the watchman out. */
export function boardOfZones(works: Works): Board {
  return boardOf(works, zonesOf(works.puzzle), []);
}

/** Not by spreading: the search runs fastest when every board is an object of one shape. */
export function changed(
  board: Board,
  { spaces = board.spaces, round = board.round, isForTwo = board.isForTwo }: Partial<Board>,
): Board {
  return { works: board.works, spaces, spaceOf: board.spaceOf, round, isForTwo };
}

/** The same board with one mechanism out of order. */
export function without(board: Board, mechanism: Control | Plate): Board {
  const spaces = board.spaces.map((space, index) => {
    if (index !== board.spaceOf[mechanism.place]) return space;
    const controls = space.controls.filter((control) => control !== mechanism);
    return { exits: space.exits, controls, treads: "group" in mechanism ? 0 : space.treads };
  });
  return changed(board, { spaces });
}

/** A plate's room is a zone by itself, since it matters who is in it. */
function zonesOf({ plot, ways, plates }: WingPuzzle): number[] {
  const roots: number[] = [];
  for (let place = 0; place < plot.rooms.length; place++) roots.push(place);
  const rootOf = (place: number): number => (roots[place] === place ? place : rootOf(roots[place] ?? 0));
  for (const { from, to, gate } of ways) {
    if (gate || plates.some(({ place }) => place === from || place === to)) continue;
    const one = rootOf(from);
    const other = rootOf(to);
    roots[Math.max(one, other)] = Math.min(one, other);
  }
  const zones: number[] = [];
  let count = 0;
  for (let place = 0; place < roots.length; place++)
    zones.push(roots[place] === place ? count++ : (zones[rootOf(place)] ?? 0));
  return zones;
}

function boardOf(works: Works, spaceOf: readonly number[], round: readonly number[]): Board {
  const { ways, controls, plates, isForTwo } = works.puzzle;
  const spaces: BoardSpace[] = [];
  // Spaces are numbered in the order of their first places.
  for (const space of spaceOf)
    if (space === spaces.length) spaces.push({ exits: [], controls: [], treads: 0 });
  const at = (place: number): BoardSpace => spaces[spaceOf[place] ?? 0] as BoardSpace;
  ways.forEach(({ from, to, gate }, way) => {
    if (spaceOf[from] === spaceOf[to] || gate?.kind === "sealed" || gate?.kind === "grille") return;
    const bit = works.bits[way] ?? 0;
    const isWeighted = gate?.kind === "weighted";
    at(from).exits.push({ to: spaceOf[to] ?? 0, way, bit, isWeighted });
    at(to).exits.push({ to: spaceOf[from] ?? 0, way, bit, isWeighted });
  });
  for (const control of controls) at(control.place).controls.push(control);
  for (const { place, group } of plates) at(place).treads |= 1 << group;
  return { works, spaces, spaceOf, round, isForTwo };
}
