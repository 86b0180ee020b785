import type { Random } from "../rules/random.ts";
import type { WorldSpec } from "../world/world.ts";
import type { Recipe } from "./recipe.ts";
import type { Steps } from "./steps.ts";

/** Starts the random stream of this name. It depends on the whole recipe, and on no other stream. */
export type Streams = (purpose: string) => Random;

export const CHALLENGES = ["tricky", "fiendish"] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** One version of the making of mazes. Once released, it always makes a recipe's maze play the same. */
export interface MazeGenerator {
  /** For a recipe that gives no size. */
  readonly defaults: { readonly size: string; readonly floors: string };
  /** Those that a recipe may ask for. The first is the default. */
  readonly challenges: readonly Challenge[];
  readonly build: (recipe: Recipe, stream: Streams) => Steps<Omit<WorldSpec, "fingerprint" | "title">>;
}
