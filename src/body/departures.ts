import type { FloorPlan } from "../plan/floor-plan.ts";
import type { Stance } from "../plan/measures.ts";
import { openingStance } from "../plan/stances.ts";
import type { State } from "../rules/state.ts";
import type { Compass } from "../world/direction.ts";
import type { Id } from "../world/script.ts";
import type { Avatar } from "./avatar.ts";

/** Remembers how the player stood as they left each state, so that an undo can put them back. */
export class Departures {
  /** By the state's hash. */
  private readonly stances = new Map<string, Stance>();
  private last: { readonly hash: string; readonly player: Id };

  constructor(
    private readonly state: State,
    private readonly plan: FloorPlan,
    private readonly avatar: Avatar,
  ) {
    this.last = { hash: state.hash, player: state.player.id };
  }

  /** Call after each reply, before the avatar follows it. `facing` serves for a turn from before a load. */
  follow(isUndo: boolean, facing: Compass): void {
    const { avatar, last, stances } = this;
    const { hash, player, room } = this.state;
    this.last = { hash, player: player.id };
    if (!isUndo) stances.set(last.hash, avatar.departure);
    else if (room.id !== avatar.roomId || player.id !== last.player)
      avatar.cutTo(stances.get(hash) ?? openingStance(this.plan.room(room.id), facing));
  }
}
