import type { Random } from "../../rules/random.ts";
import type { Cell } from "../../world/direction.ts";
import { SIDES } from "../grid.ts";
import type { Layout } from "../layout.ts";

/** How far from its landmark, along either side of the maze, an anchoring clue is sought. */
const LONGEST_LINE = 40;
/** Rivals that show a clue to be needed are looked for this near to the answer. */
const RIVALS_WITHIN = 6;

/** A room that every player will know by the end. */
export interface KnownPlace {
  readonly room: number;
  /** With its article. */
  readonly name: string;
}

export interface Clue {
  /** Completes "The wick is …". */
  readonly text: string;
  readonly fits: (room: number) => boolean;
  /** The place that it speaks of. */
  readonly about?: KnownPlace;
  /** For a clue that few rooms fit, how far from that place the furthest of them is. */
  readonly reach?: number;
}

function cluesAbout({ grid }: Layout, about: KnownPlace): Clue[] {
  const { name } = about;
  const centre = grid.cellOf(about.room);
  const clue = (text: string, test: (east: number, south: number, cell: Cell) => boolean): Clue => ({
    text,
    about,
    fits(room) {
      const cell = grid.cellOf(room);
      return test(cell.x - centre.x, cell.z - centre.z, cell);
    },
  });
  const floor = grid.floors > 1 ? ", on the same floor" : "";
  const anchor = (text: string, reach: number, test: (across: number, along: number) => boolean): Clue => ({
    ...clue(
      text + floor,
      (east, south, cell) => cell.floor === centre.floor && test(Math.abs(east), Math.abs(south)),
    ),
    reach,
  });
  const span = Math.max(grid.width, grid.depth);
  const lines = [
    anchor(`due north, south, east or west of ${name}, near or far`, span, (x, z) => (x === 0) !== (z === 0)),
    anchor(`on an exact diagonal from ${name}, near or far`, span, (x, z) => x === z && x > 0),
  ];
  return [
    ...(span <= LONGEST_LINE ? lines : []),
    anchor(`a knight's move from ${name}: two rooms one way, and one to the side`, 2, (x, z) => x * z === 2),
    anchor(`in one of the eight rooms round ${name}, corners included`, 1, (x, z) => Math.max(x, z) === 1),
    clue(`further north than ${name}`, (_, south) => south < 0),
    clue(`further south than ${name}`, (_, south) => south > 0),
    clue(`further east than ${name}`, (east) => east > 0),
    clue(`further west than ${name}`, (east) => east < 0),
  ];
}

function allClues(layout: Layout, places: readonly KnownPlace[], wingNames: readonly string[]): Clue[] {
  const { grid, wings } = layout;
  const isOnEdge = (room: number): boolean => SIDES.some((side) => grid.isBorder(room, side));
  return [
    ...places.flatMap((place) => cluesAbout(layout, place)),
    { text: "in a room on the very edge of the maze", fits: isOnEdge },
    { text: "not in a room on the very edge of the maze", fits: (room) => !isOnEdge(room) },
    ...wingNames.flatMap((name, wing): Clue[] => [
      { text: `somewhere in ${name}`, fits: (room) => wings.wingOf[room] === wing },
      { text: `not in ${name}`, fits: (room) => wings.wingOf[room] !== wing },
    ]),
  ];
}

function roomsRound({ grid }: Layout, room: number, reach: number): number[] {
  const { x, z, floor } = grid.cellOf(room);
  const rooms: number[] = [];
  for (let row = Math.max(0, z - reach); row <= Math.min(grid.depth - 1, z + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(grid.width - 1, x + reach); column++)
      rooms.push(grid.at({ x: column, z: row, floor }));
  }
  return rooms;
}

/**
 * Three clues that this room alone fits, of which no two would be enough. The last is the one that few rooms fit.
 * Undefined if there are none.
 */
export function cluesTo(
  layout: Layout,
  answer: number,
  places: readonly KnownPlace[],
  wingNames: readonly string[],
  random: Random,
): Clue[] | undefined {
  const clues = random.shuffled(allClues(layout, places, wingNames).filter(({ fits }) => fits(answer)));
  const broad = clues.filter(({ reach }) => reach === undefined);
  const rivalsRound = (room: number, reach: number): number[] =>
    roomsRound(layout, room, reach).filter((one) => one !== answer);
  const neighbours = rivalsRound(answer, RIVALS_WITHIN);
  for (const anchor of clues) {
    if (!anchor.about || anchor.reach === undefined) continue;
    const rivals = rivalsRound(anchor.about.room, anchor.reach).filter(anchor.fits);
    const useful = broad.filter(({ fits }) => rivals.some(fits));
    for (const [index, one] of useful.entries()) {
      const settles = (other: Clue): boolean => {
        const fitsBoth = (room: number): boolean => one.fits(room) && other.fits(room);
        return !rivals.some(fitsBoth) && neighbours.some(fitsBoth);
      };
      const other = useful.slice(index + 1).find(settles);
      if (other) return [one, other, anchor];
    }
  }
  return undefined;
}
