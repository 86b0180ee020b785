import { LevelTooLarge } from "../../formats/level/write-level.ts";
import { packWorld, unpackWorld } from "../../formats/link.ts";
import { RecordError } from "../../formats/record.ts";
import { PageError } from "../../session/page-error.ts";
import { readPacked } from "./worlds.ts";
import type { WrittenWorld } from "./written-world.ts";

/** A written world as one text. */
export function levelText(source: { readonly level: string }): string {
  try {
    return source.level;
  } catch (error) {
    throw error instanceof LevelTooLarge ? new PageError(error.message) : error;
  }
}

/** The fragment of the link that carries a written world. */
export function worldFragment(source: { readonly level: string }): string {
  return `#world=${packWorld(levelText(source))}`;
}

export function readWorldLink(packed: string): WrittenWorld {
  try {
    const written = readPacked("The world in this link", { level: unpackWorld(packed), pictures: [] });
    return { ...written, origin: { fragment: `#world=${packed}` } };
  } catch (error) {
    throw error instanceof RecordError
      ? new PageError(`This link cannot be opened. ${error.message}`)
      : error;
  }
}
