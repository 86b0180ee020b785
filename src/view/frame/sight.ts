import type { FloorPlan } from "../../plan/floor-plan.ts";
import {
  DOORWAY_HALF_WIDTH,
  DOORWAY_HEIGHT,
  type Eye,
  flatDistance,
  measure,
  offset,
  type Stance,
} from "../../plan/measures.ts";
import { doorwayPassed } from "../../plan/outline.ts";
import type { Doorway, RoomPlan } from "../../plan/room-plan.ts";
import {
  chained,
  inverseOf,
  isSameTransform,
  PLAIN_STEP,
  type Transform,
  transformPoint,
  transformStance,
} from "../../plan/transform.ts";
import { isOutdoors } from "../../world/kit.ts";
import type { Id } from "../../world/script.ts";
import { spaceOf } from "../scenery/build.ts";
import { roomsAround } from "../scenery/neighbourhood.ts";
import { SIGHT_METRES } from "../shaders/light.ts";
import { type Camera, overlap, union, WHOLE_SCREEN, type Window } from "./camera.ts";

/** Rough walls stray a little from the plan, so openings are taken to be this much larger. */
const MARGIN_METRES = 0.15;

/** Open country has faded away by this distance. */
export const COUNTRY_METRES = 24;

/** A room where it appears. One that is reached by two ways that bend differently appears twice. */
export interface RoomInstance {
  readonly room: RoomPlan;
  /** From the room's coordinates to the eye's. */
  readonly transform: Transform;
  /** The part of the screen that it shows in. */
  window: Window;
  /** Its doorways that may be seen from this side. */
  readonly doorways: Set<Doorway>;
}

/** The rooms that stand on one stretch of open land, indoor ones too. They share their coordinates. */
export interface Country {
  readonly rooms: readonly RoomPlan[];
  readonly transform: Transform;
}

export interface VisibleRooms {
  /** The nearest first. */
  readonly instances: readonly RoomInstance[];
  readonly country?: Country;
}

/** The room that an eye is really in. A walker may be a step past the sill before the rules hear of it. */
export function standpointOf(plan: FloorPlan, id: Id, eye: Eye): { here: RoomPlan; eye: Eye } {
  const room = plan.room(id);
  const { neighbour, transform = PLAIN_STEP } = doorwayPassed(room, eye) ?? {};
  return {
    here: neighbour === undefined ? room : plan.room(neighbour),
    eye: transformStance(transform, eye),
  };
}

/** Narrows a window to what shows through an opening. One that the eye has reached narrows nothing. */
function through(camera: Camera, opening: Stance, window: Window): Window | undefined {
  const { ahead, right } = measure(opening, camera.eye);
  const [half, top] = [DOORWAY_HALF_WIDTH + MARGIN_METRES, DOORWAY_HEIGHT + MARGIN_METRES];
  const up = camera.eye.y - opening.y;
  if (ahead > -MARGIN_METRES && Math.abs(right) < half && up > 0 && up < top) return window;
  if (ahead > 0) return undefined;
  const corner = (across: number, y: number): Stance => offset(opening, 0, across, y);
  const shown = camera.windowOf([corner(-half, 0), corner(half, 0), corner(half, top), corner(-half, top)]);
  return shown && overlap(shown, window);
}

/** Sight only ever crosses a sill away from the eye, and ends in the fog, so the search cannot run in a circle. */
function faces({ eye }: Camera, sill: Stance, isThreshold: boolean): boolean {
  return (
    measure(sill, eye).ahead <= (isThreshold ? MARGIN_METRES : 0) && flatDistance(sill, eye) <= SIGHT_METRES
  );
}

/** Follows the lines of sight from room to room, through each doorway in view that no door blocks. */
export function visibleRooms(
  plan: FloorPlan,
  camera: Camera,
  here: RoomPlan,
  blocks: (door: Id) => boolean,
): VisibleRooms {
  const instances: RoomInstance[] = [];
  const queue = [{ id: here.id, transform: PLAIN_STEP, window: WHOLE_SCREEN }];
  let country: Country | undefined;

  const add = (room: RoomPlan, transform: Transform, window: Window): RoomInstance => {
    const known = instances.find(
      (one) => one.room.id === room.id && isSameTransform(one.transform, transform),
    );
    const instance = known ?? { room, transform, window, doorways: new Set() };
    if (known) known.window = union(known.window, window);
    else instances.push(instance);
    return instance;
  };
  /** Nothing walls open country in: once any of it is seen, so is all of it that is near. */
  const gatherCountry = (first: RoomPlan, transform: Transform): Country => {
    const rooms = roomsAround(plan, first, transformPoint(inverseOf(transform), camera.eye), COUNTRY_METRES);
    for (const { id, scene } of rooms) {
      if (id !== first.id && isOutdoors(scene)) queue.push({ id, transform, window: WHOLE_SCREEN });
    }
    return { rooms, transform };
  };
  const follow = ({ room, transform, doorways }: RoomInstance, doorway: Doorway, window: Window): void => {
    const { neighbour, door } = doorway;
    const onward = chained(inverseOf(doorway.transform), transform);
    const isCountry = (): boolean =>
      neighbour !== undefined &&
      country !== undefined &&
      isOutdoors(plan.room(neighbour).scene) &&
      isSameTransform(onward, country.transform);
    if (isOutdoors(room.scene) && (neighbour === undefined || isCountry())) {
      doorways.add(doorway);
      return;
    }
    const sill = transformStance(transform, doorway.sill);
    const near =
      faces(camera, sill, neighbour === undefined) &&
      through(camera, offset(sill, -doorway.wall.thickness), window);
    if (!near) return;
    doorways.add(doorway);
    const isHome = neighbour === here.id && onward === PLAIN_STEP;
    if (neighbour === undefined || isHome || (door !== undefined && blocks(door)) || isCountry()) return;
    const far = through(camera, sill, near);
    if (far) queue.push({ id: neighbour, transform: onward, window: far });
  };

  for (const { id, transform, window } of queue) {
    for (const room of spaceOf(plan, id)) {
      const instance = add(room, transform, window);
      if (isOutdoors(room.scene)) country ??= gatherCountry(room, transform);
      for (const doorway of room.doorways) follow(instance, doorway, window);
    }
  }
  return { instances, country };
}
