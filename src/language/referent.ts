import type { Actor } from "../world/actor.ts";
import type { Id, Prose, Responses } from "../world/script.ts";
import type { Thing } from "../world/thing.ts";
import { isFormOf, isPluralOf, significant, tokenise, type Words } from "./words.ts";

/** Something that a player can name. */
export interface Referent {
  /** A `detail` is only words in a description, a `way` is a passage, and a `place` is a known room. */
  readonly kind: "entity" | "detail" | "way" | "place";
  /** An entity's id, a detail's first name, a passage's word or a room's id. */
  readonly id: Id;
  /** With its article. Two that share one cannot be told apart. */
  readonly title: string;
  /** Its own name first. */
  readonly names: readonly Words[];
  /** Further words that it answers to, such as a door's direction. */
  readonly adjectives?: Words;
  readonly entity?: Thing | Actor;
  /** For a place that is known by a thing in it, that thing. */
  readonly sight?: Thing | Actor;
  /** What is seen of a detail or a way. */
  readonly text?: Prose;
  /** A detail's responses. An entity has its own. */
  readonly responses?: Responses;
}

export function keyOf({ kind, id }: Referent): string {
  return `${kind}:${id}`;
}

/** The same names are in sight line after line, so this many are kept ready. */
const KEPT_NAMES = 5000;
const keptNames = new Map<string, Words>();
const printed = new WeakMap<Words, Words>();

function nameFrom(text: string): Words {
  const kept = keptNames.get(text);
  if (kept) return kept;
  if (keptNames.size >= KEPT_NAMES) keptNames.clear();
  const tokens = tokenise(text);
  const name = significant(tokens);
  keptNames.set(text, name);
  printed.set(name, tokens);
  return name;
}

export function namesFrom(texts: readonly string[]): Words[] {
  return texts.map(nameFrom).filter((words) => words.length > 0);
}

/** Its names with their articles and punctuation left in. */
export function printedNames({ names }: Referent): Words[] {
  return names.map((name) => printed.get(name) ?? name);
}

export function wordsOf({ names, adjectives }: Referent): string[] {
  return [...names.flat(), ...(adjectives ?? [])];
}

/** How well some words fit a referent, from worst to best. */
export const FIT = { none: 0, loose: 1, adjective: 2, plural: 3, noun: 4, alias: 5, name: 6 } as const;
export type Fit = (typeof FIT)[keyof typeof FIT];

/** Words that join the parts of a name, and need not be in it: "door to the north". */
const LINKS = new Set(["of", "to", "on", "in", "with", "one"]);

export function fitOf({ kind, names, adjectives = [] }: Referent, phrase: Words): Fit {
  const exact = names.findIndex(
    (name) => name.length === phrase.length && name.every((word, index) => word === phrase[index]),
  );
  if (exact >= 0) return exact === 0 ? FIT.name : FIT.alias;
  const isLink = (word: string, index: number): boolean =>
    index > 0 && LINKS.has(word) && (word === "one" || index < phrase.length - 1);
  const words = phrase.filter((word, index) => !isLink(word, index));
  const hasWord = (test: (own: string) => boolean): boolean =>
    names.some((name) => name.some(test)) || adjectives.some(test);
  const isKnown = (word: string): boolean => hasWord((own) => own === word || isFormOf(word, own));
  if (words.every((word) => LINKS.has(word)) || !words.every(isKnown)) return FIT.none;
  // From afar, "the bells" are the bells themselves, and not a mural that answers to "painted bells".
  const nouns = (kind === "place" ? names.slice(0, 1) : names).map(nounOf);
  if (words.some((word) => nouns.includes(word))) return FIT.noun;
  if (words.some((word) => nouns.some((noun) => isPluralOf(word, noun)))) return FIT.plural;
  if (words.some((word) => nouns.some((noun) => isPluralOf(noun, word)))) return FIT.noun;
  return words.every((word) => hasWord((own) => own === word)) ? FIT.adjective : FIT.loose;
}

/** "key" in "brass key", and "ball" in "ball of yarn". */
export function nounOf(name: Words): string {
  const link = name.indexOf("of");
  return (link > 0 ? name[link - 1] : name.at(-1)) ?? "";
}
