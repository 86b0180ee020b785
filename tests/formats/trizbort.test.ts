import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { openLevelText } from "../../src/formats/open-world.ts";
import { containing, hasShared, open, refusals, report, SHARED, start } from "./worlds.ts";

const FIXTURE = readFileSync("tests/fixtures/trizbort/boatyard.trizbort", "utf8");
const room = (id, more = "") => `<room id="${id}" name="Room ${id}" x="${id * 160}" y="0" ${more}/>`;
const line = (from, to, more = "") =>
  `<line ${more}>${[from, to].map((end, index) => `<dock index="${index}" id="${end[0]}" port="${end.slice(1)}"/>`).join("")}</line>`;
const map = (...parts) => open({ "map.trizbort": `<trizbort><map>\n${parts.join("\n")}\n</map></trizbort>` });
const exitsOf = ({ loaded }) => Object.values(loaded.level.rooms).map(({ exits }) => exits);

describe("a Trizbort map", () => {
  const boatyard = open({ "boatyard.trizbort": FIXTURE });

  it("plays from its start to its end, and credits its author", () => {
    expect([boatyard.format, boatyard.counts, report(boatyard)]).toEqual([
      "trizbort",
      { rooms: 5, passages: 9, items: 6 },
      [],
    ]);
    const { game, type } = start(boatyard);
    expect(type().text).toMatch(/^Nets & Knots, by Ada Quill\.\nThe tide is out\./);
    expect(type("take oil lamp", "north", "examine Bosun Pike", "down").text).toContain("rope|twine");
    expect(type("up", "northeast", "west")).toMatchObject({ room: "slipway", inventory: ["oil-lamp"] });
    expect(type("east").ending).toBe("ended");
    expect(refusals(game)).toEqual([]);
  });

  it("gives each thing its kind and its holder", () => {
    const { objects, characters } = boatyard.loaded.level;
    expect(characters["bosun-pike"]).toMatchObject({ pronoun: "she", article: "", in: "shed" });
    expect(objects).toMatchObject({
      bench: { supporter: true, in: "slipway" },
      "oil-lamp": { in: "bench", tags: "light" },
      cap: { in: "bosun-pike", worn: true },
      feather: { in: "cap" },
      gulls: { fixed: true, article: "some" },
    });
  });

  it("keeps its author's layout, and is the same world once it is written as a level", () => {
    const cells = ({ world }) =>
      [...world.rooms()].map(({ id, spec: { cell } }) => `${id} ${cell.x} ${cell.z} ${cell.floor}`);
    expect(cells(boatyard.loaded)).toEqual([
      "shed 1 1 0",
      "slipway 1 2 0",
      "cellar 0 1 0",
      "shed-2 2 0 0",
      "open-sea 2 2 0",
    ]);
    const written = openLevelText(boatyard.loaded.source.level).loaded;
    expect([cells(written), written.world.spec.fingerprint]).toEqual([
      cells(boatyard.loaded),
      boatyard.loaded.world.spec.fingerprint,
    ]);
  });

  it("gives a direction to the exact port, and the nearest free one to its rival", () => {
    const opening = map(room(1), room(2), room(3), line("1nnw", "2ese"), line("1n", "3ctr"));
    expect(exitsOf(opening)).toEqual([
      { northwest: "room-2", north: "room-3" },
      { east: "room-1" },
      { west: "room-1" },
    ]);
    expect(report(opening)).toEqual([containing('map.trizbort:5: warning: "Room 1" has another way north')]);
  });

  it("makes no passage of a line with a loose end, or with both ends at one port", () => {
    const loose = '<line><dock index="0" id="1" port="s"/><point index="1" x="0" y="0"/></line>';
    expect(exitsOf(map(room(1), loose, line("1e", "1e"), line("1n", "1w")))).toEqual([
      { north: "room-1", west: "room-1" },
    ]);
  });

  it.each([
    [[room(1), room(2), line("1e", "2w", 'door="yes" locked="yes"')], ":4: warning: A map names no key"],
    [[room(1), room(2), line("1e", "2w", 'style="dashed"')], ":4: warning: A dashed line"],
    [[room(1), line("1e", "7w")], ':3: warning: No room has the id "7"'],
    [
      [room(1, 'isStartRoom="yes"'), room(2, 'isStartRoom="yes"'), line("1e", "2w")],
      ":3: warning: An earlier room is the start",
    ],
    [[room(1, 'isDark="yes"')], ":2: warning: This room is dark"],
    [[room(1, 'referenceRoom="1"')], ":2: warning: This stands in for no real room"],
    [[], ":1: This map has no rooms"],
  ])("says what it assumed (%#)", (parts, message) => {
    expect(report(map(...parts))).toEqual([containing(message)]);
  });

  it("takes the whole of its file's name for a title, if it has none", () => {
    const { loaded } = open({ "three-rooms.trizbort": `<trizbort><map>${room(1)}</map></trizbort>` });
    expect(loaded.world.spec.title).toBe("Three rooms");
  });

  it("says when the file is cut short", () => {
    const opening = open({ "cut.trizbort": FIXTURE.slice(0, FIXTURE.indexOf("<line")) });
    expect(report(opening)).toContainEqual(containing("The map stops short here"));
  });

  it("gives way to a written world beside it, unless it is named", () => {
    const files = { "level.yaml": "rooms:\n  hall: A hall.\n", "plan.trizbort": FIXTURE };
    expect([open(files).format, open(files, { pick: "plan.trizbort" }).format]).toEqual([
      "lampwalk",
      "trizbort",
    ]);
    expect(report(open(files))).toEqual([containing("plan.trizbort:1: warning: This file was left out")]);
  });
});

it("fits rooms without a position round those with one, and warns of two in one square", () => {
  const opening = open({
    "level.yaml": `rooms:
  porch: { position: { x: 4, y: -2, floor: 1 }, exits: { east: hall, down: shed } }
  hall: { exits: { west: porch } }
  shed: { position: { x: 4, y: -2, floor: 1 } }`,
  });
  const [porch, hall, shed] = [...opening.loaded.world.rooms()].map(({ spec }) => spec.cell);
  expect([porch, hall, shed.floor]).toEqual([{ x: 4, z: -2, floor: 1 }, { x: 5, z: -2, floor: 1 }, 0]);
  expect(report(opening)).toEqual([containing('level.yaml:4: warning: "porch" has this position too')]);
});

if (!hasShared) console.warn(`${SHARED} is not here, so the real Trizbort maps are not tested.`);

describe.skipIf(!hasShared)("the real Trizbort maps", () => {
  const real = (name) => open({ [name]: readFileSync(`${SHARED}/trizbort/${name}`) });

  it("all open", () => {
    expect(readdirSync(`${SHARED}/trizbort`).filter((name) => !real(name).loaded)).toEqual([]);
  });

  it.each([
    ["clue", 13, 32],
    ["further", 21, 40],
    ["escape-from-summerland", 19, 37],
    ["Zork_770614", 66, 146],
    ["space-quest-lost-chapter-surface", 104, 271],
  ])("%s has %i rooms and %i passages", (name, rooms, passages) => {
    expect(real(`${name}.trizbort`).counts).toMatchObject({ rooms, passages });
  });

  it("follow bent passages", () => {
    expect(start(real("Zork_770614.trizbort")).type("south", "east").room).toBe("behind-house");
  });
});
