import type { Id } from "../world/script.ts";
import { doorwayBetween, farEndOf } from "./doorways.ts";
import type { FloorPlan } from "./floor-plan.ts";
import {
  BODY_RADIUS,
  between,
  CENTRE_PROP_RADIUS,
  type FlatPoint,
  flatDistance,
  offset,
  type Point,
  QUARTER_TURN,
  stanceAt,
  wrapAngle,
} from "./measures.ts";
import { isClear } from "./obstacles.ts";
import { insetOf, isInPassage, isWithin, onFloor } from "./outline.ts";
import type { Doorway, RoomPlan, Solids, Staircase } from "./room-plan.ts";
import { stairHeight, stairPath } from "./staircase.ts";
import { insideDoorway, RING_RADIUS } from "./stances.ts";
import { inverseOf, PLAIN_STEP, type Transform, transformPoint } from "./transform.ts";

const SAMPLE_METRES = 0.15;
/** A path may cut this far above or below a flight of stairs. */
const STRIDE_HEIGHT = 0.3;
/** A path goes this wide of a corner that juts into the room. */
const CORNER_BERTH = 0.6;
const BOX_BERTH = 0.45;
const LEAST_JUT_RADIANS = 0.01;
const DRAPE_METRES = 0.8;

/** A walk from one room into the next, all in the coordinates of the first. */
export interface PathAcross {
  /** The points in each room, ends included. */
  readonly leaving: readonly Point[];
  readonly entering: readonly Point[];
  /** From those coordinates to the second room's. */
  readonly transform: Transform;
}

function isOnStairs(staircase: Staircase, point: Point): boolean {
  return [false, true].some(
    (upper) => Math.abs(stairHeight(staircase, point, upper) - point.y) < STRIDE_HEIGHT,
  );
}

/** How near a line comes to a point, across the floor. */
function gapToLine(point: FlatPoint, from: FlatPoint, to: FlatPoint): number {
  const [x, z] = [to.x - from.x, to.z - from.z];
  const along = ((point.x - from.x) * x + (point.z - from.z) * z) / (x * x + z * z || 1);
  const share = Math.min(1, Math.max(0, along));
  return flatDistance(point, { x: from.x + x * share, z: from.z + z * share });
}

/** Whether the straight line between two points is clear and, in a stairwell, keeps to the stairs. */
export function isClearBetween(room: RoomPlan, from: Point, to: Point, radius = BODY_RADIUS): boolean {
  const { staircase } = room;
  const near: Solids = {
    obstacles: room.obstacles.filter(
      (box) => gapToLine(box, from, to) < Math.hypot(box.halfWidth, box.halfDepth) + radius,
    ),
    pillars: room.pillars.filter((pillar) => gapToLine(pillar.centre, from, to) < pillar.radius + radius),
  };
  if (!staircase && near.obstacles.length + near.pillars.length === 0) return true;
  const samples = Math.ceil(Math.hypot(flatDistance(from, to), to.y - from.y) / SAMPLE_METRES) + 1;
  for (let sample = 1; sample < samples; sample++) {
    const point = between(from, to, sample / samples);
    if (staircase && !isOnStairs(staircase, point)) return false;
    // Out of doors everything solid reaches far above and below the land, whose height is slow to find.
    if (!isClear(near, staircase || room.isLevel || room.landscape ? point : onFloor(room, point), radius))
      return false;
  }
  return true;
}

/** The places at which a path may turn: the middle, inside each doorway, and round whatever juts out or stands free. */
function waypointsOf(room: RoomPlan): Point[] {
  const { centre, walls, doorways, obstacles, pillars, staircase } = room;
  if (staircase) return stairPath(staircase);
  const rings = pillars.flatMap((pillar) =>
    Array.from({ length: 8 }, (_, eighths) =>
      offset(
        stanceAt(pillar.centre, (-eighths * Math.PI) / 4),
        pillar.radius + RING_RADIUS - CENTRE_PROP_RADIUS,
      ),
    ),
  );
  const corners = walls.flatMap((wall, index) => {
    const turn = wrapAngle((walls[(index + 1) % walls.length] ?? wall).yaw - wall.yaw);
    const past = CORNER_BERTH * Math.tan(Math.min(turn, QUARTER_TURN) / 2);
    return turn > LEAST_JUT_RADIANS ? [offset(wall, -CORNER_BERTH, wall.halfLength + past)] : [];
  });
  const roundBoxes = obstacles
    .filter((box) => insetOf(room, box) > 0)
    .flatMap((box) =>
      [-1, 1].flatMap((ahead) =>
        [-1, 1].map((right) =>
          offset(box, ahead * (box.halfDepth + BOX_BERTH), right * (box.halfWidth + BOX_BERTH)),
        ),
      ),
    );
  const doors = doorways.map(({ wall }) => insideDoorway(room, wall));
  return [centre, ...rings, ...corners, ...roundBoxes, ...doors]
    .map((point) => onFloor(room, point))
    .filter((point) => insetOf(room, point) > 0 && isClear(room, point));
}

/** Gives a path enough points to follow a floor that rises and falls. */
function draped(room: RoomPlan, path: readonly Point[]): Point[] {
  if (room.isLevel || room.staircase) return [...path];
  return path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const count = Math.ceil(flatDistance(from, to) / DRAPE_METRES);
    const before = Array.from({ length: count - 1 }, (_, step) =>
      onFloor(room, between(from, to, (step + 1) / count)),
    );
    return [...before, to];
  });
}

/** The shortest clear way between two points of one room or stairwell, ends included. */
export function pathWithin(room: RoomPlan, from: Point, to: Point): Point[] {
  // One who starts pressed against something may brush it on the first leg.
  const isPressed = !isClear(room, from, BODY_RADIUS + 0.1);
  const isOpen = (start: Point, end: Point): boolean =>
    isClearBetween(room, start, end, start === from && isPressed ? BODY_RADIUS / 2 : BODY_RADIUS + 0.1);
  if (isOpen(from, to)) return draped(room, [from, to]);
  const open = new Set(
    [from, ...waypointsOf(room), to].map((point) => ({
      point,
      cost: point === from ? 0 : Infinity,
      path: [point],
    })),
  );
  const promiseOf = ({ point, cost }: { point: Point; cost: number }): number =>
    cost + flatDistance(point, to);
  while (open.size > 0) {
    const node = [...open].reduce((best, other) => (promiseOf(other) < promiseOf(best) ? other : best));
    if (node.cost === Infinity) break;
    if (node.point === to) return draped(room, node.path);
    open.delete(node);
    for (const next of open) {
      const cost = node.cost + flatDistance(node.point, next.point);
      if (cost < next.cost && isOpen(node.point, next.point))
        Object.assign(next, { cost, path: [...node.path, next.point] });
    }
  }
  return draped(room, [from, to]);
}

/** The inlet that a move comes in by, as it leads back, if the move is by a one-way passage. */
export function inletOf(plan: FloorPlan, from: Id, to: Id, word: string): Doorway | undefined {
  const way = plan.hasPlace(from) ? doorwayBetween(plan.room(from), to, word) : undefined;
  const end = way && farEndOf(from, way, plan.room(to));
  return end?.isInlet ? end : undefined;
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
