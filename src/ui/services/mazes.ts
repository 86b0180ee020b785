import { Game } from "../../game/game.ts";
import { buildMaze } from "../../maze/generate.ts";
import { RecipeError, type RecipeFields, readRecipe, writeRecipe } from "../../maze/recipe.ts";
import { speakableSeed } from "../../maze/seed.ts";
import { nextPaint } from "../next-paint.ts";
import type { UiState } from "../ui-state.ts";

/** The page answers again after building for this long. */
const SPELL_MILLISECONDS = 60;
/** A smaller maze is ready before a progress bar could be seen. */
const SLOW_MAZE_ROOMS = 20_000;

export function freshSeed(): string {
  return speakableSeed(Math.random);
}

/** Rejects with a RecipeError when the fields are not a recipe. */
export function mazeGame(ui: UiState, fields: Partial<RecipeFields>): Promise<Game> {
  return ui.slowly(async () => {
    const recipe = readRecipe(fields, freshSeed);
    const isSlow = recipe.width * recipe.depth * recipe.floors >= SLOW_MAZE_ROOMS;
    const steps = buildMaze(recipe);
    for (let share = 0, due = 0; ; ) {
      if (isSlow && performance.now() >= due) {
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
