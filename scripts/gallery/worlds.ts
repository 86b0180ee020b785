import { openWorld } from "../../src/formats/open-world.ts";
import { FloorPlan } from "../../src/plan/floor-plan.ts";
import { EYE_HEIGHT } from "../../src/plan/measures.ts";
import type { Doorway, RoomPlan } from "../../src/plan/room-plan.ts";
import { arrivalStance } from "../../src/plan/stances.ts";
import { State } from "../../src/rules/state.ts";
import { Actor } from "../../src/world/actor.ts";
import { Item } from "../../src/world/thing.ts";
import type { Pose } from "./shots.ts";

const VIEWS_OF_A_WORLD = 6;
/** A world with enough dark rooms gives them this many of its views. */
const VIEWS_IN_THE_DARK = 4;

export interface Written {
  readonly name: string;
  readonly files: readonly { readonly name: string; readonly base64: string }[];
}

/** By name, once they have been listed. */
export const PLANS = new Map<string, FloorPlan>();
const views = new Map<string, { plan: FloorPlan; room: RoomPlan }>();

function dragonIn(state: State, room: string): string | undefined {
  return state.contents(room).find((one) => one instanceof Actor && one.spec.look?.model === "dragon")?.id;
}

export function planOfFiles(name: string, files: Parameters<typeof openWorld>[0]): FloorPlan {
  const { loaded } = openWorld(files);
  if (!loaded) throw new Error(`The world ${name} could not be opened.`);
  return new FloorPlan(loaded.world);
}

/** Opens a written world and names its shots: the best furnished room of each scene, and then the next best. */
export function shotsOfWorld({ name, files }: Written): string[] {
  const plan = planOfFiles(
    name,
    files.map((file) => ({
      name: file.name,
      bytes: Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0)),
    })),
  );
  PLANS.set(name, plan);
  const state = new State(plan.world);
  const worth = ({ id, props, doorways }: RoomPlan): number =>
    props.length +
    doorways.length +
    (dragonIn(state, id) ? 20 : 0) +
    (props.some(({ spot }) => spot === "backdrop") ? 5 : 0);
  const rooms = [...plan.world.rooms()]
    .filter(({ id }) => plan.hasPlace(id))
    .map(({ id }) => plan.room(id))
    .sort((one, other) => worth(other) - worth(one));
  const rank = (room: RoomPlan): number => rooms.filter(({ scene }) => scene === room.scene).indexOf(room);
  const best = rooms.toSorted((one, other) => rank(one) - rank(other));
  const dark = best.filter(({ id }) => plan.world.room(id).spec.dark);
  const furnishing = ({ props }: RoomPlan): string => props.map(({ model }) => model).join();
  const unlike = dark.filter((room) => dark.find((one) => furnishing(one) === furnishing(room)) === room);
  const underground = dark.length > rooms.length / 2 ? unlike.slice(0, VIEWS_IN_THE_DARK) : [];
  return [...new Set([...underground, ...best])].slice(0, VIEWS_OF_A_WORLD).map((room, index) => {
    const shot = `world-${name}-${index + 1}-${room.scene}`;
    views.set(shot, { plan, room });
    return shot;
  });
}

/** As one who has come in by a doorway sees the room, with its lamps lit, carrying any light that the world has. */
export function poseOnArrival(plan: FloorPlan, room: RoomPlan, doorway: Doorway | undefined): Pose {
  const state = new State(plan.world);
  state.place.set(state.player.id, room.id);
  for (const { id } of plan.world.rooms()) state.visited.set(id, true);
  for (const thing of plan.world.spec.things ?? []) {
    if (thing instanceof Item && thing.hasTag("light")) state.place.set(thing.id, state.player.id);
  }
  const stance = arrivalStance(room, doorway);
  return { state, plan, room: room.id, eye: { ...stance, y: stance.y + EYE_HEIGHT, pitch: 0 } };
}

export function poseInWorld(shot: string): Pose | undefined {
  const view = views.get(shot);
  const pose = view && poseOnArrival(view.plan, view.room, undefined);
  return pose && { ...pose, sitter: dragonIn(pose.state, pose.room) };
}
