import { isPortal } from "./doorways.ts";
import {
  BODY_RADIUS,
  CENTRE_PROP_RADIUS,
  flatDistance,
  gapTo,
  type Interval,
  measure,
  type Obstacle,
  obstacleAt,
  type Point,
  STANDING_PROP,
} from "./measures.ts";
import { wallsOf } from "./outline.ts";
import type { BareRoom, Prop, Solids, Terrace, Wall } from "./room-plan.ts";
import { stairObstacles } from "./staircase.ts";

/** Deep enough that nothing passes through it in one step of the physics. */
const SOLID_METRES = 0.6;
const LEAST_JAMB_METRES = 0.4;
/** Walls reach so far below and above their feet that no stairs, slope or step gets round them. */
export const WALL_REACH: Interval = [-12, 12];
export const WAIST_HEIGHT = 0.5;

/** The wall on either side of a doorway is one box right through to the next room, with no joint to catch on. */
function obstaclesOfWall({ doorways }: BareRoom, wall: Wall): Obstacle[] {
  const { halfLength, thickness } = wall;
  const doorway = doorways.find((one) => one.wall === wall);
  if (!doorway) return [obstacleAt(wall, [0, SOLID_METRES], [-halfLength, halfLength], WALL_REACH)];
  const { halfWidth, neighbour, depthBeyond } = doorway;
  const far = thickness + (neighbour === undefined || isPortal(doorway) ? SOLID_METRES : depthBeyond);
  const end = Math.max(halfLength, halfWidth + LEAST_JAMB_METRES);
  return [-1, 1].map((sign) => obstacleAt(wall, [0, far], [sign * halfWidth, sign * end], WALL_REACH));
}

function footprintOf(prop: Prop): Obstacle {
  const { width, depth, height } = STANDING_PROP;
  return obstacleAt(prop, [0, depth], [-width / 2, width / 2], [0, height]);
}

/** Boxes that reach from each side of a pit to its middle, and so fill it. */
function obstaclesOfPit({ centre }: BareRoom, { outline }: Terrace): Obstacle[] {
  return wallsOf(centre, outline, 0).map((side, _, sides) => {
    const depth = Math.min(...sides.map((other) => measure(side, other).ahead)) / 2;
    return obstacleAt(side, [0, depth], [-side.halfLength, side.halfLength], WALL_REACH);
  });
}

export function obstaclesIn(room: BareRoom, props: readonly Prop[]): Obstacle[] {
  return [
    ...room.walls.flatMap((wall) => obstaclesOfWall(room, wall)),
    ...props.filter(({ spot }) => spot === "standing").map(footprintOf),
    ...(room.terraces ?? []).flatMap((terrace) => (terrace.run ? [] : obstaclesOfPit(room, terrace))),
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

export function solidsIn(room: BareRoom, props: readonly Prop[]): Solids {
  return {
    obstacles: obstaclesIn(room, props),
    // One goes round a well as one goes round a landmark.
    pillars: [
      ...props.filter(({ spot }) => spot === "centre"),
      ...(room.well?.isOverhead === false ? [room.centre] : []),
    ].map((centre) => ({ centre, radius: CENTRE_PROP_RADIUS })),
  };
}
