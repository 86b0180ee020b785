import type { Id } from "../../world/script.ts";
import type { PencilPuzzle } from "./pencil-puzzle.ts";

/** The rooms from one stop to the next, both included. */
export type AnswerLeg = readonly Id[];

function legTo(room: Id, reached: ReadonlyMap<Id, Id | undefined>): AnswerLeg {
  const rooms = [room];
  for (let before = reached.get(room); before !== undefined; before = reached.get(before)) rooms.push(before);
  return rooms.reverse();
}

/** Goes always to the nearest of the stops that are left, and then to the finish. Undefined if it is shut in. */
function tour(puzzle: PencilPuzzle, stops: readonly Id[]): AnswerLeg[] | undefined {
  const { world, finish } = puzzle;
  const passed = new Set([world.start]);
  const legs: AnswerLeg[] = [];
  for (let here = world.start; ; ) {
    const reached = puzzle.explore(here, (room) => passed.has(room));
    const left = stops.filter((stop) => !passed.has(stop));
    const next = [...reached.keys()].find((room) =>
      left.length > 0 ? left.includes(room) : room === finish.room,
    );
    if (next === undefined) return undefined;
    const leg = legTo(next, reached);
    legs.push(leg);
    if (left.length === 0) return legs;
    for (const room of leg) passed.add(room);
    here = next;
  }
}

function lengthOf(legs: readonly AnswerLeg[] | undefined): number {
  return legs?.reduce((sum, leg) => sum + leg.length - 1, 0) ?? Number.POSITIVE_INFINITY;
}

/** A short answer: it goes out of its way for no key that it would be no longer without. */
export function answerTo(puzzle: PencilPuzzle): AnswerLeg[] {
  const keys = new Set(puzzle.keys.values());
  let stops = [...new Set([...puzzle.stars, ...keys])];
  let best = tour(puzzle, stops);
  for (const key of keys) {
    const fewer = stops.filter((stop) => stop !== key || puzzle.stars.includes(stop));
    const legs = tour(puzzle, fewer);
    if (legs && lengthOf(legs) <= lengthOf(best)) [stops, best] = [fewer, legs];
  }
  if (!best) throw new Error("A pencil puzzle can always be solved.");
  return best;
}
