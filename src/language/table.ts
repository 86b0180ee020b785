import { type Paragraph, paragraph } from "./paragraph.ts";
import { columns, plain } from "./text.ts";

type TableRow = readonly [term: string, meaning: string];

/** A figure of two columns. Its text suits any wide window, and a front end can fit its rows to a narrow one. */
export interface TableParagraph extends Paragraph {
  readonly heading?: string;
  readonly rows: readonly TableRow[];
}

export function table(rows: readonly TableRow[], heading?: string): TableParagraph {
  const text = [heading, columns(rows)].filter((part) => part).join("\n");
  return {
    ...paragraph("figure", text),
    heading,
    rows: rows.map(([term, meaning]) => [plain(term), plain(meaning)]),
  };
}

export function isTable(one: Paragraph): one is TableParagraph {
  return "rows" in one;
}
