import { writeLevelFolder } from "../../formats/level/write-level.ts";
import { writeLevelFiles } from "./folder.ts";
import { openLevel } from "./open-level.ts";
import { listProblems, type Printed } from "./printed.ts";

/** `lampwalk convert PATH --out DIR`. Throws a Failure if the folder cannot be written. */
export function convertLevel(path: string, folder: string): Printed {
  const { loaded, problems } = openLevel(path);
  if (!loaded) return { out: "", err: listProblems(problems), status: 1 };
  const files = new Map<string, string | Uint8Array>(writeLevelFolder(loaded.level));
  for (const [name, { bytes }] of loaded.pictures) files.set(name, bytes);
  writeLevelFiles(folder, files, loaded);
  return {
    out: `Wrote ${[...files.keys()].join(", ")} in ${folder}.\n`,
    err: listProblems(problems),
    status: 0,
  };
}
