import type { TextFile } from "./text-file.ts";
import type { WorldFile } from "./world-file.ts";

/** The files that lie together, which are read and told apart only as far as is needed. */
export interface Folder {
  /** By name. */
  readonly files: readonly WorldFile[];
  /** Undefined for a file that is not text. */
  textOf(file: WorldFile): TextFile | undefined;
  /** Undefined for a file that is no world in itself, nor anything else that Lampwalk knows. */
  formatOf(file: WorldFile): string | undefined;
  /** At any depth. */
  subfolders(): Folder[];
}

export interface LeftOut {
  readonly file: string;
  /** Why, and what can be done. */
  readonly reason: string;
}

/** The files of one world. */
export interface WorldTexts {
  /** The rooms file, or a level's level.yaml. */
  readonly main: TextFile;
  /** A level's other files. */
  readonly parts?: readonly TextFile[];
  readonly objects?: TextFile;
  readonly synonyms?: TextFile;
  /** The files that look as if they were meant to belong to it. */
  leftOut(): LeftOut[];
}

export function textsOf({ main, parts = [], objects, synonyms }: WorldTexts): TextFile[] {
  return [main, ...parts, objects, synonyms].filter((file) => file !== undefined);
}
