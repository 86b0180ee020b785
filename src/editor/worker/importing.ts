import { levelFolderOf } from "../../formats/editing/level-folder.ts";
import type { WorldFile } from "../../formats/files/world-file.ts";
import { WorldFinder } from "../../formats/find-worlds.ts";
import { LevelTooLarge, writeLevelFolder } from "../../formats/level/write-level.ts";
import { describeProblem } from "../../formats/problems.ts";
import { unzip } from "../../library/unzip.ts";
import { gather, readWorld } from "../../library/world-input.ts";
import type { WorldFolder } from "../storing/edited-files.ts";

const FAULTS_TOLD = 5;

export type Imported = WorldFolder | { readonly choices: readonly string[] } | { readonly refusal: string };

/** A level in YAML is taken as it is written, mistakes and all. A world of any other format is converted. */
export async function importWorld(
  given: readonly WorldFile[],
  name: string,
  pick?: string,
): Promise<Imported> {
  const input = await unzip({ files: given, name, pick });
  const { loaded, choices, problems, main } = readWorld(input);
  if (choices.length > 0) return { choices };
  const { files } = gather(input, {});
  const file = files.find((one) => one.name === main);
  const found = file && new WorldFinder(files).worldOf(file);
  const written = found && levelFolderOf(found, files);
  // Other pictures in the folder may have nothing to do with it.
  const named = loaded && [...loaded.pictures].map(([path, { bytes }]) => ({ name: path, bytes }));
  const pictures = new Map((named ?? written?.pictures ?? []).map((one) => [one.name, one.bytes]));
  try {
    const texts = written?.texts ?? (loaded && writeLevelFolder(loaded.level));
    if (texts) return { texts, pictures };
  } catch (error) {
    if (error instanceof LevelTooLarge) return { refusal: error.message };
    throw error;
  }
  const errors = problems.filter(({ severity }) => severity === "error");
  return { refusal: errors.slice(0, FAULTS_TOLD).map(describeProblem).join("\n") };
}
