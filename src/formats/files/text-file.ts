import { LineCounter } from "yaml";
import { MAX_WRITTEN_BYTES } from "../limits.ts";
import type { Place, Problems } from "../problems.ts";
import { decodeAs, unicodeEncodingOf } from "./decode.ts";
import type { WorldFile } from "./world-file.ts";

export interface TextFile {
  readonly name: string;
  /** With line feeds for line ends, plain spaces for no-break ones, and no control characters but those and tabs. */
  readonly text: string;
  readonly byteLength: number;
  /** What had to be assumed or left out, to be reported if the file turns out to be part of the world. */
  readonly notes: readonly { readonly line: number; readonly message: string }[];
}

export interface Line extends Place {
  readonly text: string;
}

const NOT_UNICODE = "This file is not UTF-8, so it was read as Windows-1252. Save it as UTF-8 to be sure.";
const DAMAGED =
  'A damaged character shows as "\ufffd", here and maybe further on. Type it again, and save as UTF-8.';
const MAX_BLANK_RUN = 100;
const SAMPLE_BYTES = 2048;
const CONTROL = /[^\P{Cc}\t\n]/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is there to find them.
const TERMINAL_ESCAPE = /\x1b\[[\d;?]{0,32}[A-Za-z]/g;

export function withoutControls(text: string): string {
  return text.replace(TERMINAL_ESCAPE, "").replace(CONTROL, "");
}

/** The whole of a file of any size, in whichever encoding it has. */
export function decodeText(bytes: Uint8Array): string {
  return decodeAs(bytes, unicodeEncodingOf(bytes));
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** Without the differences that come of how a file was saved or pasted. */
export function tidied(written: string): string {
  // Unicode's separators are line ends only in a file that has no others.
  const lineEnds = /[\r\n]/.test(written) ? /\r\r?\n|[\r\u0085]/g : /[\u0085\u2028\u2029]/g;
  return written
    .replace(lineEnds, "\n")
    .replace(/[\ufeff\u200b]/g, "")
    .replaceAll("\u00a0", " ")
    .normalize("NFC");
}

export function textFileOf(name: string, written: string, byteLength = written.length): TextFile {
  const text = tidied(written);
  const control = text.search(CONTROL);
  const message = "Control characters were left out, here and wherever else the file has them.";
  const notes = control < 0 ? [] : [{ line: lineAt(text, control), message }];
  return { name, text: withoutControls(text), byteLength, notes };
}

/** Undefined for a file that is not text. One past the limit is read only far enough to be recognised. */
export function readText({ name, bytes }: WorldFile): TextFile | undefined {
  const head = bytes.subarray(0, MAX_WRITTEN_BYTES);
  const encoding = unicodeEncodingOf(head);
  const text = decodeAs(head, encoding);
  const sample = text.slice(0, SAMPLE_BYTES).replace(TERMINAL_ESCAPE, "").replaceAll("\r", "");
  if ((sample.match(CONTROL)?.length ?? 0) > 2 + sample.length / 20) return undefined;
  const file = textFileOf(name, text, bytes.length);
  const damage = file.text.indexOf("\ufffd");
  if (damage < 0 && encoding) return file;
  const line = lineAt(file.text, damage < 0 ? Math.max(0, file.text.search(/\P{ASCII}/u)) : damage);
  return { ...file, notes: [...file.notes, { line, message: damage < 0 ? NOT_UNICODE : DAMAGED }] };
}

/** Gives the place of any offset in the text. */
export function placesIn({ name: file, text }: TextFile): (offset: number) => Place {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  let last = { file, line: 1 };
  return (offset) => {
    const { line } = lines.linePos(offset);
    // The values on one line share a place, which saves much memory in a large file.
    if (line !== last.line) last = { file, line };
    return last;
  };
}

export function reportNotes({ name: file, notes }: TextFile, problems: Problems): void {
  for (const { line, message } of notes) problems.warn({ file, line }, message);
}

/** Each without its trailing spaces. A run of blank lines is cut short, so that millions cost no memory. */
export function linesOf({ name: file, text }: TextFile): Line[] {
  const lines: Line[] = [];
  let blanks = 0;
  for (const [index, written] of text.split(/[\n\u2028\u2029]/).entries()) {
    const trimmed = written.trimEnd();
    blanks = trimmed === "" ? blanks + 1 : 0;
    if (blanks <= MAX_BLANK_RUN) lines.push({ file, line: index + 1, text: trimmed });
  }
  return lines;
}
