import { LineCounter } from "yaml";
import { MAX_WRITTEN_BYTES } from "../limits.ts";
import type { Place, Problems } from "../problems.ts";
import type { WorldFile } from "./world-file.ts";

/** Every host has it, but the engine compiles without any host's types. */
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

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

const MAX_BLANK_RUN = 100;
const SAMPLE_BYTES = 2048;
const CONTROL = /[^\P{Cc}\t\n]/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is there to find them.
const TERMINAL_ESCAPE = /\x1b\[[\d;?]{0,32}[A-Za-z]/g;
/** Some versions of Node decode Windows-1252 as Latin-1, which lacks these, from 0x80 on. */
const WINDOWS_EXTRAS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

export function withoutControls(text: string): string {
  return text.replace(TERMINAL_ESCAPE, "").replace(CONTROL, "");
}

function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > sample.length / 4) return "utf-16le";
  return zerosAt(0) > sample.length / 4 ? "utf-16be" : undefined;
}

function decode(bytes: Uint8Array, isCutShort: boolean): { text: string; isGuess: boolean } {
  try {
    const utf16 = utf16Encoding(bytes);
    const decoder = new TextDecoder(utf16 ?? "utf-8", { fatal: !utf16 && !isCutShort });
    return { text: decoder.decode(bytes), isGuess: false };
  } catch {
    const text = new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/^ï»¿/, "")
      .replace(/[\u0080-\u009f]/g, (character) => WINDOWS_EXTRAS.charAt(character.charCodeAt(0) - 0x80));
    return { text, isGuess: true };
  }
}

/** The whole of a file of any size, in whichever encoding it has. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes, false).text;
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
  const { text, isGuess } = decode(bytes.subarray(0, MAX_WRITTEN_BYTES), bytes.length > MAX_WRITTEN_BYTES);
  const sample = text.slice(0, SAMPLE_BYTES).replace(TERMINAL_ESCAPE, "").replaceAll("\r", "");
  if ((sample.match(CONTROL)?.length ?? 0) > 2 + sample.length / 20) return undefined;
  const file = textFileOf(name, text, bytes.length);
  if (!isGuess) return file;
  const line = lineAt(file.text, Math.max(0, file.text.search(/\P{ASCII}/u)));
  const message = "This file is not UTF-8, so it was read as Windows-1252. Save it as UTF-8 to be sure.";
  return { ...file, notes: [...file.notes, { line, message }] };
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
