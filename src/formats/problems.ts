export { quoted } from "./quoted.ts";

export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface Problem extends Place {
  readonly severity: "error" | "warning";
  /** What is wrong, and how to mend it. */
  readonly message: string;
}

const MAX_LISTED_OF_EACH_SEVERITY = 1000;

/** Gathers everything that is wrong with a world, so that its author hears of it all at once. */
export class Problems {
  private readonly listed = new Map<string, Problem>();
  private readonly tally = { error: 0, warning: 0 };

  error(place: Place, message: string): void {
    this.add("error", place, message);
  }

  warn(place: Place, message: string): void {
    this.add("warning", place, message);
  }

  private add(severity: Problem["severity"], { file, line }: Place, message: string): void {
    const key = `${file}:${line}:${message}`;
    if (this.listed.has(key) || this.tally[severity] > MAX_LISTED_OF_EACH_SEVERITY) return;
    const isOneTooMany = ++this.tally[severity] > MAX_LISTED_OF_EACH_SEVERITY;
    const overflow = `Only the first ${MAX_LISTED_OF_EACH_SEVERITY} ${severity}s are listed. Mend those to see more.`;
    this.listed.set(key, { severity, file, line, message: isOneTooMany ? overflow : message });
  }

  get hasErrors(): boolean {
    return this.tally.error > 0;
  }

  /** By file, then by line. */
  list(): Problem[] {
    return [...this.listed.values()].sort((one, other) => {
      if (one.file === other.file) return one.line - other.line;
      return one.file < other.file ? -1 : 1;
    });
  }
}

export function describeProblem({ severity, file, line, message }: Problem): string {
  return `${file}:${line}: ${severity === "warning" ? "warning: " : ""}${message}`;
}
