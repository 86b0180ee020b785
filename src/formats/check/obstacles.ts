import type { Blocker } from "../../search/blockers.ts";
import type { Want } from "../../search/prospects.ts";
import { listed } from "../../world/wording.ts";
import type { Path } from "../level/origins.ts";
import { entriesOf } from "../level/table.ts";
import type { Loaded } from "../open-world.ts";
import { type Place, quoted } from "../problems.ts";

/** Of a long chain of wants, the middle is left out. */
const [FIRST_TOLD, LAST_TOLD] = [2, 3];

/** Completes "needs …". */
function wantText(want: Want): string {
  const id = quoted(want.id);
  switch (want.is) {
    case "room":
      return `a visit to ${id}`;
    case "exit":
      return `the exit ${quoted(want.word)} of ${id}`;
    case "found":
      return `${id} within reach`;
    case "held":
      return `${id} in hand`;
    case "light":
      return "a light";
    case "award":
      return `the award ${id}`;
    case "counter":
      return want.id.startsWith("once:") ? "something that happens only once" : `a different count of ${id}`;
    case "state":
      return `${id} to be ${quoted(want.other)}`;
    case "inside":
      return `${id} to be in ${quoted(want.other)}`;
    default:
      return `${id} to be ${want.is}`;
  }
}

/** Completes "The ending …". */
export function tellBlocker({ wants, end }: Blocker): string {
  const last = wants.at(-1);
  if (end === "conflict") return last ? `still needs ${listed(wants.map(wantText))}` : "does not come";
  if (!last) return "has nothing that brings it about";
  const reason = {
    nothing:
      last.is === "room" ? "and no way that can be taken leads there" : "which nothing can bring about",
    circle: "which lies beyond that",
    more: "which is out of reach too",
  }[end];
  const chain = (part: readonly Want[]): string => part.map(wantText).join(", which needs ");
  if (wants.length <= FIRST_TOLD + LAST_TOLD) return `needs ${chain(wants)}, ${reason}`;
  return `needs ${chain(wants.slice(0, FIRST_TOLD))}, which in the end needs ${chain(wants.slice(-LAST_TOLD))}, ${reason}`;
}

/** Where a thing, a room or an exit was written. */
export function placeOf({ level, locate }: Loaded, id: string, word?: string): Place | undefined {
  const sections = ["rooms", "objects", "doors", "characters", "adventurers", "awards", "endings"] as const;
  const section = sections.find((name) => entriesOf<unknown>(level[name]).some(([key]) => key === id));
  const exit: Path = word === undefined ? [] : ["exits", word];
  return section && locate([section, id, ...exit]);
}

/** Where an author had best look: the deepest want that was written somewhere. */
export function placeOfBlocker(loaded: Loaded, { wants }: Blocker): Place | undefined {
  const deepest =
    wants.filter(({ is }) => is !== "room" && is !== "light" && is !== "counter").at(-1) ?? wants.at(-1);
  return deepest && placeOf(loaded, deepest.id, deepest.is === "exit" ? deepest.word : undefined);
}
