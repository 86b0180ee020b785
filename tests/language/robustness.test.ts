import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Game } from "../../src/game/game.ts";
import { Dialogue } from "../../src/language/dialogue.ts";
import { phrase, signature } from "../../src/language/phrase.ts";
import { plain } from "../../src/language/text.ts";
import { GRAMMAR } from "../../src/language/verbs/index.ts";
import { solve } from "../../src/maze/solver.ts";
import type { Command } from "../../src/rules/command.ts";
import { tryTurn } from "../../src/rules/play.ts";
import { Random } from "../../src/rules/random.ts";
import { visibleTo } from "../../src/rules/reach.ts";
import { Adventurer } from "../../src/world/actor.ts";
import { RoomList } from "../../src/world/atlas.ts";
import { Room } from "../../src/world/room.ts";
import { Item } from "../../src/world/thing.ts";
import { World } from "../../src/world/world.ts";
import { sweep } from "../long.ts";
import { cave, cottage, gameOf, mazeGame } from "../transcripts/worlds.ts";

const CONTROL = /[^\P{Cc}\n]/u;
const PATTERNS = GRAMMAR.flatMap(({ entries }) => entries).flatMap(({ patterns }) => patterns);
const GLUE =
  "the all it them her and but , . then second two me n e s w u d yes __proto__ constructor / * ? \u0000".split(
    " ",
  );

const GAMES = {
  cottage: () => gameOf(cottage()),
  cave: () => gameOf(cave()),
  maze: () => mazeGame({ seed: "garble", size: "4x4" }),
};

/** A line on one of the grammar's patterns, with things in sight for its nouns, and now and then a stray word. */
function babble({ state }: Game, random: Random): string {
  const names = visibleTo(state, state.player.id).map(({ name }) => name);
  const filler = () => random.pick(random.chance(70) ? names : GLUE);
  const words = random
    .pick(PATTERNS)
    .split(" ")
    .map((part) => (part.startsWith("{") ? filler() : random.pick(part.replace("?", "").split("|"))));
  while (random.chance(30)) words.splice(random.below(words.length + 1), random.below(2), filler());
  return words.join(" ");
}

function expectOrderly(game: Game, line: string): void {
  const { hash } = game.state;
  game.complete(line);
  const { events, paragraphs, rewound, requests } = game.send(line);
  const changedNothing = !rewound && events.every(({ type }) => type === "refused" || type === "runaway");
  expect(game.state.hash === hash || !changedNothing, line).toBe(true);
  expect(game.journal.at(-1)?.hash ?? game.startHash, line).toBe(game.state.hash);
  expect(paragraphs.length + requests.length > 0 || plain(line).trim() === "", line).toBe(true);
  for (const { text } of paragraphs) expect(text, line).not.toMatch(CONTROL);
  if (!/undefined/.test(line))
    expect(JSON.stringify(paragraphs), line).not.toMatch(/undefined|\[object|entity:/);
}

describe.each(Object.entries(GAMES))("in the %s", (name, open) => {
  it("babble gets a reply, and a refused line never changes the hash", () => {
    const game = open();
    const random = new Random(name, "babble");
    let accepted = 0;
    for (let count = 0; count < sweep(200, 800); count++) {
      // Babble seldom finds the way out of a dead end, and would then be tried in one room only.
      if (count % 20 === 0 && !game.state.ending) game.send(random.pick(["wait", ...game.status().exits]));
      const { turn } = game.state;
      expectOrderly(game, game.state.ending ? "undo" : babble(game, random));
      if (game.state.turn > turn) accepted++;
    }
    expect(accepted).toBeGreaterThan(5);
  });

  it("any text at all is safe to type", () => {
    const game = open();
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(...GLUE, " ", "take ") }),
    );
    fc.assert(
      fc.property(text, (line) => expectOrderly(game, line)),
      { seed: 1, numRuns: 200 },
    );
  });
});

