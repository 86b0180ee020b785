/** Places for props along walls of any length, in a room of any outline. */
import {
  between,
  type FlatPoint,
  flatDistance,
  gapTo,
  HUNG_PROP,
  measure,
  obstacleAt,
  offset,
  type Point,
  QUARTER_TURN,
  STANDING_PROP,
  type Stance,
  stanceAt,
  wrapAngle,
  yawOf,
  yawToward,
} from "./measures.ts";
import { insetOf, wallFacing } from "./outline.ts";
import type { BareRoom, Opening, Wall } from "./room-plan.ts";
import { gapFrom } from "./terraces.ts";

type Room = Pick<BareRoom, "centre" | "outline" | "walls" | "terraces" | "interior" | "floorAt"> & {
  readonly doorways: readonly Opening[];
};

export interface WallProp {
  readonly spot: "standing" | "hung";
  /** The yaw of the wall that it should stand against. */
  readonly backTo?: number;
}

/** The foot of a prop's back, facing the room. */
interface Place extends Stance {
  /** It is worked out only when asked, as most places never are. */
  readonly canStand: () => boolean;
  /** How badly it is seen on coming in. */
  readonly aside: number;
}

/** When not all will fit, the search for how many do starts from this. */
const MOST_TRIED = 24;
const SEARCH_METRES = 0.3;
/** A prop may stand across a corner that leaves no more than this behind it. */
const WIDEST_GAP = 0.14;
const FROM_JAMB = 0.25;
/** What stands keeps this far from the line from a doorway to the middle, from a landmark's middle, and from a pit. */
const BERTH = { lane: 0.75, landmark: 2.4, pit: 1.1 } as const;
const APART_METRES = { roomy: 2.1, tight: 1.5, fronts: 1.35 } as const;
/** Of two places that are as far from the middle of the view, the left is better: the lantern is on the right. */
const LEFTWARD_BIAS = 0.02;
/** A prop is well seen within this angle and this distance. Each metre further is as bad as so much further aside. */
const VIEW = { radians: 0.7, metres: 6, radiansAMetre: 0.09 } as const;

/** The point so far round the outline from its first corner. */
function roundFrom(walls: readonly Wall[], girth: number, metres: number): Point {
  let left = (metres + girth) % girth;
  for (const wall of walls) {
    if (left <= 2 * wall.halfLength) return offset(wall, 0, left - wall.halfLength);
    left -= 2 * wall.halfLength;
  }
  return roundFrom(walls, girth, 0);
}

/** How far a point is from any steps or drop. */
function gapFromTerraces({ centre, terraces = [] }: Room, { x, z }: FlatPoint): number {
  const place = { x: x - centre.x, z: z - centre.z };
  const gaps = terraces.map((terrace) => {
    const gap = gapFrom(terrace, place);
    return terrace.run > 0 ? Math.max(-gap, gap - terrace.run) : gap;
  });
  return Math.min(...gaps);
}

function canStandAt(room: Room, place: Stance, hasLandmark: boolean): boolean {
  const { centre, doorways, terraces = [] } = room;
  const [half, { depth }] = [STANDING_PROP.width / 2, STANDING_PROP];
  const box = obstacleAt(place, [0, depth], [-half, half], [0, 1]);
  const berth = terraces.some(({ run }) => run === 0) ? BERTH.pit : 0;
  // One who comes into a room that has no doorway stands as if there were one.
  const ways = doorways.length > 0 ? doorways : [{ wall: wallFacing(room, yawOf("south")), halfWidth: 1 }];
  const isInLane = ({ wall, halfWidth }: Pick<Opening, "wall" | "halfWidth">): boolean =>
    [0, 0.2, 0.4, 0.6, 0.8].some((share) => gapTo(box, between(wall, centre, share)) < BERTH.lane) ||
    [-1, 1].some((sign) => gapTo(box, offset(wall, -0.6, sign * (halfWidth - 0.35))) < 0.4);
  return (
    gapTo(box, centre) >= (hasLandmark ? BERTH.landmark : BERTH.lane) &&
    !ways.some(isInLane) &&
    [-half, 0, half]
      .map((right) => offset(place, depth, right))
      .every((front) => gapFromTerraces(room, front) >= berth && insetOf(room, front) > -0.01)
  );
}

