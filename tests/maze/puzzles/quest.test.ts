import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openReplay, recordReplay } from "../../../src/game/replay.ts";
import { openSave, writeSave } from "../../../src/game/save.ts";
import { solutionLines } from "../../../src/game/solution.ts";
import { REMARKS } from "../../../src/maze/generator-2/cast/remarks.ts";
import { solve } from "../../../src/maze/solver.ts";
import { asciiMap } from "../../../src/plan/maps/ascii.ts";
import { holds } from "../../../src/rules/conditions.ts";
import { nextOnRound } from "../../../src/rules/mechanisms.ts";
import { playTurn, tryTurn } from "../../../src/rules/play.ts";
import { Random } from "../../../src/rules/random.ts";
import { sweep } from "../../long.ts";
import { expectFullScoreWin } from "../winning.ts";
import { followHints } from "./hint-follower.ts";
import { plannedMaze, sharedMaze } from "./planned.ts";
import { gameWhen, say } from "./playing.ts";

const SEEDS = [0, 1, 2, 3, 4, 5];

it("any size makes a maze that can be won at the full score", () => {
  const side = fc.integer({ min: 3, max: 9 });
  const shapes = fc.tuple(side, side, fc.integer({ min: 1, max: 3 }), fc.constantFrom("tricky", "fiendish"));
  const examples = [
    [3, 3, 1, "fiendish"],
    [3, 3, 20, "tricky"],
    [3, 80, 1, "tricky"],
    [60, 45, 1, "tricky"],
  ]
    .slice(0, sweep(2, 4))
    .map((shape) => [shape]);
  const isWon = ([width, depth, floors, challenge]) => {
    const fields = { seed: "any", size: `${width}x${depth}`, floors: `${floors}`, challenge };
    expectFullScoreWin(plannedMaze(fields).play(), JSON.stringify(fields));
  };
  fc.assert(fc.property(shapes, isWon), { seed: 20261231, numRuns: sweep(3, 12), examples });
});

it("a run is saved, undone and replayed, whatever its mechanisms are doing", () => {
  const maze = sharedMaze(7, { challenge: "fiendish" });
  const game = gameWhen(
    maze,
    (state, line) => state.visited.get(maze.wings[3].entrance) && !line.startsWith("go"),
  );
  const { hash } = game.state;
  expect(openSave(writeSave(game)).state.hash).toBe(hash);
  game.send(solutionLines(game.state)[0]);
  expect(game.state.hash).not.toBe(hash);
  game.send("undo");
  expect(game.state.hash).toBe(hash);
  expectFullScoreWin(game);
  expect(openReplay(recordReplay(game)).commands).toHaveLength(game.state.turn);
});

describe("the wick", () => {
  it.each(SEEDS)("of maze %i is in the one room that fits all three labels, and no two would do", (seed) => {
    const {
      layout: { grid },
      hidingPlace: { room, clues },
    } = sharedMaze(seed);
    const fitting = (some) =>
      Array.from({ length: grid.count }, (_, one) => one).filter((one) =>
        some.every(({ fits }) => fits(one)),
      );
    expect(fitting(clues).map((one) => grid.idOf(one))).toEqual([room]);
    expect(clues.map((clue) => fitting(clues.filter((other) => other !== clue)).length > 1)).toEqual([
      true,
      true,
      true,
    ]);
  });

  it("is not found by guessing: the rod sulks for eight turns", () => {
    const maze = sharedMaze(0);
    const game = gameWhen(maze, (state) => state.visited.get(maze.wings[0].hall));
    expect(say(game, "use the rod")).toContain("finds no wick");
    expect(say(game, "wait. use the rod")).toContain("sulking for 6 more turns");
    expect(say(game, "wait six times")).toContain("finished sulking");
  });
});

