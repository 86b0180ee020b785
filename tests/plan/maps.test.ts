import { describe, expect, test } from "vitest";
import { asciiMap } from "../../src/plan/maps/ascii.ts";
import { Chart } from "../../src/plan/maps/chart.ts";
import { jsonMap } from "../../src/plan/maps/json.ts";
import { svgMap } from "../../src/plan/maps/svg.ts";
import { State } from "../../src/rules/state.ts";
import { Adventurer } from "../../src/world/actor.ts";
import { RoomList } from "../../src/world/atlas.ts";
import { COLOURS } from "../../src/world/kit.ts";
import { Room } from "../../src/world/room.ts";
import { Door } from "../../src/world/thing.ts";
import { World } from "../../src/world/world.ts";
import { mazeGame } from "../transcripts/worlds.ts";

const way = (word, to, kind = "corridor", more = {}) => ({ word, to, kind, ...more });
const room = (id, [x, z, floor], passages, more = {}) =>
  new Room({ id, name: id, cell: { x, z, floor }, passages, ...more });

function worldOf(rooms, title = "Cottage", mapStyle = undefined) {
  const look = { model: "gate", marks: [{ colour: "red", emblem: "sun" }] };
  return new World({
    ...{ fingerprint: "maps", title, mapStyle, goal: "Leave.", atlas: new RoomList(rooms) },
    actors: [new Adventurer({ id: "hero", name: "Robin", start: rooms[0].id })],
    things: [
      new Door({
        id: "gate",
        name: "gate",
        between: ["hall", "yard"],
        closure: { lock: { key: "key" } },
        look,
      }),
    ],
    endings: [{ id: "daylight", verdict: "won", text: "Out." }],
  });
}

function cottage(name = "Old Yard") {
  const gate = { door: "gate" };
  const out = way("east", "daylight", "threshold", { mouth: "daylight" });
  return worldOf(
    [
      room("porch", [0, 0, 0], [way("east", "hall")]),
      room(
        "hall",
        [1, 0, 0],
        [way("west", "porch"), way("south", "yard", "door", gate), way("up", "loft", "stairs")],
      ),
      room("yard", [1, 1, 0], [way("north", "hall", "door", gate), out], { name, landmark: true }),
      room(
        "loft",
        [1, 0, 1],
        [way("down", "hall", "stairs"), way("west", "porch", "threshold", { key: "rope" })],
      ),
    ],
    name,
  );
}

const HOSTILE = '<script>&"\u001b[2J';

describe("the ASCII map", () => {
  test("draws every floor, with a legend of the signs in use", () => {
    expect(asciiMap(cottage())).toBe(`Floor 1
+---+---+
| S  ^  |
+---+-L-+
    | * E
    +---+

Floor 2
    +---+
    ~  v|
    +---+

S start   * landmark   ^ stairs up   v stairs down
L locked door   ~ one-way passage   E way out

* Old Yard (Floor 1)`);
  });

  test("shows a player only what is explored, and doors as they now are", () => {
    const state = new State(cottage());
    for (const id of ["porch", "hall"]) state.visited.set(id, true);
    state.place.set("hero", "hall");
    state.locked.set("gate", false);
    expect(asciiMap(state.world, state)).toBe(`Floor 1
+---+---+
| S  ^@?|
+---+-D-+
      ?

@ you   S start   ^ stairs up   ? unexplored
D door`);
  });

  test("marks stairs that have been seen and not climbed, on the drawn map too", () => {
    const state = new State(cottage());
    const marks = () => [
      asciiMap(state.world, state).split("\n")[2],
      new Chart(state.world, state).room(state.world.room("hall")).leadsOn,
    ];
    for (const id of ["porch", "hall"]) state.visited.set(id, true);
    expect(marks()).toEqual(["| @  ^? |", true]);
    state.visited.set("loft", true);
    expect(marks()).toEqual(["| @  ^  |", false]);
  });

  test("keeps to the player's neighbourhood, within 80 columns", () => {
    const rooms = Array.from({ length: 200 }, (_, x) => room(`r${x}`, [x, 0, 0], []));
    const state = new State(worldOf(rooms));
    for (const { id } of rooms) state.visited.set(id, true);
    state.place.set("hero", "r100");
    const widths = asciiMap(state.world, state)
      .split("\n")
      .map((line) => line.length);
    expect(Math.max(...widths)).toBe(77);
  });

  test("lists rooms that have no place on the grid", () => {
    const world = worldOf([new Room({ id: "a", name: "Attic", passages: [way("xyzzy", "a", "threshold")] })]);
    expect(asciiMap(world)).toBe("Attic (a): xyzzy to a");
    expect(svgMap(world)).toContain("Attic (a): xyzzy to a");
  });

  test("drops terminal escapes", () => {
    expect(asciiMap(cottage(HOSTILE))).toContain('* <script>&" [2J');
  });
});

