import { describe, expect, it } from "vitest";
import { solve } from "../../src/maze/solver.ts";
import { choose } from "../../src/rules/conditions.ts";
import { invitationsIn } from "../levels/playing.ts";
import { gameFrom, gameOf, LATER_EDITIONS, largeMazesIn } from "./mazes.ts";

function said(game, ...lines: string[]): string {
  for (const line of lines) game.send(line);
  return game.status().text;
}

/** Follows the solver's run until something is so. */
function playedUntil(seed: string, isSo: (state) => unknown) {
  const game = gameOf(seed);
  for (const command of solve(game.state)) {
    game.replay(command);
    if (isSo(game.state)) return game;
  }
  throw new Error(`The solver never gets there in ${seed}.`);
}

/** From each line with the response written for it, to the line with the response that it got. */
function tryInvitations(game): Map<string, string> {
  const { world, state } = game;
  const tried = new Map<string, string>();
  // Corridors first: they have no furniture, whose response to "take book" outranks the wing's own.
  const rooms = [...world.rooms()];
  for (const room of new Set([...rooms.filter(({ spec }) => spec.shape === "corridor"), ...rooms])) {
    state.place.set(state.player.id, room.id);
    for (const [line, prose] of invitationsIn(world, room)) {
      const wanted = `${line}: ${choose(state, prose)}`;
      if (!tried.has(wanted)) tried.set(wanted, `${line}: ${said(game, line)}`);
    }
  }
  return tried;
}

describe("what a maze's prose invites", () => {
  const game = gameOf("a", "16x16", 2);
  const { world, state } = game;
  const entities = [...world.rooms()].flatMap(({ id }) => world.entities(world.startingContents(id)));

  it.each([
    ["carousel", "ride carousel", "tin ostrich"],
    ["great-tree", "climb tree", "the first branch"],
    ["bench", "sit on bench", /You try the .*bench|leave it to the mayor/],
    ["cat", "pet cat", "leans into your hand"],
    ["boiler", "salute", "Every rivet"],
    ["beehive", "tell bees the news", "You tell the bees"],
    ["jar-shelf", "eat jam", "the nearest jam"],
    ["jar-shelf", "smell jam", "You sniff the jam."],
    ["jar-shelf", "smell shelf", "You sniff the jam shelf."],
    ["desk", "take book", "in the middle of that book"],
    ["desk", "take quill", "leave the quill be"],
    ["great-clock", "climb clock", "nowhere to put a foot"],
    ["great-clock", "wind clock", "keeps its own time"],
    ["mapmaker", "ride tortoise", "would not care for that"],
    ["fountain", "splash in the water", "with one finger"],
    ["cat", "play with cat", "Marmalade has been offered better"],
    ["cat", "sing to cat", "hears you out"],
    ["great-cask", "turn tap", "The tap has two positions"],
  ])("by the %s, %s has a fitting line", (model, line, words) => {
    state.place.set(state.player.id, entities.find(({ spec }) => spec.look?.model === model).spec.start);
    expect(said(game, line)).toMatch(words);
    expect(state.turn).toBe(0);
  });

  it("is answered with every response that was written", () => {
    const tried = tryInvitations(game);
    expect(tried.size).toBeGreaterThan(80);
    expect([...tried.values()]).toEqual([...tried.keys()]);
  });

  it.each(LATER_EDITIONS)(
    "is answered so in the %s edition too",
    (edition) => {
      const tried = tryInvitations(gameFrom(largeMazesIn(edition, 1)[0]));
      expect(tried.size).toBeGreaterThan(80);
      expect([...tried.values()]).toEqual([...tried.keys()]);
    },
    60_000,
  );
});

describe("a maze's words stay true", () => {
  it("when the cat is left on the plate, next door to the vault", () => {
    const game = playedUntil("prose-5", (state) => state.machine.get("vault") === "held");
    const { state } = game;
    const way = state.room.passages.find(({ to }) => to === state.roomOf("vault"));
    expect(state.roomOf("cat")).toBe(state.roomOf("plate"));
    const text = said(game, "cat, stay", way.word);
    expect(text).toMatch(/an apprentice's weight.*clangs shut.*bars shut tight/s);
    expect(text).not.toContain("stands open");
  });

  it("on a return to the well, which is described once", () => {
    const game = playedUntil("prose-0", (state) => state.room.id === state.roomOf("well"));
    const { id, passages } = game.state.room;
    game.send(passages.find(({ door }) => !door).word);
    const prose = game.travelTo(id).paragraphs.find(({ kind }) => kind === "description");
    expect(prose.text.match(/\bwell\b/g)).toHaveLength(1);
  });

  it.each([
    ["hero", "you are carrying it"],
    ["wren", "your friend is carrying it"],
  ])("when the magpie sees that %s has the only shiny thing", (bearer, words) => {
    const game = gameOf("prose-0");
    const { state } = game;
    state.joined.set("wren", true);
    state.machine.set("wren", "content");
    for (const actor of ["wren", "magpie"]) state.place.set(actor, state.room.id);
    state.place.set("pearl", bearer);
    expect(said(game, "wait")).toContain(words);
  });

  it("when Odo's letter has been posted", () => {
    const ask = (game) => {
      game.state.place.set("mapmaker", game.state.room.id);
      return said(game, "ask odo about letter");
    };
    expect(ask(gameOf("prose-0"))).toContain("The postbox is in");
    const text = ask(playedUntil("prose-0", (state) => state.awarded.get("letter-posted")));
    expect(text).toContain("Posted!");
    expect(text).not.toContain("The postbox is in");
  });

  it("in the goal, as each piece is found", () => {
    const game = gameOf("prose-0", "5x5", 1);
    const goals = new Set(solve(game.state).map((command) => game.replay(command) && game.goal()));
    expect([...goals].slice(0, 4)).toEqual([
      expect.stringContaining("Find the three pieces"),
      "Find the pieces of the great lantern (1 of 3).",
      "Find the pieces of the great lantern (2 of 3).",
      expect.stringContaining("Assemble the great lantern"),
    ]);
  });
});
