import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { locateOnDisk } from "./disk.ts";

/** An editor saves in several steps, and this is long enough for it to finish. */
const POLL_MILLISECONDS = 100;
/** A file that never settles, such as a log, holds up a reload for no more looks than this. */
const MOST_LOOKS_WAITED = 5;
/** In a folder of very many files, looking takes at most one part in this many of the time. */
const REST_PER_LOOK = 20;
/** More than a world is ever read from. */
const MAX_FOLDER_DEPTH = 4;
const MAX_ENTRIES = 10_000;

/** Text that changes whenever a file that the world might be read from does. The nearest files come first. */
function stampOf(path: string): string {
  const found = locateOnDisk(path);
  if (!found) return "";
  const root = found.kind === "folder" ? found.path : dirname(found.path);
  const entries = [...new Set([found.path, root])].map((entry) => ({ entry, depth: 0 }));
  const stamps: string[] = [];
  for (const { entry, depth } of entries) {
    try {
      const stats = statSync(entry);
      if (!stats.isDirectory()) stamps.push(`${entry} ${stats.ino} ${stats.size} ${stats.ctimeMs}`);
      else if (depth <= MAX_FOLDER_DEPTH && entries.length < MAX_ENTRIES) {
        for (const name of readdirSync(entry)) {
          if (!name.startsWith(".") && name !== "node_modules")
            entries.push({ entry: join(entry, name), depth: depth + 1 });
        }
      }
    } catch {
      stamps.push(`${entry} cannot be read`);
    }
  }
  return stamps.join("\n");
}

/**
 * Calls back once the world at an absolute path has changed and settled. It polls, because the system's
 * watchers follow a folder rather than its name, and fall silent when it is replaced.
 */
export function watchWorld(path: string, onChange: () => void): void {
  let reported = stampOf(path);
  let previous = reported;
  let looksWaited = 0;
  const look = (): void => {
    const began = performance.now();
    const stamp = stampOf(path);
    const rest = Math.max(POLL_MILLISECONDS, (performance.now() - began) * REST_PER_LOOK);
    if (stamp !== reported && (stamp === previous || ++looksWaited >= MOST_LOOKS_WAITED)) {
      looksWaited = 0;
      reported = stamp;
      onChange();
    }
    previous = stamp;
    setTimeout(look, rest).unref();
  };
  look();
}
