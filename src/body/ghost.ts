import type { FloorPlan } from "../plan/floor-plan.ts";
import { EYE_HEIGHT, type Stance } from "../plan/measures.ts";
import type { Command } from "../rules/command.ts";
import type { GameEvent } from "../rules/events.ts";
import { begin, playTurn } from "../rules/play.ts";
import { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import type { World } from "../world/world.ts";
import { Rerun } from "./rerun.ts";
import type { Track } from "./track.ts";

/** How a run ended, and when by its own clock. */
export interface RunFinish {
  readonly seconds: number;
  readonly score: number;
}

/** Another run of the same world, going on beside the player's in a state of its own. */
export class Ghost {
  /** Set once it has come to an ending that is not a loss. */
  finish?: RunFinish;
  private readonly state: State;
  private readonly rerun: Rerun;
  /** The rooms that the ghost has come to so far, and when it first did. */
  private readonly milestones = new Map<Id, number>();
  /** When the player first came to each of theirs. */
  private readonly playerMilestones = new Map<Id, number>();
  private split = { at: 0, gap: 0 };

  constructor(world: World, plan: FloorPlan, commands: readonly Command[], track: Track | undefined) {
    this.state = new State(world);
    begin(this.state);
    this.milestones.set(this.state.room.id, 0);
    this.rerun = new Rerun(this.state, plan, commands, track, (command) => this.play(command));
    this.rerun.skipsStillness = false;
  }

  private play(command: Command): readonly GameEvent[] {
    const { events } = playTurn(this.state, command);
    const { id } = this.state.room;
    if (!this.milestones.has(id)) this.milestones.set(id, this.rerun.playedAt);
    const { ending, score } = this.state;
    if (ending && ending.verdict !== "lost") this.finish = { seconds: this.rerun.playedAt, score };
    return events;
  }

  advance(seconds: number): void {
    this.rerun.advance(seconds);
  }

  runToEnd(): void {
    this.rerun.runToEnd();
  }

  /** Undefined once it has finished. */
  get figure(): { stance: Stance; room: Id } | undefined {
    if (this.rerun.isOver) return undefined;
    const { eye, room } = this.rerun.camera;
    const { x, y, z, yaw } = eye;
    return { stance: { x, y: y - EYE_HEIGHT, z, yaw }, room };
  }

  /**
   * How many seconds the player is behind, or with a minus ahead, at the room that one of them has most lately
   * been second to reach. Call it each frame, with the player's state and clock.
   */
  gapTo(player: State, seconds: number): number {
    const [theirs, ours] = [player.room.id, this.state.room.id];
    if (!this.playerMilestones.has(theirs)) this.playerMilestones.set(theirs, seconds);
    const shared = [theirs, ours].flatMap((room) => {
      const [playerAt, ghostAt] = [this.playerMilestones.get(room), this.milestones.get(room)];
      return playerAt === undefined || ghostAt === undefined
        ? []
        : [{ at: Math.max(playerAt, ghostAt), gap: playerAt - ghostAt }];
    });
    for (const split of shared) if (split.at >= this.split.at) this.split = split;
    return this.split.gap;
  }
}
