import type { Locate } from "./origins.ts";
import type { Level } from "./schema.ts";

/** The entries in a world's files. */
export interface Counts {
  readonly rooms: number;
  readonly passages: number;
  readonly items: number;
}

/** What any reader makes of a world's files. */
export interface LevelReading {
  readonly level: Level;
  readonly locate: Locate;
  /** Given where the files hold entries that the level does not. */
  readonly counts?: Counts;
}