describe("a written world's map", () => {
  const signposted = { signposted: true };
  const hamlet = () =>
    worldOf(
      [
        room("Lane", [0, 0, 0], [way("east", "Mill"), way("xyzzy", "Pond", "threshold")], signposted),
        room("Pond", [1, 0, 0], [way("south", "daylight", "threshold")], signposted),
        room("Mill", [2, 0, 0], [way("west", "Lane")], signposted),
      ],
      "Hamlet",
      { namesRooms: true, joinsDistantRooms: true },
    );

  test("numbers its rooms, and never opens a way into a room that only happens to be next door", () => {
    const [, , middle, foot] = asciiMap(hamlet()).split("\n");
    expect([middle, foot]).toEqual(["| 1 : 2 : 3 |", "+---+-:-+---+"]);
    expect(asciiMap(hamlet())).toContain("3 Mill (Mill): west to Lane");
  });

  test("joins distant rooms by one curve, and keeps a magic word secret", () => {
    expect(svgMap(hamlet()).match(/<path d="M[^"]*Q[^"]*"/g)).toEqual(['<path d="M0 0Q60 -42 120 0"']);
  });
});

test.each(["one", "two", "three"])("each room of the maze %s is charted as its own plan has it", (seed) => {
  const { world, state } = mazeGame({ seed, size: "12x9", floors: "3" });
  const chart = new Chart(world, state);
  const charted = [...world.rooms()].map((room) => chart.room(room));
  // A chart's first room has no other to be copied from.
  expect(charted).toEqual(charted.map(({ room }) => new Chart(world, state).room(room)));
  expect(new Set(charted.map(({ outline }) => outline)).size).toBeLessThan(charted.length / 3);
});

test("the JSON map gives keys, and lists endings apart from exits", () => {
  const exit = (word, to, kind, key = null) => ({ word, to, kind, key });
  const { start, rooms } = JSON.parse(jsonMap(cottage()));
  expect(start).toBe("porch");
  expect(rooms[0]).toEqual({ id: "porch", exits: [exit("east", "hall", "corridor")] });
  expect(rooms.slice(2)).toEqual([
    {
      id: "yard",
      exits: [exit("north", "hall", "door", "key")],
      endings: [exit("east", "daylight", "threshold")],
    },
    { id: "loft", exits: [exit("down", "hall", "stairs"), exit("west", "porch", "threshold", "rope")] },
  ]);
});

describe("the SVG map", () => {
  test("names floors and landmarks, and colours a lock like its key", () => {
    const svg = svgMap(cottage());
    for (const part of [">Floor 1<", ">Floor 2<", ">Old Yard<", COLOURS.red]) expect(svg).toContain(part);
  });

  test("keeps a world's words as text", () => {
    const svg = svgMap(cottage(HOSTILE));
    expect(svg).toContain("<title>&#60;script&#62;&#38;&#34; [2J</title>");
    expect(svg).not.toContain("<script");
    expect(svg).not.toContain("\u001b");
  });

  test("draws many rooms with few elements", () => {
    const rooms = Array.from({ length: 40_000 }, (_, n) =>
      room(`r${n}`, [n % 200, Math.floor(n / 200), 0], []),
    );
    const svg = svgMap(worldOf(rooms));
    expect(svg.match(/m-19 -19 38 0 0 38 -38 0z/g)).toHaveLength(40_000);
    expect(svg.match(/<path/g)).toHaveLength(3);
  });
});
