import { expect, it } from "vitest";
import { editionOf } from "../../src/maze/build-maze.ts";
import { GENERATORS } from "../../src/maze/generators.ts";
import { seedAfter } from "../../src/maze/next-seed.ts";
import { RecipeError, readRecipe, writeRecipe } from "../../src/maze/recipe.ts";
import { speakableSeed } from "../../src/maze/seed.ts";
import { Random } from "../../src/rules/random.ts";

const read = (fields) => writeRecipe(readRecipe(fields, () => "fresh"));

it("defaults to a tricky 7x7 of generator 2", () => {
  expect(read({})).toEqual({ seed: "fresh", size: "7x7", floors: "1", gen: "2", challenge: "tricky" });
});

it("makes a fiendish maze 9x9, unless it is given a size", () => {
  expect(read({ challenge: " Fiendish " })).toMatchObject({ size: "9x9", gen: "2", challenge: "fiendish" });
  expect(read({ challenge: "fiendish", size: "8x8" }).size).toBe("8x8");
});

it("deals every edition before any comes again, when each seed is made to follow the last", () => {
  const { next } = new Random("editions", "test");
  const seeds = ["amber-fox"];
  while (seeds.length < 12) seeds.push(seedAfter(seeds.at(-1), next));
  const editions = seeds.map((seed) => editionOf({ seed, generator: 2 }));
  const { length } = GENERATORS[2].editions;
  for (let at = length; at <= seeds.length; at++)
    expect(new Set(editions.slice(at - length, at)).size).toBe(length);
});

it("gives generator 1 7x7 on two floors, and one floor when a size is given", () => {
  const gen = "1";
  expect(read({ gen })).toEqual({ seed: "fresh", size: "7x7", floors: "2", gen });
  expect(read({ gen, size: " 4 X 9 " })).toEqual({ seed: "fresh", size: "4x9", floors: "1", gen });
  expect(read({ gen, floors: "3" })).toMatchObject({ size: "7x7", floors: "3" });
});

it.each([
  [{ seed: "  " }, "seed", /empty/],
  [{ seed: "a".repeat(201) }, "seed", /at most 200/],
  [{ seed: "a\u001b[2J" }, "seed", /control character/],
  [{ size: "2x9" }, "size", /at least 3x3/],
  [{ size: "big" }, "size", /"big" is not a width and a depth/],
  [{ size: "-3x3" }, "size", /not a width/],
  [{ size: "1001x1000" }, "size", /1,000,000/],
  [{ size: "1000x1000", floors: "2" }, "size", /on 2 floors/],
  [{ floors: "0" }, "floors", /1 to 20/],
  [{ floors: "21" }, "floors", /1 to 20/],
  [{ floors: "1.5" }, "floors", /"1.5"/],
  [{ challenge: "easy" }, "challenge", /no challenge "easy". Choose tricky or fiendish/],
  [{ challenge: "tricky", gen: "1" }, "challenge", /Generator 1 has no challenges/],
  [{ gen: "3" }, "gen", /newest/],
])("refuses %j", (fields, field, message) => {
  expect(() => read(fields)).toThrow(RecipeError);
  expect(() => read(fields)).toThrow(
    expect.objectContaining({ field, message: expect.stringMatching(message) }),
  );
});

it("makes fresh seeds that can be said aloud and are already in their normal form", () => {
  const { next } = new Random("seeds", "test");
  for (const seed of Array.from({ length: 300 }, () => speakableSeed(next))) {
    expect(seed).toMatch(/^[a-z]+-[a-z]+-\d\d$/);
    expect(read({ seed }).seed).toBe(seed);
  }
});
