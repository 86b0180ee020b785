import { findKnownRoute } from "../rules/route.ts";
import { Adventurer, Character } from "../world/actor.ts";
import { listenersIn, parseCall } from "./calls.ts";
import { withoutLeadIn } from "./chatter.ts";
import { opensCommand } from "./forms.ts";
import { act, decline, issued, type ParsedIntent, remark } from "./intent.ts";
import { readMentions } from "./mentions.ts";
import { subject, the } from "./names.ts";
import { pinFor } from "./noun-words.ts";
import { meaning, misparse, type Parse, type ParsedStep } from "./parse.ts";
import { compile, matchesOf } from "./pattern.ts";
import { askWhich, spoken } from "./questions.ts";
import { FIT, fitOf, type Referent } from "./referent.ts";
import { ParserScope } from "./scope.ts";
import { SLOTS } from "./slots.ts";
import { askAbout, wordsKnownTo } from "./topics.ts";
import { isAsking } from "./wondering.ts";
import { significant, spliced, type Words } from "./words.ts";

const RELAYED = [
  "tell|ask|order|get|instruct|beg {recipient} to {text}",
  "tell|have|make|let|send {recipient} {text}",
].map(compile);
const GREETING = /^(hello|hi|hey|good (morning|afternoon|evening|day)|greetings)( there)?$/;
/** What is said to someone, and is no order. */
const PLEASANTRY = /^(thanks|thank you|goodbye|bye|farewell|sorry|see you|well done|good job)\b/;
const OFFER = /^have ((?:a|an|my|this|these|some) (?!look|go|seat).+)|(.+) (?:is|are) for you$/;
export const REQUEST =
  /^(?:(?:may|can|could) (?:i|we) (?:please )?(?:have|get|borrow|take)|i need|i want|i'd like) (?!you |to )(.+?)(?: please)?$/;
/** Whoever is in the way will say what it would take. */
const PLEA = /^(let (me|us) |(move|step|stand)( aside| over)?$|(move|get) out of )/;
/** No one is called by more words than this at the end of a sentence. */
const LONGEST_VOCATIVE = 2;

/** How many words at the start are someone's name and a comma; 0 if that is not how they start. */
export function addressIn(scope: ParserScope, words: Words): number {
  const comma = words.indexOf(",");
  const mentions = comma > 0 ? listenersIn(scope, words, 0, comma) : undefined;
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
  const relayed = scope.isOrder ? undefined : relayedIn(scope, words);
  const { from, to } = relayed ?? { from: 0, to: words.indexOf(",") };
  if (scope.isOrder || to <= from) return undefined;
  const mentions = listenersIn(scope, words, from, to);
  if ("text" in mentions) {
    if (!relayed && namesHearer(scope, words, to)) return parseFor(scope, ["say", ...words.slice(to + 1)]);
    const isList = !relayed && !("text" in readMentions(scope, SLOTS.things, words, 0, words.length));
    return !isList && (relayed || !opensCommand(scope, words[0] ?? ""))
      ? misparse(words, mentions)
      : undefined;
  }
  const [mention] = mentions;
  if (mentions.length > 1 || mention?.wants === "each") {
    const all = mentions.flatMap(({ candidates, wants }) =>
      candidates.slice(0, wants === "each" ? undefined : 1),
    );
    return together(all.map(({ referent }) => parseFor(scope, spliced(words, from, to, [pinFor(referent)]))));
  }
  const listeners = mention?.candidates.map(({ referent }) => referent) ?? [];
  const [listener] = listeners;
  if (!mention || !listener) return meaning(decline("There is nobody here to tell."));
  if (listeners.some(({ title }) => title !== listener.title)) {
    return { type: "question", question: askWhich(words, mention, listeners) };
  }
  const theirs = new ParserScope(scope.situation, listener.id);
  const typed = words.slice(relayed?.orderAt ?? to + 1);
  const isSingledOut = typed[0] === "you" && /^(stay|wait|go|stand|take)$/.test(typed[1] ?? "");
  const order = withoutLeadIn(typed.slice(Number(isSingledOut)), ([first = ""]) =>
    opensCommand(theirs, first),
  );
  if (scope.fellowsAfar.some(({ id }) => id === listener.id))
    return parseCall(scope, listener, order, parseFor);
  if (wordsKnownTo(listener.entity ?? scope.state.player, "hear").includes(spoken(typed)))
    return parseFor(scope, typed);
  if (GREETING.test(spoken(order))) return meaning(act({ verb: "talk", target: listener.id }));
  const [pleasantry] = PLEASANTRY.exec(spoken(order)) ?? [];
  if (pleasantry) return parseFor(scope, [...pleasantry.split(" "), pinFor(listener)]);
  const offered = OFFER.exec(order.join(" "))?.slice(1).join("");
  if (offered) return parseFor(scope, ["give", ...offered.split(" "), "to", pinFor(listener)]);
  const wanted =
    REQUEST.exec(spoken(typed))?.[1] ??
    (listener.entity instanceof Character ? /^(?:give|hand) me (.+)/.exec(spoken(order))?.[1] : undefined);
  if (wanted) return parseFor(scope, ["ask", pinFor(listener), "for", ...wanted.split(" ")]);
  const parse = parseFor(theirs, order);
  // A character takes few orders, so one that comes to no deed is heard as talk.
  if (
    listener.entity instanceof Character &&
    parse.type === "steps" &&
    parse.steps[0]?.intent.type === "decline"
  )
    return meaning(askAbout(scope, listener, order));
  const isPlea =
    listener.entity instanceof Character && [typed, order].some((some) => PLEA.test(spoken(some)));
  const isOwnPlan = /^(i|i'll|i'm|i've|im)$/.test(typed[0] ?? "") && !typed.includes("you");
  if (!isOwnPlan && !isPlea && !isOnlyTalk(theirs, order, parse)) return asOrder(theirs, listener, parse);
  return { type: "steps", steps: [{ intent: askAbout(scope, listener, order) }], named: [listener] };
}

/** One order to several is an order to each in turn, if each can follow it. */
function together(parses: readonly Parse[]): Parse {
  const understood = parses.filter((parse) => parse.type === "steps");
  const steps = understood.flatMap((parse) => parse.steps);
  const named = understood.flatMap((parse) => parse.named);
  return parses.find(({ type }) => type !== "steps") ?? { type: "steps", steps, named };
}

interface Relay {
  readonly from: number;
  readonly to: number;
  readonly orderAt: number;
}

/** Where the listener and the order stand in "tell Wren to wait" or "have Wren wait". */
function relayedIn(scope: ParserScope, words: Words): Relay | undefined {
  for (const { spans, unmet, literals } of RELAYED.flatMap((pattern) => matchesOf(pattern, words))) {
    const [listener, order] = [spans[1], spans.at(-1)];
    if (unmet.length > 0 || !listener || !order) continue;
    const isNamed = !("text" in listenersIn(scope, words, listener.from, listener.to));
    const verb = words[order.from] ?? "";
    // "Ask Odo what to do" and "let the cat go" are no orders, but "tell Bob to wait" is one, Bob or no Bob.
    const isOrder =
      literals > 1
        ? isNamed ||
          (words[0] !== "get" &&
            !words.slice(listener.from, listener.to).some((word) => isAsking([word]) || word === "about"))
        : isNamed && opensCommand(scope, verb) && verb !== "about" && words.slice(order.from).join() !== "go";
    if (isOrder) return { from: listener.from, to: listener.to, orderAt: order.from };
  }
  return undefined;
}

/** A question, or a remark with no verb to obey, is something for the listener to answer. */
function isOnlyTalk(theirs: ParserScope, order: Words, parse: Parse): boolean {
  if (parse.type === "question") return false;
  if (parse.type === "fault") {
    const isRemark = order.length > 2 && !opensCommand(theirs, order[0] ?? "") && !parse.fault.suggestion;
    return isRemark || isAsking(order);
  }
  const intent = parse.steps[0]?.intent;
  if (intent?.type === "meta") return /^(hint|advice|goal)$/.test(intent.name) || isAsking(order);
  return ["help", "yes", "no"].includes(intent?.type ?? "") || (intent?.type !== "act" && isAsking(order));
}

/** "Stay here, Wren" as "Wren, stay here". Undefined if the sentence does not end in the name of anyone here. */
export function addressFirst(scope: ParserScope, words: Words): Words | undefined {
  for (let at = Math.max(1, words.length - LONGEST_VOCATIVE); at < words.length && !scope.isOrder; at++) {
    const name = words.slice(at);
    if (
      name[0] !== "," &&
      [...scope.company, ...scope.fellowsAfar].some((one) => fitOf(one, significant(name)) >= FIT.alias)
    )
      return [...name, ",", ...words.slice(0, words[at - 1] === "," ? at - 1 : at)];
  }
  return undefined;
}

/** As in "door, open sesame". */
function namesHearer(scope: ParserScope, words: Words, end: number): boolean {
  const mentions = readMentions(scope, SLOTS.thing, words, 0, end);
  const named = "text" in mentions ? [] : mentions.flatMap(({ candidates }) => candidates);
  return named.some(({ referent: { entity } }) => entity && wordsKnownTo(entity, "hear").length > 0);
}

/** What comes of an order that is no deed. A journey of one room is only a step. */
function insteadOf(theirs: ParserScope, { entity, id }: Referent, intent: ParsedIntent): ParsedIntent {
  const { state } = theirs;
  const who = subject(state, id);
  const switching =
    entity instanceof Adventurer ? ` You can "switch to ${the(state, id)}", and do it yourself.` : "";
  if (intent.type !== "travel" || !switching) return decline(`${who.does("leave")} that to you.${switching}`);
  if (intent.room === state.room.id) return remark(`${who.does("are")} there already.`);
  const [step, another] = (intent.room && findKnownRoute(state, [intent.room])?.passages) || [];
  if (step && !another) return act(issued(theirs, { verb: "go", way: step.word }));
  if (intent.room) return { type: "send", actor: id, room: intent.room };
  return decline(
    `${who.does("don't")} know the way there yet, and can be sent only to a room that you have been in.`,
  );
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
  if (parse.type === "fault" && parse.fault.text === SLOTS.place.absent)
    return meaning(insteadOf(theirs, listener, { type: "travel", room: "" }));
  if (parse.type === "fault") {
    const wordAt = parse.fault.wordAt === undefined ? undefined : parse.fault.wordAt + shift;
    return misparse([...address, ...parse.words], { ...parse.fault, wordAt });
  }
  const steps = parse.steps.map(({ intent, label }): ParsedStep => {
    // "Odo, where is Wren?" is a question put to him, and no order to ask himself.
    const isQuestion =
      intent.type === "act" && intent.command.verb === "ask" && intent.command.target === listener.id;
    if (isQuestion) return { intent };
    const isOrder = intent.type === "act" && intent.command.verb !== "order";
    return {
      intent: isOrder ? act(issued(theirs, intent.command)) : insteadOf(theirs, listener, intent),
      label,
    };
  });
  const frame = parse.frame && ([[...address, ...parse.frame[0]], parse.frame[1]] as const);
  return { type: "steps", steps, named: [...parse.named, listener], frame };
}
