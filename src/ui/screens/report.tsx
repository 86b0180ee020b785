import type { JSX } from "preact";
import { tallyOf } from "../../library/summary.ts";
import type { CheckReport } from "../../session/origin.ts";
import { Dialog } from "../parts/dialog.tsx";
import type { UiState } from "../ui-state.ts";
import { ReadingPane } from "./reading-pane.tsx";

/** What `lampwalk check` would say of some files. */
export function ReportScreen({ ui, report }: { ui: UiState; report: CheckReport }): JSX.Element {
  const { name, summary, problems, deadEnds = [], notes } = report;
  const remarks = [...problems, ...deadEnds.map((one) => ({ ...one, severity: "dead end" }))];
  return (
    <Dialog ui={ui} kind="report" heading="Check report">
      <p class="aside">
        <b>{name}</b> {summary} {!notes && `${tallyOf(report)}.`}
      </p>
      <ReadingPane label="Problems">
        <ul>
          {remarks.map((problem) => (
            <li key={problem} class={`fault fault-${problem.severity}`}>
              <b class="severity">{problem.severity}</b> <span>{`${problem.file}:${problem.line}`}</span>{" "}
              <p>{problem.message}</p>
            </li>
          ))}
          {notes?.map((note) => (
            <li key={note} class="fault">
              <p>{note}</p>
            </li>
          ))}
        </ul>
      </ReadingPane>
    </Dialog>
  );
}
