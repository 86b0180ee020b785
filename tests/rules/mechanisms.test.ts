import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { openLevelText } from "../../src/formats/open-world.ts";
import { openReplay, recordReplay } from "../../src/game/replay.ts";
import { openSave, writeSave } from "../../src/game/save.ts";
import { holds } from "../../src/rules/conditions.ts";
import { beamsIn, isLamplit } from "../../src/rules/mechanisms.ts";
import { start } from "../formats/worlds.ts";

const GLASS_HOUSE = readFileSync("tests/fixtures/mechanisms/level.yaml", "utf8");
const BEACON = `beacon:
    in: a
    fixed: true
    machine:
      states:
        out: { transitions: { on: use, to: burning } }
        burning: { shines: east, transitions: { on: use, to: out } }`;

function play(text: string) {
  const { game, type } = start(openLevelText(text));
  const say = (line) =>
    game
      .send(line)
      .paragraphs.map((one) => one.text)
      .join(" ");
  const lit = () => beamsIn(game.state).map(({ room }) => room);
  return { game, state: game.state, type, say, lit };
}

/** Four rooms in a row, with a beacon in the first. The doors are listed against the way of the beam. */
const row = (first, second) => `rooms:
  a: { exits: { east: { to: b, door: first } } }
  b: { exits: { west: a, east: { to: c, door: second } } }
  c: { exits: { west: b, east: d } }
  d: { exits: { west: c } }
doors:
  second: ${second}
  first: ${first}
objects:
  ${BEACON}`;
const LIGHT_GATE = "{ while: { lit: $self } }";

describe("a beam", () => {
  it("opens a chain of light-gates in one turn, and they shut when it goes", () => {
    const { state, say, lit } = play(row(LIGHT_GATE, LIGHT_GATE));
    const gates = () => ["first", "second"].map((id) => state.open.get(id));
    expect(say("use beacon")).toContain(
      "To the east, the first opens. Somewhere to the east, the second opens.",
    );
    expect([gates(), lit()]).toEqual([
      [true, true],
      ["a", "b", "c", "d"],
    ]);
    say("use beacon");
    expect([gates(), lit()]).toEqual([[false, false], []]);
    expect(say("east")).toContain("It does not move by hand.");
  });

  it("stops at a shut door, unless that is see-through", () => {
    const { state, say, lit } = play(row("{}", LIGHT_GATE));
    expect(say("use beacon")).toContain("stops at the first to the east");
    expect([lit(), state.open.get("second")]).toEqual([["a"], false]);
    say("open first");
    expect([lit().length, state.open.get("second")]).toEqual([4, true]);

    const grille = play(row("{ seeThrough: true }", LIGHT_GATE));
    grille.say("use beacon");
    expect([grille.state.open.get("first"), grille.state.open.get("second")]).toEqual([false, true]);
  });

  it("goes once round a loop", () => {
    const mirror = (room, sides) =>
      `{ in: ${room}, fixed: true, machine: { states: { set: { reflects: [${sides}] } } } }`;
    const { say, lit } = play(`rooms:
  a: { exits: { east: b, south: d } }
  b: { exits: { west: a, south: c } }
  c: { exits: { north: b, west: d } }
  d: { exits: { east: c, north: a } }
objects:
  ${BEACON}
  one: ${mirror("b", "west, south")}
  two: ${mirror("c", "south, east")}
  three: ${mirror("d", "east, north")}
  four: ${mirror("a", "south, east")}`);
    say("use beacon");
    expect(lit()).toEqual(["a", "b", "c", "d"]);
  });

  it("follows a fold to whichever end it has now, and lifts a lid there", () => {
    const { state, type, say, lit } = play(GLASS_HOUSE);
    type("east");
    expect(say("turn mirror")).toMatch(/Somewhere [^.]*, a lid creaks up\./);
    expect(beamsIn(state).at(-1)).toMatchObject({
      room: "attic",
      enters: "west",
      leaves: "east",
      isLast: true,
    });
    type("south", "south", "use bookend");
    expect([lit().at(-1), state.open.get("casket")]).toEqual(["loft", false]);
  });

  it("does not take an exit that asks for a beam, though the player may", () => {
    const { type, lit } = play(`rooms:
  a: { exits: { east: { to: b, if: { lit: a } } } }
  b: { exits: { west: a } }
objects:
  ${BEACON}`);
    expect([type("east").room, type("use beacon", "east").room, lit()]).toEqual(["a", "b", ["a"]]);
  });
});

