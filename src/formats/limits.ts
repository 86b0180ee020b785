export const MEGABYTE = 1024 * 1024;

export const MAX_ROOMS = 20_000;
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

export const TOO_MANY_ROOMS = "A world may have at most 20,000 rooms. Split this one into several.";
export const TOO_MUCH_TEXT = `A world may have at most ${MAX_TEXT_BYTES / MEGABYTE} MB of text. Shorten this one, or split it into several.`;
export const TOO_DEEP = `This is nested more than ${MAX_NESTING} deep, which is the limit. Write it more flatly.`;
export const TOO_MANY_ENTRIES = `A world may have at most 1,500,000 entries, counting each line, comma and tag. Split this one into several.`;
export const TOO_MANY_FILES = "There are more than 20,000 files here. Choose the world's own files alone.";
