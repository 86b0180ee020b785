import {
  type FlatPoint,
  flatDistance,
  measure,
  offset,
  type Stance,
  turnedBy,
} from "../../../plan/measures.ts";
import { ORIGIN } from "../../../plan/places/country/curves.ts";
import { COVERED } from "../../../plan/places/country/forms.ts";
import { type LandGate, ROAD } from "../../../plan/places/country/landscape.ts";
import { ramp } from "../../blending.ts";
import type { Triple } from "../../models/model.ts";
import type { Work } from "../../work.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { box, sweep } from "../solids.ts";
import { beside, courseOf, extrude, oblong, post, type Station } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { DRY_STONE, rails, WEATHERED, WHITEWASH } from "./fences.ts";
import { bush } from "./flora.ts";
import { panel, pitchedRoof, ROOFS } from "./houses.ts";
import { IRONWORK, lampPost, lantern } from "./lights.ts";
import { paveOutline, runsOf } from "./paving.ts";

const CONCRETE = dyed("dressed", [1.08, 1.03, 0.92], 1.5);
const DECK = dyed("flagstones", [1.18, 1.1, 1.12], 0.7);
const PLANKS = dyed("boards", [0.85, 0.66, 0.46], 1.4);
const BARN_RED: Paint = { ...dyed("boards", [0.85, 0.26, 0.2], 1.2), turned: true };
const INSIDE: Paint = { ...dyed("boards", [0.62, 0.44, 0.28], 1.2), turned: true };
const SPAN_METRES = 12;
/** A bridge that runs on bends aside and climbs, so that its arches show from its own deck. */
const RUN_ON = { spans: 11, bend: 0.85, climb: 4.6, halfWidth: 3.6 } as const;
const STATIONS_TO_A_SPAN = 8;

/** Piers with rails between, which the water can be seen through. The deck is to the right. */
function balustrade(draft: CountryDraft, course: readonly Station[], lampEvery: number): void {
  const { builder } = draft;
  extrude(builder, CONCRETE, course, oblong(0.02, 0.4, -0.1, 0.16), { smooth: true });
  extrude(builder, CONCRETE, course, oblong(0.08, 0.3, 0.88, 0.98), { smooth: true });
  extrude(builder, IRONWORK, course, oblong(0.17, 0.2, 0.5, 0.54), { smooth: true });
  for (const [index, station] of course.entries()) {
    const foot = beside(station, 0.22);
    const hasLamp = index % lampEvery === 1;
    post(builder, CONCRETE, foot, hasLamp ? 0.24 : 0.12, hasLamp ? 1.2 : 0.95);
    if (hasLamp) lampPost(draft, { ...foot, y: foot.y + 1.3 }, 2.5);
  }
}

/** The face of a row of arches under a course, to its left. */
function spandrels(
  draft: CountryDraft,
  paint: Paint,
  course: readonly Station[],
  alongOf: (station: Station) => number,
): void {
  const water = (draft.land.lake?.level ?? 0) - 0.3;
  const underside = (station: Station): number => {
    const across = (Math.abs(((Math.abs(alongOf(station)) / SPAN_METRES) % 1) - 0.5) * 2) / 0.8;
    return water + (station.y - 0.7 - water) * Math.sqrt(Math.max(0, 1 - across * across));
  };
  draft.builder.sheet(paint, course, [0, 1], (station, isFoot) => {
    const [{ x, z }, y] = [beside(station, 0.4), isFoot ? underside(station) : station.y];
    return [x, y, z, station.metres, y];
  });
  draft.builder.sheet(
    dyed("dressed", [0.55, 0.55, 0.6]),
    course,
    [0.4, -RUN_ON.halfWidth],
    (station, out) => {
      const { x, z } = beside(station, out);
      return [x, underside(station), z, station.metres, out];
    },
  );
}

function* runOn(draft: CountryDraft, { mouth }: LandGate): Work {
  const stride = SPAN_METRES / STATIONS_TO_A_SPAN;
  let at: Stance = mouth;
  const line = steps(0, RUN_ON.spans * SPAN_METRES, stride).map((metres): Stance => {
    const here = { ...at, y: RUN_ON.climb * ramp(ROAD.passage, 55, metres) };
    at = offset({ ...at, yaw: mouth.yaw - RUN_ON.bend * ramp(ROAD.passage, 26, metres) }, stride);
    return here;
  });
  const courseAt = (points: readonly Stance[], right: number): Station[] =>
    courseOf(
      points.map((point) => offset(point, 0, right)),
      () => 0,
      Infinity,
    ).map((station, index) => ({ ...station, y: points[index]?.y ?? 0 }));
  const sparse = line.filter((_, index) => index % (index < 32 ? 2 : 4) === 0);
  const { halfWidth } = RUN_ON;
  extrude(draft.builder, DECK, courseAt(sparse, 0), [
    [-halfWidth - 0.1, 0.02],
    [halfWidth + 0.1, 0.02],
  ]);
  for (const side of [-1, 1]) {
    const outside = (points: readonly Stance[]): Station[] =>
      courseAt(side < 0 ? points : points.toReversed(), side * halfWidth);
    yield balustrade(draft, outside(sparse), 3);
    const course = outside(line);
    yield spandrels(draft, CONCRETE, course, (station) => course.indexOf(station) * stride);
  }
}

