import { bind } from "./binding.ts";
import { type CompiledPattern, formsIn } from "./forms.ts";
import type { Misparse, Parse } from "./parse.ts";
import { isOptional, type Match, matchesOf } from "./pattern.ts";
import type { ParserScope } from "./scope.ts";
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
  for (const { form, match } of fitsOf(scope, words).slice(0, MOST_READINGS)) {
    const parse = bind(scope, form, match, words);
    if (parse.type !== "fault") return parse;
    if (!nearest || nearness(parse) > nearness(nearest)) nearest = parse;
  }
  return nearest;
}

function nearness({ understood, fault }: Misparse): number {
  return understood + (fault.suggestion === undefined ? 0 : 0.5);
}

/** Whole patterns before begun ones, and those with more words of their own before those with fewer. */
function fitsOf(scope: ParserScope, words: Words): PatternFit[] {
  const fits = formsIn(scope, words[0] ?? "").flatMap((form) =>
    matchesOf(form.elements, words).flatMap((match) => {
      const unmet = match.unmet.filter((element) => !isOptional(element));
      // A sentence may stop short of a slot, which is then asked for, but not of a mere word.
      const isUsable = unmet.length === 0 || unmet.some(({ type }) => type !== "word");
      return match.literals > 0 && isUsable ? { form, match, isWhole: unmet.length === 0 } : [];
    }),
  );
  return fits.sort(
    (one, other) => Number(other.isWhole) - Number(one.isWhole) || other.match.literals - one.match.literals,
  );
}
