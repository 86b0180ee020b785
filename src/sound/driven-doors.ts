import { doorwayBetween } from "../plan/doorways.ts";
import type { FloorPlan } from "../plan/floor-plan.ts";
import { between, flatDistance, type Point } from "../plan/measures.ts";
import { inverseOf, transformPoint } from "../plan/transform.ts";
import { choose } from "../rules/conditions.ts";
import type { GameEvent } from "../rules/events.ts";
import type { State } from "../rules/state.ts";
import { isDrivenDoorModel } from "../world/kit.ts";
import type { Id } from "../world/script.ts";
import { atEarHeight } from "./bearing.ts";
import type { Sound } from "./note.ts";
import { DRIVEN_DOORS } from "./sounds/mechanisms.ts";

/** More at once would be a din, with no direction to be told from it. */
const MOST_DOORS = 3;
/** A door that is further off is heard from here, on the line to it, so that it can still be made out. */
const FURTHEST_METRES = 9;

interface DoorCue {
  readonly sound: Sound;
  readonly place: Point;
  readonly muffled: boolean;
}

/** Where a door hangs, as it seems from a room. One in a room beyond a portal is heard through that. */
function sillOf(plan: FloorPlan, door: Id, room: Id, sides: readonly Id[]): Point | undefined {
  const here = plan.room(room);
  const isNear = (id: Id): boolean => id === room || doorwayBetween(here, id) !== undefined;
  for (const id of [room, ...sides.filter(isNear), ...sides]) {
    const sill = plan.room(id).doorways.find((doorway) => doorway.door === door)?.sill;
    const way = id === room ? undefined : doorwayBetween(here, id);
    if (sill) return way ? transformPoint(inverseOf(way.transform), sill) : sill;
  }
  return undefined;
}

/** The nearest of the doors that mechanisms have moved, as heard from a room. One elsewhere is heard if it is told of. */
export function drivenDoorCues(
  events: readonly GameEvent[],
  state: State,
  plan: FloorPlan,
  room: Id,
): DoorCue[] {
  const ear = atEarHeight(plan.room(room).centre);
  const cues = events.flatMap((event): DoorCue[] => {
    const door = event.type === "swung" ? state.world.doorOf({ door: event.target }) : undefined;
    const model = door?.spec.look?.model;
    if (event.type !== "swung" || !door || !isDrivenDoorModel(model)) return [];
    const { opens, shuts, between: rooms } = door.spec;
    const sill = sillOf(plan, door.id, room, rooms);
    const muffled = !plan.room(room).doorways.some((doorway) => doorway.door === door.id);
    if (!sill || (muffled && choose(state, event.open ? opens : shuts, door.id) === "")) return [];
    return [
      { sound: DRIVEN_DOORS[model][event.open ? "opening" : "shutting"], place: atEarHeight(sill), muffled },
    ];
  });
  const metresTo = ({ place }: DoorCue): number => flatDistance(ear, place);
  return cues
    .sort((one, other) => metresTo(one) - metresTo(other))
    .slice(0, MOST_DOORS)
    .map((cue) => ({ ...cue, place: between(ear, cue.place, Math.min(1, FURTHEST_METRES / metresTo(cue))) }));
}
