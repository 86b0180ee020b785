import { describe, expect, it } from "vitest";
import { Hints } from "../../../src/game/hints.ts";
import { openReplay, recordReplay } from "../../../src/game/replay.ts";
import { routeTo } from "../../../src/game/travel.ts";
import { choose, holds } from "../../../src/rules/conditions.ts";
import { findKnownRoute } from "../../../src/rules/route.ts";
import { NUMBER_WORDS } from "../../../src/world/wording.ts";
import { sweep } from "../../long.ts";
import { sharedMaze } from "./planned.ts";
import { gameWhen, say } from "./playing.ts";

const MAZES = [0, 1, 2, 3, 4, 5].map((seed) => () => sharedMaze(seed));
const mazeWith = (has) => MAZES.find((maze) => has(maze()))();

describe("the sun key", () => {
  it("is never carried into the beam by a trip, which goes round or stops short and says why", () => {
    const outcomes = new Set();
    for (const maze of MAZES.slice(0, sweep(2, 6)).map((make) => make())) {
      const game = gameWhen(maze, (state) => state.place.get("sun-key") === "hero");
      const { state } = game;
      const { rooms } = maze.wings[0];
      for (const room of rooms) state.visited.set(room, true);
      for (const from of rooms.filter((room) => !holds(state, { lit: room }))) {
        for (const to of rooms.filter((room) => room !== from)) {
          state.place.set("hero", from);
          const { turn } = state;
          const isDetour = routeTo(state, to).length > findKnownRoute(state, [to]).passages.length;
          const told = game.travelTo(to).paragraphs.at(-1).text;
          expect(state.place.get("sun-key")).toBe("hero");
          if (state.room.id !== to)
            expect(told).toMatch(/would carry the sun key into the beam, where the magpie/);
          outcomes.add(state.room.id !== to ? "stops" : isDetour ? "goes round" : "goes straight");
          if (state.turn > turn) game.send("undo");
        }
      }
    }
    expect(outcomes).toEqual(new Set(["stops", "goes round", "goes straight"]));
  });

  it("earns its points at the gate, and not while the magpie could take it back", () => {
    const game = gameWhen(sharedMaze(0), (state) => state.place.get("sun-key") === "hero");
    expect(game.state.awarded.get("sun-key")).toBe(false);
    expect(say(game, "unlock the sun gate")).toContain("15 points for getting the better of the magpie");
  });
});

it("a hint does not say to open a gate that its own walk goes through", () => {
  const maze = sharedMaze(0);
  const { state, world } = gameWhen(maze, (now) => now.awarded.get("lantern"));
  for (const id of ["hero", "wren"]) state.place.set(id, world.entity("gate-1").spec.between[1]);
  state.open.set("gate-1", false);
  const hints = new Hints(state);
  expect(hints.next()).toContain("the sun gate is shut");
  expect(hints.next()).toMatch(/Go \w+\.$/);
});

describe("Wren", () => {
  const garden = () =>
    mazeWith(({ wings }) => wings.some((one) => one.scene === "garden" && one.puzzle.isForTwo));

  /** She is left by a dial, and Robin is in the room before it. */
  function leftByDial() {
    const maze = garden();
    const { entrance } = maze.wings.find(({ scene }) => scene === "garden");
    const game = gameWhen(maze, (state, line) => state.visited.get(entrance) && / dial$/.test(line));
    const { state } = game;
    const dial = state.contents(state.room.id).find(({ name }) => name.endsWith("dial"));
    const room = state.room;
    game.send("Wren, stay");
    game.travelTo(game.route().findLast((id) => id !== room.id));
    expect([state.player.id, state.roomOf("wren"), state.room === room]).toEqual(["hero", room.id, false]);
    return { game, state, dial, room };
  }

  it.each([
    "Wren, turn the dial",
    "wren turn dial",
    "tell Wren to turn the dial",
    "have Wren turn the dial",
    "Wren, go to ROOM and turn the dial",
  ])("turns a dial behind you, as she offers to: %s", (line) => {
    const { game, state, dial, room: hers } = leftByDial();
    const [{ hash, room }, setting] = [state, state.machine.get(dial.id)];
    expect(say(game, line.replace("ROOM", hers.name))).toMatch(
      /^(Wren is there already\.\s)?Wren turns the \w+ dial\..* hedge/,
    );
    expect(state.machine.get(dial.id)).not.toBe(setting);
    expect([state.player.id, state.room.id]).toEqual(["hero", room.id]);
    expect(openReplay(recordReplay(game)).commands).toHaveLength(state.turn);
    game.send("undo");
    expect(state.hash).toBe(hash);
  });

  it.each(["Wren, come here", "call Wren", "Wren, follow me", "come on Wren"])(
    "comes when called: %s",
    (line) => {
      const { game, state } = leftByDial();
      expect(say(game, line)).toMatch(/^Wren goes \w+, and joins you\./);
      expect([state.roomOf("wren"), state.leader.get("wren")]).toEqual([state.room.id, "hero"]);
    },
  );

  it("goes to a room, and leaves the player where they are", () => {
    const { game, state } = leftByDial();
    const here = state.room.id;
    game.send("call Wren");
    expect(say(game, "Wren, go to the Morning Arch")).toContain("and waits in the Morning Arch.");
    expect([state.roomOf("wren"), state.room.id, state.player.id]).toEqual([game.world.start, here, "hero"]);
  });

  it.each([
    "Wren, go up",
    "Wren, take the moon",
    "Wren, take the dial",
    "Wren, tell Robin to go north",
    "talk to Wren",
  ])("takes no turn over what cannot be done: %s", (line) => {
    const { game, state } = leftByDial();
    const { hash } = state;
    expect(game.send(line).paragraphs.map(({ kind }) => kind)).toEqual(["refusal"]);
    expect(state.hash).toBe(hash);
  });
});

