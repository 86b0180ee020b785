import { type Board, without } from "./board.ts";
import type { Control, Plate, WingPuzzle } from "./puzzle.ts";
import { FOLLOWING, type PuzzlePosition, PuzzleSearch, type SolutionStep } from "./puzzle-search.ts";
import { NO_CHANGE, type Works } from "./works.ts";

export type Mechanism = Control | Plate;

/** A cask counts once, by the end of its gutter at which it starts. */
export function mechanismsOf({ controls, plates }: WingPuzzle): Mechanism[] {
  return [...controls.filter(({ from }) => !from), ...plates];
}

/** Without it, the goal could not be reached, or the way to it could be lost. */
export function isNeeded(board: Board, mechanism: Mechanism, goal: number): boolean {
  return !new PuzzleSearch(without(board, mechanism), "ideas").alwaysLeadsTo(goal);
}

/** Whether a solution puts a setting back as it was before, or weighs down again a plate that it had left. */
export function undoes({ works, spaces }: Board, solution: readonly SolutionStep[]): boolean {
  const { settings, plates } = works.puzzle;
  const passings = solution.flatMap(({ move, before }) => {
    const exit = typeof move === "object" && "send" in move ? move.send : move;
    return typeof exit === "object" && "bit" in exit && exit.bit !== 0 ? [before] : [];
  });
  const comesBack = (values: readonly number[]): boolean =>
    values.some((value, index) => value !== values[index - 1] && values.indexOf(value) < index);
  const weighed = ({ settings: now, space, other }: PuzzlePosition): number =>
    works.weighedByCasks(now) |
    (spaces[space]?.treads ?? 0) |
    (other === FOLLOWING ? 0 : (spaces[other]?.treads ?? 0));
  return (
    settings.some((_, setting) =>
      comesBack([0, ...passings.map((one) => works.valueOf(one.settings, setting))]),
    ) || plates.some(({ group }) => /10+1/.test(passings.map((one) => (weighed(one) >> group) & 1).join("")))
  );
}

/** The gates, as bits, that a mechanism can open or shut. */
export function gatesWorkedBy(works: Works, mechanism: Mechanism): number {
  let gates = 0;
  for (let settings = 0; settings < works.count; settings++) {
    const open = works.opened(settings, 0);
    if ("group" in mechanism) gates |= open ^ works.opened(settings, 1 << mechanism.group);
    else if (works.after(settings, mechanism) !== NO_CHANGE)
      gates |= open ^ works.opened(works.after(settings, mechanism), 0);
  }
  return gates;
}

/** Whether one of a mechanism's gates can be stood before no later than the mechanism itself. */
export function isLockMetFirst(board: Board, found: PuzzleSearch, mechanism: Mechanism): boolean {
  const { works, spaceOf } = board;
  const gates = gatesWorkedBy(works, mechanism);
  const costOf = (place: number): number => found.costOf(spaceOf[place] ?? 0) ?? Number.POSITIVE_INFINITY;
  return works.puzzle.ways.some(
    ({ from, to }, way) =>
      gates & (works.bits[way] ?? 0) && Math.min(costOf(from), costOf(to)) <= costOf(mechanism.place),
  );
}
