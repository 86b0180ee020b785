import { cachedBy } from "./cached.ts";
import { printedNames, type Referent } from "./referent.ts";
import type { ParserScope } from "./scope.ts";
import { fused, isArticle, isPunctuation, JOINS, STOPS, type Words } from "./words.ts";

/** A full stop that ends a name is part of it when the sentence plainly goes on: "put Acme Inc. in the box". */
const CONTINUATIONS = new Set("in into on onto to from with at and about".split(" "));
/** Places are slow to look through, so that is done only in a sentence with one of these. */
const BEFORE_PLACES = new Set(
  "go to toward towards goto visit revisit find fetch retrieve where where's for".split(" "),
);
/** Places are looked through no further back than this, however much has been explored. */
const RECENT_PLACES = 2000;

/** A name's words without its article, and each stop inside it with the words on either side: "St. Ann's". */
const spellingsOfName = cachedBy((words: Words): readonly Words[] => {
  const first = words.findIndex((word) => !isArticle(word) && !isPunctuation(word));
  const name = words.slice(Math.max(0, first));
  const bare = name.slice(0, name.findLastIndex((word) => !isPunctuation(word)) + 1);
  const inner = bare.flatMap((word, at) => (STOPS.has(word) ? [bare.slice(at - 1, at + 2)] : []));
  // A thing that is called no more than "then" is told from the word by its article.
  const lone = bare.length === 1 && bare.some((word) => isParting(word) || word === "please");
  return [name, bare, ...inner, ...(lone ? [["the", ...bare]] : [])].filter(({ length }) => length > 1);
});

function spellingsOf(referent: Referent): Words[] {
  return printedNames(referent).flatMap(spellingsOfName);
}

function byFirstWord(spellings: readonly Words[]): ReadonlyMap<string, readonly Words[]> {
  const index = new Map<string, Words[]>();
  for (const spelling of spellings) {
    const [first = ""] = spelling;
    const others = index.get(first);
    if (others) others.push(spelling);
    else index.set(first, [spelling]);
  }
  return index;
}

function isParting(word: string): boolean {
  return STOPS.has(word) || JOINS.has(word);
}

const namesInSight = cachedBy((scope: ParserScope) => byFirstWord(scope.nearby.flatMap(spellingsOf)));

/** A room may be called "Up the Stairs", so a name from afar is kept whole only where it would be cut in two. */
function namesAtRisk(referents: readonly Referent[]): ReadonlyMap<string, readonly Words[]> {
  const parted = referents.filter((one) => printedNames(one).some((name) => name.some(isParting)));
  return byFirstWord(parted.flatMap(spellingsOf).filter((spelling) => spelling.some(isParting)));
}

const namesAfar = cachedBy((scope: ParserScope) => namesAtRisk([...scope.fellows, ...scope.wholes]));
const namesOfPlaces = cachedBy((scope: ParserScope) => namesAtRisk(scope.latestPlaces(RECENT_PLACES)));

function isSpelledAt(words: Words, at: number, name: Words): boolean {
  const end = at + name.length;
  const goesOn = words[end] === "," || (CONTINUATIONS.has(words[end] ?? "") && end + 1 < words.length);
  return name.every((word, index) => words[at + index] === word) && (goesOn || !STOPS.has(name.at(-1) ?? ""));
}

/** Whether these words have the name of something in sight, and this word is a part of it. */
export function isInName(scope: ParserScope, words: Words, word: string): boolean {
  return words.some((first, at) =>
    namesInSight(scope)
      .get(first)
      ?.some((name) => name.includes(word) && isSpelledAt(words, at, name)),
  );
}

/**
 * The words with each name of several made one, as far as the first full stop that is in no name. Nothing can
 * then cut "salt and pepper" in two, or take the "in" of "ship in a bottle" for the grammar's. A name is not
 * looked for before `from`, where the verb stands.
 */
export function withWholeNames(scope: ParserScope, words: Words, from: number): Words {
  const parting = words.slice(0, -1).findIndex(isParting);
  const mayBeCut = parting >= 0 && words.length > 3;
  const isJourney = words.slice(0, parting).some((word) => BEFORE_PLACES.has(word));
  const result = words.slice(0, from);
  let at = from;
  while (at < words.length && !STOPS.has(words[at] ?? "")) {
    const word = words[at] ?? "";
    const indexes = [namesInSight(scope)];
    if (mayBeCut && at > 0) indexes.push(namesAfar(scope));
    if (mayBeCut && at > 0 && isJourney) indexes.push(namesOfPlaces(scope));
    const names = indexes.flatMap((index) => index.get(word) ?? []);
    const length = names.reduce(
      (longest, name) => (name.length > longest && isSpelledAt(words, at, name) ? name.length : longest),
      1,
    );
    result.push(fused(words.slice(at, at + length)));
    at += length;
  }
  return [...result, ...words.slice(at)];
}
