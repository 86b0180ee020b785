import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { printTable } from "../../src/cli/levels/check.ts";
import { checkWorlds } from "../../src/library/index.ts";
import { CHUTE, MINE, TOLLS } from "./worlds.ts";

const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === "string" ? strToU8(content) : content,
      ]),
    ),
  );

async function marked(input, options) {
  const worlds = [];
  for await (const world of checkWorlds(input, options)) worlds.push(world);
  return worlds;
}

const verdicts = async (input, options) =>
  (await marked(input, options)).map(({ path, ok, winnable }) => [path, ok, winnable]);

const CLASS = {
  "ann/level.yaml": CHUTE,
  "bo.zip": zip(MINE),
  "cy/essay.docx": "PK",
  "di.yaml": TOLLS,
  "ed.zip": zip(MINE).slice(0, 60),
  "flo/level.yaml": "rooms: [unclosed",
  "gus.yaml": "title: Nothing Yet\nroms: { a: Here. }",
  "pictures/class.png": "",
};

describe("marking", () => {
  it("gives every world in a folder a report, and every submission that holds none", async () => {
    expect(await verdicts(CLASS)).toEqual([
      ["ann/level.yaml", true, true],
      ["bo.zip", true, true],
      ["cy", false, false],
      ["di.yaml", false, false],
      ["ed.zip", false, false],
      ["flo/level.yaml", false, false],
      ["gus.yaml", false, false],
    ]);
  });

  it("does the same for a zip of them", async () => {
    const inFolder = await verdicts(CLASS);
    expect(await verdicts(zip(CLASS), { name: "5b.zip" })).toEqual(
      inFolder.map(([path, ...rest]) => [`5b.zip/${path}`, ...rest]),
    );
  });

  it("misses nobody when each class has a folder of its own", async () => {
    const school = {
      "5a/ann/level.yaml": CHUTE,
      "5a/bo.zip": zip(MINE),
      "5a/cy/essay.docx": "PK",
      "5b/di.yaml": TOLLS,
      "5b/ed.zip": zip(MINE),
    };
    expect((await marked(school)).map(({ path }) => path)).toEqual([
      "5a/ann/level.yaml",
      "5a/bo.zip",
      "5a/cy",
      "5b/di.yaml",
      "5b/ed.zip",
    ]);
  });

  it("takes one level's folder for one world, whatever lies beside its files", async () => {
    const files = {
      "w/level.yaml": CHUTE,
      "w/notes/plan.txt": "Add a cat.",
      "w/backup.zip": zip({ "level.yaml": TOLLS }),
    };
    expect(await verdicts(files, { name: "w" })).toEqual([["w", true, true]]);
  });

  it("prints a table, and fails if any world does", async () => {
    const { out, err, status } = printTable((await marked(CLASS)).slice(0, 4));
    expect(out.split("\n")).toEqual([
      "World           Title      Rooms  Items  Faults   Winnable  Route         Dead ends",
      "ann/level.yaml  The Chute  3      1      none     yes       5 (shortest)  2",
      "bo.zip          Mine       6      2      none     yes       9 (shortest)  -",
      "cy              -          -      -      1 error  not read  -             -",
      "di.yaml         Two Tolls  2      3      1 error  no        -             -",
      "",
    ]);
    expect([status, err]).toEqual([
      1,
      expect.stringMatching(/^cy.*\ndi\.yaml:\d+: This world cannot be won/),
    ]);
  });

  it("pauses as it goes, and stops when the pause throws", async () => {
    let pauses = 0;
    const pause = () => {
      if (++pauses > 5) throw new Error("Enough.");
    };
    await expect(marked(CLASS, { pause })).rejects.toThrow("Enough.");
  });
});
