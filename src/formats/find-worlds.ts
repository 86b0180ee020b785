import { isRoomsFile } from "./courses/rooms-file.ts";
import { detectFormat } from "./detect-format.ts";
import { type Folder, textsOf, type WorldTexts } from "./files/folder.ts";
import { readText, type TextFile, textFileOf } from "./files/text-file.ts";
import { extensionOf, folderOf, isBinary, isHidden, mayBeWorld, type WorldFile } from "./files/world-file.ts";
import { isLevelIndex, isYaml } from "./level/level-files.ts";
import { FILE_FORMATS, type FileFormat, type UnreadableFormat, type WorldReader } from "./readers.ts";

export interface FoundWorld extends WorldTexts {
  readonly reader: WorldReader;
}

/** For a file that was asked for by name, and so is likely a world with a mistake in it. */
function likeliestFormatOf(file: TextFile): FileFormat | undefined {
  if (isYaml(file.name)) return "yaml";
  return isRoomsFile(file, true) ? "rooms" : undefined;
}

function isZip({ name, bytes }: WorldFile): boolean {
  const hasSignature = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
  // A word processor's file is a zip too.
  return hasSignature && !FILE_FORMATS.document.detect(textFileOf(name, ""));
}

/** A zip is opened when it is asked for, or when no world lies beside it. */
export function zipsToOpen(files: readonly WorldFile[], pick: string | undefined): WorldFile[] {
  const asked = files.filter(
    ({ name }) => files.length === 1 || name === pick || pick?.startsWith(`${name}/`),
  );
  if (asked.length > 0) return asked.filter(isZip);
  const zips = files.filter(({ name }) => extensionOf(name) === "zip");
  return zips.length > 0 && new WorldFinder(files).worlds().length === 0 ? zips.filter(isZip) : [];
}

/** Finds the worlds among a set of files, by their content. */
export class WorldFinder {
  private readonly folders = new Map<string, WorldFile[]>();
  private readonly texts = new Map<WorldFile, TextFile | undefined>();
  private readonly formats = new Map<WorldFile, FileFormat | undefined>();
  private readonly visible: readonly WorldFile[];

  constructor(readonly files: readonly WorldFile[]) {
    this.visible = files
      .filter(({ name }) => !isHidden(name))
      .sort((one, other) => (one.name < other.name ? -1 : 1));
    for (const file of this.visible) {
      const siblings = this.folders.get(folderOf(file.name)) ?? [];
      siblings.push(file);
      this.folders.set(folderOf(file.name), siblings);
    }
  }

  private readonly textOf = (file: WorldFile): TextFile | undefined => {
    if (!this.texts.has(file)) this.texts.set(file, isBinary(file.name) ? undefined : readText(file));
    return this.texts.get(file);
  };

  private readonly formatOf = (file: WorldFile): FileFormat | undefined => {
    if (!this.formats.has(file))
      this.formats.set(file, detectFormat(this.textOf(file) ?? textFileOf(file.name, "")));
    return this.formats.get(file);
  };

  private folderAt(path: string): Folder {
    const isBelow = (other: string): boolean => other !== path && other.startsWith(path);
    const subfolders = (): Folder[] =>
      [...this.folders.keys()].filter(isBelow).map((one) => this.folderAt(one));
    return { files: this.folders.get(path) ?? [], textOf: this.textOf, formatOf: this.formatOf, subfolders };
  }

  /** The world that has this file for its rooms, or for a part of its level. */
  worldOf(file: WorldFile): FoundWorld | undefined {
    const text = this.textOf(file);
    const format = text && (this.formatOf(file) ?? likeliestFormatOf(text));
    const reader = format && FILE_FORMATS[format];
    if (!text || !reader || !("read" in reader)) return undefined;
    return { ...reader.gather(text, this.folderAt(folderOf(file.name))), reader };
  }

  worlds(): FoundWorld[] {
    const found = new Map<string, FoundWorld>();
    const claimed = new Set<string>();
    for (const file of [...this.folders.values()].flat()) {
      const world =
        mayBeWorld(file.name) && !claimed.has(file.name) && this.formatOf(file) && this.worldOf(file);
      if (!world) continue;
      found.set(world.main.name, world);
      if (world.parts) for (const { name } of textsOf(world)) claimed.add(name);
    }
    // Rooms in a level's subfolder are a part that is out of place, and no world to choose.
    const levels = found.size > 1 ? [...found.values()].filter(({ main }) => isLevelIndex(main.name)) : [];
    for (const level of levels)
      for (const { file } of level.leftOut())
        if (folderOf(file) !== folderOf(level.main.name)) found.delete(file);
    if (found.size > 0) return [...found.values()];
    // A YAML file without rooms is most likely a level with a mistake in it, which its reader can point to.
    const yaml = this.visible.find((file) => isYaml(file.name) && !this.formatOf(file));
    const world =
      yaml && this.unreadable(this.visible).every(({ isWorld }) => !isWorld) && this.worldOf(yaml);
    return world ? [world] : [];
  }

  /** The first of these files in each format that is known but cannot be read. */
  unreadable(files: readonly WorldFile[]): (UnreadableFormat & { readonly file: string })[] {
    const firsts = new Map<UnreadableFormat, string>();
    for (const file of files) {
      const isWorthALook =
        files.length === 1 || (!isHidden(file.name) && (mayBeWorld(file.name) || isBinary(file.name)));
      const format = isWorthALook ? this.formatOf(file) : undefined;
      const entry = format && FILE_FORMATS[format];
      if (entry && "advice" in entry && !firsts.has(entry)) firsts.set(entry, file.name);
    }
    return [...firsts].map(([entry, file]) => ({ ...entry, file }));
  }
}
