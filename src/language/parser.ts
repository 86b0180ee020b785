import { reactionOf } from "../rules/machines.ts";
import { Actor } from "../world/actor.ts";
import { OPEN_WAYS } from "../world/direction.ts";
import { capitalised } from "../world/wording.ts";
import { outOfEarshot } from "./absent.ts";
import { GOING, INTERJECTIONS, LONGEST_CHATTER, plainerWordings } from "./chatter.ts";
import { strangersFirst } from "./company.ts";
import { openingWords, opensCommand, taughtWords } from "./forms.ts";
import { act, decline, remark } from "./intent.ts";
import { parseByGrammar } from "./matching.ts";
import { readMentions } from "./mentions.ts";
import { the } from "./names.ts";
import { isGrammatical, isPin, pinFor } from "./noun-words.ts";
import { addressFirst, parseOrder } from "./orders.ts";
import { readAsOwn, readWithoutVerb } from "./own-wordings.ts";
import { meaning, misparse, type Parse, type ParsedStep } from "./parse.ts";
import { FIT, fitOf } from "./referent.ts";
import { NOTHING_HAPPENS } from "./refusals.ts";
import type { ParserScope } from "./scope.ts";
import { SLOTS } from "./slots.ts";
import { isSafeCorrection, likelyMeant } from "./spelling.ts";
import { askAbout, knowerOf, passwordIn } from "./topics.ts";
import { readTrimmed } from "./trimming.ts";
import { isWordOfSomeRoom, nounsOfWorld, passageSpelled, WILDCARD, withSynonyms } from "./vocabulary.ts";
import { RELATIVE_WAYS, wayNamed } from "./ways.ts";
import { answerAbout, isAsking } from "./wondering.ts";
import { fold, isArticle, isPunctuation, lineOf, unfused, type Words } from "./words.ts";

const SEE_HELP = 'Type "help" for what you can say.';
export const NO_WORDS = `I didn't catch that. ${SEE_HELP}`;

const NO_ANSWER = `I can't answer that. You could "look", "examine" something, or ask for a "hint".`;

/** These begin a line, but nobody who typed a verb was aiming at one. */
const NO_VERBS = new Set([...INTERJECTIONS, "sure", "would", "dont", "don't", "lets", "now", "nope", "yeah"]);

/** Any verb at all, with only this after it, is a way of going. */
const HEADING =
  /^(?:(?:off|on|back|away|over) )?(?:to the )?((?:north|south|east|west)\w*|upstairs|downstairs)$/;

const COURTESIES = new Set(["please", ","]);

/**
 * What one sentence means. The world's words come first: this room's passages, its synonyms for them, and a
 * word that something here listens for. Only then comes the grammar.
 */
export function parseSentence(scope: ParserScope, words: Words): Parse {
  const { world, room } = scope.state;
  const translated = withSynonyms(world, words);
  const destination = withoutGoing(translated);
  const spellings = [...new Set([words, translated, withoutGoing(words), destination])];
  const way = spellings.map((some) => passageSpelled(room, some)).find((word) => word !== undefined);
  if (way !== undefined) return meaning(act({ verb: "go", way }));
  const password = passwordIn(scope, words);
  if (password !== undefined) return meaning(act({ verb: "say", word: password }));

  let parse = parseCommand(scope, translated);
  // A synonym can spoil a longer name that it is a word of.
  if (parse?.type !== "steps" && translated.join() !== words.join()) {
    const literal = parseCommand(scope, [...withSynonyms(world, words.slice(0, 1)), ...words.slice(1)]);
    if (literal?.type === "steps" || !parse) parse = literal;
  }
  const isElsewhere = spellings.some((some) => isWordOfSomeRoom(world, some));
  const isUnknown = !parse || (parse.type === "fault" && destination !== translated);
  if (parse && !isUnknown && (!isElsewhere || outranksPassage(parse, destination))) return parse;
  if (room.passagesFor(WILDCARD).length > 0) return meaning(act({ verb: "go", way: WILDCARD }));
  return isElsewhere ? meaning(decline(NOTHING_HAPPENS)) : (parse ?? notUnderstood(scope, words));
}

/** What a sentence means with the world's own words set aside, as after a leading slash. */
export function parseOwnSentence(scope: ParserScope, words: Words): Parse {
  return parseCommand(scope, words) ?? notUnderstood(scope, words);
}

