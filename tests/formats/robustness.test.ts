import { describe, expect, it } from "vitest";
import { MAX_ENTRIES, MAX_OBJECTS, MAX_ROOMS, MAX_TEXT_BYTES } from "../../src/formats/limits.ts";
import { openLevelText, openWorld } from "../../src/formats/open-world.ts";
import { Random } from "../../src/rules/random.ts";
import { sweep } from "../long.ts";
import { containing, FIXTURES, fixture, open, report, statuses, WINS } from "./worlds.ts";

const MUTANTS = Number(process.env.MUTANTS ?? sweep(8, 60));
const SCRAPS = [
  ...[
    "-----",
    "-",
    "END",
    "// ROOM 1",
    "\t",
    "\n",
    "\n\n",
    ":",
    ": ",
    "/",
    "=",
    ",",
    "0",
    "-1",
    "1",
    "EXIT",
    "FORCED",
    "PLAYER",
  ],
  ...[
    "<room>",
    "</room>",
    "<",
    '"',
    "'",
    "&",
    "&#27;",
    "*",
    "<<",
    "{",
    "}",
    "[",
    "]",
    "#",
    "|",
    "  ",
    "null",
    "true",
  ],
  ...["__proto__", "$back", "$self", "\0", "\x1b[2J", "\u2028", "\u00a0", "é", "99999999999999999999"],
];

function mutated(text, random) {
  const spliced = (parts, change) => parts.toSpliced(random.below(parts.length), ...change);
  const lines = text.split(/(?<=\n)/);
  const words = text.split(/\b/);
  return random.pick([
    () => spliced(lines, [1]).join(""),
    () => spliced(lines, [0, random.pick(lines)]).join(""),
    () => spliced(words, [1, random.pick(words)]).join(""),
    () => spliced(words, [1, random.pick(SCRAPS)]).join(""),
    () => spliced([...text], [random.below(3), random.pick(SCRAPS)]).join(""),
    () => text.slice(0, random.below(text.length)),
  ])();
}

it.each(FIXTURES)("gives a world or located problems for any mutant of the %s fixture", (name) => {
  let playable = 0;
  for (let seed = 0; seed < MUTANTS; seed++) {
    const random = new Random(String(seed), name);
    const files = fixture(name).filter((file) => !file.name.endsWith(".png"));
    for (let count = 1 + random.below(3); count > 0; count--) {
      const file = random.pick(files);
      file.bytes = Buffer.from(mutated(file.bytes.toString() || " ", random));
    }
    const opening = openWorld(files);
    for (const { file, line, message } of opening.problems) {
      const lines = files
        .find((one) => one.name === file)
        .bytes.toString()
        .split(/[\n\u2028]/);
      expect(line, `seed ${seed}`).toBeGreaterThan(0);
      expect(line, `seed ${seed}`).toBeLessThanOrEqual(lines.length);
      expect(message, `seed ${seed}`).not.toMatch(/\p{Cc}/u);
    }
    if (!opening.loaded) {
      expect(
        opening.problems.map(({ severity }) => severity),
        `seed ${seed}`,
      ).toContain("error");
      continue;
    }
    playable++;
    const embedded = openLevelText(opening.loaded.source.level);
    expect(embedded.loaded ? [] : report(embedded), `seed ${seed}`).toEqual([]);
    expect(statuses(embedded, WINS[name]), `seed ${seed}`).toEqual(statuses(opening, WINS[name]));
  }
  expect(playable).toBeGreaterThan(0);
});

