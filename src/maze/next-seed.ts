import { editionOf } from "./build-maze.ts";
import { GENERATORS, type GeneratorTraits } from "./generators.ts";
import { speakableSeed } from "./seed.ts";

const { editions }: GeneratorTraits = GENERATORS[2];

/** A fresh seed whose puzzle maze is in the next edition, so that mazes played in a row seldom share their words. */
export function seedAfter(previous: string, next: () => number): string {
  const placeOf = (seed: string): number => editions.indexOf(editionOf({ seed, generator: 2 }));
  const wanted = (placeOf(previous) + 1) % editions.length;
  for (;;) {
    const seed = speakableSeed(next);
    if (placeOf(seed) === wanted) return seed;
  }
}
