/** The outline and the floor of each indoor plan, fitted to the bearings of a room's ways. */
import type { IndoorPlan, RoomSize } from "../../world/places.ts";
import { type Arm, outlineOfArms } from "../arms.ts";
import { type Cut, type CutOutline, cutOpenings, hasRoomFor } from "../cut-openings.ts";
import { type FlatPoint, measure, offset, QUARTER_TURN, wrapAngle } from "../measures.ts";
import { outlineOf, ring, terracesOf } from "../outlines.ts";
import type { Terrace } from "../room-plan.ts";

export const LEAST_CLEARING = 1.4;

/** What a footprint has to fit. */
export interface Brief {
  readonly plan: IndoorPlan;
  readonly size: RoomSize;
  readonly isRocky: boolean;
  readonly variant: number;
  /** One for each way. */
  readonly cuts: readonly Cut[];
  /** The bearing of the way by which the room is first entered. */
  readonly entrance: number;
  /** Which way climbs or sinks by steps that spread into the room, and how far. */
  readonly flight?: { readonly way: number; readonly rise: number };
  /** How far the middle must be from any wall or drop. */
  readonly clearing: number;
}

export interface Footprint extends CutOutline {
  readonly terraces: readonly Terrace[];
  /** What one who comes in should turn to see, measured from the centre. */
  readonly focus?: FlatPoint;
}

/** The half width and the length of the main arms, as shares of the room's half size. */
const ARMS = {
  gallery: { wide: 0.5, long: 1.35 },
  crawl: { wide: 0.42, long: 1.1 },
  canyon: { wide: 0.36, long: 1.35 },
  ell: { wide: 0.58, long: 1.15 },
  cross: { wide: 0.46, long: 1.1 },
} as const;
/** A way that lies within this angle of an arm takes that arm. */
const ARM_RADIANS = 0.8;
const PIT = {
  share: 0.3,
  widest: 2.6,
  corners: 12,
  railedCorners: 6,
  depth: { small: 1.3, medium: 5, large: 9 },
} as const;
const BAY = {
  leastHalfLength: 1.7,
  /** As a share of the room's half size. */
  longest: 0.72,
  widestRadians: 1.45,
  depth: { small: 4.5, medium: 6.5, large: 9 },
} as const;
const DROPS = { shore: 0.5, balcony: 3.6, chasm: 9 } as const;
/** A landing before a doorway, and the steps that fan out from it. */
const FAN = { halfWidth: 1.8, depth: 1.1, behind: 4, run: 2.4 } as const;
/** It is gentle enough for its steps to be seen from the top. */
const LONG_FLIGHT = { wide: 0.5, long: 1.2, slope: 0.26, landing: 2.2 } as const;
/** The level floor between the walls and some steps, and round a pit, which is not seen from any nearer. */
const WALK = { steps: 1, pit: 2.5 } as const;

function angleBetween(one: number, other: number): number {
  return Math.abs(wrapAngle(one - other));
}

function pointAt(yaw: number, ahead: number, right: number): FlatPoint {
  const { x, z } = offset({ x: 0, y: 0, z: 0, yaw }, ahead, right);
  return { x, z };
}

/** The bearings of a plan's main arms. A passage bends to follow its ways, and ends blindly where it has only one. */
function mainArmsOf({ plan, cuts, entrance, variant }: Brief): number[] {
  const yaws = cuts.map(({ yaw }) => yaw);
  const nearest = (yaw: number, within: number): number | undefined =>
    yaws
      .filter((one) => angleBetween(one, yaw) < within)
      .sort((one, other) => angleBetween(one, yaw) - angleBetween(other, yaw))[0];
  const turned = (quarters: number): number => wrapAngle(entrance + quarters * QUARTER_TURN);
  if (plan === "cross") return [0, 1, 2, 3].map((turn) => nearest(turned(turn), ARM_RADIANS) ?? turned(turn));
  const sharpest = cuts.length > 2 ? ARM_RADIANS : QUARTER_TURN + 0.01;
  if (plan !== "ell") return [entrance, nearest(turned(2), sharpest) ?? turned(2)];
  const [one, other] = variant % 2 ? [turned(1), turned(3)] : [turned(3), turned(1)];
  return [entrance, nearest(one, ARM_RADIANS) ?? nearest(other, ARM_RADIANS) ?? one];
}

