import { Character } from "../world/actor.ts";
import { isDirection } from "../world/direction.ts";
import { Door, Item } from "../world/thing.ts";
import { NUMBER_WORDS } from "../world/wording.ts";
import { GOING, withoutLeadIn } from "./chatter.ts";
import { errandIn } from "./errands.ts";
import { opensCommand } from "./forms.ts";
import { pinFor } from "./noun-words.ts";
import { addressIn, REQUEST } from "./orders.ts";
import { spoken } from "./questions.ts";
import { FIT, fitOf, wordsOf } from "./referent.ts";
import type { ParserScope } from "./scope.ts";
import { passwordIn } from "./topics.ts";
import { passageSpelled, withSynonyms } from "./vocabulary.ts";
import { wayNamed } from "./ways.ts";
import { withWholeNames } from "./whole-names.ts";
import { isAsking } from "./wondering.ts";
import { JOINS, STOPS, significant, spliced, tokenise, unfused, type Words } from "./words.ts";

const LONGEST_ADDRESS = 3;
const LONGEST_REPEATED = 8;
/** Enough of a line to tell whether a command begins there. */
const OPENING_WORDS = 12;
const MOST_TIMES = 20;

export interface SentenceSplit {
  readonly sentence: Words;
  readonly rest: Words;
}

/**
 * Cuts the first command from a line. Where it ends depends on what is in sight, so the next is not cut
 * until this one has been carried out.
 */
export function firstSentence(scope: ParserScope, line: Words): SentenceSplit {
  const start = line.findIndex((word) => !STOPS.has(word) && !JOINS.has(word));
  if (start < 0) return { sentence: [], rest: [] };
  const typed = unfused(line.slice(start));
  if (isPlainMove(scope, typed)) return { sentence: typed, rest: [] };
  const isPassword = typed.length <= OPENING_WORDS && passwordIn(scope, typed) !== undefined;
  if (passageSpelled(scope.state.room, typed) !== undefined || isPassword)
    return { sentence: typed, rest: [] };
  const split = cut(
    scope,
    withoutGrasping(scope, withOneCrossing(scope, withStepsParted(toThePoint(scope, typed)))),
  );
  const errand = errandIn(scope, split.sentence);
  if (!errand?.journey) return { ...split, sentence: errand?.deed ?? split.sentence };
  return { sentence: errand.journey, rest: [...errand.deed, ".", ...split.rest] };
}

/** "Go north" is a move whatever the things in sight are called, so it needs no look at them. */
function isPlainMove({ state }: ParserScope, [verb, way = "", more]: Words): boolean {
  return verb === "go" && more === undefined && isDirection(way) && state.room.words.includes(way);
}

/** The words from where the command begins, with its names made whole. */
function toThePoint(scope: ParserScope, typed: Words): Words {
  const wanted = typed.includes("have") && REQUEST.exec(spoken(typed))?.[1]?.split(" ");
  // "Could I have the square?" is put to whoever has one.
  const keeper =
    wanted &&
    scope.company.find(
      ({ id, entity }) =>
        entity instanceof Character &&
        scope.nearby.some(
          (one) => scope.state.place.get(one.id) === id && fitOf(one, significant(wanted)) >= FIT.noun,
        ),
    );
  if (keeper) return ["ask", pinFor(keeper), "for", ...wanted];
  if (/^come on .+ follow me$/.test(spoken(typed)))
    return toThePoint(scope, typed.slice(typed[2] === "," ? 3 : 2));
  const isName = withWholeNames(scope, typed.slice(0, OPENING_WORDS), 0)[0] !== typed[0];
  const words = isName ? typed : withoutLeadIn(typed, (some) => opensSentence(scope, some));
  const isAddress = isName && addressIn(scope, withWholeNames(scope, words, 0)) > 0;
  return withWholeNames(scope, words, startsCommand(scope, words[0] ?? "") && !isAddress ? 1 : 0);
}

