import type { FloorPlan } from "../plan/floor-plan.ts";
import {
  between,
  chuteDropAt,
  flatDistance,
  offset,
  type Point,
  type Stance,
  stanceAt,
  wrapAngle,
  yawToward,
} from "../plan/measures.ts";
import { pathBetween, pathWithin } from "../plan/paths.ts";
import {
  chained,
  inverseOf,
  PLAIN_STEP,
  type Transform,
  transformPoint,
  transformStance,
} from "../plan/transform.ts";
import type { Id } from "../world/script.ts";

const METRES_PER_SECOND = 4.6;
const TEMPO = 1.5;
/** A move that is longer than this is flown faster. */
const MOVE_METRES = 7;
const TURN_RADIANS_PER_SECOND = 5;
/** The camera faces the point this far along its path, which rounds the corners. */
const LOOK_AHEAD_METRES = 1.8;
/** Within this distance of the end, it begins to face the way that it will stand. */
const SETTLING_METRES = 1.5;
const CHUTE_METRES = [0, 0.7, 1.4, 2] as const;
const LANDING = { run: 0.6, drop: 1.2 } as const;
const FADE_SECONDS = 0.15;
/** One who is carried off has this long to see by whom. */
const SLOW_FADE_SECONDS = 1.1;
/** A queue longer than this is skipped with a fade. */
const LONGEST_QUEUE_METRES = 140;
const LONGEST_QUEUE_FADES = 6;

/** A path is kept unfolded, in the coordinates of the room where it began or last faded. */
interface Waypoint extends Point {
  readonly room: Id;
  /** From the path's coordinates to the room's own. */
  readonly transform: Transform;
  /** Reached by a fade, not by walking. The yaw is the one to come out of it with. */
  readonly cutYaw?: number;
  readonly isSlow?: boolean;
}

/** The camera's journey after a move that the body made at once. It issues no commands. */
export class Flight {
  private path: Waypoint[] = [];
  private finalYaw: number;
  private here: Waypoint;
  private yaw: number;
  /** Multiplies every distance, so that a long move takes no longer than a short one. */
  private stride = 1;
  /** Multiplies the speed. */
  pace = 1;
  /** The camera faces away from where it is going. */
  isBackward = false;
  /** How far the picture has faded out, from 0 to 1. */
  fade = 0;

  constructor(
    private readonly plan: FloorPlan,
    from: Stance,
    room: Id,
  ) {
    this.here = { ...from, room, transform: PLAIN_STEP };
    this.yaw = from.yaw;
    this.finalYaw = from.yaw;
  }

  get stance(): Stance {
    return transformStance(this.transform, stanceAt(this.here, this.yaw));
  }

  /** It changes as the camera comes through a doorway that turns. */
  get transform(): Transform {
    return this.here.transform;
  }

  get room(): Id {
    return this.here.room;
  }

  get hasArrived(): boolean {
    return this.path.length === 0 && Math.abs(wrapAngle(this.finalYaw - this.yaw)) < 0.002;
  }

  get isOver(): boolean {
    return this.hasArrived && this.fade === 0;
  }

  private get end(): Waypoint {
    return this.path.at(-1) ?? this.here;
  }

  /** Adds a walk to a room that is simply there, next door or at the other end of the stairs. */
  walkTo(room: Id, stance: Stance, word?: string): void {
    const { end, plan } = this;
    const crossing = pathBetween(plan, end.room, transformPoint(end.transform, end), room, stance, word);
    if (!crossing) {
      this.cutTo(room, stance);
      return;
    }
    const before = this.metresLeft();
    this.append(crossing.leaving.slice(1), end, end);
    this.append(crossing.entering, end, { room, transform: chained(end.transform, crossing.transform) });
    this.turnTo(stance.yaw);
    // A staircase winds too tightly to be rushed.
    if (!plan.room(room).staircase) this.strideFor(this.metresLeft() - before);
    if (this.metresLeft() > LONGEST_QUEUE_METRES * this.stride) this.skip();
  }

  /** Adds a walk across the last room. */
  walkAcross(stance: Stance): void {
    const { end } = this;
    const before = this.metresLeft();
    this.append(
      pathWithin(this.plan.room(end.room), transformPoint(end.transform, end), stance).slice(1),
      end,
      end,
    );
    this.turnTo(stance.yaw);
    this.strideFor(this.metresLeft() - before);
  }

