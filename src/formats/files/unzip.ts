import { crc32 } from "@exodus/bytes/crc.js";
import codePages from "@point-of-sale/codepage-encoder";
import { type UnzipFileInfo, unzipSync } from "fflate";
import { MAX_FILES, MAX_UNPACKED_BYTES, MEGABYTE, TOO_MANY_FILES } from "../limits.ts";
import type { Problems } from "../problems.ts";
import { decodeAs, unicodeEncodingOf } from "./decode.ts";
import { withoutControls } from "./text-file.ts";
import { isHidden, type WorldFile } from "./world-file.ts";

const DIRECTORY_RECORD = { signature: 0x02014b50, checksumAt: 16, leastBytes: 46 };

export function isZip({ bytes }: WorldFile): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** The standard has code page 437 for a name that is not marked as UTF-8, but macOS does not mark them. */
function filenameDecoder(name: Uint8Array): string {
  if (unicodeEncodingOf(name) === "UTF-8") return decodeAs(name, "UTF-8");
  const codes = codePages.getCodepoints("cp437", true);
  return Array.from(name, (byte) => String.fromCodePoint(codes[byte] ?? byte)).join("");
}

function entriesIn(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, { filenameDecoder, filter: (entry) => entries.push(entry) < 0 });
  return entries;
}

/** The zip's last records hold one for each entry, in order. The library does not pass them on. */
function recordedChecksums(zip: Uint8Array, count: number): number[] {
  const { signature, checksumAt, leastBytes } = DIRECTORY_RECORD;
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums: number[] = [];
  for (let at = zip.length - leastBytes; at >= 0 && checksums.length < count; at--) {
    if (view.getUint32(at, true) === signature) checksums.push(view.getUint32(at + checksumAt, true));
  }
  return checksums.reverse();
}

function unpack(zip: WorldFile, problems: Problems): WorldFile[] {
  const entries = entriesIn(zip.bytes);
  const unpackedBytes = entries.reduce(
    (sum, { size, originalSize }) => sum + Math.max(size, originalSize),
    0,
  );
  if (unpackedBytes > MAX_UNPACKED_BYTES || entries.length > MAX_FILES) {
    const tooLarge = `This zip unpacks to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB. Zip the world's own files alone.`;
    problems.error({ file: zip.name, line: 1 }, entries.length > MAX_FILES ? TOO_MANY_FILES : tooLarge);
    return [];
  }
  const contents = unzipSync(zip.bytes, { filenameDecoder });
  const checksums = recordedChecksums(zip.bytes, entries.length);
  const files = new Map<string, WorldFile>();
  // Of two entries with one name, the later is the one that is unpacked.
  for (const [index, entry] of [...entries.entries()].reverse()) {
    const name = `${zip.name}/${withoutControls(entry.name).replaceAll("\\", "/")}`;
    const bytes = contents[entry.name];
    const place = { file: name, line: 1 };
    if (!bytes || name.endsWith("/") || isHidden(name)) continue;
    if (files.has(name)) {
      problems.warn(
        place,
        "The zip holds this file twice, and the earlier was left out. Zip the folder afresh.",
      );
    } else {
      if (crc32(bytes) !== checksums[index])
        problems.error(
          place,
          "This file is damaged in the zip, or has a password. Get the zip again, or unpack it.",
        );
      files.set(name, { name, bytes });
    }
  }
  return [...files.values()].reverse();
}

/** The files in a zip, named as if it were a folder. Sizes are checked before anything is unpacked. */
export function unzip(zip: WorldFile, problems: Problems): WorldFile[] {
  try {
    return unpack(zip, problems);
  } catch (error) {
    // The library's errors have a code, and a record that is cut off is out of range.
    if (!(error instanceof RangeError || (error instanceof Error && "code" in error))) throw error;
    problems.error(
      { file: zip.name, line: 1 },
      "This zip is damaged or has a password. Unpack it and open its folder instead.",
    );
    return [];
  }
}
