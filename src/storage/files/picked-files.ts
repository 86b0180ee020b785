import type { WorldFile } from "../../formats/files/world-file.ts";
import {
  MAX_FILES,
  MAX_UNPACKED_BYTES,
  MAX_WRITTEN_BYTES,
  MEGABYTE,
  tooManyFiles,
} from "../../formats/limits.ts";
import { PageError } from "../../session/page-error.ts";
import { bytesOf } from "./bytes.ts";

export interface PickedFile {
  /** With forward slashes, from the folder that was picked or dropped. */
  readonly path: string;
  readonly file: File;
}

/** The folder that the files came in, or else the first of them. */
export function nameOfPicked(picked: readonly PickedFile[]): string {
  return picked[0]?.path.split("/")[0] ?? "world";
}

export async function filesOf(picked: readonly PickedFile[]): Promise<WorldFile[]> {
  if (picked.length > MAX_FILES) throw new PageError(tooManyFiles());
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
