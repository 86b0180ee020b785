import { expect, it } from "vitest";
import { nextObjective, solve, traceSolution } from "../../src/maze/solver.ts";
import { sweep } from "../long.ts";
import { gameOf, mazeOf } from "./mazes.ts";
import { expectFullScoreWin } from "./winning.ts";

const CACHES = ["vault", "coffer", "basin", "music-box", "moonflower", "inscription", "vending-machine"];

const WON = sweep(10, 200);
const DRAWN = sweep(80, 200);

it(`wins ${WON} default mazes at the full score in 100 to 200 commands`, { timeout: 600_000 }, () => {
  for (let index = 0; index < WON; index++) {
    const length = expectFullScoreWin(gameOf(`default-${index}`), `default-${index}`);
    expect(length, `default-${index}`).toBeGreaterThanOrEqual(100);
    expect(length, `default-${index}`).toBeLessThanOrEqual(200);
  }
});

it(`has three puzzles in each of ${DRAWN} default mazes, seldom the same three`, () => {
  const draws = new Set();
  for (let index = 0; index < DRAWN; index++) {
    const world = mazeOf(`default-${index}`);
    const puzzles = CACHES.filter((id) => world.entity(id));
    expect(puzzles).toHaveLength(3);
    draws.add(puzzles.join());
  }
  expect(draws.size).toBeGreaterThan(30);
});

it("leaves the state as it found it", () => {
  const { state } = gameOf("amber-fox");
  const { hash } = state;
  expect(solve(state).length).toBeGreaterThan(0);
  expect(state.hash).toBe(hash);
});

it("keeps no record of the turns that it has played, which in a vast maze would fill the heap", () => {
  const changesKept = traceSolution(gameOf("amber-fox").state, (_, state) => state.mark());
  expect(new Set(changesKept)).toEqual(new Set([0]));
});

it.each([true, false])(
  "wins when asked afresh after every step, as hints are (essential: %s)",
  (essential) => {
    for (let index = 0; index < 8; index++) {
      const game = gameOf(`stepwise-${index}`);
      while (!game.state.ending && game.state.turn < 400) {
        const { route, commands } = nextObjective(game.state, { essential, nearby: true });
        game.replay(route[0] ? { verb: "go", way: route[0].word } : (commands[0] ?? { verb: "wait" }));
      }
      expect(game.status().ending).toBe("won");
      expect(game.state.score === game.world.maxScore).toBe(!essential);
    }
  },
);
