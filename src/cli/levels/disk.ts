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
import { MAX_WRITTEN_BYTES, MAX_UNPACKED_BYTES } from "../../formats/limits.ts";
import { type Opening, openWorld } from "../../formats/open-world.ts";

/** Room enough for a folder of worlds with their pictures, without searching a whole disk. */
const MAX_FOLDER_DEPTH = 3;
const MAX_FILES = 5000;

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

function fileAt(path: string, onError: (path: string) => void): WorldFile {
  let bytes: Uint8Array | undefined;
  return {
    name: slashed(path),
    get bytes(): Uint8Array {
      try {
        bytes ??= readBounded(path);
      } catch {
        onError(path);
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
function pathsUnder(root: string, onError: (path: string) => void): string[] {
  const paths: string[] = [];
  const folders = [{ folder: root, depth: 0 }];
  for (const { folder, depth } of folders) {
    if (paths.length + folders.length > MAX_FILES && depth > 0) break;
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(folder, { withFileTypes: true });
    } catch {
      if (depth === 0) onError(folder);
    }
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (entry.isDirectory() && depth < MAX_FOLDER_DEPTH) folders.push({ folder: path, depth: depth + 1 });
      else if (isOwnFile(entry, path, root)) paths.push(path);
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

/** Opens the world in a file, a folder or a zip. Undefined if there is nothing at that path. */
export function openPath(typed: string): Opening | undefined {
  const path = normalize(typed);
  const found = locateOnDisk(path);
  if (!found) return undefined;
  const unreadable: string[] = [];
  const onError = (file: string): number => unreadable.push(slashed(file));
  const isFolder = found.kind === "folder";
  const paths = isFolder
    ? pathsUnder(path, onError)
    : [found.path, ...pathsUnder(dirname(found.path), onError)];
  const files = [...new Set(paths)].map((one) => fileAt(one, onError));
  const opening = openWorld(files, isFolder ? { name: slashed(path) } : { pick: slashed(path) });
  const message = "This could not be read. Check its permissions.";
  const notes = unreadable.map((file) => ({ severity: "warning", file, line: 1, message }) as const);
  return { ...opening, problems: [...notes, ...opening.problems] };
}
