import type { WorldFile } from "../../formats/files/world-file.ts";
import {
  MAX_FILES,
  MAX_UNPACKED_BYTES,
  MAX_WRITTEN_BYTES,
  MEGABYTE,
  TOO_MANY_FILES,
} from "../../formats/limits.ts";
import type { PickedFile } from "../../ui/services.ts";

/** The folder that the files came in, or else the first of them. */
export function nameOfPicked([first]: readonly PickedFile[]): string {
  return first?.path.split("/")[0] ?? "world";
}

/** Rejects, with a message for the player, when the files are too large to hold or cannot be read. */
export async function loadPicked(picked: readonly PickedFile[]): Promise<WorldFile[]> {
  if (picked.length > MAX_FILES) throw new Error(TOO_MANY_FILES);
  // One byte past its limit is enough for the reader to name that limit.
  const parts = picked.map(({ path, file }) => ({
    name: path,
    blob: /\.zip$/i.test(path) ? file : file.slice(0, MAX_WRITTEN_BYTES + 1),
  }));
  if (parts.reduce((sum, { blob }) => sum + blob.size, 0) > MAX_UNPACKED_BYTES) {
    throw new Error(
      `These files come to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB. Choose the world's own files alone.`,
    );
  }
  return Promise.all(
    parts.map(async ({ name, blob }) => ({ name, bytes: new Uint8Array(await blob.arrayBuffer()) })),
  );
}
