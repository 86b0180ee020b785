import { opensCommand } from "./forms.ts";
import { addressIn } from "./orders.ts";
import { wordsOf } from "./referent.ts";
import type { ParserScope } from "./scope.ts";
import { NUMBER_WORDS } from "./text.ts";
import { GOING } from "./verbs/moving.ts";
import { passageSpelled, withSynonyms } from "./vocabulary.ts";
import { wayNamed } from "./ways.ts";
import { spliced, type Words } from "./words.ts";

const STOPS = new Set([".", ";", "!", "?"]);
const JOINS = new Set(["and", ",", "then"]);
const LONGEST_ADDRESS = 3;
const LONGEST_REPEATED = 8;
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
  if (passageSpelled(scope.state.room, line.slice(start)) !== undefined)
    return { sentence: line.slice(start), rest: [] };

  const words = withCommaAfterName(scope, line.slice(start));
  const address = addressIn(scope, words);
  const end = words.findIndex((_, index) => index >= address && endsSentence(scope, words, index));
  if (end < 0) return repeated(words, []);
  let next = end;
  while (JOINS.has(words[next] ?? "")) next++;
  // An order runs on until a full stop.
  const runsOn = next < words.length && !STOPS.has(words[next] ?? "");
  return repeated(words.slice(0, end), [...(runsOn ? words.slice(0, address) : []), ...words.slice(next)]);
}

/** "Wren follow me". */
function withCommaAfterName(scope: ParserScope, words: Words): Words {
  if (startsCommand(scope, words[0] ?? "")) return words;
  const verbAt = words
    .slice(0, LONGEST_ADDRESS + 1)
    .findIndex((word) => word === "," || startsCommand(scope, word));
  const addressed = verbAt > 0 && words[verbAt] !== "," ? spliced(words, verbAt, verbAt, [","]) : words;
  return addressIn(scope, addressed) > 0 ? addressed : words;
}

/** How often a sentence's last words ask for it, and how many words they are. */
function timesIn(sentence: Words): { readonly times: number; readonly length: number } | undefined {
  const [number = "", last] = sentence.slice(-2);
  if (sentence.length > 1 && last === "twice") return { times: 2, length: 1 };
  const times = /^\d+$/.test(number) ? Number(number) : NUMBER_WORDS.indexOf(number);
  return sentence.length > 2 && last === "times" && times > 0 && times <= MOST_TIMES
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

function endsSentence(scope: ParserScope, words: Words, index: number): boolean {
  const [before = "", word = "", after = ""] = [words[index - 1], words[index], words[index + 1]];
  if (STOPS.has(word)) return !isWithinName(scope, before, after);
  if (word === "then") return !isWithinName(scope, before, word);
  if (!JOINS.has(word)) return false;
  // "Bob, wait" is one sentence, though there be no Bob.
  const isAddress = word === "," && words.indexOf(",") === index && !startsCommand(scope, words[0] ?? "");
  if (isAddress) return false;
  if (after === "then" || (word === "," && after === "and" && endsSentence(scope, words, index + 1)))
    return true;
  return startsCommand(scope, after) && !continuesList(scope, words, index + 1);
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

/** As in "Mr. Toad". */
function isWithinName({ nearby }: ParserScope, word: string, next: string): boolean {
  return nearby.some(
    ({ entity }) =>
      entity?.name.toLowerCase().includes(`${word}${next === "then" ? "" : "."} ${next}`) && next !== "",
  );
}