/** "Grab the wheel and turn it" is one deed, since the wheel cannot be carried. */
function withoutGrasping(scope: ParserScope, words: Words): Words {
  const and = words.indexOf("and");
  if (
    !/^(take|grab|grasp|pick)$/.test(words[0] ?? "") ||
    and < 2 ||
    !/^(it|them)$/.test(words[and + 2] ?? "")
  )
    return words;
  const name = words.slice(words[1] === "up" ? 2 : 1, and);
  const named = scope.nearby.filter((one) => fitOf(one, significant(name)) > FIT.none);
  if (named.length === 0 || named.some(({ entity }) => entity instanceof Item)) return words;
  const [verb = "", , ...rest] = words.slice(and + 1);
  const isWorn = rest[0] === "on" && upToParting(rest, 0).length === 1;
  return isWorn ? [verb, "on", ...name, ...rest.slice(1)] : [verb, ...name, ...rest];
}

/** "Get in the punt and row west" is one crossing, and not two moves. */
function withOneCrossing({ nearby }: ParserScope, words: Words): Words {
  const clause = upToParting(words, 0);
  const [, name] =
    /^(?:board|(?:get|hop|climb|step|jump) (?:in|into|on|onto|aboard)) (.+)/.exec(clause.join(" ")) ?? [];
  const isDoor =
    name &&
    nearby.some((one) => one.entity instanceof Door && fitOf(one, significant(name.split(" "))) >= FIT.noun);
  const both = upToParting(words, clause.length + 1);
  const isSteered =
    words[clause.length] === "and" && /^(north|east|south|west|across|over|cross)$/.test(both.at(-1) ?? "");
  return isDoor && isSteered ? [...clause, ...words.slice(both.length)] : words;
}

/** "N e n" is three moves, but "north east" is one. */
function withStepsParted(words: Words): Words {
  const from = GOING.includes(words[0] ?? "") ? 1 : 0;
  const isStep = (word: string): boolean => /^(north|east|south|west|up|down)$/.test(wayNamed(word) ?? "");
  if (!isStep(words[from] ?? "")) return words;
  const steps = upToParting(words, from).slice(from);
  const isOneWay = /^((north|south) (east|west)|(up|down) \w{4,})$/.test(steps.join(" "));
  if (steps.length < 2 || isOneWay || !steps.every(isStep)) return words;
  return spliced(words, from, from + steps.length, steps.flatMap((step) => [",", step]).slice(1));
}

function opensSentence(scope: ParserScope, words: Words): boolean {
  // "Thanks, Wren. North" is no order to her.
  const stop = words.indexOf(".");
  const opening = words.slice(0, stop < 0 ? OPENING_WORDS : Math.min(stop, OPENING_WORDS));
  return (
    startsCommand(scope, words[0] ?? "") ||
    isAsking(words) ||
    addressIn(scope, withCommaAfterName(scope, opening)) > 0
  );
}

