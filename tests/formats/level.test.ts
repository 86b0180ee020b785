import { describe, expect, it } from "vitest";
import { openLevelText, openWorld } from "../../src/formats/open-world.ts";
import {
  containing,
  FIXTURES,
  fixture,
  folder,
  open,
  refusals,
  report,
  resaved,
  start,
  WINS,
} from "./worlds.ts";

const fair = openWorld(fixture("lampwalk"));
const { world } = fair.loaded ?? {};

describe("a level that uses the whole format", () => {
  it("opens without a fault, and is won with the full score", () => {
    expect(fair).toMatchObject({
      format: "lampwalk",
      problems: [],
      counts: { rooms: 5, passages: 10, items: 8 },
    });
    expect(fair.loaded.revision).toBe(2);
    const { game, type } = start(fair);
    expect(type(...WINS.lampwalk)).toMatchObject({
      ending: "won",
      score: 27,
      maxScore: 27,
      text: containing("Champion"),
    });
    expect(refusals(game)).toEqual([]);
  });

  it("works out each passage's kind, and gives a side only where the author does", () => {
    const kinds = (room) =>
      world.room(room).passages.map(({ word, kind, side }) => [word, kind, side].join(" ").trim());
    expect(kinds("green")).toEqual(["north door", "east door", "south threshold south", "west threshold"]);
    expect(kinds("shed")).toEqual(["south door", "down stairs"]);
    const lane = openLevelText("rooms: { a: { exits: { north: b, east: b } }, b: { exits: { south: a } } }");
    expect(lane.loaded.world.room("a").passages.map(({ kind }) => kind)).toEqual(["corridor", "threshold"]);
  });

  it.each([
    [["west"], "The road is closed for the fair."],
    [["north"], "locked"],
    [["east"], "It wants a word."],
    [["examine flags"], "It is mostly blue."],
    [["examine wishing well"], "It is full of pennies."],
    [["read bell"], "Ring twice."],
    [["ring bell", "ring bell"], "Dong."],
    [["look"], "A baker counts loaves."],
    [["ask baker about word"], "The word is breeze."],
    [["give bun to baker"], "My own bun!"],
    [["hint"], "Try the shed."],
    [["say breeze", "east", "launch"], "You have nothing to fly."],
    [["take key", "north", "south"], "The hinges squeal."],
    [["take key", "north", "south"], "The green again."],
    [["take key", "north", "open chest"], "some sticks"],
    [["south"], "You are sent home to change."],
  ])("answers %j with %s", (lines, reply) => {
    expect(start(fair).type(...lines).text).toContain(reply);
  });

  it("has a dark room, and an adventurer who joins when met", () => {
    const { game, type } = start(fair);
    expect(type("switch to ben").turn).toBe(0);
    expect(type("take key", "north", "down").text).not.toContain("Jars");
    expect(type("switch to ben").room).toBe("shed");
    expect(game.state.player.id).toBe("ben");
  });
});

describe("the fingerprint", () => {
  it("is pinned, because every save and replay of a written world depends on it", () => {
    const fingerprints = FIXTURES.map((name) => openWorld(fixture(name)).loaded.world.spec.fingerprint);
    expect(fingerprints).toMatchInlineSnapshot(`
      [
        "level b82a30d67745101c",
        "level 10c95802e4886a86",
        "level b82a30d67745101c",
        "level eb3041a3d1aac95e",
        "level 485c5c8c9d5685b1",
        "level 21fc0da10dc14f44",
      ]
    `);
  });

  it("is the release's for a level that uses every field, condition and effect", () => {
    const { loaded } = openWorld(folder("tests/fixtures/every-field"));
    expect(loaded.world.spec.fingerprint).toBe("level 11f7bcb64891a413");
  });

  const after = (from, to) => {
    const changed = resaved(fixture("lampwalk"), (text) => text.replace(from, to));
    expect(changed).not.toEqual(fixture("lampwalk"));
    return openWorld(changed).loaded.world.spec.fingerprint;
  };

  it.each([
    ["Bunting flaps", "Flags fly"],
    ["[Ding., Dong.]", "Bong."],
    ["It wants a word.", "It waits."],
    ["props: [bench, ", "props: ["],
    ["scene: garden", "scene: cellar"],
    ["name: brass key", "name: tin key"],
    ["exits: { up: shed }", "exits: [{ to: SHED, word: Up }]"],
  ])("is the same after changing %s", (from, to) => {
    expect(after(from, to)).toBe(world.spec.fingerprint);
  });

  it.each([
    ["points: 3", "points: 4"],
    ["dark: true", "dark: false"],
    ["key: kite", "key: bun"],
    ["wanders: 50", "wanders: 51"],
    ["initial: busy", "initial: resting"],
    ["[follow, stay]", "[follow]"],
    ["verdict: lost", "verdict: won"],
    ["{ lid: true }", "true"],
  ])("differs after changing %s", (from, to) => {
    expect(after(from, to)).not.toBe(world.spec.fingerprint);
  });
});

describe("YAML", () => {
  it("keeps ids as typed and in order, whatever they are", () => {
    const text =
      "rooms:\n  20: { exits: { no: 007 } }\n  007: { exits: { 1: __proto__ } }\n  __proto__:\n  constructor:";
    const opening = openLevelText(openLevelText(text).loaded.source.level);
    expect([...opening.loaded.world.rooms()].map(({ id }) => id)).toEqual([
      "20",
      "007",
      "__proto__",
      "constructor",
    ]);
    expect(start(opening).type("no", "1").room).toBe("__proto__");
  });

  it("follows anchors and merges", () => {
    const text =
      "rooms:\n  a: &maze { description: All alike., exits: { up: b } }\n  b: { <<: *maze, exits: { up: a } }";
    expect(start(openLevelText(text)).type("up")).toMatchObject({
      room: "b",
      text: containing("All alike."),
    });
  });

  it("joins the sections of a folder, and leaves out a level that stands alone", () => {
    const folder = {
      "level.yaml": "title: Joined\nrooms: { a: { exits: { up: b } } }",
      "upstairs.yaml": "rooms: { b: Aloft. }",
      "other.yaml": "title: Other\nrooms: { z: Elsewhere. }",
    };
    expect(open(folder).choices).toEqual(["level.yaml", "other.yaml"]);
    expect(open(folder, { pick: "upstairs.yaml" })).toMatchObject({ counts: { rooms: 2 }, problems: [] });
  });

  it("takes a folder of sections without a level.yaml, and JSON", () => {
    expect(open({ "rooms.yaml": "a: Here.", "objects.yml": "hat: { in: a }" }).counts.items).toBe(1);
    expect(open({ "world.json": '{\n\t"rooms": { "a": { "points": 3 } }\n}' }).loaded.world.maxScore).toBe(3);
  });

  it("reads a picture from the world's own folder only", () => {
    const [{ bytes }] = fixture("six-exit").filter(({ name }) => name === "gate.png");
    const withPicture = (name) =>
      open({
        "w/level.yaml": `rooms: { a: { picture: "${name}" } }`,
        "w/art/A.PNG": bytes,
        "w/b.png": "text",
        "c.png": bytes,
      });
    expect([...withPicture("./art/a.png").loaded.pictures.keys()]).toEqual(["art/a.png"]);
    for (const name of ["../c.png", "/c.png", "file:c.png", "c.png", "b.png"]) {
      expect(withPicture(name).loaded.pictures.size).toBe(0);
      expect(report(withPicture(name))).toEqual([containing("warning: The picture")]);
    }
  });
});
