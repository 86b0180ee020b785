import type { Id } from "../world/script.ts";

/** The ids of an edition's rooms, in the order of its files. An array will do. */
export interface RoomOrder {
  indexOf(id: Id): number;
  at(index: number): Id | undefined;
}

/** What `id` is called after an edit. A room that has gone, with a new one in its place, has been renamed. */
export function followRenaming(id: Id, before: RoomOrder, after: RoomOrder): Id {
  const index = after.indexOf(id) < 0 ? before.indexOf(id) : -1;
  const successor = index < 0 ? undefined : after.at(index);
  return successor === undefined || before.indexOf(successor) >= 0 ? id : successor;
}
