/** Undefined where the browser forbids `localStorage`, has no room in it, or holds something there that is not JSON. */
export function withLocalStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch (error) {
    if (error instanceof DOMException || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
