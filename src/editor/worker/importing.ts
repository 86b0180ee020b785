import { textsOf } from "../../formats/files/folder.ts";
import { isPictureName } from "../../formats/files/pictures.ts";
import { decodeText } from "../../formats/files/text-file.ts";
import { folderOf, isHidden, type WorldFile } from "../../formats/files/world-file.ts";
import { type FoundWorld, WorldFinder } from "../../formats/find-worlds.ts";
import { isYaml } from "../../formats/level/level-files.ts";
import { LevelTooLarge, writeLevelFolder } from "../../formats/level/write-level.ts";
import { describeProblem } from "../../formats/problems.ts";
import { unzip } from "../../library/unzip.ts";
import { gather, readWorld } from "../../library/world-input.ts";
import type { WorldFolder } from "../storing/edited-files.ts";

const FAULTS_TOLD = 5;

export type Imported = WorldFolder | { readonly choices: readonly string[] } | { readonly refusal: string };

/** A level's files as their author saved them, comments and line ends included, and named from its own folder. */
function writtenFolderOf(found: FoundWorld, files: readonly WorldFile[]): WorldFolder {
  const folder = folderOf(found.main.name);
  const own = new Set(textsOf(found).map(({ name }) => name));
  const texts = files.filter(({ name }) => own.has(name));
  const pictures = files.filter(
    ({ name }) => name.startsWith(folder) && isPictureName(name) && !isHidden(name),
  );
  return {
    texts: new Map(texts.map(({ name, bytes }) => [name.slice(folder.length), decodeText(bytes)])),
    pictures: new Map(pictures.map(({ name, bytes }) => [name.slice(folder.length), bytes])),
  };
}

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
  const written = found && isYaml(found.main.name) ? writtenFolderOf(found, files) : undefined;
  // Other pictures in the folder may have nothing to do with it.
  const named = loaded && [...loaded.pictures].map(([path, { bytes }]) => [path, bytes] as const);
  const pictures = new Map(named ?? written?.pictures);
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
