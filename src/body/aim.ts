import type { FloorPlan } from "../plan/floor-plan.ts";
import type { ItemPose, ItemPoses } from "../plan/item-pose.ts";
import {
  BACKDROP,
  BEAM_HEIGHT,
  EYE_HEIGHT,
  type Eye,
  flatDistance,
  offset,
  type Point,
  wrapAngle,
  yawToward,
} from "../plan/measures.ts";
import type { Prop } from "../plan/room-plan.ts";
import { canSee } from "../rules/reach.ts";
import type { State } from "../rules/state.ts";
import { Actor } from "../world/actor.ts";
import type { Id } from "../world/script.ts";
import { Item } from "../world/thing.ts";

const REACH_METRES = 4.2;
/** An item on show hovers this far above the floor. */
const SHOW_HEIGHT = 0.8;
/** A thing's middle is well inside even an upright phone's picture within these, to the side and up or down. */
const IN_VIEW_RADIANS = { yaw: 0.4, pitch: 0.5 } as const;
/** How much a step away, and a glance up or down, count against a thing beside a turn of the head. */
const COST_PER_METRE = 0.035;
const PITCH_WEIGHT = 0.15;
/** A companion at one's heels should not get between the crosshair and the thing that one came to use. */
const FOLLOWER_COST = 0.2;

interface Target {
  readonly id: Id;
  readonly at: Point;
  readonly radius: number;
  readonly cost?: number;
  /** It can be underfoot or overhead, where a player who has only keys cannot look. */
  readonly isLoose?: boolean;
  /** One who stands under it has it to hand, whichever way they face. */
  readonly isOverhead?: boolean;
  /** It stands beyond the fence, so it is in reach from wherever it is seen. */
  readonly isDistant?: boolean;
}

function itemTarget(id: Id, pose: ItemPose): Target {
  const at = { ...pose, y: pose.y + (pose.rotation ? 0 : SHOW_HEIGHT) };
  return { id, at, radius: 0.3, cost: -0.05, isLoose: true };
}

function propTarget(prop: Prop): Target {
  const { thing: id, spot } = prop;
  if (spot === "centre") return { id, at: { ...prop, y: prop.y + 1.4 }, radius: 1, cost: 0.1 };
  if (spot === "overhead")
    return { id, at: { ...prop, y: prop.y + BEAM_HEIGHT }, radius: 1.2, isLoose: true, isOverhead: true };
  if (spot === "backdrop")
    return {
      id,
      at: { ...prop, y: prop.y + EYE_HEIGHT },
      radius: BACKDROP.width / 2,
      cost: 0.3,
      isDistant: true,
    };
  if (spot === "flat") return { id, at: prop, radius: 0.8, cost: 0.3 };
  return {
    id,
    at: offset(prop, spot === "hung" ? 0.1 : 0.4, 0, spot === "hung" ? 1.55 : 1),
    radius: 0.55,
  };
}

/** What the crosshair is on, or else the nearest thing in plain view. It is always something that the rules put in reach. */
export function aim(
  state: State,
  plan: FloorPlan,
  items: ItemPoses,
  eye: Eye,
  whereIs: (actor: Id) => Point | undefined,
): Id | undefined {
  const room = plan.room(state.room.id);
  const player = state.player.id;
  const loose = state.contents(room.id).flatMap((entity): Target[] => {
    const { id } = entity;
    if (entity instanceof Item) return [itemTarget(id, items.poseOf(id, room.id))];
    const at = entity instanceof Actor && id !== player ? whereIs(id) : undefined;
    // A follower who is underfoot has come there unseen, and was not walked up to.
    const isLoose = state.leader.get(id) === null;
    const cost = isLoose ? -0.03 : FOLLOWER_COST;
    return at ? [{ id, at: { ...at, y: at.y + 0.8 }, radius: 0.4, cost, isLoose }] : [];
  });
  // An open door is just a way through, and offering to shut it would get in the way of everything beyond.
  const doors = room.doorways.flatMap(({ door, sill }): Target[] =>
    door === undefined || state.open.get(door)
      ? []
      : [{ id: door, at: { ...sill, y: sill.y + 1.4 }, radius: 0.9, cost: 0.05 }],
  );

  let best: { id: Id; cost: number } | undefined;
  for (const target of [...room.props.map(propTarget), ...loose, ...doors]) {
    const { id, at, radius, cost: handicap = 0, isLoose, isOverhead, isDistant } = target;
    const distance = flatDistance(eye, at);
    const halfAngle = Math.atan2(radius, distance);
    const offBy = Math.abs(wrapAngle(yawToward(eye, at) - eye.yaw));
    const glance = Math.abs(Math.atan2(at.y - eye.y, distance) - eye.pitch);
    const isInView =
      offBy < Math.max(IN_VIEW_RADIANS.yaw, halfAngle / 2) &&
      (isLoose || glance < IN_VIEW_RADIANS.pitch + halfAngle / 2);
    const isInReach =
      isDistant || (distance - radius <= REACH_METRES && Math.abs(at.y - eye.y) < EYE_HEIGHT + 0.8);
    const isBeneath = isOverhead && distance < radius;
    if (!(isInView || isBeneath) || !isInReach || !canSee(state, player, id)) continue;
    const aside = Math.max(0, offBy - halfAngle);
    const cost = aside + offBy / 4 + distance * COST_PER_METRE + glance * PITCH_WEIGHT + handicap;
    if (!best || cost < best.cost) best = { id, cost };
  }
  return best?.id;
}
