import { describe, expect, it } from "vitest";
import type { Game } from "../../src/game/game.ts";
import { solutionLines } from "../../src/game/solution.ts";
import { Dialogue, LONGEST_LINE } from "../../src/language/dialogue.ts";
import { HELP } from "../../src/language/help.ts";
import { writeCommand } from "../../src/rules/command.ts";
import { cave, cottage, gameOf, mazeGame } from "../transcripts/worlds.ts";

function after(...lines: string[]): Game {
  const game = gameOf(cottage());
  for (const line of lines) game.send(line);
  return game;
}

/** What a line means, without doing it: its commands, or the kind of anything else. */
function meaningOf(line: string, { state, facing }: Game = after()): string {
  const readings = [...new Dialogue(() => ({ state, facing })).hear(line)];
  const meanings = readings.flatMap((reading) =>
    reading.type === "question"
      ? "question"
      : reading.steps.map(({ intent }) =>
          intent.type === "act" ? writeCommand(intent.command) : intent.type,
        ),
  );
  return meanings.join("; ");
}

function commandsOf(game: Game): string[] {
  return game.journal.map(({ command }) => command);
}

describe("the parser", () => {
  it.each([
    [
      "go north",
      ["n", "NORTH", "move north", "walk to the north", "head northwards", "forward", "enter north door"],
    ],
    ["go northeast", ["ne", "north-east", "go north east"]],
    ["go up", ["u", "upstairs", "climb the stairs", "take stairs", "go up the stairs"]],
    [
      "take bun",
      ["get the bun", "pick up bun", "pick the bun up", "catch bun", "please take a bun", "take bun, please"],
    ],
    ["take bun", ["catch the bun with the note", "get bun in note"]],
    ["drop bun", ["release bun", "let the bun go", "let go of the bun", "set bun free"]],
    [
      "go north; go north; go up",
      ["go north twice, then up the stairs", "n 2 times. u", "north two times, up"],
    ],
    ["take bun; take note", ["take the bun, then the note"]],
    ["order wren go up", ["Wren go up", "wren up"]],
    ["take brass-key", ["take brass", "take the brass key", "take key brass"]],
    ["take coin-1; take coin-2", ["take coins", "take both coins", "take all the coins", "take 2 coins"]],
    ["take coin-2", ["take the second coin"]],
    ["give bun wren", ["give Wren the bun", "give the bun to her", "hand bun", "put bun on Wren"]],
    [
      "order wren follow robin",
      ["Wren, follow me", "wren,follow", "ask Wren to come with me", "follow me", "call Wren"],
    ],
    ["ask wren wick", ["ask Wren about wicks", "ask her about the old wick", "talk to Wren about wick"]],
    ["ask wren anything", ["ask Wren about the weather", "ask Wren for help"]],
    ["use bell", ["ring bell", "ring", "tinkle the bell", "pull bell", "use the bell"]],
    [
      "take bun; use bell",
      ["take bun and ring the bell", "take bun, then ring bell", "take bun.ring bell", "take bun; ring"],
    ],
    ["order wren take bun; order wren go up", ["Wren, take the bun and go up"]],
    ["order wren take bun; go up", ["Wren, take the bun. Go up"]],
  ])("reads %s from every way of saying it", (command, lines) => {
    expect(lines.map((line) => `${line}: ${meaningOf(line)}`)).toEqual(
      lines.map((line) => `${line}: ${command}`),
    );
  });

  it.each([
    "Take the bun.",
    "TAKE BUN ",
    "“take bun”",
    "take ‘bun’",
    "take\u00a0bun!",
    "ｔａｋｅ bún",
    "take bun…",
  ])("reads %j, from a phone's keyboard, like any other line", (line) =>
    expect(meaningOf(line)).toBe("take bun"),
  );

  it("takes left and right from the facing that the front end gives", () => {
    const game = after();
    game.send("right", "west");
    expect(commandsOf(game)).toEqual(["go north"]);
  });

  it("does not ask which when all come to the same", () => {
    const game = mazeGame({ size: "3x3" });
    for (const line of solutionLines(game.state) ?? [])
      game.send(line.replace(/^assemble .*/, "put the pieces together"));
    expect(game.status().ending).toBe("won");
  });

  it("takes the rest of a line as the name of a save, after anything else", () => {
    const game = after();
    expect(game.send("n. save ../My.Run.sav").requests).toEqual([{ type: "save", name: "../My.Run.sav" }]);
    expect(game.send("north then load x").requests).toEqual([]);
    expect(commandsOf(game)).toEqual(["go north"]);
  });

  it.each([
    [
      "save",
      "Foo",
      ["save as Foo", "save to Foo", "save it as Foo", "SAVE THE GAME AS Foo", "save game Foo"],
    ],
    ["save", "Foo", ["please save my progress under Foo", 'save as "Foo".', "z, then /save game to Foo"]],
    ["load", "Foo", ["load from Foo", "load game Foo", "restore the saved game called Foo", "load ‘Foo’"]],
    ["save", undefined, ["save game", "Save the game.", "save it", "save my game, please", "save as"]],
    ["save", undefined, ["save now", "save and look", "save game. north", "please, save game"]],
    ["load", undefined, ["load game", "restore my saved game", "load a save"]],
    ["save", "~/Runs/A.b.save", ["save ~/Runs/A.b.save", "save the game to ~/Runs/A.b.save"]],
    ["save", "..", ["save as .."]],
    ["save", "game.save", ["save game.save", "save game as game.save"]],
    ["save", "items/tower", ["save items/tower"]],
    ["save", "to-do", ["save to-do"]],
    ["save", "Tom and Jerry", ["save as Tom and Jerry"]],
    ["load", "as foo", ['load "as foo"', "load from 'as foo'"]],
    ["load", "game", ['load "game"', "load game “game”"]],
  ])("asks to %s under the name %j", (type, name, lines) => {
    for (const line of lines) expect(after().send(line).requests, line).toEqual([{ type, name }]);
  });

  it("does nothing with an empty line, and leaves a question open", () => {
    const game = after("take key");
    const replies = game.replies.length;
    expect(game.send("  ").paragraphs).toEqual([]);
    expect(game.replies).toHaveLength(replies);
    game.send("brass");
    expect(commandsOf(game)).toEqual(["take brass-key"]);
  });

  it("drops the rest of a line when a part of it fails", () => {
    expect(commandsOf(after("take bun. go east. take note"))).toEqual(["take bun"]);
  });

  it("names its limit for a line that is too long, and reads one at the limit", () => {
    const game = after();
    expect(game.send("z.".repeat(LONGEST_LINE / 2 + 1)).paragraphs[0]?.text).toContain("2000 characters");
    expect(game.state.turn).toBe(0);
    game.send("z.".repeat(LONGEST_LINE / 2));
    expect(game.state.turn).toBe(LONGEST_LINE / 2);
  });

  it("stops repeating a long command before the line gets out of hand", () => {
    const game = after(`x ${"bun and ".repeat(200)}bun`);
    const { paragraphs } = game.send("g.".repeat(900));
    expect(paragraphs.map(({ kind }) => kind).slice(4 * 201)).toEqual(["refusal", "notice"]);
  });

  it("gives an unknown verb, an unknown noun, an absent thing and a blocked way each its own reply", () => {
    const game = after();
    const [verb, noun, absent, blocked] = ["blorp", "take blorp", "take gem", "south"].map(
      (line) => game.send(line).paragraphs[0]?.text,
    );
    expect(verb).toContain('"blorp"');
    expect(noun).toContain('"blorp"');
    expect(new Set([verb, noun, absent, blocked]).size).toBe(4);
  });
});

