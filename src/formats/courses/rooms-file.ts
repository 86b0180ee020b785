/** The rooms file of the numbered and named dialects, which differ only in how a row is written. */
import { type Line, linesOf, type TextFile } from "../files/text-file.ts";
import { fold, Names } from "../names.ts";
import { type Problems, quoted } from "../problems.ts";
import type { CourseRoom } from "./course.ts";
import { readRoomTexts } from "./room-text.ts";
import { likelyTargetOf, looksLikeRow, parseRow } from "./rows.ts";

const SEPARATOR = "-----";
const SAMPLE_CHARACTERS = 200_000;
const RULE = /^[-–—]{2,}$/;

/** A room before its rows are parsed, which takes knowing every room's id. */
interface Entry {
  readonly head: readonly Line[];
  readonly rows: Line[];
  /** The file ends before any separator does. */
  readonly isOpen?: boolean;
}

function isOneWord({ text }: Line): boolean {
  return /^[^\s:]+$/.test(text.trim());
}

/** Cuts the file at each separator. A longer or shorter rule counts only where a row follows it. */
function segmentsOf(lines: readonly Line[], problems: Problems): Line[][] {
  let segment: Line[] = [];
  const segments = [segment];
  const isStandard = lines.some(({ text }) => text.trim() === SEPARATOR);
  for (const [index, line] of lines.entries()) {
    const text = line.text.trim();
    const next = lines[index + 1];
    const isRule = RULE.test(text);
    const endsText = text === SEPARATOR || (isRule && (!isStandard || looksLikeRow(next)));
    const isGlued = !isRule && text.endsWith(SEPARATOR) && (looksLikeRow(next) || !next?.text);
    const rest = text.startsWith(SEPARATOR) ? { ...line, text: text.slice(SEPARATOR.length) } : undefined;
    const leadsRow = !isRule && rest !== undefined && !rest.text.includes("--") && looksLikeRow(rest);
    if (isGlued || leadsRow)
      problems.warn(line, `${SEPARATOR} was taken to end the text. Give it its own line.`);
    if (isGlued) segment.push({ ...line, text: line.text.slice(0, -SEPARATOR.length).trimEnd() });
    if (endsText || isGlued || leadsRow) {
      segment = leadsRow && !isGlued ? [rest] : [];
      segments.push(segment);
    } else {
      segment.push(line);
    }
  }
  return segments;
}

/** Whether the paragraph that starts here is more rows, though a blank line has come between. */
function isRowsParagraph(segment: readonly Line[], start: number, isLast: boolean): boolean {
  let end = start;
  while (looksLikeRow(segment[end])) end++;
  return segment[end] ? segment[end]?.text === "" : isLast;
}

/** Between two separators come one room's rows and then the next room's head. This finds where that starts. */
function headStart(segment: readonly Line[], isLast: boolean): number {
  for (const [index, line] of segment.entries()) {
    if (line.text === "") continue;
    const next = segment[index + 1];
    if (segment[index - 1]?.text === "" && !isRowsParagraph(segment, index, isLast)) return index;
    if (!isLast && isOneWord(line) && next?.text !== "" && !looksLikeRow(next)) return index;
  }
  return segment.length;
}

function entriesIn(file: TextFile, problems: Problems): Entry[] {
  const segments = segmentsOf(linesOf(file), problems);
  const entries: Entry[] = [];
  for (const [index, segment] of segments.entries()) {
    const isLast = index === segments.length - 1;
    const start = index === 0 ? 0 : headStart(segment, isLast);
    for (const row of segment.slice(0, start)) if (row.text !== "") entries.at(-1)?.rows.push(row);
    const rest = segment.slice(start);
    const first = rest.findIndex(({ text }) => text !== "");
    const [id, ...head] = first < 0 ? [] : rest.slice(first);
    if (!id) continue;
    if (!isLast) {
      entries.push({ head: withoutPreface([id, ...head], index === 0, problems), rows: [] });
    } else if (isOneWord(id) && head.some(({ text }) => text !== "")) {
      entries.push({ head: [id, ...head], rows: [], isOpen: true });
    } else {
      problems.warn(id, "The text from here on is not a room, and was left out.");
    }
  }
  return entries;
}