function armsOf(brief: Brief, { wide, long }: { wide: number; long: number }, half: number): Footprint {
  const { cuts, clearing } = brief;
  const main = mainArmsOf(brief);
  const least = Math.max(clearing, ...cuts.map(({ halfLength }) => halfLength));
  const mainArm = (yaw: number): Arm => ({
    yaw,
    halfWidth: Math.max(least, half * wide),
    length: half * long,
  });
  const ways = cuts.map(
    ({ yaw, halfLength }): Arm =>
      main.includes(yaw) ? mainArm(yaw) : { yaw, halfWidth: halfLength, length: clearing },
  );
  const blind = main.filter((yaw) => cuts.every((cut) => cut.yaw !== yaw)).map(mainArm);
  const { outline, wallIndexes } = outlineOfArms([...ways, ...blind]);
  return { outline, wallIndexes: wallIndexes.slice(0, cuts.length), terraces: [] };
}

/** Where there is most room between the ways, and if there is a choice, across the room from the entrance. */
function bearingOfBay({ cuts, entrance }: Brief): number {
  const worth = (yaw: number): number =>
    Math.min(BAY.widestRadians, ...cuts.map((cut) => angleBetween(cut.yaw, yaw))) +
    0.05 * angleBetween(entrance, yaw);
  return Array.from({ length: 64 }, (_, index) => wrapAngle((index * Math.PI) / 32)).reduce((best, yaw) =>
    worth(yaw) > worth(best) + 1e-9 ? yaw : best,
  );
}

/** One wall gives way to a drop, and the room goes on beyond it. It keeps to its own bearings, clear of the passages. */
function withBay(brief: Brief, uncut: readonly FlatPoint[], half: number): Footprint | undefined {
  const { cuts, size, plan, isRocky, clearing } = brief;
  const yaw = bearingOfBay(brief);
  for (let halfLength = half * BAY.longest; halfLength >= BAY.leastHalfLength; halfLength *= 0.9) {
    const all = [...cuts, { yaw, halfLength }];
    if (!hasRoomFor(uncut, all, clearing)) continue;
    const { outline, wallIndexes } = cutOpenings(uncut, all);
    const brink = wallIndexes[cuts.length] ?? 0;
    const [left, right] = [outline[brink], outline[(brink + 1) % outline.length]] as [FlatPoint, FlatPoint];
    const { ahead, right: end } = measure({ x: 0, y: 0, z: 0, yaw }, right);
    const depth = BAY.depth[size];
    const wide = end + Math.min(2, (0.35 * depth * end) / ahead);
    const side = (sign: number): FlatPoint[] => [
      pointAt(yaw, ahead + 0.4 * depth, sign * wide),
      pointAt(yaw, ahead + 0.8 * depth, sign * wide * 0.88),
      pointAt(yaw, ahead + depth, sign * wide * 0.45),
    ];
    const bay = [...side(-1), ...side(1).reverse()];
    const drop = DROPS[plan === "shore" ? plan : isRocky ? "chasm" : "balcony"];
    return {
      outline: outline.toSpliced(brink + 1, 0, ...bay),
      wallIndexes: wallIndexes.slice(0, -1).map((index) => (index > brink ? index + bay.length : index)),
      terraces: [{ outline: [left, ...bay, right], rise: -drop, run: 0 }],
      focus: pointAt(yaw, ahead + 1, 0),
    };
  }
  return undefined;
}

