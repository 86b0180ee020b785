import type { FloorPlan } from "../../plan/floor-plan.ts";
import type { GameEvent } from "../../rules/events.ts";
import { isLamplit } from "../../rules/mechanisms.ts";
import { isUnlit } from "../../rules/reach.ts";
import type { State } from "../../rules/state.ts";
import type { Id } from "../../world/script.ts";
import { ramp } from "../blending.ts";

const KINDLE_SECONDS = 0.9;

/** How far each room's lamps have caught. A room kindles when the eye reaches it, which may be after the player. */
export class Kindling {
  private readonly awaited = new Set<Id>();
  private readonly catching = new Map<Id, number>();
  private readonly dying = new Map<Id, number>();

  /** The room ahead of the start is lit from the outset, so that the first view looks toward light. */
  private readonly outlook: Id | undefined;

  constructor(
    private readonly state: State,
    plan: FloorPlan,
  ) {
    const { doorways } = plan.room(state.world.start);
    this.outlook = (doorways.find(({ side }) => side === state.world.spec.facing) ?? doorways[0])?.neighbour;
  }

  react(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === "arrived" && (event.first || event.relit)) this.awaited.add(event.room);
      if (event.type === "doused") this.dying.set(event.room, 0);
    }
  }

  snap(): void {
    for (const record of [this.awaited, this.catching, this.dying]) record.clear();
  }

  advance(eyeRoom: Id, seconds: number): void {
    // Once the eye has caught up with the player, any room that it cut past is kindled too.
    const reached = eyeRoom === this.state.room.id ? [...this.awaited] : [eyeRoom];
    for (const room of reached) if (this.awaited.delete(room)) this.catching.set(room, 0);
    for (const shares of [this.catching, this.dying]) {
      for (const [room, share] of shares) {
        const next = share + seconds / KINDLE_SECONDS;
        if (next < 1) shares.set(room, next);
        else shares.delete(room);
      }
    }
  }

  /** From 0 in dusk to 1 when lit, flaring a little above that on the way. */
  levelOf(room: Id): number {
    const { state } = this;
    if (isUnlit(state, room)) return 0;
    if (room === this.outlook && !state.doused.get(room)) return 1;
    if (!isLamplit(state, room)) return ramp(1, 0, this.dying.get(room) ?? 1);
    if (this.awaited.has(room)) return 0;
    const share = this.catching.get(room) ?? 1;
    return ramp(0, 1, share) + Math.sin(share * Math.PI) ** 2 * share * 0.7;
  }
}
