import type { Compass } from "../world/direction.ts";
import type { Id } from "../world/script.ts";
import { doorwayBetween } from "./doorways.ts";
import {
  offset,
  type Point,
  QUARTER_TURN,
  type Stance,
  stanceAt,
  turnedBy,
  wrapAngle,
  yawToward,
} from "./measures.ts";
import { isClear } from "./obstacles.ts";
import { entranceOf, insetOf, onFloor, wallCalled } from "./outline.ts";
import type { Landscape } from "./places/country/landscape.ts";
import type { Doorway, RoomPlan, Wall } from "./room-plan.ts";

/** The distance from a hall's middle at which one goes round its landmark. */
export const RING_RADIUS = 1.9;
/** One who comes in turns no further than this from straight ahead, so the way on stays in view. */
const GLANCE_RADIANS = 0.55;
/** Off the stairs one stands well back from a door, but near enough to an open doorway to see through it. */
const LANDING_METRES = { door: 1.2, open: 0.55 } as const;

/** So far into the room from the middle of a wall, facing that wall. */
export function beforeWall(room: RoomPlan, wall: Wall, metres: number): Stance {
  return onFloor(room, offset(wall, -metres));
}

/** Just inside a room's doorway, facing out. */
export function insideDoorway(room: RoomPlan, wall: Wall): Stance {
  return beforeWall(room, wall, room.staircase ? 0.8 : 0.5);
}

/** So far back from the middle of a room, facing as a wall does. */
function behindCentre(room: RoomPlan, { yaw }: Stance, metres: number, right = 0): Stance {
  return onFloor(room, offset(stanceAt(room.centre, yaw), -metres, right));
}

/** Turned part of the way toward what a room has most to show. */
function turnedToFocus({ interior }: RoomPlan, stance: Stance): Stance {
  const turn = interior?.focus ? wrapAngle(yawToward(stance, interior.focus) - stance.yaw) : 0;
  const glance =
    Math.abs(turn) > QUARTER_TURN ? 0 : Math.sign(turn) * Math.min(Math.abs(turn) * 0.7, GLANCE_RADIANS);
  return stanceAt(stance, wrapAngle(stance.yaw + glance));
}

/** Open country says where it is best seen from, for each of its ways in. */
function viewpointAt(room: RoomPlan, { viewpoints }: Landscape, wall: Wall): Stance {
  const view = viewpoints[room.doorways.findIndex((doorway) => doorway.wall === wall)] ?? viewpoints[0];
  return onFloor(room, { ...view, x: room.centre.x + view.x, z: room.centre.z + view.z });
}

/** Where one stands who has come in by a doorway, or by the stairs: placed to see the room and every way on. */
export function arrivalStance(room: RoomPlan, enteredBy: Doorway | undefined): Stance {
  const wall = enteredBy?.wall ?? entranceOf(room);
  if (room.staircase && !enteredBy)
    return beforeWall(
      room,
      wall,
      room.doorways.some(({ door }) => door) ? LANDING_METRES.door : LANDING_METRES.open,
    );
  if (room.landscape) return viewpointAt(room, room.landscape, wall);
  if (room.interior) return turnedToFocus(room, turnedBy(beforeWall(room, wall, 0.3), 2));
  if (room.shape !== "corridor") return turnedBy(beforeWall(room, wall, 0.3), 2);
  const onward = room.doorways.find((doorway) => doorway.wall !== wall)?.wall ?? turnedBy(wall, 2);
  // A corridor that runs straight on is seen from end to end.
  const isStraight = Math.abs(wrapAngle(onward.yaw - wall.yaw)) > 3;
  if (isStraight && room.form !== "square") return turnedBy(beforeWall(room, wall, 0.3), 2);
  const places = [2.4, 1.8, 0.95].map((metres) => behindCentre(room, onward, metres));
  return (
    places.find((one) => insetOf(room, one) > 0.3 && isClear(room, one, 0.34)) ??
    behindCentre(room, onward, 0.6)
  );
}

