import { type OpenedFiles, openWorld } from "../../formats/open-world.ts";
import { UnreadableError } from "../../session/page-error.ts";
import type { PackedWorld } from "../world-store.ts";
import { type WrittenWorld, writtenWorldOf } from "./written-world.ts";

const LEVEL_FILE = "level.yaml";

export function openPacked(name: string, { level, pictures }: PackedWorld): OpenedFiles {
  const main = { name: LEVEL_FILE, bytes: new TextEncoder().encode(level) };
  return openWorld([main, ...pictures], { name, pick: LEVEL_FILE });
}

/** Its report is the one made of the author's own files. Any made now would cite lines that they never had. */
export function readPacked(name: string, packed: PackedWorld): WrittenWorld {
  const { loaded, problems } = openPacked(name, packed);
  if (!loaded) throw new UnreadableError({ name, problems });
  return writtenWorldOf(loaded, packed.report);
}
