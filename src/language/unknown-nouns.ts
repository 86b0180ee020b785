import { OPEN_WAYS } from "../world/direction.ts";
import { outOfEarshot } from "./absent.ts";
import type { SlotContext } from "./mentions.ts";
import { isGrammatical, isPin, quantityOf } from "./noun-words.ts";
import type { ParseFault } from "./parse.ts";
import { FIT, fitOf, wordsOf } from "./referent.ts";
import { NOT_HERE } from "./refusals.ts";
import { STAIRS } from "./scope.ts";
import { SLOTS } from "./slots.ts";
import { likelyMeant } from "./spelling.ts";
import { nounsOfWorld } from "./vocabulary.ts";
import { wayNamed } from "./ways.ts";
import { isArticle, isFormOf, isPunctuation, significant, unfused } from "./words.ts";

/** No thing is called these, so a phrase that has one is a sentence that was not followed. */
const FUNCTION_WORDS = new Set(
  "up down off out over back about where what how why if is are was you i we not or by using so".split(" "),
);

function lostAt(word: string): string {
  return `I lost the thread at "${word}". Try it in fewer words.`;
}

/** Why a phrase names nothing that its slot could take. */
export function faultIn({ scope, slot, pool, words }: SlotContext, from: number, to: number): ParseFault {
  const inSight = new Set(pool.flatMap(wordsOf));
  const elsewhere = nounsOfWorld(scope.state.world);
  const isKnown = (word: string): boolean =>
    isArticle(word) ||
    isPunctuation(word) ||
    isPin(word) ||
    unfused([word]).length > 1 ||
    isGrammatical(word) ||
    STAIRS.includes(word) ||
    (slot.nearWay === true && wayNamed(word) !== undefined) ||
    quantityOf(word) !== undefined ||
    [word, word.replace(/e?s$/, ""), word.replace(/s$/, "")].some((form) => elsewhere.has(form)) ||
    [...inSight].some((own) => own === word || isFormOf(word, own));
  const wordAt = words.findIndex((word, index) => index >= from && index < to && !isKnown(word));
  const word = words[wordAt];
  if (word === undefined) {
    const away =
      slot === SLOTS.fellow ? undefined : outOfEarshot(scope, words.slice(from, to), slot.asks === "whom");
    // A thing that is here is not said to be missing, only because the words after it were not followed.
    const link = words.findIndex((one, at) => at > from && at < to && isGrammatical(one) && one !== "of");
    const before = significant(words.slice(from, link));
    const isHere = link > 0 && pool.some((one) => fitOf(one, before) >= FIT.noun);
    return { text: away ?? slot.absent ?? (isHere ? lostAt(words[link] ?? "") : NOT_HERE) };
  }
  if (FUNCTION_WORDS.has(word) && !slot.absent) return { text: lostAt(word) };
  if (!slot.absent && !slot.nearWay && scope.isInProse([word])) {
    return { text: `No need to worry about "${word}" here.`, wordAt };
  }
  const unknown = `I don't know the ${slot.nearWay ? "direction" : "word"} "${word}".`;
  const suggestion = likelyMeant(word, slot.nearWay ? OPEN_WAYS : inSight);
  if (suggestion) return { text: `${unknown} Did you mean "${suggestion}"?`, wordAt, suggestion };
  if (slot.nearWay) return { text: unknown, wordAt };
  return { text: slot.absent ?? `${NOT_HERE} Nothing nearby is called "${word}".`, wordAt };
}
