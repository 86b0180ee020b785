import { Actor } from "../world/actor.ts";
import { OPEN_WAYS } from "../world/direction.ts";
import type { ParseFault } from "./parse.ts";
import { FIT, type Fit, fitOf, keyOf, type Referent, wordsOf } from "./referent.ts";
import { NOT_HERE } from "./refusals.ts";
import type { ParserScope, Pronoun } from "./scope.ts";
import type { NounSlot } from "./slots.ts";
import { likelyMeant } from "./spelling.ts";
import { NUMBER_WORDS } from "./text.ts";
import { nounsOfWorld } from "./vocabulary.ts";
import { isArticle, isFormOf, isPunctuation, significant, type Words } from "./words.ts";

export interface NounCandidate {
  readonly referent: Referent;
  readonly fit: Fit;
}

/** One noun phrase: where it stands in the sentence, what it could name, and how many of those it wants. */
export interface Mention {
  readonly from: number;
  readonly to: number;
  readonly candidates: readonly NounCandidate[];
  /** `any` is one, whichever; `each` is a plural; `all` is a sweep that passes over what does not apply. */
  readonly wants: "one" | "any" | "each" | "all" | number;
  /** "Second coin" counts from 1. */
  readonly ordinal?: number;
}

/** A sentence, and what the slot that is being filled could name. */
interface Context {
  readonly scope: ParserScope;
  readonly slot: NounSlot;
  readonly pool: readonly Referent[];
  readonly words: Words;
}

