import type { PickedFile } from "../../storage/files/picked-files.ts";

export function isWanted(path: string): boolean {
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
