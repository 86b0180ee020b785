import { solve } from "../../../src/maze/solver.ts";
import { playTurn } from "../../../src/rules/play.ts";
import { Random } from "../../../src/rules/random.ts";
import { randomCommand } from "../muddle.ts";

const MUDDLE = 300;

/** A game some way along its solution, and then played at random for 300 accepted commands. */
export function muddled({ play }, seed: string) {
  const game = play();
  const { state } = game;
  const random = new Random(seed, "muddle");
  const solution = solve(state);
  for (const command of solution.slice(0, random.below(solution.length))) playTurn(state, command);
  for (let accepted = 0; accepted < MUDDLE; )
    accepted += Number(playTurn(state, randomCommand(state, random)).accepted);
  return game;
}
