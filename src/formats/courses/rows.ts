/** The rows of a rooms file, each of which is a passage. */
import type { Line } from "../files/text-file.ts";
import type { Names } from "../names.ts";
import { type Problems, quoted } from "../problems.ts";
import { type CourseRow, targetAndKey } from "./course.ts";

/** Rows are short. Anything longer is prose, which spares the patterns below from very long lines. */
const MAX_ROW_CHARACTERS = 200;
const PLAIN_ROW = /^(?:[^:]{1,40}:\s*[^\s/]+(?:\s*\/.*|\s+\S+)?|\S+\s+(?:\d+|EXIT|-)(?:\s*\/.*|\s+\S+)?)$/i;
const SHOUTED_ROW = /^[^\s\p{Ll}]+\s+[^\s/]+(?:\s*\/.*)?$/u;

export function looksLikeRow(line: Line | undefined): boolean {
  const text = line?.text.trim() ?? "";
  return text.length <= MAX_ROW_CHARACTERS && (PLAIN_ROW.test(text) || SHOUTED_ROW.test(text));
}

/** Where a row most likely leads, before the rooms' ids are known. */
export function likelyTargetOf({ text }: Line): string {
  const front = targetAndKey(text).target;
  return front.slice(front.search(front.includes(":") ? /:/ : /\s/) + 1).trim();
}

export function parseRow(line: Line, ids: Names<true>, problems: Problems): CourseRow[] {
  const text = line.text.trim();
  const isRoom = (name: string): boolean => ids.find(name) !== undefined;
  const { target: front, key } = targetAndKey(text);
  const colon = front.indexOf(":", 1);
  const tokens = front
    .slice(colon + 1)
    .trim()
    .split(/\s+/);
  const wordCount =
    colon > 0
      ? 0
      : Math.max(
          1,
          tokens.findIndex((token, index) => index > 0 && isRoom(token)),
        );
  const word = colon > 0 ? front.slice(0, colon).trim() : tokens.slice(0, wordCount).join(" ");
  const rest = tokens.slice(wordCount);
  if (text.length > MAX_ROW_CHARACTERS || !rest[0]) {
    problems.warn(line, `${quoted(text)} is not a passage, and was left out. Write a word and then a room.`);
    return [];
  }
  // A space may stand for the slash, but a room's id may hold spaces too.
  const length = rest.findLastIndex((_, index) => isRoom(rest.slice(0, index + 1).join(" "))) + 1;
  if (key !== undefined || length === 0 || length === rest.length) {
    return [{ place: line, word, target: rest.join(" "), key }];
  }
  const spaced = rest.slice(length).join(" ");
  problems.warn(line, `${quoted(spaced)} was taken for a key. Put "/" before it, in place of the space.`);
  return [{ place: line, word, target: rest.slice(0, length).join(" "), key: spaced }];
}
