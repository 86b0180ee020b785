import { RoomList } from "../world/atlas.ts";
import { isDirection } from "../world/direction.ts";
import { FORCED, type Room } from "../world/room.ts";
import type { World } from "../world/world.ts";
import { cachedBy } from "./cached.ts";
import { fold, isPunctuation, tokenise, unfused, type Words } from "./words.ts";

/** The word of a passage that takes any direction or unknown line that no other took. */
export const WILDCARD = "*";

/** A phrase with its spacing and punctuation evened out, for comparing. */
function spelling(tokens: Words): string {
  return unfused(tokens)
    .filter((token) => !isPunctuation(token))
    .join(" ");
}

function spellingOfPassage(word: string): string {
  return isDirection(word) ? word : spelling(tokenise(word));
}

/** Every word in the name of a thing or an actor, wherever it is. */
export const nounsOfWorld = cachedBy(
  ({ listed }: World): ReadonlySet<string> =>
    new Set(listed.flatMap(({ name, spec }) => [name, ...(spec.aliases ?? [])]).flatMap(tokenise)),
);

/** Only rooms that were written out have words of their own. Those made on demand have directions. */
const passageWordsOf = cachedBy((world: World): ReadonlySet<string> => {
  const rooms = world.atlas instanceof RoomList ? [...world.rooms()] : [];
  const words = new Set(rooms.flatMap(({ words }) => words));
  words.delete(FORCED);
  return new Set([...words].map(spellingOfPassage));
});

export function isWordOfSomeRoom(world: World, words: Words): boolean {
  const known = passageWordsOf(world);
  return known.size > 0 && known.has(spelling(words));
}

const synonymsOf = cachedBy(({ spec }: World): ReadonlyMap<string, string> => {
  const entries = [...(spec.synonyms ?? [])];
  return new Map(entries.map(([word, meaning]) => [spelling(tokenise(word)) || fold(word), meaning]));
});

/** The words after the world's synonyms, each applied once. */
export function withSynonyms(world: World, words: Words): Words {
  const synonyms = synonymsOf(world);
  if (synonyms.size === 0) return words;
  const whole = synonyms.get(spelling(words));
  if (whole !== undefined) return tokenise(whole);
  return words.flatMap((word) => (synonyms.has(word) ? tokenise(synonyms.get(word) ?? "") : word));
}

/** The word of this room's passages that these words spell. */
export function passageSpelled(room: Room, words: Words): string | undefined {
  const typed = spelling(words);
  return room.words.find((word) => word !== FORCED && typed !== "" && spellingOfPassage(word) === typed);
}

/** The word of this room's passages that a whole line is, to the letter, or is a synonym of. */
export function passageTyped(world: World, room: Room, line: string): string | undefined {
  const typed = fold(line);
  const lookUp = (text: string | undefined): string | undefined =>
    text === undefined ? undefined : room.words.find((word) => word !== FORCED && fold(word) === text);
  return lookUp(typed) ?? lookUp(world.spec.synonyms?.get(typed));
}
