import { OPEN_WAYS } from "../world/direction.ts";
import { allTransitions, type Machine } from "../world/machine.ts";
import { hasOpposedVerbs, Thing } from "../world/thing.ts";
import type { World } from "../world/world.ts";
import { cachedBy } from "./cached.ts";
import { act, decline } from "./intent.ts";
import { compile, type PatternElement } from "./pattern.ts";
import type { Referent } from "./referent.ts";
import { NOTHING_HAPPENS } from "./refusals.ts";
import { isAnswered } from "./responses.ts";
import { entityReferent, type ParserScope } from "./scope.ts";
import type { GrammarEntry, Meaning, WorldEntry } from "./verbs/entry.ts";
import { deedsCalled } from "./verbs/handling.ts";
import { GRAMMAR } from "./verbs/index.ts";
import { spellingsOf } from "./ways.ts";
import { tokenise } from "./words.ts";
import { grammarOfWorld } from "./world-grammar.ts";

/** One pattern of the grammar, ready to match. */
export interface CompiledPattern {
  readonly elements: readonly PatternElement[];
  readonly mean: Meaning;
  /** The word by which completion offers it, if it is one to offer. */
  readonly headword?: string;
  readonly isTentative?: boolean;
  /** It is of a `WorldEntry`. */
  readonly isWorlds?: boolean;
  /** Something in sight suits that entry. */
  readonly hasSuitors?: boolean;
}

function compiled({ patterns, mean, help, isOffered, isTentative }: GrammarEntry): CompiledPattern[] {
  return patterns.map((pattern, index) => ({
    elements: compile(pattern),
    mean,
    isTentative,
    headword: index === 0 && (help || isOffered) ? /^[^| ]+/.exec(pattern)?.[0] : undefined,
  }));
}

const STANDARD: readonly CompiledPattern[] = GRAMMAR.flatMap(({ entries }) => entries).flatMap(compiled);

type WorldPattern = CompiledPattern & Pick<WorldEntry, "suits">;

const patternsOf = cachedBy((world: World): WorldPattern[] =>
  grammarOfWorld(world).flatMap((entry) =>
    compiled(entry).map((form) => ({ ...form, suits: entry.suits, isWorlds: true })),
  ),
);

function worldForms(scope: ParserScope, firstWord?: string): CompiledPattern[] {
  const begins = ({ elements: [first] }: CompiledPattern): boolean =>
    firstWord === undefined || (first?.type === "word" && first.choices.includes(firstWord));
  return patternsOf(scope.state.world)
    .filter(begins)
    .flatMap(({ suits, ...form }) => {
      if (!suits) return form;
      const suitors = scope.nearby.filter((one) => suits(scope, one));
      // Completion and spelling give away no verb that has no use here.
      if (firstWord === undefined && suitors.length === 0) return [];
      const elements = form.elements.map((element) =>
        element.type === "noun" && element.slot.role === "target"
          ? { ...element, slot: { ...element.slot, likely: () => suitors } }
          : element,
      );
      return { ...form, elements, hasSuitors: suitors.length > 0 };
    });
}

/** A verb of two words may have its thing between them: "take the hat off". */
function formsOfOwn(verb: string, owners: readonly Referent[]): CompiledPattern[] {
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
  const thing: PatternElement = { type: "noun", slot };
  // Where it matters which verb was typed, no general one may answer in its place.
  const isWorlds = owners.some(({ entity }) => entity instanceof Thing && hasOpposedVerbs(entity.spec));
  const mean: Meaning = ({ target }) => ({
    type: "act",
    command: { verb: "use", target: target.id },
    verb: isWorlds ? verb : undefined,
  });
  const parted = words.length === 2 ? [{ elements: words.toSpliced(1, 0, thing), mean, isWorlds }] : [];
  // A verb such as "dig" has a stock reply for when it stands alone, which would be given before any noun was guessed,
  // and no pattern that takes a tool.
  const isStock = BY_FIRST_WORD.get(verb)?.some(({ elements }) => elements.length === 1);
  const [owner] = isStock && owners.length === 1 ? owners : [];
  const alone = owner
    ? [{ elements: words, mean: () => act({ verb: "use", target: owner.id }), isTentative: true }]
    : [];
  return [
    { elements: [...words, thing], mean, headword: verb, isWorlds, hasSuitors: true },
    ...parted,
    ...alone,
    ...(isStock ? [{ elements: [...words, thing, ...compile("with|using {tool}")], mean }] : []),
    { elements: [...words, thing, ...compile("round|around|about|up|over")], mean, isTentative: true },
    { elements: [...words, ...compile("with|using"), thing], mean, isTentative: true },
  ];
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
  return [...owners].flatMap(([verb, things]) => formsOfOwn(verb, things));
}

