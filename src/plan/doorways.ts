import { passageFor } from "../rules/passages.ts";
import type { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import { flatDistance, measure, type Point, turnedBy } from "./measures.ts";
import type { BareRoom, Doorway, Opening } from "./room-plan.ts";
import { inverseOf, PLAIN_STEP, transformBetween, transformPoint } from "./transform.ts";

/** No walker gets further past a sill than this before the rules hear of it, nor a camera between two ticks of a flight. */
const OVERSTEP = { ahead: 3, aside: 1 } as const;

type Link = Pick<Doorway, "neighbour" | "transform" | "depthBeyond">;

/** What a doorway has for as long as no room lies beyond it. */
export const NO_LINK: Link = { neighbour: undefined, transform: PLAIN_STEP, depthBeyond: 0 };

/** Joins one opening to another, wherever their rooms are. */
export function linkBetween(near: Opening, neighbour: Id, far: Opening): Link {
  const transform = transformBetween(near.sill, turnedBy(far.sill, 2));
  return { neighbour, transform, depthBeyond: far.wall.thickness };
}

/** A portal shows a room that does not lie beside its own. */
export function isPortal({ transform }: Pick<Doorway, "transform">): boolean {
  return transform !== PLAIN_STEP;
}

/** A doorway as it may be at any time, the usual first. */
export function everyWayOf(doorway: Doorway): Doorway[] {
  return [doorway, ...(doorway.otherwise ?? [])];
}

/** A doorway as it is for the player at this moment. One that is merely barred still shows what it is barred from. */
export function doorwayNow(state: State, room: Id, doorway: Doorway): Doorway {
  if (!doorway.otherwise) return doorway;
  const passage = passageFor(state, state.player.id, state.world.room(room), doorway.word);
  const leadingTo = (id: Id | undefined): Doorway | undefined =>
    everyWayOf(doorway).find(({ neighbour }) => neighbour === id);
  return (passage && (leadingTo(passage.to) ?? leadingTo(undefined))) ?? doorway;
}

/** The doorway that can open into another room, as it is when it does. With a word, it is that word's. */
export function doorwayBetween(room: BareRoom, neighbour: Id, word?: string): Doorway | undefined {
  return room.doorways
    .filter(({ words }) => word === undefined || words.includes(word))
    .flatMap(everyWayOf)
    .find((doorway) => doorway.neighbour === neighbour);
}

/** The doorway by which another comes into the room beyond, as it leads back through that one. */
export function farEndOf(from: Id, doorway: Doorway, beyond: BareRoom): Doorway {
  const sill = transformPoint(doorway.transform, doorway.sill);
  const gapTo = (one: Doorway): number => flatDistance(one.sill, sill);
  const end = beyond.doorways.reduce((best, one) => (gapTo(one) < gapTo(best) ? one : best));
  return {
    ...end,
    neighbour: from,
    transform: inverseOf(doorway.transform),
    depthBeyond: doorway.wall.thickness,
  };
}

/** Whether a point has passed a doorway's sill, into the room beyond. */
export function hasPassed({ neighbour, sill, halfWidth }: Doorway, point: Point, margin = 0): boolean {
  const { ahead, right } = measure(sill, point);
  const isInLine = Math.abs(right) < halfWidth + OVERSTEP.aside && ahead < OVERSTEP.ahead;
  return neighbour !== undefined && ahead > margin && isInLine;
}
