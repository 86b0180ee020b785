import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import {
  checkMaze,
  checkWorld,
  convertWorld,
  InputError,
  loadSave,
  newMaze,
  openWorld,
  SHIPPED_LEVELS,
  shippedLevel,
  unzip,
  verifyReplay,
} from "../../src/library/index.ts";

const SHED = `title: The Shed
rooms:
  yard:
    name: Yard
    description: A yard.
    exits: {north: shed, plugh: loft}
  shed:
    name: Shed
    description: A shed.
    exits: {south: yard}
  loft:
    name: Loft
    description: A loft.
    exits: {down: shed}
objects:
  rake: {name: rake, in: yard}
`;
const COURSE = "1\nYard\nA yard.\n-----\nNORTH 2\n\n2\nShed\nA shed.\n-----\nSOUTH 1\n";

function errorOf(call): InputError {
  try {
    call();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error("Nothing was thrown.");
}

describe("a maze", () => {
  it("has the command line's defaults, and a fresh seed that makes it again", () => {
    const game = newMaze();
    expect(game.world.recipe).toMatchObject({ size: "7x7", floors: "1", gen: "2", challenge: "tricky" });
    expect(newMaze(game.world.recipe).status()).toEqual(game.status());
    expect(newMaze({ seed: 7, size: "4x4" }).world.recipe).toMatchObject({ seed: "7", floors: "1" });
  });

  it("is won, saved, loaded and verified", () => {
    const game = newMaze({ seed: "amber-fox", size: "4x4", floors: 1 });
    const lines = game.solution();
    for (const line of lines.slice(0, 9))
      expect(game.send(line)).toMatchObject({ input: line, refused: false });
    const loaded = loadSave(strToU8(game.save()));
    expect(loaded.state).toEqual(game.state);
    const { ending, hash, score, actions } = lines
      .slice(9)
      .map((line) => loaded.send(line))
      .at(-1);
    expect([ending, actions]).toEqual(["won", []]);
    expect(verifyReplay(loaded.replay())).toMatchObject({ turns: lines.length, ending, hash, score });
    expect(checkMaze(game.world.recipe)).toMatchObject({ ok: true, format: "maze", rooms: 16 });
  });

  it.each([
    [{ size: "2x2" }, /^size: .*at least 3x3/],
    [{ floors: 1.5 }, /^floors: .*"1.5"/],
    [{ seed: null }, /^seed: Give text or a number/],
    [{ flors: 2 }, /^flors: .*seed, size, floors, gen/],
  ])("is refused for %j", (options, message) => {
    expect(errorOf(() => newMaze(options)).message).toMatch(message);
  });
});

describe("a written world", () => {
  const zip = zipSync({ "shed/level.yaml": strToU8(SHED) });

  it.each([
    ["text", SHED],
    ["bytes", Buffer.from(`\ufeff${SHED}`, "utf16le")],
    ["an ArrayBuffer", strToU8(SHED).slice().buffer],
    ["a table of files", { "level.yaml": SHED }],
    ["a Map", new Map([["shed.yaml", SHED]])],
    ["a list of files", [{ name: "shed.yaml", text: SHED }]],
    ["what convertWorld gives", convertWorld(SHED).files],
  ])("opens from %s", (_, input) => {
    const game = openWorld(input);
    expect([game.world.title, game.send("n").room]).toEqual(["The Shed", "shed"]);
  });

  it.each([
    ["bytes", zip],
    ["an ArrayBuffer", zip.slice().buffer],
    ["a Map", new Map([["shed.zip", zip]])],
  ])("opens from a zip as %s, once that is unzipped", async (_, input) => {
    expect(errorOf(() => openWorld(input)).message).toMatch(/This is a zip.*await unzip/);
    expect(openWorld(await unzip(input)).world.title).toBe("The Shed");
  });

  it("is reported, not thrown, when its zip is damaged", async () => {
    const { ok, problems } = checkWorld(await unzip(zip.slice(0, 40), { name: "shed.zip" }));
    expect([ok, problems]).toMatchObject([
      false,
      [{ file: "shed.zip", message: expect.stringContaining("damaged") }],
    ]);
  });

  it("opens from a course's text, and picks among several worlds", () => {
    expect(openWorld(COURSE).send("north").room).toBe("2");
    const files = { "a/level.yaml": SHED, "b/Rooms.txt": COURSE };
    expect(errorOf(() => openWorld(files)).message).toMatch(/2 worlds here/);
    expect(openWorld(files, { pick: "b/Rooms.txt" }).status().room).toBe("1");
  });

  it("throws the problems that check finds", () => {
    const files = { "shed.yaml": SHED.replace("north: shed", "north: shde") };
    const { problems, message } = errorOf(() => openWorld(files));
    expect(checkWorld(files)).toMatchObject({ ok: false, problems });
    expect(message).toMatch(/^shed\.yaml:6: .*"shde"/m);
  });

  it("is not mistaken for a path or a name", () => {
    expect(errorOf(() => openWorld("cavern")).message).toMatch(/is a name.*shippedLevel/);
    expect(errorOf(() => shippedLevel("cavren")).message).toMatch(/Did you mean "cavern"/);
    expect(() => openWorld({ "level.yaml": 7 })).toThrow(/"level.yaml" is not text or bytes/);
  });

  it("may be a shipped level, which its saves name", () => {
    expect(SHIPPED_LEVELS).toContain("lancaster");
    expect(openWorld(shippedLevel("lancaster")).save()).toContain("\nlevel: lancaster\n");
    const { ok, walkthrough } = checkWorld(shippedLevel("williamsburg"));
    expect([ok, walkthrough.score]).toEqual([true, walkthrough.maxScore]);
  });
});

describe("a game", () => {
  it("says what was refused and what can be done, and keeps a magic word secret", () => {
    const game = openWorld(SHED);
    expect(game.status()).toMatchObject({
      refused: false,
      exits: ["north"],
      actions: ["take the rake", "go north", "wait", "examine the rake"],
    });
    const refusals = ["blorp", "west", "look", "plugh"].map((line) => game.send(line).refused);
    expect(refusals).toEqual([true, true, false, false]);
  });

  it("gives a state that cannot be changed, and that later moves leave as it was", () => {
    const game = openWorld(SHED);
    const { state } = game;
    expect(() => state.visible.pop()).toThrow(TypeError);
    expect(() => Object.assign(state.room, { id: "loft" })).toThrow(TypeError);
    game.send("take rake");
    expect([state.visible, game.state.visible]).toEqual([game.state.inventory, []]);
    expect(Object.keys(game)).toEqual(["world"]);
  });

  it("draws the map and restarts by itself, and leaves files to its host", () => {
    const game = openWorld(SHED);
    game.send("n");
    expect(game.send("map").text).toContain("@ you");
    expect(game.send("save")).toMatchObject({ refused: true, text: expect.stringContaining("game.save()") });
    expect(game.respond("save here.save").requests).toEqual([{ type: "save", name: "here.save" }]);
    expect(game.send("restart").actions.slice(0, 2)).toEqual(["yes", "no"]);
    expect(game.send("yes")).toMatchObject({ input: "yes", room: "yard", turn: 0 });
  });

  it("can be watched from its replay, and taken over", () => {
    const played = openWorld(SHED);
    played.send("n. s. n");
    const { game } = verifyReplay(played.replay());
    expect([game.advance().input, game.send("look").room, game.replay()]).toEqual([
      "go north",
      "shed",
      played.replay(),
    ]);
    game.send("s");
    expect([game.advance(), verifyReplay(game.replay()).turns]).toEqual([undefined, 2]);
  });

  it("names the file and the line of a bad save or replay", () => {
    const game = openWorld(SHED);
    const save = game.save().replace("room: yard", "room: yrad");
    const line = save.split("\n").findIndex((one) => one.includes("yrad")) + 1;
    expect(errorOf(() => loadSave(save, { name: "my.save" })).problems).toMatchObject([
      { file: "my.save", line },
    ]);
    expect(errorOf(() => verifyReplay(game.save())).message).toMatch(/^replay:1: This is not a replay/);
  });
});
