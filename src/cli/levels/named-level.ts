import { closest, didYouMean } from "../../formats/names.ts";
import { type Problem, SHIPPED_LEVELS, shippedLevel, unzip, type WorldFiles } from "../../library/index.ts";
import { shellWord } from "../shell.ts";
import { filesAt, locateOnDisk } from "./disk.ts";

/** What `--level` names. A shipped level's name always means that level: write `./name` for a folder. */
export function levelFiles(nameOrPath: string): Promise<WorldFiles> {
  return unzip(filesNamed(nameOrPath));
}

/** The same, with any zip still packed. */
export function filesNamed(nameOrPath: string): WorldFiles {
  if (SHIPPED_LEVELS.includes(nameOrPath))
    return { ...shippedLevel(nameOrPath), problems: namesakeWarnings(nameOrPath) };
  const files = nameOrPath === "" ? undefined : filesAt(nameOrPath);
  if (files) return files;
  const others = `Check the path, or name one of: ${SHIPPED_LEVELS.join(", ")}.`;
  const mend = didYouMean(closest(nameOrPath, SHIPPED_LEVELS), others);
  const message = `There is no such file, folder or shipped level. ${mend}`;
  return { files: [], problems: [{ severity: "error", file: nameOrPath, line: 1, message }] };
}

/** How to name a path after `--level` in a shell. */
export function levelArgument(path: string): string {
  return shellWord(SHIPPED_LEVELS.includes(path) ? `./${path}` : path);
}

/** For a shipped level that has the name of a folder here. */
function namesakeWarnings(name: string): Problem[] {
  if (locateOnDisk(name)?.kind !== "folder") return [];
  const message = `This names the level that comes with Lampwalk. For the folder here, write ${levelArgument(name)}`;
  return [{ severity: "warning", file: name, line: 1, message }];
}
