import type { FloorPlan } from "../../plan/floor-plan.ts";
import { BACKDROP, flatDistance, offset, type Point, stanceAt } from "../../plan/measures.ts";
import { insetOf } from "../../plan/outline.ts";
import type { RoomPlan, Wall } from "../../plan/room-plan.ts";
import { PLAIN_STEP } from "../../plan/transform.ts";
import { isOutdoors } from "../../world/kit.ts";

/** Rooms that stand side by side may be joined only by a long way round. It is followed this far out. */
const DETOUR_METRES = 31.5;

/** What stands on a piece of land. A `plot` has a backdrop. */
export type LandUse = "free" | "outdoors" | "indoors" | "plot";

/** What is one room's width beyond a wall or, with `right` as -1 or 1, as far again to one side. */
export type Surroundings = (wall: Wall, right?: number) => LandUse;

/** The rooms that are joined to this one by plain steps and lie within `metres` of a point. */
export function roomsAround(plan: FloorPlan, first: RoomPlan, point: Point, metres: number): RoomPlan[] {
  const found = new Map([[first.id, first]]);
  for (const { doorways } of found.values()) {
    for (const { neighbour, transform } of doorways) {
      if (neighbour === undefined || transform !== PLAIN_STEP || found.has(neighbour)) continue;
      const room = plan.room(neighbour);
      if (flatDistance(room.centre, point) <= metres) found.set(neighbour, room);
    }
  }
  return [...found.values()];
}

export function surroundingsOf(plan: FloorPlan, room: RoomPlan): Surroundings {
  const rooms = roomsAround(plan, room, room.centre, DETOUR_METRES);
  const backdrops = rooms.flatMap(({ props }) => props.filter(({ spot }) => spot === "backdrop"));
  return ({ yaw, distance, thickness }, right = 0) => {
    const width = 2 * (distance + thickness);
    const place = offset(stanceAt(room.centre, yaw), width, right * width);
    if (backdrops.some((backdrop) => flatDistance(backdrop, place) < BACKDROP.width / 2)) return "plot";
    const other = rooms.find((one) => insetOf(one, place) > 0);
    if (!other) return "free";
    return isOutdoors(other.scene) ? "outdoors" : "indoors";
  };
}
