import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { writeLevelFolder } from "../../src/formats/level/write-level.ts";
import { openReplay } from "../../src/game/replay.ts";
import { openSave } from "../../src/game/save.ts";
import { containing, open, report } from "./worlds.ts";

// The release wrote these, from worlds that it misread. Mend the code, never the fixture.
const read = (name) => readFileSync(`tests/fixtures/version-1-slips/${name}`);

describe.each([
  ["pantry", "level 7c7aff0093574a12", 3, "35fde6180b7363e3"],
  ["riddle", "level a2bc49fe74246742", 3, "30eaa47c32287acd"],
  ["separator", "level 7f196e810386d19f", 1, "dfb7463eb374e647"],
])("the stored run %s", (name, fingerprint, turns, hash) => {
  it("loads unedited, with its journal", () => {
    const game = openSave(read(`${name}.save`));
    expect([game.edited, game.journal.length, game.status().hash]).toEqual([false, turns, hash]);
  });

  it("plays as a replay", () => {
    const { game } = openReplay(read(`${name}.replay`));
    game.seek(game.turnsAhead);
    expect(game.status().hash).toBe(hash);
  });

  it("has a world that is the same when kept by a browser, and when converted", () => {
    const { loaded } = open({ "level.yaml": parse(String(read(`${name}.save`))).world });
    const converted = open(Object.fromEntries(writeLevelFolder(loaded.level))).loaded;
    expect([loaded, converted].map(({ world }) => world.spec.fingerprint)).toEqual([
      fingerprint,
      fingerprint,
    ]);
  });
});

it("remarks on the slips that it has to leave in a stored world", () => {
  const remarks = report(open({ "level.yaml": parse(String(read("pantry.save"))).world }));
  for (const slip of ['"north-east"', '"description:A snug nook."', '"light, quest"'])
    expect(remarks).toContainEqual(containing(slip));
});