/** Whether some text begins with a command. */
export function isCommand(scope: ParserScope, text: string): boolean {
  return startsCommand(scope, verbOf(scope, tokenise(text.replace(/^\//, "")).slice(0, OPENING_WORDS)));
}

/** The first word of what these words would be as a command. */
function verbOf(scope: ParserScope, words: Words): string {
  const end = words.findIndex((word) => STOPS.has(word));
  const opens = ([first = ""]: Words): boolean => startsCommand(scope, first);
  return withoutLeadIn(end < 0 ? words : words.slice(0, end), opens)[0] ?? "";
}

function cut(scope: ParserScope, line: Words): SentenceSplit {
  const words = withCommaAfterName(scope, line);
  const address = addressIn(scope, words);
  const end = words.findIndex((_, index) => index >= address && endsSentence(scope, words, index));
  if (end < 0) return repeated(words, []);
  let next = end;
  while (JOINS.has(words[next] ?? "")) next++;
  // Whoever is sent to the next room stays there, and could not hear the rest.
  const isSent =
    address > 0 &&
    words.slice(address, end).some((word) => wayNamed(word)) &&
    GOING.includes(words[address] ?? "");
  if (isSent && /^(wait|stay|stand|stop)$/.test(words[next] ?? "") && !STOPS.has(words[end] ?? ""))
    return repeated(words.slice(0, end), words.slice(upToParting(words, next).length));
  // An order runs on until a full stop.
  const runsOn = next < words.length && !STOPS.has(words[next] ?? "");
  return repeated(words.slice(0, end), [...(runsOn ? words.slice(0, address) : []), ...words.slice(next)]);
}

/** "Wren follow me". */
function withCommaAfterName(scope: ParserScope, words: Words): Words {
  if (startsCommand(scope, words[0] ?? "")) return words;
  const verbAt = words
    .slice(0, LONGEST_ADDRESS + 1)
    .findIndex(
      (word, at) =>
        word === "," || (at > 0 && startsCommand(scope, verbOf(scope, words.slice(at, OPENING_WORDS)))),
    );
  const addressed = verbAt > 0 && words[verbAt] !== "," ? spliced(words, verbAt, verbAt, [","]) : words;
  return addressIn(scope, addressed) > 0 ? addressed : words;
}

/** How often a sentence's last words ask for it, and how many words they are. */
function timesIn(sentence: Words): { readonly times: number; readonly length: number } | undefined {
  const [number = "", last] = sentence.slice(-2);
  if (sentence.length > 1 && last === "twice") return { times: 2, length: 1 };
  const times = /^\d+$/.test(number) ? Number(number) : NUMBER_WORDS.indexOf(number);
  return sentence.length > 2 && /^(times|rooms?|turns?)$/.test(last ?? "") && times > 0 && times <= MOST_TIMES
    ? { times, length: 2 }
    : undefined;
}

/** "North three times", as directions are given, is three sentences. */
function repeated(sentence: Words, rest: Words): SentenceSplit {
  const count = timesIn(sentence);
  const once = sentence.slice(0, sentence.length - (count?.length ?? 0));
  if (!count || timesIn(once) || once.length > LONGEST_REPEATED) return { sentence, rest };
  const again = count.times > 1 ? [...once, String(count.times - 1), "times", "."] : [];
  return { sentence: once, rest: [...again, ...rest] };
}

function upToParting(words: Words, from: number): Words {
  const end = words.findIndex((word, at) => at >= from && (STOPS.has(word) || JOINS.has(word)));
  return end < 0 ? words : words.slice(0, end);
}

function endsSentence(scope: ParserScope, words: Words, index: number): boolean {
  const [word = "", after = ""] = words.slice(index, index + 2);
  if (STOPS.has(word) || word === "then") return true;
  if (!JOINS.has(word)) return false;
  // "Bob, wait" is one sentence, though there be no Bob.
  const isAddress = word === "," && words.indexOf(",") === index && !startsCommand(scope, words[0] ?? "");
  const isErrand =
    word === "and" && GOING.includes(words[0] ?? "") && /^(back)?$/.test(words.slice(1, index).join());
  // "Wren, go and turn the dial" is one order.
  const isSent = word === "and" && words[index - 1] === "go" && words[index - 2] === ",";
  if (
    isAddress ||
    isSent ||
    (isErrand && (index === 1 || errandIn(scope, upToParting(words, index + 1))?.journey))
  )
    return false;
  if (after === "then" || (word === "," && after === "and" && endsSentence(scope, words, index + 1)))
    return true;
  const verb = verbOf(scope, words.slice(index + 1, index + OPENING_WORDS));
  // "Go north, thanks" has no second command.
  const isCourtesy = /^(thanks|ok|okay)$/.test(verb) && word === ",";
  return startsCommand(scope, verb) && !isCourtesy && !continuesList(scope, words, index + 1);
}

function startsCommand(scope: ParserScope, word: string): boolean {
  const [verb = word] = withSynonyms(scope.state.world, [word]);
  return opensCommand(scope, verb) || passageSpelled(scope.state.room, [verb]) !== undefined;
}

/** In "take the bun and ring" the ring is a thing; in "take the bun and ring the bell" it is not. */
function continuesList({ nearby }: ParserScope, words: Words, index: number): boolean {
  if (wayNamed(words[0] ?? "") !== undefined || GOING.includes(words[0] ?? "")) return false;
  const [word = "", following] = words.slice(index, index + 2);
  const isLast = following === undefined || STOPS.has(following) || JOINS.has(following);
  if (isLast) return nearby.some(({ names }) => names.some((name) => name.includes(word)));
  const isAdjective = nearby.some(({ names }) =>
    names.some((name) => name.includes(word) && name.includes(following)),
  );
  const isDoorward =
    wayNamed(word) !== undefined && nearby.some((one) => one.entity && wordsOf(one).includes(following));
  return isAdjective || isDoorward;
}
