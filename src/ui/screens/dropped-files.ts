import { MAX_FILES } from "../../formats/limits.ts";
import { PageError } from "../../session/page-error.ts";
import type { PickedFile } from "../../storage/files/picked-files.ts";
import type { Dropped } from "./file-drops.ts";
import { isWanted } from "./file-picking.ts";

export function droppedFiles(dropped: Dropped): Promise<PickedFile[]> {
  return filesIn(dropped).catch((error: unknown) => {
    const unread = new PageError("The browser could not read what was dropped. Try opening it from Worlds.");
    throw error instanceof DOMException ? unread : error;
  });
}

/** It stops one file past the limit, which is enough for the limit to be named. */
async function filesIn({ entries, files }: Dropped): Promise<PickedFile[]> {
  const queue = [...entries];
  // Files dragged from another program, and not from a disk, have no entries.
  if (queue.length === 0) return files.map((file) => ({ path: file.name, file }));
  const picked: PickedFile[] = [];
  for (const entry of queue) {
    const path = entry.fullPath.replace(/^\//, "");
    if (picked.length > MAX_FILES) break;
    if (!isWanted(path)) continue;
    if (entry.isFile) {
      picked.push({
        path,
        file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      });
    } else {
      for (const child of await entriesIn(entry as FileSystemDirectoryEntry)) queue.push(child);
    }
  }
  return picked;
}

/** A folder is read a batch at a time, until an empty one. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}
