import { Vector3 } from "three";
import { type FlatPoint, flatDistance, offset } from "../../../plan/measures.ts";
import { ORIGIN } from "../../../plan/places/country/curves.ts";
import { isTown } from "../../../plan/places/country/forms.ts";
import type { Road } from "../../../plan/places/country/landscape.ts";
import { ramp } from "../../blending.ts";
import type { Triple } from "../../models/model.ts";
import { swell } from "../../noise.ts";
import type { Work } from "../../work.ts";
import { medallion } from "../inlays.ts";
import { type Knot, type Paint, steps } from "../mesh-builder.ts";
import { beside, courseOf, extrude, oblong, type Station } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { ownShareAt, stainTurf, TURF_DEPTH } from "./ground.ts";

/** A road lies this far over the floor, and each this much more than the last, so that they do not flicker. */
const LIFT = {
  road: -0.005,
  each: 0.003,
  hub: 0.012,
  verge: -TURF_DEPTH - 0.005,
  pavement: 0.025,
  mosaic: 0.036,
} as const;
/** A dirt road fades into the grass over this width. */
const VERGE_METRES = 0.6;
const EARTH = new Vector3(0.84, 0.7, 0.56);
/** Turns a multiplier of the grass's texture into one of the sand's that gives the same colour. */
const GRASS_ON_SAND = new Vector3(0.41, 0.64, 0.35);
const cobbles = (hue: Triple): Paint => ({
  layer: "gravel",
  scale: 4.2,
  stain: ({ x, z }, colour) => colour.set(...hue).multiplyScalar(0.78 + 0.36 * swell(x / 3 + 60, z / 3 + 60)),
});
const COBBLES = cobbles([1, 0.97, 0.96]);
const RIVER_STONES = cobbles([1.05, 0.9, 0.76]);
const BRICK_PAVING = dyed("brick", [1.12, 1.05, 1], 1);
export const FLAGS = dyed("flagstones", [1.25, 1.2, 1.1]);
const GRAVEL = dyed("gravel", [1.12, 1.02, 0.86], 2.2);
const TARMAC = dyed("gravel", [0.62, 0.62, 0.68], 0.7);
const ROAD_MARKING = dyed("polished", [1.05, 0.88, 0.35]);
const KERB = dyed("dressed", [0.8, 0.78, 0.74]);
const turf = new Vector3();

/** Undefined for bare earth. */
function surfaceOf(draft: CountryDraft): Paint | undefined {
  const { plan, isPaved } = draft.land;
  if (draft.has("highway")) return TARMAC;
  if (draft.has("terraces")) return COBBLES;
  if (isPaved && plan === "street") return RIVER_STONES;
  return plan === "park" || (isPaved && plan === "square") ? GRAVEL : undefined;
}

/** Its colour goes by the distance to the nearest road's edge, so roads that overlap agree. */
function earthOf(draft: CountryDraft): Paint {
  const { roadGapAt, hub } = draft.land;
  const stain = (point: Vector3, colour: Vector3): void => {
    const { x, z } = point;
    const own = ownShareAt(draft, point);
    const gap = roadGapAt(x, z);
    const rut = ramp(0.45, 0, Math.abs(gap + 0.85)) * ramp(hub, hub + 3, Math.hypot(x, z));
    colour.copy(EARTH).multiplyScalar(1 - rut * 0.22 + (swell(x / 2 + 50, z / 2 + 50) - 0.5) * 0.42 * own);
    if (draft.has("sand")) return;
    stainTurf(draft, point, turf);
    const ragged = (swell(x * 0.8 + 90, z * 0.8 + 90) - 0.5) * 0.7 * own;
    colour.lerp(
      turf.multiply(GRASS_ON_SAND),
      ramp(-0.3, VERGE_METRES - 0.1, gap + ragged * ramp(VERGE_METRES, 0, gap)),
    );
  };
  return { layer: "sand", stain, scale: 1.3 };
}

function knotAt(draft: CountryDraft, { x, z }: FlatPoint, lift: number): Knot {
  return [x, draft.land.bankAt(x, z) + lift, z, x, -z];
}

function courseAlong(draft: CountryDraft, { points }: Road): (Station & { halfWidth: number })[] {
  return courseOf(points, draft.land.bankAt, Infinity).map((station, index) => ({
    ...station,
    halfWidth: points[index]?.halfWidth ?? 0,
  }));
}

