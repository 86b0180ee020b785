import { offset, stanceAt } from "../../plan/measures.ts";
import { halfSizeOf, onFloor } from "../../plan/outline.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import { Character } from "../../world/actor.ts";
import type { Id } from "../../world/script.ts";
import type { World } from "../../world/world.ts";
import { scaled } from "../blending.ts";
import type { Air } from "../frame/air.ts";
import type { PropViews } from "./prop-views.ts";

/** How far toward the walls a room's pool reaches: at low water, and for each level above that. */
const POOL = { least: 0.16, perLevel: 0.5, margin: 0.35 } as const;
const PACE_METRES = 0.5;
const FOOTPRINT = [0.8, 0.72, 0.5] as const;

/** What mechanisms and patrols leave on the floor: the tide's pools, and the track of a round. */
export class FloorMarks {
  /** For each room of a round, the rooms that the round goes on to or comes from. */
  private readonly tracks = new Map<Id, Set<Id>>();

  constructor(
    world: World,
    private readonly props: PropViews,
    private readonly air: Air,
  ) {
    for (const actor of world.listed) {
      const round = (actor instanceof Character && actor.spec.round) || [];
      for (const [beat, room] of round.entries()) {
        const ends = [round.at(beat - 1) ?? room, round[(beat + 1) % round.length] ?? room];
        this.tracks.set(room, new Set([...(this.tracks.get(room) ?? []), ...ends]));
      }
    }
  }

  add(room: RoomPlan, brightness: number): void {
    if (room.staircase) return;
    const { air } = this;
    const tide = this.props.tideIn(room.id);
    if (tide !== undefined) {
      const { x, z } = halfSizeOf(room);
      const spread = POOL.least + POOL.perLevel * tide;
      air.decal("water", stanceAt(room.centre, 0), x + POOL.margin, z + POOL.margin, [spread, brightness, 0]);
    }
    for (const { wall, neighbour = "" } of room.doorways) {
      if (!this.tracks.get(room.id)?.has(neighbour)) continue;
      for (let pace = 0; (pace + 0.5) * PACE_METRES < wall.distance + wall.thickness; pace++) {
        const at = offset(wall, wall.thickness - (pace + 0.5) * PACE_METRES, pace % 2 ? 0.13 : -0.13);
        air.decal("halo", onFloor(room, at), 0.17, 0.33, scaled(FOOTPRINT, brightness));
      }
    }
  }
}
