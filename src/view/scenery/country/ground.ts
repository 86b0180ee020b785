import { Vector3 } from "three";
import { type FlatPoint, flatDistance, gapTo, offset } from "../../../plan/measures.ts";
import { insetOf } from "../../../plan/outline.ts";
import { isTown } from "../../../plan/places/country/forms.ts";
import { BROOK_DEPTHS } from "../../../plan/places/country/terrain.ts";
import { BROOK_METRES, HALF_BROOK } from "../../../plan/places/country/waters.ts";
import type { TimeOfDay } from "../../../world/places.ts";
import { ramp, scaled } from "../../blending.ts";
import type { Triple } from "../../models/model.ts";
import { swell } from "../../noise.ts";
import { HORIZON_METRES } from "../../shaders/light.ts";
import type { Work } from "../../work.ts";
import { type Knot, type Paint, steps } from "../mesh-builder.ts";
import { courseOf } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { hedge } from "./flora.ts";

// The land is a web of rings and spokes: fine underfoot, and coarser toward the horizon.

const SPOKES = 60;
const NEAR_RINGS = [...steps(0, 24, 1.6), 26, 28.5, 31.5, 35];
const FAR_RINGS = steps(0, 12, 1).map((ring) => 35 * ((HORIZON_METRES + 10) / 35) ** (ring / 12));
const RINGS_TO_A_FIELD = 2;
const SPOKES_A_STEP = 6;
/** The land lies this far under a road, so that it never shows through. */
const ROAD_BED = 0.07;
/** Turf lies this far under the floor, which leaves room for roads under what lies on them. */
export const TURF_DEPTH = 0.035;

/** These multiply the grass's texture. */
const TURF = {
  usual: new Vector3(1.3, 1.25, 0.9),
  dry: new Vector3(1.95, 1.45, 0.9),
  litter: new Vector3(1.55, 0.92, 0.8),
  moss: new Vector3(0.9, 1.05, 0.8),
  bluebells: new Vector3(1.15, 0.85, 3.4),
  shingle: new Vector3(1.9, 1.2, 1.9),
};
const CROPS: readonly [Paint, ...Paint[]] = [
  dyed("grass", [1.3, 1.3, 0.85], 2),
  dyed("grass", [1.8, 1.5, 0.8], 2),
  dyed("grass", [1, 1.1, 0.8], 2),
  dyed("boards", [1.05, 0.82, 0.32], 6),
  dyed("boards", [0.5, 0.62, 0.24], 6),
  dyed("boards", [0.62, 0.44, 0.3], 6),
];
const RIPE = dyed("boards", [0.95, 0.82, 0.3], 6);
/** Water shines with the sky's light, and not by the land's. */
const WATERS: Readonly<Record<TimeOfDay, Triple>> = {
  dawn: [1.6, 1.2, 1.15],
  day: [1.05, 1.3, 1.3],
  dusk: [1.35, 1.15, 1.05],
  night: [0.35, 0.4, 0.55],
};

/** The spokes wind as they go out, so that the fields do not all point at the place. */
function pointAt({ land }: CountryDraft, metres: number, spoke: number): FlatPoint {
  const far = ramp(35, 60, metres);
  const round = (spoke * 2 * Math.PI) / SPOKES;
  const angle = round + far * 0.2 * Math.sin(Math.log(metres + 1) * 3 + land.seed);
  const out = metres * (1 + far * 0.07 * Math.sin(round * 5 + land.seed));
  return { x: Math.cos(angle) * out, z: -Math.sin(angle) * out };
}

/** From 0 at a road's sill, where the land must be as it is beyond, to 1 well away from any. */
export function ownShareAt({ land }: CountryDraft, point: FlatPoint): number {
  let share = 1;
  for (const { kind, sill } of land.gates)
    if (kind === "road") share *= ramp(6, 12, flatDistance(sill, point));
  return share;
}

