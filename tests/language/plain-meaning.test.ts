import { describe, expect, it } from "vitest";
import { openLevelText } from "../../src/formats/open-world.ts";
import type { Game } from "../../src/game/game.ts";
import { solutionLines } from "../../src/game/solution.ts";
import { shippedLevel } from "../../src/library/index.ts";
import { readWorld } from "../../src/library/world-input.ts";
import { start } from "../formats/worlds.ts";
import { playedUntil } from "../levels/playing.ts";
import { gameOf as mazeOf } from "../maze/mazes.ts";
import { cave, cottage, gameOf } from "../transcripts/worlds.ts";

/** The commands that a line comes to, and all that is said in reply. */
function outcome(game: Game, line: string): { commands: string[]; text: string } {
  const done = game.journal.length;
  const { paragraphs } = game.send(line);
  const commands = game.journal.slice(done).map(({ command }) => command);
  return { commands, text: paragraphs.map(({ text }) => text).join("\n") };
}

/** A maze in which the solver's lines have been typed up to the first that begins so. */
function mazeBefore(seed: string, opening: string): Game {
  const game = mazeOf(seed);
  const lines = solutionLines(game.state);
  const end = lines.findIndex((line) => line.startsWith(opening));
  if (end < 0) throw new Error(`The solver never types "${opening}" in ${seed}.`);
  for (const line of lines.slice(0, end)) game.send(line);
  return game;
}

function placed(game: Game, room: string): Game {
  game.state.place.set(game.state.player.id, room);
  return game;
}

describe("taking, in a room with one door", () => {
  const LEVEL = `
rooms:
  hall: { exits: { north: { to: yard, door: door } } }
  yard: { exits: { south: hall } }
doors:
  door: { name: brass door }
objects:
  key: { name: brass key, in: hall }
  pen: { in: hall }
`;

  it.each([
    ["take all", ["take key", "take pen"]],
    ["get everything", ["take key", "take pen"]],
    ["take all but the pen", ["take key"]],
    ["take brass", ["take key"]],
    ["lift brass", ["take key"]],
    ["take the brass door", ["go north"]],
  ])("reads %j as it is meant", (line, commands) => {
    expect(outcome(start(openLevelText(LEVEL)).game, line).commands).toEqual(commands);
  });
});

describe("a name with a full stop in it", () => {
  const LEVEL = `
rooms:
  yard: { name: St. Ann's Yard, exits: { east: office } }
  office: { name: Office, exits: { west: yard, east: street } }
  street: { name: High St, exits: { west: office } }
objects:
  small: { name: 3.5 inch disk, in: office }
  large: { name: 5.25 inch disk, in: office }
  coins: { name: 3 coins, in: office }`;
  const inOffice = (): Game => {
    const { game, type } = start(openLevelText(LEVEL));
    type("east", "east", "west");
    return game;
  };

  it("takes that thing, and no other", () => {
    expect(outcome(inOffice(), "take 3.5 inch disk").commands).toEqual(["take small"]);
  });

  it("is a place to go to, and a full stop after it still ends the sentence", () => {
    expect(outcome(inOffice(), "go to St. Ann's Yard").commands).toEqual(["go west"]);
    expect(outcome(inOffice(), "go to St. Ann's Yard. east").commands).toEqual(["go west", "go east"]);
  });
});

describe("a pronoun", () => {
  it('is "them" for a set of keys', () => {
    const game = gameOf(cave());
    for (const line of ["xyzzy", "x keys"]) game.send(line);
    expect(outcome(game, "take them")).toEqual({ commands: ["take KEYS"], text: "Taken." });
  });

  it("follows a thing that was gone to", () => {
    const game = mazeBefore("prose-1", "water");
    const { state } = game;
    game.send(state.room.passages.find(({ door }) => !door).word);
    for (const line of ["x can", "go to moonflower"]) game.send(line);
    expect(outcome(game, "water it").text).toContain("The moonflower drinks");
    expect(state.open.get("moonflower")).toBe(true);
  });
});

it.each([
  "ring star, sun, moon, sun",
  "ring star then sun then moon then sun",
  "ring star sun moon sun",
  "ring the bells in the order star, sun, moon, sun",
  "ring star bell, then the sun one, then moon, and finally sun",
])("the coffer opens for %j", (line) => {
  const game = mazeOf("velvet-thunder");
  game.send("n e n n e n");
  expect(outcome(game, line).commands).toEqual(
    ["star", "sun", "moon", "sun"].map((one) => `use ${one}-bell`),
  );
  expect(game.state.open.get("coffer")).toBe(true);
});

describe("what was plainly meant", () => {
  it.each([
    ["put wooden bucket", "tie bucket to rope", "put bucket well"],
    ["put letter", "mail letter", "put letter postbox"],
    ["give ball of yarn", "throw yarn to cat", "give yarn cat"],
    ["say", "open sesame", 'say "open sesame"'],
  ])("is done, in place of %s, by %s", (deed, line, command) => {
    expect(outcome(mazeBefore("velvet-thunder", deed), line).commands).toEqual([command]);
  });

  it.each(["open gate", "hold the gate open"])("is done by %s at a gate wheel", (line) => {
    const game = playedUntil(readWorld(shippedLevel("lancaster")).loaded, "turn wheel");
    expect(outcome(game, line).text).toContain("The gate comes up");
  });

  it("is answered at the Wishing Pool, where the sixpence is kept for the magpie", () => {
    const game = placed(
      playedUntil(readWorld(shippedLevel("cavern")).loaded, "give bun to surveyor"),
      "pool",
    );
    expect(outcome(game, "throw sixpence in pool").text).toContain("You draw back your arm");
    expect(game.status().inventory).toContain("sixpence");
  });
});

