import { describeProblem, type Problem } from "../formats/problems.ts";
import { plain } from "../language/text.ts";

/** A world, recipe, save or replay that cannot be used, or a run too large to write. */
export class InputError extends Error {
  override readonly name = "InputError";

  /** The message lists the problems as `lampwalk check` does, unless it is given. */
  constructor(
    readonly problems: readonly Problem[],
    message: string = problems.map(describeProblem).join("\n"),
  ) {
    super(plain(message));
  }
}

/** For what has no lines to cite: an option, or a level's name. */
export function badValue(name: string, message: string): InputError {
  return new InputError([{ severity: "error", file: name, line: 1, message }], `${name}: ${message}`);
}
