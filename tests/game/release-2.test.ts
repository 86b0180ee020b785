import { readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { LAYOUT, Track } from "../../src/body/track.ts";
import { Game } from "../../src/game/game.ts";
import { unpackRun } from "../../src/game/link.ts";
import { openReplay } from "../../src/game/replay.ts";
import { openSave } from "../../src/game/save.ts";
import * as mazes from "../../src/maze/generate.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { isWithin } from "../../src/plan/outline.ts";
import { readShipped } from "../../src/storage/files/shipped.ts";
import { readWorldLink } from "../../src/storage/files/world-links.ts";
import { readLink } from "../../src/ui/services/link.ts";
import { loadedFrom } from "./shipped.ts";

const FOLDER = "tests/fixtures/release-2";
const WORLD_LINK = "later-fields.world-link";
const read = (name) => readFileSync(`${FOLDER}/${name}`, "utf8");
const expected = JSON.parse(read("expected.json"));
const named = (ending) => Object.keys(expected).filter((name) => name.endsWith(ending));

function standingOf(game) {
  const { state, facing, journal, counts, motion, edited } = game;
  const trackSeconds = Math.round(Track.decode(motion).seconds * 10) / 10;
  return {
    ...game.status(),
    ...counts,
    player: state.player.id,
    facing,
    moves: journal.length,
    trackSeconds,
    edited,
  };
}

/** Plays the rest of a run's replay in this game, which must then end as that does. */
function expectToPlayOn(game, run) {
  for (const command of openReplay(read(`${run}.replay`)).commands.slice(game.journal.length))
    game.replay(command);
  expect(game.status()).toMatchObject({ ending: "won", hash: expected[`${run}.replay`].hash });
}

// Each maze is slow to make, and never changes once made.
beforeAll(() => {
  const [{ generateMaze }, made] = [mazes, new Map()];
  vi.spyOn(mazes, "generateMaze").mockImplementation((recipe) => {
    const key = JSON.stringify(recipe);
    return made.set(key, made.get(key) ?? generateMaze(recipe)).get(key);
  });
});
afterAll(() => vi.restoreAllMocks());

// A failure here means that old files or links no longer open. Mend the code, never the fixture.
describe("every release opens what the second wrote", () => {
  it.each(named(".save"))("%s opens whole, and plays on as its replay does", (name) => {
    const game = openSave(read(name));
    expect(standingOf(game)).toMatchObject({ ...expected[name], edited: false });
    const last = Track.decode(game.motion).samples.at(-1);
    expect(last.turn).toBe(game.journal.length);
    const isInRoom = isWithin(new FloorPlan(game.world).room(game.state.room.id), last, 0);
    expect(isInRoom || last.layout < LAYOUT, "Rooms have moved, so raise LAYOUT").toBe(true);
    expectToPlayOn(game, name.split(".")[0]);
  });

  it.each([...named(".replay"), ...named(".link")])("%s verifies, and has its track", async (name) => {
    const { game } = name.endsWith(".link")
      ? await unpackRun(read(name), readShipped)
      : openReplay(read(name));
    game.seek(game.turnsAhead);
    const { trackSeconds } = expected[name.replace(".link", ".replay")];
    expect(standingOf(game)).toMatchObject({ ...expected[name], trackSeconds, edited: false });
  });

  it.each(["later-fields", "mechanisms"])("%s, as its author wrote it, is the world of its runs", (name) => {
    const { world, source } = loadedFrom(`tests/fixtures/${name}`);
    expect(world.spec.fingerprint).toBe(openReplay(read(`${name}.replay`)).world.spec.fingerprint);
    expectToPlayOn(new Game(world, source), name);
  });

  it("a world in a link has its words, and plays as it did", () => {
    const { world, source } = readWorldLink(readLink("", read(WORLD_LINK).trim()).world);
    const game = new Game(world, source);
    game.send("inventory");
    expect(game.status().text).toContain("You have 5d.");
    expectToPlayOn(game, "later-fields");
  });

  it("has an expectation for every file", () => {
    expect(readdirSync(FOLDER).sort()).toEqual(
      [...Object.keys(expected), WORLD_LINK, "expected.json"].sort(),
    );
  });
});
