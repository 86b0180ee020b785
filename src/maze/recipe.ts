import type { Challenge } from "./generator.ts";
import {
  GENERATORS,
  type GeneratorTraits,
  type GeneratorVersion,
  isGeneratorVersion,
  NEWEST_GENERATOR,
} from "./generators.ts";
import { normaliseSeed } from "./seed.ts";

const MIN_SIDE = 3;
const MAX_ROOMS = 1_000_000;
const MAX_FLOORS = 20;
const MAX_SEED_CHARACTERS = 200;
const MAX_QUOTED_CHARACTERS = 40;

/** All that is needed to build a maze again. */
export interface Recipe {
  readonly seed: string;
  readonly width: number;
  readonly depth: number;
  readonly floors: number;
  readonly generator: GeneratorVersion;
  /** Absent for a generator that has none. */
  readonly challenge?: Challenge;
}

/** A recipe as a link or a command line gives it. */
export interface RecipeFields {
  readonly seed: string;
  readonly size: string;
  readonly floors: string;
  readonly gen: string;
  readonly challenge?: string;
}

export const RECIPE_FIELDS = ["seed", "size", "floors", "gen", "challenge"] as const;

export class RecipeError extends Error {
  constructor(
    readonly field: keyof RecipeFields,
    message: string,
  ) {
    super(message);
  }
}

export function readRecipe(fields: Partial<RecipeFields>, freshSeed: () => string): Recipe {
  const seed = readSeed(fields.seed ?? freshSeed());
  const generator = readGenerator(fields.gen ?? String(NEWEST_GENERATOR));
  const { defaults, sizes }: GeneratorTraits = GENERATORS[generator];
  const challenge = readChallenge(fields.challenge, generator);
  const [width, depth] = readSize(fields.size ?? (challenge && sizes?.[challenge]) ?? defaults.size);
  const floors = readFloors(fields.floors ?? (fields.size === undefined ? defaults.floors : "1"));
  if (width * depth * floors > MAX_ROOMS) {
    const asked = `${quote(fields.size ?? "")} on ${floors} ${floors === 1 ? "floor" : "floors"}`;
    throw new RecipeError("size", `A maze can have at most 1,000,000 rooms in all, and ${asked} has more.`);
  }
  return { seed, width, depth, floors, generator, ...(challenge && { challenge }) };
}

export function writeRecipe({ seed, width, depth, floors, generator, challenge }: Recipe): RecipeFields {
  const fields = { seed, size: `${width}x${depth}`, floors: String(floors), gen: String(generator) };
  return challenge ? { ...fields, challenge } : fields;
}

function quote(text: string): string {
  const printable = text.replace(/\p{Cc}/gu, "");
  const cut = printable.length > MAX_QUOTED_CHARACTERS ? "…" : "";
  return `"${printable.slice(0, MAX_QUOTED_CHARACTERS)}${cut}"`;
}

function readSeed(text: string): string {
  const seed = normaliseSeed(text);
  const length = [...seed].length;
  if (length === 0) throw new RecipeError("seed", "The seed is empty. Give any words, such as amber-fox.");
  if (length > MAX_SEED_CHARACTERS) {
    throw new RecipeError(
      "seed",
      `A seed can have at most ${MAX_SEED_CHARACTERS} characters, and this has ${length}.`,
    );
  }
  if (/[\p{Cc}\p{Cs}]/u.test(seed)) {
    throw new RecipeError("seed", "The seed has a control character in it. Use ordinary text.");
  }
  return seed;
}

function readSize(text: string): [width: number, depth: number] {
  const match = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text);
  if (!match)
    throw new RecipeError("size", `The size ${quote(text)} is not a width and a depth, such as 7x7.`);
  const [width, depth] = [Number(match[1]), Number(match[2])];
  if (Math.min(width, depth) < MIN_SIDE) {
    throw new RecipeError("size", `The size ${quote(text)} is too small. A maze is at least 3x3.`);
  }
  return [width, depth];
}

function wholeNumber(text: string): number {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
}

function readFloors(text: string): number {
  const floors = wholeNumber(text);
  if (floors >= 1 && floors <= MAX_FLOORS) return floors;
  throw new RecipeError(
    "floors",
    `The number of floors must be from 1 to ${MAX_FLOORS}, not ${quote(text)}.`,
  );
}

function readChallenge(text: string | undefined, generator: GeneratorVersion): Challenge | undefined {
  const { challenges }: GeneratorTraits = GENERATORS[generator];
  const challenge = challenges.find((one) => text === undefined || one === text.trim().toLowerCase());
  if (challenge || text === undefined) return challenge;
  const problem =
    challenges.length === 0
      ? `Generator ${generator} has no challenges. Leave out the challenge, or use generator ${NEWEST_GENERATOR}.`
      : `There is no challenge ${quote(text)}. Choose ${challenges.join(" or ")}.`;
  throw new RecipeError("challenge", problem);
}

function readGenerator(text: string): GeneratorVersion {
  const generator = wholeNumber(text);
  if (isGeneratorVersion(generator)) return generator;
  throw new RecipeError(
    "gen",
    `There is no generator ${quote(text)}. The newest that this version of Lampwalk has is ${NEWEST_GENERATOR}.`,
  );
}
