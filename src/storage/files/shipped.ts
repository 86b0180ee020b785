import type { WorldFile } from "../../formats/files/world-file.ts";
import { openWorld } from "../../formats/open-world.ts";
import { ShippedFolders } from "../../formats/shipped-folders.ts";
import { shippedSource } from "../../game/source.ts";
import { downloaded } from "../../session/lazy.ts";
import { loadedIn, type WrittenWorld, writtenWorldOf } from "./worlds.ts";

const TEXTS = import.meta.glob<string>("../../../levels/**/*.yaml", { query: "?raw", import: "default" });
const PICTURES = import.meta.glob<string>("../../../levels/**/*.{png,jpg,jpeg,gif,webp}", {
  query: "?url",
  import: "default",
});
const FOLDER = "../../../levels/";

const FOLDERS = new ShippedFolders(Object.keys(TEXTS));

export const SHIPPED_LEVELS: readonly string[] = FOLDERS.levels;

/** A revision that is not here gives the newest. */
export async function readShipped(name: string, revision?: number | string): Promise<WrittenWorld> {
  const fetchAll = (all: typeof TEXTS, respond: (value: string) => Promise<Response>): Promise<WorldFile>[] =>
    Object.entries(all)
      .filter(([path]) => path.startsWith(`${FOLDER}${FOLDERS.folderFor(name, revision)}/`))
      .map(async ([path, load]) => ({
        name: path.slice(FOLDER.length),
        bytes: new Uint8Array(await (await respond(await load())).arrayBuffer()),
      }));
  const files = [...fetchAll(TEXTS, async (text) => new Response(text)), ...fetchAll(PICTURES, fetch)];
  const loaded = loadedIn(openWorld(await downloaded(Promise.all(files)), { name }), name);
  return { ...writtenWorldOf(loaded), source: shippedSource(name, loaded) };
}
