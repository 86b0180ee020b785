import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it, onTestFinished } from "vitest";
import { filesAt } from "../../src/cli/levels/disk.ts";
import { decodeText } from "../../src/formats/files/text-file.ts";
import { MAX_FILES, MAX_UNPACKED_BYTES } from "../../src/formats/limits.ts";
import { writeSave } from "../../src/game/save.ts";
import { readWorld } from "../../src/library/world-input.ts";
import { filesOf } from "../../src/storage/files/picked-files.ts";
import { droppedFiles } from "../../src/ui/screens/dropped-files.ts";
import { containing, fixture, open, openZipped, report, start } from "./worlds.ts";

const FAIR = Object.fromEntries(fixture("lampwalk").map(({ name, bytes }) => [name, bytes]));
const PICTURE = fixture("six-exit").find(({ name }) => name === "gate.png").bytes;
const fair = open(FAIR);
const renamed = (from, to) =>
  Object.fromEntries(Object.entries(FAIR).map(([name, bytes]) => [name === from ? to : name, bytes]));

describe("a level's folder", () => {
  it.each([
    ["its index is world.yaml", renamed("level.yaml", "world.yaml")],
    ["an editor added .txt", renamed("characters.yaml", "characters.yaml.txt")],
    ["an editor added .txt to the index", renamed("level.yaml", "level.yaml.txt")],
    ["a save lies in it", { ...FAIR, "game.save.yaml": writeSave(start(fair).game) }],
    ["a backup lies in it", { ...FAIR, "rooms.yaml.bak": FAIR["rooms.yaml"] }],
  ])("is read whole when %s", (_, contents) => {
    for (const opening of [open(contents), open(contents, { pick: "rooms.yaml" })]) {
      expect(report(opening)).toEqual([]);
      expect(opening.loaded.level).toEqual(fair.loaded.level);
    }
  });

  it.each([
    ["more/things.yaml", "objects: { hat: { in: green } }", "Move it beside level.yaml"],
    ["more/rooms.yaml", "rooms: { attic: Dust. }", "Move it beside level.yaml"],
    ["things.txt", "objects: { hat: { in: green } }", 'ends in ".yaml"'],
    ["things.ymal", "objects: { hat: { in: green } }", 'ends in ".yaml"'],
    ["doors.yam", "gate: { open: yes }", 'ends in ".yaml"'],
    ["doors.json", "{}", 'ends in ".yaml"'],
    ["things.yaml.rtf", "{\\rtf1 objects:}", 'ends in ".yaml"'],
    ["things.yaml", Buffer.from(Array(40).fill(1)), "Save it as plain text"],
    ["rooms.yaml.txt", FAIR["rooms.yaml"], "a copy of a file beside it"],
    ["site.yml", "theme: plain\nplugins: []\ntitle: My site", "none of a level's sections"],
  ])("says that %s was left out", (name, text, reason) => {
    const opening = open({ ...FAIR, [name]: text });
    expect(report(opening)).toEqual([containing(`${name}:1: warning: This file was left out.`)]);
    expect(report(opening)).toEqual([containing(reason)]);
    expect(opening.loaded.level).toEqual(fair.loaded.level);
  });

  it("says nothing of the folders near a level that is one file, or of one with a level of its own", () => {
    const below = { "proj/objects.yaml": "objects: { hat: }" };
    expect(report(open({ "pier.yaml": "rooms: { a: Here. }", ...below }, { pick: "pier.yaml" }))).toEqual([]);
    const own = { ...below, "proj/world.yaml": "title: Pier", "proj/rooms.yaml": "rooms: { a: Here. }" };
    expect(report(open({ ...FAIR, ...own }, { pick: "level.yaml" }))).toEqual([]);
  });

  it("says so too where there is no index", () => {
    const opening = open({
      "pier.yaml": "title: Pier\nrooms: { a: Here. }",
      "finds.yaml": "objects: { hat: }",
    });
    expect(report(opening)).toEqual([
      containing("finds.yaml:1: warning: This file was left out. If it goes with"),
    ]);
  });
});

it.each(["CaveObjects.docx", "data/CaveObjects.txt", "CaveObjects (1).txt", "caveitems.txt"])(
  "says that %s was left out of a course world",
  (name) => {
    const world = { "CaveRooms.txt": "1\nOne\n-----\nUP 1", "CaveObjects.txt.txt": "HAT\na hat\n1" };
    const opening = open({ ...world, [name]: "CAP\na cap\n1" });
    expect(report(opening)).toEqual([containing(`${name}:1: warning: This file was left out`)]);
    expect(opening.counts.items).toBe(1);
  },
);

