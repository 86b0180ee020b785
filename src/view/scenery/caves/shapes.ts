/** Cheap shapes for a cave's features. All are measured from the middle of the room. */
import { Vector3 } from "three";
import { chance } from "../../noise.ts";
import { type Corner, cornersOf } from "../../sculpting/outline.ts";
import type { Work } from "../../work.ts";
import { linear } from "../lamps.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import type { Hollow } from "./hollow.ts";

const PIECES_A_STEP = 12;
/** The rest of a room's lights are kept for its props. */
const MOST_LIGHTS = 6;
const MOST_HALOS = 20;
const LUMP: readonly Corner[] = [
  [0.85, -0.35],
  [1, 0.25],
  [0.62, 0.8],
  [0, 1],
];

/** Does something for each of a list, pausing now and then. */
export function* each<One>(list: readonly One[], make: (one: One, index: number) => void): Work {
  for (const [index, one] of list.entries()) {
    if (index % PIECES_A_STEP === 0) yield;
    make(one, index);
  }
}

export function repeat(count: number, make: (index: number) => void): Work {
  return each(Array.from({ length: Math.round(count) }), (_, index) => make(index));
}

export function plain(tint: number, glow = 0): Paint {
  return { layer: "polished", tint, glow };
}

export function hexOf(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

export function above(point: Vector3, metres: number): Vector3 {
  return point.clone().setY(point.y + metres);
}

/** Turns an outline, of pairs of a radius and a share of the way, about the line from one point to another. */
export function spindle(
  { builder }: Hollow,
  paint: Paint,
  [from, to]: readonly [Vector3, Vector3],
  profile: readonly number[],
  sides = 5,
  isFaceted = false,
): void {
  const outline = cornersOf(profile);
  const axis = to.clone().sub(from);
  const one = new Vector3(0.8, 0.1, 0.6).projectOnPlane(axis).normalize();
  const other = one.clone().cross(axis).normalize();
  const [length, point] = [axis.length(), new Vector3()];
  const widest = Math.max(...outline.map(([radius]) => radius));
  const round = steps(0, 2 * Math.PI, (2 * Math.PI) / sides);
  for (const angles of isFaceted ? round.slice(1).map((_, side) => round.slice(side, side + 2)) : [round]) {
    builder.sheet(paint, angles, outline, (angle, [radius, share]) => {
      point.copy(from).addScaledVector(axis, share);
      point.addScaledVector(one, Math.sin(angle) * radius).addScaledVector(other, Math.cos(angle) * radius);
      return [point.x, point.y, point.z, angle * widest + from.x, share * length + widest - radius + from.z];
    });
  }
}

export function rod(
  hollow: Hollow,
  paint: Paint,
  from: Vector3,
  to: Vector3,
  radius: number,
  sides = 4,
): void {
  const shares = steps(0, 1, 1.2 / from.distanceTo(to));
  spindle(
    hollow,
    paint,
    [from, to],
    shares.flatMap((share) => [radius, share]),
    sides,
  );
}

/** A stalactite or a stalagmite. */
export function spike(hollow: Hollow, paint: Paint, root: Vector3, tip: Vector3, radius: number): void {
  const outline = [radius * 1.7, -0.12, radius * 0.85, 0.2, radius * 0.5, 0.62, 0, 1];
  spindle(hollow, paint, [root, tip], outline);
}

export function shard(hollow: Hollow, paint: Paint, root: Vector3, tip: Vector3, radius: number): void {
  const outline = [radius * 0.7, -0.15, radius, 0.72, 0, 1];
  // It is deep in colour where it leaves the rock, and pale at its point.
  const stain = (point: Vector3, colour: Vector3): void => {
    const share = 1 - Math.min(1, point.distanceTo(tip) / root.distanceTo(tip));
    const deep = colour.clone().multiply(colour).multiplyScalar(0.3);
    colour.lerp(deep, 1 - share).addScalar(0.35 * share ** 4);
  };
  spindle(hollow, { ...paint, stain }, [root, tip], outline, 5, true);
}

/** A stone that sits on a point. */
export function lump(
  hollow: Hollow,
  paint: Paint,
  { x, y, z }: Vector3,
  radius: number,
  height: number,
  sides = 6,
): void {
  const seed = Math.floor(hollow.luck(0, 1e4));
  const corners = steps(0, sides, 1).map((side) => side % sides);
  hollow.builder.sheet(paint, corners, sides > 4 ? LUMP : LUMP.slice(1), (side, [wide, up]) => {
    const angle = seed + (side * 2 * Math.PI) / sides;
    const out = wide * radius * (0.75 + 0.4 * chance(seed + side, up * 10));
    const [across, along] = [x + Math.sin(angle) * out, z + Math.cos(angle) * out];
    return [
      across,
      y + (sides > 4 ? up : (up - 0.25) / 0.75) * height,
      along,
      across + up * height,
      along - up * height,
    ];
  });
}

/** A band of paint on the walls, through triples of how far to the right, how far up and half its width. */
export function daub(
  hollow: Hollow,
  paint: Paint,
  [along, y, size, facing = 1]: readonly [along: number, y: number, size: number, facing?: number],
  stroke: readonly number[],
  lift = 0.06,
): void {
  const stations = steps(0, stroke.length - 3, 3).map((at) => {
    const [x = 0, up = 0, half = 0] = stroke.slice(at);
    return { x: x * size * facing, up: up * size, half: half * size };
  });
  const indexes = stations.map((_, index) => index);
  hollow.builder.sheet(paint, [-1, 1], indexes, (side, index) => {
    const here = stations[index] ?? { x: 0, up: 0, half: 0 };
    const [before = here, after = here] = [stations[index - 1], stations[index + 1]];
    const wide = (side * here.half) / Math.hypot(after.x - before.x, after.up - before.up);
    const [right, up] = [
      along + here.x + (after.up - before.up) * wide,
      y + here.up - (after.x - before.x) * wide,
    ];
    const point = hollow.onWall(right, up, lift);
    return [point.x, point.y, point.z, right, up];
  });
}

/** A flat disc or ring that faces up, or down if its radii are listed outward. */
export function puddle(
  hollow: Hollow,
  paint: Paint,
  { x, y, z }: Vector3,
  radii: readonly number[],
  wobble = 0,
): void {
  const phase = hollow.luck(0, 6);
  hollow.builder.sheet(paint, steps(0, 2 * Math.PI, Math.PI / 6), radii, (angle, radius) => {
    const out = radius * (1 + wobble * Math.sin(angle * 3 + phase));
    const [across, along] = [x + Math.sin(angle) * out, z + Math.cos(angle) * out];
    return [across, y, along, across, along];
  });
}

/** A glow in the air that lights nothing. */
export function halo({ draft }: Hollow, at: Vector3, colour: string, radius: number, strength = 0.6): void {
  if (draft.lamps.length < MOST_HALOS)
    draft.lamps.push({ at, colour: linear(colour, strength), reach: 0, halo: radius });
}

/** Lights the cave from a point. The larger the room, the further out its light is cast from, and the stronger. */
export function shine({ draft }: Hollow, at: Vector3, colour: string, strength = 1, glow = 1.2): void {
  const { lamps, span, height } = draft;
  if (lamps.filter(({ source }) => source).length >= MOST_LIGHTS) return;
  const size = Math.min(2.2, Math.max(1, span / 3.6));
  const source = at.clone().addScaledVector(at.clone().setY(0).normalize(), -0.9 * size);
  source.y = Math.min(source.y, height - 0.7);
  if (glow > 0) lamps.push({ at, colour: linear(colour, 0.8), reach: 0, halo: glow * Math.sqrt(size) });
  lamps.push({
    at,
    source,
    colour: linear(colour, strength * size ** 1.5 * Math.min(1, height / 3.6) ** 1.5),
    reach: 5 * size,
    halo: 0,
  });
}
