import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { writeLevelFolder } from "../../src/formats/level/write-level.ts";
import { openLevelText, openWorld } from "../../src/formats/open-world.ts";
import {
  containing,
  FIXTURES,
  files,
  fixture,
  open,
  openZipped,
  report,
  resaved,
  start,
  statuses,
  WINS,
} from "./worlds.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");
const inFolder = (name, some) => some.map((file) => ({ ...file, name: `${name}/${file.name}` }));
const zipOf = (some) => zipSync(Object.fromEntries(some.map(({ name, bytes }) => [name, bytes])));

const WAYS_OF_SAVING = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "doubled CRLF": (text) => text.replaceAll("\n", "\r\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16": (text) => utf16(`\ufeff${text}`),
  "UTF-16, big end first": (text) => utf16(`\ufeff${text}`).swap16(),
  "UTF-16 without a mark": utf16,
  "Windows-1252": (text) => Buffer.from(text.replace("“", "\x93").replace("”", "\x94"), "latin1"),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "decomposed accents": (text) => text.normalize("NFD"),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "no final newline": (text) => text.trimEnd(),
  "blank lines round it": (text) => `\n\n${text}\n\n\n`,
};

/** How each fixture plays as it stands. */
const CLEAN = Object.fromEntries(
  FIXTURES.map((name) => [name, statuses(openWorld(fixture(name)), WINS[name])]),
);

describe.each(FIXTURES)("the %s fixture", (name) => {
  const opening = openWorld(fixture(name));
  const clean = CLEAN[name];

  it.each(Object.entries(WAYS_OF_SAVING))("plays alike when saved with %s", (_, change) => {
    expect(statuses(openWorld(resaved(fixture(name), change)), WINS[name])).toEqual(clean);
  });

  it("plays alike with its files' names in capitals, among unrelated files", () => {
    const renamed = fixture(name).map((file) => ({ ...file, name: file.name.toUpperCase() }));
    const unrelated = files({
      "README.txt": "Notes\n\nUsage\n-----\nRUN: make",
      "Main.class": "\0\0\0",
      "marks.tsv": "1\tAnn\tgood\n2\tBo\tfine",
    });
    expect(statuses(openWorld([...unrelated, ...renamed]), WINS[name])).toEqual(clean);
  });

  it("plays alike from a zip", async () => {
    const bytes = zipOf([...inFolder("game", fixture(name)), ...inFolder("__MACOSX/game", fixture(name))]);
    expect(statuses(await openZipped({ "game.zip": bytes }), WINS[name])).toEqual(clean);
  });

  it("plays alike once converted, or embedded as one text", () => {
    expect(clean.at(-1).ending).not.toBeNull();
    expect(statuses(open(Object.fromEntries(writeLevelFolder(opening.loaded.level))), WINS[name])).toEqual(
      clean,
    );
    expect(statuses(openLevelText(opening.loaded.source.level), WINS[name])).toEqual(clean);
  });
});

