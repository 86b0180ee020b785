import { counted, plain } from "../../language/text.ts";
import { checkWorld, type WorldInput, type WorldReport } from "../../library/index.ts";
import { listProblems, type Printed } from "./printed.ts";

/** Which world a report is of, when there are several. */
export type ReportLabel = { readonly path: string } | { readonly seed: string };

export function printReport(
  { walkthrough, ...report }: WorldReport,
  json: boolean,
  label?: ReportLabel,
): Printed {
  const { ok, format, rooms, passages, items, problems } = report;
  const status = ok ? 0 : 1;
  if (json) return { out: `${JSON.stringify({ ...label, ...report })}\n`, err: "", status };
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const size = [counted(rooms, "room"), counted(passages, "passage"), counted(items, "item")];
  const sentences = [
    label && `${plain("path" in label ? label.path : label.seed)}:`,
    rooms > 0 && `Format ${format}: ${size.join(", ")}.`,
    walkthrough &&
      `The walkthrough scores ${walkthrough.score} of ${walkthrough.maxScore} in ${counted(walkthrough.moves, "move")}.`,
    problems.length > 0
      ? `${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}.`
      : "No faults.",
  ];
  return { out: `${sentences.filter(Boolean).join(" ")}\n`, err: listProblems(problems), status };
}

/** `lampwalk check` for a written world. */
export function checkLevel(world: WorldInput, json: boolean, label?: ReportLabel): Printed {
  return printReport(checkWorld(world), json, label);
}
