import { phrase } from "../language/phrase.ts";
import { traceSolution } from "../maze/solver.ts";
import type { State } from "../rules/state.ts";

/** The solver's commands from this state, as lines that a player could type. The state is left as it was. */
export function solutionLines(start: State): string[] | undefined {
  return traceSolution(start, (command, state) => phrase(state, command));
}
