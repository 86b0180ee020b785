import type { Paragraph, ParagraphKind } from "../language/paragraph.ts";
import { isTable, type TableParagraph } from "../language/table.ts";

const FEWEST_COLUMNS = 20;
const MOST_COLUMNS = 88;
const INDENT = 2;
const RULE_STYLE = "2;7";

/** Terminal attributes: bold, dim, and the basic colours, which every theme keeps readable. */
const STYLES: Readonly<Partial<Record<ParagraphKind, string>>> = {
  title: "1",
  listing: "36",
  speech: "32",
  award: "1;33",
  refusal: "3",
  question: "1",
};

/** Breaks between words. The author's own line ends and indents are kept. */
export function wrapped(text: string, columns: number): string {
  const fit = new RegExp(`(.{1,${columns}})(?: +|$)|(\\S+) *`, "gu");
  const wrap = (line: string): string =>
    [...line.matchAll(fit)].map(([, part, word]) => part ?? word).join("\n");
  return text.split("\n").map(wrap).join("\n");
}

/** Each meaning wraps in its own column or, where that would be too narrow, goes under its term. */
function wrappedTable({ heading, rows }: TableParagraph, columns: number): string {
  const beside = Math.max(...rows.map(([term]) => term.length)) + 2 * INDENT;
  const isStacked = columns - beside < FEWEST_COLUMNS;
  const indented = (text: string, by: number): string =>
    wrapped(text, columns - by).replace(/^/gm, " ".repeat(by));
  const lines = rows.map(([term, meaning]) =>
    isStacked
      ? `${indented(term, INDENT)}\n${indented(meaning, 2 * INDENT)}`
      : `${" ".repeat(INDENT)}${term}`.padEnd(beside) + indented(meaning, beside).trimStart(),
  );
  return [heading, ...lines].filter((line) => line).join("\n");
}

/** A paragraph's text for a window of this width. Only a drawing may be wider. */
export function fitted(one: Paragraph, columns: number): string {
  if (isTable(one)) return wrappedTable(one, columns);
  return one.kind === "figure" ? one.text : wrapped(one.text, columns);
}

function width(): number {
  return Math.max(FEWEST_COLUMNS, Math.min((process.stdout.columns || MOST_COLUMNS) - 1, MOST_COLUMNS));
}

function styled(text: string, style: string | undefined): string {
  const isColoured = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return isColoured && style ? `\u001b[${style}m${text}\u001b[0m` : text;
}

/** Wrapped to the window and coloured in a terminal, and left as it is for a pipe. */
export function print(paragraphs: readonly Paragraph[]): void {
  const lines = paragraphs.map((one, index) => {
    const { kind, text } = one;
    const body = process.stdout.isTTY ? fitted(one, width()) : text;
    const gap = index > 0 && (kind === "title" || paragraphs[index - 1]?.kind === "figure") ? "\n" : "";
    return `${gap}${styled(body, STYLES[kind])}\n`;
  });
  process.stdout.write(lines.join(""));
}

/** One faint line across the window. It has no dashes, which a screen reader would read out. */
export function printRule(label: string): void {
  const shown = label.length > width() - 2 ? `…${label.slice(3 - width())}` : label;
  printLine(styled(` ${shown}`.padEnd(width()), RULE_STYLE));
}

export function printLine(text: string): void {
  process.stdout.write(`${text}\n`);
}
