import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { MAX_FILES, MAX_UNPACKED_BYTES, MEGABYTE, tooManyFiles } from "../limits.ts";
import type { Problems } from "../problems.ts";
import { withoutControls } from "./text-file.ts";
import { isHidden, type WorldFile } from "./world-file.ts";

/** No name can do harm, since nothing is unpacked to a disk. */
const OPTIONS = { checkCrc32: true, useWebWorkers: false, filenameValidation: "tolerant" } as const;

const TOO_LARGE = `This zip unpacks to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB. Zip the world's own files alone.`;
const DAMAGED_ZIP = "This zip is damaged or has a password. Unpack it and open its folder instead.";
const DAMAGED_ENTRY = "This file is damaged in the zip, or has a password. Get the zip again, or unpack it.";
const TWICE = "The zip holds this file twice, and the earlier was left out. Zip the folder afresh.";

/** The entries to unpack, by name, or else why none will be. */
async function entriesIn(zip: WorldFile, problems: Problems): Promise<Map<string, FileEntry> | string> {
  const entries = new Map<string, FileEntry>();
  let [count, unpackedBytes] = [0, 0];
  for await (const entry of new ZipReader(new Uint8ArrayReader(zip.bytes), OPTIONS).getEntriesGenerator()) {
    unpackedBytes += Math.max(entry.compressedSize, entry.uncompressedSize);
    if (++count > MAX_FILES) return tooManyFiles();
    if (unpackedBytes > MAX_UNPACKED_BYTES) return TOO_LARGE;
    const name = `${zip.name}/${withoutControls(entry.filename).replaceAll("\\", "/")}`;
    if (entry.directory || name.endsWith("/") || isHidden(name)) continue;
    if (entries.has(name)) problems.warn({ file: name, line: 1 }, TWICE);
    entries.set(name, entry);
  }
  return entries;
}

/** The files in a zip, named as if it were a folder. Sizes are checked before anything is unpacked. */
export async function filesInZip(zip: WorldFile, problems: Problems): Promise<WorldFile[]> {
  const entries = await entriesIn(zip, problems).catch(() => DAMAGED_ZIP);
  if (typeof entries === "string") {
    problems.error({ file: zip.name, line: 1 }, entries);
    return [];
  }
  const files: WorldFile[] = [];
  for (const [name, entry] of entries) {
    try {
      files.push({ name, bytes: new Uint8Array(await entry.arrayBuffer()) });
    } catch {
      problems.error({ file: name, line: 1 }, DAMAGED_ENTRY);
    }
  }
  return files;
}