/** Every place that a prop could have, the most prominent first. */
function placesIn(room: Room, hasLandmark: boolean): Place[] {
  const { centre, walls, doorways, interior } = room;
  const girth = walls.reduce((sum, { halfLength }) => sum + 2 * halfLength, 0);
  const eye = doorways[interior?.entrance ?? 0]?.wall ?? wallFacing(room, yawOf("south"));
  const gaze = yawToward(eye, interior?.focus ?? centre);
  const half = STANDING_PROP.width / 2 + 0.03;
  const places: Place[] = [];
  let start = 0;
  for (const wall of walls) {
    const most = Math.floor(wall.halfLength / SEARCH_METRES);
    for (let step = -most; step <= most; step++) {
      const metres = start + wall.halfLength + step * SEARCH_METRES;
      const [left, right] = [roundFrom(walls, girth, metres - half), roundFrom(walls, girth, metres + half)];
      const middle = between(left, right, 0.5);
      const place = stanceAt(
        { ...middle, y: room.floorAt(middle) },
        wrapAngle(yawToward(left, right) - QUARTER_TURN),
      );
      const behind = measure(place, offset(wall, 0, step * SEARCH_METRES)).ahead;
      const isOverDoorway = doorways.some((doorway) =>
        [left, middle, right].some((end) => flatDistance(end, doorway.wall) < doorway.halfWidth + FROM_JAMB),
      );
      if (behind > 0.01 || behind < -WIDEST_GAP || isOverDoorway) continue;
      if ([left, right].some((end) => gapFromTerraces(room, end) < HUNG_PROP.depth)) continue;
      const leftward = wrapAngle(yawToward(eye, place) - gaze);
      // What is straight behind a landmark is hidden by it.
      const offBy = Math.abs(Math.abs(leftward - LEFTWARD_BIAS) - (hasLandmark ? 0.45 : 0));
      const tooFar = Math.max(0, flatDistance(eye, place) - VIEW.metres);
      const aside = offBy + 3 * Math.max(0, Math.abs(leftward) - VIEW.radians) + tooFar * VIEW.radiansAMetre;
      let isClear: boolean | undefined;
      const canStand = (): boolean => {
        isClear ??= canStandAt(room, place, hasLandmark);
        return isClear;
      };
      places.push({ x: place.x, y: place.y, z: place.z, yaw: place.yaw, canStand, aside });
    }
    start += 2 * wall.halfLength;
  }
  return places.sort((one, other) => one.aside - other.aside);
}

function share(places: readonly Place[], props: readonly WallProp[], apart: number): Map<WallProp, Stance> {
  const given = new Map<WallProp, Stance>();
  const front = (place: Stance): Stance => offset(place, STANDING_PROP.depth);
  const taken: Stance[] = [];
  const isFree = (place: Stance): boolean =>
    taken.every(
      (other) =>
        flatDistance(place, other) >= apart &&
        flatDistance(front(place), front(other)) >= APART_METRES.fronts,
    );
  for (const prop of props) {
    const { spot, backTo } = prop;
    const error = ({ yaw }: Place): number => Math.abs(wrapAngle(yaw + Math.PI - (backTo ?? 0)));
    const inOrder =
      backTo === undefined ? places : places.toSorted((one, other) => error(one) - error(other));
    const place = inOrder.find((one) => isFree(one) && (spot === "hung" || one.canStand()));
    if (!place) continue;
    given.set(prop, stanceAt(place, place.yaw));
    taken.push(place);
  }
  return given;
}

/** As many as can be fitted in. How many that is does not depend on their order. */
function packed(places: readonly Place[], props: readonly WallProp[]): Map<WallProp, Stance> {
  const standing = props.filter(({ spot }) => spot === "standing");
  const inOrder = [...standing, ...props.filter(({ spot }) => spot === "hung")];
  const given = share(
    places,
    inOrder.map(({ spot }) => ({ spot })),
    APART_METRES.tight,
  );
  const queues = { standing: [] as Stance[], hung: [] as Stance[] };
  for (const [{ spot }, place] of given) queues[spot].push(place);
  return new Map(
    inOrder.flatMap((prop) => {
      const place = queues[prop.spot].shift();
      return place ? [[prop, place]] : [];
    }),
  );
}

export function hasPlacesFor(room: Room, spots: readonly WallProp["spot"][], hasLandmark: boolean): boolean {
  const props = spots.map((spot) => ({ spot }));
  return props.length === 0 || packed(placesIn(room, hasLandmark), props).size === props.length;
}

/** The first of them get the places that are seen first. Any that are left out have no place. */
export function placeAlongWalls(
  room: Room,
  props: readonly WallProp[],
  hasLandmark: boolean,
): Map<WallProp, Stance> {
  const places = props.length > 0 ? placesIn(room, hasLandmark) : [];
  for (const apart of [APART_METRES.roomy, APART_METRES.tight]) {
    const given = share(places, props, apart);
    if (given.size === props.length) return given;
  }
  const given = packed(places, props);
  // Packing favours what stands, so the last give way until none of the rest is left out.
  const fewer = props.slice(0, Math.min(props.length - 1, MOST_TRIED));
  return given.size === props.length ? given : placeAlongWalls(room, fewer, hasLandmark);
}