describe("a format that cannot be read", () => {
  it.each([
    ["porch.txt", ":: Start\nA porch. [[Hall]]\n\n:: Hall\nA hall.", "a Twine story"],
    ["porch.html", '<html><tw-storydata name="Porch"></tw-storydata></html>', "a Twine story"],
    ["porch.txt", '"Porch" by Ann\n\nThe Porch is a room. The Hall is north of it.', "an Inform story"],
    ["porch.z5", Buffer.from(Array(64).fill(5)), "an Inform story"],
    [
      "porch.dat",
      "1\n1\tA PORCH.\n1\tIT CREAKS.\n2\tA HALL.\n-1\n2\n1\tPORCH.\n-1\n0\n",
      "the original Adventure",
    ],
    ["room0.txt", "// Room 0\n1 -1 -1 -1\n5\nporch.jpg\nA porch.", "a four-exit course world"],
    ["room0.txt", "1\n-1\n-1\n-1\n5\nPorch\nIt creaks.\nEND", "a four-exit course world"],
    ["rooms.docx", zipSync({ "word/document.xml": Buffer.from("<w/>") }), "Save it as plain text"],
    ["rooms.txt", "{\\rtf1 1\\par\nPorch\n-----\nUP 1}", "Save it as plain text"],
    ["porch.dat", "1;Porch;A porch.\n\n1;UP;1", "save it with tabs"],
    ["porch.7z", "7z\xbc\xaf", "Unpack it"],
    ["outer.zip", zipSync({ "inner.zip": zipSync({}) }), "Unpack it"],
    ["game.yaml", "lampwalk: save\nformat: 1", "This is a save"],
    ["game.replay", "Lampwalk replay\nformat: 1", "This is a replay"],
  ])("is named for %s (%#)", async (name, content, format) => {
    expect(report(await openZipped({ [name]: content }, { pick: name }))).toEqual([containing(format)]);
    expect(report(await openZipped({ [name]: content }))).toEqual([containing(format)]);
  });

  it("does not stop the world beside it from opening", () => {
    const opening = open({ ...FAIR, "story.twee": ":: Start\nA porch." });
    expect(report(opening)).toEqual([containing("story.twee:1: warning: This is a Twine story")]);
    expect(opening.loaded).toBeDefined();
  });
});

describe("a zip", () => {
  const level = Buffer.from("rooms: { a: { picture: crêpe.png } }");
  /** Names of the same length stand in, since the library writes none but marked UTF-8. */
  const zipWith = (entries, standIn, bytes) => {
    const zip = Buffer.from(zipSync(entries, { level: 0 })).toString("latin1");
    return openZipped({ "w.zip": Buffer.from(zip.replaceAll(standIn, bytes), "latin1") });
  };

  it.each([
    ["unmarked UTF-8", "cr\xc3\xaape"],
    ["unmarked UTF-8 with its accent apart", "cre\xcc\x82pe"],
    ["code page 437", "cr\x88pe"],
  ])("may name a picture in %s", async (_, name) => {
    const standIn = "Q".repeat(name.length);
    const opening = await zipWith({ "level.yaml": level, [`${standIn}.png`]: PICTURE }, standIn, name);
    expect(report(opening)).toEqual([]);
    expect([...opening.loaded.pictures.keys()]).toEqual(["crêpe.png"]);
  });

  it("is refused when a byte of an entry has changed", async () => {
    const opening = await zipWith(
      { "level.yaml": Buffer.from("rooms: { a: Here. }"), "a.png": PICTURE },
      "Here",
      "Hare",
    );
    expect(report(opening)).toEqual([containing("w.zip/level.yaml:1: This file is damaged in the zip")]);
    expect(opening.loaded).toBeUndefined();
  });

  it("never gives other contents, whichever byte has changed", async () => {
    const zip = zipSync({ "level.yaml": Buffer.from("rooms: { a: Here and here and here. }") });
    for (const index of zip.keys()) {
      const { loaded, problems } = await openZipped({ "w.zip": zip.with(index, zip[index] ^ 0x55) });
      if (loaded) expect(loaded.level.rooms).toEqual({ a: "Here and here and here." });
      else expect(problems).not.toEqual([]);
    }
  });

  it("says which of two entries with one name was read", async () => {
    const entries = {
      "level.yaml": Buffer.from("rooms: { a: Old. }"),
      "QQQQQ.yaml": Buffer.from("rooms: { b: New. }"),
    };
    const opening = await zipWith(entries, "QQQQQ", "level");
    expect(report(opening)).toEqual([containing("holds this file twice, and the earlier was left out")]);
    expect(opening.loaded.world.start).toBe("b");
  });

  const HERE = { "level.yaml": Buffer.from("rooms: { a: Here. }") };
  /** Changes a field in both the records that a zip has of its first entry. `at` is its place in the first. */
  const withField = (entries, at, value) => {
    const zip = Buffer.from(zipSync(entries));
    for (const offset of [at, zip.indexOf("PK\x01\x02") + at + 2]) zip.writeUInt32LE(value, offset);
    return zip;
  };
  const [FLAGS_AND_METHOD, UNPACKED_SIZE] = [6, 22];

  it.each([
    [
      "has a password",
      () => withField(HERE, FLAGS_AND_METHOD, 0x80001),
      /^w\.zip\/level\.yaml:1: .*password/,
    ],
    ["is too large", () => withField(HERE, UNPACKED_SIZE, MAX_UNPACKED_BYTES + 1), /^w\.zip:1: .*256 MB/],
    ["is larger than it says", () => withField(HERE, UNPACKED_SIZE, 5), /^w\.zip\/level\.yaml:1: .*damaged/],
    [
      "has too many files",
      () =>
        zipSync(
          Object.fromEntries(Array.from({ length: MAX_FILES + 1 }, (_, id) => [id, new Uint8Array()])),
          { level: 0 },
        ),
      /^w\.zip:1: .*20,000 files/,
    ],
  ])("is refused when it %s", async (_, zip, message) => {
    expect(report(await openZipped({ "w.zip": zip() }))).toEqual([expect.stringMatching(message)]);
  });

  it("is opened only when it is asked for, or when no world lies beside it", async () => {
    const zipped = { "w.zip": zipSync(HERE), "notes.md": "Mine." };
    const both = { ...zipped, "level.yaml": "rooms: { b: There. }" };
    const openings = await Promise.all([
      openZipped(zipped),
      openZipped(both),
      openZipped(both, { pick: "w.zip" }),
    ]);
    expect(openings.map(({ loaded }) => loaded.world.start)).toEqual(["a", "b", "a"]);
  });
});

