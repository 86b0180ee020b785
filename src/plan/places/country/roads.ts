import { type FlatPoint, flatDistance, offset, type Stance, yawToward } from "../../measures.ts";
import { ease, gapToSegment, ORIGIN, outward } from "./curves.ts";
import { FORMS } from "./forms.ts";
import { type LandBrief, type LandGate, type Landscape, ROAD, type Road } from "./landscape.ts";
import { Luck } from "./luck.ts";

const STEP_METRES = 1.5;
const HALF_FOOTPATH = 0.95;
/** Past its sill a road goes straight on, and then bends by so much with each stride. */
const BEYOND = { straight: 2, strides: 13, metres: 2.5, bend: 0.1 } as const;

/** Leaves the centre one way, and comes to a gate the way that it faces. */
function curveTo(mouth: Stance, leaving: number): FlatPoint[] {
  const length = flatDistance(mouth, ORIGIN);
  const [first, second] = [outward(leaving, length * 0.36), offset(mouth, -length * 0.36)];
  const count = Math.ceil(length / STEP_METRES);
  return Array.from({ length: count + 1 }, (_, index) => {
    const [on, left] = [index / count, 1 - index / count];
    const along = (axis: keyof FlatPoint): number =>
      3 * left * on * (left * first[axis] + on * second[axis]) + on ** 3 * mouth[axis];
    return { x: along("x"), z: along("z") };
  });
}

function runOn({ sill, seed }: LandGate): FlatPoint[] {
  const way = new Luck(seed).next() < 0.5 ? 1 : -1;
  let at = sill;
  return Array.from({ length: BEYOND.strides }, (_, stride) => {
    at = offset({ ...at, yaw: at.yaw + (stride < BEYOND.straight ? 0 : way * BEYOND.bend) }, BEYOND.metres);
    return at;
  });
}

/** The first two roads make one, which swings through the centre. The rest branch from it. */
export function roadsOf({ plan, features }: LandBrief, gates: readonly LandGate[], luck: Luck): Road[] {
  const { wander, halfRoad } = FORMS[plan];
  const [one, other] = gates.filter(({ kind }) => kind === "road");
  const swing = luck.between(0.2, 0.42) * (luck.next() < 0.5 ? 1 : -1);
  const through = one && other && yawToward(other.mouth, one.mouth);
  return gates.map((gate) => {
    const { kind, mouth, sill } = gate;
    const direct = yawToward(ORIGIN, mouth);
    const isThrough = through !== undefined && (gate === one || gate === other);
    const swung = (isThrough ? through + (gate === one ? 0 : Math.PI) : direct) + swing;
    const inside = curveTo(mouth, wander === undefined ? direct : swung);
    if (kind !== "road")
      return { gate, points: inside.map(({ x, z }) => ({ x, z, halfWidth: HALF_FOOTPATH })) };
    const own = features.has("highway") ? Math.max(2.5, halfRoad) : halfRoad;
    const points = [...inside, sill, ...runOn(gate)].map(({ x, z }) => ({
      x,
      z,
      halfWidth:
        ROAD.halfTrack + (own - ROAD.halfTrack) * ease(ROAD.passage, 11, flatDistance({ x, z }, sill)),
    }));
    return { gate, points };
  });
}

export function roadGapOf(roads: readonly Road[], hub: number): Landscape["roadGapAt"] {
  return (x, z) => {
    let least = Math.sqrt(x * x + z * z) - hub;
    for (const { points } of roads) {
      for (let index = 1; index < points.length; index++) {
        const [from, to] = [points[index - 1], points[index]];
        if (from && to) least = Math.min(least, gapToSegment(from, to, x, z) - to.halfWidth);
      }
    }
    return least;
  };
}
