import { type Cell, DIAGONALS, DIRECTIONS } from "../../world/direction.ts";
import type { PropModel } from "../../world/kit.ts";
import type { Id } from "../../world/script.ts";

/** The words that are offered for a new exit. Each has an opposite, for the way back. */
export const EXIT_WORDS: readonly string[] = [...DIRECTIONS, ...DIAGONALS, "in", "out"];

export type EntrySection = "rooms" | "objects" | "adventurers" | "characters" | "doors" | "endings";

/** One of a room's ways out, by its word or words as they are written, and where it leads. */
export interface ExitName {
  readonly room: Id;
  readonly word: string;
  readonly to?: Id;
}

interface Edits {
  /** Sets fields of an entry or, without one, of the level. Null or an empty text removes a field. */
  set: { readonly entry?: readonly [EntrySection, Id]; readonly fields: Readonly<Record<string, unknown>> };
  "add-room": { readonly name: string; readonly cell: Cell };
  "move-room": { readonly room: Id; readonly cell: Cell };
  "rename-room": { readonly room: Id; readonly name: string };
  "delete-room": { readonly room: Id };
  "start-in": { readonly room: Id };
  "set-ending": { readonly room: Id; readonly wins: boolean };
  /** Both ways, where it can. Without a word, it takes the direction in which the other room lies. */
  join: { readonly room: Id; readonly to: Id; readonly word?: string };
  /** With the way that leads straight back. */
  "remove-exit": ExitName;
  "set-door": ExitName & { readonly door: { readonly key: Id | null } | null };
  "add-prop": { readonly room: Id; readonly model: PropModel };
  "remove-prop": { readonly room: Id; readonly model: PropModel; readonly index: number };
  "add-thing": { readonly section: "objects" | "characters"; readonly name: string; readonly room: Id };
  "delete-thing": { readonly section: "objects" | "characters"; readonly id: Id };
}

export type EditKind = keyof Edits;
export type EditOf<Kind extends EditKind> = { [One in Kind]: { readonly kind: One } & Edits[One] }[Kind];
/** What the editor's map and forms can do to a level. It is plain data. */
export type Edit = EditOf<EditKind>;

/** Says why an edit was not made, in words for its author. */
export class EditRefused extends Error {}