function layRoad(draft: CountryDraft, road: Road, index: number): void {
  const { builder, land } = draft;
  const surface = surfaceOf(draft);
  const isPavedOver = (point: FlatPoint): boolean =>
    (land.plan === "bridge" || draft.has("terraces")) &&
    flatDistance(point, ORIGIN) < flatDistance(road.gate.mouth, ORIGIN) - 0.1;
  const isAfloat = ({ x, y, z }: Station): boolean =>
    !!land.lake && land.lake.gapAt(x, z) < 0 && y < land.lake.level;
  const course = courseAlong(draft, road).filter((station) => !isPavedOver(station) && !isAfloat(station));
  const shares = surface ? [2, 1, 0, -1, -2] : [2, 1, 0.5, 0, -0.5, -1, -2];
  builder.sheet(surface ?? earthOf(draft), shares, course, (share, station) => {
    const isVerge = Math.abs(share) > 1;
    const out = isVerge
      ? Math.sign(share) * (station.halfWidth + (surface ? 0.1 : VERGE_METRES))
      : share * station.halfWidth;
    // Far off the land is coarse, and a road has to ride higher to stay on top of it.
    const ride =
      0.16 * ramp(6, 16, flatDistance(station, road.gate.sill)) * ramp(24, 34, flatDistance(station, ORIGIN));
    const lift = LIFT.road + index * LIFT.each * ownShareAt(draft, station) + ride;
    return knotAt(draft, beside(station, out), isVerge ? LIFT.verge : lift);
  });
  if (surface !== TARMAC || road.gate.kind !== "road") return;
  for (let at = 2; at < course.length - 1; at += 3)
    extrude(builder, ROAD_MARKING, course.slice(at, at + 2), [
      [-0.07, LIFT.pavement],
      [0.07, LIFT.pavement],
    ]);
}

/** Covers all that can be walked on. */
export function paveOutline(
  draft: CountryDraft,
  paint: Paint,
  heightAt: (x: number, z: number) => number,
): void {
  const { outline } = draft.bounds;
  const rim = courseOf([...outline, ...outline.slice(0, 1)], heightAt, 2.5).toReversed();
  draft.builder.sheet(paint, steps(0, 1, 1 / 7), rim, (share, corner) => {
    const [x, z] = [corner.x * share, corner.z * share];
    return [x, heightAt(x, z), z, x, -z];
  });
}

/** The walls of the outline that are not gates, joined into runs from one gate to the next. */
export function runsOf({ room, bounds: { outline } }: CountryDraft): FlatPoint[][] {
  const gates = room.doorways.map(({ wall }) => room.walls.indexOf(wall)).sort((one, other) => one - other);
  const twice = [...outline, ...outline];
  if (gates.length === 0) return [twice.slice(0, outline.length + 1)];
  return gates.map((wall, index) =>
    twice.slice(wall + 1, (gates[index + 1] ?? (gates[0] ?? 0) + outline.length) + 1),
  );
}

function layPavements(draft: CountryDraft): void {
  const { builder, land } = draft;
  for (const run of runsOf(draft)) {
    const course = courseOf(run, land.bankAt, 2.5);
    const paint = draft.has("terraces") && land.plan === "square" ? FLAGS : BRICK_PAVING;
    extrude(builder, paint, course, [
      [-1.9, LIFT.pavement],
      [0.3, LIFT.pavement],
    ]);
    extrude(builder, KERB, course, oblong(-2.05, -1.9, -0.1, 0.06).slice(0, 3));
  }
}

/** Flagstones that climb to a doorway that goes up, or fall to one that goes down. */
function laySteps(draft: CountryDraft, { gate: { mouth } }: Road): void {
  const { builder, land } = draft;
  for (const back of steps(1.2, 6, 0.6)) {
    const at = offset(mouth, -back);
    const tread = courseOf([offset(at, 0, -1.25), offset(at, 0, 1.25)], () => land.bankAt(at.x, at.z), 3);
    extrude(builder, KERB, tread, oblong(-0.32, 0.32, -0.4, 0.1), { capped: true });
  }
}

export function* layRoads(draft: CountryDraft): Work {
  const { builder, land } = draft;
  builder.frame = ORIGIN;
  const isCobbled = draft.has("terraces") && land.plan !== "bridge";
  if (land.plan === "square" && land.isPaved && isCobbled)
    medallion(builder, "compass", land.hub * 0.7, (x, north) => [
      x,
      land.bankAt(x, -north) + LIFT.mosaic,
      -north,
    ]);
  if (isTown(land.plan) && land.isPaved) yield layPavements(draft);
  if (isCobbled) yield paveOutline(draft, COBBLES, (x, z) => land.bankAt(x, z) + LIFT.hub);
  if (isCobbled ? land.plan === "square" : land.plan !== "bridge") {
    const [surface, lift] = isCobbled ? [BRICK_PAVING, LIFT.pavement] : [surfaceOf(draft), LIFT.hub];
    const rim = land.hub + (surface ? 0.1 : VERGE_METRES);
    yield builder.sheet(
      surface ?? earthOf(draft),
      [...steps(0, land.hub, 1.2), rim],
      steps(0, 2 * Math.PI, Math.PI / 12),
      (out, angle) =>
        knotAt(
          draft,
          { x: Math.cos(angle) * out, z: -Math.sin(angle) * out },
          out === rim ? LIFT.verge : lift,
        ),
    );
  }
  for (const [index, road] of land.roads.entries()) {
    if (road.gate.kind !== "road" && road.gate.climb !== 0) laySteps(draft, road);
    if (!(land.plan === "bridge" && road.gate.runsOn)) yield layRoad(draft, road, index % 5);
  }
}
