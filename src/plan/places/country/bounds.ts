import { type FlatPoint, flatDistance, measure, offset, type Stance, yawToward } from "../../measures.ts";
import { angleBetween, FULL_TURN, ORIGIN, outward, simplified } from "./curves.ts";
import { COVERED, FORMS, MOST_REACH } from "./forms.ts";
import { type GateDraft, MOST_ROOMY_GATES, spread } from "./gates.ts";
import type { LandBrief } from "./landscape.ts";
import type { Luck } from "./luck.ts";

const SAMPLE_RADIANS = FULL_TURN / 240;
/** A wall may stray this far from the shape that it follows, and is no shorter than this. */
const WALL = { stray: 0.3, shortest: 0.9 } as const;
/** Steps need room to climb in, and a building in the corner between two roads to be seen from them. */
const LEAST_DISTANCE = { doorway: 8.5, steps: 11.5, corner: 12.5 } as const;

interface Arm {
  readonly bearing: number;
  readonly halfWidth: number;
  readonly length: number;
  readonly flare: number;
}

/** Where one may walk. */
export interface Bounds {
  readonly outline: readonly FlatPoint[];
  /** For each gate: the middle of its wall, and which wall that is. */
  readonly mouths: readonly { readonly mouth: Stance; readonly wall: number }[];
  /** How far it reaches in a direction. */
  readonly reachAt: (yaw: number) => number;
}

function reachOfArm({ bearing, halfWidth, length, flare }: Arm, yaw: number): number {
  const [along, across] = [Math.cos(yaw - bearing), Math.abs(Math.sin(yaw - bearing))];
  if (along < -1e-9) return 0;
  const flared = flare && (halfWidth - flare * COVERED.halfLength) / Math.max(1e-9, across - flare * along);
  return Math.min(length / Math.max(1e-9, along), Math.max(halfWidth / Math.max(1e-9, across), flared));
}

/** The shape of a place before its gates are cut: how far it reaches in each direction, for a hub of some radius. */
function shapeOf(
  { plan, scale, isCovered }: LandBrief,
  gates: readonly GateDraft[],
  brink: Stance | undefined,
  phases: readonly [number, number],
  hub: number,
): { reachAt: Bounds["reachAt"]; distances: number[] } {
  const { wander, arm } = FORMS[plan];
  const axis = gates[0]?.wanted.yaw ?? 0;
  // Gates that stand shoulder to shoulder are all as far out, so that none has its frame in the way to the next.
  const ring =
    gates.length > MOST_ROOMY_GATES ? Math.min(MOST_REACH - 1, Math.max(arm.length * scale, hub)) : undefined;
  const hubAt = (yaw: number): number => {
    const squareness = Math.max(Math.abs(Math.cos(yaw - axis)), Math.abs(Math.sin(yaw - axis)));
    const waves = 0.6 * Math.sin(2 * yaw + phases[0]) + 0.4 * Math.sin(3 * yaw + phases[1]);
    const reach = ring ?? (wander === undefined ? hub / squareness : hub * (1 + wander * waves));
    const facing = brink ? Math.cos(yaw - brink.yaw) : 0;
    return brink && facing > 0 ? Math.min(reach, flatDistance(brink, ORIGIN) / facing) : reach;
  };
  const longArm = (bearing: number): Arm => ({
    bearing,
    halfWidth: isCovered ? COVERED.halfWidth : arm.halfWidth,
    length: ring ?? Math.min(MOST_REACH - 1, Math.max(arm.length * scale, hubAt(bearing))),
    flare: isCovered ? COVERED.flare : 0,
  });
  const isLong = ({ kind }: GateDraft): boolean => kind === "road" || plan === "bridge";
  const longArms = gates.filter(isLong).map(({ bearing }) => longArm(bearing));
  if (plan === "bridge" && gates.length < 2)
    longArms.push(...[axis, axis + Math.PI].slice(gates.length).map(longArm));
  const reachWith = (arms: readonly Arm[], yaw: number): number =>
    arms.reduce((most, one) => Math.max(most, reachOfArm(one, yaw)), hubAt(yaw));
  const arms = gates.map((gate): Arm => {
    const { bearing, berth, climb } = gate;
    if (isLong(gate) || ring) return longArm(bearing);
    const isInCorner = longArms.some((other) => angleBetween(other.bearing, bearing) < 1.2);
    const least = Math.max(LEAST_DISTANCE[isInCorner ? "corner" : climb ? "steps" : "doorway"], hub);
    const length = Math.min(MOST_REACH - 1, Math.max(least, reachWith(longArms, bearing)));
    return { bearing, halfWidth: Math.min(berth, 5), length, flare: 0 };
  });
  const all = [...longArms, ...arms];
  return {
    reachAt: (yaw) => Math.min(MOST_REACH, reachWith(all, yaw)),
    distances: arms.map(({ length }) => length),
  };
}

