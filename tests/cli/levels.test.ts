import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterAll, describe, expect, it } from "vitest";
import { printReport } from "../../src/cli/levels/check.ts";
import { convertLevel } from "../../src/cli/levels/convert.ts";
import { writeLevelFiles } from "../../src/cli/levels/folder.ts";
import { levelFiles } from "../../src/cli/levels/named-level.ts";
import { newLevel } from "../../src/cli/levels/new.ts";
import { openLevelText } from "../../src/formats/open-world.ts";
import { SHIPPED_LEVELS } from "../../src/library/index.ts";
import { quickReportOn } from "../../src/library/report.ts";
import { readWorld } from "../../src/library/world-input.ts";
import { containing, FIXTURES, fixture, report, statuses, WINS } from "../formats/worlds.ts";
import { checkLevel } from "./check-level.ts";

const WORLDS = "tests/fixtures/worlds";
const scratch = mkdtempSync(join(tmpdir(), "lampwalk-levels-"));
const check = async (path) => checkLevel(await levelFiles(path), false);
const openLevel = async (path) => readWorld(await levelFiles(path));
const formatsOf = (paths) => Promise.all(paths.map(async (path) => (await openLevel(path)).format));

afterAll(() => rmSync(scratch, { recursive: true }));

describe("opening a path", () => {
  it("takes a folder, or a rooms file with its companions", async () => {
    expect((await openLevel(`${WORLDS}/named/`)).counts.items).toBe(5);
    expect((await openLevel(`./${WORLDS}/named/HarbourRooms.txt`)).counts.items).toBe(5);
    expect((await openLevel(`${WORLDS}/lampwalk/rooms.yaml`)).counts.items).toBe(8);
  });

  it("names the worlds in a folder of several, by paths that open them", async () => {
    const { choices } = await openLevel(WORLDS);
    expect((await formatsOf(choices)).sort()).toEqual([...FIXTURES].sort());
  });

  it("takes a zip, or a file in one", async () => {
    const zip = join(scratch, "two.zip");
    const entries = ["xml", "tabbed"].flatMap(fixture).map(({ name, bytes }) => [name, bytes]);
    writeFileSync(zip, zipSync(Object.fromEntries(entries)));
    expect(await formatsOf((await openLevel(zip)).choices)).toEqual(["tabbed", "xml"]);
    expect(report(await openLevel(`${zip}/absent.txt`))).toEqual([containing("There are 2 worlds here")]);
  });

  it("says when nothing is there", async () => {
    expect(await check("no/such/place")).toMatchObject({
      status: 1,
      err: containing("no/such/place:1: There is no such file"),
    });
  });

  it("follows no link out of the world's folder", async () => {
    const folder = join(scratch, "linked");
    mkdirSync(folder);
    cpSync(`${WORLDS}/six-exit/gate.png`, join(scratch, "outside.png"));
    symlinkSync(join(scratch, "outside.png"), join(folder, "view.png"));
    writeFileSync(join(folder, "level.yaml"), "rooms: { a: { picture: view.png } }");
    expect(report(await openLevel(folder))).toEqual([
      containing("This link was left out"),
      containing('The picture "view.png" is missing'),
    ]);
  });
});

describe("check", () => {
  it("gives its report as JSON, and stays ok with warnings", () => {
    const { out, status } = checkLevel({ "two.yaml": "rooms:\n  a:\n  b:" }, true);
    expect(status).toBe(0);
    expect(JSON.parse(out)).toEqual({
      ok: true,
      format: "lampwalk",
      rooms: 2,
      passages: 0,
      items: 0,
      title: "Two",
      winnable: false,
      endings: [],
      deadEnds: [],
      problems: [{ severity: "warning", file: "two.yaml", line: 3, message: containing("Unreachable room") }],
    });
  });

  it("fails a walkthrough that goes wrong", () => {
    const printed = checkLevel({ x: "rooms: { a: Here. }\nwalkthrough:\n  - look\n  - up" }, false);
    expect(printed).toMatchObject({ status: 1, err: containing('x:4: The walkthrough\'s "up" is refused') });
  });

  it("warns of a prop that has no place in 3D", () => {
    const printed = checkLevel("rooms: { a: { scene: house, props: [barn, table] } }", false);
    expect(printed.err).toMatch(/^[^\n]*"barn" has no place in "a" in 3D.*outdoor scene\.\n$/);
  });

  for (const name of SHIPPED_LEVELS) {
    it(`finds no fault in ${name}, whose walkthrough earns the full score`, async () => {
      const printed = printReport(quickReportOn(await openLevel(name)));
      expect(printed).toEqual({ status: 0, err: "", out: containing("The walkthrough scores") });
    });
  }
});

