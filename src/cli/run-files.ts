import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { MAX_RECORD_BYTES, RecordError, textOfRecord, tooLarge } from "../formats/record.ts";
import { type ReplayFile, readReplayFile } from "../formats/replay-file.ts";
import { loadSave } from "../library/index.ts";
import { atPath, Failure, isFailure } from "./failure.ts";
import { writeNumbered } from "./safe-write.ts";

type RunFileKind = "save" | "replay";

/** No shell has seen a path that is typed in the game, or one that follows `--load=`. */
export function expandHome(path: string): string {
  return /^~([/\\]|$)/.test(path) ? join(homedir(), path.slice(1)) : path;
}

export function readRunFile(path: string, kind: RunFileKind): Uint8Array {
  return atPath(path, () => {
    if (statSync(path).size > MAX_RECORD_BYTES) throw new Failure(`${path}:1: ${tooLarge(kind)}`);
    return readFileSync(path);
  });
}

/** The run in a file that might be replaced. Throws a Failure if the file is anything else. */
export function runInFile(path: string, kind: RunFileKind): ReplayFile {
  try {
    const bytes = readRunFile(path, kind);
    return readReplayFile(kind === "save" ? loadSave(bytes).replay() : textOfRecord(bytes, kind));
  } catch (error) {
    if (!(isFailure(error) || error instanceof RecordError)) throw error;
    throw new Failure(
      `${path}: This file is not a ${kind} that can be opened, so it was left alone. Choose another name.`,
    );
  }
}

/** Whether a run holds all of an earlier one: its start, which tells its world, its turns, and its camera track. */
export function carriesOn(run: ReplayFile, earlier: ReplayFile): boolean {
  const startOf = ({ heading }: ReplayFile): string | undefined => heading.settings.get("start")?.text;
  return (
    startOf(run) === startOf(earlier) &&
    run.motion.startsWith(earlier.motion) &&
    earlier.turns.every(({ command }, index) => command === run.turns[index]?.command)
  );
}

/** For a last chance to write, when nobody can be asked for another path: the home folder is tried too. */
export function writeSomewhere(...[path, ...rest]: Parameters<typeof writeNumbered>): string {
  try {
    return writeNumbered(path, ...rest);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    return writeNumbered(join(homedir(), basename(path)), ...rest);
  }
}
