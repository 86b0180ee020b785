import { diffArrays } from "diff";
import type { Texts } from "../../formats/editing/rewrite.ts";

/** Beyond so many changed lines, two texts are taken to have nothing in common. It bounds the time to compare them. */
const MOST_CHANGED_LINES = 2000;
const SET_ASIDE = "# This file was changed in two places at once. These lines of yours were set aside:";

/** Lines from `from` up to `to` have become these. */
export interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly lines: readonly string[];
}

export interface Merged<Value> {
  readonly value: Value;
  /** Some of our lines have become comments. */
  readonly hasClashed: boolean;
}

/** Each with its line end. */
export function linesIn(text: string): string[] {
  return text === "" ? [] : text.split(/(?<=\n)/);
}

export function hunksBetween(before: string[], after: string[]): Hunk[] {
  const changes = diffArrays(before, after, { maxEditLength: MOST_CHANGED_LINES });
  if (!changes) return [{ from: 0, to: before.length, lines: after }];
  const hunks: Hunk[] = [];
  let line = 0;
  for (const { added, removed, value } of changes) {
    const from = line;
    if (!added) line += value.length;
    if (!added && !removed) continue;
    const start = (hunks.at(-1)?.to === from && hunks.pop()) || { from, lines: [] };
    hunks.push({ from: start.from, to: line, lines: added ? [...start.lines, ...value] : start.lines });
  }
  return hunks;
}

function joined(lines: readonly string[], end: string): string {
  return lines
    .map((line, index) => (line.endsWith("\n") || index === lines.length - 1 ? line : line + end))
    .join("");
}

/** They change the same lines, or they add the same field or the same beginning at one place. */
function areRivals(one: Hunk, other: Hunk): boolean {
  if (one.from !== other.from || one.to !== one.from || other.to !== other.from)
    return one.from < other.to && other.from < one.to;
  const [first = "", second = ""] = [one, other].map(
    ({ lines }) => /^(?!\s*-)[^:]+:|.+/.exec(lines.find((line) => line.trim() !== "")?.trimEnd() ?? "")?.[0],
  );
  return first !== "" && second !== "" && (first.startsWith(second) || second.startsWith(first));
}

/** Both sets of changes. Where both changed a line, theirs stands and ours is kept as a comment at the end. */
export function mergeText(base: string, ours: string, theirs: string): Merged<string> {
  const lines = linesIn(base);
  const other = hunksBetween(lines, linesIn(theirs));
  const isTheirsToo = (hunk: Hunk): boolean =>
    other.some((one) => JSON.stringify(one) === JSON.stringify(hunk));
  const own = hunksBetween(lines, linesIn(ours)).filter((hunk) => !isTheirsToo(hunk));
  const rivalsOf = (hunk: Hunk): Hunk[] => other.filter((one) => areRivals(one, hunk));
  const setAside = own.flatMap((hunk) => {
    const rivals = rivalsOf(hunk);
    const standing = new Set(rivals.flatMap((rival) => rival.lines));
    return rivals.length > 0 ? hunk.lines.filter((line) => line.trim() !== "" && !standing.has(line)) : [];
  });
  const hunks = [...other, ...own.filter((hunk) => rivalsOf(hunk).length === 0)];
  const pieces: (readonly string[])[] = [];
  let reached = 0;
  for (const hunk of hunks.sort((one, next) => one.from - next.from || one.to - next.to)) {
    pieces.push(lines.slice(reached, hunk.from), hunk.lines);
    reached = hunk.to;
  }
  const end = theirs.includes("\r\n") ? "\r\n" : "\n";
  const comments = [SET_ASIDE, ...setAside.map((line) => `# ${line.trimEnd()}`)].map((line) => line + end);
  const hasClashed = setAside.length > 0;
  return {
    value: joined([...pieces.flat(), ...lines.slice(reached), ...(hasClashed ? comments : [])], end),
    hasClashed,
  };
}

/** The same for every file. One that is deleted on one side and changed on the other stays. */
export function mergeTexts(base: Texts, ours: Texts, theirs: Texts): Merged<Texts> {
  const value = new Map<string, string>();
  let hasClashed = false;
  for (const name of new Set([...theirs.keys(), ...ours.keys()])) {
    const [was, own, other] = [base.get(name), ours.get(name), theirs.get(name)];
    let text = own === was ? other : other === was ? own : (own ?? other);
    if (own !== undefined && other !== undefined && new Set([was, own, other]).size === 3) {
      const merged = mergeText(was ?? "", own, other);
      text = merged.value;
      hasClashed ||= merged.hasClashed;
    }
    if (text !== undefined) value.set(name, text);
  }
  return { value, hasClashed };
}