it("remarks on two pictures that differ only by case", () => {
  const opening = open({
    "level.yaml": "rooms: { a: { picture: a.png } }",
    "A.png": PICTURE,
    "a.PNG": PICTURE,
  });
  expect(report(opening)).toEqual([containing("could be either of two files")]);
});

describe("bytes", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");

  it.each(["N=NORTH", "CAFÉ", "a: “é”", "1\nLe château de la forêt est à l’est.", "1\r\n房间很大\r\n-----"])(
    "are read as %j in any Unicode encoding",
    (text) => {
      const marked = `\ufeff${text}`;
      for (const bytes of [text, marked].flatMap((one) => [
        Buffer.from(one),
        utf16(one),
        utf16(one).swap16(),
      ]))
        expect(decodeText(bytes)).toBe(text);
    },
  );

  it.each([
    ["CAF\xc9", "CAFÉ"],
    ["\x93Cr\xe8me\x94 \x80", "“Crème” €"],
    [`${"Plain. ".repeat(9000)}Se\xf1or.`, `${"Plain. ".repeat(9000)}Señor.`],
  ])("are read as Windows-1252 (%#)", (bytes, text) => {
    expect(decodeText(Buffer.from(bytes, "latin1"))).toBe(text);
  });

  it("get a remark where they are damaged", () => {
    const bytes = Buffer.concat([Buffer.from(`rooms:\n  a: ${"é".repeat(20)}\n  b: `), Buffer.from([0xff])]);
    expect(report(open({ "level.yaml": bytes }))).toContainEqual(
      containing("level.yaml:3: warning: A damaged"),
    );
  });
});

describe("a folder that is too deep or too full", () => {
  it("gets a remark on disk, as does a link that leads outside it", () => {
    const root = mkdtempSync(join(tmpdir(), "lampwalk-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const name of ["w/level.yaml", "w/a/b/c/d/rooms.yaml", "outside.yaml"]) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), "rooms: { a: Here. }");
    }
    symlinkSync(join(root, "outside.yaml"), join(root, "w/more.yaml"));
    const link = containing("more.yaml:1: warning: This link was left out");
    expect(report(readWorld(filesAt(join(root, "w"))))).toEqual([
      link,
      containing("c/d:1: warning: This folder was left out"),
    ]);
    expect(report(readWorld(filesAt(join(root, "w/level.yaml"))))).toEqual([link]);
  });

  const file = (fullPath) => ({ fullPath, isFile: true, file: (give) => give(new Blob([])) });
  const folder = (entries) => ({
    fullPath: "/w",
    createReader: () => ({ readEntries: (give) => give(entries.splice(0, 100)) }),
  });
  const drop = (entry) => droppedFiles({ entries: [entry], files: [] });

  it("is read to any depth when dropped, and refused past the limit on files", async () => {
    const deep = Array(9)
      .fill(0)
      .reduce((inner) => folder([inner]), file("/w/deep.png"));
    expect(await drop(deep)).toMatchObject([{ path: "w/deep.png" }]);
    const many = await drop(folder(Array(MAX_FILES + 9).fill(file("/w/a.txt"))));
    await expect(filesOf(many)).rejects.toThrow("more than 20,000 files");
  });
});