  private strideFor(metres: number): void {
    this.stride = Math.max(this.stride, metres / MOVE_METRES);
  }

  /** Adds a ride down a chute into the dark, and a drop on to the floor at its foot. */
  slideDown(sill: Stance, room: Id, stance: Stance): void {
    const { end } = this;
    this.append(
      CHUTE_METRES.map((ahead) => offset(sill, ahead, 0, -chuteDropAt(ahead))),
      end,
      end,
    );
    this.cutTo(room, offset(stance, -LANDING.run, 0, LANDING.drop));
    this.append([stance], this.end, this.end);
  }

  /** Adds points that lie in `into`'s room, and are given in the coordinates of `from`'s. */
  private append(points: readonly Point[], from: Waypoint, into: Pick<Waypoint, "room" | "transform">): void {
    const { room, transform } = into;
    const unfolded = points.map((point) => transformPoint(inverseOf(from.transform), point));
    this.path.push(...unfolded.map(({ x, y, z }) => ({ x, y, z, room, transform })));
  }

  cutTo(room: Id, stance: Stance, isSlow = false): void {
    this.path.push({ ...stance, room, transform: PLAIN_STEP, cutYaw: stance.yaw, isSlow });
    this.finalYaw = stance.yaw;
    if (this.path.filter(({ cutYaw }) => cutYaw !== undefined).length > LONGEST_QUEUE_FADES) this.skip();
  }

  turnTo(yaw: number): void {
    this.finalYaw = yaw - this.end.transform.yaw;
  }

  /** Goes to the end at once, by a fade. */
  skip(): void {
    if (!this.hasArrived) this.path = [{ ...this.end, cutYaw: this.finalYaw }];
  }

  advance(seconds: number): void {
    const [next] = this.path;
    if (next?.cutYaw !== undefined) {
      this.fade = Math.min(1, this.fade + seconds / (next.isSlow ? SLOW_FADE_SECONDS : FADE_SECONDS));
      if (this.fade < 1) return;
      this.here = { ...next, isSlow: false };
      this.yaw = next.cutYaw;
      this.path.shift();
      return;
    }
    this.fade = Math.max(0, this.fade - seconds / FADE_SECONDS);
    const left = this.metresLeft() / this.stride;
    const hurry = TEMPO * this.pace * (1 + Math.max(0, left - 9) / 14);
    const error = wrapAngle(this.wantedYaw(left) - this.yaw);
    const turn = Math.min(
      Math.abs(error),
      Math.min(TURN_RADIANS_PER_SECOND, 0.4 + 7 * Math.abs(error)) * hurry * seconds,
    );
    this.yaw = wrapAngle(this.yaw + Math.sign(error) * turn);
    // It turns toward the way before setting off, and slows as it arrives.
    const readiness = Math.max(0.12, Math.cos(Math.min(Math.abs(error), Math.PI / 2)));
    const easing = Math.min(1, 0.35 + left / SETTLING_METRES);
    const { point, passed } = this.along(
      METRES_PER_SECOND * this.stride * hurry * readiness * easing * seconds,
    );
    this.here = point;
    this.path.splice(0, passed);
  }

  private wantedYaw(metresLeft: number): number {
    const { point } = this.along(LOOK_AHEAD_METRES * this.stride);
    if (metresLeft < SETTLING_METRES && this.path.every(({ cutYaw }) => cutYaw === undefined))
      return this.finalYaw;
    if (flatDistance(point, this.here) <= 0.05) return this.yaw;
    return this.isBackward ? yawToward(point, this.here) : yawToward(this.here, point);
  }

  /** The point this far along the path, stopping short of any fade, and how many waypoints lie before it. */
  private along(metres: number): { point: Waypoint; passed: number } {
    let point = this.here;
    let left = metres;
    for (const [passed, next] of this.path.entries()) {
      if (next.cutYaw !== undefined) return { point, passed };
      const length = flatDistance(point, next);
      if (length > left) {
        const share = left / length;
        return {
          point: { ...between(point, next, share), room: point.room, transform: point.transform },
          passed,
        };
      }
      left -= length;
      point = next;
    }
    return { point, passed: this.path.length };
  }

  private metresLeft(): number {
    return this.path.reduce(
      (sum, next, index) =>
        sum + (next.cutYaw === undefined ? flatDistance(this.path[index - 1] ?? this.here, next) : 0),
      0,
    );
  }
}
