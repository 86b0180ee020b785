import { bind } from "./binding.ts";
import { type CompiledPattern, formsIn } from "./forms.ts";
import { PASS, SENSE, senseOf } from "./intent.ts";
import type { Misparse, Parse } from "./parse.ts";
import { isOptional, type Match, matchesOf, type PatternElement } from "./pattern.ts";
import type { ParserScope } from "./scope.ts";
import { SLOTS } from "./slots.ts";
import type { Words } from "./words.ts";

/** A garbled line can fit a pattern in hundreds of ways, none of them meant. */
const MOST_READINGS = 40;

interface PatternFit {
  readonly form: CompiledPattern;
  readonly match: Match;
  readonly isWhole: boolean;
}

/** The first reading that makes sense, or else the nearest miss. Undefined if no pattern fits at all. */
export function parseByGrammar(scope: ParserScope, words: Words): Parse | undefined {
  let nearest: Misparse | undefined;
  let setAside: Parse | undefined;
  /** What the world's own verb made of it, though that was no deed. */
  let worlds: Parse | undefined;
  for (const { form, match } of fitsOf(scope, words).slice(0, MOST_READINGS)) {
    const parse = bind(scope, form, match, words);
    if (form.isWorlds && (!worlds || rankOf(parse) > rankOf(worlds))) worlds = parse;
    if (parse.type === "fault") {
      // "Throw the hat over the bird" is no attempt to throw anybody anything.
      const miss =
        form.isTentative && parse.fault.text === SLOTS.recipient.absent ? { ...parse, understood: 0 } : parse;
      if (!nearest || nearness(miss) > nearness(nearest)) nearest = miss;
    } else if (form.isWorlds ? !isDeclined(parse) : !form.isTentative || isDeed(scope, parse)) {
      if (!worlds || form.isWorlds) return parse;
      const givesWay = isApt(worlds) ? isFruitless(scope, parse) : hasText(match) && isDeclined(parse);
      return givesWay ? worlds : parse;
    } else if (!hasText(match) && (parse.type === "question" || parse.steps[0]?.intent !== PASS))
      setAside ??= parse;
  }
  return worlds && isApt(worlds) ? worlds : (setAside ?? nearest);
}

export function isApt(parse: Parse): boolean {
  return (
    parse.type === "steps" && parse.steps.some(({ intent }) => intent.type === "decline" && intent.isApt)
  );
}

function rankOf(parse: Parse): number {
  return Number(parse.type !== "fault") + Number(isApt(parse));
}

/** It is turned down, and not by anything that could be overcome. */
export function isFruitless(scope: ParserScope, parse: Parse): boolean {
  return parse.type === "steps" && parse.steps.every(({ intent }) => senseOf(scope, intent) < SENSE.thwarted);
}

function isDeclined(parse: Exclude<Parse, Misparse>): boolean {
  return parse.type === "steps" && parse.steps.every(({ intent }) => intent.type === "decline");
}

function isDeed(scope: ParserScope, parse: Exclude<Parse, Misparse>): boolean {
  if (parse.type === "question") return false;
  return parse.steps.some(({ intent }) =>
    intent.type === "answer"
      ? intent.isFinal
      : intent.type === "act" && senseOf(scope, intent) >= SENSE.thwarted,
  );
}

function nearness({ understood, fault }: Misparse): number {
  return understood + (fault.suggestion === undefined ? 0 : 0.5);
}

/** Any words fit `{text}`, so a pattern that has taken some is no proof of what was meant. */
function hasText({ spans }: Match): boolean {
  return spans.some(({ element }) => element.type === "text");
}

/** A sentence may stop short of a slot, which is then asked for, but not of a mere word. */
function isBegun(form: CompiledPattern, match: Match, unmet: readonly PatternElement[]): boolean {
  const gap = unmet.findIndex(({ type }) => type !== "word");
  // A world's verb asks only for a thing that it could be meant for.
  if (form.isWorlds) return gap === 0 && form.hasSuitors === true;
  const isFarWay = gap > 0 && unmet[gap]?.type === "way";
  return gap >= 0 && !isFarWay && !form.isTentative && !hasText(match);
}

/** Whole patterns before begun ones, and those with more words of their own before those with fewer. */
function fitsOf(scope: ParserScope, words: Words): PatternFit[] {
  const fits = formsIn(scope, words[0] ?? "").flatMap((form) =>
    matchesOf(form.elements, words).flatMap((match) => {
      const unmet = match.unmet.filter((element) => !isOptional(element));
      const isWhole = unmet.length === 0;
      return match.literals > 0 && (isWhole || isBegun(form, match, unmet)) ? { form, match, isWhole } : [];
    }),
  );
  return fits.sort(
    (one, other) =>
      Number(other.isWhole) - Number(one.isWhole) ||
      other.match.literals - one.match.literals ||
      Number(other.form.isWorlds ?? false) - Number(one.form.isWorlds ?? false) ||
      Number(other.form.isTentative ?? false) - Number(one.form.isTentative ?? false),
  );
}
