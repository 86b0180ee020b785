import { LevelTooLarge, writeLevelFolder } from "../formats/level/write-level.ts";
import type { Problem } from "../formats/problems.ts";
import { Game } from "../game/game.ts";
import { shippedSource } from "../game/source.ts";
import { badValue } from "./input-error.ts";
import { PrivateGame } from "./text-game.ts";
import type { TextGame, WorldInput, WorldInputOptions } from "./types.ts";
import { gather, loadWorld } from "./world-input.ts";

export interface ConvertedWorld {
  /** The files of a folder, by name: YAML as text, and pictures as bytes. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  /** That of the world, which the files open as. */
  readonly fingerprint: string;
  readonly warnings: readonly Problem[];
}

/** A game in a written world of any format. Throws an InputError with the problems that `checkWorld` finds. */
export function openWorld(input: WorldInput, options: WorldInputOptions = {}): TextGame {
  const [loaded, warnings] = loadWorld(input, options);
  const { shipped } = gather(input, options);
  const source = shipped === undefined ? loaded.source : shippedSource(shipped, loaded);
  return new PrivateGame(new Game(loaded.world, source), warnings);
}

/** A world of any format, in Lampwalk's own. Throws as `openWorld` does. */
export function convertWorld(input: WorldInput, options: WorldInputOptions = {}): ConvertedWorld {
  const [{ world, level, pictures }, warnings] = loadWorld(input, options);
  try {
    const files = new Map<string, string | Uint8Array>(writeLevelFolder(level));
    for (const [name, { bytes }] of pictures) files.set(name, bytes);
    return { files, fingerprint: world.spec.fingerprint, warnings };
  } catch (error) {
    throw error instanceof LevelTooLarge
      ? badValue(gather(input, options).name ?? "world", error.message)
      : error;
  }
}
