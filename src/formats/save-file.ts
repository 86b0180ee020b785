import * as v from "valibot";
import { hashText } from "../rules/hash.ts";
import { decodeText, textFileOf } from "./files/text-file.ts";
import { Problems } from "./problems.ts";
import {
  checkFormat,
  checkTurns,
  errorOf,
  Heading,
  type PlacedFact,
  RecordError,
  readFact,
  readMotion,
  type SavedTurn,
  TurnReader,
} from "./record.ts";
import { fields, ONE_VALUE, type SavedState, STATE } from "./save-state.ts";
import { SaveYaml, type YamlPath } from "./save-yaml.ts";

export const SAVE_FORMAT = 1;
/** Marks a turn that came from the same typed line as the one before. */
export const CONTINUES = "+ ";

const MARKER = /^\ufeff?lampwalk:[ \t]*["']?save\b/im;
const END = /^end:[ \t]*["']?of save\b/im;
const SAMPLE_BYTES = 4096;

/** Beside the state, each entry is a setting or a block of lines. */
const SAVE = fields(
  v.objectWithRest(
    { state: STATE },
    ONE_VALUE,
    'There is no "state:" section. Restore it from the original.',
  ),
);

/** A save as read. Its `state` means nothing until its world has been made. */
export interface SaveFile {
  readonly heading: Heading;
  readonly state: SavedState;
  readonly start?: readonly PlacedFact[];
  /** Undefined if the journal has a line that is not a turn. */
  readonly turns?: readonly SavedTurn[];
  /** The journal is as it was written. */
  readonly hasChecksum: boolean;
  readonly trail: readonly number[];
  readonly motion: string;
  lineOf(path: YamlPath): number;
}

export function checksumOf(lines: readonly string[]): string {
  return `c${hashText(lines.join("\n").replace(/[^\S\n]{2,}|[^\S\n ]/g, " ")).toString(16)}`;
}

/** Whether a file is meant for a save, sound or not. */
export function isSave(content: string | Uint8Array): boolean {
  const head = content.slice(0, SAMPLE_BYTES);
  return MARKER.test(typeof head === "string" ? head : decodeText(head));
}

function parse(written: string): SaveYaml {
  const file = textFileOf("", written);
  const { text } = file;
  if (!MARKER.test(text)) {
    const found = /^\s*Lampwalk replay/.test(text)
      ? "It is a replay, which can be watched but not loaded."
      : 'A save has the line "lampwalk: save".';
    throw new RecordError(1, `This is not a save. ${found}`);
  }
  const yaml = new SaveYaml(file);
  // A newer format is named before anything else is held against the file.
  const format = yaml.peek("format") ?? "";
  if (/^\d+$/.test(format)) checkFormat("save", { line: yaml.lineOf(["format"]), text: format }, SAVE_FORMAT);
  if (END.test(text)) return yaml;
  throw new RecordError(
    yaml.lineAt(text.trimEnd().length),
    'The save is cut off, or its last line is no longer "end: of save". Copy the whole file again.',
  );
}

/** Throws a RecordError. */
export function readSaveFile(written: string): SaveFile {
  const yaml = parse(written);
  const result = v.safeParse(SAVE, yaml.contents());
  if (!result.success) {
    const problems = new Problems();
    for (const { path = [], message } of result.issues)
      problems.error({ file: "", line: yaml.lineOf(path.map(({ key }) => key)) }, message);
    throw errorOf(problems);
  }
  const { state, world, origin, journal, trail, motion, ...rest } = result.output;
  const settings = Object.entries(rest).map(
    ([name, text]) => [name, { line: yaml.lineOf([name]), text: text ?? "" }] as const,
  );
  // A block starts on the line below its key.
  const level = world ? { line: yaml.lineOf(["world"]) + 1, text: world } : undefined;
  const heading = new Heading(new Map(settings), level);
  checkFormat("save", heading.required("format"), SAVE_FORMAT);

  const originLine = yaml.lineOf(["origin"]) + 1;
  const start = origin?.split("\n").flatMap((text, index) => {
    return text.trim() === "" ? [] : readFact({ line: originLine + index, text });
  });
  const lines = (journal ?? "")
    .split("\n")
    .map((text) => text.trim())
    .filter((text) => text !== "");
  checkTurns("save", lines.length);
  return {
    heading,
    state,
    start,
    turns: readJournal(lines),
    hasChecksum: checksumOf(lines) === rest.checksum,
    trail: (trail?.match(/\S+/g) ?? []).map(Number),
    motion: readMotion(motion?.replace(/\s/g, "") ?? ""),
    lineOf: (path) => yaml.lineOf(path),
  };
}

function readJournal(lines: readonly string[]): SavedTurn[] | undefined {
  const reader = new TurnReader();
  try {
    return lines.map((text) => {
      const continues = text.startsWith(CONTINUES);
      const { command, hash } = reader.read({
        line: 1,
        text: continues ? text.slice(CONTINUES.length) : text,
      });
      return continues ? { command, hash, continues } : { command, hash };
    });
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}
