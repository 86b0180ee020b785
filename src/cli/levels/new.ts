import { baseNameOf } from "../../formats/files/world-file.ts";
import { levelJsonSchema } from "../../formats/level/json-schema.ts";
import { writeLevelFiles } from "./folder.ts";
import { levelArgument } from "./named-level.ts";
import type { Printed } from "./printed.ts";

const STARTER = import.meta.glob<string>("./starter/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** `lampwalk new DIR`. The schema goes with the level, so that an editor can complete and check it. */
export function newLevel(folder: string): Printed {
  const files = new Map(Object.entries(STARTER).map(([path, text]) => [baseNameOf(path), text]));
  files.set("level.schema.json", `${JSON.stringify(levelJsonSchema())}\n`);
  writeLevelFiles(folder, files);
  return {
    out: `Wrote a starter world in ${folder}. Try: lampwalk play --level ${levelArgument(folder)}\n`,
    err: "",
    status: 0,
  };
}
