import { describe, expect, it } from "vitest";
import { openLevelText } from "../../src/formats/open-world.ts";
import { parOf } from "../../src/game/par.ts";
import { checkWorld, openWorld, SHIPPED_LEVELS, shippedLevel } from "../../src/library/index.ts";
import { loadWorld } from "../../src/library/world-input.ts";
import { playTurn } from "../../src/rules/play.ts";
import { finish, Goal } from "../../src/search/find.ts";
import { Prospects } from "../../src/search/prospects.ts";
import { FULL_EFFORT, prove, startOf, winsOf } from "../../src/search/prove.ts";
import { Scripts } from "../../src/search/scripts.ts";
import { SearchSpace } from "../../src/search/space.ts";
import { checkLevel } from "../cli/check-level.ts";
import { CHUTE, DOME, MINE, TOLLS } from "./worlds.ts";

const messages = (world) =>
  checkWorld(world)
    .problems.map(({ message }) => message)
    .join("\n");

function endOf(world, lines) {
  const game = openWorld(world);
  const statuses = lines.map((line) => game.send(line));
  expect(statuses.filter(({ refused }) => refused)).toEqual([]);
  return statuses.at(-1);
}

describe("a world that can be won", () => {
  it("has its shortest route, which solve gives", () => {
    const route = ["go north", "take bun", "go south", "go down", "go east"];
    expect(checkWorld(CHUTE)).toMatchObject({ ok: true, winnable: true, moves: 5, isShortest: true, route });
    expect(openWorld(CHUTE).solution()).toEqual(route);
    expect(checkLevel(CHUTE, false).out).toContain("It can be won in 5 moves, and no fewer. No faults.");
  });

  it("has its dead ends, each with the lines that lead to it", () => {
    const { deadEnds } = checkWorld(CHUTE);
    expect(deadEnds).toMatchObject([
      { line: 4, room: "loft", route: ["go down"], message: expect.stringContaining('"bun" in hand') },
      { line: 10, room: "store", route: ["go north", "eat bun"] },
    ]);
    expect(checkLevel({ "chute.yaml": CHUTE }, false).out).toContain(
      'chute.yaml:4: dead end: After "go down"',
    );
  });

  it("against a timer has one dead end for wasting time, and one for starting it unready", () => {
    const { deadEnds } = checkWorld(DOME);
    expect(deadEnds.filter(({ message }) => message.includes("wasted"))).toMatchObject([
      { line: 6, message: expect.stringContaining('the timer of "dome" (after: 3)') },
    ]);
    expect(deadEnds).toHaveLength(2);
    const trap = deadEnds.find(({ room }) => room === "hall");
    expect(trap.route.at(-1)).toBe("go up");
    expect(trap.route).not.toContain("take lens");
  });

  it("has a route that answers the question about points still to earn", () => {
    const world =
      "rooms: { a: { exits: { east: home, west: b } }, b: { points: 5, exits: { east: a } } }\nendings: { home: Home. }";
    expect(openWorld(world).solution()).toEqual(["go east", "yes"]);
  });

  it("by luck has a route that is as lucky when it is played", () => {
    const world = "rooms: { a: { actions: { dig: { chance: 5, end: gold } } } }\nendings: { gold: Gold! }";
    const { route } = checkWorld(world);
    expect(endOf(world, route).ending).toBe("won");
    expect(endOf(world, route.slice(1)).ending).toBe(null);
  });

  it.each(SHIPPED_LEVELS)("such as %s is solved without its walkthrough", (name) => {
    const [{ world }] = loadWorld(shippedLevel(name));
    expect(finish(prove(world, { ...FULL_EFFORT, sweep: 0, shorten: 0, deadEnds: 0 })).winnable).toBe(true);
  });

  it.each(SHIPPED_LEVELS)("such as %s is never ruled out on the way through its walkthrough", (name) => {
    const [{ world }] = loadWorld(shippedLevel(name));
    const scripts = new Scripts(world);
    const prospects = new Prospects(scripts);
    const goal = new Goal(new SearchSpace(scripts), prospects, winsOf(prospects));
    const state = startOf(world);
    for (const command of parOf(world).commands) {
      expect(goal.isRuledOut(state)).toBe(false);
      playTurn(state, command);
    }
    expect(state.ending.verdict).toBe("won");
  });
});

