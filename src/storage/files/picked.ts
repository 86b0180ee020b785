import {
  MAX_FILES,
  MAX_UNPACKED_BYTES,
  MAX_WRITTEN_BYTES,
  MEGABYTE,
  TOO_MANY_FILES,
} from "../../formats/limits.ts";
import { openWorld } from "../../formats/open-world.ts";
import { PageError } from "../../session/page-error.ts";
import { bytesOf } from "./runs.ts";
import { loadedIn, reportOn, type WrittenWorld, writtenWorldOf } from "./worlds.ts";

export interface PickedFile {
  /** With forward slashes, from the folder that was picked or dropped. */
  readonly path: string;
  readonly file: File;
}

/** The world in some files or, where they hold several, the names to pick from. */
export async function readPicked(
  name: string,
  picked: readonly PickedFile[],
  pick?: string,
): Promise<WrittenWorld | { readonly choices: readonly string[] }> {
  if (picked.length > MAX_FILES) throw new PageError(TOO_MANY_FILES);
  // One byte past its limit is enough for the reader to name that limit.
  const sizeOf = ({ path, file }: PickedFile): number =>
    /\.zip$/i.test(path) ? file.size : Math.min(file.size, MAX_WRITTEN_BYTES + 1);
  if (picked.reduce((sum, one) => sum + sizeOf(one), 0) > MAX_UNPACKED_BYTES) {
    const limit = `${MAX_UNPACKED_BYTES / MEGABYTE} MB`;
    throw new PageError(`These files come to more than ${limit}. Choose the world’s own files alone.`);
  }
  const files = picked.map(async (one) => ({ name: one.path, bytes: await bytesOf(one.file, sizeOf(one)) }));
  const opening = openWorld(await Promise.all(files), { name, pick });
  if (opening.choices.length > 0) return opening;
  return writtenWorldOf(loadedIn(opening, name), reportOn(opening, name));
}