/** Where a separator is missing, a room's rows and the whole of the next room have run into its text. */
function withSeparatorsRestored(entries: readonly Entry[], problems: Problems): Entry[] {
  const ids = new Set(["0", "exit", "-", ...entries.map(({ head }) => fold(head[0]?.text ?? ""))]);
  const rowLike = entries.flatMap(({ head, rows }) => [...head.slice(2).filter(looksLikeRow), ...rows]);
  const targets = new Set(rowLike.map((row) => fold(likelyTargetOf(row))));
  const certainTargets = new Set(entries.flatMap(({ rows }) => rows.map((row) => fold(likelyTargetOf(row)))));

  const unseparated = (lines: readonly Line[]): Entry => {
    const end = Math.max(2, lines.findLastIndex((line) => line.text !== "" && !looksLikeRow(line)) + 1);
    const rows = lines.slice(end).filter(({ text }) => text !== "");
    const [id] = lines;
    if (rows[0])
      problems.warn(rows[0], `This was taken for a room's first passage. Put a ${SEPARATOR} line above it.`);
    else if (id)
      problems.warn(id, `The room ${quoted(id.text)} has no ${SEPARATOR} line, so it has no exits. Add one.`);
    return { head: lines.slice(0, end), rows };
  };
  const startsRoom = (head: readonly Line[], index: number): boolean => {
    const [line, next] = [head[index], head[index + 1]];
    if (!line || !next?.text || !isOneWord(line) || ids.has(fold(line.text))) return false;
    const isApart = head[index - 1]?.text === "";
    const above = head[index - (isApart ? 2 : 1)];
    if (!above || !looksLikeRow(above)) return isApart && certainTargets.has(fold(line.text));
    return targets.has(fold(line.text)) || (isApart && ids.has(fold(likelyTargetOf(above))));
  };
  return entries.flatMap(({ head, rows, isOpen }) => {
    const restored: Entry[] = [];
    let start = 0;
    for (let index = 3; index < head.length; index++) {
      if (index < start + 3 || !startsRoom(head, index)) continue;
      restored.push(unseparated(head.slice(start, index)));
      ids.add(fold(head[index]?.text ?? ""));
      start = index;
    }
    return [...restored, isOpen ? unseparated(head.slice(start)) : { head: head.slice(start), rows }];
  });
}

/** A title or a comment above the first room would otherwise become its id. */
function withoutPreface(head: readonly Line[], isFirst: boolean, problems: Problems): readonly Line[] {
  const [id, second] = head;
  if (!isFirst || !id || isOneWord(id)) return head;
  const isComment = /^\s*(#|\/\/)/.test(id.text);
  const start = head.findIndex(
    (line) => line.text !== "" && isOneWord(line) && !/^\s*(#|\/\/)/.test(line.text),
  );
  const isSetApart = second?.text === "" || /^\d+$/.test(head[start]?.text ?? "");
  if (start < 0 || !(isComment || isSetApart)) return head;
  problems.warn(id, "The text above the first room was left out.");
  return head.slice(start);
}

/**
 * A README may underline a heading with dashes too. So unless there is other reason to expect rooms in the
 * file, a row below a separator must lead to one of the file's own lines or end the game.
 */
export function isRoomsFile({ text }: TextFile, isExpected: boolean): boolean {
  if (isExpected && text.trimStart().indexOf(SEPARATOR) > 0) return true;
  const lines = text.slice(0, SAMPLE_CHARACTERS).split("\n").map(fold).filter(Boolean);
  const targets = new Set(["0", "exit", ...lines]);
  return lines.some((line, index) => {
    if (index === 0 || !(line.endsWith(SEPARATOR) || RULE.test(line))) return false;
    const row = lines[index + 1] ?? "";
    const target = /^[^\s:]+[\s:]+([^/]*)/.exec(row)?.[1]?.trim();
    return (
      isExpected ||
      (target !== undefined && [target, target.split(" ")[0] ?? ""].some((one) => targets.has(one)))
    );
  });
}

export function readRoomsFile(file: TextFile, problems: Problems): { rooms: CourseRoom[]; isNamed: boolean } {
  const entries = withSeparatorsRestored(entriesIn(file, problems), problems);
  const texts = readRoomTexts(
    entries.map(({ head }) => head.slice(1)),
    problems,
  );
  const ids = new Names<true>();
  for (const id of ["0", "EXIT", "-", ...entries.map(({ head }) => head[0]?.text.trim() ?? "")])
    ids.add(id, true);
  const rooms = entries.flatMap(({ head, rows }, index): CourseRoom[] => {
    const [place] = head;
    const text = texts[index];
    if (!place || !text) return [];
    const parsed = rows.flatMap((row) => parseRow(row, ids, problems));
    return [{ place, id: place.text.trim(), ...text, rows: parsed }];
  });
  const rows = entries.flatMap((entry) => entry.rows);
  return { rooms, isNamed: rows.filter(({ text }) => text.includes(":")).length * 2 > rows.length };
}
