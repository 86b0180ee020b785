import { once } from "node:events";
import { asciiMap } from "../plan/maps/ascii.ts";
import { jsonMapPieces } from "../plan/maps/json.ts";
import { svgMap } from "../plan/maps/svg.ts";
import type { World } from "../world/world.ts";

const CHARACTERS_PER_WRITE = 65_536;

export const MAP_FORMATS = {
  ascii: (world) => [asciiMap(world).trimEnd()],
  svg: (world) => [svgMap(world).trimEnd()],
  json: jsonMapPieces,
} satisfies Record<string, (world: World) => Iterable<string>>;

export interface MapOptions {
  readonly format: keyof typeof MAP_FORMATS;
}

/** Waits for a slow reader, so that the map does not pile up in memory. */
export async function drawMap(world: World, { format }: MapOptions): Promise<void> {
  let text = "";
  for (const piece of MAP_FORMATS[format](world)) {
    text += piece;
    if (text.length < CHARACTERS_PER_WRITE) continue;
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
    text = "";
  }
  process.stdout.write(`${text}\n`);
}
