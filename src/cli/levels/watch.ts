import { statSync } from "node:fs";
import { filesAt } from "./disk.ts";

/** An editor saves in several steps, and this is long enough for it to finish. */
const POLL_MILLISECONDS = 100;
/** A file that never settles, such as a log, holds up a reload for no more looks than this. */
const MOST_LOOKS_WAITED = 5;
/** In a folder of very many files, looking takes at most one part in this many of the time. */
const REST_PER_LOOK = 20;

export function stampOfFile(path: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${path} ${ino} ${size} ${ctimeMs}`;
  } catch {
    return `${path} cannot be read`;
  }
}

/** Text that changes whenever a file that the world might be read from does. */
function stampOf(path: string): string {
  const found = filesAt(path);
  return JSON.stringify([found?.leftOut, found?.files.map(({ name }) => stampOfFile(name))]);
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
