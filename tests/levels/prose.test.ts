import { describe, expect, it } from "vitest";
import { SHIPPED_LEVELS, shippedLevel } from "../../src/library/index.ts";
import { readWorld } from "../../src/library/world-input.ts";
import { gameIn, invitationsIn, placesOf, play, playedUntil, start } from "./playing.ts";

const LEVELS = Object.fromEntries(SHIPPED_LEVELS.map((name) => [name, readWorld(shippedLevel(name)).loaded]));
const { cavern, lancaster, williamsburg } = LEVELS;

function said(game, line: string): string {
  game.send(line);
  return game.status().text;
}

describe.each(SHIPPED_LEVELS)("the words of %s", (name) => {
  const loaded = LEVELS[name];
  const { world } = loaded;

  it("give every response that was written, and take no turn over it", () => {
    const all = placesOf(world).flatMap((room) => {
      const game = gameIn(loaded, room.id);
      return invitationsIn(world, room).map(([line, text]) => ({
        wanted: `${line}: ${text} (0)`,
        got: `${line}: ${said(game, line)} (${game.state.turn})`,
      }));
    });
    expect(all.length).toBeGreaterThan(30);
    expect(all.map(({ got }) => got)).toEqual(all.map(({ wanted }) => wanted));
  });

  it("have no stray line break", () => {
    const textsOf = (value): string[] =>
      typeof value === "object" ? Object.values(value ?? {}).flatMap(textsOf) : [String(value)];
    const { walkthrough: _, ...prose } = loaded.level;
    expect(textsOf(prose).filter((text) => /\n| {3}/.test(text))).toEqual([]);
  });
});

it.each([
  ["lancaster", "strasburg", "board train", "one foot on the step"],
  ["lancaster", "columbia", "sit on bench", "You try the bench"],
  ["lancaster", "rock-ford", "climb tree", "the first branch"],
  ["lancaster", "rock-ford", "tell bees the news", "You make your report"],
  ["lancaster", "smoketown", "pet dog", "Scrapple rolls over"],
  ["williamsburg", "capitol", "salute", "The flag"],
  ["williamsburg", "merchants-square", "put on wig", "over your eyes"],
  ["williamsburg", "raleigh", "get in the carriage", "It is spoken for"],
  ["williamsburg", "raleigh", "enter tavern", "Apollo Room"],
  ["cavern", "hut", "take map", "leave the map be"],
  ["cavern", "lake", "board coracle", "You step into the coracle"],
])("%s at %s answers %s", (name, room, line, words) => {
  expect(said(gameIn(LEVELS[name], room), line)).toContain(words);
});

it("shows Lancaster's mailboxes and Williamsburg's forge as what they are", () => {
  const modelsOf = ({ world }, name: string) =>
    world.spec.things.filter((thing) => thing.name === name).map(({ spec }) => spec.look.model);
  expect(modelsOf(lancaster, "mailbox")).toEqual(["mailbox", "mailbox"]);
  expect(modelsOf(williamsburg, "forge")).toEqual(["smithy"]);
});

describe("the goal", () => {
  function goalsOf(loaded): string[] {
    const game = start(loaded);
    const goals = loaded.world.spec.walkthrough.map((line) => game.send(line) && game.goal());
    return [...new Set<string>(goals)];
  }

  it("moves on as Williamsburg's printer is reported to and supplied", () => {
    expect(goalsOf(williamsburg).slice(0, 5)).toEqual([
      expect.stringContaining("Report to the Printing Office"),
      "Bring Mrs Quoin her paper, ink and type (0 of 3).",
      "Bring Mrs Quoin her paper, ink and type (1 of 3).",
      "Bring Mrs Quoin her paper, ink and type (2 of 3).",
      "Pull the press, and print the Declaration.",
    ]);
  });

  it("counts Lancaster's squares and the cavern's treasures", () => {
    const counts = (loaded) => goalsOf(loaded).flatMap((goal) => /\d of \d/.exec(goal) ?? []);
    expect(counts(lancaster)).toEqual([1, 2, 3, 4, 5].map((found) => `${found} of 6`));
    expect(counts(cavern)).toEqual([0, 1, 2, 3, 4].map((given) => `${given} of 5`));
  });
});

describe("hints and talk", () => {
  it("follow Williamsburg's paper wherever it goes", () => {
    const game = start(williamsburg);
    const asked = () => [said(game, "hint"), said(game, "talk to printer")];
    expect(play(game, ["e", "e", "e", "e", "e", "e", "in"])).toEqual([]);
    for (const text of asked()) expect(text).toMatch(/at Prentis Store/);
    expect(play(game, ["out", "w", "take paper", "w", "drop paper", "e", "e", "in"])).toEqual([]);
    expect(asked()).toEqual([
      "You need the ream of paper, which is lying in the Courthouse.",
      expect.stringContaining("It has left Prentis Store"),
    ]);
    expect(play(game, ["out", "w", "w", "take paper", "e", "e", "in"])).toEqual([]);
    for (const text of asked()) expect(text).toMatch(/Give (the paper|it here)/);
    game.send("give paper to printer");
    expect(said(game, "ask printer about paper")).toContain("Here, and dry");
  });

  it.each([
    ["lancaster", "give rose to sexton", "ask sexton about rent", "Wheatland"],
    ["lancaster", "give lantern to conductor", "ask conductor about lantern", "by a bench"],
    ["williamsburg", "give cake to blacksmith", "ask blacksmith about cake", "The Raleigh"],
    ["cavern", "give crown to aunt", "ask aunt about treasures", "meant to go back"],
  ])("in %s move on after %s", (name, deed, question, stale) => {
    const game = playedUntil(LEVELS[name], deed);
    expect(said(game, question)).toContain(stale);
    expect(play(game, [deed, question])).toEqual([]);
    expect(game.status().text).not.toContain(stale);
  });
});
