export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** Gives a text that has line feeds the line ends of the file that it replaces. */
export function withLineEndsOf(file: string, text: string): string {
  const end = /\r\n?|\n/.exec(file)?.[0] ?? "\n";
  return end === "\n" ? text : text.replaceAll("\n", end);
}
