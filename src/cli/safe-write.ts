import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { atPath, codeOf, Failure } from "./failure.ts";

// Every file that the program writes is written here. Nothing is replaced unless it is the same thing carried
// on, or the user has agreed. Each write is made aside and moved into place, so that it is all or nothing.

const WRITE_PERMISSIONS = 0o222;

/** Leave to write at a path, for as long as what was there stays as it was. */
export interface Claim {
  readonly path: string;
  readonly found?: Stats;
  /** The file holds other work, which only the user's word may replace. */
  readonly isTaken: boolean;
}

/** Whether the file at a path holds only what is being carried on. It throws a Failure for one of another kind. */
type IsCarriedOn = (path: string) => boolean;

function statsOf(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}

/** A link that leads nowhere is there too. */
export function isPresent(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** A link is written through, and stays a link. */
function targetOf(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

/** A pipe, or a device such as /dev/stdout, holds nothing to lose. */
export function isStream({ found }: Claim): boolean {
  return found !== undefined && (found.isFIFO() || found.isCharacterDevice());
}

/** Throws a Failure for a path that is not to be written, whatever the user might say. */
export function claimFile(path: string, isCarriedOn: IsCarriedOn): Claim {
  return atPath(path, () => {
    const found = statsOf(path);
    const claim = { path, found, isTaken: false };
    if (isStream(claim)) return claim;
    accessSync(dirname(targetOf(path)), constants.W_OK);
    if (!found) return claim;
    if (!found.isFile()) throw new Failure(`${path}: This is not a file. Choose another name.`);
    // The system would allow it: a rename ignores a file's permissions, and so does an administrator.
    if ((found.mode & WRITE_PERMISSIONS) === 0)
      throw new Failure(`${path}: This file is read-only, so it was left alone. Choose another name.`);
    accessSync(path, constants.W_OK);
    return { ...claim, isTaken: found.size > 0 && !isCarriedOn(path) };
  });
}

/** "run.replay", then "run-2.replay", "run-3.replay" and so on. */
function numbered(path: string, number: number): string {
  if (number === 1) return path;
  const name = basename(path).replace(/^.[^.]*/, (stem) => `${stem}-${number}`);
  return join(dirname(path), name);
}

/** The first that is not taken of a path and its numbered names, counting from `first`. */
export function claimNumbered(path: string, isCarriedOn: IsCarriedOn, first = 1): Claim {
  for (let number = first; ; number++) {
    const name = numbered(path, number);
    try {
      const claim = claimFile(name, isCarriedOn);
      if (!claim.isTaken) return claim;
    } catch (error) {
      if (!(error instanceof Failure && atPath(name, () => isPresent(name)))) throw error;
    }
  }
}

/** Writes under the first name that is not taken, and gives that name. */
export function writeNumbered(path: string, text: string, isCarriedOn: IsCarriedOn, first = 1): string {
  for (;;) {
    const claim = claimNumbered(path, isCarriedOn, first);
    if (writeClaimed(claim, text)) return claim.path;
  }
}

function isAsClaimed({ path, found }: Claim): boolean {
  const now = statsOf(path);
  return now?.ino === found?.ino && now?.size === found?.size && now?.ctimeMs === found?.ctimeMs;
}

/** False, with nothing removed, if another program has changed the file since it was claimed. */
export function removeClaimed(claim: Claim): boolean {
  return atPath(claim.path, () => {
    const isUnchanged = isAsClaimed(claim);
    if (isUnchanged) rmSync(claim.path, { force: true });
    return isUnchanged;
  });
}

/** False, with nothing written, if another program has changed the file since it was claimed. */
export function writeClaimed(claim: Claim, text: string | Uint8Array): boolean {
  const { path, found } = claim;
  return atPath(path, () => {
    if (isStream(claim)) {
      writeFileSync(path, text);
      return true;
    }
    const target = targetOf(path);
    return withDrafts(dirname(target), (drafts) => {
      const draft = join(drafts, "draft");
      writeDraft(draft, text);
      if (!found) return moveToNewName(draft, target);
      chmodSync(draft, found.mode);
      if (!isAsClaimed(claim)) return false;
      renameSync(draft, target);
      return true;
    });
  });
}

/** Unlike a rename, a link fails if the name has been taken, as when several terminals close at once. */
function moveToNewName(draft: string, target: string): boolean {
  try {
    linkSync(draft, target);
  } catch (error) {
    if (codeOf(error) === "EEXIST" || isPresent(target)) return false;
    // Some disks have no links.
    renameSync(draft, target);
  }
  return true;
}

/** Lends a hidden folder on the same disk as `folder`, so that a move from it is atomic. */
function withDrafts<T>(folder: string, use: (drafts: string) => T): T {
  const drafts = mkdtempSync(join(folder, ".lampwalk-"));
  try {
    return use(drafts);
  } finally {
    rmSync(drafts, { recursive: true, force: true });
  }
}

function writeDraft(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { flag: "wx", flush: true });
}

/** Adds files to a folder, which is made if need be. If anything fails, `verify` included, none stays. */
export function writeFolder(
  folder: string,
  files: ReadonlyMap<string, string | Uint8Array>,
  verify: () => void,
): void {
  atPath(folder, () => {
    let home = resolve(folder);
    while (!existsSync(home)) home = dirname(home);
    withDrafts(home, (drafts) => {
      for (const [name, content] of files) writeDraft(join(drafts, relative(home, folder), name), content);
      const moved: string[] = [];
      try {
        for (const name of readdirSync(drafts)) {
          const target = join(home, name);
          if (isPresent(target)) throw inTheWay(join(folder, relative(folder, target)));
          renameSync(join(drafts, name), target);
          moved.push(name);
        }
        verify();
      } catch (error) {
        for (const name of moved) renameSync(join(home, name), join(drafts, name));
        throw error;
      }
    });
  });
}

export function inTheWay(path: string): Failure {
  return new Failure(`${path}:1: This is in the way, so nothing was written. Name a new or empty folder.`);
}
