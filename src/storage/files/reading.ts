import type { WorldFile } from "../../formats/files/world-file.ts";
import { LevelTooLarge } from "../../formats/level/write-level.ts";
import type { Loaded, OpenedFiles } from "../../formats/open-world.ts";
import { dataOf, type WorldData } from "../../formats/world-data.ts";
import { quickReportOn } from "../../library/report.ts";
import { sizeOf } from "../../library/summary.ts";
import { unzip } from "../../library/unzip.ts";
import { readWorld } from "../../library/world-input.ts";
import type { CheckReport } from "../../session/origin.ts";
import type { PackedWorld } from "../world-store.ts";
import { openPacked } from "./worlds.ts";
import { type WrittenWorld, writtenWorldOf } from "./written-world.ts";

/** An author's files, or a world as the browser has kept it. */
export type ReadingRequest = { readonly name: string } & (
  | { readonly files: readonly WorldFile[]; readonly pick?: string }
  | { readonly packed: PackedWorld }
);

export interface SentWorld extends Pick<WrittenWorld, "origin" | "card"> {
  readonly world: WorldData;
  /** What the browser keeps of it, or why it is too large to write out. */
  readonly packed: PackedWorld | string;
}

/** Where the files hold several worlds, it is the names to pick from. */
export type ReadingAnswer =
  SentWorld | { readonly choices: readonly string[] } | { readonly faults: CheckReport };

function checkReportOn(opening: OpenedFiles, name: string): CheckReport {
  const report = quickReportOn(opening);
  return { name, summary: sizeOf(report), problems: report.problems };
}

function pack({ source, pictures }: Loaded, report: CheckReport | undefined): SentWorld["packed"] {
  try {
    return {
      level: source.level,
      pictures: [...pictures].map(([name, { bytes }]) => ({ name, bytes })),
      report,
    };
  } catch (error) {
    if (error instanceof LevelTooLarge) return error.message;
    throw error;
  }
}

/** Reads, checks and builds a world, all as plain data. For the largest this takes many seconds. */
export async function read(request: ReadingRequest): Promise<ReadingAnswer> {
  const { name } = request;
  const opening = "packed" in request ? openPacked(name, request.packed) : readWorld(await unzip(request));
  const { loaded, problems, choices } = opening;
  if (choices.length > 0) return { choices };
  if (!loaded) return { faults: { name, problems } };
  const report = "packed" in request ? request.packed.report : checkReportOn(opening, name);
  const { origin, card } = writtenWorldOf(loaded, report);
  return { world: dataOf(loaded.world), origin, card, packed: pack(loaded, report) };
}