function withFlight(
  brief: Brief,
  uncut: readonly FlatPoint[],
  way: number,
  rise: number,
): Footprint | undefined {
  const { halfWidth, depth, behind, run } = FAN;
  const cuts = brief.cuts.map((cut, index) =>
    index === way ? { ...cut, halfLength: halfWidth + run } : cut,
  );
  if (!hasRoomFor(uncut, cuts, depth + run + brief.clearing / 3)) return undefined;
  const cut = cutOpenings(uncut, cuts);
  const { yaw } = cuts[way] as Cut;
  const { ahead } = measure({ x: 0, y: 0, z: 0, yaw }, cut.outline[cut.wallIndexes[way] ?? 0] as FlatPoint);
  const side = (sign: number): FlatPoint[] => [
    pointAt(yaw, ahead - depth, sign * halfWidth * 0.45),
    pointAt(yaw, ahead - depth * 0.55, sign * halfWidth * 0.85),
    pointAt(yaw, ahead, sign * halfWidth),
    pointAt(yaw, ahead + behind, sign * halfWidth),
  ];
  const terraces = [{ outline: [...side(-1), ...side(1).reverse()], rise, run }];
  return { ...cut, terraces, focus: pointAt(yaw, ahead, 0) };
}

/** It has two ways, opposite each other, and nothing that needs a level floor in its middle. */
function isThrough({ cuts: [one, other, ...more], clearing }: Brief): boolean {
  return (
    clearing === LEAST_CLEARING &&
    !!one &&
    !!other &&
    more.length === 0 &&
    angleBetween(one.yaw, other.yaw) > Math.PI - 1e-6
  );
}

/** The whole room is one flight from wall to wall, with a landing at each end. */
function longFlight(brief: Brief, half: number, way: number, rise: number): Footprint {
  const { slope, landing, ...arms } = LONG_FLIGHT;
  const { yaw } = brief.cuts[way] as Cut;
  const [length, wide] = [half * arms.long, half * arms.wide + brief.clearing + FAN.halfWidth];
  const [near, far] = [length - landing, length + FAN.behind];
  const outline = [
    pointAt(yaw, near, -wide),
    pointAt(yaw, far, -wide),
    pointAt(yaw, far, wide),
    pointAt(yaw, near, wide),
  ];
  const run = 2 * near;
  return { ...armsOf(brief, arms, half), terraces: [{ outline, rise: Math.sign(rise) * run * slope, run }] };
}

function terracesFor({ plan, size, isRocky, clearing, variant }: Brief, half: number): Terrace[] {
  if (plan === "pit")
    return [
      {
        outline: ring(isRocky ? PIT.corners : PIT.railedCorners, Math.min(PIT.widest, half * PIT.share)),
        rise: -PIT.depth[size],
        run: 0,
      },
    ];
  const inner = Math.max(Math.min(PIT.widest, half * PIT.share), clearing - 0.6);
  return terracesOf(plan === "stair" ? "dais" : plan, Math.min(half, 5)).map((terrace) => ({
    ...terrace,
    outline: isRocky
      ? ring(PIT.corners, inner, (yaw) => 1 + 0.13 * Math.sin(2 * yaw + variant))
      : ring(terrace.outline.length, inner),
  }));
}

/** Undefined if a room of this half size is too small for its ways. */
export function footprintOf(brief: Brief, half: number): Footprint | undefined {
  const { plan, cuts, isRocky, variant, flight, clearing } = brief;
  if (plan in ARMS) return armsOf(brief, ARMS[plan as keyof typeof ARMS], half);
  const isPlain =
    plan === "square" || plan === "octagon" || plan === "round" || plan === "grotto" || plan === "shaft";
  const built = plan === "court" || plan === "dais" ? plan : "octagon";
  const uncut = outlineOf(isPlain ? plan : isRocky ? "grotto" : built, half, variant);
  if (plan === "balcony" || plan === "shore") return withBay(brief, uncut, half);
  if (flight && isThrough(brief)) return longFlight(brief, half, flight.way, flight.rise);
  if (flight) return withFlight(brief, uncut, flight.way, flight.rise);
  const terraces = terracesFor(brief, half);
  const reaches = terraces.flatMap(({ outline, run }) =>
    outline.map(({ x, z }) => Math.hypot(x, z) + (run > 0 ? run + WALK.steps : WALK.pit)),
  );
  if (!hasRoomFor(uncut, cuts, Math.max(clearing, ...reaches))) return undefined;
  return { ...cutOpenings(uncut, cuts), terraces };
}
