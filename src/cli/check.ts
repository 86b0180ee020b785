import { checkMaze, checkWorld, checkWorlds } from "../library/index.ts";
import { EXIT, Failure } from "./failure.ts";
import { type LabelledReport, printJson, printReport, printTable } from "./levels/check.ts";
import { filesNamed, levelFiles } from "./levels/named-level.ts";
import { deliver } from "./levels/printed.ts";
import { type WorldOptions, withMaze } from "./world-options.ts";

export interface CheckedWorlds {
  /** Each may hold any number of worlds. */
  readonly paths: readonly string[];
  /** Each names one. */
  readonly levels: readonly string[];
  readonly seeds: readonly string[];
}

async function* reportsOn(
  { paths, levels, seeds }: CheckedWorlds,
  options: WorldOptions,
): AsyncGenerator<LabelledReport> {
  for (const path of paths) yield* checkWorlds(filesNamed(path), { name: path });
  for (const path of levels) yield { ...checkWorld(await levelFiles(path)), path };
  for (const seed of seeds) yield { ...withMaze({ ...options, seed }, checkMaze), seed };
}

/** Prints a report on one world, or a table of several. JSON comes a line at a time, as each is done. */
export async function check(
  worlds: CheckedWorlds,
  options: WorldOptions & { readonly json?: boolean },
): Promise<void> {
  if (Object.values(worlds).every(({ length }) => length === 0))
    throw new Failure("Name a world, with its path, --seed TEXT or --level NAME.", EXIT.wrongCall);
  const reports: LabelledReport[] = [];
  for await (const report of reportsOn(worlds, options)) {
    if (options.json) deliver(printJson(report));
    else reports.push(report);
  }
  const [only, ...others] = reports;
  if (only) deliver(others.length > 0 ? printTable(reports) : printReport(only));
}
