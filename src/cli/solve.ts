import type { Solution, TextGame } from "../library/index.ts";
import { Failure } from "./failure.ts";
import { levelArgument } from "./levels/named-level.ts";
import { printLine } from "./printer.ts";

/** Prints the author's walkthrough, or else the lines that a search finds. */
export function solve(game: TextGame, level = ""): void {
  const { route, ...solution } = game.solve();
  if (!route) throw new Failure(whyNot(game.world.title, solution, level));
  printLine(route.join("\n"));
}

function whyNot(title: string, { winnable, endings }: Solution, level: string): string {
  const more = `run: lampwalk check --level ${levelArgument(level)}`;
  if (winnable === null)
    return `The search gave up on ${title}, which may yet be winnable. Give it a walkthrough. For more, ${more}`;
  if (endings.length === 0) return `${title} has no ending that wins, so there is no solution to print.`;
  return `${title} cannot be won. For what blocks it, ${more}`;
}
