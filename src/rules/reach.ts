import { Actor } from "../world/actor.ts";
import type { Id } from "../world/script.ts";
import { containerOf, Door, hasTrait, Item, Thing } from "../world/thing.ts";
import { holds, playerRoles } from "./conditions.ts";
import type { State } from "./state.ts";

export function isShut(state: State, holder: Thing | Actor | undefined): boolean {
  return holder !== undefined && containerOf(holder)?.closure !== undefined && !state.open.get(holder.id);
}

export function showsContents(state: State, holder: Thing | Actor): boolean {
  if (holder instanceof Actor) return true;
  const container = containerOf(holder);
  return container !== undefined && (container.seeThrough === true || !isShut(state, holder));
}

/** The innermost of the shut containers that this lies in. */
export function shutRound(state: State, id: Id): Id | undefined {
  const holder = state.world.entity(state.place.get(id) ?? "");
  return holder && (isShut(state, holder) ? holder.id : shutRound(state, holder.id));
}

/** Whether it is in the actor's hands, or in a bag that is. */
export function isCarriedBy(state: State, id: Id, actor: Id): boolean {
  const place = state.place.get(id) ?? "";
  return place === actor || (state.world.entity(place) instanceof Item && isCarriedBy(state, place, actor));
}

function shines(state: State, one: Thing | Actor): boolean {
  return one instanceof Thing && one.hasTag("light") && (!one.spec.switchable || state.on.get(one.id));
}

/** Whether a light shines out of what a room, container or actor holds. */
export function holdsLight(state: State, holder: Id): boolean {
  return state
    .contents(holder)
    .some((one) => shines(state, one) || (showsContents(state, one) && holdsLight(state, one.id)));
}

/** Whether a room has no light of its own just now. */
export function isUnlit(state: State, room: Id): boolean {
  const { dark, darkWhile } = state.world.room(room).spec;
  return dark === true && holds(state, darkWhile, playerRoles(state, room));
}

export function isDark(state: State, room: Id): boolean {
  return isUnlit(state, room) && !holdsLight(state, room);
}

/** Everything that an actor can see and so refer to, itself included. */
export function visibleTo(state: State, actor: Id): (Thing | Actor)[] {
  const room = state.roomOf(actor);
  if (room === null) return [];
  const all: (Thing | Actor)[] = [];
  const lookInto = (holder: Id): void => {
    for (const one of state.contents(holder)) {
      all.push(one);
      if (showsContents(state, one)) lookInto(one.id);
    }
  };
  lookInto(room);
  all.push(...state.world.entities(state.world.room(room).doors));
  return isDark(state, room) ? all.filter(({ id }) => id === actor || canSee(state, actor, id)) : all;
}

export function canSee(state: State, actor: Id, id: Id): boolean {
  const room = state.roomOf(actor);
  const entity = state.world.entity(id);
  if (entity instanceof Door) return entity.touches(room);
  const place = entity ? state.place.get(id) : null;
  if (place === null) return false;
  if (place === actor) return true;
  const holder = state.world.entity(place);
  if (holder) return showsContents(state, holder) && canSee(state, actor, place);
  // A switch can be found by touch, so that turning a light off is never the end of it.
  return place === room && (id === actor || hasTrait(entity, "switchable") || !isDark(state, place));
}
