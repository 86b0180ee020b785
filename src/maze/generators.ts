import type { MazeGenerator } from "./generator.ts";
import { GENERATOR_1 } from "./generator-1/index.ts";
import { GENERATOR_2 } from "./generator-2/index.ts";

/** By version. Links, saves and replays name theirs, so none is ever taken out. */
export const GENERATORS: ReadonlyMap<number, MazeGenerator> = new Map([
  [1, GENERATOR_1],
  [2, GENERATOR_2],
]);

export const NEWEST_GENERATOR = Math.max(...GENERATORS.keys());

/** For a version that is known to be in the table. */
export function generatorOf(version: number): MazeGenerator {
  const generator = GENERATORS.get(version);
  if (!generator) throw new RangeError(`There is no generator ${version}.`);
  return generator;
}
