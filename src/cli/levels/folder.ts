import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Loaded } from "../../formats/open-world.ts";
import { atPath, Failure } from "../failure.ts";
import { inTheWay, writeFolder } from "../safe-write.ts";
import { openPath } from "./disk.ts";
import { listProblems } from "./printed.ts";

function isAlike(one: Loaded, other: Loaded): boolean {
  return (
    one.world.spec.fingerprint === other.world.spec.fingerprint && one.pictures.size === other.pictures.size
  );
}

/**
 * Writes a level's files, if the folder then opens: as the `original`, where they are a copy of one.
 * Otherwise it throws a Failure, and leaves nothing behind.
 */
export function writeLevelFiles(
  folder: string,
  files: ReadonlyMap<string, string | Uint8Array>,
  original?: Loaded,
): void {
  if (folder === "") throw new Failure("The folder's name is empty. Name a new or empty folder.");
  // A level is read from all the YAML in its folder, so this would become part of it.
  const present = existsSync(folder) ? atPath(folder, () => readdirSync(folder)) : [];
  const yaml = present.find((name) => /\.ya?ml$/i.test(name));
  if (yaml) throw inTheWay(join(folder, yaml));
  writeFolder(folder, files, () => {
    const { loaded, problems = [] } = openPath(folder) ?? {};
    if (loaded && (!original || isAlike(loaded, original))) return;
    const errors = listProblems(problems.filter(({ severity }) => severity === "error"));
    throw new Failure(`${errors}${folder}:1: This would not open as the same world, so nothing was written.`);
  });
}
