import { existsSync, readdirSync, statSync } from "node:fs";
import { isHidden } from "../../formats/files/world-file.ts";
import { atPath, Failure } from "../failure.ts";
import { newLevel } from "../levels/new.ts";
import { printLine } from "../printer.ts";
import { listen } from "../serve.ts";
import { EditedFolder } from "./edited-folder.ts";
import { FolderService } from "./folder-service.ts";

/** `lampwalk edit DIR`. A new or empty folder is given the starter. */
export async function edit(path: string, { port }: { readonly port?: number }): Promise<void> {
  if (existsSync(path) && !statSync(path).isDirectory())
    throw new Failure(`${path}: This is a file. Name the folder that it is in.`);
  const isEmpty = !existsSync(path) || atPath(path, () => readdirSync(path)).every(isHidden);
  if (isEmpty) newLevel(path);
  const service = new FolderService(new EditedFolder(path));
  if (isEmpty) console.error(`Wrote a starter world in ${path}.`);
  printLine(`Lampwalk's editor is running at ${await listen(port, service)}${service.query}`);
  printLine("Open that address in a browser. Each change is written to the folder. Press Ctrl+C to stop.");
}