/** The verbs in which a machine tells of its own deeds: the "tie" of "You tie on the bucket". */
const verbsTold = cachedBy((machine: Machine): readonly string[] =>
  allTransitions(machine)
    .filter(({ on }) => on === "use" || on === "put" || on === "give")
    .flatMap(({ do: effects = [] }) =>
      effects.flatMap((effect) => ("tell" in effect ? [effect.tell].flat() : [])),
    )
    .flatMap((line) => /^You ([a-z]+) /.exec(typeof line === "string" ? line : line.text)?.[1] ?? []),
);

/** These say what the player does to anything at all, or only what is noticed. */
const NO_DEEDS = new Set("take get drop look go have are can hear see find feel notice wait".split(" "));

/** A verb that the text here uses for a deed does that deed. */
function toldForms(scope: ParserScope, verb?: string): CompiledPattern[] {
  if (verb === undefined || NO_DEEDS.has(verb)) return [];
  const tellers = scope.entities.filter(({ spec }) => spec.machine && verbsTold(spec.machine).includes(verb));
  return tellers.length === 0
    ? []
    : deedsCalled(verb, tellers).flatMap(({ patterns, mean }) =>
        patterns.map((pattern) => ({ elements: compile(pattern), mean, isTentative: true })),
      );
}

/** A verb that something here has a response to is understood, whether or not the grammar has it. */
function responseForms(scope: ParserScope, verb?: string): CompiledPattern[] {
  if (verb === undefined || !isAnswered(scope, verb)) return [];
  const opening: PatternElement = { type: "word", choices: [verb], optional: false };
  const aimed = [opening, ...compile("at|on|to|in|with|for|down|up|out? {thing}")];
  const forms = BY_FIRST_WORD.has(verb) ? [aimed] : [aimed, [opening]];
  return forms.map((elements) => ({ elements, mean: () => decline(NOTHING_HAPPENS) }));
}

/** The forms that a sentence could have, or with its first word only those that begin so. */
export function formsIn(scope: ParserScope, firstWord?: string): CompiledPattern[] {
  const standard = firstWord === undefined ? STANDARD : (BY_FIRST_WORD.get(firstWord) ?? []);
  const own = [...ownForms(scope, firstWord), ...toldForms(scope, firstWord)];
  // In an order, "stand on the plate" is a request to stay, whatever the plate makes of it.
  const rest = scope.isOrder
    ? [...standard, ...own]
    : [...own, ...standard, ...responseForms(scope, firstWord)];
  return [...worldForms(scope, firstWord), ...rest];
}

function firstWordOf({ elements: [first] }: CompiledPattern): string | undefined {
  return first?.type === "word" ? first.choices[0] : undefined;
}

/** The verbs that the help teaches, or that a thing in sight claims. */
export function taughtWords(scope: ParserScope): string[] {
  return formsIn(scope).flatMap((form) => (form.headword === undefined ? [] : (firstWordOf(form) ?? [])));
}

/** The words that can begin a command anywhere. */
export function openingWords(): string[] {
  return [...BY_FIRST_WORD.keys()];
}

export function opensCommand(scope: ParserScope, word: string): boolean {
  return BY_FIRST_WORD.has(word) || formsIn(scope, word).length > 0;
}
