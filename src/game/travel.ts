import { followersOf } from "../language/company.ts";
import { subject, the } from "../language/names.ts";
import type { GameEvent } from "../rules/events.ts";
import { drive, nextOnRound } from "../rules/mechanisms.ts";
import { findKnownRoute } from "../rules/route.ts";
import type { State } from "../rules/state.ts";
import { Turn } from "../rules/turn.ts";
import { Character } from "../world/actor.ts";
import type { Passage, Room } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { Door, Item } from "../world/thing.ts";

/** The shortest walk to a room through rooms that the player has been in. */
export function routeTo(state: State, room: Id): readonly Passage[] | undefined {
  const route = findKnownRoute(state, [room])?.passages;
  if (!route?.some((passage) => state.world.doorOf(passage)?.drive)) return route;
  // The player may be what holds a gate open, so each gate is judged as it would stand with the player beside it.
  return findKnownRoute(state, [room], (passed) => standIn(state, passed))?.passages;
}

function standIn(state: State, { id, doors }: Room): void {
  if (!state.world.entities(doors).some((door) => door instanceof Door && door.drive)) return;
  for (const one of [state.player, ...followersOf(state)]) state.place.set(one.id, id);
  drive(new Turn(state));
}

/** Who, walking a round, would be met by stepping into this room now. */
export function patrolIn(state: State, room: Id): string | undefined {
  const walker = state.world.patrollers.find((actor) => {
    const next = nextOnRound(state, actor);
    return next !== undefined && (next === room || state.roomOf(actor.id) === room);
  });
  return walker && `Another step would walk you into ${walker.definiteName}.`;
}

/**
 * Why a long walk should stop after this step, as a sentence. Only what the player would otherwise have to come
 * back for is a reason. Talk, points and passers-by are not.
 */
export function reasonToStop(state: State, events: readonly GameEvent[]): string | undefined {
  return events.map((event) => reasonIn(state, event)).find(Boolean);
}

function reasonIn(state: State, event: GameEvent): string | undefined {
  const { world, room } = state;
  switch (event.type) {
    case "took": {
      const isTheft = world.entity(event.actor) instanceof Character && state.joined.get(event.from);
      if (!isTheft || event.room !== room.id) return undefined;
      return `${subject(state, event.actor).does("have")} taken ${the(state, event.item)}.`;
    }
    case "placed":
    case "dropped": {
      const liesHere = world.entity(event.item) instanceof Item && state.place.get(event.item) === room.id;
      return liesHere ? `${subject(state, event.item).does("are")} here for the taking.` : undefined;
    }
    case "joined":
      return `${subject(state, event.actor).does("have")} turned up.`;
    default:
      return undefined;
  }
}