/** The colour of the turf at a point, with the shade of whatever stands near. */
export function stainTurf(draft: CountryDraft, point: FlatPoint, colour: Vector3): void {
  const { land, room, shades, houses } = draft;
  const { x, z } = point;
  const patchy = (metres: number, shift: number): number =>
    swell(x / metres + shift + (land.seed % 97), z / metres + shift);
  colour.copy(TURF.usual);
  if (room.scene === "forest") colour.copy(TURF.moss).lerp(TURF.litter, ramp(0.45, 0.8, patchy(3.5, 40)));
  else colour.lerp(TURF.dry, ramp(0.35, 0.9, patchy(6, 40)) * (land.plan === "park" ? 0.2 : 0.75));
  if (draft.has("bluebells")) colour.lerp(TURF.bluebells, ramp(0.25, 0.6, patchy(4, 70)) * 0.8);
  const waterGap = Math.min(land.lake?.gapAt(x, z) ?? 9, (land.brook?.gapAt(x, z) ?? 9) + 0.9);
  colour.lerp(TURF.shingle, ramp(1.6, 0.2, waterGap));
  let shade = 0;
  for (const one of shades)
    shade = Math.max(shade, ramp(one.radius * 1.2, one.radius * 0.3, flatDistance(one, point)));
  for (const box of houses) shade = Math.max(shade, ramp(2.2, 0, gapTo(box, point)));
  colour.set(colour.x * (1 - shade * 0.45), colour.y * (1 - shade * 0.34), colour.z * (1 - shade * 0.15));
  colour.lerp(TURF.usual, 1 - ownShareAt(draft, point));
}

function knotOn(draft: CountryDraft, metres: number, spoke: number): Knot {
  const { landAt, roadGapAt, plan } = draft.land;
  const { x, z } = pointAt(draft, metres, spoke);
  const bed = metres < 30 && plan !== "bridge" ? ROAD_BED * ramp(0.4, -0.4, roadGapAt(x, z)) : 0;
  const height = landAt(x, z) - TURF_DEPTH - bed * ownShareAt(draft, { x, z });
  // A bridge's deck is level, whatever its banks do.
  return [x, plan === "bridge" && metres < 24 ? Math.min(-TURF_DEPTH, height) : height, z, x, -z];
}

/** Whether any corner of a cell of the web is as `holds` asks. */
function anyCorner(
  draft: CountryDraft,
  rings: readonly number[],
  metres: number,
  spoke: number,
  holds: (point: FlatPoint) => boolean,
): boolean {
  const next = rings[rings.indexOf(metres) + 1] ?? metres;
  return [metres, next].some((out) => [spoke, spoke + 1].some((round) => holds(pointAt(draft, out, round))));
}

/** What lies under a road, a deck or cobbles is not laid, since it would be drawn only to be covered. */
function isPavedOver(draft: CountryDraft, point: FlatPoint): boolean {
  const { plan, roadGapAt } = draft.land;
  if (plan === "bridge" || draft.has("terraces")) return insetOf(draft.bounds, point) > 0.5;
  return Math.hypot(point.x, point.z) < 24 && roadGapAt(point.x, point.z) < -0.3;
}

function layLand(
  draft: CountryDraft,
  paint: Paint,
  rings: readonly number[],
  from: number,
  to: number,
): void {
  const { lake, landAt } = draft.land;
  const isSeen = (point: FlatPoint): boolean =>
    !(lake && landAt(point.x, point.z) < lake.level - 0.5) && !isPavedOver(draft, point);
  draft.builder.sheet(
    paint,
    rings,
    steps(from, to, 1),
    (metres, spoke) => knotOn(draft, metres, spoke),
    (metres, spoke) => anyCorner(draft, rings, metres, spoke, isSeen),
  );
}