describe("a world that cannot be won", () => {
  it("fails its check, at the state that nothing leads to", () => {
    const world = `rooms:
  pier: { exits: { east: { to: home, if: { machine: winch, is: wound } } } }
objects:
  winch: { in: pier, machine: { states: { slack: { transitions: { on: use, do: { tell: Whirr. } } }, wound: {} } } }
endings: { home: Home. }`;
    const { out, err, status } = checkLevel({ "pier.yaml": world }, false);
    expect([status, out]).toEqual([1, expect.stringContaining("It cannot be won. 1 error")]);
    expect(err).toMatch(
      /^pier.yaml:4: This world cannot be won.*"winch" to be "wound", which nothing can bring about/,
    );
    expect(openWorld(world).solve()).toMatchObject({
      winnable: false,
      endings: [{ ending: "home", reachable: false }],
    });
  });

  it("for a key behind its own lock is told so", () => {
    const world =
      "rooms: { a: { exits: { east: { to: b, key: key } } }, b: { exits: { east: home } } }\nobjects: { key: { in: b } }\nendings: { home: Home. }";
    expect(messages(world)).toContain(
      'the exit "east" of "a", which needs "key" in hand, which needs a visit to "b", which lies beyond that',
    );
  });

  it("only because one penny must be spent twice is told where the best line fails", () => {
    expect(messages(TOLLS)).toMatch(
      /Every line of play was tried. After the best \(give penny to ferryman\), it needs .*"penny"/,
    );
  });

  it("because it has no ending is no failure, and is not called faultless", () => {
    const { out, status } = checkLevel("rooms: { a: Here. }", false);
    expect([status, out]).toEqual([
      0,
      expect.stringMatching(/It has no ending that wins. Nothing else is amiss.\n$/),
    ]);
  });
});

describe("a world that is too much for the search", () => {
  const ENDLESS = `rooms:
  a:
    actions: { add: { count: n, by: 2 }, remove: { count: n, by: -2 } }
    exits: { east: { to: home, if: { counter: n, exactly: 7 } } }
endings: { home: Home. }`;

  it("is given up at the bound, with no verdict", () => {
    const effort = { sweep: 500, seek: 2000, shorten: 0, deadEnds: 0 };
    const { winnable, verdicts, steps } = finish(prove(openLevelText(ENDLESS).loaded.world, effort));
    expect([winnable, verdicts[0].blocker]).toEqual([null, undefined]);
    expect(steps).toBeLessThan(2520);
  });
});

describe("a course's world", () => {
  it("has each ending listed, and is solved to the furthest", () => {
    const { route, endings } = checkWorld(MINE);
    expect(endings).toMatchObject([
      { room: "2", moves: 1 },
      { room: "6", name: "Fame", moves: 9 },
    ]);
    expect(endOf(MINE, route)).toMatchObject({ ending: "ended", room: "6" });
    expect(checkLevel(MINE, false).out).toContain(
      'Ending in "6", "Fame": 9 moves, and no fewer.\nEnding in "2"',
    );
  });

  it("is warned of an ending that never comes", () => {
    const broken = { ...MINE, "MineRooms.txt": MINE["MineRooms.txt"].replace("SOUTH 3", "SOUTH 5") };
    expect(checkWorld(broken)).toMatchObject({
      ok: true,
      endings: [{ reachable: true }, { reachable: false }],
    });
    expect(messages(broken)).toContain('The ending in "6" never comes.');
  });
});

describe("hints", () => {
  /** Asks until a hint gives a step, and does what it says. */
  function follow(game) {
    for (let hints = 0; hints < 80 && !game.status().ending; hints++) {
      const { text } = game.send("/hint");
      const walk = /(?:^G|with, g)o (.*?)\./.exec(text)?.[1].split(/, (?:then )?/) ?? [];
      for (const leg of walk) game.send(leg.split(" ")[0]);
      const deed = /ry "(.*)"\.$/.exec(text)?.[1];
      if (deed && !walk.some((leg) => /twice|times/.test(leg))) game.send(deed);
    }
    return game.status();
  }

  it("give a nudge, and then the step", () => {
    const game = openWorld(CHUTE);
    expect(game.send("hint").text).toBe("Think about the bun. (Ask again for the next step.)");
    expect(game.send("hint").text).toBe('Go north. There, try "take bun".');
  });

  it("give the author's first", () => {
    const game = openWorld(`${CHUTE}hints: Pack a snack.`);
    expect([game.send("hint").text, game.send("hint").text]).toEqual([
      "Pack a snack.",
      expect.stringContaining("take bun"),
    ]);
  });

  it("say when the game can no longer be won, in place of the author's", () => {
    const game = openWorld(`${CHUTE}hints: Pack a snack.`);
    game.send("down");
    expect(game.send("hint").text).toContain("can no longer be won");
    game.send("undo");
    expect(game.send("hint").text).toBe("Pack a snack.");
  });

  it("lead to a course's furthest ending, even after the player has strayed", () => {
    const game = openWorld(MINE);
    for (const line of ["hint", "take lamp", "in", "drop lamp", "north", "south", "take lamp"])
      game.send(line);
    expect(follow(game)).toMatchObject({ ending: "ended", room: "6" });
  });
});