describe("the magpie", () => {
  const caged = () => SEEDS.map((seed) => sharedMaze(seed)).filter(({ world }) => world.entity("cage"));

  it("leaves the key in its cage until the solved wing's beam is turned on it", () => {
    expect(caged().length).toBeGreaterThan(2);
    for (const maze of caged()) {
      const game = gameWhen(maze, (state) => state.visited.get(maze.wings[0].hall));
      game.send("wait");
      expect(game.state.place.get("sun-key")).toBe("cage");
    }
  });

  it("will not be given the sixpence, but trades for it when it is dropped", () => {
    const game = gameWhen(caged()[0], (_, line) => line === "drop sixpence");
    game.state.place.set("magpie", game.state.room.id);
    expect(say(game, "give the sixpence to the magpie")).toContain("no fun");
    expect(say(game, "drop the sixpence")).toContain("puts down the sun key");
    expect(game.state.place.get("sixpence")).toBe("magpie");
  });

  it("takes the key back out of the player's hand in the beam, and not in the shade or at the gate", () => {
    const outcomes = new Set();
    for (const maze of sweep(SEEDS.slice(0, 2), SEEDS).map((seed) => sharedMaze(seed))) {
      const { state } = gameWhen(maze, (_, line) => line === "drop sixpence");
      const gate = state.room.id;
      for (const room of maze.wings[0].rooms) {
        const isLit = holds(state, { lit: room });
        state.supposing(() => {
          state.place.set("hero", room);
          state.visited.set(room, true);
          playTurn(state, { verb: "drop", target: "sixpence" });
          playTurn(state, { verb: "take", target: "sun-key" });
          const places = ["sun-key", "sixpence"].map((item) => state.place.get(item));
          expect(places).toEqual(isLit && room !== gate ? ["magpie", room] : ["hero", "magpie"]);
          expect(solve(state)).toBeDefined();
        });
        outcomes.add(`${room === gate} ${isLit}`);
      }
    }
    expect(outcomes.size).toBe(4);
  });
});

describe("the finale", () => {
  const atFinale = (seed) => gameWhen(sharedMaze(seed), (state) => state.awarded.get("lantern"));
  const mirrorsIn = ({ world }) =>
    world.listed.map(({ id }) => id).filter((id) => id.startsWith("dawn-mirror"));

  it.each(SEEDS)("of maze %i is not won by putting each mirror right in turn", (seed) => {
    const { state } = atFinale(seed);
    for (const target of mirrorsIn(state)) {
      if (!state.machineStateOf(target).presence.includes("chain")) continue;
      state.place.set(state.player.id, state.roomOf(target));
      expect(playTurn(state, { verb: "use", target }).accepted).toBe(true);
    }
    expect(state.awarded.get("morning")).toBe(false);
  });

  it("is won by the hints, however its mirrors have been turned", () => {
    const random = new Random("finale", "test");
    for (const seed of sweep(SEEDS.slice(0, 2), [...SEEDS, ...SEEDS])) {
      const game = atFinale(seed);
      for (const mirror of mirrorsIn(game)) game.state.machine.set(mirror, random.pick(["first", "second"]));
      // They may all be right, and the light takes a turn to be seen home.
      game.send("wait");
      expect(followHints(game)).toEqual([]);
      expect(game.state.ending?.verdict).toBe("won");
    }
  });
});

it("Wren remarks once on each wing that she is needed in", () => {
  const game = sharedMaze(0).play();
  const told = solutionLines(game.state)
    .map((line) => say(game, line))
    .join("\n");
  for (const { scene } of sharedMaze(0).wings.slice(2)) expect(told.split(REMARKS[scene][0])).toHaveLength(2);
});

