import { withoutControls } from "../../formats/files/text-file.ts";
import type { WorldReport } from "../../library/index.ts";
import { endingLinesOf, summaryOf, TABLE_HEADINGS, tableRowOf } from "../../library/summary.ts";
import { listProblems, type Printed } from "./printed.ts";

/** Which world a report is of. */
export type ReportLabel = { readonly path: string } | { readonly seed: string };
export type LabelledReport = ReportLabel & WorldReport;

const LONGEST_TITLE = 32;

function lines(texts: readonly string[]): string {
  return texts.map((text) => `${withoutControls(text)}\n`).join("");
}

export function printJson(report: WorldReport): Printed {
  const { walkthrough: _, ...fields } = report;
  return { out: `${JSON.stringify(fields)}\n`, err: "", status: report.ok ? 0 : 1 };
}

/** All that there is to say of one world. */
export function printReport(report: WorldReport): Printed {
  const deadEnds = report.deadEnds.map(({ file, line, message }) => `${file}:${line}: dead end: ${message}`);
  const out = lines([summaryOf(report), ...endingLinesOf(report), ...deadEnds]);
  return { out, err: listProblems(report.problems), status: report.ok ? 0 : 1 };
}

/** A row for each world, below the faults of them all. */
export function printTable(reports: readonly LabelledReport[]): Printed {
  const rows = reports.map((report) => {
    const [name = "", title = "", ...rest] = tableRowOf("path" in report ? report.path : report.seed, report);
    const letters = [...title];
    return [
      name,
      letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE - 1).join("")}…` : title,
      ...rest,
    ];
  });
  rows.unshift(TABLE_HEADINGS);
  const widths = TABLE_HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const texts = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "));
  return {
    out: lines(texts.map((text) => text.trimEnd())),
    err: listProblems(reports.flatMap(({ problems }) => problems)),
    status: reports.every(({ ok }) => ok) ? 0 : 1,
  };
}
