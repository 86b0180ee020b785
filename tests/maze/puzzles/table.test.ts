import { describe, expect, it } from "vitest";
import { newMaze } from "../../../src/library/index.ts";
import { PREMISES } from "../../../src/maze/generator-2/premises.ts";
import { sweep } from "../../long.ts";
import { sharedMaze } from "./planned.ts";
import { playSimply } from "./simple-bot.ts";
import { mean, repeatShares, roomSentences, survey } from "./survey.ts";

const range = (count) => Array.from({ length: count }, (_, index) => index);
const sum = (wings, field) => wings.reduce((total, wing) => total + Number(wing[field]), 0);
const TRICKY = range(14);

// `npm run bench:puzzles` measures the same over 1,000 seeds.
describe.each([
  { challenge: "tricky", seeds: TRICKY, fields: {}, count: 3, forTwo: 1, workings: 3, undoing: 2, decoys: 0 },
  {
    challenge: "fiendish",
    seeds: [7, 8, 9],
    fields: { challenge: "fiendish" },
    count: 5,
    forTwo: 2,
    workings: 6,
    undoing: 5,
    decoys: 1,
  },
])("$challenge mazes", ({ seeds, fields, count, forTwo, workings, undoing, decoys }) => {
  it("meet the table", () => {
    const surveys = seeds.map((seed) => survey(sharedMaze(seed, fields)));
    for (const { wings, isWon, longestRun, finale } of surveys) {
      expect(wings.map(({ isUnlosable }) => isUnlosable)).toEqual(Array(count).fill(true));
      expect(isWon).toBe(true);
      expect(Math.min(...wings.slice(1).map((wing) => wing.workings))).toBeGreaterThanOrEqual(workings);
      expect(sum(wings, "undoes")).toBeGreaterThanOrEqual(undoing);
      expect(Math.max(...wings.map((wing) => wing.decoys))).toBeLessThanOrEqual(decoys);
      expect(sum(wings, "needsTwo")).toBe(forTwo);
      expect(longestRun).toBeLessThanOrEqual(3);
      expect(finale).toBeLessThanOrEqual(25);
    }
    const wings = surveys.flatMap((one) => one.wings);
    expect(sum(wings, "locksFirst") / sum(wings, "mechanisms")).toBeGreaterThanOrEqual(0.8);
  });
});

describe("the simple bot", () => {
  const wins = (count, gen) =>
    range(count).filter((seed) => playSimply(newMaze({ seed: `bot-${seed}`, gen }))).length;

  it("wins most Strolls", () => expect(wins(sweep(1, 5), 1)).toBeGreaterThanOrEqual(sweep(1, 4)));
  it("wins no maze of puzzles", () => expect(wins(sweep(2, 5), 2)).toBe(0));
});

describe("one seed after another", () => {
  it("has at most two in five of its room sentences from the two before", () => {
    expect(mean(repeatShares(TRICKY.map((seed) => roomSentences(sharedMaze(seed, {})))))).toBeLessThanOrEqual(
      0.4,
    );
  });

  it("has other premises, and no errand that is always there", () => {
    const mazes = range(24).map((seed) => sharedMaze(seed, {}));
    expect(new Set(mazes.map(({ premise }) => PREMISES.indexOf(premise))).size).toBeGreaterThanOrEqual(4);
    for (const id of ["cat", "postbox", "moonflower", "music-box", "coffer"]) {
      const has = mazes.map(({ world }) => world.entity(id) !== undefined);
      expect(new Set(has), id).toEqual(new Set([true, false]));
    }
  });
});
