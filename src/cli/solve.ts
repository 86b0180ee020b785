import type { TextGame } from "../library/index.ts";
import { Failure } from "./failure.ts";
import { printLine } from "./printer.ts";

/** Prints the author's walkthrough, or else the solver's lines. */
export function solve(game: TextGame): void {
  const lines = game.solution();
  if (!lines) throw new Failure(`${game.world.title} has no walkthrough, so there is no solution to print.`);
  printLine(lines.join("\n"));
}
