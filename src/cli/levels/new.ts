import { SCHEMA_FILE, schemaText } from "../../formats/level/json-schema.ts";
import { STARTER } from "../../formats/starter/index.ts";
import { writeLevelFiles } from "./folder.ts";
import { levelArgument } from "./named-level.ts";
import type { Printed } from "./printed.ts";

/** `lampwalk new DIR`. The schema goes with the level, so that an editor can complete and check it. */
export function newLevel(folder: string): Printed {
  writeLevelFiles(folder, new Map([...STARTER, [SCHEMA_FILE, schemaText()]]));
  return {
    out: `Wrote a starter world in ${folder}. Try: lampwalk play --level ${levelArgument(folder)}\n`,
    err: "",
    status: 0,
  };
}