function withoutGoing(words: Words): Words {
  if (words.length < 2 || !GOING.includes(words[0] ?? "")) return words;
  return words.slice(words[1] === "to" && words.length > 2 ? 2 : 1);
}

/** Another room's word keeps its usual meaning if that is a real one, and not a turn of phrase. */
function outranksPassage(parse: Parse, words: Words): boolean {
  const type = parse.type === "steps" ? parse.steps[0]?.intent.type : undefined;
  const isRelative = RELATIVE_WAYS.has(wayNamed(words.join(" ")) ?? "");
  return type !== undefined && !["decline", "yes", "no"].includes(type) && !isRelative;
}

/** Undefined when the words fit no pattern at all. */
function parseCommand(scope: ParserScope, typed: Words): Parse | undefined {
  const read = (words: Words): Parse | undefined =>
    parseOrder(scope, words, parseSentence) ?? parseByGrammar(scope, words);
  const words = tidied(typed);
  let parse = read(words);
  parse = readAsOwn(scope, words, parse) ?? parse;
  if (!parse || parse.type === "fault") parse = readWithoutVerb(scope, words) ?? parse;
  // "My map" is the player's, though a mapmaker answers to the word.
  const isOwnMap = (): boolean => words.at(-1) === "map" && plainerWordings(words).join() === "map";
  if (parse?.type === "steps" && parse.named[0]?.entity instanceof Actor && isOwnMap()) return read(["map"]);
  if (parse?.type === "steps")
    return (
      (isUnanswered(scope, words, parse) && answerAbout(scope, words)) || withNamesake(scope, words, parse)
    );
  // "Put ship in bottle" may be about a ship and a bottle after all.
  const parted = unfused(words) === words ? undefined : read(unfused(words));
  if (parted?.type === "steps" && parted.named.length > 1) return parted;
  for (const plainer of plainerWordings(words)) {
    const other = read(plainer);
    if (other?.type === "steps") return other;
    if (parse?.type !== "question") parse = other ?? parse;
  }
  if (parse?.type === "question") return parse;
  const addressed = addressFirst(scope, words);
  const order = addressed && read(addressed);
  if (order?.type === "steps" && isMeantFor(order, words)) return order;
  const isQuestion = isAsking(words) && !scope.isOrder;
  if (isQuestion) {
    const [knower, seen] = [knowerOf(scope, words), answerAbout(scope, words)];
    // Whether the gate is open can be seen without asking anyone.
    const isPlain = seen && /^(is|are)$/.test(words[0] ?? "");
    return knower && !isPlain ? meaning(askAbout(scope, knower, words)) : (seen ?? parse);
  }
  const fault = parse?.type === "fault" ? parse.fault : undefined;
  if (fault?.suggestion !== undefined || words.length > LONGEST_CHATTER) return parse;
  const readPlainly = (some: Words): Parse | undefined =>
    [some, ...plainerWordings(some)].map(read).find((one) => one?.type === "steps");
  return readTrimmed(scope, words, readPlainly, !fault || fault.wordAt !== undefined) ?? parse;
}

/** A namesake is looked for no further back than this many rooms. */
const ROOMS_IN_MIND = 12;

/** A look at scenery by one of its lesser names may have been meant for a thing of note that was seen lately. */
function withNamesake(scope: ParserScope, words: Words, parse: Extract<Parse, { type: "steps" }>): Parse {
  const [named] = parse.named;
  const noun = words.slice(-1);
  if (named?.kind !== "detail" || parse.steps[0]?.intent.type !== "answer" || fitOf(named, noun) === FIT.name)
    return parse;
  const other = scope.latestPlaces(ROOMS_IN_MIND).find((place) => {
    const spec = place.id === scope.state.room.id ? undefined : place.sight?.spec;
    return spec && "container" in spec && fitOf(place, noun) >= FIT.noun;
  });
  if (!other) return parse;
  const intent = remark(`(${capitalised(other.title)} is in ${the(scope.state, other.id)}.)`);
  return { ...parse, steps: [...parse.steps, { intent }] };
}

/** "Who is the letter for?" asks after nothing called "the letter for", but it is about the letter. */
function isUnanswered(
  scope: ParserScope,
  words: Words,
  { steps }: Extract<Parse, { type: "steps" }>,
): boolean {
  const isDeclined = steps.every(({ intent }) => intent.type === "decline");
  // "Where is the iron key?" is not about the brass one.
  const isMoreThanName = words.slice(2).some((word) => isGrammatical(word) || /^(down|\w+ing)$/.test(word));
  return (
    isDeclined &&
    isMoreThanName &&
    /^(what|who) (is|are)$/.test(words.slice(0, 2).join(" ")) &&
    !scope.isOrder
  );
}