describe("convert", () => {
  it.each(FIXTURES)("writes the %s fixture as a folder that plays alike", async (name) => {
    const folder = join(scratch, "converted", name);
    expect(await convertLevel(`${WORLDS}/${name}`, folder)).toMatchObject({ status: 0, err: "" });
    const copy = await openLevel(folder);
    expect(copy).toMatchObject({ format: "lampwalk", problems: [] });
    expect(statuses(copy, WINS[name])).toEqual(statuses(await openLevel(`${WORLDS}/${name}`), WINS[name]));
  });

  it("writes nothing for a world that it cannot read", async () => {
    const folder = join(scratch, "never");
    await expect(convertLevel(`${WORLDS}/six-exit/gate.png`, folder)).rejects.toThrow("gate.png:1: No world");
    expect(existsSync(folder)).toBe(false);
  });
});

describe("writing a level's folder", () => {
  const LEVEL = ["level.yaml", "rooms: { a: Here. }"];
  const FAILURES = {
    "a file that cannot be written": [[LEVEL, ["a.png", "x"], ["a.png/b.png", "x"]], /a\.png|not a folder/],
    "a level that would not open": [[["level.yaml", "rooms: ["]], /would not open/],
    "a level that would be another world": [
      [LEVEL],
      /would not open as the same world/,
      "rooms: { b: There. }",
    ],
  };

  it.each(Object.keys(FAILURES))("leaves nothing in the way of a retry, after %s", (name) => {
    const [files, message, original] = FAILURES[name];
    const home = mkdtempSync(join(scratch, "home-"));
    writeFileSync(join(home, "notes.md"), "Mine.");
    for (const folder of [join(home, "new", "deep"), home]) {
      const { loaded } = original ? openLevelText(original) : {};
      expect(() => writeLevelFiles(folder, new Map(files), loaded?.world.spec.fingerprint)).toThrow(message);
      expect(readdirSync(home)).toEqual(["notes.md"]);
    }
    writeLevelFiles(home, new Map([LEVEL]));
    expect(readdirSync(home).sort()).toEqual(["level.yaml", "notes.md"]);
  });

  it("replaces no file, and joins no other world", async () => {
    const folder = mkdtempSync(join(scratch, "taken-"));
    writeFileSync(join(folder, "view.png"), "Mine.");
    expect(() => writeLevelFiles(folder, new Map([LEVEL, ["view.png", "x"]]))).toThrow(
      /view\.png.*in the way/,
    );
    expect([readdirSync(folder), readFileSync(join(folder, "view.png"), "utf8")]).toEqual([
      ["view.png"],
      "Mine.",
    ]);
    cpSync(`${WORLDS}/named`, folder, { recursive: true });
    expect(() => newLevel(folder)).toThrow("nothing was written");
    expect((await openLevel(folder)).format).toBe("named");
  });
});

describe("new", () => {
  it("writes a world without a fault, and never over another", async () => {
    const folder = join(scratch, "starter");
    expect(newLevel(folder).status).toBe(0);
    expect(await check(folder)).toEqual({ status: 0, err: "", out: containing("scores 15 of 15") });
    writeFileSync(join(folder, "rooms.yaml"), "mine");
    expect(() => newLevel(folder)).toThrow("nothing was written");
    expect(readFileSync(join(folder, "rooms.yaml"), "utf8")).toBe("mine");
  });

  it("leads to the tutorial's world, by the tutorial's steps", async () => {
    const tutorial = readFileSync("docs/writing-worlds.md", "utf8");
    const folder = join(scratch, "cottage");
    const edit = (name, from, to) => {
      const text = readFileSync(join(folder, name), "utf8");
      expect(text).toContain(from);
      writeFileSync(
        join(folder, name),
        text.replace(from, () => to),
      );
    };
    newLevel(folder);
    for (const [, name, kind, text] of tutorial.matchAll(/`(\w+\.yaml)`:\s+```(yaml|diff)\n(.*?\n)```/gs)) {
      const side = (other) => text.replace(other, "").replace(/^./gm, "");
      if (kind === "yaml") writeFileSync(join(folder, name), text);
      else edit(name, side(/^\+.*\n/gm), side(/^-.*\n/gm));
    }
    const [mistake, success] = [...tutorial.matchAll(/```text\n(.*?)```/gs)].map(([, text]) => text);
    expect(await check(folder)).toEqual({ status: 0, err: "", out: containing(success) });
    edit("shore.yaml", "west: grotto", "west: groto");
    expect((await check(folder)).err).toContain(mistake);
  });
});
