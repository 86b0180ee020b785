import { describe, expect, it } from "vitest";
import type { Game } from "../../src/game/game.ts";
import { offersAt, offersWith } from "../../src/game/offers.ts";
import { solutionLines } from "../../src/game/solution.ts";
import { summarise } from "../../src/game/summary.ts";
import { textOf } from "../../src/language/paragraph.ts";
import { signature } from "../../src/language/phrase.ts";
import { nextObjective, solve } from "../../src/maze/solver.ts";
import { visibleTo } from "../../src/rules/reach.ts";
import { cottage, gameOf, mazeGame } from "../transcripts/worlds.ts";

const LANTERN_IN_HAND = "take brass key. open chest. take wick. u. assemble lantern. d";

function inCottage(...lines: string[]): Game {
  const game = gameOf(cottage());
  for (const line of lines) game.send(line);
  return game;
}

function said(game: Game, line: string): string {
  return textOf(game.send(line).paragraphs);
}

it("keeps the opening and the latest replies of a very long game, and says that some are left out", () => {
  const game = mazeGame({ seed: "long", size: "3x3" });
  const { opening } = game;
  for (let line = 0; line < 40_000; line++) game.travelTo(game.state.room.id);
  expect([game.replies.length, game.replies[0]]).toEqual([20_002, opening]);
  expect(game.transcript()).toContain("leaves out the earlier part");
});

describe("undo", () => {
  it("takes back one whole line at a time, passing over those that changed nothing", () => {
    const game = inCottage();
    const hashes = [game.state.hash];
    for (const line of ["take all", "n. w"]) {
      game.send(line);
      hashes.push(game.state.hash);
    }
    for (const line of ["look", "blorp", "north"]) game.send(line);
    expect(game.send("undo").rewound).toBe(true);
    expect([game.state.hash, game.facing, game.route()]).toEqual([hashes[1], "north", ["hall"]]);
    game.send("undo");
    expect([game.state.hash, game.journal]).toEqual([hashes[0], []]);
    expect(game.send("undo").rewound).toBe(false);
    expect(game.counts.undos).toBe(2);
  });

  it("rewinds the characters and their randomness", () => {
    const [game, twin] = [mazeGame({}), mazeGame({})];
    const lines = solutionLines(game.state)?.slice(0, 40) ?? [];
    for (const line of lines) {
      for (const detour of ["z. z. z", "undo", line]) game.send(detour);
      twin.send(line);
    }
    expect(game.journal).toHaveLength(40);
    expect(game.journal).toEqual(twin.journal);
  });
});

describe("the way out", () => {
  it("asks first, typed or walked, and changes nothing until it hears yes", () => {
    const game = inCottage(LANTERN_IN_HAND);
    const { hash } = game.state;
    expect(game.send("out").question?.choices).toEqual(["yes", "no"]);
    expect(game.act({ verb: "go", way: "out" })).toMatchObject({
      question: { choices: ["yes", "no"] },
      events: [],
    });
    expect(game.state.hash).toBe(hash);
    game.send("yes");
    expect(game.status().ending).toBe("won");
  });

  it("does not ask in a replay", () => {
    const game = inCottage(LANTERN_IN_HAND);
    game.replay({ verb: "go", way: "out" });
    expect(game.status().ending).toBe("won");
  });
});

describe("go to", () => {
  it("walks through known rooms as one line, and tells only of the last", () => {
    const game = inCottage("u", "d", "n", "w");
    const reply = game.send("go to loft");
    expect(textOf(reply.paragraphs)).toMatch(/^You go south, then up the stairs\.\nLoft\n/);
    expect(reply.events.filter(({ type }) => type === "moved")).toHaveLength(2);
    game.send("undo");
    expect(game.state.room.id).toBe("yard");
  });

  it("keeps to known rooms", () => {
    const game = inCottage("n");
    expect(game.travelTo("yard").paragraphs[0]?.kind).toBe("refusal");
    expect(game.travelTo("nowhere").paragraphs[0]?.kind).toBe("refusal");
    expect(game.state.room.id).toBe("kitchen");
  });
});

/** The directions in "Go north twice, then up the stairs." */
function walkIn(text: string): string[] {
  const legs = /[Gg]o ((?:north|east|south|west|up|down)[^.]*)\./.exec(text)?.[1]?.split(", ") ?? [];
  return legs.flatMap((leg) => {
    const [way = "", count = ""] = leg.replace(/^then | the stairs/g, "").split(" ");
    return Array.from(
      { length: Math.max(1, ["twice", "three", "four", "five", "six", "seven"].indexOf(count) + 2) },
      () => way,
    );
  });
}

