import type { Fact } from "../rules/ledger.ts";
import { quoted } from "./problems.ts";
import {
  checkFormat,
  checkTurns,
  escaped,
  Heading,
  isFragile,
  type PlacedFact,
  parsedJson,
  RecordError,
  type RecordLine,
  readFact,
  readMotion,
  type SavedTurn,
  TurnReader,
  withinLimits,
  writeFact,
  writeMotion,
  writeTurns,
} from "./record.ts";

/** The layout of the file. Settings and sections that a reader does not know are skipped, so it can grow. */
const REPLAY_FORMAT = 1;

const TITLE = "Lampwalk replay";
const END = /^\[end\]\s+(\d+) turns?,\s+([0-9a-f]{16})$/i;
const CUT_OFF = "The replay is cut off: its [end] line is missing or incomplete. Copy the whole file again.";

export interface Recording {
  /** In the order in which they are written, after the format's version. */
  readonly settings: Readonly<Record<string, string>>;
  /** The whole text of a written world. */
  readonly level?: string;
  /** The state that an edited run begins in. */
  readonly start?: readonly Fact[];
  readonly turns: readonly SavedTurn[];
  readonly motion: string;
  readonly finalHash: string;
}

/** A replay as read, with the line of everything in it. Whether it plays is not yet known. */
export interface ReplayFile {
  readonly heading: Heading;
  readonly start?: readonly PlacedFact[];
  readonly turns: readonly { readonly line: number; readonly command: string; readonly hash?: string }[];
  readonly motion: string;
  readonly end: { readonly line: number; readonly hash: string };
}

/** Throws a RecordError for a run that is past a limit. */
export function writeReplayFile({ settings, level, start, turns, motion, finalHash }: Recording): string {
  const section = (name: string, lines: readonly string[] | undefined): string[] =>
    lines ? ["", `[${name}]`, ...lines] : [];
  const essentials = [
    TITLE,
    `format: ${REPLAY_FORMAT}`,
    ...Object.entries(settings).map(
      ([name, value]) => `${name}: ${needsQuotes(value) || /^["\s]/.test(value) ? inQuotes(value) : value}`,
    ),
    ...section(
      "world",
      level?.split("\n").map((text) => (needsQuotes(text) ? inQuotes(text) : `| ${text}`.trimEnd())),
    ),
    ...section("start", start?.map(writeFact)),
    ...section("commands", writeTurns(turns)),
  ].join("\n");
  const end = `[end] ${turns.length} ${turns.length === 1 ? "turn" : "turns"}, ${finalHash}`;
  return withinLimits("replay", turns.length, (hasExtras) => {
    const track = section("motion", hasExtras && motion !== "" ? writeMotion(motion) : undefined);
    return [essentials, ...track, "", end, ""].join("\n");
  });
}

function needsQuotes(text: string): boolean {
  return /\s$/.test(text) || isFragile(text);
}

function inQuotes(text: string): string {
  return escaped(JSON.stringify(text));
}

function unquoted({ line, text }: RecordLine): string {
  const value = parsedJson(text);
  if (typeof value === "string") return value;
  throw new RecordError(line, `${quoted(text)} is not properly quoted. Restore the line from the original.`);
}

/** Throws a RecordError for the first thing that is wrong. */
export function readReplayFile(text: string): ReplayFile {
  const [title, ...lines] = text
    .split(/\r\r?\n|[\r\n]/)
    .map((written, index) => ({ line: index + 1, text: written.trim() }))
    .filter((one) => one.text !== "" && !one.text.startsWith("#"));
  if (title?.text.toLowerCase() !== TITLE.toLowerCase()) {
    const found = title ? `begins ${quoted(title.text)}` : "is empty";
    throw new RecordError(
      title?.line ?? 1,
      `This is not a replay, which begins "${TITLE}". The file ${found}.`,
    );
  }
  const stained = lines.find((one) => /[^\P{Cc}\t\u007f-\u009f]/u.test(one.text));
  if (stained)
    throw new RecordError(
      stained.line,
      "This line has control characters, such as a terminal's colour codes. Remove them.",
    );

  const firstSection = lines.findIndex((one) => one.text.startsWith("["));
  // In a file that is cut off before any section, the last line may be only part of one.
  const settings = readSettings(lines.slice(0, firstSection));
  // A newer format is named before anything else is held against the file.
  const format = settings.get("format");
  if (format) checkFormat("replay", format, REPLAY_FORMAT);
  const endAt = lines.findIndex((one) => /^\[end\]/i.test(one.text));
  const last = lines[endAt] ?? lines.at(-1) ?? title;
  const [, count, hash] = END.exec(last.text) ?? [];
  if (count === undefined || hash === undefined) throw new RecordError(last.line, CUT_OFF);
  const extra = lines[endAt + 1];
  if (extra)
    throw new RecordError(
      extra.line,
      "There is more after the [end] line. A file holds one replay: remove the rest.",
    );

  const sections = readSections(lines.slice(firstSection, endAt));
  const heading = new Heading(settings, readLevel(sections.get("world")));
  heading.required("format");
  const commands = sections.get("commands") ?? [];
  checkTurns("replay", commands.length);
  const reader = new TurnReader();
  const turns = commands.map((one) => reader.read(one));
  if (turns.length !== Number(count)) {
    throw new RecordError(
      last.line,
      `The replay should have ${count} turns, and has ${turns.length}. Lines were lost or added.`,
    );
  }
  const start = sections.get("start")?.map(readFact);
  const motion = readMotion((sections.get("motion") ?? []).map((one) => one.text).join(""));
  return { heading, start, turns, motion, end: { line: last.line, hash: hash.toLowerCase() } };
}

function readSettings(lines: readonly RecordLine[]): Map<string, RecordLine> {
  const settings = new Map<string, RecordLine>();
  for (const { line, text } of lines) {
    const colon = text.indexOf(":");
    if (colon < 1) throw new RecordError(line, `${quoted(text)} is not a setting, such as "size: 7x7".`);
    const name = text.slice(0, colon).trim().toLowerCase();
    const value = { line, text: text.slice(colon + 1).trim() };
    if (settings.has(name)) throw new RecordError(line, `${quoted(name)} is set twice. Remove one.`);
    settings.set(name, value.text.startsWith('"') ? { line, text: unquoted(value) } : value);
  }
  return settings;
}

function readSections(lines: readonly RecordLine[]): Map<string, RecordLine[]> {
  const sections = new Map<string, RecordLine[]>();
  let section: RecordLine[] = [];
  for (const one of lines) {
    const name = /^\[([\w -]+)\]$/.exec(one.text)?.[1]?.toLowerCase();
    if (name === undefined) {
      section.push(one);
      continue;
    }
    if (sections.has(name)) throw new RecordError(one.line, `There are two [${name}] sections. Remove one.`);
    section = [];
    sections.set(name, section);
  }
  return sections;
}

function readLevel(lines: readonly RecordLine[] | undefined): RecordLine | undefined {
  const texts = lines?.map((one) => (one.text.startsWith("|") ? one.text.slice(2) : unquoted(one)));
  return texts && { line: lines?.[0]?.line ?? 1, text: texts.join("\n") };
}