describe("limits", () => {
  const each = (count, write) =>
    Array.from({ length: count }, (_, room) => write(room + 1, ((room + 1) % count) + 1)).join("\n");
  const RINGS = {
    "level.yaml": (count) => `rooms:\n${each(count, (id, next) => `  ${id}: { exits: { up: ${next} } }`)}`,
    "rooms.txt": (count) => each(count, (id, next) => `${id}\nRoom\n-----\nUP ${next}\n`),
    "ring.dat": (count) =>
      `${each(count, (id) => `${id}\tRoom\tA room.`)}\n\n${each(count, (id, next) => `${id}\tUP\t${next}`)}`,
    "ring.html": (count) => each(count, (id, next) => `<room name="${id}"><passage dir="UP" room="${next}">`),
    "six.txt": (count) =>
      each(count, (id, next) => `// ROOM ${id - 1}\n-1 -1 -1 -1 ${next - 1} -1\n0\n-\nRoom\nEND`),
  };

  it.each(
    Object.keys(RINGS).map((name) => [name === "rooms.txt" ? MAX_ROOMS : sweep(2000, MAX_ROOMS), name]),
  )("reads %i rooms from %s", (rooms, name) => {
    const opening = open({
      [name]: RINGS[name](rooms),
      ...(name === "six.txt" && { "hat.txt": "0 1 1 hat" }),
    });
    expect(opening).toMatchObject({ counts: { rooms, passages: rooms }, problems: [] });
  });

  it.each(sweep(["rooms.txt"], ["level.yaml", "rooms.txt"]))(
    "names the limit for one room more in %s",
    (name) => {
      expect(report(open({ [name]: RINGS[name](MAX_ROOMS + 1) }))).toEqual([
        containing("at most 20,000 rooms"),
      ]);
    },
  );

  it("names the limit on text", () => {
    const text = `rooms:\n  a: ${"x".repeat(MAX_TEXT_BYTES)}`;
    expect(report(open({ "level.yaml": text }))).toEqual([containing("at most 16 MB")]);
  });

  it.each([
    ["level.yaml", "rooms: { a: Here. }\nwalkthrough: [", "z,"],
    ["rooms.txt", "1\nOne\n-----\n", "UP 1\n"],
    ["index.html", '<room name="a">', "<b>"],
  ])("names the limit on entries in %s", (name, start, entry) => {
    expect(report(open({ [name]: start + entry.repeat(MAX_ENTRIES) }))).toEqual([
      containing("entries, counting"),
    ]);
  });

  it("names the limits on exits and objects", () => {
    const many = (count) => each(count, (id) => `w${id}`).replaceAll("\n", ",");
    const crossed = `rooms: { a: { exits: { "${many(700)}": [${"a,".repeat(700)}] } } }`;
    expect(report(openLevelText(crossed))).toEqual([containing("at most 400,000 exits")]);
    const objects = "HAT\na hat\n1\n".repeat(MAX_OBJECTS + 1);
    expect(report(open({ "rooms.txt": "1\nOne\n-----\nUP 1", "objects.txt": objects }))).toEqual([
      containing("at most 100,000 objects"),
    ]);
  });

  it.each([40, 100_000])("names the limit on nesting, %i deep", (depth) => {
    const text = `rooms: { a: Here. }\ngoal: ${"[".repeat(depth)}${"]".repeat(depth)}`;
    expect(report(openLevelText(text))).toEqual([
      containing("level.yaml:2: This is nested more than 32 deep"),
    ]);
  });

  it("bounds aliases, and stops one that holds itself", () => {
    const layers = Array.from(
      { length: 12 },
      (_, layer) => `a${layer + 1}: &a${layer + 1} [${`*a${layer},`.repeat(9)}]`,
    );
    expect(report(openLevelText(["a0: &a0 x", ...layers].join("\n")))).toEqual([
      containing("Aliases may repeat at most"),
    ]);
    expect(report(openLevelText("rooms: &all { a: *all }"))).toEqual([containing("nested more than 32")]);
  });

  it("lists only so many problems", () => {
    const lines = report(open({ "rooms.txt": each(3000, (id) => `r${id}\n-\n-----\nUP: q${id}\n`) }));
    expect(lines).toHaveLength(1001);
    expect(lines).toContainEqual(containing("Only the first 1000 warnings"));
  });
});
