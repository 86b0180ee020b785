import {
  DOORWAY_HALF_WIDTH,
  EYE_HEIGHT,
  flatDistance,
  measure,
  offset,
  type Point,
  type Stance,
  stanceAt,
  wrapAngle,
  yawToward,
} from "../../plan/measures.ts";
import { isClear } from "../../plan/obstacles.ts";
import { halfSizeOf, insetOf, onFloor } from "../../plan/outline.ts";
import type { Doorway, RoomPlan } from "../../plan/room-plan.ts";
import { WELL_HALF_WIDTH } from "../../plan/staircase.ts";
import type { Figure } from "../models/figures/figure.ts";

const GRID_METRES = 0.45;
/** In a wide place a figure looks no further than this from the middle, or from where it would like to be. */
const SEARCH_METRES = 4.5;
/** Paths keep this far from things, so none can be found to a place that is nearer. */
const LEAST_CLEARANCE = 0.45;
/** From the player to a figure's edge: any nearer and it fills the view. */
const PERSONAL_SPACE = 1.7;
const TALL_FIGURE_SPACE = 2.8;
/** A figure below waist height is under the bottom of the view until it is this far off. */
const SMALL_FIGURE_SPACE = 3.2;
/** Any further, and it would feel left behind as soon as it arrived. */
const FURTHEST_COMPANION = 4.1;
const IN_PASSAGE = { ahead: 0.9, aside: 0.52 } as const;
const LINE_OF_SIGHT_RADIANS = 0.33;
const CORNER_OF_EYE_RADIANS = 0.65;
/** The usual view reaches so far to each side and down, and the lantern in hand covers its right from so far. */
const VIEW_RADIANS = { edge: 0.8, bottom: 0.52, lantern: 0.58 } as const;

/** A patch of floor that is taken. */
export interface Occupant extends Point {
  readonly radius: number;
}

export interface Wishes {
  readonly figure: Pick<Figure, "radius" | "height">;
  readonly occupants: readonly Occupant[];
  /** The player's feet. */
  readonly viewer: Stance;
  /** Keeps near the player, in view but off to one side. */
  readonly accompanying?: boolean;
  readonly near?: Point;
  /** Gives numbers from 0 to 1, for one that is not fussy. */
  readonly whim?: () => number;
}

/** Where a figure vanishes or appears: in the mouth of a doorway. */
export function thresholdIn(
  room: RoomPlan,
  fits: (exit: Pick<Doorway, "words" | "to">) => boolean,
): Point | undefined {
  const doorway = room.doorways.find(fits);
  return doorway && offset(doorway.sill, -LEAST_CLEARANCE);
}

/** The best clear place in a room for a figure to stand. In a stairwell, that is on the room's own landing. */
export function choosePlace(room: RoomPlan, wishes: Wishes): Point {
  const { x, z } = halfSizeOf(room);
  const isWide = Math.max(x, z) > SEARCH_METRES;
  const steps = Math.floor(Math.min(SEARCH_METRES, Math.max(x, z)) / GRID_METRES);
  const focus = isWide && (wishes.near ?? (wishes.accompanying ? wishes.viewer : undefined));
  const middle = stanceAt(focus || room.centre, room.staircase?.base.yaw ?? 0);
  const places: Point[] = [];
  for (let ahead = -steps; ahead <= steps; ahead++) {
    for (let right = -steps; right <= steps; right++) {
      const place = onFloor(room, offset(middle, ahead * GRID_METRES, right * GRID_METRES));
      if (room.staircase && ahead * GRID_METRES < WELL_HALF_WIDTH + LEAST_CLEARANCE) continue;
      if (insetOf(room, place) >= wishes.figure.radius) places.push(place);
    }
  }
  // A lobby is too small to share, so a companion may wait in one of its passages.
  if (wishes.accompanying && room.shape === "corridor" && room.form === "square")
    for (const { wall } of room.doorways)
      places.push(
        offset(wall, IN_PASSAGE.ahead, IN_PASSAGE.aside),
        offset(wall, IN_PASSAGE.ahead, -IN_PASSAGE.aside),
      );
  let [best, leastCost] = [room.centre, Infinity];
  for (const place of places) {
    const cost = obstruction(room, place, wishes) + awkwardness(place, wishes) + hiding(place, wishes);
    if (cost < leastCost && isClear(room, place, Math.max(wishes.figure.radius, LEAST_CLEARANCE)))
      [best, leastCost] = [place, cost];
  }
  return best;
}

