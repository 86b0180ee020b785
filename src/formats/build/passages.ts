import {
  DIAGONALS,
  DIRECTIONS,
  isCompass,
  isDirection,
  withDiagonalsJoined,
  wordBack,
} from "../../world/direction.ts";
import { isWalkable } from "../../world/geography.ts";
import { BACK, FORCED, type Passage, type PassageKind } from "../../world/room.ts";
import type { Condition, Id } from "../../world/script.ts";
import { editDistance } from "../../world/spelling.ts";
import type { RoomEntry, RowEntry } from "../level/schema.ts";
import { isList, listed } from "../level/shapes.ts";
import { entriesOf } from "../level/table.ts";
import { fold } from "../names.ts";
import { quoted } from "../problems.ts";
import { allOf, buildOptional, buildProse, NEVER } from "./conditions.ts";
import { buildEffects } from "./effects.ts";
import { settleFolds } from "./folds.ts";
import { wordsIn } from "./machines.ts";
import { DESTINATION, DOOR, type Exit, ITEM, type Site } from "./site.ts";

/** Each one adds a test to every later row of its word, so there must not be very many. */
const MAX_BLOCKS_PER_WORD = 32;

const INITIALS = new Map(
  [...DIRECTIONS, ...DIAGONALS].map((word) => [word.replace(/(.)(?:orth|outh|ast|est|p|own)/g, "$1"), word]),
);

type Way = Omit<RowEntry, "word">;

function* rowsOf(exits: RoomEntry["exits"], site: Site): Generator<[word: string, way: Way, site: Site]> {
  if (exits && isList<RowEntry | unknown>(exits)) {
    for (const [index, row] of (exits as readonly RowEntry[]).entries()) {
      for (const word of listed(row.word)) yield [fold(word), row, site.at(index)];
    }
    return;
  }
  for (const [key, ways] of entriesOf(exits)) {
    for (const word of wordsIn(key)) {
      for (const [index, way] of listed(ways).entries()) {
        yield [word, typeof way === "string" ? { to: way } : way, site.at(key, index)];
      }
    }
  }
}

function warnOfMisspelling(word: string, site: Site): void {
  if (isDirection(word) || DIAGONALS.includes(withDiagonalsJoined(word))) return;
  const bare = word.normalize("NFKC").replace(/[.:;!]+$/, "");
  if (bare !== word && (bare === FORCED || isWalkable(bare))) {
    warnOfTypedOnly(word, bare, site);
    return;
  }
  const direction = [...DIRECTIONS, ...DIAGONALS].find(
    (one) => word.length >= one.length - 1 && word.length <= one.length + 1 && isSlip(word, one),
  );
  if (direction) warnOfTypedOnly(word, direction, site);
}

/** Changing the first letter mostly makes a real word: nest, town, mouth. */
function isSlip(word: string, direction: string): boolean {
  return direction.length > 2 && word[0] === direction[0] && editDistance(word, direction) === 1;
}

function targetOf(word: string, to: string, site: Site): Id {
  if (to !== BACK) return site.id(to, DESTINATION);
  if (word !== FORCED) site.error(`Only a forced exit can lead to ${BACK}. Name the room.`);
  return BACK;
}

