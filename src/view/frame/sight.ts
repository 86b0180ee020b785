import { farEndOf, hasPassed, isPortal } from "../../plan/doorways.ts";
import type { FloorPlan } from "../../plan/floor-plan.ts";
import { type Eye, flatDistance, measure, offset, type Stance } from "../../plan/measures.ts";
import type { Doorway, Opening, RoomPlan } from "../../plan/room-plan.ts";
import { chained, inverseOf, transformPoint, transformStance } from "../../plan/transform.ts";
import { isOutdoors } from "../../world/kit.ts";
import type { Id } from "../../world/script.ts";
import { roomStyle } from "../kit.ts";
import { spaceOf } from "../scenery/build.ts";
import { TUNNEL_METRES } from "../scenery/mouths.ts";
import { COUNTRY_METRES, SIGHT_METRES } from "../shaders/light.ts";
import { type Camera, overlap, union, type Window, withWindow } from "./camera.ts";
import { OWN_VIEW, type View } from "./view.ts";

/** Walls stray from the plan, rough ones most, so openings are taken to be this much larger. */
const MARGIN_METRES = { rough: 0.15, smooth: 0.02 } as const;
/** A portal seen exactly edge on would cover nothing, so the eye is kept this far from its sill. */
const SILL_CLEARANCE_METRES = 0.004;
/** The stencil has eight bits. */
const MOST_VIEWS = 255;

/** The doorways as they are in this frame. */
export interface Ways {
  readonly now: (room: RoomPlan, doorway: Doorway) => Doorway;
  /** Whether a door hides the room beyond it. */
  readonly blocks: (door: Id) => boolean;
}

/** A room where it appears. One that is seen through two portals appears twice. */
export interface RoomInstance {
  readonly room: RoomPlan;
  readonly view: View;
  /** The parts of the screen that it shows in, such as the two sides of a pillar. */
  windows: readonly Window[];
  /** Its doorways that may be seen, as they now are, by the doorways of its plan. */
  readonly doorways: Map<Doorway["wall"], Doorway>;
  /** The far end of the portal that it is seen through. */
  readonly entrance?: Doorway;
}

export interface VisibleRooms {
  /** By their views, and in each the nearest first. */
  readonly instances: readonly RoomInstance[];
  /** Those beyond portals. Each comes after all that are less deep. */
  readonly views: readonly View[];
}

/** The room that an eye is really in. A walker may be a step past the sill before the rules hear of it. */
export function standpointOf(plan: FloorPlan, id: Id, given: Eye, ways: Ways): { here: RoomPlan; eye: Eye } {
  const room = plan.room(id);
  for (const doorway of room.doorways.map((one) => ways.now(room, one))) {
    const { neighbour, sill, transform } = doorway;
    const clearance = isPortal(doorway) ? SILL_CLEARANCE_METRES : 0;
    if (neighbour === undefined || !hasPassed(doorway, given, -clearance)) continue;
    const { ahead } = measure(sill, given);
    const { x, z } = offset({ ...given, yaw: sill.yaw }, Math.max(0, clearance - ahead));
    return { here: plan.room(neighbour), eye: transformStance(transform, { ...given, x, z }) };
  }
  return { here: room, eye: given };
}

/** Narrows a window to what shows through an opening. One that the eye has reached narrows nothing. */
function through(
  camera: Camera,
  foot: Stance,
  opening: Opening,
  window: Window,
  margin: number,
): Window | undefined {
  const { ahead, right } = measure(foot, camera.eye);
  const [half, top] = [opening.halfWidth + margin, opening.height + margin];
  const up = camera.eye.y - foot.y;
  if (ahead > -MARGIN_METRES.rough && Math.abs(right) < half && up > 0 && up < top) return window;
  if (ahead > 0) return undefined;
  const corner = (across: number, y: number): Stance => offset(foot, 0, across, y);
  const shown = camera.windowOf([
    corner(-half, -margin),
    corner(half, -margin),
    corner(half, top),
    corner(-half, top),
  ]);
  return shown && overlap(shown, window);
}

/** The room above or below, and the window on it. Sight passes a well only away from the eye. */
function throughWell(
  camera: Camera,
  { well }: RoomPlan,
  view: View,
  window: Window,
): { id: Id; window: Window } | undefined {
  const rim = well?.rim.map((corner) => transformPoint(view.transform, corner));
  if (!well || !rim?.[0] || rim[0].y > camera.eye.y !== well.isOverhead) return undefined;
  const shown = camera.windowOf(rim);
  const beyond = shown && overlap(shown, window);
  return beyond && { id: well.neighbour, window: beyond };
}