describe("the watchman", () => {
  it.each(SEEDS)(
    "of maze %i is met by just those moves that are warned of, and never by going to a room",
    (seed) => {
      const maze = sharedMaze(seed);
      const [, wing] = maze.wings;
      const game = gameWhen(maze, (state) => state.room.id === wing.entrance);
      const { state, world } = game;
      const isCaughtBy = (command) =>
        tryTurn(state, command).events.some(({ type, source }) => type === "told" && source === "watchman");
      let warnings = 0;
      const random = new Random(`${seed}`, "dawdle");
      for (const line of solutionLines(state)) {
        if (state.visited.get(wing.hall)) break;
        // At every beat of his round, from each room on the way.
        const mark = state.mark();
        for (let beat = random.below(2); beat < 8 && nextOnRound(state, world.entity("watchman")); beat++) {
          const told = say(game, "look");
          const moves = /You will meet this turn if you go (.*), and not otherwise/.exec(told)?.[1] ?? "";
          const isHere = isCaughtBy({ verb: "wait" });
          expect(moves.includes("stay in this room")).toBe(isHere);
          for (const { word, to } of state.room.passages) {
            if (!tryTurn(state, { verb: "go", way: word }).accepted) continue;
            const isCaught = isCaughtBy({ verb: "go", way: word });
            expect(moves.includes(word)).toBe(isCaught);
            if (!isCaught) continue;
            if (state.visited.get(to) && !isHere)
              expect(game.travelTo(to).paragraphs[0].text).toContain("walk you into the night watchman");
            warnings++;
          }
          if (isCaughtBy({ verb: "wait" })) break;
          state.turn++;
          state.place.set(
            "watchman",
            world.entity("watchman").spec.round.at(state.turn % wing.puzzle.round.length),
          );
        }
        state.rollBack(mark);
        game.send(line);
      }
      expect(warnings).toBeGreaterThan(0);
    },
  );
});

describe("the text map", () => {
  it("shows each known mechanism with its setting and its gates, and follows a change", () => {
    const maze = SEEDS.map((seed) => sharedMaze(seed)).find(({ wings }) =>
      wings.slice(1).some(({ scene }) => scene === "garden"),
    );
    const game = gameWhen(maze, (_, line) => / dial$/.test(line));
    const [line] = solutionLines(game.state);
    const name = line.replace("turn ", "");
    const map = () => asciiMap(game.world, game.state).replaceAll("\n    ", " ");
    expect(map()).toMatch(new RegExp(`\\d ${game.state.room.name}: .*${name} \\(sun\\)`));
    game.send(line);
    game.send(solutionLines(game.state).slice(0, 4).join(". "));
    expect(map()).toMatch(new RegExp(`${name} \\(moon\\), which works the .*hedge`));
    expect(map()).toMatch(/^[A-Z] \w+ moon hedge: passable \w+ of /m);
  });

  it("calls a fold a fold, in a wing that the player has left", () => {
    const maze = SEEDS.map((seed) => sharedMaze(seed)).find(
      ({ wings }) => wings[1].scene === "library" || wings[2].scene === "library",
    );
    const game = gameWhen(maze, (state) => state.visited.get(maze.wings[3].entrance));
    const map = asciiMap(game.world, game.state);
    expect(map).toMatch(/^[A-Z] \w+ fold: passable /m);
    expect(map).not.toMatch(/winding|barred/);
  });

  it("draws the beam where it has been seen, and nowhere else", () => {
    const game = gameWhen(sharedMaze(0), (state) => state.turn === 6);
    const map = asciiMap(game.world, game.state).replaceAll("\n    ", " ");
    const named = [
      .../the beam, as far as you know it: (.*)\./.exec(map)[1].matchAll(/(?:from|in) ([^,]+)/g),
    ].map(([, name]) => name);
    const visited = [...game.state.visited.changed.keys()].map((id) => game.world.room(id).name);
    expect(named.length).toBeGreaterThan(0);
    expect(visited).toEqual(expect.arrayContaining(named));
    expect(map.split("\n\n")[0]).toMatch(/[=!]/);
  });
});

it("a cask is rolled by naming the way that it would go", () => {
  const maze = Array.from({ length: 14 }, (_, seed) => sharedMaze(seed)).find(({ world }) =>
    world.entity("cellar-cask-1"),
  );
  const game = gameWhen(maze, (_, line) => line === "roll loose cask");
  const [, way] = /ready to roll (\w+)/.exec(say(game, "look"));
  expect(say(game, `roll the cask ${way}`)).toContain(`rumbles away to the ${way}`);
});
