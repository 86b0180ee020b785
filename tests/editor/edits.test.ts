import { describe, expect, it } from "vitest";
import { outlineOf } from "../../src/formats/editing/outline.ts";
import { LevelSource } from "../../src/formats/editing/source.ts";
import { STARTER } from "../../src/formats/starter/index.ts";
import { after, cellAt, setting, sourceOf, textsIn } from "./sources.ts";

const TWO = `# Two rooms
rooms:
  porch:
    description: 'A porch.'  # creaks
    exits:
      north: hall # indoors

  # The big one
  hall:
    exits: { south: porch }
`;
const cellsOf = ({ opening }) =>
  [...outlineOf(opening.draft).rooms.values()].map(({ id, cell }) => [id, cell]);

describe("a field", () => {
  it.each([
    ["single quotes", "'Old.'  # note", "It's new.", "'It''s new.'  # note"],
    ["double quotes", '"Old."', "New.", '"New."'],
    ["no quotes", "Old.  # note", "New.", "New.  # note"],
    ["no quotes, until they are needed", "Old.", "Note: new.", '"Note: new."'],
    ["a folded block", ">  # note\n        Old\n        text.", "New.", ">  # note\n        New."],
    ["a literal block", "|\n      Old", "One\nTwo", "|\n      One\n      Two"],
    ["its comment when it becomes a block", "Old.  # note", "One\nTwo", "|-  # note\n      One\n      Two"],
    ["nothing of a number that was part of it", "Berth #4", "A pier.", "A pier."],
    ["a comment above it", " # short\n      Old.", "New.", "New.  # short"],
    ["a comment that runs on", "Old.  # one\n        # two", "A\nB", '"A\\nB"  # one\n        # two'],
    ["a comment when it is emptied", "Old.  # ask", "", " # ask"],
    ["a comment where it was empty", " # to do", "New.", "New.  # to do"],
  ])("keeps %s", (_, written, text, expected) => {
    const level = (description) => `rooms:\n  a:\n    description: ${description}\n    points: 1\n`;
    expect(after(level(written), setting("a", { description: text }))).toBe(level(expected));
  });

  it.each([
    "null",
    "007",
    "- dash",
    "*star",
    "#hash",
    "a # b",
    "{x}",
    "name:glued",
    "🏮 “quoted”",
    "a\n\n  b",
    "x ".repeat(90).trim(),
  ])("takes %j as text, in a block and in brackets", (text) => {
    for (const level of [
      "rooms:\n  a:\n    points: 1\n",
      "rooms: { a: { points: 1 } }",
      "rooms:\n  a: Old.\n",
    ]) {
      const { opening } = sourceOf(level).edited(setting("a", { description: text }));
      expect(outlineOf(opening.draft).rooms.get("a").entry.description).toBe(text);
    }
  });

  it("is added to a room that was only its description, or nothing", () => {
    expect(
      after(
        "rooms:\n  a: Dust.  # note\n  b:\n",
        setting("a", { dark: true }),
        setting("b", { scene: "cave" }),
      ),
    ).toBe("rooms:\n  a:  # note\n    description: Dust.\n    dark: true\n  b:\n    scene: cave\n");
  });

  it("keeps Windows' line ends, and the lack of a last one", () => {
    expect(after("rooms:\r\n  a:\r\n    points: 1", setting("a", { scene: "cave" }))).toBe(
      "rooms:\r\n  a:\r\n    points: 1\r\n    scene: cave",
    );
  });

  it("is given again where << brought it, and is refused where an anchor shares it", () => {
    const level = "rooms:\n  a: &plain\n    scene: cave\n  b:\n    <<: *plain\n";
    expect(after(level, setting("b", { scene: "hall" }))).toBe(`${level}    scene: hall\n`);
    expect(() => after(level, setting("a", { scene: "hall" }))).toThrow("an anchor shares it");
  });

  it("drops a plan that a new scene cannot have", () => {
    expect(after("rooms:\n  a: { scene: hall, plan: crawl }\n", setting("a", { scene: "stream" }))).toBe(
      "rooms:\n  a: { scene: stream }\n",
    );
  });
});

