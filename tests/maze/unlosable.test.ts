import { expect, it } from "vitest";
import { solve } from "../../src/maze/solver.ts";
import { playTurn } from "../../src/rules/play.ts";
import { Random } from "../../src/rules/random.ts";
import { sweep } from "../long.ts";
import { gameOf } from "./mazes.ts";
import { randomCommand } from "./muddle.ts";
import { expectFullScoreWin } from "./winning.ts";

const SHAPES = [
  ["7x7", 2],
  ["3x3", 1],
  ["5x5", 1],
  ["7x7", 1],
  ["4x4", 2],
];

const MAZES = sweep(25, 200);

it(`can still win ${MAZES} mazes at the full score after 300 random commands`, { timeout: 600_000 }, () => {
  const verbsPlayed = new Set();
  let thefts = 0;
  for (let index = 0; index < MAZES; index++) {
    const [size, floors] = SHAPES[index % SHAPES.length];
    const game = gameOf(`muddle-${index}`, size, floors);
    const { state, world } = game;
    const random = new Random(`muddle-${index}`, "test");
    // A head start puts the muddle at every point of the quest, not only in the first wing.
    const solution = solve(state);
    for (const command of solution.slice(0, random.below(solution.length))) playTurn(state, command);

    for (let accepted = 0; accepted < 300; ) {
      const command = randomCommand(state, random);
      const outcome = playTurn(state, command);
      if (!outcome.accepted) continue;
      accepted++;
      verbsPlayed.add(command.verb);
      for (const { item, room } of outcome.events.filter(
        ({ type, actor }) => type === "took" && actor === "magpie",
      )) {
        expect(item).toMatch(/^(coin-\d|gem|goblet|pearl|crown)$/);
        expect(world.room(room).spec.region).toBe(world.room(state.roomOf("nest")).spec.region);
        thefts++;
      }
    }
    expect(state.counter.get("thefts")).toBeLessThanOrEqual(2);
    expectFullScoreWin(game, `muddle-${index} ${size} ${floors}`);
  }
  expect([...verbsPlayed]).toEqual(
    expect.arrayContaining(["go", "drop", "give", "switch", "wait", "order", "put"]),
  );
  expect(thefts).toBeGreaterThan(MAZES / 10);
});
