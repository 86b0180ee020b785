/** New values as YAML, in the way that a person would write them. */
import { Document, Scalar, YAMLSeq } from "yaml";
import { type Role, roleOfItem, roleOfKey, roleOfValue } from "../level/roles.ts";
import { isMapping } from "../level/table.ts";
import { scalarOf } from "../level/write-level.ts";
import { givenEntries } from "./values.ts";

const LINE_WIDTH = 110;
/** Left on a line for the field's name. */
const KEY_WIDTH = 14;
export const INDENT = 2;

const STYLES: Readonly<Record<string, Scalar.Type>> = {
  '"': Scalar.QUOTE_DOUBLE,
  "'": Scalar.QUOTE_SINGLE,
  ">": Scalar.BLOCK_FOLDED,
  "|": Scalar.BLOCK_LITERAL,
};

/** `mark` is the first character of the text that this replaces, whose quoting it keeps where it can. */
function styled(value: unknown, role: Role, mark = ""): Scalar {
  if (typeof value !== "string") return new Scalar(value);
  const scalar = scalarOf(value, role);
  const takesLines = scalar.type === Scalar.BLOCK_LITERAL && (mark === ">" || mark === '"');
  if (STYLES[mark] && (!scalar.type || takesLines))
    return Object.assign(new Scalar(value), { type: STYLES[mark] });
  return scalar;
}

/** On one line, and safe inside brackets. */
export function flowText(value: unknown, role: Role, mark?: string): string {
  if (Array.isArray(value)) return `[${value.map((item) => flowText(item, roleOfItem(role))).join(", ")}]`;
  if (isMapping(value)) {
    const pairs = givenEntries(value).map(([key, one]) => flowPair(key, one, role));
    return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
  }
  const scalar = styled(value, role, mark);
  if (scalar.type === Scalar.BLOCK_LITERAL) scalar.type = Scalar.QUOTE_DOUBLE;
  const list = Object.assign(new YAMLSeq(), { items: [scalar], flow: true });
  return new Document(list).toString({ lineWidth: 0, doubleQuotedAsJSON: true }).slice(2, -3);
}

/** `role` is that of the mapping. */
export function flowPair(key: string, value: unknown, role: Role): string {
  return `${flowText(key, roleOfKey(role))}: ${flowText(value, roleOfValue(role, key))}`;
}

/** A position, an exit, or a few words. */
function readsWellInBrackets(value: unknown): boolean {
  if (Array.isArray(value)) return value.every((item) => typeof item === "string" && !/\s/.test(item));
  const entries = isMapping(value) ? givenEntries(value) : [];
  const isShort = entries.every(([, one]) => typeof one !== "object" && !/\s/.test(String(one)));
  return isShort && (entries.length === 0 || entries.some(([key]) => key === "x" || key === "to"));
}

function scalarText(value: unknown, role: Role, column: number, mark?: string): string {
  const scalar = styled(value, role, mark);
  const width = Math.max(LINE_WIDTH - column, LINE_WIDTH / 2);
  if (!scalar.type && String(value).length > width - KEY_WIDTH) scalar.type = Scalar.BLOCK_FOLDED;
  const lineWidth = scalar.type === Scalar.BLOCK_FOLDED ? width : 0;
  const text = new Document(new Map([["k", scalar]])).toString({ lineWidth, doubleQuotedAsJSON: true });
  return text.slice("k:".length, -1).replace(/\n(?=.)/g, `\n${" ".repeat(column)}`);
}

/** All that follows the colon or the dash of an entry that starts in `column`. */
export function blockText(value: unknown, role: Role, column: number, mark?: string): string {
  if (typeof value !== "object") return scalarText(value, role, column, mark);
  if (readsWellInBrackets(value)) return ` ${flowText(value, role)}`;
  const lines = Array.isArray(value)
    ? value.map((item) => blockItem(item, role, column + INDENT))
    : givenEntries(value as Record<string, unknown>).map(([key, one]) =>
        blockPair(key, one, role, column + INDENT),
      );
  return `\n${lines.join("\n")}`;
}

/** `role` is that of the mapping. */
export function blockPair(key: string, value: unknown, role: Role, column: number): string {
  return `${" ".repeat(column)}${flowText(key, roleOfKey(role))}:${blockText(value, roleOfValue(role, key), column)}`;
}

/** `role` is that of the list. */
export function blockItem(item: unknown, role: Role, column: number): string {
  return `${" ".repeat(column)}-${blockText(item, roleOfItem(role), column).replace(/^\n +/, " ")}`;
}