describe("a question", () => {
  it("is answered by a word that is also a verb or a direction", () => {
    expect(commandsOf(after("take key", "light"))).toEqual(["take light-key"]);
    expect(commandsOf(after("open north door", "close it", "open", "north")).at(-1)).toBe("open oak-door");
    expect(commandsOf(after("n. w. s", "shut door", "n")).at(-1)).toBe("close oak-door");
  });

  it("is cancelled by a whole new command", () => {
    expect(commandsOf(after("take key", "go north", "brass"))).toEqual(["go north"]);
    expect(commandsOf(after("take", "north"))).toEqual(["go north"]);
    expect(commandsOf(after("take", "ring the bell"))).toEqual(["use bell"]);
  });

  it("lapses when something is done by hand", () => {
    const game = after("take key");
    game.act({ verb: "wait" });
    game.send("brass");
    expect(commandsOf(game)).toEqual(["wait"]);
  });

  it("is never asked about identical coins", () => {
    const game = after("take coin", "take coin", "x coin", "give coin to Wren", "drop coin");
    expect(game.replies.filter(({ question }) => question)).toEqual([]);
    expect(commandsOf(game)).toHaveLength(4);
  });

  it.each(["take key", "x door", "take", "give key to Wren", "Wren, take key", "put bun"])(
    "after %j is settled by each of its own choices",
    (line) => {
      const choices = after(line).replies.at(-1)?.question?.choices ?? [];
      expect(choices.length).toBeGreaterThan(1);
      for (const choice of choices) {
        const { question, paragraphs } = after(line).send(choice);
        expect([choice, question]).toEqual([choice, undefined]);
        expect(paragraphs[0]?.text).not.toMatch(/^(Say what|I )/);
      }
    },
  );
});

describe("the help", () => {
  it.each(HELP.flatMap(({ rows }) => rows.map(({ example }) => example)))(
    "has an example that parses: %s",
    (example) => {
      const game = after(example.startsWith("oops") ? "assemble lintirn" : "look");
      const text = game.send(example).paragraphs.map((paragraph) => paragraph.text);
      expect(text.filter((one) => /^(I |Say what|There is no word|You know of no)/.test(one))).toEqual([]);
    },
  );
});

describe("completion", () => {
  it.each([
    ["inv", ["inventory"]],
    ["tinkle b", ["tinkle bell"]],
    ["take b", ["take brass key", "take bun"]],
    ["take the brass k", ["take the brass key"]],
    ["take ke", ["take brass key", "take light key"]],
    ["take bun and no", ["take bun and note"]],
    ["z then Wren, take bu", ["z then Wren, take bun"]],
    ["give bun to ", ["give bun to Wren"]],
    ["go to h", ["go to Hall"]],
    ["zzz", []],
  ])("finishes %j", (line, lines) => {
    expect(after().complete(line).sort()).toEqual(lines);
  });

  it("gives away no thing, place, topic or word that the player has not met", () => {
    const study = after("u", "search rug", "take iron key", "d", "e");
    const lines = ["", "take ", "x ", "go ", "go to ", "say ", "say o", "ask Wren about ", "assemble "];
    const offered = (game: Game) => lines.flatMap((line) => game.complete(line)).join("\n");
    expect(offered(after())).not.toMatch(/gem|wick|iron key|lantern|kitchen|porter/i);
    expect(offered(study)).not.toMatch(/sesame/);
    expect(offered(study)).toContain("x gem");
    expect(offered(gameOf(cave()))).not.toMatch(/xyzzy|42|magic/);
  });
});
