import * as v from "valibot";

/** What the editor's page and `lampwalk edit` say to each other. Every address has `?folder=` and the folder's id. */
export const FOLDER_ROUTES = {
  /** GET gives a FolderListing. PUT takes a list of TextChange, and answers 409 if a file is not as it was. */
  files: "edit/files",
  /** With `&name=`. GET gives its bytes. PUT adds it, and answers 409 if the name is taken. */
  picture: "edit/picture",
  /** A stream of events, one whenever the folder has changed. */
  changes: "edit/changes",
} as const;

/** Marks an answer whose text says why it was refused, in words for the author. */
export const REFUSAL_HEADER = "Lampwalk-Refusal";

/** A file that is not there has no text. */
export interface TextChange {
  readonly name: string;
  readonly before?: string;
  readonly after?: string;
}

export interface FolderListing {
  readonly path: string;
  readonly texts: readonly (readonly [name: string, text: string])[];
  /** Each with a text that changes when the picture does. */
  readonly pictures: readonly (readonly [name: string, stamp: string])[];
}

const CHANGES = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ name: v.string(), before: v.optional(v.string()), after: v.optional(v.string()) })),
);

export function readChanges(json: string): TextChange[] | undefined {
  const { success, output } = v.safeParse(CHANGES, json);
  return success ? output : undefined;
}
