import { readdirSync } from "node:fs";
import { filesAt } from "../../src/cli/levels/disk.ts";
import type { Loaded } from "../../src/formats/open-world.ts";
import { Game } from "../../src/game/game.ts";
import { shippedSource } from "../../src/game/source.ts";
import { readWorld } from "../../src/library/world-input.ts";

export const SHIPPED = readdirSync("levels", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export function loadedFrom(path: string): Loaded {
  const loaded = readWorld(filesAt(path) ?? []).loaded;
  if (!loaded) throw new Error(`${path} does not open.`);
  return loaded;
}

export function shippedGame(name: string): Game {
  const loaded = loadedFrom(`levels/${name}`);
  return new Game(loaded.world, shippedSource(name, loaded));
}
