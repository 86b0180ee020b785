/** Each keeps the space that follows it. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]["”’]? +)(?=["“‘]?\p{Lu})/u);
}

/** The first and last page of each sentence. */
export type Pagination = readonly (readonly [number, number])[];

/**
 * The browser flows the lines that do not fit into further columns, out of sight, and each of those is a page. This
 * moves a sentence to the next page rather than split it, unless it begins on the first line.
 */
export function paginate(sheet: HTMLElement): Pagination {
  const sentences = [...sheet.querySelectorAll("span")];
  for (const sentence of sentences) sentence.toggleAttribute("data-starts-page", false);
  return sentences.map((sentence) => {
    const [first, last] = pagesOf(sentence, sheet);
    const [line] = sentence.getClientRects();
    const isBelowTop = line && line.top - sheet.getBoundingClientRect().top > line.height / 2;
    if (first === last || !isBelowTop) return [first, last];
    sentence.toggleAttribute("data-starts-page", true);
    return pagesOf(sentence, sheet);
  });
}

function pagesOf(sentence: HTMLElement, sheet: HTMLElement): [number, number] {
  const { left, width } = sheet.getBoundingClientRect();
  const pages = [...sentence.getClientRects()]
    .filter((line) => line.width > 0 && line.height > 0)
    .map((line) => Math.floor((line.left - left + sheet.scrollLeft) / width));
  return [pages[0] ?? 0, pages.at(-1) ?? 0];
}

/** When the strip changes size, the reader goes on from the sentence that they were at, so that none is skipped. */
export function pageAfterReflow(page: number, before: Pagination, after: Pagination): number {
  if (before.join() === after.join()) return page;
  return after[before.findIndex(([, last]) => last >= page)]?.[0] ?? page;
}
