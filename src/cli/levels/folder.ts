import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Loaded } from "../../formats/open-world.ts";
import { readWorld } from "../../library/world-input.ts";
import { atPath, Failure } from "../failure.ts";
import { inTheWay, writeFolder } from "../safe-write.ts";
import { filesAt } from "./disk.ts";
import { listProblems } from "./printed.ts";

type LevelFolder = ReadonlyMap<string, string | Uint8Array>;

function isWhole({ world, pictures }: Loaded, files: LevelFolder, fingerprint: string): boolean {
  const written = [...files.values()].filter((content) => typeof content !== "string");
  return world.spec.fingerprint === fingerprint && pictures.size === written.length;
}

/**
 * Writes a level's files, if the folder then opens: as the world with this `fingerprint`, where one is given.
 * Otherwise it throws a Failure, and leaves nothing behind.
 */
export function writeLevelFiles(folder: string, files: LevelFolder, fingerprint?: string): void {
  if (folder === "") throw new Failure("The folder's name is empty. Name a new or empty folder.");
  // A level is read from all the YAML in its folder, so this would become part of it.
  const present = existsSync(folder) ? atPath(folder, () => readdirSync(folder)) : [];
  const yaml = present.find((name) => /\.ya?ml$/i.test(name));
  if (yaml) throw inTheWay(join(folder, yaml));
  writeFolder(folder, files, () => {
    const { loaded, problems } = readWorld(filesAt(folder) ?? []);
    if (loaded && (fingerprint === undefined || isWhole(loaded, files, fingerprint))) return;
    const errors = listProblems(problems.filter(({ severity }) => severity === "error"));
    throw new Failure(`${errors}${folder}:1: This would not open as the same world, so nothing was written.`);
  });
}
