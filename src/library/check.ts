import { checkWalkthrough } from "../formats/check/walkthrough.ts";
import type { Problem } from "../formats/problems.ts";
import { Game } from "../game/game.ts";
import { generateMaze } from "../maze/generate.ts";
import { Item } from "../world/thing.ts";
import { type MazeOptions, recipeOf } from "./maze.ts";
import { checkPlaces } from "./places.ts";
import type { WorldInput, WorldInputOptions } from "./types.ts";
import { readWorld } from "./world-input.ts";

/** What `lampwalk check` reports. */
export interface WorldReport {
  /** There are no errors, though there may be warnings. */
  readonly ok: boolean;
  /** Null if no one world was found. */
  readonly format: string | null;
  readonly rooms: number;
  readonly passages: number;
  readonly items: number;
  readonly problems: readonly Problem[];
  /** What came of playing the walkthrough, if there is one. */
  readonly walkthrough?: { readonly score: number; readonly maxScore: number; readonly moves: number };
}

/** Finds a written world's faults, and plays its walkthrough. A bad world is reported, not thrown. */
export function checkWorld(input: WorldInput, options: WorldInputOptions = {}): WorldReport {
  const { format = null, counts, problems: found, loaded } = readWorld(input, options);
  const problems = [...found, ...(loaded ? checkPlaces(loaded) : [])];
  const game = loaded?.world.spec.walkthrough && new Game(loaded.world, loaded.source);
  if (game) problems.push(...checkWalkthrough(loaded, game));
  const report = { ok: problems.every(({ severity }) => severity !== "error"), format, ...counts, problems };
  if (!game) return report;
  const { score, turn: moves } = game.state;
  return { ...report, walkthrough: { score, maxScore: game.world.maxScore, moves } };
}

/** The same report for a generated maze, which has no files to be at fault. Throws as `newMaze` does. */
export function checkMaze(options: MazeOptions): WorldReport {
  const world = generateMaze(recipeOf(options));
  let passages = 0;
  for (const room of world.rooms()) passages += room.passages.length;
  const items = (world.spec.things ?? []).filter((thing) => thing instanceof Item).length;
  return { ok: true, format: "maze", rooms: world.atlas.roomCount, passages, items, problems: [] };
}
