import { Game } from "../../game/game.ts";
import { buildMaze, editionOf } from "../../maze/build-maze.ts";
import type { Edition } from "../../maze/editions/edition.ts";
import type { MazeGenerator } from "../../maze/generator.ts";
import type { EditionName, GeneratorVersion } from "../../maze/generators.ts";
import { seedAfter } from "../../maze/next-seed.ts";
import { RecipeError, type RecipeFields, readRecipe, writeRecipe } from "../../maze/recipe.ts";
import { speakableSeed } from "../../maze/seed.ts";
import { downloaded } from "../../session/lazy.ts";
import { nextPaint } from "../next-paint.ts";
import type { UiState } from "../ui-state.ts";

/** The page answers again after building for this long. */
const SPELL_MILLISECONDS = 60;
/** A maze that is ready sooner than this shows no progress bar, which would only flicker. */
const PATIENCE_MILLISECONDS = 250;

const BUILDERS: Readonly<Record<GeneratorVersion, () => Promise<{ build: MazeGenerator }>>> = {
  1: () => import("../../maze/generator-1/index.ts"),
  2: () => import("../../maze/generator-2/index.ts"),
};

const EDITIONS: Readonly<Record<EditionName, () => Promise<{ EDITION: Edition }>>> = {
  stroll: () => import("../../maze/editions/stroll/index.ts"),
  first: () => import("../../maze/editions/first/index.ts"),
  second: () => import("../../maze/editions/second/index.ts"),
  third: () => import("../../maze/editions/third/index.ts"),
  fourth: () => import("../../maze/editions/fourth/index.ts"),
};

export function freshSeed(previous?: string): string {
  return previous === undefined ? speakableSeed(Math.random) : seedAfter(previous, Math.random);
}

/** Rejects with a RecipeError when the fields are not a recipe. */
export function mazeGame(ui: UiState, fields: Partial<RecipeFields>): Promise<Game> {
  return ui.slowly(async () => {
    const recipe = readRecipe(fields, freshSeed);
    const parts = Promise.all([BUILDERS[recipe.generator](), EDITIONS[editionOf(recipe)]()]);
    const [{ build }, { EDITION }] = await downloaded(parts);
    const steps = buildMaze(recipe, build, EDITION);
    for (let share = 0, due = performance.now() + PATIENCE_MILLISECONDS; ; ) {
      if (performance.now() >= due) {
        ui.progress.value = { label: "Building the maze", share };
        await nextPaint();
        due = performance.now() + SPELL_MILLISECONDS;
      }
      const step = steps.next();
      if (step.done) return new Game(step.value, { recipe: writeRecipe(recipe) });
      share = step.value;
    }
  });
}

/** Resolves to what is wrong with the fields, or to undefined once the maze is running. */
export async function startMaze(ui: UiState, fields: Partial<RecipeFields>): Promise<string | undefined> {
  try {
    ui.session.play(await mazeGame(ui, fields));
    return undefined;
  } catch (error) {
    if (error instanceof RecipeError) return error.message;
    throw error;
  }
}
