import type { Challenge } from "./generator.ts";

export type EditionName = "stroll" | "first" | "second" | "third" | "fourth";

/** What can be known of a generator without its code. */
export interface GeneratorTraits {
  /** For a recipe that gives no size. */
  readonly defaults: { readonly size: string; readonly floors: string };
  /** For a challenge whose default size is another. */
  readonly sizes?: Readonly<Partial<Record<Challenge, string>>>;
  /** Those that a recipe may ask for. The first is the default. */
  readonly challenges: readonly Challenge[];
  /** Each maze is written from one of these. */
  readonly editions: readonly EditionName[];
}

/** By version. Links, saves and replays name theirs, so none is ever taken out. */
export const GENERATORS = {
  1: { defaults: { size: "7x7", floors: "2" }, challenges: [], editions: ["stroll"] },
  2: {
    defaults: { size: "7x7", floors: "1" },
    sizes: { fiendish: "9x9" },
    challenges: ["tricky", "fiendish"],
    editions: ["first", "second", "third", "fourth"],
  },
} as const satisfies Record<number, GeneratorTraits>;
export type GeneratorVersion = keyof typeof GENERATORS;

export const NEWEST_GENERATOR = Math.max(...Object.keys(GENERATORS).map(Number));

export function isGeneratorVersion(version: number): version is GeneratorVersion {
  return Object.hasOwn(GENERATORS, version);
}
