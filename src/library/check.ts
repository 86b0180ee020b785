import { parOf } from "../game/par.ts";
import { generateMaze } from "../maze/generate.ts";
import { finish } from "../search/find.ts";
import { Item } from "../world/thing.ts";
import { type MazeOptions, recipeOf } from "./maze.ts";
import { reporting } from "./report.ts";
import type { WorldInput, WorldInputOptions, WorldReport } from "./types.ts";
import { readWorld } from "./world-input.ts";

/** Finds a written world's faults, plays its walkthrough, and searches it. A bad world is reported, not thrown. */
export function checkWorld(input: WorldInput, options: WorldInputOptions = {}): WorldReport {
  return finish(reporting(readWorld(input, options)));
}

/** The same report for a generated maze, which has no files to be at fault. Its solver plays it. Throws as `newMaze` does. */
export function checkMaze(options: MazeOptions): WorldReport {
  const world = generateMaze(recipeOf(options));
  let passages = 0;
  for (const room of world.rooms()) passages += room.passages.length;
  const items = (world.spec.things ?? []).filter((thing) => thing instanceof Item).length;
  const moves = parOf(world)?.moves;
  const proof = { winnable: moves === undefined ? null : true, moves, endings: [], deadEnds: [] };
  const size = { rooms: world.atlas.roomCount, passages, items };
  return { ok: true, format: "maze", ...size, problems: [], title: world.spec.title, ...proof };
}
