import { type Compass, DIAGONALS, isCompass } from "../world/direction.ts";
import { isWalkable, placeBeyond, placeIn, type RoomFinder } from "../world/geography.ts";
import type { Passage, RoomSpec } from "../world/room.ts";
import type { RoomExit } from "./room-plan.ts";

const LONGEST_SIGN_NAME = 30;

/** The passages that share one way out. */
export interface ExitGroup {
  readonly exit: RoomExit;
  readonly first: Passage;
  readonly side?: Compass;
}

interface Group {
  readonly first: Passage;
  readonly side?: Compass;
  readonly words: string[];
}

function sideOf({ side, word }: Passage): Compass | undefined {
  return side ?? (isCompass(word) ? word : undefined);
}

function rankOf(passage: Passage): number {
  return sideOf(passage) ? 0 : DIAGONALS.includes(passage.word) ? 1 : 2;
}

/** Words with the same rows share a way. */
function rowsOf({ passages }: RoomSpec, word: string): string {
  const rows = passages.filter((passage) => passage.word === word);
  return JSON.stringify(rows.map(({ to, key, door, if: condition }) => [to, key, door, condition]));
}

/** A point of the compass has a way of its own. Any other word shares one that leads the same way, if it can. */
function groupsOf(room: RoomSpec): Group[] {
  const hasStairs = room.shape === "stairwell";
  const visible = room.passages.filter(
    (one) => (sideOf(one) || isWalkable(one.word)) && !(hasStairs && one.kind === "stairs"),
  );
  const groups: Group[] = [];
  for (const passage of visible.toSorted((one, other) => rankOf(one) - rankOf(other))) {
    if (groups.some(({ words }) => words.includes(passage.word))) continue;
    const side = sideOf(passage);
    const shared = groups.find((group) =>
      side
        ? group.side === side
        : !DIAGONALS.includes(passage.word) && rowsOf(room, group.first.word) === rowsOf(room, passage.word),
    );
    if (shared) shared.words.push(passage.word);
    else groups.push({ first: passage, side, words: [passage.word] });
  }
  return groups;
}

export function signFor(words: readonly string[], beyond: RoomSpec | undefined): string {
  const way = words.slice(0, 2).join(", ");
  const heading = way.charAt(0).toUpperCase() + way.slice(1);
  const name = placeIn(beyond?.name ?? "") ?? "";
  return name === "" || name.length > LONGEST_SIGN_NAME ? heading : `${heading} · ${name}`;
}

/** The ways out of a room that can be seen and walked. */
export function exitsOf(find: RoomFinder, room: RoomSpec): ExitGroup[] {
  return groupsOf(room).map(({ first, side, words }) => {
    const beyond = placeBeyond(find, first);
    const sign = room.signposted ? signFor(words, beyond === room ? undefined : beyond) : undefined;
    return { exit: { word: first.word, words, to: beyond?.id, sign }, first, side };
  });
}
