import { editDistance } from "../world/spelling.ts";

const SHORTEST_CORRECTED = 3;
const LETTERS_FOR_TWO_SLIPS = 7;

/** A word this long is seldom one slip away from another. */
const LETTERS_TO_BE_SURE = 6;

/** Whether a slip is too plain to ask about: letters swapped or doubled, or one wrong in a long word. */
export function isSafeCorrection(typed: string, meant: string): boolean {
  if (meant === "" || editDistance(typed, meant) > 1) return false;
  const lettersOf = (word: string): string => [...new Set(word)].sort().join("");
  return lettersOf(typed) === lettersOf(meant) || meant.length >= LETTERS_TO_BE_SURE;
}

/** The known word that this is most likely a slip for. Earlier words win a tie. */
export function likelyMeant(typed: string, known: Iterable<string>): string | undefined {
  if (typed.length < SHORTEST_CORRECTED) return undefined;
  let allowed = typed.length >= LETTERS_FOR_TWO_SLIPS ? 2 : 1;
  let best: string | undefined;
  for (const word of known) {
    const comparable = word.length >= SHORTEST_CORRECTED && Math.abs(word.length - typed.length) <= allowed;
    // A rhyme is another word, and seldom a slip.
    const isRhyme = word.slice(1) === typed.slice(1);
    const slips = comparable && !isRhyme ? editDistance(typed, word) : Number.POSITIVE_INFINITY;
    if (slips > allowed) continue;
    best = word;
    allowed = slips - 1;
  }
  return best;
}