describe("hints", () => {
  it("nudge first, then give steps that, typed back, lead to the full score", () => {
    const game = mazeGame({ seed: "hinted", size: "5x5" });
    expect(said(game, "hint")).toContain(nextObjective(game.state)?.errand.nudge);
    for (let asked = 0; asked < 400 && !game.state.ending; asked++) {
      const hint = said(game, "hint");
      if (hint.includes("Ask again")) continue;
      const [, walk] = /([Gg]o (?:north|east|south|west|up|down)[^."]*)\./.exec(hint) ?? [];
      game.send(walk ?? [...hint.matchAll(/"([^"]+)"/g)].map(([, line]) => line).join(". "));
    }
    expect(game.status()).toMatchObject({ ending: "won", score: game.world.maxScore });
  });

  it("say where an item is now, once it has strayed", () => {
    const game = mazeGame({ seed: "hinted", size: "5x5" });
    const lines = solutionLines(game.state) ?? [];
    const taking = lines.findIndex((line) => line.startsWith("take lantern "));
    for (const line of [...lines.slice(0, taking + 1), "drop it"]) game.send(line);
    expect(said(game, "hint")).toContain(`, which is lying in ${game.state.room.definiteName}.`);
  });

  it("from the mapmaker begin on the solver's own route", () => {
    const game = mazeGame({ seed: "guided" });
    for (const line of solutionLines(game.state) ?? []) {
      game.send(line);
      if (game.state.roomOf("mapmaker") === game.state.room.id) break;
    }
    const walk = walkIn(said(game, "talk to Odo"));
    const route = nextObjective(game.state, { essential: true })?.route?.map(({ word }) => word);
    expect(walk.length).toBeGreaterThan(0);
    expect(route?.slice(0, walk.length)).toEqual(walk);
  });
});

describe("offers", () => {
  const labels = (offers: readonly { label: string }[]) => offers.map(({ label }) => label);

  it("put what is wanted first, and leave out what would be refused", () => {
    const game = inCottage("take all", "n");
    const { state } = game;
    expect(labels(offersAt(state, "porter"))).toEqual(["Give the bun to the porter", "Examine the porter"]);
    expect(labels(offersAt(state, "money-box"))).toEqual([
      "Put the coin in the money box",
      "Examine the money box",
    ]);
    expect(labels(offersAt(state, "oak-door"))).toEqual(["Examine the oak door", "Shut the oak door"]);
    expect(labels(offersWith(state, "note"))).toEqual(["Read the note", "Drop the note"]);
    expect([offersAt(state, "chest"), offersWith(state, "coin-3")]).toEqual([[], []]);
  });

  it("give the words that a thing listens for only once the player could know them", () => {
    const game = inCottage("u", "search rug", "take iron key", "d", "e");
    expect(labels(offersAt(game.state, "case"))).toEqual(["Examine the glass case"]);
    game.send("w. take note. e");
    expect(labels(offersAt(game.state, "case"))[0]).toBe('Say "open sesame"');
  });

  it("are enough, with walking, waiting and switching, for the full score of any maze", () => {
    for (let number = 0; number < 6; number++) {
      const game = mazeGame({ seed: `offers-${number}` });
      const { state } = game;
      for (const command of solve(state) ?? []) {
        const isKey = command.verb === "go" || command.verb === "wait" || command.verb === "switch";
        const ids = isKey ? [] : visibleTo(state, state.player.id).map(({ id }) => id);
        const offers = ids.flatMap((id) => [...offersAt(state, id), ...offersWith(state, id)]);
        const offered = offers.map((offer) => "command" in offer && signature(state, offer.command));
        if (!isKey) expect(offered).toContain(signature(state, command));
        game.act(command);
      }
      expect(game.status()).toMatchObject({ ending: "won", score: game.world.maxScore });
    }
  });
});

describe("the summary", () => {
  it("sets a run beside the solver's", () => {
    const game = mazeGame({ size: "4x4" });
    const lines = solutionLines(game.state) ?? [];
    for (const line of ["hint", "z", "undo", ...lines]) game.send(line);
    const summary = summarise(game);
    expect(summary).toMatchObject({
      closing: [{ text: game.state.ending?.text }],
      moves: lines.length,
      solverMoves: lines.length,
      undos: 1,
      hints: 1,
    });
    expect(summary.rank).toBe(game.world.spec.ranks?.at(-1)?.title);
    expect(summary.route).toEqual(summary.solverRoute);
    expect(summary.awards.reduce((sum, { points, earned }) => sum + (earned ? points : 0), 0)).toBe(
      summary.maxScore,
    );
  });

  it("sets a written world's beside its walkthrough", () => {
    expect(summarise(inCottage("n"))).toMatchObject({
      closing: [],
      route: ["hall", "kitchen"],
      solverMoves: 7,
      solverRoute: ["hall", "loft", "hall"],
    });
  });
});
