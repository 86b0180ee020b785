import type { RecipeFields } from "../../maze/recipe.ts";
import type { WorldCard } from "../../storage/world-store.ts";

type Shape = Pick<RecipeFields, "size" | "floors">;

/** A size of maze with a name, which gets a fresh seed each time. */
export type Preset = Shape & Pick<WorldCard, "title" | "blurb" | "facts">;

export const CLASSIC: Shape = { size: "7x7", floors: "2" };

function preset(title: string, blurb: string, { size, floors }: Shape): Preset {
  const facts = `${size.replace("x", " × ")}, ${floors === "1" ? "one floor" : `${floors} floors`}`;
  return { title, blurb, facts, size, floors };
}

export const PRESETS: readonly Preset[] = [
  preset("A Short Stroll", "A small maze, for five spare minutes.", { size: "5x5", floors: "1" }),
  preset("The Lamplighter’s Round", "The classic: locked wings, three puzzles, a friend to find.", CLASSIC),
  preset("The Winding Tower", "Narrow and tall, with stair upon stair.", { size: "5x5", floors: "5" }),
  preset("The Long Night", "A whole evening’s walk. You will be glad of the map.", {
    size: "16x16",
    floors: "3",
  }),
];
