/** Each keeps the space that follows it. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]["”’]? +)(?=["“‘]?\p{Lu})/u);
}

/**
 * The browser flows the lines that do not fit into further columns, out of sight, and each of those is a page. This
 * moves a sentence to the next page rather than split it, unless it begins on the first line. Gives how many there are.
 */
export function paginate(sheet: HTMLElement): number {
  const sentences = [...sheet.querySelectorAll("span")];
  for (const sentence of sentences) sentence.toggleAttribute("data-starts-page", false);
  for (const sentence of sentences) {
    const { left, top, width } = sheet.getBoundingClientRect();
    const lines = [...sentence.getClientRects()];
    const [first, last] = [lines[0], lines.at(-1)];
    if (!first || !last) continue;
    const isSplit = Math.floor((first.left - left) / width) !== Math.floor((last.left - left) / width);
    sentence.toggleAttribute("data-starts-page", isSplit && first.top - top > first.height / 2);
  }
  const { width } = sheet.getBoundingClientRect();
  return width > 0 ? Math.round(sheet.scrollWidth / width) : 1;
}
