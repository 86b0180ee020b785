import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { EDITIONS } from "../../src/maze/generate.ts";
import { solve } from "../../src/maze/solver.ts";
import { THEMES } from "../../src/maze/themes/index.ts";
import { playTurn } from "../../src/rules/play.ts";
import { sweep } from "../long.ts";
import { gameFrom, LATER_EDITIONS, largeMazesIn } from "./mazes.ts";

/**
 * There is no part-of-speech tagger here. Instead every word of a description must either be examinable in
 * its room or be on this list, so a new noun fails until it is given a detail.
 */
const LIST = readFileSync(new URL("not-things.txt", import.meta.url), "utf8").split("\n");
const NOT_THINGS = new Set(LIST.filter((line) => /^[a-z]/.test(line)).flatMap((line) => line.split(" ")));
const EXCUSED_PHRASES = LIST.filter((line) => line.startsWith('"')).map((line) => line.slice(1, -1));

/** Played to the end, for what the quest's things say as they change. */
const PLAYED = ["1", "2"].flatMap((gen) =>
  Array.from({ length: sweep(4, 12) }, (_, number) => ({ seed: `nouns-${number}`, gen })),
);
/** Large enough, between them, to use all of every wing's words. */
const TOURED = [
  ...["a", "b", "c", "d"].map((seed) => ({ seed, size: "16x16", floors: "2", gen: "1" })),
  ...LATER_EDITIONS.flatMap((edition) => largeMazesIn(edition, 2)),
];

const read = new Set();
const unexaminable = new Map();

function canExamine(game, word) {
  return game.send(`examine ${word}`).paragraphs.every(({ kind }) => kind !== "refusal");
}

function wordsOf(sentence) {
  const rest = EXCUSED_PHRASES.reduce((text, phrase) => text.replace(phrase, ""), sentence);
  const words = rest.toLowerCase().match(/[a-z]+(?:['-][a-z]+)*/g) ?? [];
  return words.map((word) => word.replace(/'s$/, ""));
}

function sentencesOf(text) {
  return text.split(/(?<=[.!?]"?) /);
}

function inspectRoom(game) {
  const { scene, shape } = game.state.room.spec;
  // Between the title and the exits, both of which name rooms rather than things in this one.
  const { paragraphs } = game.send("look");
  const described = paragraphs.slice(1, paragraphs.map(({ kind }) => kind).lastIndexOf("listing"));
  for (const sentence of described.flatMap(({ text }) => sentencesOf(text))) {
    const key = `${scene} ${shape} ${sentence}`;
    if (read.has(key)) continue;
    read.add(key).add(sentence);
    for (const word of wordsOf(sentence))
      if (!NOT_THINGS.has(word) && !canExamine(game, word)) unexaminable.set(`${word}: ${sentence}`, scene);
  }
}

beforeAll(() => {
  for (const fields of PLAYED) {
    const game = gameFrom(fields);
    for (const command of solve(game.state)) {
      inspectRoom(game);
      playTurn(game.state, command);
    }
  }
  for (const fields of TOURED) {
    const game = gameFrom(fields);
    for (const { id } of game.world.rooms()) {
      game.state.place.set(game.state.player.id, id);
      inspectRoom(game);
    }
  }
}, 120_000);

describe("the nouns in a maze's descriptions", () => {
  it("can all be examined", () => {
    expect([...unexaminable].map(([gap, scene]) => `${gap} (${scene})`)).toEqual([]);
  });

  it("were sought in every sentence that a wing has", () => {
    const wings = Object.values(EDITIONS).flatMap((edition) => Object.values(edition));
    const texts = [
      ...wings.flatMap(({ chambers, corridors, furniture, curios }) => [
        ...[...chambers, ...corridors].map(({ text }) => text),
        ...[...Object.values(furniture).flat(), ...curios].map(({ presence }) => presence),
      ]),
      ...Object.values(THEMES).flatMap(({ stairFoot, stairHead, landmarks, welcome }) => [
        stairFoot.text,
        stairHead.text,
        ...landmarks.flatMap(({ opening, presence }) => [opening, presence]),
        landmarks[0].mending.presence,
        welcome,
      ]),
    ];
    expect(texts.flatMap(sentencesOf).filter((sentence) => !read.has(sentence))).toEqual([]);
  });

  it("are told from things that are not there", () => {
    const game = gameFrom(PLAYED[0]);
    expect(canExamine(game, "floor")).toBe(true);
    expect(canExamine(game, "hippopotamus")).toBe(false);
    expect(canExamine(game, "bucket")).toBe(false);
  });
});
