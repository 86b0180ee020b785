import { expect, it } from "vitest";
import { Planner } from "../../../src/maze/generator-2/planner.ts";
import { PuzzleSearch } from "../../../src/maze/generator-2/search/puzzle-search.ts";
import { playViewOf, solve } from "../../../src/maze/solver.ts";
import { readCommand } from "../../../src/rules/command.ts";
import { playTurn, tryTurn } from "../../../src/rules/play.ts";
import { Random } from "../../../src/rules/random.ts";
import { sweep } from "../../long.ts";
import { sharedMaze } from "./planned.ts";

const STEPS = sweep(50, 150);

/** The commands that the rules accept here, and that the search should know of. */
function accepted(state, wing, other) {
  const ways = state.room.words.filter((word) =>
    state.room.passagesFor(word).some(({ to }) => wing.rooms.includes(to)),
  );
  const controls = new Set(wing.puzzle.controls.map((control) => wing.idOf(control)));
  return [
    ...ways.flatMap((way) => [`go ${way}`, `order ${other} go ${way}`]),
    ...[...controls].map((id) => `use ${id}`),
  ].filter((text) => tryTurn(state, readCommand(text)).accepted);
}

it("the search and the rules agree at every step of a random walk, in every kind of wing", () => {
  const kinds = new Set();
  for (let seed = 0; seed < sweep(8, 14); seed++) {
    const { wings, play } = sharedMaze(seed);
    const { state } = play();
    const solution = solve(state);
    const random = new Random(`${seed}`, "walk");
    for (const wing of wings) {
      while (state.room.id !== wing.entrance) playTurn(state, solution.shift());
      const planner = new Planner(wing);
      const search = new PuzzleSearch(planner.board, "moves");
      const known = new Set(search.positions().map((position) => JSON.stringify(position)));
      state.supposing(() => {
        for (let step = 0; step < STEPS; step++) {
          const position = planner.positionIn(playViewOf(state));
          const label = `seed ${seed}, ${wing.scene}, step ${step}`;
          expect(known.has(JSON.stringify(position)), label).toBe(true);
          const player = state.player.id;
          const moves = search
            .movesFrom(position)
            .map((one) => ({ ...one, text: planner.commandFor(one.move, position, player) }));
          const deeds = moves.map(({ text }) => text).filter((text) => /\b(go|use)\b/.test(text));
          expect(deeds.sort(), label).toEqual(
            accepted(state, wing, player === "hero" ? "wren" : "hero").sort(),
          );
          const { text, after } = random.pick(moves.filter((one) => one.after.space !== wing.goal));
          expect(playTurn(state, readCommand(text)).accepted, `${label}: ${text}`).toBe(true);
          expect(planner.positionIn(playViewOf(state)), `${label}: ${text}`).toEqual(after);
        }
      });
      kinds.add(wing.role).add(wing.role === "beam" ? "beam" : wing.scene);
    }
  }
  expect([...kinds].sort()).toEqual([
    "beam",
    "cellar",
    "clockwork",
    "crystal",
    "garden",
    "last",
    "library",
    "together",
    "watched",
  ]);
});
