import { closest, didYouMean } from "../../formats/names.ts";
import { failedOpening, type Opening } from "../../formats/open-world.ts";
import type { Problem } from "../../library/index.ts";
import { shellWord } from "../shell.ts";
import { locateOnDisk, openPath } from "./disk.ts";
import { openShipped, SHIPPED_LEVELS } from "./shipped.ts";

/** What `--level` names. A shipped level's name always means that level: write `./name` for a folder. */
export function openLevel(nameOrPath: string): Opening {
  const shipped = openShipped(nameOrPath);
  if (shipped) return { ...shipped, problems: [...namesakeWarnings(nameOrPath), ...shipped.problems] };
  const opening = nameOrPath === "" ? undefined : openPath(nameOrPath);
  if (opening) return opening;
  const others = `Check the path, or name one of: ${SHIPPED_LEVELS.join(", ")}.`;
  const mend = didYouMean(closest(nameOrPath, SHIPPED_LEVELS), others);
  return failedOpening(nameOrPath, `There is no such file, folder or shipped level. ${mend}`);
}

/** How to name a path after `--level` in a shell. */
export function levelArgument(path: string): string {
  return shellWord(SHIPPED_LEVELS.includes(path) ? `./${path}` : path);
}

/** For a shipped level that has the name of a folder here. */
export function namesakeWarnings(name: string): Problem[] {
  if (locateOnDisk(name)?.kind !== "folder") return [];
  const message = `This names the level that comes with Lampwalk. For the folder here, write ${levelArgument(name)}`;
  return [{ severity: "warning", file: name, line: 1, message }];
}
