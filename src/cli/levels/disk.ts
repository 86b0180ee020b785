import {
  closeSync,
  type Dirent,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname, join, normalize, sep } from "node:path";
import type { WorldFile } from "../../formats/files/world-file.ts";
import { MAX_FILES, MAX_UNPACKED_BYTES, MAX_WRITTEN_BYTES, tooManyFiles } from "../../formats/limits.ts";
import type { Problem, WorldFiles } from "../../library/index.ts";

/** Room enough for a folder of worlds with their pictures, without searching a whole disk. */
const MAX_FOLDER_DEPTH = 3;
const UNREADABLE = "This could not be read. Check its permissions.";
const TOO_DEEP = `This folder was left out, with any like it: it is more than ${MAX_FOLDER_DEPTH} folders down. Move up what the world needs.`;
const LEADS_OUTSIDE =
  "This link was left out: it does not lead to a file in the world's folder. Put a copy here.";

type Warn = (path: string, message: string) => void;

function slashed(path: string): string {
  return path.replaceAll(sep, "/");
}

/** Reads one byte past the limit, which is enough for the limit to be named. */
function readBounded(path: string): Uint8Array {
  const descriptor = openSync(path, "r");
  try {
    const limit = /\.zip$/i.test(path) ? MAX_UNPACKED_BYTES : MAX_WRITTEN_BYTES;
    const bytes = new Uint8Array(Math.min(fstatSync(descriptor).size, limit + 1));
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

function fileAt(path: string, warn: Warn): WorldFile {
  let bytes: Uint8Array | undefined;
  return {
    name: slashed(path),
    get bytes(): Uint8Array {
      try {
        bytes ??= readBounded(path);
      } catch {
        warn(path, UNREADABLE);
        bytes = new Uint8Array();
      }
      return bytes;
    },
  };
}

/** A link counts only if it leads to a file in the same tree, so that a world cannot reach outside its folder. */
function isOwnFile(entry: Dirent, path: string, root: string): boolean {
  if (!entry.isSymbolicLink()) return entry.isFile();
  try {
    return statSync(path).isFile() && realpathSync(path).startsWith(join(realpathSync(root), sep));
  } catch {
    return false;
  }
}

/** The nearest files come first. */
function pathsUnder(root: string, warn: Warn): string[] {
  const paths: string[] = [];
  const folders = [{ folder: root, depth: 0 }];
  for (const { folder, depth } of folders) {
    const isTooDeep = depth > MAX_FOLDER_DEPTH;
    if (isTooDeep || (paths.length + folders.length > MAX_FILES && depth > 0)) {
      warn(folder, isTooDeep ? TOO_DEEP : `This folder and those after it were left out. ${tooManyFiles()}`);
      break;
    }
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(folder, { withFileTypes: true });
    } catch {
      warn(folder, UNREADABLE);
    }
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (entry.isDirectory()) folders.push({ folder: path, depth: depth + 1 });
      else if (isOwnFile(entry, path, root)) paths.push(path);
      else if (entry.isSymbolicLink()) warn(path, LEADS_OUTSIDE);
    }
  }
  return paths;
}

function kindAt(path: string): "file" | "folder" | undefined {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return "folder";
    return stats.isFile() ? "file" : undefined;
  } catch {
    return undefined;
  }
}

/** The file or folder that a path names, or the zip that it points into. */
export function locateOnDisk(
  path: string,
): { readonly path: string; readonly kind: "file" | "folder" } | undefined {
  const kind = kindAt(path);
  if (kind) return { path, kind };
  const zip = /^(.*?\.zip)[/\\]/i.exec(path)?.[1];
  return zip !== undefined && kindAt(zip) === "file" ? { path: zip, kind: "file" } : undefined;
}

function into(problems: Problem[]): Warn {
  return (file, message) => problems.push({ severity: "warning", file: slashed(file), line: 1, message });
}

/** The files that the world at a path may be read from, each read when it is needed. Undefined if nothing is there. */
export function filesAt(typed: string): (WorldFiles & { readonly files: readonly WorldFile[] }) | undefined {
  const path = normalize(typed);
  const found = locateOnDisk(path);
  if (!found) return undefined;
  const [leftOut, problems]: [Problem[], Problem[]] = [[], []];
  const isFolder = found.kind === "folder";
  const paths = isFolder
    ? pathsUnder(path, into(leftOut))
    : new Set([found.path, ...pathsUnder(dirname(found.path), into(leftOut))]);
  const files = [...paths].map((one) => fileAt(one, into(problems)));
  const name = slashed(path);
  return { files, name, pick: isFolder ? undefined : name, leftOut, problems };
}
