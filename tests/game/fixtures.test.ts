import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { Game } from "../../src/game/game.ts";
import { unpackRun } from "../../src/game/link.ts";
import { openReplay } from "../../src/game/replay.ts";
import { openSave } from "../../src/game/save.ts";
import { mazeGame } from "../transcripts/worlds.ts";
import { playDigest } from "./play-digest.ts";
import { shippedGame } from "./shipped.ts";

const FOLDER = "tests/fixtures/version-1";
const expected = JSON.parse(readFileSync(`${FOLDER}/expected.json`, "utf8"));

async function findShipped(name: string, revision: number) {
  const game = shippedGame(name);
  return game.source.shipped?.revision === revision ? game : undefined;
}

async function open(name: string): Promise<Game> {
  const bytes = readFileSync(`${FOLDER}/${name}`);
  if (name.endsWith(".save")) return openSave(bytes);
  const { game } = name.endsWith(".link") ? await unpackRun(String(bytes), findShipped) : openReplay(bytes);
  game.seek(game.turnsAhead);
  return game;
}

// A failure here means that old files or links no longer open. Mend the code, never the fixture.
describe("every release opens what version 1 wrote", () => {
  it.each(Object.keys(expected))("%s", async (name) => {
    const game = await open(name);
    expect(game.status()).toMatchObject(expected[name]);
    expect([game.edited, game.journal.length > 0]).toEqual([name.startsWith("edited"), true]);
  });

  const midPuzzle = Object.keys(expected).filter((name) => /\..+\.save$/.test(name));
  it.each(midPuzzle)("%s plays on as its replay does", (name) => {
    const game = openSave(readFileSync(`${FOLDER}/${name}`));
    const replay = `${name.split(".")[0]}.replay`;
    const { commands } = openReplay(readFileSync(`${FOLDER}/${replay}`));
    for (const command of commands.slice(game.journal.length)) game.replay(command);
    expect(game.status()).toMatchObject(expected[replay]);
  });

  it("has an expectation for every file", () => {
    expect(readdirSync(FOLDER).sort()).toEqual([...Object.keys(expected), "expected.json"].sort());
  });
});

// A failure here means that a stored run would play differently. That needs a new generator, not a new fixture.
describe("generator 1 makes what it was released with", () => {
  const catalogue = JSON.parse(readFileSync("tests/fixtures/generator-1.json", "utf8"));

  it.each(catalogue)("$recipe.seed", ({ recipe, digest }) => {
    expect(playDigest(mazeGame(recipe))).toEqual(digest);
  });

  it("covers all seven puzzles and every character", () => {
    expect(new Set(catalogue.flatMap(({ puzzles }) => puzzles)).size).toBe(7);
    const entities = catalogue.map(({ digest }) => digest.entities).join();
    for (const id of ["wren", "mapmaker", "cat", "magpie", "gatekeeper"])
      expect(entities).toContain(`${id} `);
  });
});

describe("generator 2 makes what it is pinned to", () => {
  const catalogue = JSON.parse(readFileSync("tests/fixtures/generator-2.json", "utf8"));

  it.each(catalogue)("$recipe.seed", ({ recipe, digest }) => {
    expect(playDigest(mazeGame(recipe))).toEqual(digest);
  });

  it("covers every rule, character and side errand", () => {
    const entities = catalogue.map(({ digest }) => digest.entities).join();
    const rules = [
      "garden-dial-1",
      "crystal-tide-1",
      "clockwork-drum-1",
      "library-bookend-1",
      "cellar-cask-1",
    ];
    for (const id of [...rules, "watchman", "magpie", "cat", "postbox", "moonflower", "music-box", "coffer"])
      expect(entities).toContain(`${id} `);
  });
});