describe("what an edit does not concern", () => {
  it("is not lost for having a fault in it", () => {
    const props = "rooms:\n  a:\n    props:\n      - table\n      - { model: barrel, name: my own cask }\n";
    expect(() => after(props, { kind: "add-prop", room: "a", model: "bench" })).toThrow("would be lost");
    const twice = "rooms:\n  a:\n    name: A\n    exits:\n      up: a\n      up: b\n  b: B.\n";
    expect(() => after(twice, { kind: "remove-exit", room: "a", word: "up", to: "a" })).toThrow(
      "would be lost",
    );
  });

  it("keeps its comments, in a section that is emptied and between brackets", () => {
    const cup = "rooms:\n  a: A.\nobjects:\n  # To do\n  cup: { in: a }\n";
    expect(after(cup, { kind: "delete-thing", section: "objects", id: "cup" })).toBe(
      "rooms:\n  a: A.\n# To do\nobjects: {}\n",
    );
    const exits = (last) => `rooms:\n  a:\n    exits: {\n      in: a,  # one\n${last}      }\n`;
    expect(
      after(exits("      up: a  # two\n"), { kind: "remove-exit", room: "a", word: "up", to: "a" }),
    ).toBe(exits(""));
  });

  it("includes an author's last words, while the ending is switched off", () => {
    const level = "rooms:\n  a:\n    points: 1\n    ending: home\nendings:\n  home: My epilogue.\n";
    const [off, on] = [false, true].map((wins) => ({ kind: "set-ending", room: "a", wins }));
    expect(after(level, off, on)).toBe(level);
  });
});

describe("on the map", () => {
  it("a room is added, spaced as its neighbours are, and joined both ways", () => {
    const cell = cellAt(1, -1);
    expect(
      after(
        TWO,
        { kind: "add-room", name: "The Old Mill", cell },
        { kind: "join", room: "hall", to: "old-mill" },
      ),
    ).toBe(
      `${TWO.replace("south: porch", "south: porch, east: old-mill").replace("# indoors\n", "# indoors\n    position: { x: 0, y: 0 }\n")}
  old-mill:
    name: The Old Mill
    position: { x: 1, y: -1 }
    exits:
      west: hall
`,
    );
  });

  it("moving a room moves no other", () => {
    const before = new LevelSource(textsIn("levels/cavern"));
    const moved = before.edited({ kind: "move-room", room: "hut", cell: cellAt(40, 40) });
    expect(cellsOf(moved)).toEqual(
      cellsOf(before).map(([id, cell]) => [id, id === "hut" ? cellAt(40, 40) : cell]),
    );
  });

  it.each([
    [cellAt(3, 1), "east", "west"],
    [cellAt(-2, 2), "southwest", "northeast"],
    [cellAt(5, 5, -1), "down", "up"],
  ])("a room at %j lies %s", (cell, out, back) => {
    const text = after(
      "rooms:\n  a: { position: { x: 0, y: 0 } }\n",
      { kind: "add-room", name: "B", cell },
      { kind: "join", room: "a", to: "b" },
    );
    expect(text).toContain(`exits: { ${out}: b }`);
    expect(text).toContain(`${back}: a`);
  });

  it("a one-way exit gains its way back, and rooms are not joined twice", () => {
    const join = { kind: "join", room: "a", to: "b" };
    const joined = after("rooms:\n  a: { exits: { in: b } }\n  b: { points: 1 }\n", join);
    expect(joined).toContain("exits: { out: a }");
    expect(() => after(joined, join)).toThrow("joined already");
  });

  it("a locked door is hung, and goes with its exit", () => {
    const exit = { room: "porch", word: "north", to: "hall" };
    const key = { kind: "add-thing", section: "objects", name: "a brass key", room: "porch" };
    const locked = after(TWO, key, { kind: "set-door", ...exit, door: { key: "brass-key" } });
    expect(locked).toContain("north: { to: hall, door: hall-door } # indoors\n");
    expect(locked).toContain("doors:\n  hall-door:\n    name: wooden door\n    key: brass-key\n");
    expect(() => after(locked, { kind: "delete-thing", section: "objects", id: "brass-key" })).toThrow(
      /"brass-key" is still needed at level.yaml:\d+/,
    );
    expect(after(locked, { kind: "remove-exit", ...exit })).not.toMatch(/hall-door|north|south/);
  });

  it("a deleted room takes its exits and doors, and leaves its things and the comments round it", () => {
    const { texts, opening } = new LevelSource(STARTER).edited({ kind: "delete-room", room: "kitchen" });
    expect(texts.get("rooms.yaml")).not.toMatch(/kitchen:|: kitchen|\n\n\n/);
    expect(texts.get("objects.yaml")).toBe(STARTER.get("objects.yaml").replaceAll("    in: kitchen\n", ""));
    expect(opening.loaded).toBeDefined();
  });

  it("a room that a script needs, or the last, is not deleted", () => {
    expect(() => new LevelSource(STARTER).edited({ kind: "delete-room", room: "lamp-room" })).toThrow(
      '"lamp-room" is still needed at objects.yaml:13',
    );
    expect(() => after("rooms:\n  a: A.\n", { kind: "delete-room", room: "a" })).toThrow("needs a room");
  });

  it("nothing is changed while the source is not YAML", () => {
    expect(() => after("rooms:\n  a: [\n", setting("a", { dark: true }))).toThrow(
      /source first, at level.yaml:\d/,
    );
  });

  it("a section that a file without headings cannot take gets a file of its own", () => {
    const { texts } = sourceOf({ "rooms.yaml": "a: A.\n" }).edited({
      kind: "add-thing",
      section: "objects",
      name: "cup",
      room: "a",
    });
    expect([...texts]).toEqual([
      ["rooms.yaml", "a: A.\n"],
      ["objects.yaml", "objects:\n  cup:\n    name: cup\n    in: a\n"],
    ]);
  });
});

