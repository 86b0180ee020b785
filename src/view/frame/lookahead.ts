import { everyWayOf } from "../../plan/doorways.ts";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import { flatDistance, wrapAngle } from "../../plan/measures.ts";
import type { Doorway, RoomPlan } from "../../plan/room-plan.ts";
import type { Id } from "../../world/script.ts";
import { SIGHT_METRES } from "../shaders/light.ts";
import type { Work } from "../work.ts";

/** Well under the number of designs that the scenery store keeps. */
const MOST_ROOMS = 24;
/** Each frame gives this share of its length to the work, within limits. A slow frame covers more ground. */
const EFFORT = { share: 0.16, leastMilliseconds: 1, mostMilliseconds: 16 } as const;

/** A doorway that faces within this angle of the last can be seen through it. */
const STRAIGHT_ON_RADIANS = Math.PI / 4;

/** The rooms that lie straight on through a doorway, as far as can be seen. */
function* vista(plan: FloorPlan, from: RoomPlan, first: Doorway): Generator<RoomPlan | undefined> {
  let [room, doorway, metres]: [RoomPlan, Doorway | undefined, number] = [from, first, 0];
  while (doorway?.neighbour !== undefined && metres < SIGHT_METRES) {
    const yaw: number = doorway.sill.yaw + doorway.transform.yaw;
    metres += 2 * flatDistance(room.centre, doorway.sill);
    yield* plan.prepare(doorway.neighbour);
    room = plan.room(doorway.neighbour);
    yield room;
    doorway = [...room.doorways, ...(room.windows ?? [])].find(
      ({ sill }) => Math.abs(wrapAngle(sill.yaw - yaw)) < STRAIGHT_ON_RADIANS,
    );
  }
}

/**
 * Rooms in the order in which they could come into view: each vista from here, then from next door, and so on.
 * Between them it gives undefined for each step of planning the next.
 */
export function* roomsAhead(plan: FloorPlan, here: Id): Generator<RoomPlan | undefined> {
  const [standpoints, given] = [new Set([here]), new Set([here])];
  for (const id of standpoints) {
    const standpoint = plan.room(id);
    const { staircase, well, windows = [] } = standpoint;
    if (staircase) standpoints.add(staircase.foot).add(staircase.head);
    if (given.size > MOST_ROOMS) return;
    if (well && !given.has(well.neighbour)) yield plan.room(well.neighbour);
    if (well) given.add(well.neighbour);
    for (const doorway of [...standpoint.doorways.flatMap(everyWayOf), ...windows]) {
      if (doorway.neighbour !== undefined && !windows.includes(doorway)) standpoints.add(doorway.neighbour);
      for (const room of vista(plan, standpoint, doorway)) {
        if (given.size > MOST_ROOMS) return;
        if (!room || !given.has(room.id)) yield room;
        if (room) given.add(room.id);
      }
    }
  }
}

/** Models what may be seen next, a little in each frame, so that no frame has to model a whole room. */
export class Lookahead {
  private work: Work | undefined;
  private from: Id | undefined;
  private isResting = false;

  constructor(
    private readonly plan: FloorPlan,
    private readonly prepare: (room: RoomPlan) => Work,
  ) {}

  /** Leaves the next frame to other work, such as a turn. */
  rest(): void {
    this.isResting = true;
  }

  /** Does one frame's share. False once there is nothing left to do from here. */
  advance(here: Id, frameSeconds: number): boolean {
    if (here !== this.from) this.work = this.prepareAhead(here);
    this.from = here;
    const { share, leastMilliseconds, mostMilliseconds } = EFFORT;
    const effort = Math.min(mostMilliseconds, Math.max(leastMilliseconds, 1000 * frameSeconds * share));
    const deadline = performance.now() + (this.isResting ? 0 : effort);
    this.isResting = false;
    while (this.work && performance.now() < deadline) if (this.work.next().done) this.work = undefined;
    return this.work !== undefined;
  }

  private *prepareAhead(here: Id): Work {
    for (const room of roomsAhead(this.plan, here)) {
      yield;
      if (room) yield* this.prepare(room);
    }
  }
}
