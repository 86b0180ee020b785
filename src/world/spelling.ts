import damerauLevenshtein from "damerau-levenshtein";

/**
 * Letters added, left out, changed or swapped with a neighbour, to turn one word into the other. It is exact
 * for a slip or two; for words that are far apart, the library may stop early and overstate it.
 */
export function editDistance(one: string, other: string): number {
  return damerauLevenshtein(one, other).steps;
}