describe("renaming", () => {
  it("mends every kind of reference, in any case, and no word that only looks like one", () => {
    const level = (id, other = id, name = "") => `start: ${id}
rooms:
  ${id}:
    points: 1
    exits: [{ word: [north, hall], to: yard, door: gate }]
${name}  yard:
    description: hall
    exits: { south: "${other}", down: [{ to: ${id}, if: { visited: [yard, ${id}] } }] }
    onEnter: [{ douse: ${id}, if: { awarded: [hall, visit:${id}] } }, { move: cup, to: ${id} }, { tell: hall, toward: ${id} }]
doors:
  gate: { bolt: ${id} }
objects:
  cup: { in: ${id}, deposit: ${id}, tags: hall }
characters:
  cat:
    in: ${id}
    haunts: [${id}, yard]
    machine: { states: { hall: { transitions: { on: turn, to: hall, do: { walk: ${id} } } } } }
journeys:
  hall: { visit: ${id}, points: 1 }
walkthrough:
  - go to ${name ? "The Great Room" : "the hall"}
`;
    expect(after(level("hall", "HALL"), { kind: "rename-room", room: "hall", name: "The Great Room" })).toBe(
      level("great-room", "great-room", "    name: The Great Room\n"),
    );
  });

  it("gives an id that nothing else has", () => {
    expect(after(TWO, { kind: "rename-room", room: "porch", name: "Hall" })).toContain("south: hall-2");
  });

  it.each(["tests/fixtures/every-field", "tests/fixtures/mechanisms"])(
    "works for each room of %s",
    (folder) => {
      const first = new LevelSource(textsIn(folder));
      const ids = cellsOf(first).map(([id]) => id);
      const last = ids.reduce(
        (source, room, index) => source.edited({ kind: "rename-room", room, name: `Place ${index}` }),
        first,
      );
      expect(cellsOf(last).map(([id]) => id)).toEqual(ids.map((_, index) => `place-${index}`));
      expect(last.opening.problems).toHaveLength(first.opening.problems.length);
    },
  );
});
