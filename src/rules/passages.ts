import type { Passage, Room } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { holds } from "./conditions.ts";
import type { State } from "./state.ts";

function appliesTo(state: State, actor: Id, room: Room, passage: Passage): boolean {
  return (
    (passage.key === undefined || state.isInside(passage.key, actor)) &&
    (passage.if === undefined || holds(state, passage.if, { self: room.id, actor }))
  );
}

/** The first of a room's passages by this word that applies to the actor. */
export function passageFor(state: State, actor: Id, room: Room, word: string): Passage | undefined {
  return room.passages.find((passage) => passage.word === word && appliesTo(state, actor, room, passage));
}

/** For each word of a room, the passage that the actor would take. */
export function passagesOpenTo(state: State, actor: Id, room: Room): Passage[] {
  return room.words.map((word) => passageFor(state, actor, room, word)).filter((one) => one !== undefined);
}

/** Whether the actor, standing in `room`, could get through this passage's door with what it carries. */
export function canPassDoor(state: State, actor: Id, room: Id, passage: Passage): boolean {
  const door = state.world.doorOf(passage);
  const lock = door?.closure.lock;
  if (!door || state.open.get(door.id)) return true;
  if (!lock) return !state.locked.get(door.id);
  if ("mechanism" in lock) return false;
  if (!state.locked.get(door.id)) return true;
  return "key" in lock ? state.isInside(lock.key, actor) : lock.bolt === room;
}
