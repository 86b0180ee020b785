import type { FloorPlan } from "../../plan/floor-plan.ts";
import { between, flatDistance, type Point, wrapAngle, yawToward } from "../../plan/measures.ts";
import { isClear } from "../../plan/obstacles.ts";
import { isWithin } from "../../plan/outline.ts";
import { pathBetween, pathWithin } from "../../plan/paths.ts";
import { PLAIN_STEP, type Transform, transformDirection, transformPoint } from "../../plan/transform.ts";
import type { Id } from "../../world/script.ts";
import type { Occupant } from "./places.ts";

const TURNS_PER_SECOND = 8;
const SWERVES_PER_SECOND = 6;
const SWERVE_CLEARANCE = 0.28;
/** It starts to step aside this far before it would touch. */
const FORESIGHT_METRES = 1.2;

/** Where a figure is, and the path that it is following. */
export class PathFollower {
  position: Point;
  /** The rest of the path, from `onPath`. It walks beside the path where someone is in the way. */
  private path: Point[] = [];
  private onPath: Point;
  private swerve = { x: 0, z: 0 };
  private nextRoom: Id;
  /** From the coordinates of its room, which the path is in, to those of the next. */
  private onward: Transform = PLAIN_STEP;

  constructor(
    private readonly plan: FloorPlan,
    private readonly radius: number,
    public room: Id,
    start: Point,
    public yaw: number,
  ) {
    this.position = this.onPath = start;
    this.nextRoom = room;
  }

  get isWalking(): boolean {
    return this.path.length > 0;
  }

  /** Where it will be when it stops. */
  get goal(): Point {
    return transformPoint(this.onward, this.path.at(-1) ?? this.position);
  }

  get metresLeft(): number {
    return this.path.reduce(
      (sum, point, index) => sum + flatDistance(this.path[index - 1] ?? this.onPath, point),
      0,
    );
  }

  get goalRoom(): Id {
    return this.nextRoom;
  }

  appear(room: Id, place: Point): void {
    this.room = this.nextRoom = room;
    this.position = this.onPath = place;
    this.path = [];
    this.onward = PLAIN_STEP;
    this.swerve = { x: 0, z: 0 };
  }

  /** Sets off for a place in this room or the next. Where no doorway or stairs lead there, it appears. */
  head(room: Id, place: Point, word?: string): void {
    const crossing =
      room === this.room
        ? {
            leaving: pathWithin(this.plan.room(room), this.onPath, place),
            entering: [],
            transform: PLAIN_STEP,
          }
        : pathBetween(this.plan, this.room, this.onPath, room, place, word);
    if (!crossing) {
      this.appear(room, place);
      return;
    }
    this.path = [...crossing.leaving.slice(1), ...crossing.entering];
    this.onward = crossing.transform;
    this.nextRoom = room;
  }

  /** Whether someone stands just ahead of it. */
  isBlockedBy(other: Occupant): boolean {
    const [next] = this.path;
    if (!next || flatDistance(this.position, other) > this.radius + other.radius + 0.7) return false;
    return Math.abs(wrapAngle(yawToward(this.position, other) - yawToward(this.onPath, next))) < 1;
  }

  advance(metres: number, seconds: number, others: readonly Occupant[]): void {
    if (metres <= 0) return;
    const start = this.onPath;
    let left = metres;
    for (let [next] = this.path; next && left > 0; [next] = this.path) {
      const gap = flatDistance(this.onPath, next);
      if (gap > 0) this.turnTo(yawToward(this.onPath, next), (seconds * Math.min(gap, left)) / metres);
      this.onPath = gap > left ? between(this.onPath, next, left / gap) : next;
      if (gap <= left) this.path.shift();
      left -= gap;
    }
    const { onward } = this;
    const crosses =
      this.room !== this.nextRoom &&
      (!this.isWalking || isWithin(this.plan.room(this.nextRoom), transformPoint(onward, this.onPath)));
    if (crosses) this.cross();
    this.stepAside(crosses ? transformPoint(onward, start) : start, seconds, others);
    if (!this.isWalking) this.appear(this.room, this.onPath);
  }

  turnTo(yaw: number, seconds: number): void {
    this.yaw = wrapAngle(this.yaw + wrapAngle(yaw - this.yaw) * (1 - Math.exp(-TURNS_PER_SECOND * seconds)));
  }

  private cross(): void {
    const { onward } = this;
    this.room = this.nextRoom;
    this.onPath = transformPoint(onward, this.onPath);
    this.path = this.path.map((point) => transformPoint(onward, point));
    this.swerve = transformDirection(onward, this.swerve);
    this.yaw = wrapAngle(this.yaw + onward.yaw);
    this.onward = PLAIN_STEP;
  }

  private stepAside(start: Point, seconds: number, others: readonly Occupant[]): void {
    const { onPath } = this;
    const step = flatDistance(start, onPath);
    const right =
      step > 0 ? { x: (start.z - onPath.z) / step, z: (onPath.x - start.x) / step } : { x: 0, z: 0 };
    let wanted = 0;
    for (const other of others) {
      if (Math.abs(other.y - onPath.y) > 1.5) continue;
      const berth = this.radius + other.radius;
      const across = (other.x - onPath.x) * right.x + (other.z - onPath.z) * right.z;
      const nearness = Math.min(
        1,
        Math.max(0, (berth + FORESIGHT_METRES - flatDistance(onPath, other)) / 0.6),
      );
      wanted += (across > 0.05 ? -1 : 1) * Math.max(0, berth - Math.abs(across)) * nearness;
    }
    const ease = 1 - Math.exp(-SWERVES_PER_SECOND * seconds);
    const x = this.swerve.x + (right.x * wanted - this.swerve.x) * ease;
    const z = this.swerve.z + (right.z * wanted - this.swerve.z) * ease;
    const room = this.plan.room(this.room);
    // The swerve dies away by the end of the path, which was chosen to be clear of everyone.
    const fade = Math.min(1, flatDistance(onPath, this.path.at(-1) ?? onPath));
    const at = (share: number): Point =>
      between(onPath, { ...onPath, x: onPath.x + x, z: onPath.z + z }, share * fade);
    const share = [1, 0.9, 0.75, 0.5].find((one) => isClear(room, at(one), SWERVE_CLEARANCE)) ?? 0;
    this.swerve = { x: x * share, z: z * share };
    this.position = at(share);
  }
}
