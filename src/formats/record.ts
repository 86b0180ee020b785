import { strToU8 } from "fflate";
import { readCommand, writeCommand } from "../rules/command.ts";
import type { Fact } from "../rules/ledger.ts";
import { decodeText, tidied, withoutControls } from "./files/text-file.ts";
import { MEGABYTE } from "./limits.ts";
import { type Problem, type Problems, quoted } from "./problems.ts";

/** What saves, replays and links have in common. Each is a record of a run. */

export const MAX_RECORD_BYTES = 32 * MEGABYTE;
/** As many as can be played through, with undo, in 1 GB of heap. */
export const MAX_TURNS = 1_000_000;
const HASH = /^[0-9a-f]{16}$/i;

const COMMAND_COLUMNS = 32;
/** In a longer run the hashes are not lined up, since the spaces would be nearly half of the file. */
const MOST_TURNS_LINED_UP = 10_000;
const MOTION_COLUMNS = 100;

export type RecordKind = "save" | "replay" | "link";

export function tooLarge(kind: RecordKind): string {
  return `A ${kind} may hold at most ${MAX_RECORD_BYTES / MEGABYTE} MB, and this is larger.`;
}

/** What is wrong with a record, and on which line. `problems` has this fault first, and any others. */
export class RecordError extends Error {
  readonly problems: readonly Problem[];

  constructor(
    readonly line: number,
    message: string,
    others: readonly Problem[] = [],
  ) {
    super(withoutControls(message));
    this.problems = [{ severity: "error", file: "", line, message: this.message }, ...others];
  }
}

/** Some errors, as one to throw. */
export function errorOf(problems: Problems): RecordError {
  const [first, ...others] = problems.list();
  return new RecordError(first?.line ?? 1, first?.message ?? "", others);
}

export function textOfRecord(content: string | Uint8Array, kind: RecordKind): string {
  if (content.length > MAX_RECORD_BYTES) throw new RecordError(1, tooLarge(kind));
  return typeof content === "string" ? content : decodeText(content);
}

export function checkTurns(kind: RecordKind, turns: number): void {
  if (turns > MAX_TURNS)
    throw new RecordError(1, `A ${kind} may hold at most 1,000,000 turns, and this has more.`);
}

export function fitsInRecord(text: string): boolean {
  // A character is at most three bytes.
  return text.length * 3 <= MAX_RECORD_BYTES || strToU8(text).length <= MAX_RECORD_BYTES;
}

/**
 * A record's text, if it could be read back. Rather than be refused, it goes without the extras that nothing
 * depends on, such as the camera's track. Throws a RecordError that names the limit.
 */
export function withinLimits(kind: RecordKind, turns: number, write: (hasExtras: boolean) => string): string {
  checkTurns(kind, turns);
  for (const hasExtras of [true, false]) {
    const text = write(hasExtras);
    if (fitsInRecord(text)) return text;
  }
  throw new RecordError(1, tooLarge(kind));
}

/** Whether an editor, a mail program or the tidying of a file as it is read might alter a text. */
export function isFragile(text: string): boolean {
  return /[^ -~]/.test(text) && (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufffd]/u.test(text) || tidied(text) !== text);
}

/** JSON with the same meaning, in ASCII if it is fragile. */
export function escaped(json: string): string {
  const code = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return isFragile(json) ? json.replace(/[^ -~]/g, code) : json;
}

export interface RecordLine {
  readonly line: number;
  readonly text: string;
}

/** A record's settings, and the written world that it carries, if any. */
export class Heading {
  constructor(
    readonly settings: ReadonlyMap<string, RecordLine>,
    readonly level?: RecordLine,
  ) {}

  required(name: string): RecordLine {
    const found = this.settings.get(name);
    if (!found) throw new RecordError(1, `There is no "${name}:" line. Restore it from the original.`);
    return found;
  }

  /** 0 if it is not set. */
  number(name: string): number {
    const { line, text } = this.settings.get(name) ?? { line: 1, text: "0" };
    if (/^\d{1,21}(\.\d+)?$/.test(text)) return Number(text);
    throw new RecordError(line, `"${name}" should be a number, such as 0, and is ${quoted(text)}.`);
  }
}

export function checkFormat(kind: RecordKind, { line, text }: RecordLine, newest: number): void {
  if (text === String(newest)) return;
  const isNewer = /^\d+$/.test(text) && Number(text) > newest;
  const remedy = isNewer ? "Open it with a newer Lampwalk." : "Get the original again.";
  throw new RecordError(
    line,
    `This ${kind} is in format ${quoted(text)}, and this Lampwalk reads format ${newest}. ${remedy}`,
  );
}

export interface SavedTurn {
  readonly command: string;
  readonly hash: string;
  readonly continues?: boolean;
}

/** A command's words are JSON strings where they need to be, so a fragile one can be escaped. */
function escapedCommand(command: string): string {
  if (!isFragile(command)) return command;
  return command.replace(/"(?:[^"\\]|\\.)*"|[^ ]+/g, (word) => {
    if (!isFragile(word)) return word;
    return escaped(word.startsWith('"') ? word : JSON.stringify(word));
  });
}

/** One line each. `mark` goes before a turn that came from the same input as the last. */
export function writeTurns(turns: readonly SavedTurn[], mark = ""): string[] {
  const columns = turns.length > MOST_TURNS_LINED_UP ? 0 : COMMAND_COLUMNS;
  return turns.map(
    ({ command, hash, continues }) =>
      `${`${continues ? mark : ""}${escapedCommand(command)}`.padEnd(columns)} # ${hash}`,
  );
}

/** Reads the lines of one record. A long run repeats few commands, so each is parsed and kept only once. */
export class TurnReader {
  private readonly commands = new Map<string, string>();

  read({ line, text }: RecordLine): SavedTurn & { readonly line: number } {
    const cut = text.lastIndexOf("#");
    const [written, hash] = [text.slice(0, cut).trim(), text.slice(cut + 1).trim()];
    if (cut < 0 || !HASH.test(hash)) {
      throw new RecordError(line, `${quoted(text)} does not end in a hash: "#" and 16 hexadecimal digits.`);
    }
    let command = this.commands.get(written);
    if (command === undefined) {
      const read = readCommand(written);
      if (!read)
        throw new RecordError(line, `${quoted(written)} is not a recorded command, such as "go north".`);
      command = writeCommand(read);
      this.commands.set(written, command);
    }
    return { line, command, hash: hash.toLowerCase() };
  }
}

export interface PlacedFact {
  readonly line: number;
  readonly fact: Fact;
}

export function writeFact(fact: Fact): string {
  return escaped(JSON.stringify(fact));
}

export function isFact(value: unknown): value is Fact {
  if (!Array.isArray(value) || value.length !== 3) return false;
  const [column, id, content]: unknown[] = value;
  return (
    typeof column === "string" && typeof id === "string" && (content === null || typeof content !== "object")
  );
}

/** Undefined for text that is not JSON. */
export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readFact({ line, text }: RecordLine): PlacedFact {
  const fact = parsedJson(text);
  if (isFact(fact)) return { line, fact };
  throw new RecordError(
    line,
    `${quoted(text)} is not a fact, such as ["visited","hall",true]. Restore the line.`,
  );
}

export function writeMotion(motion: string): string[] {
  return motion.match(new RegExp(`.{1,${MOTION_COLUMNS}}`, "g")) ?? [];
}

/** Nothing depends on the track, so one that is damaged is only left out. */
export function readMotion(motion: string): string {
  return /^[\w-]*$/.test(motion) ? motion : "";
}
