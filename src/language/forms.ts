import { OPEN_WAYS } from "../world/direction.ts";
import { Thing } from "../world/thing.ts";
import { act, decline } from "./intent.ts";
import { compile, type PatternElement } from "./pattern.ts";
import type { Referent } from "./referent.ts";
import { NOTHING_HAPPENS } from "./refusals.ts";
import { verbsAnswered } from "./responses.ts";
import { entityReferent, type ParserScope } from "./scope.ts";
import type { Meaning } from "./verbs/entry.ts";
import { GRAMMAR } from "./verbs/index.ts";
import { spellingsOf } from "./ways.ts";
import { tokenise } from "./words.ts";

/** One pattern of the grammar, ready to match. */
export interface CompiledPattern {
  readonly elements: readonly PatternElement[];
  readonly mean: Meaning;
  /** The word by which completion offers it, if it is one to offer. */
  readonly headword?: string;
}

const STANDARD: readonly CompiledPattern[] = GRAMMAR.flatMap(({ entries }) => entries).flatMap(
  ({ patterns, mean, help, isOffered }) =>
    patterns.map((pattern, index) => ({
      elements: compile(pattern),
      mean,
      headword: index === 0 && (help || isOffered) ? /^\w+/.exec(pattern)?.[0] : undefined,
    })),
);

function ownForm(verb: string, owners: readonly Referent[]): CompiledPattern {
  const words = tokenise(verb).map(
    (word): PatternElement => ({ type: "word", choices: [word], optional: false }),
  );
  const those = (): readonly Referent[] => owners;
  const slot = {
    role: "target",
    asks: "what",
    candidates: those,
    likely: those,
    guesses: true,
    many: true,
  } as const;
  return {
    elements: [...words, { type: "noun", slot }],
    mean: ({ target }) => act({ verb: "use", target: target.id }),
    headword: verb,
  };
}

const BY_FIRST_WORD = new Map<string, CompiledPattern[]>();
for (const form of STANDARD) {
  const [first] = form.elements;
  const words = first?.type === "word" ? first.choices : OPEN_WAYS.flatMap(spellingsOf);
  for (const word of words) BY_FIRST_WORD.set(word, [...(BY_FIRST_WORD.get(word) ?? []), form]);
}

/** The verbs that things in sight claim as their own. */
function ownForms(scope: ParserScope, firstWord?: string): CompiledPattern[] {
  const owners = new Map<string, Referent[]>();
  for (const entity of scope.entities) {
    for (const verb of entity instanceof Thing ? (entity.spec.verbs ?? []) : []) {
      if (firstWord !== undefined && tokenise(verb)[0] !== firstWord) continue;
      owners.set(verb, [...(owners.get(verb) ?? []), entityReferent(scope.state, entity)]);
    }
  }
  return [...owners].map(([verb, things]) => ownForm(verb, things));
}

/** A verb that something here has a response to is understood, whether or not the grammar has it. */
function responseForms(scope: ParserScope, verb?: string): CompiledPattern[] {
  if (verb === undefined || !verbsAnswered(scope).has(verb)) return [];
  const opening: PatternElement = { type: "word", choices: [verb], optional: false };
  const aimed = [opening, ...compile("at|on|to|in|with|for|down|up|out? {thing}")];
  const forms = BY_FIRST_WORD.has(verb) ? [aimed] : [aimed, [opening]];
  return forms.map((elements) => ({ elements, mean: () => decline(NOTHING_HAPPENS) }));
}

/** The forms that a sentence could have, or with its first word only those that begin so. */
export function formsIn(scope: ParserScope, firstWord?: string): CompiledPattern[] {
  const standard = firstWord === undefined ? STANDARD : (BY_FIRST_WORD.get(firstWord) ?? []);
  const own = ownForms(scope, firstWord);
  // In an order, "stand on the plate" is a request to stay, whatever the plate makes of it.
  return scope.isOrder ? [...standard, ...own] : [...own, ...standard, ...responseForms(scope, firstWord)];
}

function firstWordOf({ elements: [first] }: CompiledPattern): string | undefined {
  return first?.type === "word" ? first.choices[0] : undefined;
}

/** The words that can begin a command, those that the help teaches first. */
export function openingWords(scope: ParserScope): string[] {
  const taught = formsIn(scope).flatMap((form) =>
    form.headword === undefined ? [] : (firstWordOf(form) ?? []),
  );
  return [...taught, ...BY_FIRST_WORD.keys()];
}

export function opensCommand(scope: ParserScope, word: string): boolean {
  return formsIn(scope, word).length > 0;
}