describe("driven doors", () => {
  it("that chase each other take the move back, and one is named", () => {
    const { state, say } = play(
      row("{ while: { lit: a, not: { open: second } } }", "{ while: { open: first } }"),
    );
    const { hash } = state;
    expect(say("use beacon")).toMatch(/sets off a loop.*"(first|second)".*taken back/);
    expect(state.hash).toBe(hash);
  });

  it("are no loop for being many", () => {
    const boxes = Array.from(
      { length: 1100 },
      (_, n) => `  box${n}: { in: b, container: { while: { lit: a }, opens: "" } }`,
    );
    const { state, say } = play(`rooms: { a: , b: }\nobjects:\n  ${BEACON}\n${boxes.join("\n")}`);
    expect(say("use beacon")).not.toContain("box");
    expect(state.open.get("box1099")).toBe(true);
  });

  it("are not locked while they are open", () => {
    const { state, type } = play(row(LIGHT_GATE, LIGHT_GATE));
    const tests = () => [holds(state, { locked: "first" }), holds(state, { near: "b", within: 1 })];
    expect(tests()).toEqual([true, false]);
    type("use beacon");
    expect(tests()).toEqual([false, true]);
  });

  it("are placed by what the player has seen, and named by their labels", () => {
    const { type, say } = play(GLASS_HOUSE);
    type("south");
    const unseen = say("use dial");
    expect(unseen).toContain("To the east, a hedge knits shut. Somewhere to the east, the moon hedge opens.");
    expect(unseen).not.toMatch(/walk|pond/i);
    type("use dial", "east");
    expect(say("exits")).toContain("east (thick hedge)");
    type("west");
    expect(say("use dial")).toContain("East of Walk, the moon hedge opens.");
  });
});

describe("a character", () => {
  it("walks its round, and puts out lamps that the player lights again", () => {
    const { state, type, say } = play(GLASS_HOUSE);
    const rooms = ["south", "east", "wait", "wait"].map((line) => type(line) && state.roomOf("watchman"));
    expect(rooms).toEqual(["tower", "shed", "tower", "gallery"]);
    expect(["tower", "shed", "walk"].map((room) => isLamplit(state, room))).toEqual([false, false, true]);
    expect(state.doused.get("gallery")).toBe(false);
    expect(say("west")).toContain("You light them again.");
    expect(isLamplit(state, "shed")).toBe(true);
  });

  it("needs only a round to patrol, and passes shut doors", () => {
    const { state, type } = play(
      `${row(LIGHT_GATE, LIGHT_GATE)}\ncharacters: { owl: { in: c, round: [c, b, b] } }`,
    );
    expect([1, 2, 3].map(() => type("wait") && state.roomOf("owl"))).toEqual(["b", "b", "c"]);
  });

  it("swaps what it holds for a dropped thing, from behind a shut gate", () => {
    const { state, type } = play(GLASS_HOUSE);
    type(...state.world.spec.walkthrough.slice(0, 8));
    expect([state.roomOf("magpie"), state.open.get("store-gate")]).toEqual(["store", false]);
    type("drop sixpence");
    expect(["magpie", "ring", "sixpence"].map((id) => state.place.get(id))).toEqual([
      "pond",
      "pond",
      "magpie",
    ]);
  });
});

it("no longer counts as dropped what a script has taken away", () => {
  const { state, type } = play(`rooms: { a: }
objects:
  hat: { in: $player }
  broom: { in: a, machine: { transitions: { on: use, do: { remove: hat } } } }`);
  expect(["drop hat", "use broom"].map((line) => type(line) && holds(state, { dropped: "hat" }))).toEqual([
    true,
    false,
  ]);
});

it("keeps all of it through undo, a save and a replay", () => {
  const { game, state, type } = play(GLASS_HOUSE);
  const lines = state.world.spec.walkthrough;
  const pictureOf = (one) => [one.hash, beamsIn(one), one.facts().map(String).sort()];
  const saves = lines.map((line) => {
    const before = pictureOf(state);
    type(line, "undo");
    expect(pictureOf(state)).toEqual(before);
    type(line);
    const save = writeSave(game);
    const loaded = openSave(save);
    expect([loaded.edited, pictureOf(loaded.state)]).toEqual([false, pictureOf(state)]);
    return save;
  });
  const { game: watched } = openReplay(Buffer.from(recordReplay(game)));
  watched.seek(lines.length);
  expect([watched.state.ending?.id, pictureOf(watched.state)]).toEqual(["done", pictureOf(state)]);

  expect(saves[0]).toContain("doused: [tower]");
  const edited = openSave(saves[0].replace("doused: [tower]", "doused: []"));
  expect([edited.edited, isLamplit(edited.state, "tower")]).toEqual([true, true]);
  expect(() => openSave(saves[0].replace("doused: [tower]", "doused: [towr]"))).toThrow(
    'Did you mean "tower"?',
  );
});
