import type { AdventurerSpec, CharacterSpec } from "../world/actor.ts";
import type { Award, Errand } from "../world/quest.ts";
import type { Detail, Passage } from "../world/room.ts";
import type { Condition, Id } from "../world/script.ts";
import type { DoorSpec, FixtureSpec, ItemSpec } from "../world/thing.ts";

/** What the quest makes of one room, beyond what its wing gives it. */
export interface RoomNote {
  readonly room: Id;
  readonly title?: string;
  /** Takes the place of the wing's opening sentence. */
  readonly opening?: string;
  /** What it is remembered by on a return, without an article. A gadget speaks for itself, and needs none. */
  readonly feature?: string;
  /** Follows the opening sentence. */
  readonly remark?: string;
  /** Takes the remark's place once it applies. Only one of a room's notes may have it. */
  readonly later?: { readonly if: Condition; readonly remark: string };
  readonly details?: readonly Detail[];
  readonly landmark?: boolean;
  /** It has none of its wing's furniture. */
  readonly bare?: boolean;
  readonly passages?: readonly Passage[];
}

/** One strand of the quest, as plain data of the kind that a written level has. */
export interface Strand {
  readonly items?: readonly ItemSpec[];
  readonly fixtures?: readonly FixtureSpec[];
  readonly doors?: readonly DoorSpec[];
  readonly adventurers?: readonly AdventurerSpec[];
  readonly characters?: readonly CharacterSpec[];
  readonly rooms?: readonly RoomNote[];
  readonly awards?: readonly Award[];
  readonly errands?: readonly Errand[];
}

export function weave(strands: readonly Strand[]): Required<Strand> {
  const all = <T>(part: (strand: Strand) => readonly T[] | undefined): T[] =>
    ([] as T[]).concat(...strands.map((strand) => part(strand) ?? []));
  return {
    items: all(({ items }) => items),
    fixtures: all(({ fixtures }) => fixtures),
    doors: all(({ doors }) => doors),
    adventurers: all(({ adventurers }) => adventurers),
    characters: all(({ characters }) => characters),
    rooms: all(({ rooms }) => rooms),
    awards: all(({ awards }) => awards),
    errands: all(({ errands }) => errands),
  };
}

export const HERO = "hero";
export const COMPANION = "wren";

/** The stage of an errand that should be run as soon as it can be, before any other. */
export const AT_ONCE = -1;

/** The stage of the errands inside a wing. Its gate comes next, and then the following wing. */
export function stageIn(wing: number): number {
  return 2 * wing;
}

export function stageLeaving(wing: number): number {
  return 2 * wing + 1;
}

/** The errand of having an item in hand, until it has served its purpose. */
export function fetching(item: Id, until: Condition, errand: Omit<Errand, "done" | "carry">): Errand {
  return { done: { any: [{ has: item }, until] }, carry: [item], ...errand };
}
