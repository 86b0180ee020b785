import { the } from "../language/names.ts";
import { plain } from "../language/text.ts";
import { exitsOf } from "../language/ways.ts";
import { isCarriedBy, visibleTo } from "../rules/reach.ts";
import type { State } from "../rules/state.ts";
import type { Actor } from "../world/actor.ts";
import type { Id } from "../world/script.ts";
import { Fixture, Item, type Thing } from "../world/thing.ts";
import type { Offer } from "./offer.ts";
import { actionOffers, offersAt, offersWith } from "./offers.ts";

export interface WayOut {
  readonly word: string;
  readonly offer: Offer;
}

/** The exits that are no secret. */
export function waysOut(state: State): WayOut[] {
  return exitsOf(state, state.room).map(({ word, label, to, kind }) => {
    const isKnown = kind !== "threshold" && state.world.isRoom(to) && state.visited.get(to);
    const note = label ?? (isKnown ? the(state, to) : undefined);
    const offer: Offer = {
      label: plain(note ? `Go ${word}: ${note}` : `Go ${word}`),
      command: { verb: "go", way: word },
    };
    return { word, offer };
  });
}

function isCarried(state: State, id: Id): boolean {
  return isCarriedBy(state, id, state.player.id);
}

/** What is in sight, with loose items first, then people and doors, then furniture, then what is carried. */
export function thingsInSight(state: State): (Thing | Actor)[] {
  const rank = (one: Thing | Actor): number => {
    if (one instanceof Item) return isCarried(state, one.id) ? 3 : 0;
    return one instanceof Fixture ? 2 : 1;
  };
  const sorted = visibleTo(state, state.player.id)
    .filter((one) => one !== state.player)
    .sort((one, other) => rank(one) - rank(other));
  // One coin stands for all those that lie with it.
  const likeness = (one: Thing | Actor): string =>
    one instanceof Item ? `${one.name} in ${state.place.get(one.id)}` : one.id;
  return [...new Map(sorted.map((one) => [likeness(one), one])).values()];
}

/** All that can be done with something in sight, whether it is carried or not. */
export function offersFor(state: State, id: Id): Offer[] {
  return isCarried(state, id) ? offersWith(state, id) : offersAt(state, id);
}

export function assemblyOffers(state: State): Offer[] {
  return state.world.groups
    .filter(({ parts }) => parts.every((part) => state.isInside(part, state.player.id)))
    .map(({ id, definiteName }) => ({
      label: `Assemble ${definiteName}`,
      command: { verb: "assemble", target: id },
    }));
}

/** Whatever the crosshair would offer anywhere in the room, but for looking at things. */
export function deedsHere(state: State): Offer[] {
  const offers = thingsInSight(state)
    .filter(({ id }) => !isCarried(state, id))
    .flatMap(({ id }) => offersAt(state, id))
    .filter((offer) => "command" in offer && offer.command.verb !== "close");
  return [
    ...new Map(
      [...assemblyOffers(state), ...offers, ...actionOffers(state)].map((offer) => [offer.label, offer]),
    ).values(),
  ];
}

export function canSwitch({ world, joined }: State): boolean {
  return world.adventurers.filter(({ id }) => joined.get(id)).length > 1;
}
