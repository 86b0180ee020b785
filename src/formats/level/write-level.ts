import { strToU8 } from "fflate";
import { Document, Scalar, visit } from "yaml";
import { tidied } from "../files/text-file.ts";
import { ENTRY_MARKS, hasTooManyEntries, MAX_WRITTEN_BYTES, TOO_MUCH_TEXT, tooMany } from "../limits.ts";
import { MERGE_KEY } from "./read-yaml.ts";
import { type Role, roleOfItem, roleOfKey, roleOfValue } from "./roles.ts";
import { FORMAT_VERSION, type Level } from "./schema.ts";
import { adviceOnSlip } from "./slips.ts";
import { entriesOf, isMapping } from "./table.ts";

const LINE_WIDTH = 100;
const ENTRIES_PER_BATCH = 500;
const SECTIONS_APART = ["rooms", "objects", "characters", "synonyms"] as const;
/** What a reader, an editor or a save would not pass on as it is. */
const INVISIBLE = /[^\P{Cc}\n]|[\p{Cs}\p{Zl}\p{Zp}\ufffd-\uffff]/u;
const FRAGILE_SPACE = /^\s|\s$|[^\S\n]\n/;

/** A level that would be too large to read back. */
export class LevelTooLarge extends Error {}

/** Whether a text has the form that `writeLevel` gives, and has always given. */
export function isWrittenLevel(text: string): boolean {
  return text.startsWith(`format: ${FORMAT_VERSION}\n`) && /^title: /m.test(text) && !/\n#/.test(text);
}

function needsEscapes(text: string): boolean {
  return INVISIBLE.test(text) || tidied(text) !== text;
}

/** Quoted wherever the reader would otherwise take it for something else. */
export function scalarOf(text: string, role: Role): Scalar {
  // A reader takes every scalar as text, so a numeric id needs no quotes.
  const scalar = new Scalar(/^(0|[1-9]\d{0,8})$/.test(text) ? Number(text) : text);
  if (text === MERGE_KEY || FRAGILE_SPACE.test(text) || needsEscapes(text) || adviceOnSlip(role, text))
    scalar.type = Scalar.QUOTE_DOUBLE;
  else if (text.includes("\n")) scalar.type = Scalar.BLOCK_LITERAL;
  return scalar;
}

/** Maps keep their keys in the order given, and as their author wrote them. */
function mapOf(entries: readonly (readonly [string, unknown])[], role: Role): Map<Scalar, unknown> {
  const given = entries.filter(([, value]) => value !== undefined);
  return new Map(
    given.map(([key, value]) => [scalarOf(key, roleOfKey(role)), nodeOf(value, roleOfValue(role, key))]),
  );
}

function nodeOf(value: unknown, role: Role): unknown {
  if (typeof value === "string") return scalarOf(value, role);
  if (Array.isArray(value)) return value.map((item) => nodeOf(item, roleOfItem(role)));
  return isMapping(value) ? mapOf(entriesOf(value), role) : value;
}

/** Only text in double quotes has anything to escape. An accent may join the character before it. */
function escaped(yaml: string): string {
  const code = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // A greedy match of millions of characters can overflow the stack of a regular expression.
  return yaml.replace(/[ -~]?[^\n -~]+?(?=[\n -~]|$)/g, (run) =>
    needsEscapes(run) ? run.replace(/[^ -~]/g, code) : run,
  );
}

function fieldText(field: string, node: unknown): string {
  const document = new Document(new Map([[field, node]]), { aliasDuplicateObjects: false });
  // Folding quoted text may cut an emoji in two, or lose a space. Any other is folded as it always was, because
  // a browser knows a world that it has kept by its text.
  let isFragile = false;
  visit(document, {
    Scalar(_, { type, value }) {
      isFragile ||= type === Scalar.QUOTE_DOUBLE || /[\ud800-\udfff]/.test(String(value));
    },
  });
  return escaped(document.toString({ lineWidth: LINE_WIDTH, doubleQuotedAsJSON: isFragile }));
}

/** A long section is written a batch at a time, since the library's nodes take much memory. */
function sectionText(field: string, value: unknown): string {
  const role = roleOfValue("other", field);
  const entries = isMapping(value) ? entriesOf(value) : [];
  if (entries.length === 0) return value === undefined ? "" : fieldText(field, nodeOf(value, role));
  const heading = `${field}:\n`;
  let text = heading;
  for (let start = 0; start < entries.length; start += ENTRIES_PER_BATCH)
    text += fieldText(field, mapOf(entries.slice(start, start + ENTRIES_PER_BATCH), role)).slice(
      heading.length,
    );
  return text;
}

function yamlOf(sections: Level): string {
  return Object.entries(sections)
    .map(([field, value]) => sectionText(field, value))
    .join("");
}

function checkSize(texts: readonly string[]): void {
  const refusal = (limit: string): Error =>
    new LevelTooLarge(`This world is too large to write out. ${limit}`);
  if (texts.reduce((sum, text) => sum + strToU8(text).length, 0) > MAX_WRITTEN_BYTES)
    throw refusal(TOO_MUCH_TEXT);
  if (hasTooManyEntries(texts, ENTRY_MARKS.yaml)) throw refusal(tooMany("entries"));
}

/** The whole level as one file. Throws a LevelTooLarge. */
export function writeLevel(level: Level): string {
  const text = yamlOf({ format: FORMAT_VERSION, ...level });
  checkSize([text]);
  return text;
}

/** The level as a folder: each file's name and text. Throws a LevelTooLarge. */
export function writeLevelFolder(level: Level): Map<string, string> {
  const rest = { ...level };
  const sections = new Map<string, string>();
  for (const section of SECTIONS_APART) {
    if (Object.keys(level[section] ?? {}).length > 0) {
      sections.set(`${section}.yaml`, yamlOf({ [section]: level[section] }));
    }
    delete rest[section];
  }
  const files = new Map([["level.yaml", writeLevel(rest)], ...sections]);
  checkSize([...files.values()]);
  return files;
}
