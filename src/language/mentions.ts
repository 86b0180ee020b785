import { Actor } from "../world/actor.ts";
import { OPEN_WAYS } from "../world/direction.ts";
import { Door, Fixture, Item } from "../world/thing.ts";
import { fellowAway } from "./company.ts";
import type { ParseFault } from "./parse.ts";
import { FIT, type Fit, fitOf, keyOf, nounOf, type Referent, wordsOf } from "./referent.ts";
import { NOT_HERE } from "./refusals.ts";
import type { ParserScope, Pronoun } from "./scope.ts";
import type { NounSlot } from "./slots.ts";
import { likelyMeant } from "./spelling.ts";
import { NUMBER_WORDS } from "./text.ts";
import { nounsOfWorld } from "./vocabulary.ts";
import { isArticle, isFormOf, isPunctuation, significant, unfused, type Words } from "./words.ts";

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
  const whole = readMention(context, from, to);
  if ("wants" in whole) return [whole];

  const wanted: Mention[] = [];
  const excepted = new Set<Referent>();
  let isExcepting = false;
  let start = from;
  for (let index = from; index <= to; index++) {
    const word = index < to ? (words[index] ?? "") : "and";
    if (word !== "and" && word !== "," && !EXCEPT.has(word)) continue;
    if (isExcepting && /^(for|not)$/.test(words[start] ?? "")) start++;
    const run = start < index ? readRun(context, start, index) : [];
    if ("text" in run) return run;
    if (!isExcepting) wanted.push(...run);
    else for (const { referent } of run.flatMap(({ candidates }) => candidates)) excepted.add(referent);
    isExcepting ||= EXCEPT.has(word);
    start = index + 1;
  }
  if (wanted.length === 0) return whole;
  return withoutHeading(wanted).map((mention) => ({
    ...mention,
    candidates: mention.candidates.filter(({ referent }) => !excepted.has(referent)),
  }));
}

/** In "the bells: star, sun, moon" the bells are only what the list is of. */
function withoutHeading(list: readonly Mention[]): readonly Mention[] {
  const [first, ...others] = list;
  const isAmong = ({ referent }: NounCandidate): boolean =>
    first?.candidates.some((one) => one.referent === referent) ?? false;
  const isHeading = first?.wants === "each" && others.every(({ candidates }) => candidates.some(isAmong));
  return isHeading && others.length > 0 ? others : list;
}

/** A list without commas is parted after no more than this many words at a time. */
const LONGEST_PART = 4;

/**
 * One phrase, or several with only spaces between: "star sun moon". Since "iron key" is no iron door and a key,
 * the parts must be all of one sort, or else each the very name of something that suits.
 */
function readRun(context: Context, from: number, to: number): Mention[] | ParseFault {
  const { scope, slot, pool, words } = context;
  const whole = readMention(context, from, to);
  if ("wants" in whole) return [whole];
  if (!slot.many) return whole;
  const parts: Mention[] = [];
  for (let start = from; start < to; ) {
    let end = Math.min(to, start + LONGEST_PART);
    const isName = (phrase: Words): boolean =>
      new Set(phrase).size === phrase.length && fitting(pool, phrase).length > 0;
    while (end > start && (isArticle(words[end - 1] ?? "") || !isName(significant(words.slice(start, end)))))
      end--;
    const part = end > start ? readMention(context, start, end) : whole;
    if (!("wants" in part)) return whole;
    parts.push(part);
    start = end;
  }
  const sortsOf = ({ candidates }: Mention): string[] =>
    candidates.flatMap(({ referent }) => (referent.entity ? referent.names.slice(0, 1).map(nounOf) : []));
  const isOneSort = parts
    .flatMap(sortsOf)
    .some((sort) => parts.every((part) => sortsOf(part).includes(sort)));
  const suits = ({ referent, fit }: NounCandidate): boolean =>
    fit >= FIT.alias && referent.entity instanceof Item && slot.likely(scope).includes(referent);
  return isOneSort || parts.every(({ candidates }) => candidates.some(suits)) ? parts : whole;
}