/** How far `distance` falls short of `wanted`, from 0 to 1. */
function shortfall(distance: number, wanted: number): number {
  return Math.max(0, 1 - distance / wanted);
}

/** What it would cost to stand here, in others crowded, props hidden and ways blocked. */
function obstruction(room: RoomPlan, place: Point, { figure: { radius }, occupants }: Wishes): number {
  let cost = 0;
  for (const other of occupants)
    cost += 40 * shortfall(flatDistance(place, other), radius + other.radius + 0.3);
  for (const prop of room.props) {
    if (prop.spot === "flat") cost += 20 * shortfall(flatDistance(place, prop), 1.7);
    else cost += 6 * shortfall(flatDistance(place, prop), 1.9);
  }
  for (const { wall } of room.doorways) {
    const { ahead, right } = measure(offset(wall, -wall.distance), place);
    if (ahead > -0.5)
      cost += 8 * shortfall(Math.abs(right), DOORWAY_HALF_WIDTH + radius) * (0.4 + ahead / wall.distance);
  }
  return cost;
}

/** What it would cost to stand here, in hiding others from the player or being hidden by them. */
function hiding(place: Point, { figure, viewer, occupants }: Wishes): number {
  const halfAngle = (point: Point, radius: number): number => Math.atan2(radius, flatDistance(viewer, point));
  let cost = 0;
  for (const other of occupants) {
    const apart = Math.abs(wrapAngle(yawToward(viewer, place) - yawToward(viewer, other)));
    cost += 5 * shortfall(apart, halfAngle(place, figure.radius) + halfAngle(other, other.radius));
  }
  return cost;
}

/** What it would cost to stand here, in being too near the player, out of their sight or across it. */
function awkwardness(place: Point, { figure, viewer, accompanying, near, whim }: Wishes): number {
  const distance = flatDistance(place, viewer);
  const leftward = wrapAngle(yawToward(viewer, place) - viewer.yaw);
  const aside = Math.abs(leftward);
  const comfortable = figure.height < 1 ? SMALL_FIGURE_SPACE : TALL_FIGURE_SPACE;
  let cost = (whim ? 2 * whim() : 0) + (near ? 1.5 * flatDistance(place, near) : 0);
  cost += 30 * shortfall(distance, PERSONAL_SPACE + figure.radius) + 5 * shortfall(distance, comfortable);
  cost += 3 * Math.min(0.7, Math.max(0, aside - CORNER_OF_EYE_RADIANS));
  // It is better out of the picture than cut by its edge.
  const half = Math.atan2(figure.radius, distance);
  const isCut =
    distance * Math.cos(aside) < (EYE_HEIGHT + viewer.y - place.y) / Math.tan(VIEW_RADIANS.bottom) ||
    aside + half > (leftward < 0 ? VIEW_RADIANS.lantern : VIEW_RADIANS.edge);
  if (isCut && aside - half < VIEW_RADIANS.edge + 0.1) cost += 22;
  if (!accompanying) return cost;
  // The lantern in hand is on the right.
  cost += 12 * shortfall(aside, LINE_OF_SIGHT_RADIANS) + (leftward < 0 ? 0.8 : 0);
  return cost + Math.max(0, distance - comfortable - 0.5) + 20 * Math.max(0, distance - FURTHEST_COMPANION);
}
