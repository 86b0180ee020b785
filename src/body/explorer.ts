import { hasPassed } from "../plan/doorways.ts";
import type { FloorPlan } from "../plan/floor-plan.ts";
import type { ItemPoses } from "../plan/item-pose.ts";
import {
  BODY_RADIUS,
  type FlatPoint,
  flatDistance,
  forwardOf,
  measure,
  offset,
  type Point,
  type Stance,
  stanceAt,
} from "../plan/measures.ts";
import type { RoomPlan } from "../plan/room-plan.ts";
import type { Command } from "../rules/command.ts";
import { tryTurn } from "../rules/play.ts";
import { canSee } from "../rules/reach.ts";
import type { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import { barAcross, barDepth } from "./bars.ts";
import { type TriedDoorway, tryDoorways } from "./doorways.ts";
import { TICK_SECONDS } from "./frame-time.ts";
import { WALK_METRES_PER_SECOND, type Walker } from "./walker.ts";

/** Half the width of the band that belongs to both rooms, so that dithering in a doorway makes no extra turns. */
export const BAND_METRES = 0.25;
/** The same on the stairs, in height. */
export const STAIR_BAND_METRES = 0.3;
const TOUCH_METRES = 0.06;
/** A touch ends, and can be repeated, once the body has drawn back this far. */
const RELEASE_METRES = 0.5;
const PICK_UP_METRES = 0.75;

function speedToward(velocity: FlatPoint, { yaw }: Stance): number {
  const { x, z } = forwardOf(yaw);
  return velocity.x * x + velocity.z * z;
}

/** Turns the body's movement into commands, and keeps the body in the room that the rules name. */
export class Explorer {
  private room: RoomPlan;
  private ways: TriedDoorway[] = [];
  /** The bars that the body is not yet clear of, because they closed where it stood. */
  private overlapped: TriedDoorway[] = [];
  private triedHash = "";
  /** The doorways and items whose command has been issued for the present touch. */
  private readonly touching = new Set<string>();

  constructor(
    private readonly state: State,
    private readonly plan: FloorPlan,
    private readonly items: ItemPoses,
    private readonly walker: Walker,
  ) {
    this.room = plan.room(state.room.id);
  }

  private get position(): Point {
    return this.walker.position;
  }

  /** For when the body has been put down, after a move that it did not walk. */
  startAfresh(): void {
    this.touching.clear();
    this.triedHash = "";
  }

  /** One tick. Gives the command that the movement amounts to, if any, for the caller to run. */
  step(wanted: FlatPoint): Command | undefined {
    if (this.triedHash !== this.state.hash) this.tryWays();
    this.easeOutOfBars();
    const before = this.position;
    this.walker.step(this.room, this.overlapped.length > 0 ? { x: 0, z: 0 } : wanted);
    if (this.state.ending) return undefined;
    const hasMoved = flatDistance(before, this.position) > 0;
    return this.crossing() ?? this.touch(wanted) ?? (hasMoved ? this.pickUp() : undefined);
  }

  private tryWays(): void {
    const { state, plan } = this;
    if (this.room.id !== state.room.id) this.touching.clear();
    this.triedHash = state.hash;
    this.room = plan.room(state.room.id);
    this.ways = tryDoorways(state, this.room);
    const barred = this.ways.filter((way) => way.barred);
    this.overlapped = barred.filter((way) => this.gapTo(way) < -TOUCH_METRES);
    this.walker.surround(
      this.room,
      barred.map(({ doorway }) => barAcross(doorway)),
    );
  }

  /** From the body's edge to where this doorway's bar would be. Infinite when the body is off to one side. */
  private gapTo({ doorway }: TriedDoorway): number {
    const { ahead, right } = measure(doorway.wall, this.position);
    const isInLine = Math.abs(right) < doorway.halfWidth;
    return isInLine ? barDepth(doorway) - BODY_RADIUS - ahead : Infinity;
  }

  private easeOutOfBars(): void {
    for (const { doorway } of this.overlapped) {
      this.walker.halt();
      this.walker.place(
        offset(stanceAt(this.position, doorway.wall.yaw), -WALK_METRES_PER_SECOND * TICK_SECONDS),
      );
    }
    this.overlapped = this.overlapped.filter((way) => this.gapTo(way) < 0);
  }

  private crossing(): Command | undefined {
    const { room, position } = this;
    if (room.staircase) {
      const climbed = position.y - room.staircase.base.y - room.staircase.rise / 2;
      if (room.id === room.staircase.foot && climbed > STAIR_BAND_METRES) return { verb: "go", way: "up" };
      if (room.id === room.staircase.head && climbed < -STAIR_BAND_METRES) return { verb: "go", way: "down" };
    }
    const isCrossed = (way: TriedDoorway): boolean =>
      way.doorway.neighbour === undefined
        ? this.gapTo(way) < 0
        : hasPassed(way.doorway, position, BAND_METRES);
    return this.ways.find((way) => !way.barred && isCrossed(way))?.command;
  }

  /** Pushing against a bar issues its command, once a touch, so that the player hears why it is there. */
  private touch(wanted: FlatPoint): Command | undefined {
    for (const way of this.ways) {
      const { wall, word } = way.doorway;
      const gap = way.barred ? this.gapTo(way) : Infinity;
      const isPushing = speedToward(wanted, wall) > 0;
      if (this.begins(`way ${word}`, gap < TOUCH_METRES && isPushing, gap > RELEASE_METRES))
        return way.command;
    }
    return undefined;
  }

  private pickUp(): Command | undefined {
    const { state, room, position } = this;
    for (const item of state.itemsIn(room.id)) {
      if (state.dropped.get(item.id) || !canSee(state, state.player.id, item.id)) continue;
      const pose = this.items.poseOf(item.id, room.id);
      const gap =
        Math.abs(pose.y - position.y) < 1 ? flatDistance(pose, position) - PICK_UP_METRES : Infinity;
      if (!this.begins(`item ${item.id}`, gap < 0, gap > RELEASE_METRES)) continue;
      const take = { verb: "take", target: item.id } as const;
      if (item.hasTag("quest") || this.isHarmless(take)) return take;
    }
    return undefined;
  }

  /** What would be refused, carry the player off or end the game is not done by accident. */
  private isHarmless(command: Command): boolean {
    const { accepted, events } = tryTurn(this.state, command);
    return accepted && !events.some(({ type }) => type === "arrived" || type === "ended");
  }

  /** Whether a touch begins in this tick. */
  private begins(what: Id, isTouching: boolean, isClear: boolean): boolean {
    if (isClear) this.touching.delete(what);
    if (!isTouching || this.touching.has(what)) return false;
    this.touching.add(what);
    return true;
  }
}