/** Where one stands who has come from another room by no doorway: at the way that leads back there, if there is one. */
export function stanceComingFrom(room: RoomPlan, from: Id): Stance {
  const doorway = doorwayBetween(room, from) ?? room.doorways.find(({ to }) => to === from);
  if (room.staircase || doorway?.neighbour) return arrivalStance(room, doorway);
  // Out of a threshold one stands well clear of it, so that a step back does not take it again.
  if (!doorway || room.shape === "corridor") return openingStance(room);
  return turnedBy(beforeWall(room, doorway.wall, room.shape === "hall" ? 1.3 : 0.9), 2);
}

/** Where one stands who has backed out of another room: still facing the way that they came by, if there was one. */
export function stanceBackingFrom(room: RoomPlan, doorway: Doorway | undefined, facing: Compass): Stance {
  if (room.staircase) return turnedBy(arrivalStance(room, undefined), doorway ? 0 : 2);
  return doorway ? stanceFacing(room, doorway.wall) : openingStance(room, facing);
}

/** Where one stands, facing it, before taking the exit that this word takes. Undefined for a word with no exit. */
export function stanceBefore(room: RoomPlan, word: string): Stance | undefined {
  const doorway = room.doorways.find(({ words }) => words.includes(word));
  return doorway && insideDoorway(room, doorway.wall);
}

/**
 * Where one stands who did not walk in: at the start, or on becoming another adventurer. It is `where`, if that
 * is clear floor, and it faces `companion`, or else down an open way.
 */
export function openingStance(room: RoomPlan, facing?: Compass, where?: Point, companion?: Point): Stance {
  if (room.staircase) return arrivalStance(room, undefined);
  const wall = (facing ? undefined : room.doorways[0]?.wall) ?? wallCalled(room, facing ?? "north");
  if (where && insetOf(room, where) > 0 && where.y === room.floorAt(where) && isClear(room, where)) {
    return stanceAt(where, companion ? yawToward(where, companion) : wall.yaw);
  }
  const hasSight = room.landscape?.sites.some(({ look }) => look);
  return hasSight && !facing ? arrivalStance(room, undefined) : stanceFacing(room, wall);
}

/** The clear place that is furthest behind the middle of a room, and to one side of anything that stands there. */
function stanceAcrossFrom(room: RoomPlan, wall: Wall): Stance {
  const right = room.pillars.length > 0 ? RING_RADIUS : 0;
  const places = [3.6, 3, 2.4, 1.8, 1.2, 0.6, 0].map((metres) => behindCentre(room, wall, metres, right));
  const place = places.find((one) => insetOf(room, one) > 0.8 && isClear(room, one, 0.5));
  return place ? stanceAt(place, right ? yawToward(place, wall) : wall.yaw) : arrivalStance(room, undefined);
}

/** Out of doors one stands further back, with nothing close ahead, and on a bridge beside the parapet. */
function stanceInTheOpen(room: RoomPlan, { plan }: Landscape, wall: Wall): Stance {
  const right = room.pillars.length > 0 ? RING_RADIUS + 1 : plan === "bridge" ? RING_RADIUS : 0;
  const isOpen = (place: Stance): boolean =>
    insetOf(room, place) > 0.8 && [0, 1, 2, 3].every((metres) => isClear(room, offset(place, metres), 0.9));
  const place = [8, 6, 4, 2].map((metres) => behindCentre(room, wall, metres, right)).find(isOpen);
  return place ? stanceAt(place, right ? yawToward(place, wall) : wall.yaw) : arrivalStance(room, undefined);
}

/** Well back from a wall, with a clear view of it. */
function stanceFacing(room: RoomPlan, wall: Wall): Stance {
  if (room.landscape) return stanceInTheOpen(room, room.landscape, wall);
  if (room.interior) return stanceAcrossFrom(room, wall);
  // What stands in the middle would fill the first view, so one stands beside it and looks past.
  const beside = behindCentre(room, wall, 0.9, RING_RADIUS + 0.1);
  if (room.pillars.length > 0 && isClear(room, beside)) {
    return stanceAt(beside, yawToward(beside, offset(wall, wall.thickness)));
  }
  return behindCentre(room, wall, room.shape === "corridor" ? 0.6 : RING_RADIUS - 0.3);
}

/** Where one stands to see a beacon and its beam: well back and to one side, where there is room. */
export function stanceBehindBeacon(room: RoomPlan, shines: Compass): Stance {
  const wall = wallCalled(room, shines);
  return openingStance(room, shines, behindCentre(room, wall, 2.3, 1), offset(wall, -1));
}
