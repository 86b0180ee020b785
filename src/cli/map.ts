import { once } from "node:events";
import { sheetOf, Unprintable } from "../library/paper.ts";
import { asciiMap } from "../plan/maps/ascii.ts";
import { jsonMapPieces } from "../plan/maps/json.ts";
import { svgMap } from "../plan/maps/svg.ts";
import type { Paper } from "../plan/paper/papers.ts";
import type { World } from "../world/world.ts";
import { EXIT, Failure } from "./failure.ts";
import { type WorldOptions, worldFrom } from "./world-options.ts";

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

async function piecesOf(options: MapOptions): Promise<Iterable<string>> {
  const { format, paper, answer = false } = options;
  if (paper === undefined ? answer : format !== "svg")
    throw new Failure("For paper, give --format svg and --paper a4 or --paper letter.", EXIT.wrongCall);
  const playable = await worldFrom(options);
  if (paper === undefined) return MAP_FORMATS[format](playable.world);
  try {
    return [sheetOf(playable, paper, answer)];
  } catch (error) {
    throw error instanceof Unprintable ? new Failure(error.message) : error;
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
