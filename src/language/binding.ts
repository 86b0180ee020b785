import { writeCommand } from "../rules/command.ts";
import { Door, Item } from "../world/thing.ts";
import { choose } from "./choice.ts";
import type { CompiledPattern } from "./forms.ts";
import { decline, PASS } from "./intent.ts";
import { type Mention, readMentions } from "./mentions.ts";
import { meaning, misparse, type Parse, type ParseFault } from "./parse.ts";
import { isOptional, type Match, type PatternElement } from "./pattern.ts";
import { askForGap, askWhich, spoken } from "./questions.ts";
import { FIT, type Referent } from "./referent.ts";
import { NOT_HERE } from "./refusals.ts";
import { withResponses } from "./responses.ts";
import { entityReferent, type ParserScope } from "./scope.ts";
import type { NounSlot } from "./slots.ts";
import type { FilledSlots } from "./verbs/entry.ts";
import { wayNamed } from "./ways.ts";
import { unfused, type Words } from "./words.ts";

interface Filling {
  readonly slot: NounSlot;
  readonly mentions: readonly Mention[];
}

/** What may yet stand in each place of a meaning. */
type Contenders = Record<NounSlot["role"], readonly Referent[]>;

/** Works out which things the words in a pattern's slots name, and so what the sentence means. */
export function bind(scope: ParserScope, form: CompiledPattern, match: Match, words: Words): Parse {
  const fillings: Filling[] = [];
  let text = "";
  let way = "";
  let understood = match.literals;
  let fault: ParseFault | undefined;
  for (const { element, from, to } of match.spans) {
    if (element.type === "way") way = wayNamed(words[from] ?? "") ?? "";
    if (element.type === "text") text = spoken(words.slice(from, to));
    if (element.type !== "noun") continue;
    const mentions = readMentions(scope, element.slot, words, from, to);
    if ("text" in mentions) {
      fault ??= mentions;
      continue;
    }
    fillings.push({ slot: element.slot, mentions });
    understood += to - from;
  }
  if (fault) return misparse(words, fault, understood);

  const gap = match.unmet.find((element) => element.type !== "word");
  const guess = gap && guessFor(scope, gap, match);
  if (typeof guess === "string") return meaning(decline(guess));
  if (gap && !guess) {
    const mentions = fillings.flatMap((filling) => filling.mentions);
    return { type: "question", question: askForGap(scope, gap, match, words, mentions) };
  }
  const self = entityReferent(scope.state, scope.state.player);
  const parts = { scope, item: self, target: self, text, way, verb: words[0] ?? "", said: unfused(words) };
  const mean = withResponses(form.mean, words);
  const parse = settle({ ...form, mean }, parts, guess ? [...fillings, guess] : fillings, words);
  const nouns = match.spans.filter(({ element }) => element.type === "noun");
  const lent = nouns.find(({ element }) => element.type === "noun" && element.slot.many) ?? nouns[0];
  if (parse.type !== "steps" || !lent) return parse;
  return { ...parse, frame: [words.slice(0, lent.from), words.slice(lent.to)] };
}

/** The one thing that a sentence's last gap could be for, or the reason why it could be for nothing. */
function guessFor(scope: ParserScope, gap: PatternElement, { unmet }: Match): Filling | string | undefined {
  const isLast = unmet.findLast((element) => !isOptional(element)) === gap;
  if (gap.type !== "noun" || !gap.slot.guesses || !isLast) return undefined;
  const [referent, ...others] = gap.slot.likely(scope);
  if (!referent) return gap.slot.lacking;
  const mention = { from: 0, to: 0, wants: "one", candidates: [{ referent, fit: FIT.name }] } as const;
  return others.length > 0 ? undefined : { slot: gap.slot, mentions: [mention] };
}

function everyPairing(base: FilledSlots, cast: Contenders): FilledSlots[] {
  return cast.item.flatMap((item) => cast.target.map((target) => ({ ...base, item, target })));
}

