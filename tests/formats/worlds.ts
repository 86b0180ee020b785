import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { MAX_ENTRIES } from "../../src/formats/limits.ts";
import { openWorld } from "../../src/formats/open-world.ts";
import { describeProblem } from "../../src/formats/problems.ts";
import { Game } from "../../src/game/game.ts";
import { unzip } from "../../src/library/unzip.ts";
import { readWorld } from "../../src/library/world-input.ts";

export const SHARED = "../shared/worlds";
export const hasShared = existsSync(SHARED);

/** A course file that opens, but whose commas pass the limit on entries once it is YAML. */
export const UNWRITABLE = `1\nHall\nA hall${",".repeat(MAX_ENTRIES)} and long.\n-----\nUP 1\n`;

export const FIXTURES = ["xml", "numbered", "named", "tabbed", "six-exit", "lampwalk"];

export function folder(path) {
  return readdirSync(path).map((name) => ({ name, bytes: readFileSync(`${path}/${name}`) }));
}

export function fixture(name) {
  return folder(`tests/fixtures/worlds/${name}`);
}

export function files(contents) {
  return Object.entries(contents).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
}

export function open(contents, options) {
  return openWorld(files(contents), options);
}

export async function openZipped(contents, options) {
  return readWorld(await unzip(files(contents), options));
}

/** Changes the bytes of every file but the pictures. */
export function resaved(original, change) {
  return original.map(({ name, bytes }) => ({
    name,
    bytes: name.endsWith(".png") ? bytes : Buffer.from(change(bytes.toString(), name)),
  }));
}

export function containing(text) {
  return expect.stringContaining(text);
}

export function report(opening) {
  return opening.problems.map(describeProblem);
}

/** A game of the opened world. `type` sends lines, and gives the status after the last. */
export function start(opening) {
  if (!opening.loaded) throw new Error(report(opening).join("\n"));
  const game = new Game(opening.loaded.world, opening.loaded.source);
  const type = (...lines) => {
    for (const line of lines) game.send(line);
    return game.status();
  };
  return { game, type };
}

/** The status at the opening and after each line. */
export function statuses(opening, lines) {
  const { type } = start(opening);
  return [type(), ...lines.map((line) => type(line))];
}

export function refusals(game) {
  return game.replies
    .filter(({ paragraphs }) => paragraphs.some(({ kind }) => kind === "refusal"))
    .map(({ input }) => input);
}

const HARBOUR_WIN = "down,n,grab key,out,down,take keg,up,drop keg,take pearl,up,east,paddle".split(",");
export const WINS = {
  xml: HARBOUR_WIN,
  numbered: HARBOUR_WIN,
  named: HARBOUR_WIN,
  tabbed: HARBOUR_WIN,
  "six-exit": "north,take pears,south,down,drop pears,take jug,up,drop jug".split(","),
  lampwalk: openWorld(fixture("lampwalk")).loaded?.world.spec.walkthrough ?? [],
};