describe("a messy file plays like the clean one", () => {
  it.each([
    [
      "named",
      "lower-case words and keys",
      /^[A-Z]+:.*/gm,
      (row) => row.replace(/^\w+|\/.*/g, (part) => part.toLowerCase()),
    ],
    ["named", "no space after the colon", /: /g, ":"],
    ["named", "spaces round colons, slashes and equals signs", /(?<=\w)[:/=]/g, " $& "],
    ["named", "a space for the slash", "Vault/KEY", "Vault KEY", '"KEY" was taken for a key'],
    ["named", "a space for the equals sign", /=/g, " ", 'A space was taken for "="'],
    ["named", "a row without its colon", "EAST: Beach", "EAST Beach"],
    ["named", "a target in another case", "EAST: Beach", "EAST: BEACH", 'taken for the room "Beach"'],
    ["named", "a stray dash on its own line", "rows.\n", "rows.\n-\n", 'A stray "-"'],
    ["named", "a stray dash after the text", "rows.\n", "rows. -\n", 'A stray "-"'],
    ["named", "no blank lines at all", /\n\n/g, "\n"],
    ["named", "blank lines between rows", /^(-----|[A-Z]+: .*)$/gm, "$1\n"],
    ["named", "a comment above the first room", /^Quay\nThe/, "# By Sam\n$&", "above the first room"],
    ["named", "a separator missing", "rows.\n-----", "rows.", "Put a ----- line above it"],
    [
      "named",
      "the first separator missing",
      "-----\n",
      "",
      "HarbourRooms.txt:6: warning: This was taken for a room's first",
    ],
    ["numbered", "the last separator missing", /-----\n(?![^-]*-----)/, "", "Put a ----- line above it"],
    ["numbered", "tabs in rows", / {2,}/g, "\t"],
    ["numbered", "a glued separator", "rows.\n-----", "rows.-----", "Give it its own line"],
    ["numbered", "a separator glued to a row", "-----\nWEST", "-----WEST", "Give it its own line"],
    ["numbered", "longer separators", /-----/g, "----------"],
    ["numbered", "a space for the slash", "15/KEY", "15 KEY", '"KEY" was taken for a key'],
    ["numbered", "no blank lines at all", /\n\n/g, "\n"],
    ["numbered", "many blank lines", /\n\n/g, "\n\n \n\t\n"],
    [
      "numbered",
      "extra lines in an object",
      "key\n20",
      "key\n20\nheavy\n12",
      'The lines of "KEY" after its room',
    ],
    ["numbered", "a title above the first room", /^1\nThe/, "My harbour game\n\n$&", "above the first room"],
    ["numbered", "a terminal escape", "Kegs", "\x1b[32mKegs\x07", "Control characters were left out"],
    ["tabbed", "a spreadsheet's padding", /\n/g, "\t\t\t\n"],
    ["tabbed", "a spreadsheet's quotes", "Kegs stand in rows.", '"$&"'],
    ["tabbed", "a line break in a quoted cell", "\tThe quay\t", '\t"The\nquay"\t'],
    ["tabbed", "a tab in a quoted cell", "\tThe quay\t", '\t"The\tquay"\t'],
    ["tabbed", "a number with a point", "15/KEY", "15.0/KEY", 'taken for the room "15"'],
    ["tabbed", "spaces for tabs", /\t/g, "    ", "Runs of spaces were taken for tabs"],
    ["tabbed", "column headings", /^1\tThe/, "id\tshort\tlong\n$&", "column headings"],
    ["tabbed", "no empty lines", /\n\n/g, "\n"],
    ["tabbed", "an empty line after every line", /\n/g, "\n\n"],
    ["tabbed", "a space for the slash", "15/KEY", "15 KEY", 'was taken for "/"'],
    ["xml", "capitals in the markup", /<\/?\w+| \w+=/g, (part) => part.toUpperCase()],
    ["xml", "tags that are never closed", / \/>|<\/room>/g, (tag) => (tag === " />" ? ">" : "")],
    ["xml", "a bare fragment", /^.*?none">|<\/div>.*/gs, ""],
    ["xml", "its world in a script element", /<(\/?)div/g, "<$1script"],
    ["xml", "curly quotes round a value", 'dir="EAST"', "dir=“EAST”", "Curly quotes"],
    ["xml", "entities and comments", "Kegs stand", '<!-- <room name="Old"> -->&#75;egs <b>stand</b>'],
    ["xml", "a script in a room", "Kegs", "<script>alert(1)</script>Kegs", 'The tag "script"'],
    ["xml", "an attribute of its own", 'name="Loft"', '$& music="sea"', 'The attribute "music"'],
    ["xml", "an attribute twice", 'name="Loft"', '$& name="Attic"', 'has "name" twice'],
    ["xml", "text between its rooms", "</room>", "$& Gulls cry.", "Text outside any <room>"],
    ["xml", "an object outside its data", "</body>", '<object name="HAT">', "outside the element"],
    ["six-exit", "no blank lines between rooms", /\n\n\/\//g, "\n//"],
    ["six-exit", "tabs and runs of spaces between numbers", /(?<=\d) (?=[-\d])/g, " \t "],
    ["six-exit", "lower-case comments and ends", /ROOM|^END$/gm, (word) => word.toLowerCase()],
    ["six-exit", "blank lines for no picture", /^none$/gm, ""],
    ["six-exit", "a missing END", "END of room 1\n", "", 'has no "END" line'],
  ])("%s, with %s", (name, _, pattern, replacement, warning = undefined) => {
    const changed = resaved(fixture(name), (text) => text.replace(pattern, replacement));
    expect(changed).not.toEqual(fixture(name));
    const opening = openWorld(changed);
    expect(statuses(opening, WINS[name])).toEqual(CLEAN[name]);
    expect(report(opening)).toEqual(warning ? [containing(warning)] : []);
  });
});

describe("a rooms file", () => {
  it("keeps blank lines, lists and lines like rows in a long text", () => {
    const long = "A fork.\nEAST: Maze\n\n2\nA. Left\nB. Right\n---\nChoose.";
    const { loaded, counts } = open({ "notes.xyz": `Fork\n-\n${long}\n-----\nEAST: Fork` });
    expect(loaded.world.start).toBe("Fork");
    expect(loaded.world.room("Fork").spec.description).toBe(long);
    expect(counts).toEqual({ rooms: 1, passages: 1, items: 0 });
  });

  const onReturn = (text) => start(open({ "rooms.txt": text })).type("up", "down", "up").text;

  it("shows the whole text on a return, where no room has a short one", () => {
    const text = "A\nReady?\n-----\nUP: B\n\nB\nThink hard.\nWhat has a neck?\n-----\nDOWN: A";
    expect(onReturn(text)).toMatch(/Think hard.\sWhat has a neck\?/);
    expect(report(open({ "rooms.txt": text }))).toEqual([
      containing("rooms.txt:7: warning: These rooms seem"),
    ]);
  });

  it("does not take the start of a sentence for a short text", () => {
    const text =
      "A\nYard\nA yard.\n-----\nUP: B\n\nB\nA ladder leads up through the floor of\nthe loft.\n-----\nDOWN: A";
    expect(onReturn(text)).toContain("the floor of the loft.");
    expect(report(open({ "rooms.txt": text }))).toEqual([
      containing("rooms.txt:8: warning: This was taken to start"),
    ]);
  });

  it.each([
    ["Think hard.\nWhat has a neck?\n-----\nDOWN: A", "a return does not show the question"],
    ["You slide back.\n-----\nFORCED: A", '"You slide back." is never seen'],
  ])("remarks on a short text that hides the rest: %j", (room, remark) => {
    const text = `A\nYard\nA yard.\n-----\nUP: B\n\nB\n${room}`;
    expect(report(open({ "rooms.txt": text }))).toEqual([containing(remark)]);
  });

  it.each([
    ["Fall", "FORCED: FALL"],
    ["Fall", "FORCED: Last\n\nLast\n-\nOuch.\n-----\nFORCED: FALL"],
    ["EXIT", "FORCED: EXIT"],
  ])("ends the game in %s, whose %j would otherwise loop", (id, rest) => {
    const opening = open({ "rooms.txt": `A\nYard\n-----\nUP: ${id}\n\n${id}\n-\nYou fall.\n-----\n${rest}` });
    expect(opening.problems.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(start(opening).type("up")).toMatchObject({ ending: "ended", text: containing("You fall.") });
  });

  it("finds a room that has run into one with neither separator nor exits", () => {
    const opening = open({
      "rooms.txt": "1\nYard\n-----\nUP 2\nDOWN 3\n\n2\nLoft\nHay.\n\n3\nPit\n-----\nUP 1",
    });
    expect(report(opening)).toEqual([containing('rooms.txt:7: warning: The room "2" has no ----- line')]);
  });

  it("takes NORTH-EAST for the direction", () => {
    const { world } = open({ "rooms.txt": "1\nYard\n-----\nNORTH-EAST 1\nSOUTH WEST 1" }).loaded;
    expect(world.room("1").words).toEqual(["northeast", "southwest"]);
  });

  it("allows spaces in ids, words and keys", () => {
    const rooms =
      "Great Hall\n-\nBig.\n-----\nGO ON: Back Room/Old Key\n\nBack Room\n-\nSmall.\n-----\nOUT: Great Hall";
    const opening = open({ "rooms.txt": rooms, "objects.txt": "old key\nan old key\nGreat Hall" });
    expect(report(opening)).toEqual([]);
    expect(start(opening).type("take old key", "go on").room).toBe("Back Room");
  });

  it("reads lower-case rows with names for ids, and ids that look like rows", () => {
    const spaced = "yard\nYard\n-----\nwest barn\n\nbarn\nBarn\n-----\neast yard";
    expect(open({ "farm.txt": spaced })).toMatchObject({
      format: "numbered",
      counts: { rooms: 2 },
      problems: [],
    });
    const counted = "Room 1\nFirst\n-----\nUP: Room 2\n\nRoom 2\nSecond\n-----\nDOWN: Room 1";
    expect(start(open({ "flats.txt": counted })).type("up").room).toBe("Room 2");
  });

  it("warns of a companion that is empty, or that has another prefix", () => {
    const opening = open({
      "CaveRooms.txt": "1\nOne\n-----\nUP 1",
      "CaveSynonyms.txt": "",
      "Objects.txt": "HAT\na hat\n1",
    });
    expect(report(opening)).toEqual([
      containing("CaveSynonyms.txt:1: warning: This file is empty"),
      containing("Objects.txt:1: warning: This file was left out"),
    ]);
  });

  it("warns of a row that it cannot read, a duplicate room and an object that is nowhere", () => {
    const rooms = "1\nOne\n-----\nUP\nDOWN 1\n\n1\nAgain\n-----\nUP 1";
    expect(report(open({ "rooms.txt": rooms, "objects.txt": "HAT\na hat\n9" }))).toEqual([
      containing('objects.txt:1: warning: The object "HAT" is in the unknown room "9"'),
      containing('rooms.txt:4: warning: "UP" is not a passage'),
      containing('rooms.txt:7: warning: Duplicate room "1"'),
    ]);
  });
});

it("reads a tabbed file whose short texts are empty", () => {
  const { loaded } = open({ "yard.dat": "1\t\tA yard.\n\n1\tUP\t1" });
  expect(loaded.level.rooms).toEqual({ " 1": { description: "A yard.", exits: { up: "1" } } });
});

describe("several worlds in a folder", () => {
  const small = { "HarbourTwoRooms.txt": "1\nOne\n-----\nUP 1", "HarbourTwoObjects.txt": "HAT\na hat\n1" };
  const all = [...fixture("numbered"), ...files(small)];

  it("are named", () => {
    const opening = openWorld(all, { name: "games" });
    expect(opening.loaded).toBeUndefined();
    expect(opening.choices).toEqual(["HarbourRooms.txt", "HarbourTwoRooms.txt"]);
    expect(report(opening)).toEqual([
      containing("games:1: There are 2 worlds here. Pick one of: HarbourRooms.txt, "),
    ]);
  });

  it("are picked by rooms file, and take the companions with its exact prefix", () => {
    expect(openWorld(all, { pick: "HarbourRooms.txt" })).toMatchObject({
      counts: { items: 5 },
      problems: [],
    });
    expect(openWorld(all, { pick: "HarbourTwoRooms.txt" })).toMatchObject({
      counts: { items: 1 },
      problems: [],
    });
  });

  it("are picked inside a zip", async () => {
    const zip = { "all.zip": zipOf(all) };
    const pick = (await openZipped(zip)).choices[1];
    expect((await openZipped(zip, { pick })).counts.rooms).toBe(1);
  });
});

it.each([
  ["nothing", {}, "No world was found"],
  ["an empty file", { "rooms.txt": "" }, "rooms.txt:1: This file is empty"],
  ["an essay", { "essay.txt": "Once upon a time." }, "No world was found"],
  ["a damaged zip", { "game.zip": "PK\x03\x04broken" }, "This zip is damaged"],
])("names the cause for %s", async (_, contents, cause) => {
  expect(report(await openZipped(contents))).toEqual([containing(cause)]);
});
