import { textsOf } from "../files/folder.ts";
import { isPictureName } from "../files/pictures.ts";
import { decodeText } from "../files/text-file.ts";
import { folderOf, isHidden, type WorldFile } from "../files/world-file.ts";
import type { FoundWorld } from "../find-worlds.ts";
import { isYaml } from "../level/level-files.ts";

/** The files of a level that is written in YAML, named from its own folder. */
export interface LevelFolder {
  /** As their author saved them, comments and line ends included. */
  readonly texts: ReadonlyMap<string, string>;
  readonly pictures: readonly WorldFile[];
}

/** Undefined for a world in any other format. */
export function levelFolderOf(found: FoundWorld, files: readonly WorldFile[]): LevelFolder | undefined {
  if (!isYaml(found.main.name)) return undefined;
  const folder = folderOf(found.main.name);
  const own = new Set(textsOf(found).map(({ name }) => name));
  const texts = files.filter(({ name }) => own.has(name));
  const pictures = files.filter(
    ({ name }) => name.startsWith(folder) && isPictureName(name) && !isHidden(name),
  );
  return {
    texts: new Map(texts.map(({ name, bytes }) => [name.slice(folder.length), decodeText(bytes)])),
    pictures: pictures.map((file) => ({
      name: file.name.slice(folder.length),
      get bytes(): Uint8Array {
        return file.bytes;
      },
    })),
  };
}
