import { quoted } from "../formats/problems.ts";
import { counted, plain } from "../language/text.ts";
import type { EndingReport, WorldReport } from "./types.ts";

/** The words of a report, which the terminal and the page share. */

export const TABLE_HEADINGS = [
  "World",
  "Title",
  "Rooms",
  "Items",
  "Faults",
  "Winnable",
  "Route",
  "Dead ends",
];
const ENDINGS_LISTED = 20;

export function tallyOf({ problems }: Pick<WorldReport, "problems">): string {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  return `${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}`;
}

export function sizeOf({ format, rooms, passages, items }: WorldReport): string {
  return `Format ${format}: ${counted(rooms, "room")}, ${counted(passages, "passage")}, ${counted(items, "item")}.`;
}

function lengthOf({ moves = 0, isShortest }: Pick<EndingReport, "moves" | "isShortest">): string {
  return `${counted(moves, "move")}${isShortest ? ", and no fewer" : ""}`;
}

function verdictOf(report: WorldReport): string {
  const { winnable, endings, moves } = report;
  if (winnable === null) return "The search gave up, so it is not known whether it can be won.";
  if (!winnable) return endings.length > 0 ? "It cannot be won." : "It has no ending that wins.";
  const furthest = endings.find((one) => one.moves === moves && one.room !== undefined);
  return furthest && endings.length > 1
    ? `The furthest ending that can be reached takes ${lengthOf(report)}.`
    : `It can be won in ${lengthOf(report)}.`;
}

/** "No faults." is kept for a world that has been shown to be winnable. */
export function summaryOf(report: WorldReport): string {
  const { rooms, title, walkthrough, problems, winnable } = report;
  const clean = winnable ? "No faults." : "Nothing else is amiss.";
  const sentences = [
    rooms > 0 && sizeOf(report),
    walkthrough &&
      `The walkthrough scores ${walkthrough.score} of ${walkthrough.maxScore} in ${counted(walkthrough.moves, "move")}.`,
    title !== null && verdictOf(report),
    problems.length > 0 ? `${tallyOf(report)}.` : clean,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A line for each ending, where there is a choice. */
export function endingLinesOf({ endings }: WorldReport): string[] {
  if (endings.length < 2) return [];
  const lines = endings
    .toSorted((one, other) => (other.moves ?? Number.MAX_VALUE) - (one.moves ?? Number.MAX_VALUE))
    .map((one) => {
      const { ending, room, name, reachable } = one;
      const named =
        name === undefined || name.toLowerCase() === room?.toLowerCase() ? "" : `, ${quoted(name)}`;
      const result = reachable
        ? lengthOf(one)
        : reachable === null
          ? "the search gave up"
          : "cannot be reached";
      return plain(
        `Ending ${room === undefined ? quoted(ending) : `in ${quoted(room)}${named}`}: ${result}.`,
      );
    });
  const rest = lines.splice(ENDINGS_LISTED).length;
  return rest > 0 ? [...lines, `And ${counted(rest, "more ending")}.`] : lines;
}

function winnableCell({ title, winnable, endings }: WorldReport): string {
  const reached = endings.filter(({ reachable }) => reachable).length;
  if (title === null) return "not read";
  if (winnable === null) return "gave up";
  if (!winnable) return endings.length > 0 ? "no" : "no ending";
  return endings.some(({ reachable }) => reachable === false)
    ? `${reached} of ${endings.length} endings`
    : "yes";
}

/** A world's cells, under TABLE_HEADINGS. */
export function tableRowOf(path: string, report: WorldReport): string[] {
  const { title, rooms, items, problems, moves, isShortest, deadEnds } = report;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const faults = [errors > 0 && counted(errors, "error"), warnings > 0 && counted(warnings, "warning")];
  return [
    path,
    title ?? "-",
    rooms > 0 ? String(rooms) : "-",
    rooms > 0 ? String(items) : "-",
    faults.filter(Boolean).join(", ") || "none",
    winnableCell(report),
    moves === undefined ? "-" : `${moves}${isShortest ? " (shortest)" : ""}`,
    deadEnds.length > 0 ? String(deadEnds.length) : "-",
  ].map((cell) => plain(cell).replace(/\s+/g, " "));
}
