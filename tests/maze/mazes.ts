import fc from "fast-check";
import { Game } from "../../src/game/game.ts";
import { editionOf } from "../../src/maze/build-maze.ts";
import { generateMaze } from "../../src/maze/generate.ts";
import { GENERATORS } from "../../src/maze/generators.ts";
import { readRecipe, writeRecipe } from "../../src/maze/recipe.ts";
import { sweep } from "../long.ts";

export function recipeOf(seed, size?, floors?) {
  return readRecipe({ seed, size, floors: floors?.toString(), gen: "1" }, () => seed);
}

export function mazeOf(seed, size?, floors?) {
  return generateMaze(recipeOf(seed, size, floors));
}

export function gameOf(seed, size?, floors?) {
  const recipe = recipeOf(seed, size, floors);
  return new Game(generateMaze(recipe), { recipe: writeRecipe(recipe) });
}

/** A game of generator 2, whose wings are puzzles. */
/** Of four wings, unless `fields` say otherwise. */
export function puzzleGameOf(seed, fields = { size: "8x8" }) {
  return gameFrom({ seed, gen: "2", ...fields });
}

/** The editions that only generator 2 uses. */
export const LATER_EDITIONS = GENERATORS[2].editions.filter((name) => name !== "first");

/** The fields of large mazes of generator 2 that are written from this edition. */
export function largeMazesIn(edition, count) {
  return Array.from({ length: 40 }, (_, seed) => ({ seed: `${seed}`, size: "16x16", floors: "2", gen: "2" }))
    .filter((fields) => editionOf(readRecipe(fields, String)) === edition)
    .slice(0, count);
}

export function gameFrom(fields) {
  const recipe = readRecipe(fields, String);
  return new Game(generateMaze(recipe), { recipe: writeRecipe(recipe) });
}

const recipes = fc
  .record({
    seed: fc.nat(),
    width: fc.integer({ min: 3, max: 12 }),
    depth: fc.integer({ min: 3, max: 12 }),
    floors: fc.integer({ min: 1, max: 4 }),
  })
  .map(({ seed, width, depth, floors }) => recipeOf(`${seed}`, `${width}x${depth}`, floors));

const EXTREMES = [
  ["3x3", 1],
  ["3x3", 2],
  ["3x3", 20],
  ["3x80", 1],
  ["80x3", 2],
  ["7x7", 2],
  ["40x40", 2],
];

/** Checks a property of mazes from 3x3 up, the same ones on every run. */
export function forAnyMaze(numRuns, check) {
  const examples = EXTREMES.map(([size, floors]) => [recipeOf("extreme", size, floors)]);
  fc.assert(
    fc.property(recipes, (recipe) => void check(generateMaze(recipe), recipe)),
    { seed: 20261225, numRuns: sweep(Math.ceil(numRuns / 3), numRuns), examples },
  );
}
