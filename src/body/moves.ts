/** Where a move that was not simply walked leaves the body, and how the camera gets there. */
import { farEndOf } from "../plan/doorways.ts";
import type { Stance } from "../plan/measures.ts";
import type { Doorway, RoomPlan } from "../plan/room-plan.ts";
import {
  arrivalStance,
  openingStance,
  stanceBackingFrom,
  stanceBefore,
  stanceBehindBeacon,
  stanceComingFrom,
} from "../plan/stances.ts";
import type { EventOf } from "../rules/events.ts";
import type { State } from "../rules/state.ts";
import type { Compass } from "../world/direction.ts";
import type { Flight } from "./flight.ts";

export interface Move {
  readonly from: RoomPlan;
  readonly to: RoomPlan;
  /** Undefined for one whom a script carries off. */
  readonly passage: EventOf<"moved">["passage"];
  readonly doorway: Doorway | undefined;
  /** The camera can go all the way without a fade. */
  readonly isSeamless: boolean;
  readonly isBackward: boolean;
}

/** One whom a script carries off is set down facing along the beam of any beacon there. */
function stanceSetDown(state: State, room: RoomPlan): Stance {
  const shines = state
    .contents(room.id)
    .map(({ id }) => state.machineStateOf(id)?.shines)
    .find(Boolean);
  return shines ? stanceBehindBeacon(room, shines) : openingStance(room);
}

export function stanceAfter(state: State, move: Move, facing: Compass): Stance {
  const { from, to, passage, doorway, isSeamless, isBackward } = move;
  if (!passage) return stanceSetDown(state, to);
  const entrance = isSeamless && doorway ? farEndOf(from.id, doorway, to) : undefined;
  if (isBackward)
    return stanceBackingFrom(to, entrance ?? to.doorways.find((way) => way.to === from.id), facing);
  return entrance ? arrivalStance(to, entrance) : stanceComingFrom(to, from.id);
}

/** One who `hasWalked` is at the way out already. */
export function flyThrough(flight: Flight, move: Move, stance: Stance, hasWalked: boolean): void {
  const { from, to, passage, isSeamless, isBackward } = move;
  const word = passage?.word ?? "";
  flight.isBackward = isBackward;
  if (isSeamless) {
    flight.walkTo(to.id, stance, word);
    return;
  }
  const mouth = hasWalked ? undefined : stanceBefore(from, word);
  if (mouth) flight.walkAcross(mouth);
  const chute = from.doorways.find((way) => way.mouth === "chute" && way.words.includes(word));
  if (chute) flight.slideDown(chute.sill, to.id, stance);
  else flight.cutTo(to.id, stance, !passage);
}
