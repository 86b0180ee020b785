import { Game } from "../game/game.ts";
import { generateMaze } from "../maze/generate.ts";
import { RECIPE_FIELDS, type Recipe, RecipeError, readRecipe, writeRecipe } from "../maze/recipe.ts";
import { speakableSeed } from "../maze/seed.ts";
import { badValue } from "./input-error.ts";
import { PrivateGame } from "./text-game.ts";
import type { TextGame } from "./types.ts";

/** As on the command line, with the same defaults. */
export interface MazeOptions {
  /** Any words. Without one, a fresh seed is made up. */
  readonly seed?: string | number;
  /** Rooms across and deep: "7x7" by default, or "9x9" if fiendish. */
  readonly size?: string;
  /** 1 by default, or 2 for generator 1 with no `size`. */
  readonly floors?: number | string;
  /** The generator's version: the newest by default. */
  readonly gen?: number | string;
  /** "tricky" by default, or "fiendish". Generator 1 has none. */
  readonly challenge?: string;
}

/** Throws an InputError that names the option at fault. */
export function recipeOf(options: MazeOptions): Recipe {
  if (typeof options !== "object" || options === null)
    throw new TypeError('A maze\'s options are an object, such as { seed: "amber-fox" }.');
  const fields: Record<string, string> = {};
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!RECIPE_FIELDS.some((field) => field === name))
      throw badValue(name, `A maze has only the options ${RECIPE_FIELDS.join(", ")}.`);
    if (typeof value !== "string" && typeof value !== "number")
      throw badValue(name, "Give text or a number.");
    fields[name] = String(value);
  }
  try {
    return readRecipe(fields, () => speakableSeed(Math.random));
  } catch (error) {
    throw error instanceof RecipeError ? badValue(error.field, error.message) : error;
  }
}

/** A game in a generated maze. Throws an InputError for an option that cannot be used. */
export function newMaze(options: MazeOptions = {}): TextGame {
  const recipe = recipeOf(options);
  return new PrivateGame(new Game(generateMaze(recipe), { recipe: writeRecipe(recipe) }));
}
