import { Random } from "../rules/random.ts";
import { World } from "../world/world.ts";
import { generatorOf } from "./generators.ts";
import { type Recipe, writeRecipe } from "./recipe.ts";
import { atOnce, type Steps } from "./steps.ts";

export function generateMaze(recipe: Recipe): World {
  return atOnce(buildMaze(recipe));
}

export function* buildMaze(recipe: Recipe): Steps<World> {
  const { seed, size, floors, gen, challenge } = writeRecipe(recipe);
  const fingerprint = `maze ${challenge ? `${gen} ${challenge}` : gen} ${size} ${floors} ${seed}`;
  const spec = yield* generatorOf(recipe.generator).build(
    recipe,
    (purpose) => new Random(fingerprint, purpose),
  );
  return new World({ fingerprint, title: `Lampwalk: ${seed}`, ...spec });
}
