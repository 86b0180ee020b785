import type { FloorPlan } from "../plan/floor-plan.ts";
import type { ItemPose, ItemPoses } from "../plan/item-pose.ts";
import { flatDistance, type Point, type Stance } from "../plan/measures.ts";
import type { RoomPlan } from "../plan/room-plan.ts";
import type { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import type { Equipment } from "./equipment.ts";
import type { Tumbles } from "./physics/tumbles.ts";

const ITEM_SPACING = 0.45;

export type Poses = Map<Id, { readonly room: Id; readonly pose: ItemPose }>;

/** Where the items that lie in rooms are: on show in a clear place, or wherever they tumbled when dropped. */
export class LooseItems implements ItemPoses {
  private readonly poses: Poses = new Map();
  private tumbles: Tumbles | undefined;

  constructor(
    private readonly state: State,
    private readonly plan: FloorPlan,
  ) {}

  equip({ Tumbles }: Equipment): void {
    this.tumbles ??= Tumbles && new Tumbles(this.poses);
  }

  poseOf(item: Id, room: Id): ItemPose {
    const known = this.poses.get(item);
    if (known?.room === room) return known.pose;
    const pose = this.freeSpot(this.plan.room(room), item);
    this.poses.set(item, { room, pose });
    return pose;
  }

  private freeSpot({ id, itemSpots, centre }: RoomPlan, item: Id): Point {
    const taken = this.state.itemsIn(id).flatMap((other) => {
      const known = this.poses.get(other.id);
      return other.id !== item && known?.room === id ? [known.pose] : [];
    });
    const isFree = (spot: Point): boolean => taken.every((pose) => flatDistance(pose, spot) > ITEM_SPACING);
    return itemSpots.find(isFree) ?? itemSpots[taken.length % itemSpots.length] ?? centre;
  }

  /** Lets an item fall from the hand of one who stands here. On a flight of stairs it is set on the landing. */
  toss(item: Id, room: Id, from: Stance): void {
    this.poses.delete(item);
    this.tumbles?.toss(item, this.plan.room(room), from);
  }

  step(): void {
    this.tumbles?.step();
  }
}
