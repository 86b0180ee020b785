import type { Id } from "../world/script.ts";
import { doorwayBetween, farEndOf } from "./doorways.ts";
import type { FloorPlan } from "./floor-plan.ts";
import { BODY_RADIUS, between, flatDistance, offset, type Point, stanceAt, wrapAngle } from "./measures.ts";
import { isClear } from "./obstacles.ts";
import { isInPassage, isWithin, onFloor } from "./outline.ts";
import type { RoomPlan } from "./room-plan.ts";
import { stairHeight, stairPath } from "./staircase.ts";
import { insideDoorway, RING_RADIUS } from "./stances.ts";
import { inverseOf, PLAIN_STEP, type Transform, transformPoint } from "./transform.ts";

const SAMPLE_METRES = 0.15;
/** A path may cut this far above or below a floor that is not level. */
const STRIDE_HEIGHT = 0.3;
/** A path goes this wide of a corner that juts into the room. */
const CORNER_BERTH = 0.6;

/** A walk from one room into the next, all in the coordinates of the first. */
export interface PathAcross {
  /** The points in each room, ends included. */
  readonly leaving: readonly Point[];
  readonly entering: readonly Point[];
  /** From those coordinates to the second room's. */
  readonly transform: Transform;
}

function isOnFloor({ staircase, floorAt }: RoomPlan, point: Point): boolean {
  const isNear = (height: number): boolean => Math.abs(height - point.y) < STRIDE_HEIGHT;
  if (!staircase) return isNear(floorAt(point));
  return isNear(stairHeight(staircase, point, false)) || isNear(stairHeight(staircase, point, true));
}

/** Whether the straight line between two points is clear and keeps to the floor. */
export function isClearBetween(room: RoomPlan, from: Point, to: Point, radius = BODY_RADIUS): boolean {
  const samples = Math.ceil(Math.hypot(flatDistance(from, to), to.y - from.y) / SAMPLE_METRES) + 1;
  for (let sample = 1; sample < samples; sample++) {
    const point = between(from, to, sample / samples);
    if (!isClear(room, point, radius) || !(room.isLevel || isOnFloor(room, point))) return false;
  }
  return true;
}

function waypointsOf(room: RoomPlan): Point[] {
  const { centre, walls, doorways, pillars, staircase } = room;
  if (staircase) return stairPath(staircase);
  const ring = Array.from({ length: 8 }, (_, eighths) =>
    offset(stanceAt(centre, (-eighths * Math.PI) / 4), RING_RADIUS),
  );
  const corners = walls
    .filter((wall, index) => wrapAngle((walls[(index + 1) % walls.length] ?? wall).yaw - wall.yaw) > 0)
    .map((wall) => offset(wall, -CORNER_BERTH, wall.halfLength + CORNER_BERTH));
  const doors = doorways.map(({ wall }) => insideDoorway(room, wall));
  return [...(pillars.length > 0 ? ring : [centre]), ...corners, ...doors].map((point) =>
    onFloor(room, point),
  );
}

/** The shortest clear way between two points of one room or stairwell, ends included. */
export function pathWithin(room: RoomPlan, from: Point, to: Point): Point[] {
  const nodes = [from, ...waypointsOf(room), to].map((point) => ({ point, cost: Infinity, path: [point] }));
  const open = new Set(nodes);
  if (nodes[0]) nodes[0].cost = 0;
  while (open.size > 0) {
    const node = [...open].reduce((best, other) => (other.cost < best.cost ? other : best));
    if (node.cost === Infinity) break;
    if (node === nodes.at(-1)) return node.path;
    open.delete(node);
    for (const next of open) {
      const cost = node.cost + flatDistance(node.point, next.point);
      // One who starts pressed against something may brush it on the first leg.
      const radius = node.point === from ? BODY_RADIUS / 2 : BODY_RADIUS + 0.1;
      if (cost >= next.cost || !isClearBetween(room, node.point, next.point, radius)) continue;
      Object.assign(next, { cost, path: [...node.path, next.point] });
    }
  }
  return [from, to];
}

/**
 * The way from a point in one room to a point in the next, by this word's doorway if one is given. Undefined where
 * only a threshold joins them.
 */
export function pathBetween(
  plan: FloorPlan,
  fromRoom: Id,
  from: Point,
  toRoom: Id,
  to: Point,
  word?: string,
): PathAcross | undefined {
  const [here, there] = [plan.room(fromRoom), plan.room(toRoom)];
  if (here.staircase && [here.staircase.foot, here.staircase.head].includes(toRoom)) {
    const [, ...rest] = pathWithin(here, from, to);
    const entering = rest.filter((point) => isWithin(there, point));
    const leaving = [from, ...rest.filter((point) => !entering.includes(point))];
    return { leaving, entering, transform: PLAIN_STEP };
  }
  const doorway = doorwayBetween(here, toRoom, word);
  if (!doorway) return undefined;
  const { wall, sill, transform } = doorway;
  const end = farEndOf(fromRoom, doorway, there);
  const entering = [end.sill, ...pathWithin(there, onFloor(there, offset(end.wall, 0)), to)];
  // One who is in the passage already need not go back to its mouth.
  const approach = isInPassage(doorway, from)
    ? [from]
    : pathWithin(here, from, onFloor(here, offset(wall, 0)));
  return {
    leaving: [...approach, sill],
    entering: entering.map((point) => transformPoint(inverseOf(transform), point)),
    transform,
  };
}
