import { followersOf } from "../language/company.ts";
import { subject, the } from "../language/names.ts";
import type { GameEvent } from "../rules/events.ts";
import { drive, nextOnRound } from "../rules/mechanisms.ts";
import { canPassDoor, passagesOpenTo } from "../rules/passages.ts";
import { findKnownRoute, isTwoWay } from "../rules/route.ts";
import type { State } from "../rules/state.ts";
import { Turn } from "../rules/turn.ts";
import { Character } from "../world/actor.ts";
import type { Passage } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { Door, Item } from "../world/thing.ts";

/** The shortest walk to a room through rooms that the player has been in. */
export function routeTo(state: State, room: Id): readonly Passage[] | undefined {
  const route = findKnownRoute(state, [room])?.passages;
  if (!route?.some((passage) => state.world.doorOf(passage)?.drive)) return route;
  // The player may be what holds a gate open, so each gate is judged as it would stand with the player beside it.
  const routes = new Map<Id, readonly Passage[]>([[state.room.id, []]]);
  for (const [from, soFar] of routes) {
    if (from === room) return soFar;
    for (const way of waysFrom(state, from)) if (!routes.has(way.to)) routes.set(way.to, [...soFar, way]);
  }
  return undefined;
}

function waysFrom(state: State, id: Id): Passage[] {
  const { world, player } = state;
  const room = world.room(id);
  return state.supposing(() => {
    if (world.entities(room.doors).some((door) => door instanceof Door && door.drive)) {
      for (const one of [player, ...followersOf(state)]) state.place.set(one.id, id);
      drive(new Turn(state));
    }
    return passagesOpenTo(state, player.id, room).filter(
      (way) => isTwoWay(way) && state.visited.get(way.to) && canPassDoor(state, player.id, id, way),
    );
  });
}

/** Who, walking a round, would be met by stepping into this room now. */
export function patrolIn(state: State, room: Id): string | undefined {
  const walker = state.world.spec.actors.find((actor) => {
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
