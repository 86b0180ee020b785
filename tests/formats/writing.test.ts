import fc from "fast-check";
import { expect, it } from "vitest";
import { parseYaml } from "../../src/formats/level/parse-yaml.ts";
import { LevelTooLarge, writeLevel, writeLevelFolder } from "../../src/formats/level/write-level.ts";
import { MAX_TEXT_BYTES, MAX_WRITTEN_BYTES } from "../../src/formats/limits.ts";
import { openLevelText } from "../../src/formats/open-world.ts";
import { sweep } from "../long.ts";
import { fixture, open, report, statuses } from "./worlds.ts";

const RUNS = { seed: 1, numRuns: Number(process.env.RUNS ?? sweep(15, 40)) };
const SCRAPS = [
  ...["\u2028", "\u2029", "\u0085", "\u00a0", "\u200b", "\ufeff", "\uffff", "\ufffd", "\ud83d", "\u3000"],
  ...["\0", "\x1b[2J", "\x7f", "\t", "\r", "\n", "\n\n", " ", "  ", "e\u0301", "\u0303", "\u212b", "é", "🙂"],
  ...[" #", "#1", "!", "&", "*", ": ", ":", "- ", "? ", ", ", "'", '"', "\\", "|", ">", "{", "]", "%", "---"],
  ...[
    "<<",
    "~",
    "null",
    "007",
    "1e3",
    "north-east",
    "description:A",
    "__proto__",
    "word",
    "and on ".repeat(16),
  ],
];
const awkward = fc
  .array(fc.constantFrom(...SCRAPS), { minLength: 1, maxLength: 6 })
  .map((all) => all.join(""));
const texts = fc.array(awkward, { minLength: 12, maxLength: 12 });

const inJson = (value) =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
const inMarkup = (text) => [...text].map((one) => `&#${one.codePointAt(0)};`).join("");

const SOURCES = {
  "level.json": ([room, item, word, tag, name, ...prose]) =>
    inJson({
      title: prose[0],
      rooms: {
        start: { description: prose[1], exits: { up: `${room}r`, [`w${word}`]: "start" } },
        [`${room}r`]: { name: `${name}n`, description: prose[2], details: { [`${word}d`]: prose[3] } },
        aside: prose[4],
      },
      objects: { [`i${item}`]: { in: "start", tags: `${tag}t`, talk: [prose[5], prose[6]] } },
    }),
  "index.html": (all) => {
    const [room, item, word, name, ...prose] = all.map(inMarkup);
    return `<room name="start" short="${name}">${prose[0]}<passage dir="UP" room="${room}r" key="i${item}"/>
      <passage dir="w${word}" room="start"/></room><room name="${room}r">${prose[1]}</room>
      <object name="i${item}" location="start">${prose[2]}</object><synonym word="s${word}" definition="${name}x"/>`;
  },
};

it.each(Object.entries(SOURCES))("writes any %s so that it opens as the same game", (name, source) => {
  const lines = ["take all", "i", "up", "look"];
  fc.assert(
    fc.property(texts, (some) => {
      const opening = open({ [name]: source(some) });
      expect(opening.loaded ? [] : report(opening)).toEqual([]);
      const { level, world } = opening.loaded;
      const text = writeLevel(level);
      const copies = [
        openLevelText(text),
        open({ "level.yaml": text.replace(/ +$/gm, "") }),
        open(Object.fromEntries(writeLevelFolder(level))),
      ];
      for (const copy of copies) {
        expect(copy.loaded?.level ?? report(copy)).toEqual({ format: 1, ...level });
        expect(copy.loaded.world.spec.fingerprint).toBe(world.spec.fingerprint);
      }
      expect(statuses(copies[2], lines)).toEqual(statuses(opening, lines));
    }),
    RUNS,
  );
});

it("reads back a level whose written form is longer than any source may be", () => {
  const { loaded } = open({ "rooms.txt": `1\n${"x".repeat(MAX_TEXT_BYTES * 0.51)}\nHere.\n-----\nUP 1` });
  expect(loaded.source.level.length).toBeGreaterThan(MAX_TEXT_BYTES);
  expect(openLevelText(loaded.source.level).loaded.level.rooms).toEqual(loaded.level.rooms);
});

it.each([`Sign: ${"🙂".repeat(99)}`, `Sign:  ${'wide  gaps\\ and" '.repeat(20)}end`])(
  "keeps long quoted text whole",
  (text) => {
    const level = { title: text, rooms: { a: text } };
    expect(open({ "level.yaml": writeLevel(level) }).loaded.level).toEqual({ format: 1, ...level });
  },
);

it("refuses to write what it could not read back", () => {
  const half = "漢".repeat(MAX_WRITTEN_BYTES / 6);
  expect(() => writeLevelFolder({ intro: half, rooms: { a: half } })).toThrow(LevelTooLarge);
});

it.each([1, 2, 7])("parses alike in batches of %i lexemes", (batch) => {
  const odd =
    "a: &x [b, {c: d, e}, f: g,\n  h,\n]\n# note\nk:\n  - - l\n    - *x\n  # note\n  - ? m\n    : n\n---\no: p";
  for (const text of [
    odd,
    `a:\n${`  b: ${"c".repeat(600)}\nd:\n`.repeat(4)}`,
    ...fixture("lampwalk").map(({ bytes }) => String(bytes)),
  ]) {
    expect(parseYaml(text, batch)).toEqual({ tops: parseYaml(text).tops, errors: [] });
  }
  for (const text of ['[a, "b" "c", d]', "{a: b,, c: d}", "a: b\nc\nd: e", "a:\n  - b\n - c\n  - d"]) {
    expect(parseYaml(text, batch).errors).not.toEqual([]);
  }
});