/** Every command that the rules would accept now, but for words to ask about. */
function possibleCommands({ state, world }: Game): Command[] {
  const ids = visibleTo(state, state.player.id).map(({ id }) => id);
  const items = ids.filter((id) => world.entity(id) instanceof Item);
  const aimed = ["take", "drop", "open", "close", "unlock", "search", "use", "talk", "follow"] as const;
  const paired = ["put", "give", "show", "unlock"] as const;
  const own: Command[] = [
    { verb: "wait" },
    { verb: "stay" },
    ...state.room.passages.map(({ word }) => ({ verb: "go", way: word }) as const),
    ...world.groups.map(({ id }) => ({ verb: "assemble", target: id }) as const),
    ...world.adventurers.map(({ id }) => ({ verb: "switch", target: id }) as const),
    ...ids.flatMap((target) => aimed.map((verb) => ({ verb, target }))),
    ...ids.flatMap((target) => items.flatMap((item) => paired.map((verb) => ({ verb, item, target })))),
  ];
  const orders = state
    .actorsIn(state.room.id)
    .flatMap(({ id }) => own.map((order) => ({ verb: "order", target: id, order }) as const));
  return [...own, ...orders].filter((command) => tryTurn(state, command).accepted);
}

function expectRoundTrip({ state }: Game, command: Command): void {
  const line = phrase(state, command);
  const readings = [...new Dialogue(() => ({ state, facing: "east" })).hear(line)];
  const intents = readings.flatMap((reading) =>
    reading.type === "steps" ? reading.steps.map(({ intent }) => intent) : [],
  );
  const read = intents.map((intent) => intent.type === "act" && signature(state, intent.command));
  expect(read, line).toEqual([signature(state, command)]);
}

describe("a command written as a line", () => {
  it.each(["cottage", "cave"] as const)("parses back, all through a ramble in the %s", (name) => {
    const game = GAMES[name]();
    const random = new Random(name, "ramble");
    for (let turn = 0; turn < 120; turn++) {
      const commands = random.shuffled(possibleCommands(game));
      for (const command of commands.slice(0, 6)) expectRoundTrip(game, command);
      const moves = commands.filter(({ verb }) => verb === "go");
      game.replay(random.pick(random.chance(30) && moves.length > 0 ? moves : commands));
      if (game.state.ending) game.send("undo");
    }
  });

  it.each(["one", "two", "three"])("parses back, all along the solution of maze %s", (seed) => {
    const game = mazeGame({ seed });
    for (const command of solve(game.state) ?? []) {
      expectRoundTrip(game, command);
      game.replay(command);
    }
    expect(game.status().ending).toBe("won");
  });
});

describe("a world's own text", () => {
  const ESCAPES = "\u001b[31m\u001b]0;title\u0007\u009b2J\u202e";
  const hostile = () =>
    new World({
      fingerprint: "hostile",
      title: "Hostile",
      intro: `<script>alert(1)</script> &amp;${ESCAPES}`,
      goal: `Leave${ESCAPES}.`,
      atlas: new RoomList([
        new Room({
          id: "__proto__",
          name: `<b>Room</b>${ESCAPES}`,
          passages: [{ word: "constructor", to: "__proto__", kind: "threshold" }],
        }),
      ]),
      things: [
        new Item({ id: "toString", name: `Mr. $& Toad${ESCAPES}`, start: "__proto__", writing: ESCAPES }),
        new Item({ id: "odd id", name: "salt and pepper", start: "__proto__" }),
      ],
      actors: [new Adventurer({ id: "hasOwnProperty", name: "you", start: "__proto__" })],
    });

  it("is shown as it stands, less anything that a terminal would act on", () => {
    const game = gameOf(hostile());
    for (const line of ["take all", "i", "read toad", "smell toad", "constructor", "goal", `x <i>${ESCAPES}`])
      game.send(line);
    expect(game.transcript()).not.toMatch(/[^\P{Cc}\n]|\[31m|0;title|\u202e/u);
    expect(game.transcript()).toContain("<script>alert(1)</script> &amp;\nLeave.\n<b>Room</b>\n");
    expect(game.transcript()).toContain("You sniff the Mr. $& Toad.");
    expect(game.status()).toMatchObject({ room: "__proto__", turn: 3, inventory: ["odd id", "toString"] });
  });

  it("may have a full stop or an 'and' in a name", () => {
    const game = gameOf(hostile());
    game.send("take Mr. $& Toad. take salt and pepper");
    expect(game.journal.map(({ command }) => command)).toEqual(["take toString", 'take "odd id"']);
  });
});