/** These could be said of anything, so they tell nothing apart. */
const VAGUE = new Set(
  "few lovely mysterious nearby next nice odd other poor pretty same shiny strange weird".split(" "),
);

/** The "ginger cat" of a description is the cat, though "ginger" is in none of her names. */
function describedAs({ scope, slot, pool }: Context, phrase: Words): NounCandidate[] {
  if (slot.absent || phrase.length > LONGEST_PART || phrase.some(isGrammatical)) return [];
  const named = phrase
    .map((_, at) => (at > 0 ? fitting(pool, phrase.slice(at)).filter(({ fit }) => fit >= FIT.noun) : []))
    .find(({ length }) => length > 0);
  return named && ((VAGUE.has(phrase[0] ?? "") && phrase.length === 2) || scope.isInProse(phrase))
    ? named
    : [];
}

function readMention(context: Context, from: number, to: number): Mention | ParseFault {
  const { scope, slot, pool, words } = context;
  const phrase = words.slice(from, to).filter((word) => !isPunctuation(word));
  const bare = phrase[0] === "the" && phrase.length > 1 ? phrase.slice(1) : phrase;
  // "Them all" is "all of them".
  const [first = "", ...rest] = bare[0] === "them" ? bare.toReversed() : bare;
  const named = fitting(pool, significant(phrase));
  if (named.length > 0) {
    const isPlural =
      named.every(({ fit }) => fit <= FIT.plural) && named.some(({ fit }) => fit === FIT.plural);
    const wants = isPlural && slot.many ? "each" : "one";
    return { from, to, candidates: named, wants: ANY.has(first) ? "any" : wants };
  }

  const stoodFor = rest.length === 0 ? standIns(context, first) : undefined;
  if (stoodFor && "text" in stoodFor) return stoodFor;
  if (stoodFor)
    return { from, to, candidates: stoodFor, wants: first === "them" && slot.many ? "each" : "one" };

  const quantity = quantityOf(first);
  const nouns = significant(rest[0] === "of" ? rest.slice(1) : rest);
  if (
    quantity?.wants === "all" &&
    (nouns.length === 0 || /^(things|items|stuff|else|it)$/.test(nouns.join(" ")))
  ) {
    const candidates = slot.likely(scope).map((referent) => ({ referent, fit: FIT.name }));
    return { from, to, candidates, wants: "all" };
  }
  const them = nouns.join() === "them" ? standIns(context, "them") : undefined;
  const counted = Array.isArray(them) ? them : quantity && nouns.length > 0 ? fitting(pool, nouns) : [];
  if (!quantity || counted.length === 0) {
    const described = describedAs(context, significant(phrase));
    return described.length > 0
      ? { from, to, candidates: described, wants: "one" }
      : faultIn(context, from, to);
  }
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
function standIns(context: Context, word: string): NounCandidate[] | ParseFault | undefined {
  const { scope, slot, pool } = context;
  const pronoun = PRONOUNS.get(word);
  if (!pronoun && !isPin(word)) return undefined;
  const keys = pronoun ? scope.situation.pronouns?.get(pronoun) : [word.slice(PIN.length)];
  let referents = pool.filter((one) => keys?.includes(pronoun ? pronounKeyOf(one) : keyOf(one)));
  if (referents.length === 0) referents = pool.filter((one) => pronoun && answersTo(scope, one, pronoun));
  // What has been named comes first, but "open the chest" and then "take it" is for what was in the chest.
  const isOpen = referents.length === 0 || (slot.isForTaking && pronoun === "it");
  const fresh = pronoun && isOpen ? newlyMentioned(context, pronoun) : [];
  const candidates = [
    ...referents.map((referent) => ({ referent, fit: FIT.name })),
    ...fresh.map((referent) => ({ referent, fit: FIT.loose })),
  ];
  return candidates.length > 0
    ? candidates
    : { text: keys ? NOT_HERE : `I'm not sure what "${word}" refers to.` };
}

/** Among more things than this, "it" is anybody's guess. */
const MOST_FRESH = 3;

/** What has come into sight since anything was named, and is there to be handled. */
function newlyMentioned({ scope, slot, pool }: Context, pronoun: Pronoun): Referent[] {
  const { situation, state } = scope;
  const isOfNote = ({ entity }: Referent): boolean =>
    entity instanceof Item ||
    (pronoun === "it" &&
      !slot.isForTaking &&
      (entity instanceof Door
        ? state.locked.get(entity.id)
        : entity instanceof Fixture &&
          Boolean(entity.spec.machine ?? entity.spec.container ?? entity.spec.writing)));
  const fresh = pool.filter((one) => isOfNote(one) && !scope.holds(one) && !situation.seenThen?.has(one.id));
  return (pronoun === "it" || pronoun === "them") && fresh.length <= MOST_FRESH ? fresh : [];
}

/** A place that was named by a thing in it stands for that thing. */
export function pronounKeyOf(referent: Referent): string {
  return referent.sight ? `entity:${referent.sight.id}` : keyOf(referent);
}

export function pronounFor(referent: Referent): Pronoun {
  const entity = referent.entity ?? referent.sight;
  const own = entity instanceof Actor ? entity.spec.pronoun : undefined;
  return ({ he: "him", she: "her", they: "them", it: "it" } as const)[own ?? "it"];
}

/** "Her" needs no introduction when only one of the company is a she. */
function answersTo({ state }: ParserScope, referent: Referent, pronoun: Pronoun): boolean {
  return (
    pronoun !== "it" &&
    referent.entity !== undefined &&
    referent.entity !== state.player &&
    pronounFor(referent) === pronoun
  );
}

const PREPOSITIONS = new Set("of to and on onto in into at from with for".split(" "));
/** No thing is called these, so a phrase that has one is a sentence that was not followed. */
const FUNCTION_WORDS = new Set(
  "up down off out over back about where what how why if is are was you i we not or by using so".split(" "),
);

function isGrammatical(word: string): boolean {
  return PREPOSITIONS.has(word) || EXCEPT.has(word) || PRONOUNS.has(word);
}

function faultIn({ scope, slot, pool, words }: Context, from: number, to: number): ParseFault {
  const inSight = new Set(pool.flatMap(wordsOf));
  const elsewhere = nounsOfWorld(scope.state.world);
  const isKnown = (word: string): boolean =>
    isArticle(word) ||
    isPunctuation(word) ||
    isPin(word) ||
    unfused([word]).length > 1 ||
    isGrammatical(word) ||
    quantityOf(word) !== undefined ||
    [word, word.replace(/e?s$/, ""), word.replace(/s$/, "")].some((form) => elsewhere.has(form)) ||
    [...inSight].some((own) => own === word || isFormOf(word, own));
  const wordAt = words.findIndex((word, index) => index >= from && index < to && !isKnown(word));
  const word = words[wordAt];
  if (word === undefined)
    return { text: fellowAway(scope, words.slice(from, to)) ?? slot.absent ?? NOT_HERE };
  if (FUNCTION_WORDS.has(word) && !slot.absent)
    return { text: `I lost the thread at "${word}". Try it in fewer words.` };
  if (!slot.absent && !slot.nearWay && scope.isInProse([word])) {
    return { text: `The word "${word}" only comes up in passing. There is no more to it than that.`, wordAt };
  }
  const unknown = `I don't know the ${slot.nearWay ? "direction" : "word"} "${word}".`;
  const suggestion = likelyMeant(word, slot.nearWay ? OPEN_WAYS : inSight);
  if (suggestion) return { text: `${unknown} Did you mean "${suggestion}"?`, wordAt, suggestion };
  if (slot.nearWay) return { text: unknown, wordAt };
  return { text: slot.absent ?? `${NOT_HERE} Nothing nearby is called "${word}".`, wordAt };
}
