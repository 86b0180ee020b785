import type { World } from "../world/world.ts";
import { buildMaze, editionOf } from "./build-maze.ts";
import type { Edition } from "./editions/edition.ts";
import { EDITION as first } from "./editions/first/index.ts";
import { EDITION as fourth } from "./editions/fourth/index.ts";
import { EDITION as second } from "./editions/second/index.ts";
import { EDITION as stroll } from "./editions/stroll/index.ts";
import { EDITION as third } from "./editions/third/index.ts";
import type { MazeGenerator } from "./generator.ts";
import { build as build1 } from "./generator-1/index.ts";
import { build as build2 } from "./generator-2/index.ts";
import type { EditionName, GeneratorVersion } from "./generators.ts";
import type { Recipe } from "./recipe.ts";
import { atOnce, type Steps } from "./steps.ts";

const BUILDERS: Readonly<Record<GeneratorVersion, MazeGenerator>> = { 1: build1, 2: build2 };
export const EDITIONS: Readonly<Record<EditionName, Edition>> = { stroll, first, second, third, fourth };

export function mazeSteps(recipe: Recipe): Steps<World> {
  return buildMaze(recipe, BUILDERS[recipe.generator], EDITIONS[editionOf(recipe)]);
}

export function generateMaze(recipe: Recipe): World {
  return atOnce(mazeSteps(recipe));
}
