import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { writeLevel, writeLevelFolder } from "../../src/formats/level/write-level.ts";
import { openLevelText } from "../../src/formats/open-world.ts";
import { settingOf } from "../../src/rules/mechanisms.ts";
import { checkLevel } from "../cli/check-level.ts";
import { containing, open, report, start, statuses } from "./worlds.ts";

const GLASS_HOUSE = readFileSync("tests/fixtures/mechanisms/level.yaml", "utf8");
const worldOf = (text) => start(openLevelText(text)).game.world;

function changed(from: string, to: string): string {
  expect(GLASS_HOUSE).toContain(from);
  return GLASS_HOUSE.replace(from, to);
}

function lineOf(text: string, part: string): number {
  return text.slice(0, text.indexOf(part)).split("\n").length;
}

describe("a level with every mechanism", () => {
  it("has no fault, and its walkthrough wins", () => {
    expect(checkLevel({ "level.yaml": GLASS_HOUSE }, false)).toMatchObject({ err: "", status: 0 });
  });

  it("is the same when written out, as a file or a folder, and read back", () => {
    const opening = openLevelText(GLASS_HOUSE);
    const { level, world } = opening.loaded;
    for (const again of [
      openLevelText(writeLevel(level)),
      open(Object.fromEntries(writeLevelFolder(level))),
    ]) {
      expect([report(again), again.loaded.level]).toEqual([[], expect.objectContaining(level)]);
      expect(statuses(again, world.spec.walkthrough)).toEqual(statuses(opening, world.spec.walkthrough));
    }
  });

  it("lets one thing show another's setting", () => {
    const { game, type } = start(openLevelText(GLASS_HOUSE));
    type("south", "use dial");
    expect(settingOf(game.state, "gauge")).toEqual({ index: 1, count: 2, name: "moon" });
  });

  it("completes a fold's way back, and leaves doors off a wall with several ways", () => {
    const world = worldOf(GLASS_HOUSE);
    const fold = { kind: "fold", mouth: "fold" };
    expect(world.room("attic").passages).toMatchObject([
      { ...fold, side: "west", arrives: "south", door: "attic-fold" },
    ]);
    expect(world.room("study").passagesFor("south")).toMatchObject([
      { ...fold, to: "attic", arrives: "west", door: undefined },
      { ...fold, to: "loft", arrives: "north", door: undefined },
    ]);
    const plain = worldOf(
      "rooms:\n  a: { exits: { east: { to: b, arrives: north, door: d } } }\n  b: { exits: { north: a } }\ndoors: { d: }",
    );
    expect(plain.room("b").passages).toMatchObject([{ ...fold, door: "d" }]);
  });

  it("gives beacons and mirrors their models, and reads a mirror's sides without brackets", () => {
    const world = worldOf(
      changed(
        "aslant: { setting: aslant, reflects: [west, south], transitions: { on: use, to: edge-on } }",
        "aslant:\n          reflects: West, south",
      ),
    );
    expect(["beacon", "mirror"].map((id) => world.entity(id).spec.look.model)).toEqual(["beacon", "mirror"]);
    expect(world.entity("mirror").spec.machine.states.aslant.reflects).toEqual(["west", "south"]);
  });

  it.each([
    ["shines: east", "shines: south", false],
    ["[west, south]", "[west, north]", false],
    ["while: { lit: $self } }", "while: { lit: gallery } }", false],
    ["model: light-gate,", "model: light-gate, seeThrough: true,", false],
    ["[gallery, tower, shed, tower]", "[gallery, tower]", false],
    ["setting: sun,", "setting: noon,", true],
    ["shows: dial", "shows: bookend", true],
    ["rustles open", "parts", true],
    ["thick hedge", "dense hedge", true],
    ["model: light-gate,", "model: grille,", true],
    [", mechanism: It opens only to light.", "", true],
  ])("with %s as %s, keeps its fingerprint: %s", (from, to, isKept) => {
    expect(worldOf(changed(from, to)).spec.fingerprint === worldOf(GLASS_HOUSE).spec.fingerprint).toBe(
      isKept,
    );
  });

  it("has in its fingerprint the wall that a fold comes out of", () => {
    const text =
      "rooms:\n  a: { exits: { east: { to: b, arrives: SIDE } } }\n  b: { exits: { 'north, south': a } }";
    const [one, other] = ["north", "south"].map((side) => worldOf(text.replace("SIDE", side)));
    expect(one.room("a").passages[0].arrives).toBe("north");
    expect(one.spec.fingerprint).not.toBe(other.spec.fingerprint);
  });
});

