import type { WorldFile } from "../../formats/files/world-file.ts";
import { ShippedFolders } from "../../formats/shipped-folders.ts";
import { downloaded } from "../../session/lazy.ts";

const TEXTS = import.meta.glob<string>("../../../levels/**/*.yaml", { query: "?raw", import: "default" });
const PICTURES = import.meta.glob<string>("../../../levels/**/*.{png,jpg,jpeg,gif,webp}", {
  query: "?url",
  import: "default",
});
const FOLDER = "../../../levels/";

const FOLDERS = new ShippedFolders(Object.keys(TEXTS));

export const SHIPPED_LEVELS: readonly string[] = FOLDERS.levels;

/** A revision that is not here gives the newest. */
export function shippedFiles(name: string, revision?: number | string): Promise<WorldFile[]> {
  const fetchAll = (all: typeof TEXTS, respond: (value: string) => Promise<Response>): Promise<WorldFile>[] =>
    Object.entries(all)
      .filter(([path]) => path.startsWith(`${FOLDER}${FOLDERS.folderFor(name, revision)}/`))
      .map(async ([path, load]) => ({
        name: path.slice(FOLDER.length),
        bytes: new Uint8Array(await (await respond(await load())).arrayBuffer()),
      }));
  return downloaded(
    Promise.all([...fetchAll(TEXTS, async (text) => new Response(text)), ...fetchAll(PICTURES, fetch)]),
  );
}
