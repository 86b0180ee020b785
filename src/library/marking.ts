import { failedOpening } from "../formats/open-world.ts";
import type { SlicedWork } from "../search/find.ts";
import { reporting } from "./report.ts";
import { type Submission, submissionsOf } from "./submissions.ts";
import type { WorldInput, WorldInputOptions, WorldReport } from "./types.ts";
import { readWorld } from "./world-input.ts";

export interface MarkingOptions extends WorldInputOptions {
  /** Awaited many times a second. A page uses it to draw, and may throw from it to stop. */
  readonly pause?: () => unknown;
}

export interface MarkedWorld extends WorldReport {
  readonly path: string;
}

/** Even a world that finds a fault in Lampwalk itself must not keep the rest from being marked. */
function* checking(submission: Submission): SlicedWork<WorldReport> {
  yield;
  try {
    return yield* reporting(readWorld(submission));
  } catch (error) {
    const message = `Lampwalk could not go on with this world: ${error instanceof Error ? error.message : error}`;
    return yield* reporting(failedOpening([{ severity: "error", file: submission.name, line: 1, message }]));
  }
}

/** Checks every world in some files, and in any zips among them. One that is bad has its report like any other. */
export async function* checkWorlds(
  input: WorldInput,
  options: MarkingOptions = {},
): AsyncGenerator<MarkedWorld> {
  for await (const submission of submissionsOf(input, options)) {
    const work = checking(submission);
    let step = work.next();
    for (; !step.done; step = work.next()) await options.pause?.();
    yield { path: submission.name, ...step.value };
  }
}