it.each([
  ["shines: east", "shines: est", '"est" is not known for "shines". Did you mean "east"?'],
  ["[west, south]", "[west, up]", '"up" is not known'],
  ["[west, south]", "[west, east]", "A mirror joins two sides that meet at a corner"],
  ["[west, south]", "west", "A mirror joins two sides"],
  ["arrives: west", "arrives: left", '"left" is not known for "arrives"'],
  [
    "arrives: west",
    "arrives: east",
    'no way back. Give "attic" the exit "east: { to: study, arrives: south }".',
  ],
  ["west: tower", "west: tower\n      up: { to: loft, arrives: north }", "A fold opens in a wall"],
  [
    "[gallery, tower, shed, tower]",
    "[tower, gallery]",
    'begins where its character starts, and "watchman" is in "gallery"',
  ],
  [
    "[gallery, tower, shed, tower]",
    "[gallery, shed, tower]",
    'No exit leads from "gallery" to "shed". List the rooms between.',
  ],
  ["[gallery, tower, shed, tower]", "[gallery, tower, shed]", "so list the way back"],
  ["[gallery, tower, shed, tower]", "[gallery, towr]", 'Unknown room "towr". Did you mean "tower"?'],
  ["[gallery, tower, shed, tower]", "[]", "This list is empty"],
  [
    "do: { swap: sixpence }",
    "do: [{ swap: sixpence }, { patrol: true }]",
    'Only a character with a "round" can "patrol"',
  ],
  ["dropped: sixpence", "dropped: dial", '"dial" is a fixture, but an item is needed here'],
  ["model: light-gate,", "model: light-gate, key: ring,", 'What "while" drives cannot have a "key" too'],
  ["model: light-gate,", "model: light-gate, open: true,", 'warning: "while" decides whether this is open'],
  ["model: light-gate,", "model: lightgate,", 'Did you mean "light-gate"?'],
  ["model: light-gate,", "machine: { states: { a: { shines: east } } },", "A door is in no one room"],
  [
    "model: light-gate, while: { lit: $self } }",
    "opens: Creak. }",
    'warning: "opens" is told only of what is driven',
  ],
  ["shut: thick hedge }", "shut: [thick] }", "some text"],
  ["shows: dial", "shows: beacon", '"beacon" has no setting to show'],
  ["tags: shiny", "shows: dial, tags: shiny", 'Only a fixed object can have "shows"'],
  ["{ douse: $here }", "{ open: sun-hedge }", 'warning: "sun-hedge" is driven by its "while"'],
  [
    "while: { lit: $self } }",
    "while: { not: { open: $self } } }",
    '"store-gate" opens and shuts without end',
  ],
])("says at its line what is wrong with %s as %s", (from, to, fault) => {
  const text = changed(from, to);
  const line = lineOf(GLASS_HOUSE, from) + to.split("\n").length - 1;
  const faults = report(openLevelText(text, "x")).filter((one) => one.startsWith(`x:${line}: `));
  expect(faults).toContainEqual(containing(fault));
});

