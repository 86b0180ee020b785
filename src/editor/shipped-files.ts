import type { WorldFile } from "../formats/files/world-file.ts";
import { downloaded } from "../session/lazy.ts";

const TEXTS = import.meta.glob<string>("../../levels/**/*.yaml", { query: "?raw", import: "default" });
const PICTURES = import.meta.glob<string>("../../levels/**/*.{png,jpg,jpeg,gif,webp}", {
  query: "?url",
  import: "default",
});
const FOLDER = "../../levels/";

/** A shipped level as its author wrote it. */
export function shippedFiles(name: string): Promise<WorldFile[]> {
  const fetchAll = (all: typeof TEXTS, respond: (value: string) => Promise<Response>): Promise<WorldFile>[] =>
    Object.entries(all)
      .filter(([path]) => path.startsWith(`${FOLDER}${name}/`))
      .map(async ([path, load]) => ({
        name: path.slice(FOLDER.length),
        bytes: new Uint8Array(await (await respond(await load())).arrayBuffer()),
      }));
  return downloaded(
    Promise.all([...fetchAll(TEXTS, async (text) => new Response(text)), ...fetchAll(PICTURES, fetch)]),
  );
}
