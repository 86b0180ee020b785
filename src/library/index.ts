// The package's entry point. docs/library.md describes it.
export type { Problem } from "../formats/problems.ts";
export type { Status } from "../game/reply.ts";
export type { Paragraph } from "../language/paragraph.ts";
export { checkMaze, checkWorld } from "./check.ts";
export { InputError } from "./input-error.ts";
export { checkWorlds, type MarkedWorld, type MarkingOptions } from "./marking.ts";
export { type MazeOptions, newMaze } from "./maze.ts";
export { isSave, loadSave, type RecordOptions, type VerifiedReplay, verifyReplay } from "./records.ts";
export { SHIPPED_LEVELS, shippedLevel } from "./shipped.ts";
export * from "./types.ts";
export { unzip } from "./unzip.ts";
export { type ConvertedWorld, convertWorld, openWorld } from "./world.ts";