describe("the search for what is unreachable", () => {
  const faults = (text) => report(openLevelText(text, "x"));
  const house = (drive, objects) => `rooms:
  a: { exits: { east: b } }
  b: { exits: { west: a, south: { to: c, door: gate } } }
  c: { exits: { north: b, east: d } }
  d: { exits: { west: c } }
doors:
  gate: { while: ${drive} }
objects:
  beacon: { in: a, fixed: true, machine: { states: { on: { shines: east } } } }
  ${objects}`;
  const lever = (room, on = "use", more = "") =>
    `lever: { in: ${room}, fixed: true, machine: { states: { up: { transitions: { on: ${on}, to: down } }, down: { ${more} } } } }`;

  it("finds a gate that no beam can fall on, and the rooms behind it", () => {
    expect(faults(house("{ lit: $self }", lever("b", "use", "reflects: [west, north]")))).toEqual([
      containing('x:4: warning: Unreachable room "c"'),
      containing('x:5: warning: Unreachable room "d"'),
      containing('x:7: warning: No beam can fall on "gate"'),
    ]);
    expect(faults(house("{ lit: $self }", lever("b", "use", "reflects: [north, east]")))).toEqual([]);
    expect(faults("rooms: { a: { description: [{ if: { lit: a }, text: Bright. }, Dim.] } }")).toEqual([
      containing("Nothing has a beam"),
    ]);
  });

  it("allows for a mirror that can be carried", () => {
    const glass = "glass: { in: a, machine: { states: { on: { reflects: [west, south] } } } }";
    expect(faults(house("{ lit: $self }", glass))).toEqual([]);
  });

  it.each([
    ["{ machine: lever, is: down }", lever("d"), 'it depends on "lever", which is behind it'],
    ["{ occupied: d }", "", 'it depends on "d", which is behind it'],
    ["{ has: pass }", "pass: { in: d }", 'The key "pass" is behind its own lock'],
    ["{ lit: d }", lever("c", "use", "shines: east"), 'it depends on "lever", which is behind it'],
  ])("finds that %s needs what is behind the gate", (drive, objects, fault) => {
    expect(faults(house(drive, objects))).toEqual([containing(fault)]);
  });

  it.each([
    ["{ machine: lever, is: down }", lever("a")],
    ["{ machine: lever, is: up }", lever("d")],
    ["{ machine: lever, is: down }", lever("d", "turn")],
    ["{ any: [{ machine: lever, is: down }, { visited: b }] }", lever("d")],
  ])("lets %s pass with %s", (drive, objects) => {
    expect(faults(house(drive, objects))).toEqual([]);
  });

  it("meets a character on its round", () => {
    const text =
      "rooms: { a: { exits: { east: { to: b, door: d } } }, b: { exits: { west: a } } }\ndoors: { d: { while: { lit: d } } }\ncharacters: { owl: { in: b, round: [b, a] } }";
    expect(faults(text).join()).toContain('Unreachable room "b"');
    expect(faults(text).join()).not.toContain("owl");
  });
});

describe("a fixture that a script moves", () => {
  const visits = (owner, to) =>
    worldOf(`rooms:
  a: { exits: { east: b } }
  b: { exits: { west: a, east: c } }
  c: { exits: { west: b } }
objects:
  cask: { in: a, fixed: true, machine: { transitions: { on: search, do: { move: $self, to: a } } } }
${owner.replace("SCRIPT", `machine: { transitions: { on: talk, do: { move: cask, to: ${to} } } }`)}`).entity(
      "cask",
    ).spec.visits;

  it.each([
    ["  crane: { in: a, fixed: true, SCRIPT }", "c", ["c"]],
    ["  crane: { in: b, fixed: true, SCRIPT }", "$here", ["b"]],
    ["characters: { owl: { in: a, round: [a, b], SCRIPT } }", "$here", ["b"]],
    ["  wand: { in: a, SCRIPT }", "$here", ["b", "c"]],
    ["  crane: { in: a, fixed: true, SCRIPT }", "$here", undefined],
  ])("has a place kept for it by %s, to %s", (owner, to, rooms) => {
    expect(visits(owner, to)).toEqual(rooms);
  });
});
