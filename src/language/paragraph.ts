import type { Id } from "../world/script.ts";
import { plain } from "./text.ts";

/**
 * `title` is a place's name, `description` its prose or a thing's, `listing` what is there and the exits,
 * `speech` someone talking, `notice` something that happened, `award` points, `reply` the plain answer to a
 * command, and `figure` text whose spacing matters, such as a map or a table.
 */
export type ParagraphKind =
  | "title"
  | "description"
  | "listing"
  | "speech"
  | "notice"
  | "award"
  | "reply"
  | "refusal"
  | "question"
  | "figure";

/** Plain text, never markup. */
export interface Paragraph {
  readonly kind: ParagraphKind;
  readonly text: string;
  /** For speech: who is talking, and their words alone, to be shown at the speaker. */
  readonly speech?: { readonly speaker: Id; readonly words: string };
  /** For a world's credit: the same without the title, for a front end that has just shown that. */
  readonly byline?: string;
}

/** Every paragraph is made here, so none holds a control character from a world or a typed line. */
export function paragraph(kind: ParagraphKind, text: string): Paragraph {
  return { kind, text: plain(text) };
}

/** One paragraph of these sentences, or none if there is nothing to say. */
export function sentences(kind: ParagraphKind, parts: readonly (string | undefined)[]): Paragraph[] {
  const text = parts.filter((part) => part).join(" ");
  return text === "" ? [] : [paragraph(kind, text)];
}

export function textOf(paragraphs: readonly Paragraph[]): string {
  return paragraphs.map(({ text }) => text).join("\n");
}