/** The piers of an older bridge, in a row beside this one. */
function oldPiers(draft: CountryDraft, axis: Stance): void {
  const { builder, land } = draft;
  for (const ahead of steps(-6, 110, 10)) {
    const at = offset(axis, ahead, -13);
    if (!land.lake || land.lake.gapAt(at.x, at.z) > -2) continue;
    builder.frame = at;
    box(builder, DRY_STONE, [-2.6, land.lake.level - 0.5, -1], [2.6, 0.7, 1], "fblru", 4);
    builder.frame = offset(at, 0, draft.luck.within(1.6), 0.7);
    bush(draft, draft.luck.between(0.5, 0.9));
  }
}

/** A timber house over the span, with a slot along each side and a great arch within. */
function cover(draft: CountryDraft, axis: Stance): void {
  const { builder } = draft;
  const [half, length, eaves] = [COVERED.halfWidth + 0.05, COVERED.halfLength, 4.3];
  for (const quarters of [0, 2]) {
    builder.frame = offset(turnedBy(axis, quarters + 1), half);
    for (const [bottom, top] of [
      [-0.9, 1.15],
      [2.15, eaves],
    ] as const) {
      box(builder, INSIDE, [-length, bottom, -0.15], [length, top, 0], "fu", 2);
      box(builder, BARN_RED, [-length, bottom, -0.15], [length, top, 0], "b", 3);
    }
    for (const x of steps(-length + 0.1, length - 0.1, 2))
      box(builder, WEATHERED, [x - 0.1, 0, -0.17], [x + 0.1, eaves, 0.06], "fblr", 5);
    const arch = steps(-1, 1, 0.2).map((share): Triple => [share * length, 3.6 * (1 - share * share), 0]);
    sweep(builder, WEATHERED, arch, [
      [0.2, 0],
      [0.2, 0.12],
      [-0.2, 0.12],
      [-0.2, 0],
    ]);
    builder.frame = offset(turnedBy(axis, quarters), -length);
    const portal = [
      [-2.7, 0],
      [-2.7, 2.9],
      [-1.9, 3.7],
      [1.9, 3.7],
      [2.7, 2.9],
      [2.7, 0],
    ] as const;
    for (const [paint, face] of [
      [BARN_RED, portal],
      [INSIDE, portal.toReversed()],
    ] as const) {
      builder.sheet(paint, face, [0, 1], ([x, y], isOuter) => {
        const [across, up] = isOuter ? [Math.sign(x) * (half + 0.15), y > 0 ? eaves : 0] : [x, y];
        return [across, up, 0, across, up];
      });
    }
    sweep(
      builder,
      WHITEWASH,
      portal.map(([x, y]): Triple => [x, y, 0]),
      [
        [0.24, 0.04],
        [0, 0.04],
        [0, -0.1],
      ],
    );
    panel(builder, WHITEWASH, [-1, 4.5], [1, 5], 0.04);
    lantern(draft, { x: 0, y: 3.6, z: -3.5 });
  }
  builder.frame = turnedBy(axis, 1);
  box(builder, INSIDE, [-length, eaves, -half], [length, eaves, half], "d", 2);
  pitchedRoof(builder, { wall: BARN_RED, roof: ROOFS[1] ?? ROOFS[0] }, [length, half + 0.15], eaves, 2);
}

export function* raiseBridge(draft: CountryDraft): Work {
  const { builder, land } = draft;
  const far = land.gates.find(({ runsOn }) => runsOn);
  const axis = { ...ORIGIN, yaw: (far ?? land.gates[0])?.mouth.yaw ?? 0 };
  const isUnderRoof = (point: FlatPoint): boolean =>
    Math.abs(measure(axis, point).ahead) < COVERED.halfLength - 0.5;
  builder.frame = ORIGIN;
  for (const run of runsOf(draft)) {
    const course = courseOf(run, () => 0, 2.4);
    if (!land.isCovered) {
      balustrade(draft, course, 4);
      yield spandrels(
        draft,
        CONCRETE,
        courseOf(run, () => 0, 1.5),
        (station) => flatDistance(station, ORIGIN) + SPAN_METRES / 2,
      );
      continue;
    }
    const [first, last] = [course.findIndex(isUnderRoof), course.findLastIndex(isUnderRoof)];
    for (const approach of first < 0 ? [course] : [course.slice(0, first + 1), course.slice(last)]) {
      rails(WHITEWASH, [0.35, 0.78])(draft, approach);
      yield extrude(
        builder,
        DRY_STONE,
        approach.filter((station) => !isUnderRoof(station)),
        oblong(-0.05, 0.4, -3, 0.08),
      );
    }
  }
  for (const gate of land.gates) if (gate.runsOn) yield* runOn(draft, gate);
  yield paveOutline(
    draft,
    land.isCovered ? { ...PLANKS, turned: Math.abs(Math.sin(axis.yaw)) > 0.7 } : DECK,
    () => 0.005,
  );
  if (land.isCovered) yield cover(draft, axis);
  if (draft.has("piers")) yield oldPiers(draft, axis);
}
