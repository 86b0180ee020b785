import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { openSave, writeSave } from "../../src/game/save.ts";
import { shippedLevel } from "../../src/library/index.ts";
import { readWorld } from "../../src/library/world-input.ts";
import { gameIn, placesOf, play, playedUntil, start } from "./playing.ts";

const { loaded } = readWorld(shippedLevel("museum"));
const { world } = loaded;

describe("the museum", () => {
  it("has a second ending, which asks twice", () => {
    const game = playedUntil(loaded, "put egg on boiler");
    expect(play(game, ["south", "up", "west", "ring telephone"])).toEqual([]);
    expect(game.status().ending).toBeNull();
    game.send("ring telephone");
    expect(game.status().ending).toBe("ended");
  });

  it("bolts the Armoury again before the stairs can be walked, and lets the lever be tried again", () => {
    const game = playedUntil(loaded, "pull lever");
    expect(play(game, ["pull lever", "down", "east", "up", "slide down banister"])).toEqual(["east"]);
    expect(game.state.room.id).toBe("hall");
    expect(play(game, ["up", "pull lever", "slide", "wait", "west", "east"])).toEqual([]);
    expect(game.state.room.id).toBe("armoury");
  });

  it("can still be won by someone who eats the Princess's bun", () => {
    const game = playedUntil(loaded, "take rock cake");
    const toMammoth = ["west", "north", "north", "west", "scratch mammoth", "scratch mammoth"];
    expect(play(game, ["eat bun", "take bun", "buy bun"])).toEqual(["take bun", "buy bun"]);
    expect(play(game, [...toMammoth, "east", "south", "south", "east", "buy bun"])).toEqual([]);
    expect(game.status().inventory).toContain("bun");
  });

  it("keeps its clothes, switches, counters and timers through a save, and through undo", () => {
    const game = start(loaded);
    for (const line of world.spec.walkthrough) {
      const { hash, turn } = game.state;
      game.send(line);
      const after = game.state.hash;
      if (turn % 6 === 0 || line === "pull lever") {
        const opened = openSave(writeSave(game));
        expect([opened.edited, opened.status().hash], line).toEqual([false, after]);
      }
      game.send("undo");
      expect(game.state.hash, line).toBe(hash);
      game.send(line);
      expect(game.state.hash, line).toBe(after);
    }
  });

  it("lets every noun in its rooms be examined", () => {
    const lists = ["../maze/not-things.txt", "museum-not-things.txt"].flatMap((name) =>
      readFileSync(new URL(name, import.meta.url), "utf8").split("\n"),
    );
    const excused = new Set(lists.filter((line) => /^[a-z]/.test(line)).flatMap((line) => line.split(" ")));
    const gaps = new Set();
    const read = new Set();
    const inspect = (game) => {
      const { id } = game.state.room;
      const prose = game
        .send("look")
        .paragraphs.filter(({ kind }) => kind !== "title")
        .map(({ text }) => text);
      for (const word of prose
        .join(" ")
        .replace(/Exits:.*/, "")
        .toLowerCase()
        .match(/[a-z]+(?:['-][a-z]+)*/g)) {
        const noun = word.replace(/'s$/, "");
        if (excused.has(noun) || excused.has(`${id}:${noun}`) || read.has(`${id} ${noun}`)) continue;
        read.add(`${id} ${noun}`);
        const { turn } = game.state;
        if (game.send(`examine ${noun}`).paragraphs.some(({ kind }) => kind === "refusal"))
          gaps.add(`${id} ${noun}`);
        if (game.state.turn > turn) game.send("undo");
      }
    };
    for (const { id } of placesOf(world)) inspect(gameIn(loaded, id));
    const game = start(loaded);
    for (const line of world.spec.walkthrough.slice(0, -1)) {
      game.send(line);
      if (game.placeName() !== "Darkness") inspect(game);
    }
    expect([...gaps].join(", ")).toBe("");
  });
});