/** A name at the end is whom the sentence is for if a comma sets it off, or if it is a request that they can heed. */
function isMeantFor({ steps }: Extract<Parse, { type: "steps" }>, words: Words): boolean {
  const isRequest = ({ intent }: ParsedStep): boolean =>
    (intent.type === "send" && "room" in intent) ||
    (intent.type === "act" &&
      intent.command.verb === "order" &&
      /^(stay|follow|wait)$/.test(intent.command.order.verb));
  return words.includes(",") || steps.every(isRequest);
}

/** Without a "please" at either end, with "what's" made two words, and with "north east" made one word. */
function tidied(typed: Words): Words {
  const words: string[] = [];
  for (const word of typed) {
    const diagonal = `${words.at(-1)}${word}`;
    const contracted = /^(what|where|who|how)'?s$/.exec(word)?.[1];
    if (contracted && words.length === 0) words.push(contracted, "is");
    else if (/^(north|south)(east|west)$/.test(diagonal)) words.splice(-1, 1, diagonal);
    else if (words.length > 0 || !COURTESIES.has(word)) words.push(word);
  }
  while (COURTESIES.has(words.at(-1) ?? "") && words.at(-2) !== "say") words.pop();
  return words;
}

function notUnderstood(scope: ParserScope, words: Words): Parse {
  const wordAt = words.findIndex((word) => !isPunctuation(word) && !isPin(word) && !COURTESIES.has(word));
  const verb = lineOf(words.slice(wordAt, wordAt + 1));
  if (verb === "") return misparse(words, { text: NO_WORDS });
  const away = words.length > 1 ? outOfEarshot(scope, words.slice(-1)) : undefined;
  if (away) return misparse(words, { text: away });
  const [hearer] = scope.isOrder ? [] : scope.company.toSorted(strangersFirst(scope));
  const isStatement =
    words.length > 2 && (isArticle(verb) || /^(it|he|she|they|there|that|i)('|$)/.test(verb));
  if (hearer && (words.includes("you") || isAsking(words) || isStatement))
    return meaning(askAbout(scope, hearer, words));
  if (isAsking(words)) return misparse(words, { text: NO_ANSWER });
  if (opensCommand(scope, verb))
    return misparse(words, { text: `I only understood you as far as "${verb}".` });

  const mentions = readMentions(scope, SLOTS.thing, words, 0, words.length);
  const named = "text" in mentions ? [] : mentions;
  const referent = named[0]?.candidates[0]?.referent;
  if (referent && named.length === 1 && !scope.isOrder && scope.company.includes(referent))
    return parseOwnSentence(scope, ["greet", pinFor(referent)]);
  if (referent)
    return misparse(words, {
      text: `Say what to do, as in "examine ${referent.title.replace(/^you$/, "me")}".`,
    });

  const isName = scope.state.world.spec.actors.some(({ name }) => fold(name) === verb);
  if (isName && words.length === 1) return parseOwnSentence(scope, ["call", verb]);

  const unknown = `I don't know the verb "${verb}".`;
  // A real word is often one letter from some rare verb, so only a plain slip is taken for one of those.
  const verbs = [...taughtWords(scope), ...openingWords().filter((word) => isSafeCorrection(verb, word))];
  const suggestion = likelyMeant(verb, [
    ...OPEN_WAYS,
    ...verbs.filter((word) => !isAsking([word]) && !NO_VERBS.has(word)),
  ]);
  const [, heading] = HEADING.exec(words.slice(wordAt + 1).join(" ")) ?? [];
  if (heading && !suggestion && verb !== "not" && !nounsOfWorld(scope.state.world).has(verb))
    return parseOwnSentence(scope, ["go", heading]);
  if (suggestion)
    return misparse(words, { text: `${unknown} Did you mean "${suggestion}"?`, wordAt, suggestion });
  const stimulus = { on: "hear", actor: scope.actor, word: verb } as const;
  const isOverheard =
    words.length === 1 && scope.entities.some(({ id }) => reactionOf(scope.state, id, stimulus));
  if (isOverheard) return meaning(act({ verb: "say", word: verb }));
  return misparse(words, { text: `${unknown} ${SEE_HELP}`, wordAt });
}
