import { Body, Box, Plane, Vec3, World } from "cannon-es";
import type { Point, Stance } from "../../plan/measures.ts";
import { isClear } from "../../plan/obstacles.ts";
import { insetOf } from "../../plan/outline.ts";
import type { RoomPlan } from "../../plan/room-plan.ts";
import type { Id } from "../../world/script.ts";
import { barAcross } from "../bars.ts";
import { TICK_SECONDS } from "../frame-time.ts";
import type { Poses } from "../loose-items.ts";
import { Colliders } from "./colliders.ts";

const HALF_SIZE = new Vec3(0.13, 0.13, 0.09);
const HAND_HEIGHT = 1.1;
const TOSS_METRES_PER_SECOND = 2.4;
const MAX_TUMBLE_SECONDS = 2.5;
/** Bodies are reused, so only this many items tumble at once. An older one is laid to rest. */
const TUMBLERS = 6;

interface Tumbler {
  readonly body: Body;
  item?: Id;
  seconds: number;
}

/** Dropped items while they fall, which it keeps up to date in `poses`. */
export class Tumbles {
  private readonly physics = new World({ gravity: new Vec3(0, -9.8, 0), allowSleep: true });
  private readonly colliders = new Colliders();
  private readonly floor = new Body({ mass: 0, shape: new Plane() });
  private readonly tumblers: Tumbler[] = Array.from({ length: TUMBLERS }, () => ({
    body: new Body({
      mass: 1,
      shape: new Box(HALF_SIZE),
      angularDamping: 0.3,
      sleepTimeLimit: 0.2,
      sleepSpeedLimit: 0.2,
    }),
    seconds: 0,
  }));
  private arena: RoomPlan | undefined;
  private tosses = 0;

  constructor(private readonly poses: Poses) {
    Object.assign(this.physics.defaultContactMaterial, { friction: 0.05, restitution: 0.35 });
    this.floor.quaternion.setFromEuler(-Math.PI / 2, 0, 0);
    this.physics.addBody(this.floor);
    this.physics.addBody(this.colliders.body);
  }

  toss(item: Id, room: RoomPlan, from: Stance): void {
    if (!this.isOpenFloor(room, from)) return;
    if (room.id !== this.arena?.id) this.moveArena(room);
    const tumbler = this.tumblers.find((one) => one.item === item) ?? this.tumblers[this.tosses % TUMBLERS];
    if (!tumbler) return;
    this.lay(tumbler);
    // Each toss goes a little to one side of the last, so that several things do not land in a heap.
    const yaw = from.yaw + ((this.tosses++ % 5) - 2) * 0.22;
    const { body } = Object.assign(tumbler, { item, seconds: 0 });
    body.position.set(from.x, room.centre.y + HAND_HEIGHT, from.z);
    body.quaternion.setFromEuler(0, yaw, 0);
    body.velocity.set(-Math.sin(yaw) * TOSS_METRES_PER_SECOND, 1.2, -Math.cos(yaw) * TOSS_METRES_PER_SECOND);
    body.angularVelocity.set(-5 * Math.cos(yaw), 2, 5 * Math.sin(yaw));
    body.wakeUp();
    this.physics.addBody(body);
    this.record(tumbler, room);
  }

  step(): void {
    const { arena } = this;
    const active = this.tumblers.filter(({ item }) => item !== undefined);
    if (!arena || active.length === 0) return;
    this.physics.step(TICK_SECONDS);
    for (const tumbler of active) {
      tumbler.seconds += TICK_SECONDS;
      this.record(tumbler, arena);
      if (tumbler.body.sleepState === Body.SLEEPING || tumbler.seconds > MAX_TUMBLE_SECONDS)
        this.lay(tumbler);
    }
  }

  private isOpenFloor(room: RoomPlan, point: Point): boolean {
    return insetOf(room, point) > 0 && (!room.staircase || room.floorAt(point) === room.centre.y);
  }

  /** Items tumble in one room at a time, with its doorways shut to them. */
  private moveArena(room: RoomPlan): void {
    for (const tumbler of this.tumblers) this.lay(tumbler);
    this.arena = room;
    const bars = room.doorways.map((doorway) =>
      barAcross({ ...doorway, neighbour: undefined, isInlet: false }),
    );
    this.colliders.replace(
      room.centre,
      { obstacles: [...room.obstacles, ...bars], pillars: room.pillars },
      0.4,
    );
    this.floor.position.set(room.centre.x, room.centre.y, room.centre.z);
    this.floor.aabbNeedsUpdate = true;
  }

  /** It tumbles on the level, and is shown as far above the floor as it is above that. */
  private record({ item, body }: Tumbler, room: RoomPlan): void {
    if (item === undefined) return;
    const { x, y, z } = body.position;
    this.poses.set(item, {
      room: room.id,
      pose: { x, y: y + room.floorAt({ x, z }) - room.centre.y, z, rotation: body.quaternion.clone() },
    });
  }

  /** Ends a tumble. An item that has not come to rest on open floor is put on show instead. */
  private lay(tumbler: Tumbler): void {
    const { item, body } = tumbler;
    const { arena } = this;
    if (item === undefined || !arena) return;
    const rest = { ...body.position, y: arena.floorAt(body.position) };
    const isLow = Math.abs(body.position.y - arena.centre.y) < 0.45;
    if (!isLow || !this.isOpenFloor(arena, rest) || !isClear(arena, rest, 0.05)) this.poses.delete(item);
    tumbler.item = undefined;
    this.physics.removeBody(body);
  }
}
