import { generateMaze } from "../maze/generate.ts";
import { Item } from "../world/thing.ts";
import { type MazeOptions, recipeOf } from "./maze.ts";
import { reportOn } from "./report.ts";
import type { WorldInput, WorldInputOptions, WorldReport } from "./types.ts";
import { readWorld } from "./world-input.ts";

/** Finds a written world's faults, and plays its walkthrough. A bad world is reported, not thrown. */
export function checkWorld(input: WorldInput, options: WorldInputOptions = {}): WorldReport {
  return reportOn(readWorld(input, options));
}

/** The same report for a generated maze, which has no files to be at fault. Throws as `newMaze` does. */
export function checkMaze(options: MazeOptions): WorldReport {
  const world = generateMaze(recipeOf(options));
  let passages = 0;
  for (const room of world.rooms()) passages += room.passages.length;
  const items = (world.spec.things ?? []).filter((thing) => thing instanceof Item).length;
  return { ok: true, format: "maze", rooms: world.atlas.roomCount, passages, items, problems: [] };
}
