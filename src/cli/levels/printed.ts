import { withoutControls } from "../../formats/files/text-file.ts";
import { describeProblem, type Problem } from "../../formats/problems.ts";

/** What a command has to say, and how it ends. Each text is empty or ends with a line feed. */
export interface Printed {
  readonly out: string;
  readonly err: string;
  readonly status: 0 | 1;
}

/** A file's name may hold anything, terminal escapes included. */
export function listProblems(problems: readonly Problem[]): string {
  return problems.map((problem) => `${withoutControls(describeProblem(problem))}\n`).join("");
}

export function deliver({ out, err, status }: Printed): void {
  process.stderr.write(err);
  process.stdout.write(out);
  process.exitCode ||= status;
}
