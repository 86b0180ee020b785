import { expect, it } from "vitest";
import { nextObjective, solve, traceSolution } from "../../src/maze/solver.ts";
import { gameOf } from "./mazes.ts";
import { expectFullScoreWin } from "./winning.ts";

const CACHES = ["vault", "coffer", "basin", "music-box", "moonflower", "inscription", "vending-machine"];

it("wins 200 default mazes at the full score in 100 to 200 commands, each with three puzzles", {
  timeout: 600_000,
}, () => {
  const draws = new Set();
  for (let index = 0; index < 200; index++) {
    const game = gameOf(`default-${index}`);
    const length = expectFullScoreWin(game, `default-${index}`);
    expect(length, `default-${index}`).toBeGreaterThanOrEqual(100);
    expect(length, `default-${index}`).toBeLessThanOrEqual(200);
    const puzzles = CACHES.filter((id) => game.world.entity(id));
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
