import { choose } from "../rules/conditions.ts";
import { Actor } from "../world/actor.ts";
import type { Prose, Responses } from "../world/script.ts";
import { Door, Fixture, Item } from "../world/thing.ts";
import { capitalised } from "../world/wording.ts";
import { cachedBy } from "./cached.ts";
import { decline, type ParsedIntent, remark, SENSE, senseOf } from "./intent.ts";
import type { Referent } from "./referent.ts";
import type { ParserScope } from "./scope.ts";
import { LAST_RESPONSES, STOCK_RESPONSES, VERB_FAMILIES } from "./stock-responses.ts";
import type { FilledSlots, Meaning } from "./verbs/entry.ts";
import { isFormOf, significant, tokenise, type Words } from "./words.ts";

const FAMILY_OF = new Map(
  VERB_FAMILIES.flatMap((family) => family.split(", ").map((verb) => [verb, family] as const)),
);

/** The verbs that mean much the same as this one. Those for taking are too far apart: nobody who takes means to steal. */
export function kinOf(verb: string): string[] {
  const family = FAMILY_OF.get(verb);
  return family && family !== FAMILY_OF.get("take") ? family.split(", ") : [];
}

/** A command, or one of the phrases in a response's key. */
interface VerbPhrase {
  readonly words: Words;
  /** The same for every verb that means the same. */
  readonly family: string;
  readonly rest: Words;
}

function verbPhraseOf(typed: Words): VerbPhrase {
  const words = significant(typed);
  const length = FAMILY_OF.has(words.slice(0, 2).join(" ")) ? 2 : 1;
  const verb = words.slice(0, length).join(" ");
  return { words, family: FAMILY_OF.get(verb) ?? verb, rest: words.slice(length) };
}

const phrasesOf = cachedBy((responses: Responses): (VerbPhrase & { readonly line: Prose })[] =>
  Object.entries(responses).flatMap(([key, line]) =>
    key.split(",").map((phrase) => ({ ...verbPhraseOf(tokenise(phrase)), line })),
  ),
);

const STOCK = new Map(
  Object.entries(STOCK_RESPONSES).flatMap(([kinds, responses]) =>
    kinds.split(", ").map((kind) => [kind, responses] as const),
  ),
);

function ownResponses({ entity, responses }: Referent): Responses | undefined {
  return entity?.spec.responses ?? responses;
}

const verbsOf = cachedBy(
  (responses: Responses) => new Set(phrasesOf(responses).map(({ words }) => words[0])),
);

/** Whether the room, or anything in it, has a response of its own to a phrase that begins with this word. */
export function isAnswered({ state, nearby }: ParserScope, verb: string): boolean {
  const answers = (responses?: Responses): boolean => responses !== undefined && verbsOf(responses).has(verb);
  return answers(state.room.spec.responses) || nearby.some((one) => answers(ownResponses(one)));
}

function modelOf({ entity }: Referent): string {
  const hasLook = entity instanceof Actor || entity instanceof Fixture || entity instanceof Item;
  return (hasLook ? entity.spec.look?.model : undefined) ?? "";
}

function isSaid(word: string, { rest }: VerbPhrase): boolean {
  return rest.some((typed) => typed === word || isFormOf(typed, word));
}

/** The name that the sentence calls it by, if that is no form of its own: the "jam" of a shelf, but not the "chair" of an armchair. */
function partNamed(referent: Referent, sentence: VerbPhrase): Words | undefined {
  const [own = [], ...others] = referent.names;
  if (referent.entity instanceof Item || referent.kind === "way" || referent.kind === "place")
    return undefined;
  const head = (own.includes("of") ? own[own.indexOf("of") - 1] : own.at(-1)) ?? "";
  if (sentence.rest.includes(head)) return undefined;
  const spelling = [head, referent.id, modelOf(referent)].map((name) => name.split("-").at(-1)).join(" ");
  const parts = others.filter((name) =>
    name.slice(-1).some((noun) => sentence.rest.includes(noun) && !spelling.includes(noun)),
  );
  return parts.find((name) => name.every((word) => isSaid(word, sentence))) ?? parts[0];
}

/** Its own responses, and then those of its kind. A detail may be only a figure of speech, so it has no kind. */
function responsesOf(referent: Referent, part: Words = []): (Responses | undefined)[] {
  const kinds = referent.entity ? [part.at(-1), referent.names[0]?.at(-1), modelOf(referent)] : [];
  return [ownResponses(referent), ...kinds.map((kind) => STOCK.get(kind ?? ""))];
}

/** The narrowest phrase that fits is used, and the very verb that was typed comes before its family. */
function lineAmong(
  { state }: ParserScope,
  all: readonly (Responses | undefined)[],
  sentence: VerbPhrase,
  self: string,
): string | undefined {
  const rank = ({ words, rest }: VerbPhrase): number =>
    2 * rest.length + Number(words[0] === sentence.words[0]);
  return all
    .flatMap((responses) =>
      (responses ? phrasesOf(responses) : [])
        .filter(
          ({ family, rest }) => family === sentence.family && rest.every((word) => isSaid(word, sentence)),
        )
        .sort((one, other) => rank(other) - rank(one)),
    )
    .map(({ line }) => choose(state, line, self))
    .find(Boolean);
}

