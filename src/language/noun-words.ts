import { NUMBER_WORDS } from "../world/wording.ts";
import type { Mention } from "./mentions.ts";
import { keyOf, type Referent } from "./referent.ts";
import type { Pronoun } from "./scope.ts";

export const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
export const EVERY = new Set(["all", "everything", "both", "every", "each"]);
export const ANY = new Set(["any", "either", "a", "an", "one", "another", "anything"]);
export const EXCEPT = new Set(["except", "but"]);
export const PRONOUNS = new Map<string, Pronoun>([
  ["it", "it"],
  ["that", "it"],
  ["this", "it"],
  ["them", "them"],
  ["these", "them"],
  ["those", "them"],
  ["him", "him"],
  ["her", "her"],
]);

/** No typed word can begin with this, since control characters are dropped from every line. */
export const PIN = "\u0000";

/** A word that stands for exactly this referent. It takes the place of a phrase once that is settled. */
export function pinFor(referent: Referent): string {
  return `${PIN}${keyOf(referent)}`;
}

export function isPin(word: string): boolean {
  return word.startsWith(PIN);
}

export function quantityOf(word: string): Pick<Mention, "wants" | "ordinal"> | undefined {
  if (EVERY.has(word)) return { wants: "all" };
  if (ANY.has(word)) return { wants: "any" };
  if (ORDINALS.includes(word)) return { wants: "any", ordinal: ORDINALS.indexOf(word) + 1 };
  const count = /^\d{1,3}$/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word);
  return count > 0 ? { wants: count } : undefined;
}

const PREPOSITIONS = new Set("of to and on onto in into at from with for".split(" "));

export function isGrammatical(word: string): boolean {
  return PREPOSITIONS.has(word) || EXCEPT.has(word) || PRONOUNS.has(word);
}
