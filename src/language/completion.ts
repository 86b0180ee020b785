import { formsIn } from "./forms.ts";
import { readMentions } from "./mentions.ts";
import { addressIn } from "./orders.ts";
import { isOptional, type Match, matchesOf, type PatternElement } from "./pattern.ts";
import { ParserScope, type Situation } from "./scope.ts";
import { exitsOf } from "./ways.ts";
import { fold, tokenise, type Words } from "./words.ts";

/** No name is offered from further back in the line than this many words. */
const LONGEST_FRAGMENT = 5;

/**
 * The whole lines that this one could become by finishing its last word or name. Only what is in plain
 * sight is offered: never a password, a topic or a passage's secret word.
 */
export function completionsOf(situation: Situation, line: string): string[] {
  const scope = new ParserScope(situation);
  const starts = [...`${line}_`.matchAll(/[^\s.,;]+/g)].map(({ index }) => index).slice(-LONGEST_FRAGMENT);
  for (const start of starts) {
    const head = line.slice(0, start);
    const fragment = fold(`${line.slice(start)}_`).slice(0, -1);
    const options = [...new Set(optionsAfter(scope, currentSentence(scope, tokenise(head))))];
    const begun = options.filter((option) => fold(option).startsWith(fragment));
    const found =
      begun.length > 0 ? begun : options.filter((option) => fold(option).includes(` ${fragment}`));
    if (found.length > 0) return found.map((option) => `${head}${option}`);
  }
  return [];
}

/** The words of the command being typed, without earlier ones or the name of whom it is for. */
function currentSentence(scope: ParserScope, words: Words): Words {
  const sentence = words.slice(words.findLastIndex((word) => /^([.;!]|then)$/.test(word)) + 1);
  return sentence.slice(addressIn(scope, sentence));
}

function optionsAfter(scope: ParserScope, typed: Words): string[] {
  const forms = formsIn(scope).filter(({ isTentative }) => !isTentative);
  if (typed.length === 0) {
    const names = scope.company.map(({ entity }) => `${entity?.name},`);
    return [...waysIn(scope), ...forms.flatMap(({ headword }) => headword ?? []), ...names];
  }
  const words = typed.at(-1) === "the" && typed.length > 1 ? typed.slice(0, -1) : typed;
  // After "and" the list's own slot is open again.
  const open = /^(and|,|except|but)$/.test(words.at(-1) ?? "") ? words.slice(0, 1) : words;
  return forms.flatMap(({ elements }) =>
    matchesOf(elements, open)
      .filter((match) => match.literals > 0 && makesSense(scope, match, open))
      .flatMap(({ unmet }) => {
        const required = unmet.findIndex((element) => !isOptional(element));
        const next = unmet[required];
        return next ? optionsFor(scope, next) : [];
      }),
  );
}

function makesSense(scope: ParserScope, { spans }: Match, words: Words): boolean {
  return spans.every(({ element, from, to }) => {
    if (element.type !== "noun") return element.type !== "text";
    return !("text" in readMentions(scope, element.slot, words, from, to));
  });
}

function waysIn({ state }: ParserScope): string[] {
  return exitsOf(state, state.room).map(({ word }) => word);
}

function optionsFor(scope: ParserScope, element: PatternElement): readonly string[] {
  if (element.type === "word") return element.choices.slice(0, 1);
  if (element.type === "way") return waysIn(scope);
  if (element.type === "text") return [];
  return element.slot.likely(scope).map(({ title }) => title.replace(/^the /, ""));
}
