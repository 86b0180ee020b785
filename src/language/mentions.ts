import { Actor } from "../world/actor.ts";
import { Door, Fixture, Item } from "../world/thing.ts";
import { ANY, EXCEPT, isGrammatical, isPin, PIN, PRONOUNS, quantityOf } from "./noun-words.ts";
import type { ParseFault } from "./parse.ts";
import { FIT, type Fit, fitOf, keyOf, nounOf, type Referent } from "./referent.ts";
import { NOT_HERE } from "./refusals.ts";
import type { ParserScope, Pronoun } from "./scope.ts";
import type { NounSlot } from "./slots.ts";
import { faultIn } from "./unknown-nouns.ts";
import { isArticle, isPunctuation, significant, type Words } from "./words.ts";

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
export interface SlotContext {
  readonly scope: ParserScope;
  readonly slot: NounSlot;
  readonly pool: readonly Referent[];
  readonly words: Words;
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
function readRun(context: SlotContext, from: number, to: number): Mention[] | ParseFault {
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
  `few lovely mysterious nearby next nice odd other poor pretty same shiny strange weird last remaining only whole little
  tiny big huge old funny friendly fancy beautiful curious dusty heavy wee spare new missing lost very`.split(
    /\s+/,
  ),
);
/** "The back of the armchair" is the armchair. */
const PORTION =
  /^(back|front|top|bottom|sides?|edge|end|middle|inside|base|foot|rest|lid|handle|contents|bit|piece|slice|pile|bunch|pair|cup|bottle|pot|bag|box|roll|sheet)$/;

/** The "ginger cat" of a description is the cat, though "ginger" is in none of her names. */
function describedAs({ scope, slot, pool }: SlotContext, phrase: Words): NounCandidate[] {
  // "Some of the ore" has lost its "some" by now.
  if (phrase[0] === "of") return fitting(pool, phrase.slice(1));
  if (!slot.absent && phrase[1] === "of" && PORTION.test(phrase[0] ?? ""))
    return fitting(pool, phrase.slice(2));
  if (slot.absent || phrase.length > LONGEST_PART || phrase.some(isGrammatical)) return [];
  const named = phrase
    .map((_, at) => (at > 0 ? fitting(pool, phrase.slice(at)).filter(({ fit }) => fit >= FIT.noun) : []))
    .find(({ length }) => length > 0);
  const telling = phrase.filter((word) => !VAGUE.has(word) && !word.endsWith("'s"));
  const plainly = telling.length > 0 && telling.length < phrase.length ? fitting(pool, telling) : [];
  // Nothing is lost by mistaking one piece of scenery for another, so any word of the text may describe it.
  const isScenery =
    named?.every(
      ({ referent: { entity } }) =>
        entity instanceof Fixture && !entity.spec.machine && !entity.spec.container,
    ) && phrase.slice(0, -1).every((word) => scope.isInProse([word]) || scope.isInProse([`${word}ly`]));
  return named && (isScenery || scope.isInProse(phrase))
    ? named
    : plainly.filter(({ fit }) => fit >= FIT.plural);
}

function readMention(context: SlotContext, from: number, to: number): Mention | ParseFault {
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

  const everyone = /^every(one|body)$/.test(bare.join())
    ? scope.company.filter((one) => pool.includes(one))
    : [];
  if (everyone.length > 0)
    return { from, to, candidates: everyone.map((referent) => ({ referent, fit: FIT.name })), wants: "each" };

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

/** The best fits of each kind: a thing and a detail of one name are told apart by what is done to them. */
function fitting(pool: readonly Referent[], phrase: Words): NounCandidate[] {
  const fits = pool
    .map((referent) => ({ referent, fit: fitOf(referent, phrase) }))
    .filter(({ fit }) => fit > FIT.none);
  // "The dial" is the red dial that can be turned, though a sundial beside it answers to the very word.
  const isWorked = ({ sight, entity = sight }: Referent): boolean | undefined =>
    entity instanceof Fixture ? (entity.spec.machine ?? entity.spec.container) !== undefined : undefined;
  const hasGadget = fits.some(({ referent, fit }) => fit === FIT.noun && isWorked(referent));
  const all = fits.filter(
    ({ referent, fit }) => !hasGadget || fit !== FIT.alias || isWorked(referent) !== false,
  );
  const best = new Map<string, number>();
  const rank = (fit: Fit): number => Math.min(fit, FIT.alias);
  for (const { referent, fit } of all)
    best.set(referent.kind, Math.max(best.get(referent.kind) ?? 0, rank(fit)));
  return all.filter(({ referent, fit }) => rank(fit) === best.get(referent.kind));
}

/** What a pronoun or a pin stands for. Undefined for any other word. */
function standIns(context: SlotContext, word: string): NounCandidate[] | ParseFault | undefined {
  const { scope, slot, pool } = context;
  const pronoun = PRONOUNS.get(word);
  if (!pronoun && !isPin(word)) return undefined;
  const keys = pronoun ? scope.situation.pronouns?.get(pronoun) : [word.slice(PIN.length)];
  let referents = pool.filter((one) => keys?.includes(pronoun ? pronounKeyOf(one) : keyOf(one)));
  if (referents.length === 0) referents = pool.filter((one) => pronoun && answersTo(scope, one, pronoun));
  // What has been named comes first, but "open the chest" and then "take it" is for what was in the chest.
  const isOpen = referents.length === 0 || (slot.isForTaking && pronoun === "it");
  const isWithin = (one: Referent): boolean =>
    referents.some(({ id }) => id === scope.state.place.get(one.id));
  const fresh =
    pronoun && isOpen ? new Set([...newlyMentioned(context, pronoun), ...pool.filter(isWithin)]) : [];
  const isSecond = (one: Referent): boolean => pronoun === "it" && pronounKeyOf(one) !== keys?.[0];
  const candidates = [
    ...referents.map((referent) => ({ referent, fit: isSecond(referent) ? FIT.adjective : FIT.name })),
    ...[...fresh].map((referent) => ({ referent, fit: FIT.loose })),
  ];
  return candidates.length > 0
    ? candidates
    : { text: keys ? NOT_HERE : `I'm not sure what "${word}" refers to.` };
}

/** Among more things than this, "it" is anybody's guess. */
const MOST_FRESH = 3;

/** What has come into sight since anything was named, and is there to be handled. */
function newlyMentioned({ scope, slot, pool }: SlotContext, pronoun: Pronoun): Referent[] {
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