export function buildExits(from: Id, entries: RoomEntry["exits"], room: Site): Exit[] {
  const exits: Exit[] = [];
  /** For each word, the circumstances in which an earlier row blocks the way. */
  const blocks = new Map<string, Condition[]>();
  const settled = new Set<string>();
  for (const [word, way, site] of rowsOf(entries, room.at("exits"))) {
    const { label, side, mouth, arrives } = way;
    const refusal = buildProse(way.refusal, site.at("refusal"));
    const key = way.key === undefined ? undefined : site.at("key").id(way.key, ITEM);
    const door = way.door === undefined ? undefined : site.at("door").id(way.door, DOOR);
    const own = listed(buildOptional(way.if, site.at("if")));
    const blocked = blocks.get(word) ?? [];
    const tests = [...own, ...blocked.map((not) => ({ not }))];
    const onUse = buildEffects(way.onUse, site.at("onUse"));

    warnOfMisspelling(word, site);
    if (arrives && !isCompass(word))
      site
        .at("arrives")
        .error(`A fold opens in a wall, so ${quoted(word)} cannot be one. Use a compass word.`);
    if (settled.has(word)) {
      site.warn(
        `This way is never taken: an earlier ${quoted(word)} always applies. Remove one, or swap them.`,
      );
    }
    if (key === undefined && own.length === 0) settled.add(word);

    if (way.to !== undefined) {
      const to = targetOf(word, way.to, site.at("to"));
      const condition = tests.length > 0 ? allOf(tests) : undefined;
      exits.push({
        from,
        site,
        passage: { word, refusal, label, side, mouth, arrives, to, key, door, if: condition, onUse },
      });
    } else if (refusal === undefined || door || onUse || arrives || word === FORCED) {
      site.error('This exit needs "to". Only a blocked way, with just a "refusal", may go without.');
    } else if (blocked.length >= MAX_BLOCKS_PER_WORD) {
      site.error(`One word may have at most ${MAX_BLOCKS_PER_WORD} blocked ways. Join some with "any".`);
    } else {
      blocks.set(word, [...blocked, allOf([...listed(key).map((has) => ({ has })), ...own])]);
      exits.push({ from, site, passage: { word, refusal, label, side, mouth, to: from, if: NEVER } });
    }
  }
  warnOfHiddenRefusals(exits);
  warnOfInitials(exits);
  return exits;
}

/** Beside any other lone letter they are the answers to a question. */
function warnOfInitials(exits: readonly Exit[]): void {
  const lettersOf = (word: string): string => word.replace(/[\p{P}\s]/gu, "");
  if (exits.some(({ passage }) => /^[^nsewud]$/.test(lettersOf(passage.word)))) return;
  const words = new Set(exits.map(({ passage }) => passage.word));
  for (const { passage, site } of exits) {
    const direction = INITIALS.get(lettersOf(passage.word));
    if (direction !== undefined && !words.has(direction)) warnOfTypedOnly(passage.word, direction, site);
  }
}

function warnOfTypedOnly(word: string, direction: string, site: Site): void {
  site.warn(`${quoted(word)} is not a direction, so it is typed only. Did you mean "${direction}"?`);
}

function warnOfHiddenRefusals(exits: readonly Exit[]): void {
  const refusals = new Map<string, string>();
  for (const { passage, site } of exits) {
    const { word, refusal } = passage;
    if (refusal === undefined) continue;
    if (!refusals.has(word)) refusals.set(word, JSON.stringify(refusal));
    if (refusals.get(word) === JSON.stringify(refusal)) continue;
    site.warn(
      `Only the first refusal for ${quoted(word)} is ever shown. Give that one several variants instead.`,
    );
  }
}

/** Works out each passage's kind from the way back, and carries a door over to its other side. */
export function settlePassages(exits: readonly Exit[]): Map<Exit, Passage> {
  /** By room, and then by word and destination: the door, if any, of each way that could be a way back. */
  const doors = new Map<Id, Map<string, Id | undefined>>();
  for (const { from, passage } of exits) {
    if (from === passage.to || wordBack(passage.word) === undefined) continue;
    const own = doors.get(from) ?? new Map<string, Id | undefined>();
    const key = `${passage.word} ${passage.to}`;
    doors.set(from, own.set(key, own.get(key) ?? passage.door));
  }
  const folds = settleFolds(exits);
  const passages = new Map<Exit, Passage>();
  for (const exit of exits) {
    const folded = folds.get(exit);
    if (folded) {
      passages.set(exit, folded);
      continue;
    }
    const { word, to } = exit.passage;
    const [theirs, back] = [doors.get(to), `${wordBack(word)} ${exit.from}`];
    const door = exit.passage.door ?? theirs?.get(back);
    passages.set(exit, { kind: kindOf(word, door, theirs?.has(back) ?? false), ...exit.passage, door });
  }
  return passages;
}

function kindOf(word: string, door: Id | undefined, leadsStraightBack: boolean): PassageKind {
  if (door !== undefined) return "door";
  if (!leadsStraightBack) return "threshold";
  return word === "up" || word === "down" ? "stairs" : "corridor";
}
