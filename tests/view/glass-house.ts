import { readFileSync } from "node:fs";
import { openLevelText } from "../../src/formats/open-world.ts";
import { start } from "../formats/worlds.ts";

/** A game of the small written level that has most mechanisms. */
export function glassHouse() {
  return start(openLevelText(readFileSync("tests/fixtures/mechanisms/level.yaml", "utf8"))).game;
}
