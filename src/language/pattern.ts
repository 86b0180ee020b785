import { type NounSlot, SLOTS } from "./slots.ts";
import { wayNamed } from "./ways.ts";
import type { Words } from "./words.ts";

export type PatternElement =
  | { readonly type: "word"; readonly choices: Words; readonly optional: boolean }
  /** One direction. */
  | { readonly type: "way" }
  /** Any words at all. */
  | { readonly type: "text" }
  | { readonly type: "noun"; readonly slot: NounSlot };

/** The words that an element took, from `from` up to `to`. */
export interface Span {
  readonly element: PatternElement;
  readonly from: number;
  readonly to: number;
}

export interface Match {
  readonly spans: readonly Span[];
  /** The elements that the words ran out before. */
  readonly unmet: readonly PatternElement[];
  /** How many of the words are the pattern's own. */
  readonly literals: number;
}

/** Reads `pick|lift up? {loose}`: a bar parts choices, `?` makes a word optional, and braces name a slot. */
export function compile(pattern: string): PatternElement[] {
  return pattern.split(" ").map((part): PatternElement => {
    const name = /^\{(\w+)\}$/.exec(part)?.[1];
    if (name === undefined) {
      return { type: "word", choices: part.replace(/\?$/, "").split("|"), optional: part.endsWith("?") };
    }
    if (name === "way" || name === "text") return { type: name };
    if (!Object.hasOwn(SLOTS, name)) throw new RangeError(`The grammar has no slot called ${name}.`);
    return { type: "noun", slot: SLOTS[name as keyof typeof SLOTS] };
  });
}

export function isOptional(element: PatternElement): boolean {
  return element.type === "word" && element.optional;
}

/** Where two slots stand side by side, the first is a name, and no name is longer than this. */
const LONGEST_NAME = 6;

/** Every way in which all of the words fit the pattern, or a beginning of it. */
export function matchesOf(elements: readonly PatternElement[], words: Words): Match[] {
  const matches: Match[] = [];
  const extend = (index: number, from: number, spans: readonly Span[]): void => {
    if (from === words.length) {
      const literals = spans.filter(
        ({ element }) => element.type === "word" || element.type === "way",
      ).length;
      matches.push({ spans, unmet: elements.slice(index), literals });
      return;
    }
    const element = elements[index];
    if (!element) return;
    for (const to of endsOf(element, elements[index + 1], words, from)) {
      extend(index + 1, to, [...spans, { element, from, to }]);
    }
    if (isOptional(element)) extend(index + 1, from, spans);
  };
  extend(0, 0, []);
  return matches;
}

function endsOf(
  element: PatternElement,
  next: PatternElement | undefined,
  words: Words,
  from: number,
): number[] {
  const word = words[from] ?? "";
  if (element.type === "word") return element.choices.includes(word) ? [from + 1] : [];
  if (element.type === "way") return wayNamed(word) === undefined ? [] : [from + 1];
  if (!next) return [words.length];
  const ends = Array.from({ length: words.length - from }, (_, length) => from + length + 1);
  const abuts = next.type === "noun" || next.type === "text";
  return abuts ? ends.filter((to) => to - from <= LONGEST_NAME || to === words.length) : ends;
}
