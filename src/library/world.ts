import { LevelTooLarge, writeLevelFolder } from "../formats/level/write-level.ts";
import type { Loaded } from "../formats/open-world.ts";
import type { Problem } from "../formats/problems.ts";
import { Game } from "../game/game.ts";
import { shippedSource } from "../game/source.ts";
import { badValue, InputError } from "./input-error.ts";
import { PrivateGame } from "./text-game.ts";
import type { TextGame, WorldInput, WorldInputOptions } from "./types.ts";
import { isShipped, readWorld } from "./world-input.ts";

export interface ConvertedWorld {
  /** The files of a folder, by name: YAML as text, and pictures as bytes. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly warnings: readonly Problem[];
}

function load(input: WorldInput, options: WorldInputOptions): [Loaded, readonly Problem[]] {
  const { loaded, problems } = readWorld(input, options);
  if (!loaded) throw new InputError(problems);
  return [loaded, problems];
}

/** A game in a written world of any format. Throws an InputError with the problems that `checkWorld` finds. */
export function openWorld(input: WorldInput, options: WorldInputOptions = {}): TextGame {
  const [loaded, warnings] = load(input, options);
  const source = isShipped(input) ? shippedSource(input.shipped, loaded) : loaded.source;
  return new PrivateGame(new Game(loaded.world, source), warnings);
}

/** A world of any format, in Lampwalk's own. Throws as `openWorld` does. */
export function convertWorld(input: WorldInput, options: WorldInputOptions = {}): ConvertedWorld {
  const [{ level, pictures }, warnings] = load(input, options);
  try {
    const files = new Map<string, string | Uint8Array>(writeLevelFolder(level));
    for (const [name, { bytes }] of pictures) files.set(name, bytes);
    return { files, warnings };
  } catch (error) {
    throw error instanceof LevelTooLarge ? badValue(options.name ?? "world", error.message) : error;
  }
}