function lastResponses({ entity }: Referent): Responses | undefined {
  if (entity instanceof Actor) return LAST_RESPONSES.actor;
  return entity instanceof Fixture ? LAST_RESPONSES.thing : undefined;
}

function responseOf(
  scope: ParserScope,
  referent: Referent,
  sentence: VerbPhrase,
  last?: Responses,
): string | undefined {
  const part = partNamed(referent, sentence);
  const line = lineAmong(
    scope,
    [...responsesOf(referent, part), last],
    sentence,
    referent.entity?.id ?? scope.state.room.id,
  );
  return line && capitalised(line.replaceAll("{it}", () => (part ? titleOf(part) : referent.title)));
}

function titleOf(part: Words): string {
  return `the ${part.join(" ")}`;
}

/** A verb by itself is for the room, or else for the first of its fittings that has an answer. */
function responseHere(scope: ParserScope, sentence: VerbPhrase): string | undefined {
  const { room } = scope.state;
  // A bare "go on" or "go in" is about the ways out.
  if (sentence.words[0] === "go") return undefined;
  if (sentence.rest.some((word) => word === "me" || word === "myself")) return undefined;
  const own = lineAmong(scope, [room.spec.responses], sentence, room.id);
  const scenery = scope.nearby.filter(({ entity }) => !entity || entity instanceof Fixture);
  const named = scenery.filter(({ names }) => names.some((name) => isSaid(name.at(-1) ?? "", sentence)));
  // "Get some water" is no attempt on the bench.
  const others = sentence.family === FAMILY_OF.get("take") ? [] : scenery;
  const answers = [...named, ...others].map((one) => responseOf(scope, one, sentence));
  return own?.replaceAll("{it}", "it") ?? answers.find(Boolean);
}

/** "Enter the carriage" is guessed to mean the way in. A response of the carriage's own knows better. */
function isWrongGuess(
  scope: ParserScope,
  intent: ParsedIntent,
  aim: Referent,
  sentence: VerbPhrase,
): boolean {
  if (intent.type !== "act" || intent.command.verb !== "go" || aim.entity instanceof Door) return false;
  return lineAmong(scope, [ownResponses(aim)], sentence, aim.id) !== undefined;
}

/** Whether the intent leaves room for other words: it is turned down, and not by anything that could be overcome. */
function comesToNothing(scope: ParserScope, intent: ParsedIntent): boolean {
  return senseOf(scope, intent) < SENSE.thwarted;
}

/** What a command that comes to nothing says when it is aimed at a part: "the wig", and not the bench that it lies on. */
function asPart(
  mean: Meaning,
  parts: FilledSlots,
  role: "item" | "target",
  part: Words,
  intent: ParsedIntent,
): ParsedIntent {
  const { entity } = parts[role];
  const titled = { ...parts[role], title: titleOf(part) };
  if (intent.type !== "act")
    return !entity || entity instanceof Fixture ? mean({ ...parts, [role]: titled }) : intent;
  if (!comesToNothing(parts.scope, intent)) return intent;
  if (intent.command.verb === "take") return decline(`You had better leave ${titled.title} be.`);
  const isScenery = entity instanceof Fixture && !entity.spec.machine && !entity.spec.container;
  return isScenery ? mean({ ...parts, [role]: { ...titled, kind: "detail", entity: undefined } }) : intent;
}

/** What a sentence means, with a response in place of a stock refusal. No response takes the place of a deed. */
export function withResponses(mean: Meaning, words: Words): Meaning {
  const sentence = verbPhraseOf(words);
  return (parts) => {
    const { scope } = parts;
    const intent = mean(parts);
    if (scope.isOrder) return intent;
    const roles = (["item", "target"] as const).filter((role) => parts[role].entity !== scope.state.player);
    const [first] = roles;
    if (intent.type === "decline" && intent.isApt && !isAnswered(scope, words[0] ?? "")) return intent;
    const line = first
      ? roles
          .map((role) => responseOf(scope, parts[role], sentence, lastResponses(parts[role])))
          .find(Boolean)
      : responseHere(scope, sentence);
    const givesWay =
      first && (intent.type === "answer" || isWrongGuess(scope, intent, parts[first], sentence));
    // Being told the ways out is more use than a response to a bare "in".
    const isBareMove = !first && intent.type === "act" && intent.command.verb === "go";
    if (line && !isBareMove && (givesWay || comesToNothing(scope, intent))) return remark(line);
    const part = first && partNamed(parts[first], sentence);
    return first && part && parts.item !== parts.target ? asPart(mean, parts, first, part, intent) : intent;
  };
}