/** Follows the lines of sight from room to room, through each window and well in view, and each doorway that no door blocks. */
export function visibleRooms(plan: FloorPlan, camera: Camera, here: RoomPlan, ways: Ways): VisibleRooms {
  const instances: RoomInstance[] = [];
  const starts: { view: View; id: Id; entrance?: Doorway; by?: Doorway["wall"] }[] = [
    { view: OWN_VIEW, id: here.id },
  ];

  const add = (room: RoomPlan, view: View, window: Window, entrance?: Doorway): RoomInstance => {
    const known = instances.find((one) => one.room.id === room.id && one.view === view);
    const instance = known ?? { room, view, windows: [], doorways: new Map(), entrance };
    instance.windows = withWindow(instance.windows, window);
    if (!known) instances.push(instance);
    if (entrance) instance.doorways.set(entrance.wall, entrance);
    return instance;
  };

  /** Gives the window on the room beyond. Sight only ever crosses a sill away from the eye, and ends in the fog, so it cannot run in a circle. */
  const look = (
    { room, view, doorways }: RoomInstance,
    doorway: Doorway,
    window: Window,
  ): Window | undefined => {
    const { neighbour, door, wall } = doorway;
    const sill = transformStance(view.transform, doorway.sill);
    if (view.portal && measure(view.portal.sill, sill).ahead < 0) return undefined;
    const isFacing = measure(sill, camera.eye).ahead <= (neighbour === undefined ? TUNNEL_METRES : 0);
    const metres = flatDistance(sill, camera.eye);
    // Out of doors no wall stands between the eye and the end of a passage.
    const isOpenAir = isOutdoors(room.scene);
    const mouth = isOpenAir ? sill : transformStance(view.transform, wall);
    const near =
      isFacing && metres <= COUNTRY_METRES && through(camera, mouth, doorway, window, MARGIN_METRES.rough);
    if (!near) return undefined;
    if (isOpenAir || metres <= SIGHT_METRES) doorways.set(wall, doorway);
    if (neighbour === undefined || (door !== undefined && ways.blocks(door))) return undefined;
    if (metres > SIGHT_METRES && !isOutdoors(plan.room(neighbour).scene)) return undefined;
    const { rough, hollowOut } = roomStyle(room);
    return through(
      camera,
      sill,
      doorway,
      near,
      MARGIN_METRES[isOpenAir || rough || hollowOut ? "rough" : "smooth"],
    );
  };

  const openPortal = (
    { room, view: parent }: RoomInstance,
    doorway: Doorway,
    id: Id,
    window: Window,
  ): void => {
    const known = starts.find(({ view, by }) => view.portal?.from === parent && by === doorway.wall);
    if (known) known.view.window = union(known.view.window, window);
    if (known || starts.length > MOST_VIEWS) return;
    const { halfWidth, height } = doorway;
    const view: View = {
      id: starts.length,
      depth: parent.depth + 1,
      transform: chained(inverseOf(doorway.transform), parent.transform),
      window,
      portal: { from: parent, sill: transformStance(parent.transform, doorway.sill), halfWidth, height },
    };
    starts.push({ view, id, entrance: farEndOf(room.id, doorway, plan.room(id)), by: doorway.wall });
  };

  for (const { view, id: first, entrance } of starts) {
    const queue = [{ id: first, window: view.window }];
    for (const { id, window } of queue) {
      for (const room of spaceOf(plan, id)) {
        const instance = add(room, view, window, room.id === first ? entrance : undefined);
        const beyondWell = throughWell(camera, room, view, window);
        if (beyondWell) queue.push(beyondWell);
        for (const doorway of [...room.doorways.map((one) => ways.now(room, one)), ...(room.windows ?? [])]) {
          const { neighbour, wall } = doorway;
          const beyond = wall === instance.entrance?.wall ? undefined : look(instance, doorway, window);
          if (!beyond || neighbour === undefined) continue;
          if (isPortal(doorway)) openPortal(instance, doorway, neighbour, beyond);
          else if (neighbour !== first) queue.push({ id: neighbour, window: beyond });
        }
      }
    }
  }
  return { instances, views: starts.slice(1).map(({ view }) => view) };
}
