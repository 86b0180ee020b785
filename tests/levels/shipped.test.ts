import { describe, expect, it } from "vitest";
import { actionOffers, offersAt, offersWith } from "../../src/game/offers.ts";
import { SHIPPED_LEVELS, shippedLevel } from "../../src/library/index.ts";
import { checkPlaces } from "../../src/library/places.ts";
import { readWorld } from "../../src/library/world-input.ts";
import { readCommand, writeCommand } from "../../src/rules/command.ts";
import { choose } from "../../src/rules/conditions.ts";
import { visibleTo } from "../../src/rules/reach.ts";
import { Character } from "../../src/world/actor.ts";
import { isCompass, opposite, STEP } from "../../src/world/direction.ts";
import { isWalkable } from "../../src/world/geography.ts";
import { isOutdoors } from "../../src/world/kit.ts";
import { Fixture, Item } from "../../src/world/thing.ts";
import { gameIn, placesOf, play, playedUntil, start } from "./playing.ts";

function propsOf(world, room) {
  const things = world.startingContents(room.id).map((id) => world.entity(id));
  return things.filter((thing) => thing instanceof Fixture);
}

function idsOf(entities) {
  return entities.map(({ id }) => id);
}

/** Whether a player with no keyboard to type on could give this command now. */
function needsNoTyping(state, command) {
  if (command.verb === "go") return isWalkable(command.way);
  if (command.verb === "switch" || command.verb === "wait") return true;
  const offers = idsOf(visibleTo(state, state.player.id)).flatMap((id) => [
    ...offersAt(state, id),
    ...offersWith(state, id),
  ]);
  return [...offers, ...actionOffers(state)].some(
    (offer) =>
      writeCommand(offer.command ?? { verb: "examine", target: offer.examine }) === writeCommand(command),
  );
}

describe.each(SHIPPED_LEVELS)("the shipped level %s", (name) => {
  const { loaded, problems } = readWorld(shippedLevel(name));
  const world = loaded?.world;

  it("opens with no error or warning", () => {
    expect(problems).toEqual([]);
    expect(placesOf(world).length).toBeGreaterThanOrEqual(name === "museum" ? 14 : 15);
  });

  it("is won at the full score by its walkthrough, with no line refused", () => {
    const game = start(loaded);
    expect(play(game, world.spec.walkthrough)).toEqual([]);
    expect(game.status()).toMatchObject({ ending: "won", score: world.maxScore });
    expect(world.maxScore).toBeGreaterThan(0);
  });

  it("can be won by walking and choosing what is offered", () => {
    const typed = start(loaded);
    play(typed, world.spec.walkthrough);
    const game = start(loaded);
    for (const { command: written } of typed.journal) {
      const command = readCommand(written, (id) => id);
      expect(needsNoTyping(game.state, command), written).toBe(true);
      game.act(command);
    }
    expect(game.status()).toMatchObject({ ending: "won", score: world.maxScore });
  });

  it("has a goal and hints that move on as it is played, and a rank for any score", () => {
    const game = start(loaded);
    const [goals, hints] = [new Set(), new Set()];
    for (const line of world.spec.walkthrough) {
      goals.add(game.goal());
      hints.add(choose(game.state, world.spec.hints));
      game.send(line);
    }
    expect(goals.size).toBeGreaterThan(1);
    expect(hints.size).toBeGreaterThan(4);
    expect([...goals, ...hints].every(Boolean)).toBe(true);
    expect(world.spec.ranks.map(({ percent }) => percent)).toEqual(expect.arrayContaining([0, 100]));
  });

  it("has three or more characters, who all answer when talked to", () => {
    const characters = world.spec.actors.filter((actor) => actor instanceof Character);
    const silent = characters.filter(({ id, spec }) => {
      return play(gameIn(loaded, spec.start), [`talk to ${world.entity(id).name}`]).length > 0;
    });
    expect(characters.length).toBeGreaterThanOrEqual(3);
    expect(idsOf(silent)).toEqual([]);
  });

  it("gives everything a model and a description", () => {
    const things = world.spec.things.filter((thing) => thing instanceof Item || thing instanceof Fixture);
    const isDescribed = ({ description, machine }) =>
      description || (machine && Object.values(machine.states).every((state) => state.description));
    const entries = Object.entries({ ...loaded.level.objects, ...loaded.level.characters });
    expect(entries.filter(([, { model }]) => !model).map(([id]) => id)).toEqual([]);
    expect(idsOf([...things, ...world.spec.actors].filter(({ spec }) => !isDescribed(spec)))).toEqual([]);
  });

  it("gives each place a scene, and props that there is room for", () => {
    const bare = placesOf(world).filter(
      (room) => !loaded.level.rooms[room.id].scene || propsOf(world, room).length < 2,
    );
    expect(idsOf(bare)).toEqual([]);
    expect(checkPlaces(loaded)).toEqual([]);
  });

  it("lays every straight road on the grid, so that it is walked without a fade", () => {
    const broken = placesOf(world).flatMap(({ id, spec: { cell }, passages }) =>
      passages
        .filter(({ word, to }) => isCompass(word) && to !== id && world.isRoom(to))
        .filter(({ word, to }) => world.room(to).passagesFor(opposite(word))[0]?.to === id)
        .filter(({ word, to }) => {
          const { x, z, floor } = world.room(to).spec.cell;
          return x !== cell.x + STEP[word].x || z !== cell.z + STEP[word].z || floor !== cell.floor;
        })
        .map(({ word }) => `${id} ${word}`),
    );
    expect(broken).toEqual([]);
  });
});

