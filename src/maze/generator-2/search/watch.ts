import type { Random } from "../../../rules/random.ts";
import { boardOfPlaces, changed } from "./board.ts";
import { type Demands, workingsShort } from "./judge.ts";
import { undoes } from "./measures.ts";
import type { Design, WingPuzzle } from "./puzzle.ts";
import { PuzzleSearch } from "./puzzle-search.ts";
import { Works } from "./works.ts";

/** With fewer rooms, there would be no moment at which to slip into any of them. */
const LEAST_ROOMS = 3;
const MOST_ROOMS = 5;
const ROUNDS_TRIED = 12;
/** He is not met until the wing's rule has been learnt. */
const LEAST_DEPTH = 2;
/** There is seldom any getting past him for longer than this. */
const MOST_CROSSED = 3;
/** Dodging him may add this many moves to the shortest solution. */
const MOST_DELAY = 10;

/** Every walk of three to five rooms that has no way out of the puzzle. He flies over hedges and water, but not through walls. */
function beatsIn({ plot, ways, drums }: WingPuzzle, goal: number): number[][] {
  const isFit = (place: number): boolean =>
    place !== goal &&
    (plot.depth[place] ?? 0) >= LEAST_DEPTH &&
    !plot.outlets.has(place) &&
    !drums.some((drum) => drum.place === place);
  const paths = ways.filter(({ gate, isFold }) => !gate || (gate.kind === "set" && !isFold));
  const beats = plot.floors.filter(isFit).map((place) => [place]);
  for (const beat of beats) {
    const last = beat.at(-1);
    for (const { from, to } of beat.length < MOST_ROOMS ? paths : []) {
      const next = from === last ? to : to === last ? from : -1;
      if (plot.floors.includes(next) && isFit(next) && !beat.includes(next)) beats.push([...beat, next]);
    }
  }
  return beats.filter((beat) => beat.length >= LEAST_ROOMS && (beat[0] ?? 0) < (beat.at(-1) ?? 0));
}

/**
 * The same design with a watchman, who walks to and fro across its solution. Being shown back to the entrance must
 * never strand the player, nor spare them the puzzle. Undefined if no round will do.
 */
export function withWatchman(design: Design, demands: Demands, random: Random): Design | undefined {
  const { puzzle, goal } = design;
  const works = new Works(puzzle);
  const unwatched = boardOfPlaces(works);
  const solution = new PuzzleSearch(unwatched, "moves", undefined, goal).wayTo(goal);
  const crossed = (beat: readonly number[]): number =>
    beat.filter((place) => solution.some(({ after }) => after.space === place)).length;
  const beats = random
    .shuffled(beatsIn(puzzle, goal))
    .filter((beat) => crossed(beat) > 0 && crossed(beat) <= MOST_CROSSED)
    .sort((one, other) => crossed(other) - crossed(one));
  for (const beat of beats.slice(0, ROUNDS_TRIED)) {
    const round = [...beat, ...beat.slice(1, -1).reverse()];
    const board = changed(unwatched, { round });
    const found = new PuzzleSearch(board, "moves");
    const moves = found.costOf(goal);
    if (moves === undefined || moves > solution.length + MOST_DELAY || !found.alwaysLeadsTo(goal)) continue;
    const ideas = new PuzzleSearch(board, "ideas", undefined, goal).costOf(goal) ?? 0;
    if (
      ideas >= demands.least &&
      workingsShort(board, goal, demands) === 0 &&
      undoes(board, found.wayTo(goal))
    )
      return { ...design, puzzle: { ...puzzle, round } };
  }
  return undefined;
}
