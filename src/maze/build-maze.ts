import { Random } from "../rules/random.ts";
import { World } from "../world/world.ts";
import type { Edition } from "./editions/edition.ts";
import type { MazeGenerator } from "./generator.ts";
import { type EditionName, GENERATORS } from "./generators.ts";
import { type Recipe, writeRecipe } from "./recipe.ts";
import type { Steps } from "./steps.ts";

function fingerprintOf(recipe: Recipe): string {
  const { seed, size, floors, gen, challenge } = writeRecipe(recipe);
  return `maze ${challenge ? `${gen} ${challenge}` : gen} ${size} ${floors} ${seed}`;
}

/** By the seed alone, so that a seed can be chosen for its edition before the size is. */
export function editionOf({ seed, generator }: Pick<Recipe, "seed" | "generator">): EditionName {
  return new Random(seed, "edition").pick(GENERATORS[generator].editions);
}

/** It is handed the recipe's generator and edition, so that a page can download just those. */
export function* buildMaze(recipe: Recipe, generator: MazeGenerator, edition: Edition): Steps<World> {
  const fingerprint = fingerprintOf(recipe);
  const spec = yield* generator(recipe, (purpose) => new Random(fingerprint, purpose), edition);
  return new World({ fingerprint, title: `Lampwalk: ${recipe.seed}`, ...spec });
}
