import { expect, it } from "vitest";
import { openWorld } from "../../src/formats/open-world.ts";
import { solve } from "../../src/maze/solver.ts";
import { Random } from "../../src/rules/random.ts";
import { folder, start } from "../formats/worlds.ts";
import { sweep } from "../long.ts";
import { gameOf, puzzleGameOf } from "../maze/mazes.ts";
import { alone, runAtEverything, walkEveryExit } from "./bot.ts";
import { Rig } from "./rig.ts";

// `npm run bench:walking` does the same at length.

const MAZES = [
  ["bot-b", "7x7", 2, 0.8],
  ["bot-c", "3x3", 4, 0.5],
  ["bot-a", "7x7", 2, 0],
  ["bot-d", "4x4", 3, 0.9],
];

it.each(MAZES.slice(0, sweep(2, 4)))(
  "keeps a bot that runs at everything on the plan of %s, for 25,000 steps",
  (seed, size, floors, headStart) => {
    const rig = new Rig(gameOf(seed, size, floors));
    const solution = solve(rig.state);
    for (const command of solution.slice(0, solution.length * headStart))
      rig.present(rig.game.replay(command));
    rig.settle();
    const { fault, rooms } = runAtEverything(rig, new Random(seed, "bot"), 25_000);
    expect(fault).toBeUndefined();
    expect(rooms).toBeGreaterThan(8);
  },
);

it.each(["lancaster", "cavern"])("keeps it on the plan of %s, for 15,000 steps", (name) => {
  const rig = new Rig(start(openWorld(folder(`levels/${name}`))).game);
  const { fault, rooms } = runAtEverything(rig, new Random(name, "bot"), 15_000);
  expect(fault).toBeUndefined();
  expect(rooms).toBeGreaterThan(3);
});

it.each([
  ["a Stroll", () => gameOf("bot-e", "5x5", 2)],
  ["a maze of puzzles", () => puzzleGameOf("s1")],
])("walks through every exit of %s to where the typed word leads", (_, game) => {
  const { walked, faults } = walkEveryExit(game(), alone);
  expect(faults).toEqual([]);
  expect(walked).toBeGreaterThan(90);
});
