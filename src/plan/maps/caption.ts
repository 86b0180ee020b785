import { escapedForMarkup } from "../../world/markup.ts";
import type { Room } from "../../world/room.ts";

/** Control characters could drive a terminal, and these and lone surrogates are not allowed in XML. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/** A world's own words, made safe to print on one line. */
export function caption(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}

/** A caption for a drawing in SVG. */
export function escaped(text: string): string {
  return escapedForMarkup(caption(text));
}

/** Stands in for the drawing of a room that has no place. */
export function exitsInWords(room: Room): string {
  const exits = room.passages.map((way) => `${way.word} ${room.isBlocked(way) ? "blocked" : `to ${way.to}`}`);
  return caption(`${room.name} (${room.id}): ${exits.join(", ") || "no exits"}`);
}

/** Breaks a name into lines, between words. */
export function wrapped(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const joins = lines.length > 0 && fits(`${lines.at(-1)} ${word}`);
    lines.push(joins ? `${lines.pop()} ${word}` : word);
  }
  return lines;
}
