import { phrase } from "../language/phrase.ts";
import { traceSolution } from "../maze/solver.ts";
import type { Command } from "../rules/command.ts";
import type { State } from "../rules/state.ts";
import type { Game } from "./game.ts";
import type { Reply } from "./reply.ts";

/** The solver's commands from this state, as lines that a player could type. The state is left as it was. */
export function solutionLines(start: State): string[] | undefined {
  return traceSolution(start, (command, state) => phrase(state, command));
}

/**
 * Types these commands into a game that has just begun, and gives the lines, with a "yes" wherever it asks for one.
 * Undefined if a line is not taken for its command.
 */
export function typedLines(game: Game, commands: readonly Command[]): string[] | undefined {
  const lines: string[] = [];
  const send = (line: string): Reply => {
    lines.push(line);
    return game.send(line);
  };
  for (const command of commands) {
    const turns = game.journal.length;
    if (send(phrase(game.state, command)).question) send("yes");
    if (game.journal.length !== turns + 1) return undefined;
  }
  return lines;
}
