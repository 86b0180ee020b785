export const MEGABYTE = 1024 * 1024;

export const MAX_ROOMS = 20_000;
export const MAX_EXITS = 400_000;
export const MAX_OBJECTS = 100_000;
export const MAX_TEXT_BYTES = 16 * MEGABYTE;
/** A level as Lampwalk writes it is longer than its source, so it has twice the room. */
export const MAX_WRITTEN_BYTES = 2 * MAX_TEXT_BYTES;
export const MAX_PICTURE_BYTES = 16 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 256 * MEGABYTE;
/** Lines, and whatever else starts an entry in a format, such as commas in YAML. Memory goes by these. */
export const MAX_ENTRIES = 1_500_000;
export const MAX_FILES = 20_000;
export const MAX_NESTING = 32;
/** How many values one file's YAML aliases may repeat, in all. */
export const MAX_ALIASED_VALUES = 500_000;

const COUNTED = {
  rooms: [MAX_ROOMS, "rooms"],
  exits: [MAX_EXITS, "exits"],
  objects: [MAX_OBJECTS, "objects, doors and characters"],
  entries: [MAX_ENTRIES, "entries, counting lines and what parts them"],
} as const;

/** These two are worded only when they are needed, since the first number to be formatted takes as long as a few frames. */
export function tooMany(kind: keyof typeof COUNTED): string {
  const [limit, what] = COUNTED[kind];
  return `A world may have at most ${limit.toLocaleString("en-US")} ${what}. Split this one into several.`;
}

export function tooManyFiles(): string {
  return `There are more than ${MAX_FILES.toLocaleString("en-US")} files here. Choose the world's own files alone.`;
}

export const TOO_MUCH_TEXT = `A world may have at most ${MAX_TEXT_BYTES / MEGABYTE} MB of text, or ${MAX_WRITTEN_BYTES / MEGABYTE} MB as Lampwalk writes it. Shorten this one, or split it into several.`;
export const TOO_DEEP = `This is nested more than ${MAX_NESTING} deep, which is the limit. Write it more flatly.`;

/** What starts an entry in each kind of text. */
export const ENTRY_MARKS = {
  yaml: /[\n,[{]|- (?=- |\w{1,20}:)/g,
  lines: /\n[^\n]|\t[^\t]/g,
  markup: /[<&=\n]/g,
};

export function hasTooManyEntries(texts: readonly string[], marks: RegExp): boolean {
  let entries = 0;
  for (const text of texts) for (const _ of text.matchAll(marks)) if (++entries > MAX_ENTRIES) return true;
  return false;
}

/** How many squares from 0 a room's `position` may be. */
export const FURTHEST_POSITION = 999;
