import { MAX_FILES } from "../../formats/limits.ts";
import type { PickedFile } from "../../storage/files/picked.ts";

function isWanted(path: string): boolean {
  return !path.split("/").some((part) => part.startsWith(".") || part === "node_modules");
}

/** Opens the browser's file chooser. Nothing happens if it is cancelled. */
export function pick(what: "file" | "files" | "folder", use: (files: PickedFile[]) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = what === "files";
  input.webkitdirectory = what === "folder";
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])].map((file) => ({
      path: file.webkitRelativePath || file.name,
      file,
    }));
    use(what === "folder" ? files.filter(({ path }) => isWanted(path)) : files);
  });
  input.click();
}

/**
 * Must be called during the drop event, after which the browser empties the transfer. It stops one file past
 * the limit, which is enough for the limit to be named.
 */
export async function droppedFiles({ items, files }: DataTransfer): Promise<PickedFile[]> {
  const queue = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // Files dragged from another program, and not from a disk, have no entries.
  if (queue.length === 0) return [...files].map((file) => ({ path: file.name, file }));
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
