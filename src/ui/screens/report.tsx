import type { JSX } from "preact";
import { counted } from "../../language/text.ts";
import type { CheckReport } from "../../session/origin.ts";
import { Dialog } from "../parts/dialog.tsx";
import type { UiState } from "../ui-state.ts";
import { ReadingPane } from "./reading-pane.tsx";

function tally({ problems }: CheckReport): string {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (problems.length === 0) return "No faults.";
  return `${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}.`;
}

/** What `lampwalk check` would say of some files. */
export function ReportScreen({ ui, report }: { ui: UiState; report: CheckReport }): JSX.Element {
  const { name, summary, problems } = report;
  return (
    <Dialog ui={ui} kind="report" heading="Check report">
      <p class="aside">
        <b>{name}</b> {summary} {tally(report)}
      </p>
      <ReadingPane label="Problems">
        <ul>
          {problems.map((problem) => (
            <li key={problem} class={`fault fault-${problem.severity}`}>
              <b class="severity">{problem.severity}</b> <span>{`${problem.file}:${problem.line}`}</span>{" "}
              <p>{problem.message}</p>
            </li>
          ))}
        </ul>
      </ReadingPane>
    </Dialog>
  );
}