describe("lancaster", () => {
  const { loaded } = readWorld(shippedLevel("lancaster"));
  const { world } = loaded;

  it("has 25 or more places out of doors, with the Wrightsville Bridge west of them all", () => {
    const [bridge, ...others] = placesOf(world).filter(({ spec }) => isOutdoors(spec.scene));
    expect(bridge.name).toBe("Wrightsville Bridge");
    expect(others.length).toBeGreaterThanOrEqual(25);
    expect(idsOf(others.filter(({ spec }) => spec.cell.x <= bridge.spec.cell.x))).toEqual([]);
  });

  it("has two adventurers who start apart, journeys, deliveries and a quilt in pieces", () => {
    const count = (kind) => world.awards.filter((award) => award.kind === kind).length;
    expect(world.adventurers.map(({ spec }) => spec.start)).toEqual(["bridge", "gap"]);
    expect(count("journey")).toBeGreaterThan(1);
    expect(count("deposit")).toBeGreaterThan(1);
    expect(world.entity("quilt").parts).toContain("green-square");
  });

  it("does not give the green square to one cousin alone", () => {
    const game = start(loaded);
    expect(play(game, [..."e e e e e e n".split(" "), "turn wheel", "in"])).toEqual([]);
    game.send("work hoist");
    expect(game.state.room.id).toBe("mill-floor");
    expect(game.state.place.get("green-square")).toBeNull();
  });

  it("gives it to two only when one stays at the wheel", () => {
    const game = playedUntil(loaded, "turn wheel");
    expect(play(game, ["Nell, follow me", "turn wheel", "in", "work hoist"])).toEqual([]);
    expect(game.state.place.get("green-square")).toBeNull();
    expect(play(game, ["out", "Nell, stay", "turn wheel", "in", "work hoist"])).toEqual([]);
    expect(game.state.place.get("green-square")).toBe("mill-floor");
  });

  it("takes both cousins to spread the quilt", () => {
    const game = playedUntil(loaded, "give quilt to Miss Thimbleby");
    expect(play(game, ["out", "Toby, stay", "in"])).toEqual([]);
    const tries = ["give quilt to Miss Thimbleby", "put quilt on bed"];
    expect(play(game, tries)).toEqual(tries);
    expect(play(game, ["out", "Toby, follow me", "in", "put quilt on bed"])).toEqual([]);
    expect(game.state.awarded.get("deposit:quilt")).toBe(true);
  });
});

describe("cavern", () => {
  const { loaded } = readWorld(shippedLevel("cavern"));
  const { world } = loaded;
  const TO_THE_GRATE = ["north", "east"];
  const EQUIP = ["in", "talk to aunt", "take lamp", "out"];

  it("has 30 or more places underground", () => {
    const caves = placesOf(world).filter(({ spec }) => ["cave", "crystal"].includes(spec.scene));
    expect(caves.length).toBeGreaterThanOrEqual(30);
  });

  it("is locked without the key, and dark without the lamp", () => {
    expect(play(start(loaded), [...TO_THE_GRATE, "north"])).toEqual(["north"]);
    const game = start(loaded);
    expect(play(game, ["in", "talk to aunt", "out", ...TO_THE_GRATE, "north", "north"])).toEqual([]);
    expect(game.status().text).toContain("pitch dark");
    expect(play(game, ["north"])).toEqual(["north"]);
  });

  it("has a room that only the magic word reaches", () => {
    expect(placesOf(world).flatMap(({ passages }) => passages.map(({ to }) => to))).not.toContain("geode");
    const game = playedUntil(loaded, "take amethyst");
    expect(game.state.room.id).toBe("geode");
  });

  it("does not let the magic word get round the grate", () => {
    expect(play(start(loaded), ["in", "say humdudgeon"])).toEqual(["say humdudgeon"]);
  });

  it("sweeps the player from the lake to the ford in one move", () => {
    const game = playedUntil(loaded, "take pearl");
    const { events } = game.send("east");
    const rooms = events.filter(({ type }) => type === "arrived").map(({ room }) => room);
    expect(rooms).toEqual(["ride-1", "ride-2", "ride-3", "ford"]);
  });

  it("has a cuckoo that takes a hat to catch", () => {
    expect(play(start(loaded), ["north", "take cuckoo"])).toEqual(["take cuckoo"]);
  });

  it.each(["release cuckoo", "drop cuckoo", "give cuckoo to dragon"])(
    "has a dragon that moves for %s",
    (line) => {
      const game = playedUntil(loaded, "release cuckoo");
      for (const other of ["talk to dragon", "push dragon", "say cuckoo", "show cuckoo to dragon", "north"])
        game.send(other);
      expect([game.state.room.id, game.state.roomOf("dragon")]).toEqual(["bedroom", "bedroom"]);
      expect(play(game, [line, "north"])).toEqual([]);
      expect(game.state.room.id).toBe("hoard");
    },
  );

  it("has a maze in which turning round does not lead back", () => {
    const maze = placesOf(world).filter(({ name }) => name === "Muddle");
    const inner = maze.flatMap(({ passages }) => passages).filter(({ to }) => idsOf(maze).includes(to));
    expect(maze.length).toBeGreaterThanOrEqual(5);
    expect(new Set(inner.map(({ kind }) => kind))).toEqual(new Set(["threshold"]));
  });

  it("has a losing ending that undo escapes", () => {
    const game = start(loaded);
    expect(play(game, [...EQUIP, ...TO_THE_GRATE, ..."n n n e n n".split(" ")])).toEqual([]);
    const { hash } = game.status();
    game.send("east");
    expect(game.status().ending).toBe("lost");
    game.send("undo");
    expect(game.status()).toMatchObject({ ending: null, room: "moss", hash });
    expect(play(game, ["south"])).toEqual([]);
  });
});
