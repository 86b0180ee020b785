import type { TextChange } from "../../formats/editing/folder-protocol.ts";
import type { Pictures, WorldFolder } from "./edited-files.ts";

/** Where one world's files are kept. Its methods reject with a PageError. */
export interface WorldStore {
  readonly id: string;
  /** Completes "Kept …". */
  readonly where: string;
  read(): Promise<WorldFolder>;
  /** False, if a text is not what it was `before` or a picture's name is taken. Nothing is overwritten then. */
  write(changes: readonly TextChange[], pictures: Pictures): Promise<boolean>;
  /** Names it in a list of worlds. */
  label?(title: string): Promise<void>;
  /** Calls back when someone else may have written. Gives the function that stops that. */
  watch(onChange: () => void): () => void;
}
