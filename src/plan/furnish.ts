import { PROP_SPOTS } from "../world/kit.ts";
import {
  BODY_RADIUS,
  offset,
  type Point,
  STANDING_PROP,
  type Stance,
  stanceAt,
  turnedBy,
  wrapAngle,
} from "./measures.ts";
import { solidsIn } from "./obstacles.ts";
import { entranceOf, insetOf, isOpen, onFloor, wallFacing } from "./outline.ts";
import type { BareRoom, Furnishings, Prop, Wall } from "./room-plan.ts";
import { isOverPit } from "./terraces.ts";

export interface UnplacedProp extends Omit<Prop, keyof Stance | "spot"> {
  /** The yaw of the wall that it should stand against. */
  readonly backTo?: number;
}

interface WallPlace {
  readonly wall: Wall;
  readonly right: number;
}

/** How far a prop beside a doorway keeps from the corner, to its middle. */
const FROM_CORNER = 0.8;
/** A prop at the end of a shorter wall would crowd whatever is in its middle. */
const LEAST_HALF_LENGTH = FROM_CORNER + STANDING_PROP.width + BODY_RADIUS;
/** Of two walls that are as far round from the entrance, the one on the right comes first. */
const RIGHTWARD_BIAS = 0.01;

/**
 * Places along the walls, the best first: the middle of each blank wall, then one end of every wall, then the
 * other. Two floor-standing props never share a corner, because they are kept out of the last group.
 */
function wallPlaces(room: BareRoom): { roomy: WallPlace[]; tight: WallPlace[] } {
  const { shape } = room;
  const walls = room.walls.filter(({ isKeptClear }) => !isKeptClear);
  // The wall that faces the entrance comes first, so that what matters most is seen on walking in.
  const { yaw } = entranceOf(room);
  const turnTo = (wall: Wall): number => Math.abs(wrapAngle(yaw - wall.yaw) + RIGHTWARD_BIAS);
  const blank = walls.filter((wall) => !isOpen(room, wall)).sort((one, other) => turnTo(other) - turnTo(one));
  const middles = blank
    .filter(({ halfLength }) => halfLength >= FROM_CORNER)
    .map((wall) => ({ wall, right: 0 }));
  if (shape === "corridor" || shape === "stairwell")
    return { roomy: [], tight: shape === "corridor" ? middles : [] };
  const long = [...walls.filter((wall) => isOpen(room, wall)), ...blank].filter(
    ({ halfLength }) => halfLength >= LEAST_HALF_LENGTH,
  );
  const ends = (sign: number): WallPlace[] =>
    long.map((wall) => ({ wall, right: sign * (wall.halfLength - FROM_CORNER) }));
  return {
    roomy: [...middles, ...ends(1)],
    tight: ends(-1),
  };
}

function wantedWall(room: BareRoom, { backTo }: UnplacedProp): Wall | undefined {
  return backTo === undefined ? undefined : wallFacing(room, backTo);
}

/** Gives each prop a place, clear of the ways between the doorways, until the places run out. */
function placeProps(room: BareRoom, props: readonly UnplacedProp[]): Prop[] {
  const { centre } = room;
  const { roomy, tight } = wallPlaces(room);
  let middleIsFree = true;

  const stanceFor = (prop: UnplacedProp): Stance | undefined => {
    const spot = PROP_SPOTS[prop.model];
    if (spot === "backdrop") return undefined;
    if (spot === "overhead") return onFloor(room, stanceAt(centre, 0));
    if (spot === "centre" || spot === "flat") {
      const stance = middleIsFree ? onFloor(room, stanceAt(centre, entranceOf(room).yaw)) : undefined;
      middleIsFree = false;
      return stance;
    }
    const wanted = wantedWall(room, prop);
    const best = roomy.findIndex(({ wall }) => wall === wanted);
    const place = roomy.splice(Math.max(0, best), 1)[0] ?? (spot === "hung" ? tight.shift() : undefined);
    return place && onFloor(room, turnedBy(offset(place.wall, 0, place.right), 2));
  };

  const isChoosy = (prop: UnplacedProp): boolean => wantedWall(room, prop) !== undefined;
  return [...props.filter(isChoosy), ...props.filter((prop) => !isChoosy(prop))].flatMap((prop) => {
    const stance = stanceFor(prop);
    return stance ? [{ ...prop, ...stance, spot: PROP_SPOTS[prop.model] }] : [];
  });
}

function spotsRound(middle: Stance, room: BareRoom): Point[] {
  const { shape } = room;
  const around = (ahead: number, right: number): Point[] =>
    [0, 1, 3, 2].map((quarters) => offset(turnedBy(middle, quarters), ahead, right));
  if (shape === "stairwell") return [0.9, -0.9, 0.3, -0.3].map((right) => offset(middle, 2.1, right));
  if (shape === "hall" || isOverPit(room, middle))
    return [...around(1.3, 1.3), ...around(1.75, 0.6), ...around(1.75, -0.6)];
  return [middle, ...around(-0.7, 0.7), ...around(-1.1, 0)];
}

/** Where items lie: in the open, in a hall round the landmark, and in a stairwell on the landing. */
function itemSpotsIn(room: BareRoom): Point[] {
  return spotsRound(stanceAt(room.centre, entranceOf(room).yaw), room)
    .filter((spot) => insetOf(room, spot) > BODY_RADIUS && !isOverPit(room, spot, BODY_RADIUS))
    .map(({ x, z }) => ({ x, y: room.floorAt({ x, z }), z }));
}

/** For a room that has no way of its own. */
export function furnishPlainly(room: BareRoom, unplaced: readonly UnplacedProp[]): Furnishings {
  const props = placeProps(room, unplaced);
  return { props, itemSpots: itemSpotsIn(room), ...solidsIn(room, props) };
}