/** The corners from one point round to another, clockwise, without either. */
function cornersBetween(from: FlatPoint, to: FlatPoint, reachAt: Bounds["reachAt"]): FlatPoint[] {
  const start = yawToward(ORIGIN, from);
  const turn = (start - yawToward(ORIGIN, to) + FULL_TURN) % FULL_TURN || FULL_TURN;
  const count = Math.ceil(turn / SAMPLE_RADIANS);
  const samples = Array.from({ length: count - 1 }, (_, index) => {
    const yaw = start - (turn * (index + 1)) / count;
    const { x, z } = outward(yaw, reachAt(yaw));
    return { x, z };
  });
  const corners: FlatPoint[] = [];
  for (const corner of simplified([from, ...samples, to], WALL.stray).slice(1, -1)) {
    const gap = Math.min(flatDistance(corner, corners.at(-1) ?? from), flatDistance(corner, to));
    if (gap >= WALL.shortest) corners.push(corner);
  }
  return corners;
}

/** The hub grows until its gates stand clear of each other. Those that still do not are moved apart. */
export function boundsOf(
  brief: LandBrief,
  drafts: readonly GateDraft[],
  brink: Stance | undefined,
  luck: Luck,
): Bounds {
  const phases = [luck.angle(), luck.angle()] as const;
  let hub = brief.isCovered
    ? COVERED.halfWidth
    : FORMS[brief.plan].hub * (brief.plan === "street" ? 1 : brief.scale);
  const halvesAt = (radius: number): number[] =>
    shapeOf(brief, drafts, brink, phases, radius).distances.map((metres, index) =>
      Math.atan2(drafts[index]?.berth ?? 0, metres),
    );
  const isTight = (halves: readonly number[]): boolean =>
    drafts.some((one, at) =>
      drafts.some(
        (other, index) =>
          index < at && angleBetween(one.bearing, other.bearing) < (halves[at] ?? 0) + (halves[index] ?? 0),
      ),
    );
  while (hub < MOST_REACH && isTight(halvesAt(hub))) hub++;
  const wanted = halvesAt(hub);
  const squeeze = Math.min(1, Math.PI / wanted.reduce((sum, half) => sum + half + 1e-3, 1e-3));
  const bearings = spread(
    drafts.map(({ bearing }) => bearing),
    wanted.map((half) => half * squeeze),
  );
  const gates = drafts.map((gate, index) => ({ ...gate, bearing: bearings[index] ?? 0 }));
  const shape = shapeOf(brief, gates, brink, phases, hub);
  const cuts = gates.map(({ kind, bearing, wanted: { yaw }, berth, halfLength }, index) => {
    const mouth = {
      ...outward(bearing, shape.distances[index] ?? hub),
      yaw: kind === "road" ? yaw : bearing,
    };
    const endAt = (right: number): FlatPoint => {
      const { x, z } = offset(mouth, 0, right);
      return { x, z };
    };
    const distance = -measure(mouth, ORIGIN).ahead;
    return { mouth, berth, bearing, distance, left: endAt(-halfLength), right: endAt(halfLength) };
  });
  // Nothing that can be walked on lies behind a gate's frame.
  const reachAt = (yaw: number): number =>
    cuts.reduce((reach, { mouth, berth, distance }) => {
      const facing = Math.cos(yaw - mouth.yaw);
      if (reach * facing <= distance) return reach;
      const isBehind = Math.abs(measure(mouth, outward(yaw, distance / facing)).right) < berth + 1;
      return isBehind ? distance / facing : reach;
    }, shape.reachAt(yaw));
  const clockwise = cuts.toSorted((one, other) => other.bearing - one.bearing);
  const outline = clockwise.flatMap(({ left, right }, index) => [
    left,
    right,
    ...cornersBetween(right, clockwise[(index + 1) % clockwise.length]?.left ?? left, reachAt),
  ]);
  const north = { x: 0, z: -reachAt(0) };
  return {
    outline: cuts.length > 0 ? outline : [north, ...cornersBetween(north, north, reachAt)],
    mouths: cuts.map(({ mouth, left }) => ({ mouth, wall: outline.indexOf(left) })),
    reachAt,
  };
}
