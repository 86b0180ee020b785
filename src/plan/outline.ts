import type { Compass } from "../world/direction.ts";
import {
  type FlatPoint,
  flatDistance,
  forwardOf,
  gapTo,
  type Interval,
  measure,
  obstacleAt,
  type Point,
  QUARTER_TURN,
  type Stance,
  wrapAngle,
  yawOf,
} from "./measures.ts";
import type { BareRoom, Opening, Wall } from "./room-plan.ts";

/** Feet that are further than this above or below a floor are on another storey. */
const LEVEL_METRES = 3;

interface Walled<Side extends Wall = Wall> extends Pick<BareRoom, "centre" | "outline"> {
  readonly walls: readonly Side[];
}

/** The walls of an outline, which runs clockwise from above and is measured from the centre. */
export function wallsOf(centre: Point, outline: readonly FlatPoint[], thickness: number): Wall[] {
  return outline.map((from, index) => {
    const to = outline[(index + 1) % outline.length] ?? from;
    const [x, z] = [(from.x + to.x) / 2, (from.z + to.z) / 2];
    const yaw = Math.atan2(from.z - to.z, to.x - from.x);
    const outward = forwardOf(yaw);
    const [halfLength, distance] = [flatDistance(from, to) / 2, x * outward.x + z * outward.z];
    return { x: centre.x + x, y: centre.y, z: centre.z + z, yaw, outward, halfLength, distance, thickness };
  });
}

/** The wall that faces most nearly this way. */
export function wallFacing<Side extends Wall>({ walls }: Walled<Side>, yaw: number): Side {
  const error = (wall: Wall): number => Math.abs(wrapAngle(wall.yaw - yaw));
  return walls.reduce((best, wall) => (error(wall) < error(best) ? wall : best));
}

/** The wall that the world means by a point of the compass. */
export function wallCalled(room: BareRoom, side: Compass): Wall {
  return room.doorways.find((doorway) => doorway.side === side)?.wall ?? wallFacing(room, yawOf(side));
}

/** The wall that a room is first entered by, or the one that faces so many quarter turns to the right of that. */
export function entranceOf(room: BareRoom, quarters = 0): Wall {
  const entrance = room.doorways[room.interior?.entrance ?? 0]?.wall ?? wallFacing(room, yawOf("south"));
  return quarters === 0 ? entrance : wallFacing(room, entrance.yaw - quarters * QUARTER_TURN);
}

export function isOpen({ doorways }: BareRoom, wall: Wall): boolean {
  return doorways.some((doorway) => doorway.wall === wall);
}

/** Whether a point is over the room's floor. */
export function isInOutline({ centre, outline }: Walled, point: FlatPoint): boolean {
  const x = point.x - centre.x;
  const z = point.z - centre.z;
  let inside = false;
  let from = outline[outline.length - 1] as FlatPoint;
  for (const to of outline) {
    if (from.z > z !== to.z > z && x < from.x + ((z - from.z) * (to.x - from.x)) / (to.z - from.z))
      inside = !inside;
    from = to;
  }
  return inside;
}

/**
 * The wall nearest to a point, how far to the right of its middle the point is, and how far inside the room.
 * Outside, `inset` is negative, and is measured so that corners stay sharp. It runs for every vertex of a mesh.
 */
export function nearestWall<Side extends Wall>(
  room: Walled<Side>,
  point: FlatPoint,
): { wall: Side; right: number; inset: number } {
  const { x, z } = point;
  let wall = room.walls[0] as Side;
  let least = Infinity;
  let ahead = 0;
  let right = 0;
  for (const other of room.walls) {
    const { outward } = other;
    const out = (x - other.x) * outward.x + (z - other.z) * outward.z;
    const along = (z - other.z) * outward.x - (x - other.x) * outward.z;
    const squared = out * out + Math.max(0, Math.abs(along) - other.halfLength) ** 2;
    if (squared >= least) continue;
    wall = other;
    least = squared;
    ahead = out;
    right = along;
  }
  const pastEnd = Math.abs(right) - wall.halfLength;
  if (pastEnd <= 0) return { wall, right, inset: -ahead };
  const gap = Math.max(Math.abs(ahead), pastEnd);
  return { wall, right, inset: isInOutline(room, point) ? gap : -gap };
}

export function insetOf(room: Walled, point: FlatPoint): number {
  return nearestWall(room, point).inset;
}

/** Whether a point is in the passage through a wall, on this side of its sill, give or take a margin. */
export function isInPassage({ wall, halfWidth }: Opening, point: FlatPoint, margin = 0): boolean {
  const { ahead, right } = measure(wall, point);
  return ahead >= -margin && ahead <= wall.thickness + margin && Math.abs(right) <= halfWidth + margin;
}

/** How far feet are above or below the heights that belong to a room. A staircase changes hands half way up. */
function climbFrom({ staircase, centre, floorAt }: BareRoom, feet: Point): number {
  if (staircase) return Math.abs(feet.y - centre.y) - staircase.rise / 2;
  return Math.abs(feet.y - floorAt(feet)) - LEVEL_METRES;
}

/** Whether feet at this point stand in this room, or in the near half of one of its passages. */
export function isWithin(room: BareRoom, feet: Point, margin = 0): boolean {
  if (climbFrom(room, feet) > margin) return false;
  return (
    insetOf(room, feet) >= -margin || room.doorways.some((doorway) => isInPassage(doorway, feet, margin))
  );
}

/** How far feet are from a room, taking its passages to be part of it. */
export function distanceFrom(room: BareRoom, feet: Point): number {
  const passages = room.doorways.map(({ wall, halfWidth }) =>
    gapTo(obstacleAt(wall, [0, wall.thickness], [-halfWidth, halfWidth], [0, 0]), feet),
  );
  return Math.min(Math.max(0, -insetOf(room, feet)), ...passages) + Math.max(0, climbFrom(room, feet));
}

/** The same place, at the height of the floor there. */
export function onFloor<Place extends Point>({ floorAt }: BareRoom, place: Place): Place {
  return { ...place, y: floorAt(place) };
}

/** How far east or west of its centre a room reaches, and how far north or south. */
export function halfSizeOf({ outline }: Walled): FlatPoint {
  const furthest = (axis: keyof FlatPoint): number =>
    Math.max(...outline.map((corner) => Math.abs(corner[axis])));
  return { x: furthest("x"), z: furthest("z") };
}

/** Where a line that runs from left to right through a stance first and last meets the outline. */
export function spanThrough({ centre, outline }: Walled, stance: Stance): Interval | undefined {
  const corners = outline.map(({ x, z }) => measure(stance, { x: centre.x + x, z: centre.z + z }));
  const meetings = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    if (from.ahead > 0 === to.ahead > 0) return [];
    return [from.right + ((to.right - from.right) * from.ahead) / (from.ahead - to.ahead)];
  });
  return meetings.length > 0 ? [Math.min(...meetings), Math.max(...meetings)] : undefined;
}
