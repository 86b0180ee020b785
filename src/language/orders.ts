import { opensCommand } from "./forms.ts";
import { act, decline, issued } from "./intent.ts";
import { pinFor, readMentions } from "./mentions.ts";
import { subject } from "./names.ts";
import { meaning, misparse, type Parse, type ParsedStep } from "./parse.ts";
import { compile, matchesOf } from "./pattern.ts";
import { askWhich } from "./questions.ts";
import type { Referent } from "./referent.ts";
import { ParserScope } from "./scope.ts";
import { SLOTS } from "./slots.ts";
import { wordsKnownTo } from "./verbs/conversation.ts";
import type { Words } from "./words.ts";

const RELAYED = compile("tell|ask|order {recipient} to {text}");
const GREETING = /^(hello|hi|hey)$/;

/** How many words at the start are someone's name and a comma; 0 if that is not how they start. */
export function addressIn(scope: ParserScope, words: Words): number {
  const comma = words.indexOf(",");
  const mentions = comma > 0 ? readMentions(scope, SLOTS.recipient, words, 0, comma) : undefined;
  return mentions && !("text" in mentions) ? comma + 1 : 0;
}

/**
 * "Wren, take the key" and "tell Wren to take the key". `parseFor` reads the order as its listener would.
 * Undefined if the words are not addressed to anyone.
 */
export function parseOrder(
  scope: ParserScope,
  words: Words,
  parseFor: (scope: ParserScope, words: Words) => Parse,
): Parse | undefined {
  const relayed = matchesOf(RELAYED, words).find(({ unmet }) => unmet.length === 0)?.spans[1];
  const { from, to } = relayed ?? { from: 0, to: words.indexOf(",") };
  if (scope.isOrder || to <= from) return undefined;
  const mentions = readMentions(scope, SLOTS.recipient, words, from, to);
  if ("text" in mentions) {
    if (!relayed && namesHearer(scope, words, to)) return parseFor(scope, ["say", ...words.slice(to + 1)]);
    return relayed || !opensCommand(scope, words[0] ?? "") ? misparse(words, mentions) : undefined;
  }
  const [mention] = mentions;
  const listeners = mention?.candidates.map(({ referent }) => referent) ?? [];
  const [listener] = listeners;
  if (!mention || !listener) return meaning(decline("There is nobody here to tell."));
  if (listeners.some(({ title }) => title !== listener.title)) {
    return { type: "question", question: askWhich(words, mention, listeners) };
  }
  const order = words.slice(to + 1);
  if (wordsKnownTo(listener.entity ?? scope.state.player, "hear").includes(order.join(" ")))
    return parseFor(scope, order);
  if (GREETING.test(order.join(" "))) return meaning(act({ verb: "talk", target: listener.id }));
  const theirs = new ParserScope(scope.situation, listener.id);
  return asOrder(theirs, listener, parseFor(theirs, order));
}

/** As in "door, open sesame". */
function namesHearer(scope: ParserScope, words: Words, end: number): boolean {
  const mentions = readMentions(scope, SLOTS.thing, words, 0, end);
  const named = "text" in mentions ? [] : mentions.flatMap(({ candidates }) => candidates);
  return named.some(({ referent: { entity } }) => entity && wordsKnownTo(entity, "hear").length > 0);
}

/** Turns the listener's reading of an order back into the player's. */
function asOrder(theirs: ParserScope, listener: Referent, parse: Parse): Parse {
  const address = [pinFor(listener), ","];
  const shift = address.length;
  if (parse.type === "question") {
    const { question } = parse;
    const words = [...address, ...question.words];
    return {
      ...parse,
      question: { ...question, words, from: question.from + shift, to: question.to + shift },
    };
  }
  if (parse.type === "fault") {
    const wordAt = parse.fault.wordAt === undefined ? undefined : parse.fault.wordAt + shift;
    return misparse([...address, ...parse.words], { ...parse.fault, wordAt });
  }
  const puzzled = decline(`${subject(theirs.state, theirs.actor).does("leave")} that to you.`);
  const steps = parse.steps.map(({ intent, label }): ParsedStep => {
    // "Odo, where is Wren?" is a question put to him, and no order to ask himself.
    const isQuestion =
      intent.type === "act" && intent.command.verb === "ask" && intent.command.target === listener.id;
    if (isQuestion) return { intent };
    const isOrder = intent.type === "act" && intent.command.verb !== "order";
    return { intent: isOrder ? act(issued(theirs, intent.command)) : puzzled, label };
  });
  return { type: "steps", steps, named: [...parse.named, listener] };
}