function* layFields(draft: CountryDraft, turf: Paint): Work {
  const { land, luck, room } = draft;
  const isFarmed =
    land.plan === "hilltop" || !(room.scene === "forest" || isTown(land.plan) || draft.has("sand"));
  const isRipe = draft.has("corn") || draft.has("wheat");
  for (let ring = 0; ring < FAR_RINGS.length - 1; ring += RINGS_TO_A_FIELD) {
    const rings = FAR_RINGS.slice(ring, ring + RINGS_TO_A_FIELD + 1);
    for (let from = 0, to = 0; from < SPOKES; from = to) {
      to = Math.min(SPOKES, from + (isFarmed ? Math.floor(luck.between(3, 8)) : SPOKES / 3));
      layLand(
        draft,
        !isFarmed ? turf : isRipe && luck.next() < 0.6 ? RIPE : luck.pick(CROPS),
        rings,
        from,
        to,
      );
      const edge = [
        ...rings.toReversed().map((metres) => pointAt(draft, metres, from)),
        ...steps(from + 1, to, 2).map((spoke) => pointAt(draft, rings[0] ?? 0, spoke)),
      ];
      const isHedged = isFarmed && ring < (land.plan === "hilltop" ? 10 : 6) && luck.next() < 0.7;
      if (isHedged && edge.every((point) => draft.isOpenGround(point, 3))) farHedge(draft, edge);
      if (to % 3 === 0) yield;
    }
  }
}

function farHedge(draft: CountryDraft, line: readonly FlatPoint[]): void {
  hedge(draft, courseOf(line, draft.land.landAt, 14), { height: 1.6, from: -1, to: 1, isFar: true });
}

export function* layGround(draft: CountryDraft): Work {
  const turf: Paint = draft.has("sand")
    ? dyed("sand", [1.2, 1.08, 0.82])
    : { layer: "grass", stain: (point, colour) => stainTurf(draft, point, colour) };
  draft.builder.frame = draft.bounds.centre;
  for (let spoke = 0; spoke < SPOKES; spoke += SPOKES_A_STEP)
    yield layLand(draft, turf, NEAR_RINGS, spoke, spoke + SPOKES_A_STEP);
  yield* layFields(draft, { ...turf, scale: 3 });
}

export function* layWater(draft: CountryDraft): Work {
  const { builder, land } = draft;
  const { lake, brook, landAt, bankAt } = land;
  const hue = scaled(WATERS[land.time], draft.room.scene === "forest" ? 0.9 : 1);
  builder.frame = draft.bounds.centre;
  if (brook) {
    const paint = brook.isDry ? dyed("gravel", [0.9, 0.88, 0.85], 3.5) : dyed("water", hue, 2.4);
    const half = HALF_BROOK + 1.3;
    builder.sheet(paint, steps(-BROOK_METRES, BROOK_METRES, 1.5), [-half, 0, half], (right, ahead) => {
      const { x, z } = offset(brook.line, ahead + brook.swayAt(right), right);
      return [x, bankAt(x, z) - BROOK_DEPTHS.water, z, right, ahead];
    });
    yield;
  }
  if (!lake) return;
  // Far water is seen at a glance, and so mirrors more of the sky.
  const stain = (point: Vector3, colour: Vector3): void => {
    const sheen =
      ramp(10, 90, Math.hypot(point.x, point.z)) * 0.35 + ramp(-2.5, 0, lake.gapAt(point.x, point.z)) * 0.3;
    colour.set(hue[0] * (1 + sheen * 1.6), hue[1] * (1 + sheen * 0.8), hue[2] * (1 + sheen * 0.3));
  };
  const rings = [...NEAR_RINGS, ...FAR_RINGS.slice(1)].filter((_, ring) => ring % 3 === 0 || ring > 15);
  const isWet = ({ x, z }: FlatPoint): boolean => lake.gapAt(x, z) < 3 && landAt(x, z) < lake.level + 0.1;
  const isOpen = (point: FlatPoint): boolean => land.plan !== "bridge" || !isPavedOver(draft, point);
  for (let from = 0; from < SPOKES; from += SPOKES_A_STEP) {
    const wet = (metres: number, spoke: number): boolean =>
      [isWet, isOpen].every((holds) => anyCorner(draft, rings, metres, spoke, holds));
    const knotAt = (metres: number, spoke: number): Knot => {
      const { x, z } = pointAt(draft, metres, spoke);
      return [x, lake.level, z, x, -z];
    };
    yield builder.sheet(
      { layer: "water", scale: 5, stain },
      rings,
      steps(from, from + SPOKES_A_STEP, 1),
      knotAt,
      wet,
    );
  }
}
