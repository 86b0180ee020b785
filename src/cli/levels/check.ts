import { checkWalkthrough } from "../../formats/check/walkthrough.ts";
import type { Opening } from "../../formats/open-world.ts";
import { Game } from "../../game/game.ts";
import { counted, plain } from "../../language/text.ts";
import type { WorldReport } from "../../library/index.ts";
import { checkPlaces } from "../../library/places.ts";
import { listProblems, type Printed } from "./printed.ts";

/** Which world a report is of, when there are several. */
export type ReportLabel = { readonly path: string } | { readonly seed: string };

/** What the library's `checkWorld` reports, for a world that is already open. */
export function reportOn({ format, counts, problems: found, loaded }: Opening): WorldReport {
  const game = loaded?.world.spec.walkthrough && new Game(loaded.world, loaded.source);
  const problems = [
    ...found,
    ...(loaded ? checkPlaces(loaded) : []),
    ...(game ? checkWalkthrough(loaded, game) : []),
  ];
  const ok = problems.every(({ severity }) => severity !== "error");
  const walkthrough = game && {
    score: game.state.score,
    maxScore: game.world.maxScore,
    moves: game.state.turn,
  };
  return { ok, format: format ?? null, ...counts, problems, walkthrough };
}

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
export function checkLevel(opening: Opening, json: boolean, label?: ReportLabel): Printed {
  return printReport(reportOn(opening), json, label);
}
