import { Game } from "../../../src/game/game.ts";
import { buildMaze, editionOf } from "../../../src/maze/build-maze.ts";
import { EDITIONS } from "../../../src/maze/generate.ts";
import { type PlannedMaze, planMaze, writeMaze } from "../../../src/maze/generator-2/index.ts";
import { readRecipe, writeRecipe } from "../../../src/maze/recipe.ts";
import { atOnce } from "../../../src/maze/steps.ts";

/** A maze of generator 2, with the plan that it was made from. `play` starts a game in it. */
export function plannedMaze(fields) {
  const recipe = readRecipe({ ...fields, gen: "2" }, String);
  let planned: PlannedMaze;
  function* generator(_, stream, edition) {
    planned = yield* planMaze(recipe, stream);
    return yield* writeMaze(planned, stream, edition);
  }
  const world = atOnce(buildMaze(recipe, generator, EDITIONS[editionOf(recipe)]));
  return { ...planned, world, play: () => new Game(world, { recipe: writeRecipe(recipe) }) };
}

const made = new Map();

/** The same, made once for all the tests that ask for it. It has four wings, unless `fields` say otherwise. */
export function sharedMaze(seed, fields = { size: "8x8" }) {
  const key = JSON.stringify([seed, fields]);
  if (!made.has(key)) made.set(key, plannedMaze({ seed: `shared-${seed}`, ...fields }));
  return made.get(key);
}
