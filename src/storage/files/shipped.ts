import { openWorld } from "../../formats/open-world.ts";
import { shippedSource } from "../../game/source.ts";
import { shippedFiles } from "./shipped-files.ts";
import { loadedIn, type WrittenWorld, writtenWorldOf } from "./worlds.ts";

export async function readShipped(name: string, revision?: number | string): Promise<WrittenWorld> {
  const loaded = loadedIn(openWorld(await shippedFiles(name, revision), { name }), name);
  return { ...writtenWorldOf(loaded), source: shippedSource(name, loaded) };
}
