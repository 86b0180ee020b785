import { capitalised, listed } from "../world/wording.ts";
import type { Mention } from "./mentions.ts";
import { ANY, EVERY, isPin, ORDINALS, pinFor } from "./noun-words.ts";
import type { Question } from "./parse.ts";
import { isOptional, type Match, type PatternElement } from "./pattern.ts";
import { FIT, fitOf, type Referent } from "./referent.ts";
import type { ParserScope } from "./scope.ts";
import { isPunctuation, significant, spliced, tokenise, unfused, type Words } from "./words.ts";

const MOST_CHOICES = 8;

/** Some of a sentence's words, fit to be shown or said. */
export function spoken(words: Words): string {
  return unfused(words)
    .filter((word) => !isPunctuation(word) && !isPin(word))
    .join(" ");
}

/** "Put the coin in what?" `mentions` are the phrases that the sentence does have. */
export function askForGap(
  scope: ParserScope,
  gap: PatternElement,
  match: Match,
  words: Words,
  mentions: readonly Mention[],
): Question {
  const before = match.unmet.slice(0, match.unmet.indexOf(gap)).filter((element) => !isOptional(element));
  const supplied = before.flatMap((element) => (element.type === "word" ? element.choices.slice(0, 1) : []));
  const echoed = match.spans.map(({ element, from, to }) => {
    const typed = spoken(words.slice(from, to));
    if (element.type === "word") return typed.length === 1 ? element.choices[0] : typed;
    const candidates = mentions
      .filter((one) => one.from >= from && one.to <= to)
      .flatMap((one) => one.candidates);
    const titles = new Set(candidates.map(({ referent }) => referent.title));
    return titles.size === 1 ? [...titles].join("") : typed;
  });
  const asks = gap.type === "noun" ? gap.slot.asks : gap.type === "way" ? "where" : "what";
  const likely = gap.type === "noun" && asks !== "where" ? gap.slot.likely(scope) : [];
  const choices = new Set(likely.filter(({ entity }) => entity).map(({ title }) => title));
  const whole = [...words, ...supplied];
  return {
    text: capitalised(`${[...echoed, ...supplied, asks].join(" ")}?`),
    words: whole,
    from: whole.length,
    to: whole.length,
    choices: [...choices].slice(0, MOST_CHOICES),
  };
}

/** "Which key, the brass key or the iron key?" */
export function askWhich(words: Words, { from, to }: Mention, rivals: readonly Referent[]): Question {
  const shown = rivals.slice(0, MOST_CHOICES);
  const choices = shown.map(({ title }) => title);
  const noun = spoken(words.slice(from, to)).split(" ").at(-1) ?? "";
  const isShared = shown.every(({ names }) => names.some((name) => name.at(-1) === noun));
  const options = listed(shown.length < rivals.length ? [...choices, "another"] : choices, "or");
  return {
    text: `Which ${isShared ? noun : "one"}? ${capitalised(options)}?`,
    words,
    from,
    to,
    rivals,
    choices,
  };
}

/** The sentence with the things that a reply picks in place of the doubtful phrase, if it picks any. */
export function withChoice({ words, from, to, rivals = [] }: Question, reply: Words): Words | undefined {
  const picked = pickedFrom(rivals, significant(reply));
  if (picked.length === 0) return undefined;
  // A reply that still fits several joins the phrase, so that the next question is a narrower one.
  if (picked.length > 1 && !EVERY.has(reply[0] ?? "")) return spliced(words, from, from, reply);
  return spliced(words, from, to, picked.flatMap((referent) => ["and", pinFor(referent)]).slice(1));
}

function pickedFrom(rivals: readonly Referent[], reply: Words): readonly Referent[] {
  const byTitle = rivals.filter(({ title }) => significant(tokenise(title)).join(" ") === reply.join(" "));
  if (byTitle.length > 0) return byTitle;
  const byName = rivals.filter((rival) => fitOf(rival, reply) > FIT.none);
  const [word = "", ...more] = reply.filter((one, index) => index === 0 || one !== "one");
  if (byName.length > 0 || more.length > 0) return byName;
  if (EVERY.has(word)) return rivals;
  if (ANY.has(word)) return rivals.slice(0, 1);
  if (word === "last") return rivals.slice(-1);
  const index = /^\d+$/.test(word) ? Number(word) - 1 : ORDINALS.indexOf(word);
  return index < 0 ? [] : rivals.slice(index, index + 1);
}
