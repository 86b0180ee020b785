import { filesInZip } from "../formats/files/unzip.ts";
import type { WorldFile } from "../formats/files/world-file.ts";
import { zipsToOpen } from "../formats/find-worlds.ts";
import { Problems } from "../formats/problems.ts";
import type { WorldFiles, WorldInput, WorldInputOptions } from "./types.ts";
import { gather } from "./world-input.ts";

/** Unpacks a world that is in a zip, and passes any other on. A bad zip is a problem of what it gives. */
export async function unzip(input: WorldInput, options: WorldInputOptions = {}): Promise<WorldFiles> {
  const given = gather(input, options);
  const zips = zipsToOpen(given.files, given.pick);
  if (zips.length === 0) return given;
  const problems = new Problems();
  const files: WorldFile[] = [];
  for (const zip of zips) files.push(...(await filesInZip(zip, problems)));
  const name = given.name ?? given.files[0]?.name;
  return { ...given, name, files, problems: [...(given.problems ?? []), ...problems.list()] };
}
