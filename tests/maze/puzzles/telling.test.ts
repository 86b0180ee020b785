import { describe, expect, it } from "vitest";
import { solutionLines } from "../../../src/game/solution.ts";
import { asciiMap } from "../../../src/plan/maps/ascii.ts";
import { plannedMaze } from "./planned.ts";
import { gameWhen, say } from "./playing.ts";

/** Caves, Clockworks with the watchman, and a garden. */
const maze = plannedMaze({ seed: "misty-otter-4" });
const [first, watched, last] = maze.wings;
const roomNamed = (name) => [...maze.world.rooms()].find((room) => room.name === name).id;
const mapOf = ({ world, state }) => asciiMap(world, state).replaceAll("\n    ", " ");

/** Puts the player in a room, and the watchman in the next one along his track, walking away. */
function besideWatchman(game, room) {
  const { state, world } = game;
  const { round } = world.entity("watchman").spec;
  const isNext = (id) => world.room(room).passages.some(({ to }) => to === id);
  const beat = round.findIndex((id, at) => isNext(id) && round[(at + 1) % round.length] !== room);
  state.turn += round.length - (state.turn % round.length) + beat;
  state.place.set("watchman", round[beat]);
  state.place.set(state.player.id, room);
}

describe("in the watchman's wing", () => {
  const entered = () => gameWhen(maze, (state) => state.room.id === watched.entrance);

  it("a mechanism is heard from where it was worked, though he then takes the player away", () => {
    const game = gameWhen(maze, (_, line) => line === "turn blue crank");
    game.send("turn blue crank");
    const told = say(game, "turn blue crank");
    expect(told).toMatch(/North of the Fib Detector, a doorway slides into line\..*walks you back/s);
  });

  it("nobody is warned against walking through a wall", () => {
    const game = entered();
    game.send("turn red crank. turn red crank");
    besideWatchman(game, roomNamed("Red Turning Room"));
    const told = say(game, "look");
    expect(told).toContain("north (blank side of the red drum");
    expect(told).toMatch(/The night watchman is in the room to the north.*You will not meet this turn\./);
  });

  it("the way that his track runs is told only until his shift ends", () => {
    const [room] = maze.world.entity("watchman").spec.round;
    const lookWhen = (game) => {
      game.state.place.set(game.state.player.id, room);
      return say(game, "look");
    };
    expect(lookWhen(entered())).toContain("The watchman's track");
    const afterwards = lookWhen(gameWhen(maze, (state) => state.visited.get(watched.hall)));
    expect(afterwards).not.toContain("The watchman's track");
    expect(afterwards).toContain("The watchman has gone");
  });
});

describe("the magpie", () => {
  it("is seen to have the key wherever she has taken it, and the player is told how to get it back", () => {
    const game = gameWhen(maze, (state) => state.place.get("sun-key") === state.player.id);
    game.send("drop sun key");
    const told = [game.replies.at(-1).paragraphs.at(-1).text, say(game, "look")];
    expect(told[1]).toContain("with the sun key in her beak");
    for (const text of told) expect(text).toContain("until you pick it up and drop it");
    game.send("take sixpence");
    expect(say(game, "look")).not.toContain("pick it up");
    expect(say(game, "drop sixpence")).toContain("puts down the sun key");
  });

  it("is on the text map, with the cage and the key", () => {
    const cage = maze.world.entity("cage").spec.start;
    const map = mapOf(gameWhen(maze, (state) => state.visited.get(cage)));
    const line = map.split("\n").find((one) => one.startsWith(`$ ${maze.world.room(cage).name}:`));
    for (const name of ["hanging cage", "sun key", "magpie"]) expect(line).toContain(name);
    expect(map.split("\n\n")[0]).toContain("$");
  });
});

describe("along the solution", () => {
  const game = maze.play();
  const turns = solutionLines(game.state).map((line) => ({
    told: say(game, line),
    map: mapOf(game),
    isFinale: game.state.visited.get(last.hall),
  }));
  const told = turns.map((turn) => turn.told).join("\n");

  it("a return names a landmark or a turntable once", () => {
    expect(told).toContain(`You have been here before. ${first.landmark.presence}`);
    expect(told).toContain("You have been here before. The turntable");
  });

  it("the shutter that leads on is named and placed", () => {
    expect(told).toMatch(
      /Somewhere to the north, the night shutter that leads on to the Moon Garden rolls up\. That shutter is four rooms north from here\./,
    );
  });

  it("the text map calls no gate a barred door, and keeps each gate's letter and each room's numeral", () => {
    const signs = new Map();
    for (const { map, isFinale } of turns) {
      expect(map).not.toContain("barred door");
      for (const [, sign, name] of map.matchAll(
        isFinale ? /^([A-Z]) ([^:\n]+):/gm : /^([A-Z\d]) ([^:\n]+):/gm,
      )) {
        signs.set(name, (signs.get(name) ?? new Set()).add(sign));
      }
    }
    expect([...signs.keys()]).toContain("night shutter");
    expect([...signs].filter(([, { size }]) => size > 1)).toEqual([]);
  });
});

it("someone who is sent to the dial stays by the one that is beside her", () => {
  const game = gameWhen(maze, (_, line) => / dial$/.test(line));
  const { state, world } = game;
  const dial = world.listed.find(({ name }) => name === "red dial").spec.start;
  const rivals = [...state.visited.changed.keys()].flatMap((room) => state.contents(room));
  expect(rivals.some(({ spec }) => spec.aliases?.includes("dial"))).toBe(true);
  const other = world.adventurers.find((one) => one !== state.player);
  for (const room of last.rooms.filter((one) => one !== last.hall)) state.visited.set(room, true);
  state.place.set(other.id, dial);
  expect(say(game, `${other.name}, go to the dial`)).toContain("already");
  expect(state.roomOf(other.id)).toBe(dial);
});
