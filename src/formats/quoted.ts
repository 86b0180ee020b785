const MAX_QUOTED_CHARACTERS = 60;

/** An author's words, fit to stand in a one-line message. */
export function quoted(text: string): string {
  const start = text.slice(0, MAX_QUOTED_CHARACTERS).replace(/\s+/g, " ");
  return `"${start}${text.length > MAX_QUOTED_CHARACTERS ? "…" : ""}"`;
}
