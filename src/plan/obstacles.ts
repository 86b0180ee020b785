import {
  BODY_RADIUS,
  DOORWAY_HALF_WIDTH,
  flatDistance,
  gapTo,
  type Interval,
  type Obstacle,
  obstacleAt,
  type Point,
  STANDING_PROP,
} from "./measures.ts";
import type { BareRoom, Prop, Solids, Wall } from "./room-plan.ts";
import { stairObstacles } from "./staircase.ts";

/** Deep enough that nothing passes through it in one step of the physics. */
const SOLID_METRES = 0.6;
/** Walls reach this far below the floor, where in a stairwell they take over from those of the room beneath. */
const FOOTING_METRES = 1;
export const WAIST_HEIGHT = 0.5;

/** The wall on either side of a doorway is one box right through to the next room, with no joint to catch on. */
function obstaclesOfWall({ doorways, height }: BareRoom, wall: Wall): Obstacle[] {
  const { halfLength, thickness } = wall;
  const box = (ahead: Interval, right: Interval = [-halfLength, halfLength]): Obstacle =>
    obstacleAt(wall, ahead, right, [-FOOTING_METRES, height - FOOTING_METRES]);
  const doorway = doorways.find((one) => one.wall === wall);
  if (!doorway) return [box([0, SOLID_METRES])];
  const isThreshold = doorway.neighbour === undefined;
  const far = thickness + (isThreshold ? SOLID_METRES : doorway.depthBeyond);
  const jambs = [-1, 1].map((sign) => box([0, far], [sign * DOORWAY_HALF_WIDTH, sign * halfLength]));
  return isThreshold ? [...jambs, box([thickness, far])] : jambs;
}

function footprintOf(prop: Prop): Obstacle {
  const { width, depth, height } = STANDING_PROP;
  return obstacleAt(prop, [0, depth], [-width / 2, width / 2], [0, height]);
}

export function obstaclesIn(room: BareRoom, props: readonly Prop[]): Obstacle[] {
  return [
    ...room.walls.flatMap((wall) => obstaclesOfWall(room, wall)),
    ...props.filter(({ spot }) => spot === "standing").map(footprintOf),
    ...(room.staircase ? stairObstacles(room.staircase) : []),
  ];
}

/** Whether a walker of this radius could stand here without touching a wall or a prop. */
export function isClear({ obstacles, pillars }: Solids, feet: Point, radius = BODY_RADIUS): boolean {
  const waist = feet.y + WAIST_HEIGHT;
  return (
    obstacles.every((box) => Math.abs(waist - box.y) >= box.halfHeight || gapTo(box, feet) >= radius) &&
    pillars.every((pillar) => flatDistance(feet, pillar.centre) >= pillar.radius + radius)
  );
}
