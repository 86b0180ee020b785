import type { Random } from "../rules/random.ts";
import type { WorldSpec } from "../world/world.ts";
import type { Edition } from "./editions/edition.ts";
import type { Recipe } from "./recipe.ts";
import type { Steps } from "./steps.ts";

/** Starts the random stream of this name. It depends on the whole recipe, and on no other stream. */
export type Streams = (purpose: string) => Random;

export type Challenge = "tricky" | "fiendish";

/** One version of the making of mazes. Once released, it always makes a recipe's maze play the same. */
export type MazeGenerator = (
  recipe: Recipe,
  stream: Streams,
  edition: Edition,
) => Steps<Omit<WorldSpec, "fingerprint" | "title">>;
