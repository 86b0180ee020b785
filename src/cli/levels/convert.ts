import { convertWorld } from "../../library/index.ts";
import { writeLevelFiles } from "./folder.ts";
import { levelFiles } from "./named-level.ts";
import { listProblems, type Printed } from "./printed.ts";

/** `lampwalk convert PATH --out DIR`. Throws if the world cannot be read, or the folder cannot be written. */
export async function convertLevel(path: string, folder: string): Promise<Printed> {
  const { files, fingerprint, warnings } = convertWorld(await levelFiles(path));
  writeLevelFiles(folder, files, fingerprint);
  return {
    out: `Wrote ${[...files.keys()].join(", ")} in ${folder}.\n`,
    err: listProblems(warnings),
    status: 0,
  };
}
