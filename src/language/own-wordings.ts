import { toolsWanted } from "../rules/own-verbs.ts";
import { LONGEST_CHATTER, plainerWordings } from "./chatter.ts";
import { isApt, isFruitless, parseByGrammar } from "./matching.ts";
import type { Parse } from "./parse.ts";
import { isAnswered, kinOf } from "./responses.ts";
import type { ParserScope } from "./scope.ts";
import { LOCATING } from "./trimming.ts";
import { tokenise, type Words } from "./words.ts";
import { verbsOfWorld } from "./world-grammar.ts";

/** These add nothing to a verb that was not declared with them. "On" and "off" would. */
const PARTICLE = /^(up|down|over|round|around|back|across|aside|away|in|out|forward|open)$/;
const TOOL = /^(with|using)$/;

/** Whether the sentence has a meaning as it stands: a deed, a question, or a response that the author wrote. */
function isSettled(scope: ParserScope, words: Words, parse: Parse | undefined): boolean {
  if (parse?.type !== "steps") return parse?.type === "question";
  const isAnswer = parse.steps.every(({ intent }) => intent.type === "answer");
  return isAnswer ? isAnswered(scope, words[0] ?? "") : !isFruitless(scope, parse);
}

/** What follows the verb, whole and then without its decorations. `cut` is the first word that was left off the end. */
function objectsIn(rest: Words): { object: Words; cut?: string }[] {
  const wholes = rest.length > 1 && PARTICLE.test(rest[0] ?? "") ? [rest, rest.slice(1)] : [rest];
  return wholes.flatMap((whole) => {
    const isCut = (word: string, at: number): boolean =>
      at === whole.length - 1
        ? PARTICLE.test(word)
        : word === "for" || LOCATING.test(word) || TOOL.test(word);
    const cuts = whole.flatMap((cut, at) =>
      at > 0 && isCut(cut, at) ? { object: whole.slice(0, at), cut } : [],
    );
    return [{ object: whole }, ...cuts.reverse()];
  });
}

/**
 * A sentence that came to nothing, read as one of the world's own verbs: by a near synonym, and without what only
 * decorates it. "Yank the lever down" is "pull the lever". Undefined if there is no such reading.
 */
export function readAsOwn(scope: ParserScope, words: Words, parse: Parse | undefined): Parse | undefined {
  const { state, actor } = scope;
  if (words.length > LONGEST_CHATTER) return undefined;
  const readings = verbsOfWorld(state.world).flatMap((verb) =>
    [...new Set([verb, ...kinOf(verb)])]
      .map(tokenise)
      .filter((said) => said.every((word, at) => words[at] === word))
      .flatMap((said) =>
        [words, ...plainerWordings(words)]
          .filter((one) => one[0] === words[0])
          .map((one) => one.slice(said.length)),
      )
      .flatMap(objectsIn)
      .map((reading) => ({ verb, ...reading })),
  );
  if (readings.length === 0 || isSettled(scope, words, parse)) return undefined;
  let declined: Parse | undefined;
  for (const { verb, object, cut = "" } of readings) {
    const other = parseByGrammar(scope, [...tokenise(verb), ...object]);
    if (other?.type === "question" && other.question.rivals) return other;
    if (other?.type !== "steps") continue;
    // "With money" is a manner, but where a tool is needed, the one that was named matters.
    if (TOOL.test(cut) && other.named.some(({ id }) => toolsWanted(state, actor, id, verb).length > 0))
      continue;
    if (
      other.steps.some(
        ({ intent }) =>
          intent.type === "act" && intent.command.verb === "use" && intent.command.word === verb,
      )
    )
      return other;
    if (isApt(other)) declined ??= other;
  }
  return declined;
}

/** "Torch on" and "coat off" leave their verb unsaid. */
export function readWithoutVerb(scope: ParserScope, words: Words): Parse | undefined {
  return (/^(on|off)$/.test(words.at(-1) ?? "") && words.length > 1 ? ["switch", "slip"] : [])
    .map((verb) => parseByGrammar(scope, [verb, ...words]))
    .find(
      (parse) =>
        parse?.type === "steps" &&
        parse.steps.every(
          ({ intent }) => intent.type === "act" && /^(switch-|wear|take-off)/.test(intent.command.verb),
        ),
    );
}