it.each(["follow the scent", "follow Marmalade"])("the cat points the way at every step: %s", (line) => {
  const game = gameWhen(
    mazeWith(({ world }) => world.entity("cat")),
    (state) => state.awarded.get("cat-befriended"),
  );
  const { state, world } = game;
  for (const { id } of world.rooms()) state.visited.set(id, true);
  const threeAway = [...world.rooms()].find(({ id }) => {
    for (const one of ["hero", "cat"]) state.place.set(one, id);
    return routeTo(state, state.roomOf("rubble"))?.length === 3;
  });
  expect(threeAway).toBeDefined();
  state.machine.set("cat", "following");
  expect(say(game, "wait")).toMatch(/caught a scent, and stares (north|east|south|west)/);
  const told = [line, line, line].map((one) => say(game, one));
  expect(told[0]).toMatch(/Marmalade's nose points (north|east|south|west)/);
  expect(told[1]).toMatch(/and pointing (north|east|south|west)/);
  expect(told[2]).toContain("hooks out a silver crown");
});

it("the finale's chain differs from maze to maze, and can be reckoned from what is told of it", () => {
  const answers = MAZES.map((maze) => {
    const game = gameWhen(maze(), (_, line) => line.startsWith("assemble"));
    const { state, world } = game;
    const [, length, wrong] = /The last (\w+) hang from a chain, and of those, (.*) down/.exec(
      say(game, "assemble lantern"),
    );
    const chain = world.listed
      .filter(({ id }) => id.startsWith("dawn-mirror"))
      .slice(-NUMBER_WORDS.indexOf(length));
    const turned = [];
    for (let link = chain.length; link > 0; link--) {
      if (wrong.includes(NUMBER_WORDS[link]) !== turned.includes(link + 1)) turned.push(link);
    }
    for (const link of turned) {
      expect(state.awarded.get("morning")).toBe(false);
      state.place.set(state.player.id, state.roomOf(chain[link - 1].id));
      game.act({ verb: "use", target: chain[link - 1].id });
    }
    expect(state.awarded.get("morning")).toBe(true);
    return turned.join();
  });
  expect(new Set(answers).size).toBeGreaterThan(2);
});

it("a room that shutters make a dead end of has something in it", () => {
  const alleys = MAZES.flatMap((maze) => {
    const { world, state } = maze().play();
    const isShut = (way) => /shutter|lattice/.test(world.doorOf(way)?.name ?? "");
    return [...world.rooms()]
      .filter(({ passages }) => passages.some(isShut) && passages.filter((way) => !isShut(way)).length === 1)
      .filter(({ spec }) => !/track|gutter/.test(choose(state, spec.description)))
      .filter(({ passages }) => passages.every(({ kind }) => kind !== "fold"))
      .map(({ id }) => state.contents(id).some((one) => !one.id.endsWith("-furniture")));
  });
  expect(new Set(alleys)).toEqual(new Set([true]));
});
