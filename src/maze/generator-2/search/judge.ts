import { type Board, boardOfPlaces, boardOfZones, changed } from "./board.ts";
import { gatesWorkedBy, isLockMetFirst, isNeeded, mechanismsOf, undoes } from "./measures.ts";
import { lensesOf, type WingPuzzle } from "./puzzle.ts";
import { PuzzleSearch } from "./puzzle-search.ts";
import { Works } from "./works.ts";

/** A lesson is over within this many rooms. */
const LESSON_ROOMS = 4;
/** The marks for passing one test. What is earned toward the next is always less. */
const PASS = 1000;
/** The marks lost for each part that the puzzle could do without. */
const IDLE = 8;

/** What is asked of a wing. */
export interface Demands {
  /** The fewest ideas that solve it lie between these. */
  readonly least: number;
  readonly most: number;
  readonly leastWorkings: number;
  readonly longest: number;
  readonly mustUndo: boolean;
  readonly decoys: number;
}

export interface Marking {
  readonly marks: number;
  /** The place to be reached. Only a puzzle that can never be lost has one. */
  readonly goal?: number;
  readonly isGood?: boolean;
}

function count<T>(list: readonly T[], fits: (one: T) => boolean): number {
  return list.reduce((sum, one) => sum + Number(fits(one)), 0);
}

/** The middle of a goal's room is free, for a landmark. */
function mayBeGoal(puzzle: WingPuzzle, place: number): boolean {
  const { controls, plates, drums, mirrors, beacon } = puzzle;
  const isThere = (one: { place: number }): boolean => one.place === place;
  const isBusy =
    controls.some(isThere) || plates.some(isThere) || drums.some(isThere) || mirrors.some(isThere);
  return !isBusy && place !== 0 && place !== beacon?.place && !lensesOf(puzzle).includes(place);
}

/** The place that takes the most ideas to reach, up to `most`, and of those the nearest to the wing's gate. */
function goalIn(puzzle: WingPuzzle, ideasTo: (place: number) => number, most: number): number | undefined {
  const merit = (place: number): number => 100 * ideasTo(place) - (puzzle.plot.toGate[place] ?? 0);
  let goal: number | undefined;
  for (const place of puzzle.plot.floors) {
    if (ideasTo(place) < 0 || ideasTo(place) > most) continue;
    if ((goal === undefined || merit(place) > merit(goal)) && mayBeGoal(puzzle, place)) goal = place;
  }
  return goal;
}

/** How far the start falls short of a lesson: a few rooms with one mechanism in them, which is of the wing's rule. */
function lessonFaults({ works, spaceOf }: Board, found: PuzzleSearch): number {
  const { puzzle } = works;
  const isOpen = (place: number): boolean => found.costOf(spaceOf[place] ?? 0) === 0;
  const mechanisms = mechanismsOf(puzzle);
  const met = mechanisms.filter(({ place }) => isOpen(place));
  const isMirror = (one: object): boolean =>
    "setting" in one && puzzle.settings[Number(one.setting)]?.kind === "mirror";
  const isWrongRule = !mechanisms.every(isMirror) && met.some(isMirror);
  const rooms = count(puzzle.plot.floors, isOpen);
  return Math.abs(met.length - 1) + Number(isWrongRule) + Math.max(0, rooms - LESSON_ROOMS) / 4;
}

/** Marks a proposal. The cheap tests come first, and a proposal that fails one is not given the rest. */
export function judge(puzzle: WingPuzzle, demands: Demands, toBeat: number): Marking {
  const { plot } = puzzle;
  const works = new Works(puzzle);
  const zones = boardOfZones(works);
  const found = new PuzzleSearch(zones, "ideas");
  const ideasTo = (place: number): number => found.costOf(zones.spaceOf[place] ?? 0) ?? -1;
  const goal = goalIn(puzzle, ideasTo, demands.most);
  if (goal === undefined) return { marks: 0 };

  const mechanisms = mechanismsOf(puzzle);
  const shortfall = Math.max(0, demands.least - ideasTo(goal));
  const unreached = count(mechanisms, ({ place }) => ideasTo(place) < 0);
  const unseen = count(plot.floors, (place) => ideasTo(place) < 0);
  const faults = 40 * shortfall + 25 * unreached + 25 * lessonFaults(zones, found);
  const promise = Math.max(1, PASS - faults - 2 * unseen);
  if (faults > 0 && promise < toBeat) return { marks: promise };
  const zone = zones.spaceOf[goal] ?? 0;
  if (!found.alwaysLeadsTo(zone)) return { marks: Math.max(1, promise - 15) };
  if (faults > 0) return { marks: promise, goal };

  const isSolitary =
    puzzle.isForTwo &&
    new PuzzleSearch(changed(zones, { isForTwo: false }), "ideas").costOf(zone) !== undefined;
  let idle = Number(isSolitary) + Number(!isOfOnePiece(works));
  let decoys = demands.decoys;
  for (const mechanism of mechanisms) {
    if (idle > 0 && promise - IDLE * idle < toBeat) break;
    if (!isNeeded(zones, mechanism, zone) && decoys-- <= 0) idle++;
  }
  if (idle > 0) return { marks: promise - IDLE * idle, goal };

  // A longer chain of ideas is likelier to double back, which gives the search a slope to climb.
  const flaws = flawsInPlay(works, goal, demands) + 10 * workingsShort(zones, zone, demands);
  return { marks: 2 * PASS - 10 * flaws + ideasTo(goal), goal, isGood: flaws === 0 };
}

/** Where there is a beam, it has a mirror to turn. Where there is a rule too, the rule can come between it and a gate. */
function isOfOnePiece(works: Works): boolean {
  const { beacon, ways, mirrors } = works.puzzle;
  if (!beacon) return true;
  const lightGates = ways.reduce(
    (bits, { gate }, way) =>
      gate?.kind === "lit" || gate?.kind === "focused" ? bits | (works.bits[way] ?? 0) : bits,
    0,
  );
  const others = mechanismsOf(works.puzzle).filter(
    ({ place }) => !mirrors.some((mirror) => mirror.place === place),
  );
  const isJoined = others.length === 0 || others.some((one) => gatesWorkedBy(works, one) & lightGates);
  return isJoined && mirrors.some(({ setting }) => setting !== undefined);
}

export function workingsShort(board: Board, goal: number, { least, leastWorkings }: Demands): number {
  // Every idea takes a working.
  if (leastWorkings <= least) return 0;
  return Math.max(
    0,
    leastWorkings - (new PuzzleSearch(board, "workings", undefined, goal).costOf(goal) ?? 0),
  );
}

/** What is wrong with the shortest solution, room by room. */
function flawsInPlay(works: Works, goal: number, demands: Demands): number {
  const { puzzle } = works;
  const places = boardOfPlaces(works);
  const found = new PuzzleSearch(places, "moves", undefined, goal);
  const solution = found.wayTo(goal);
  const early = count(mechanismsOf(puzzle), (one) => !isLockMetFirst(places, found, one));
  const excess = Math.max(0, solution.length - demands.longest);
  return 10 * Math.max(0, early - 1) + 10 * Number(demands.mustUndo && !undoes(places, solution)) + excess;
}