describe("going and looking", () => {
  it("reaches the stairs", () => {
    const game = mazeBefore("velvet-thunder", "take lantern burner");
    const hasStairs = () => game.state.room.passages.some(({ kind }) => kind === "stairs");
    expect(hasStairs()).toBe(false);
    game.send("go to stairs");
    expect(hasStairs()).toBe(true);
  });

  it("fetches a thing from another room", () => {
    const game = mazeBefore("velvet-thunder", "take lantern burner");
    game.send("west");
    expect(outcome(game, "go get the burner").commands).toEqual(["go east", "take lantern-burner"]);
  });

  it("reaches the bells from the mural that shows them", () => {
    const game = mazeBefore("velvet-thunder", "ring");
    const { state } = game;
    game.send("go to mural");
    expect(state.room.id).toBe(state.roomOf("mural"));
    game.send("go to bells");
    expect(state.room.id).toBe(state.roomOf("sun-bell"));
  });

  it("looks down the well", () => {
    const game = mazeBefore("velvet-thunder", "put wooden bucket");
    expect(outcome(game, "look down well").text).toContain("a long way down, good water");
  });

  it("looks something up in the catalogue", () => {
    const game = mazeOf("a", "16x16", 2);
    placed(game, [...game.world.rooms()].find(({ name }) => name === "Catalogue Room").id);
    expect(outcome(game, "look up lanterns in catalogue").text).toContain("It lists every book");
  });

  it("takes a chute by the wall that it is in", () => {
    const game = mazeBefore("velvet-thunder", "put wooden bucket");
    expect(outcome(game, "south").text).toContain("chute drops away through the south wall");
    expect(outcome(game, "south").commands).toEqual(["go down"]);
  });
});

describe("a word to someone", () => {
  const withWren = (): Game => mazeBefore("velvet-thunder", "put golden acorn");

  it.each(["call wren", "come on wren"])("%s has her follow", (line) => {
    const game = withWren();
    game.send("wren, stay");
    expect(outcome(game, line).commands).toEqual(["order wren follow hero"]);
  });

  it.each([
    ["call wren", /^Wren goes west, and joins you\./],
    ["come on wren", /^Wren goes west, and joins you\./],
    ["wren, what should we do?", /^Wren is in .* You can "switch to Wren"/],
  ])("%s reaches her in another room, once she has joined", (line, reply) => {
    const game = withWren();
    for (const before of ["wren, stay", "west"]) game.send(before);
    expect(outcome(game, line).text).toMatch(reply);
    expect(outcome(mazeOf("velvet-thunder"), line).text).toMatch(/^Wren is not within earshot\. You will/);
  });

  it("gets Wren's advice", () => {
    expect(outcome(withWren(), "wren, what should we do?").text).toContain("All the pieces first");
  });

  it.each([
    ["ask odo where wren is", "She asked me the way"],
    ["odo, thanks", "Odo looks pleased."],
  ])("%s gets an answer", (line, words) => {
    expect(outcome(mazeBefore("velvet-thunder", "talk to Odo"), line).text).toContain(words);
  });

  it("reaches each of several", () => {
    const { commands } = outcome(withWren(), "wren and marmalade, stay");
    expect(commands).toEqual(["order wren stay", "order cat stay"]);
    expect(outcome(withWren(), "everyone stay here").commands.sort()).toEqual(commands.sort());
  });
});

describe("nothing typed is dropped in silence", () => {
  it.each([
    ["save foo then quit", "foo"],
    ["save and quit", undefined],
  ])("%s does both", (line, name) => {
    expect(gameOf(cottage()).send(line).requests).toEqual([{ type: "save", name }, { type: "quit" }]);
  });

  it.each([
    ["take bun. go east. take note", ["take bun"], "take note"],
    ["take blorp then go north, then west", [], "go north, then west"],
    ["south, then save foo", [], "save foo"],
    ["load foo then take bun", [], "take bun"],
    ["n s s n", ["go north", "go south"], "n"],
  ])("%s names what was not done", (line, done, rest) => {
    const { commands, text } = outcome(gameOf(cottage()), line);
    expect([commands, text.split("\n").at(-1)]).toEqual([done, `(Not done: "${rest}".)`]);
  });

  it("says nothing of the kind when it is the last part that fails", () => {
    expect(outcome(gameOf(cottage()), "take bun. go east").text).not.toContain("Not done");
  });

  it("says why a move after a save is not made", () => {
    const { commands, text } = outcome(gameOf(cottage()), "save foo then north");
    expect([commands, text]).toEqual([[], expect.stringContaining("no moves after it saves")]);
  });
});
