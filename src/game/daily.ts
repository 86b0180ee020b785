import { type Recipe, readRecipe } from "../maze/recipe.ts";
import type { WorldSource } from "./source.ts";

/** Everyone has the same maze on the same UTC date, given as `2026-12-25`, whatever their version. */
export function dailyRecipe(date: string): Recipe {
  const seed = `daily-${date}`;
  return readRecipe({ seed, size: "7x7", floors: "1", gen: "2", challenge: "tricky" }, () => seed);
}

export function isDaily(source: WorldSource): boolean {
  return "recipe" in source && /^daily-\d{4}-\d\d-\d\d$/.test(source.recipe.seed);
}
