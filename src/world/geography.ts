import { type Compass, OPEN_WAYS, opposite } from "./direction.ts";
import { FORCED, type Passage, type RoomSpec } from "./room.ts";
import type { Id } from "./script.ts";

/** Forced moves are followed no further than this in looking for where a passage leads. */
const LONGEST_CHAIN = 20;

export type RoomFinder = (id: Id) => RoomSpec | undefined;

function alwaysForced({ passages }: RoomSpec): Passage | undefined {
  return passages.find((passage) => passage.word === FORCED && passage.key === undefined && !passage.if);
}

/** A room that always moves the player on is a message, not a place. */
export function isMessage(room: RoomSpec): boolean {
  return alwaysForced(room) !== undefined;
}

/** The place that a passage most likely leads to, past any messages. Undefined for an ending. */
export function placeBeyond(find: RoomFinder, passage: Passage): RoomSpec | undefined {
  let room = find(passage.to);
  for (let link = 0; room && link < LONGEST_CHAIN; link++) {
    const onward = alwaysForced(room);
    if (!onward) return room;
    room = find(onward.to);
  }
  return undefined;
}

function onlyTarget(room: RoomSpec, word: string): Id | undefined {
  const rows = room.passages.filter((passage) => passage.word === word);
  const to = rows[0]?.to;
  return rows.every((row) => row.to === to && row.kind !== "threshold" && row.kind !== "fold")
    ? to
    : undefined;
}

/** The room that could simply be there on this side: the way leads nowhere else, and straight back again. */
export function trueNeighbour(find: RoomFinder, room: RoomSpec, side: Compass): RoomSpec | undefined {
  const to = onlyTarget(room, side);
  const other = to === undefined || to === room.id ? undefined : find(to);
  return other && !isMessage(other) && onlyTarget(other, opposite(side)) === room.id ? other : undefined;
}

/** Whether a passage by this word can be seen and walked. Any other word is a secret, and is only typed. */
export function isWalkable(word: string): boolean {
  return OPEN_WAYS.includes(word);
}

const SENTENCE_OPENING = /^you(?: are|['’]re) (?:back )?(?:at|in|on|by|among|inside|near) /i;
const SENTENCE_SUBJECT = /^(?:you|i|we|there|this|it)(?:['’]\w+)? /i;

/** Some worlds name their rooms with whole sentences, which would not fit into another. */
export function isSentence(name: string): boolean {
  return SENTENCE_SUBJECT.test(name) || /[.!?]$/.test(name);
}

/** A room's name may be a sentence, "You are at the mill.", and the place is then the end of it, if anything is. */
export function placeIn(name: string): string | undefined {
  const place = name.replace(SENTENCE_OPENING, "").replace(/[.!]$/, "");
  return SENTENCE_SUBJECT.test(place) ? undefined : place;
}
