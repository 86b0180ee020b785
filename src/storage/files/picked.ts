import type { WorldFile } from "../../formats/files/world-file.ts";
import { zipsToOpen } from "../../formats/find-worlds.ts";
import { LevelTooLarge } from "../../formats/level/write-level.ts";
import {
  MAX_FILES,
  MAX_UNPACKED_BYTES,
  MAX_WRITTEN_BYTES,
  MEGABYTE,
  TOO_MANY_FILES,
} from "../../formats/limits.ts";
import type { Loaded, Opening } from "../../formats/open-world.ts";
import { quickReportOn } from "../../library/report.ts";
import { sizeOf } from "../../library/summary.ts";
import { readWorld } from "../../library/world-input.ts";
import { downloaded } from "../../session/lazy.ts";
import type { CheckReport } from "../../session/origin.ts";
import { PageError } from "../../session/page-error.ts";
import type { PackedWorld } from "../world-store.ts";
import { bytesOf } from "./bytes.ts";
import { loadedIn, type WrittenWorld, writtenWorldOf } from "./worlds.ts";

export interface PickedFile {
  /** With forward slashes, from the folder that was picked or dropped. */
  readonly path: string;
  readonly file: File;
}

export interface PickedWorld extends WrittenWorld {
  /** What the browser keeps of it. Undefined if it is too large to write out. */
  readonly packed?: PackedWorld;
}

function checkReportOn(opening: Opening, name: string): CheckReport {
  const report = quickReportOn(opening);
  return { name, summary: sizeOf(report), problems: report.problems };
}

function pack({ source, pictures }: Loaded, report: CheckReport): PackedWorld | undefined {
  try {
    return {
      level: source.level,
      pictures: [...pictures].map(([name, { bytes }]) => ({ name, bytes })),
      report,
    };
  } catch (error) {
    if (error instanceof LevelTooLarge) return undefined;
    throw error;
  }
}

export async function filesOf(picked: readonly PickedFile[]): Promise<WorldFile[]> {
  if (picked.length > MAX_FILES) throw new PageError(TOO_MANY_FILES);
  // One byte past its limit is enough for the reader to name that limit.
  const bytesWanted = ({ path, file }: PickedFile): number =>
    /\.zip$/i.test(path) ? file.size : Math.min(file.size, MAX_WRITTEN_BYTES + 1);
  if (picked.reduce((sum, one) => sum + bytesWanted(one), 0) > MAX_UNPACKED_BYTES) {
    const limit = `${MAX_UNPACKED_BYTES / MEGABYTE} MB`;
    throw new PageError(`These files come to more than ${limit}. Choose the world’s own files alone.`);
  }
  return Promise.all(
    picked.map(async (one) => ({ name: one.path, bytes: await bytesOf(one.file, bytesWanted(one)) })),
  );
}

/** The world in some files or, where they hold several, the names to pick from. */
export async function readPicked(
  name: string,
  picked: readonly PickedFile[],
  pick?: string,
): Promise<PickedWorld | { readonly choices: readonly string[] }> {
  const files = await filesOf(picked);
  const given = { files, name, pick };
  const unzipper = zipsToOpen(files, pick).length > 0 && (await downloaded(import("../../library/unzip.ts")));
  const opening = readWorld(unzipper ? await unzipper.unzip(given) : given);
  if (opening.choices.length > 0) return opening;
  const [loaded, report] = [loadedIn(opening, name), checkReportOn(opening, name)];
  return { ...writtenWorldOf(loaded, report), packed: pack(loaded, report) };
}
