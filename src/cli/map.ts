import { once } from "node:events";
import { parOf } from "../game/par.ts";
import { generateMaze } from "../maze/generate.ts";
import { writeRecipe } from "../maze/recipe.ts";
import { asciiMap } from "../plan/maps/ascii.ts";
import { jsonMapPieces } from "../plan/maps/json.ts";
import { svgMap } from "../plan/maps/svg.ts";
import { mapSheet, puzzleSheet, TooLargeToPrint } from "../plan/paper/index.ts";
import type { Paper } from "../plan/paper/papers.ts";
import type { World } from "../world/world.ts";
import { EXIT, Failure } from "./failure.ts";
import { recipeFrom, type WorldOptions, worldFrom } from "./world-options.ts";

const CHARACTERS_PER_WRITE = 65_536;

export const MAP_FORMATS = {
  ascii: (world) => [asciiMap(world).trimEnd()],
  svg: (world) => [svgMap(world).trimEnd()],
  json: jsonMapPieces,
} satisfies Record<string, (world: World) => Iterable<string>>;

export interface MapOptions extends WorldOptions {
  readonly format: keyof typeof MAP_FORMATS;
  readonly paper?: Paper;
  readonly answer?: boolean;
}

async function sheetOf(options: WorldOptions, paper: Paper, isAnswer: boolean): Promise<string> {
  if (options.level === undefined) {
    const recipe = recipeFrom(options);
    return puzzleSheet(generateMaze(recipe), writeRecipe(recipe), paper, isAnswer);
  }
  const world = await worldFrom(options);
  const route = isAnswer ? parOf(world)?.route : undefined;
  if (isAnswer && !route)
    throw new Failure(`${world.spec.title} has no walkthrough that ends it, so there is no answer to print.`);
  return mapSheet(world, paper, route);
}

async function piecesOf(options: MapOptions): Promise<Iterable<string>> {
  const { format, paper, answer = false } = options;
  if (paper === undefined ? answer : format !== "svg")
    throw new Failure("For paper, give --format svg and --paper a4 or --paper letter.", EXIT.wrongCall);
  if (paper === undefined) return MAP_FORMATS[format](await worldFrom(options));
  try {
    return [await sheetOf(options, paper, answer)];
  } catch (error) {
    throw error instanceof TooLargeToPrint ? new Failure(error.message) : error;
  }
}

/** Waits for a slow reader, so that the map does not pile up in memory. */
export async function drawMap(options: MapOptions): Promise<void> {
  let text = "";
  for (const piece of await piecesOf(options)) {
    text += piece;
    if (text.length < CHARACTERS_PER_WRITE) continue;
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
    text = "";
  }
  process.stdout.write(`${text}\n`);
}