function isSweep({ mentions }: Filling): boolean {
  return mentions.some(({ wants }) => wants === "all");
}

/** "Take the door" goes through it. That is no way to read "take all", nor "take brass" beside a brass key. */
function isFarFetched(scope: ParserScope, filling: Filling): boolean {
  const named = filling.mentions.flatMap(({ candidates }) => candidates.map(({ referent }) => referent));
  const isLoose = (one: Referent): boolean => one.entity instanceof Item && !scope.holds(one);
  return isSweep(filling) || (named.some(({ entity }) => entity instanceof Door) && named.some(isLoose));
}

/** "A coin and a coin" are two coins, if there are two. */
function passingOver(chosen: readonly Referent[], mention: Mention): Mention {
  const hasTwin = (one: Referent): boolean =>
    mention.candidates.some(({ referent }) => referent.title === one.title && !chosen.includes(referent));
  const isSpent = (one: Referent): boolean =>
    mention.ordinal === undefined && chosen.includes(one) && hasTwin(one);
  return { ...mention, candidates: mention.candidates.filter(({ referent }) => !isSpent(referent)) };
}

/** Settles each slot in turn, with the other's candidates in view, and then makes a step for each thing. */
function settle(form: CompiledPattern, base: FilledSlots, fillings: readonly Filling[], words: Words): Parse {
  const cast: Contenders = { item: [base.item], target: [base.target] };
  for (const { slot, mentions } of fillings) {
    cast[slot.role] = mentions.flatMap(({ candidates }) => candidates.map(({ referent }) => referent));
  }
  const list = fillings.find(({ slot }) => slot.many);
  // A single thing is settled first, since what `all` covers may depend on it.
  for (const filling of [...fillings.filter((one) => one !== list), ...(list ? [list] : [])]) {
    const { slot, mentions } = filling;
    if (form.isTentative && !slot.many && isFarFetched(base.scope, filling)) return meaning(PASS);
    const chosen: Referent[] = [];
    for (const mention of mentions) {
      const choice = choose(base.scope, slot, passingOver(chosen, mention), (referent) =>
        everyPairing(base, { ...cast, [slot.role]: [referent] }).map(form.mean),
      );
      if ("rivals" in choice) return { type: "question", question: askWhich(words, mention, choice.rivals) };
      // A tune may have the same bell twice, but "all" has each thing once.
      chosen.push(
        ...choice.chosen.filter((one) => (slot.many && !isSweep(filling)) || !chosen.includes(one)),
      );
    }
    if (!slot.many && (chosen.length > 1 || isSweep(filling))) {
      // All the pieces of one whole come to one deed.
      const intents = everyPairing(base, { ...cast, [slot.role]: chosen }).map(form.mean);
      const deeds = new Set(intents.map((one) => one.type === "act" && writeCommand(one.command)));
      if (deeds.size !== 1 || deeds.has(false)) return meaning(decline("One thing at a time, please."));
      chosen.length = 1;
    }
    if (chosen.length === 0) return meaning(decline(isSweep(filling) ? nothingFor(base, filling) : NOT_HERE));
    cast[slot.role] = chosen;
  }

  const pairings = everyPairing(base, cast);
  const labelled = list && (pairings.length > 1 || isSweep(list)) ? list.slot.role : undefined;
  const steps = pairings.map((parts) => ({
    intent: form.mean(parts),
    label: labelled && parts[labelled].title.replace(/^the /, ""),
  }));
  return { type: "steps", steps, named: fillings.flatMap(({ slot }) => cast[slot.role]) };
}

function nothingFor({ scope }: FilledSlots, { slot, mentions }: Filling): string {
  const isAllExcepted =
    slot.likely(scope).length > 0 && mentions.every(({ candidates }) => candidates.length === 0);
  return (isAllExcepted ? undefined : slot.lacking) ?? "That leaves nothing at all.";
}
