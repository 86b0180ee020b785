import { plain } from "./text.ts";

export type Words = readonly string[];

/** A stop between digits, as in "3.5", parts nothing. */
const TOKEN = /(?:[^\s.,:;!?"()-]|(?<=\d)[.:](?=\d))+|[.,:;!?]/gu;
const TITLE = /\b(mrs?|ms|dr)\./g;
/** No typed word has this in it, since control characters are dropped from every line. */
const FUSE = "\u0001";
const PUNCTUATION = /^[.,;!?]$/;
const LOWER_CASE_WORDS = /^[a-z]+(?: [a-z]+)*$/;
const ARTICLES = new Set([
  "the",
  "a",
  "an",
  "some",
  "my",
  "your",
  "our",
  "his",
  "its",
  "their",
  "this",
  "that",
  "these",
  "those",
]);

export const STOPS: ReadonlySet<string> = new Set([".", ";", "!", "?"]);
export const JOINS: ReadonlySet<string> = new Set(["and", ",", "then"]);

/** Evens out what keyboards disagree on: case, accents, curly quotes, dashes and spacing. */
export function fold(text: string): string {
  if (LOWER_CASE_WORDS.test(text)) return text;
  return plain(text)
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[‘’`]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‐–—]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** Words, and the punctuation that can part one command from the next. */
export function tokenise(text: string): string[] {
  if (LOWER_CASE_WORDS.test(text)) return text.split(" ");
  const tokens = fold(text).replace(TITLE, "$1 ").match(TOKEN) ?? [];
  return tokens
    .map((token) => (token === ":" ? "," : token.replace(/^'+|'+$/g, "")))
    .filter((token) => token !== "");
}

/** The words of a name as one word, which no pattern can part. */
export function fused(words: Words): string {
  return words.join(FUSE);
}

export function unfused(words: Words): Words {
  return words.some((word) => word.includes(FUSE)) ? fused(words).split(FUSE) : words;
}

/** Words as a line, to be quoted back. */
export function lineOf(words: Words): string {
  return unfused(words)
    .join(" ")
    .replace(/ ([.,;!?])/g, "$1")
    .replace(/^[.,;!? ]+|[.,;!? ]+$/g, "");
}

export function isPunctuation(token: string): boolean {
  return PUNCTUATION.test(token);
}

export function isArticle(word: string): boolean {
  return ARTICLES.has(word);
}

/** The words that tell one name from another. A name that is all articles keeps them. */
export function significant(tokens: Words): string[] {
  const words = unfused(tokens).filter((token) => !isPunctuation(token));
  const telling = words.filter((word) => !isArticle(word));
  return telling.length > 0 ? telling : words;
}

/** Whether two words differ only as singular, plural and possessive do. */
export function isFormOf(one: string, other: string): boolean {
  return isPluralOf(one, other) || isPluralOf(other, one) || (other.endsWith("'s") && other === `${one}'s`);
}

export function isPluralOf(plural: string, word: string): boolean {
  if (word.length <= 2 || plural[0] !== word[0] || plural.length <= word.length) return false;
  return [`${word}s`, `${word}es`, word.replace(/y$/, "ies"), word.replace(/fe?$/, "ves")].includes(plural);
}

export function spliced(words: Words, from: number, to: number, replacement: Words): string[] {
  return [...words.slice(0, from), ...replacement, ...words.slice(to)];
}
