import type { World } from "../world/world.ts";
import { GRID } from "./grid.ts";
import type { RoomLayout } from "./layout.ts";
import { placesLayout } from "./places/layout.ts";
import { RoomPlans } from "./room-plans.ts";

/** The plans of a world's rooms, in its own layout. This brings every layout with it, so the page makes its own choice. */
export class FloorPlan extends RoomPlans {
  constructor(
    world: World,
    layout: RoomLayout = world.spec.layout === "places" ? placesLayout(world) : GRID,
  ) {
    super(world, layout);
  }
}