export const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
export const EVERY = new Set(["all", "everything", "both", "every", "each"]);
export const ANY = new Set(["any", "either", "a", "an", "one", "another", "anything"]);
const EXCEPT = new Set(["except", "but"]);
const PRONOUNS = new Map<string, Pronoun>([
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
const PIN = "\u0000";

/** A word that stands for exactly this referent. It takes the place of a phrase once that is settled. */
export function pinFor(referent: Referent): string {
  return `${PIN}${keyOf(referent)}`;
}

export function isPin(word: string): boolean {
  return word.startsWith(PIN);
}

/** Reads the words that fill one slot: a phrase, or a list of them with any exceptions. */
export function readMentions(
  scope: ParserScope,
  slot: NounSlot,
  words: Words,
  from: number,
  to: number,
): Mention[] | ParseFault {
  const context = { scope, slot, pool: slot.candidates(scope), words };
  const read = (start: number, end: number): Mention | ParseFault => readMention(context, start, end);
  const whole = read(from, to);
  if ("wants" in whole) return [whole];

  const wanted: Mention[] = [];
  const excepted = new Set<Referent>();
  let isExcepting = false;
  let start = from;
  for (let index = from; index <= to; index++) {
    const word = index < to ? (words[index] ?? "") : "and";
    if (word !== "and" && word !== "," && !EXCEPT.has(word)) continue;
    if (isExcepting && words[start] === "for") start++;
    const mention = start < index ? read(start, index) : undefined;
    if (mention && !("wants" in mention)) return mention;
    if (mention && !isExcepting) wanted.push(mention);
    for (const { referent } of isExcepting ? (mention?.candidates ?? []) : []) excepted.add(referent);
    isExcepting ||= EXCEPT.has(word);
    start = index + 1;
  }
  if (wanted.length === 0) return whole;
  return wanted.map((mention) => ({
    ...mention,
    candidates: mention.candidates.filter(({ referent }) => !excepted.has(referent)),
  }));
}

function readMention(context: Context, from: number, to: number): Mention | ParseFault {
  const { scope, slot, pool, words } = context;
  const phrase = words.slice(from, to).filter((word) => !isPunctuation(word));
  const [first = "", ...rest] = phrase[0] === "the" && phrase.length > 1 ? phrase.slice(1) : phrase;
  const named = fitting(pool, significant(phrase));
  if (named.length > 0) {
    const isPlural =
      named.every(({ fit }) => fit <= FIT.plural) && named.some(({ fit }) => fit === FIT.plural);
    const wants = isPlural && slot.many ? "each" : "one";
    return { from, to, candidates: named, wants: ANY.has(first) ? "any" : wants };
  }

  const stoodFor = rest.length === 0 ? standIns(scope, pool, first) : undefined;
  if (stoodFor && "text" in stoodFor) return stoodFor;
  if (stoodFor)
    return { from, to, candidates: stoodFor, wants: first === "them" && slot.many ? "each" : "one" };

  const quantity = quantityOf(first);
  const nouns = significant(rest[0] === "of" ? rest.slice(1) : rest);
  if (quantity?.wants === "all" && (nouns.length === 0 || nouns[0] === "things")) {
    const candidates = slot.likely(scope).map((referent) => ({ referent, fit: FIT.name }));
    return { from, to, candidates, wants: "all" };
  }
  const counted = quantity && nouns.length > 0 ? fitting(pool, nouns) : [];
  if (!quantity || counted.length === 0) return faultIn(context, from, to);
  return {
    from,
    to,
    candidates: counted,
    ...quantity,
    wants: quantity.wants === "all" ? "each" : quantity.wants,
  };
}

function quantityOf(word: string): Pick<Mention, "wants" | "ordinal"> | undefined {
  if (EVERY.has(word)) return { wants: "all" };
  if (ANY.has(word)) return { wants: "any" };
  if (ORDINALS.includes(word)) return { wants: "any", ordinal: ORDINALS.indexOf(word) + 1 };
  const count = /^\d{1,3}$/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word);
  return count > 0 ? { wants: count } : undefined;
}

/** The best fits of each kind: a thing and a detail of one name are told apart by what is done to them. */
function fitting(pool: readonly Referent[], phrase: Words): NounCandidate[] {
  const all = pool
    .map((referent) => ({ referent, fit: fitOf(referent, phrase) }))
    .filter(({ fit }) => fit > FIT.none);
  const best = new Map<string, number>();
  const rank = (fit: Fit): number => Math.min(fit, FIT.alias);
  for (const { referent, fit } of all)
    best.set(referent.kind, Math.max(best.get(referent.kind) ?? 0, rank(fit)));
  return all.filter(({ referent, fit }) => rank(fit) === best.get(referent.kind));
}

/** What a pronoun or a pin stands for. Undefined for any other word. */
function standIns(
  scope: ParserScope,
  pool: readonly Referent[],
  word: string,
): NounCandidate[] | ParseFault | undefined {
  const pronoun = PRONOUNS.get(word);
  if (!pronoun && !isPin(word)) return undefined;
  const keys = pronoun ? scope.situation.pronouns?.get(pronoun) : [word.slice(PIN.length)];
  let referents = pool.filter((referent) => keys?.includes(keyOf(referent)));
  if (referents.length === 0) referents = pool.filter((one) => pronoun && answersTo(scope, one, pronoun));
  if (referents.length > 0) return referents.map((referent) => ({ referent, fit: FIT.name }));
  return { text: keys ? NOT_HERE : `I'm not sure what "${word}" refers to.` };
}

export function pronounFor({ entity }: Referent): Pronoun {
  const own = entity instanceof Actor ? entity.spec.pronoun : undefined;
  return ({ he: "him", she: "her", they: "them", it: "it" } as const)[own ?? "it"];
}

/** "Her" needs no introduction when only one of the company is a she. */
function answersTo({ state }: ParserScope, referent: Referent, pronoun: Pronoun): boolean {
  return pronoun !== "it" && referent.entity !== state.player && pronounFor(referent) === pronoun;
}

const GRAMMATICAL = new Set([
  "of",
  "to",
  "and",
  "on",
  "in",
  "into",
  "at",
  "from",
  "with",
  "for",
  ...EXCEPT,
  ...PRONOUNS.keys(),
]);

function faultIn({ scope, slot, pool, words }: Context, from: number, to: number): ParseFault {
  const inSight = new Set(pool.flatMap(wordsOf));
  const elsewhere = nounsOfWorld(scope.state.world);
  const isKnown = (word: string): boolean =>
    isArticle(word) ||
    isPunctuation(word) ||
    isPin(word) ||
    GRAMMATICAL.has(word) ||
    quantityOf(word) !== undefined ||
    [word, word.replace(/e?s$/, ""), word.replace(/s$/, "")].some((form) => elsewhere.has(form)) ||
    [...inSight].some((own) => own === word || isFormOf(word, own));
  const wordAt = words.findIndex((word, index) => index >= from && index < to && !isKnown(word));
  const word = words[wordAt];
  if (word === undefined) return { text: slot.absent ?? NOT_HERE };
  if (!slot.absent && !slot.nearWay && scope.wordsOnExamining.has(word)) {
    return { text: `The word "${word}" only comes up in passing. There is no more to it than that.`, wordAt };
  }
  const unknown = `I don't know the ${slot.nearWay ? "direction" : "word"} "${word}".`;
  const suggestion = likelyMeant(word, slot.nearWay ? OPEN_WAYS : inSight);
  if (suggestion) return { text: `${unknown} Did you mean "${suggestion}"?`, wordAt, suggestion };
  if (slot.nearWay) return { text: unknown, wordAt };
  return { text: slot.absent ?? `${NOT_HERE} Nothing nearby is called "${word}".`, wordAt };
}
