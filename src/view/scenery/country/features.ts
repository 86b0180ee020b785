import {
  between,
  flatDistance,
  HUNG_PROP,
  measure,
  offset,
  type Stance,
  turnedBy,
  yawToward,
} from "../../../plan/measures.ts";
import { insetOf } from "../../../plan/outline.ts";
import { angleBetween, cheapest, ORIGIN } from "../../../plan/places/country/curves.ts";
import { isTown } from "../../../plan/places/country/forms.ts";
import { ROAD, type Site } from "../../../plan/places/country/landscape.ts";
import { BROOK_DEPTHS } from "../../../plan/places/country/terrain.ts";
import type { CountryFeature } from "../../../world/places.ts";
import type { Triple } from "../../models/model.ts";
import type { Work } from "../../work.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { SIGN, signPlace } from "../signboards.ts";
import { box, pipe, turned } from "../solids.ts";
import { courseOf, extrude, oblong, post } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { BRICKWORK, COPING, WEATHERED, WHITEWASH } from "./fences.ts";
import { clump, hedge, rock, tree, tuft } from "./flora.ts";
import { raiseCrag } from "./gateways.ts";
import { DARK_PANE, LIT_PANE, panel, raiseSpires } from "./houses.ts";
import { IRONWORK } from "./lights.ts";
import { runsOf } from "./paving.ts";

// What a room's words mention, besides its props.

const CLOTHS: readonly [Triple, ...Triple[]] = [
  [0.25, 0.42, 0.9],
  [1.1, 1.08, 1],
  [0.25, 0.62, 0.4],
  [0.95, 0.28, 0.24],
  [1.1, 0.85, 0.3],
];
const SOIL = dyed("sand", [0.62, 0.46, 0.34]);
const STEEL = dyed("polished", [0.62, 0.62, 0.68]);
const BALLAST = dyed("gravel", [0.62, 0.58, 0.56]);
const SLEEPER = dyed("timber", [0.4, 0.29, 0.22]);
const SHADOW = dyed("polished", [0.04, 0.04, 0.06]);

/** Does something at each point of a grid over a site, standing there. */
function inRows(
  draft: CountryDraft,
  site: Site,
  [across, deep]: readonly [number, number],
  grow: (row: number) => void,
  depth = site.depth,
): void {
  for (const [row, ahead] of steps(Math.min(deep, 3) / 2, depth - deep / 2, deep).entries()) {
    for (const right of steps(across / 2 - site.halfWidth, site.halfWidth - across / 2, across)) {
      draft.standAt(
        offset(site, ahead + draft.luck.within(0.15), right + draft.luck.within(0.15)),
        site.yaw + draft.luck.within(0.3),
      );
      grow(row);
    }
  }
}

/** Stalks in front, and behind them the crop as one mass. */
function crop(
  hue: Triple,
  height: number,
  breadth: number,
  apart: number,
): (draft: CountryDraft, site: Site) => void {
  return (draft, site) => {
    inRows(draft, site, [apart, 0.7], () => tuft(draft, hue, height * 1.15, 4, breadth), 2.2);
    draft.builder.frame = site;
    const mass: Paint = dyed("timber", [hue[0] * 0.95, hue[1] * 0.92, hue[2]], 0.6);
    const [half, deep] = [site.halfWidth, site.depth / 2 - 0.8];
    const course = courseOf(
      [
        { x: -half, z: -site.depth / 2 - 0.8 },
        { x: half, z: -site.depth / 2 - 0.8 },
      ],
      () => 0,
      0.7,
    );
    extrude(draft.builder, mass, course, oblong(-deep, deep, -0.4, height * 0.72), {
      rough: height * 0.12,
      capped: true,
    });
  };
}

function washingLine({ builder }: CountryDraft, middle: Stance, half: number, height: number): void {
  const lineAt = (x: number): number => height - 0.4 * (1 - (x / half) ** 2);
  builder.frame = middle;
  for (const x of [-half, half]) post(builder, WEATHERED, { x, y: 0, z: 0 }, 0.07, height + 0.1);
  pipe(
    builder,
    WHITEWASH,
    steps(-half, half, 1).map((x): Triple => [x, lineAt(x), 0]),
    0.018,
  );
  for (const [index, x] of steps(0.7 - half, half - 0.7, 0.95).entries()) {
    // There is always one that has blown away.
    if (index === 4) continue;
    const [paint, drop] = [dyed("polished", CLOTHS[index % 3] ?? CLOTHS[0]), 0.7 + ((index * 7) % 4) * 0.14];
    for (const face of [1, -1]) {
      builder.sheet(paint, [-0.36 * face, 0.36 * face], [1, 0.5, 0], (side, down) => [
        x + side + down * down * 0.18,
        lineAt(x + side) - down * drop,
        down * down * 0.35,
        side,
        down,
      ]);
    }
  }
}

/** Strings it overhead between two points of the bounds, where it is seen on arriving. */
function washingOverStreet(draft: CountryDraft): void {
  const { land, bounds } = draft;
  const [view] = land.viewpoints;
  const ends = runsOf(draft).flatMap((run) => courseOf(run, land.bankAt, 3));
  const lines = ends.flatMap((from, index) =>
    ends.slice(index + 1).map((to) => ({
      ...between(from, to, 0.5),
      yaw: yawToward(from, to) + Math.PI / 2,
      half: flatDistance(from, to) / 2,
    })),
  );
  const best = cheapest(
    lines.filter((line) => line.half > 3.5 && line.half < 6.5 && insetOf(bounds, line) > 0),
    (line) =>
      Math.abs(angleBetween(yawToward(view, line), view.yaw) - 0.45) +
      0.04 * flatDistance(view, line) +
      Math.abs(Math.sin(line.yaw - view.yaw)),
  );
  if (best) washingLine(draft, best, best.half, 4.6);
}

function stall(draft: CountryDraft): void {
  const { builder, luck } = draft;
  const cloth = dyed("polished", luck.pick(CLOTHS));
  for (const [stripe, x] of steps(-1.4, 1, 0.4).entries()) {
    const profile = [
      [1.95, 1],
      [2.2, 1],
      [2.9, 0],
      [2.2, -1],
    ] as const;
    for (const rows of [profile, profile.toReversed()])
      builder.sheet(stripe % 2 ? WHITEWASH : cloth, [x, x + 0.4], rows, (across, [y, z]) => [
        across,
        y,
        z,
        across,
        y,
      ]);
  }
  for (const x of [-1.3, 1.3]) post(builder, WEATHERED, { x, y: 0, z: 0.85 }, 0.05, 2.15);
  box(builder, WEATHERED, [-1.25, -0.2, 0], [1.25, 0.9, 0.8], "flru", 3);
  for (const x of [-0.75, 0, 0.75])
    clump(draft, dyed("gravel", luck.pick(CLOTHS), 2), [x, 0.9, 0.45], 0.33, { sides: 5, from: 0.1 });
}

function headstone({ builder, luck }: CountryDraft): void {
  const tall = luck.between(1.1, 1.5);
  if (luck.next() < 0.25) box(builder, COPING, [-0.5, -0.2, -1], [0.5, 1.05, 1], "fblru", 3);
  else box(builder, COPING, [-0.33, -0.2, -0.07], [0.33, tall, 0.07], "fblru", 3);
}

const ON_SITES: Partial<Record<CountryFeature, (draft: CountryDraft, site: Site) => void>> = {
  washing: (draft, site) => washingLine(draft, offset(site, 0.6), site.halfWidth, 3.1),
  corn: crop([0.6, 0.68, 0.24], 2.3, 0.12, 0.75),
  wheat: crop([1.05, 0.82, 0.32], 1.15, 0.035, 0.5),
  stalls: (draft, site) => inRows(draft, site, [4, 5], () => stall(draft)),
  churchyard: (draft, site) => inRows(draft, site, [2, 2.6], () => headstone(draft)),
  orchard: (draft, site) =>
    inRows(draft, site, [5.6, 7.5], () => tree(draft, "fruit", { size: draft.luck.between(0.58, 0.7) })),
  vegetables: (draft, site) => {
    inRows(draft, site, [1.1, 1.6], (row) => {
      tuft(draft, [0.3, 0.58, 0.24], 0.75, 4, 0.13);
      if (row < 3)
        turned(
          draft.builder,
          dyed("polished", [1.1, 0.28, 0.18]),
          [0.1, 0.3, 0.2],
          [
            [0, -0.11],
            [0.13, 0],
            [0, 0.11],
          ],
          4,
        );
    });
    draft.builder.frame = site;
    box(draft.builder, SOIL, [-site.halfWidth, -0.3, -site.depth], [site.halfWidth, 0.06, 0], "flru", 4);
  },
};

function layRailway(draft: CountryDraft): void {
  const { builder, land } = draft;
  const { railway } = land;
  if (!railway) return;
  builder.frame = ORIGIN;
  const heightAt = (x: number, z: number): number => Math.max(0, land.bankAt(x, z));
  const course = courseOf([offset(railway, 0, -70), offset(railway, 0, 70)], heightAt, 3.5);
  for (const out of [-0.98, 0.98])
    extrude(builder, STEEL, course, oblong(out - 0.05, out + 0.05, 0.08, 0.2), { smooth: true });
  for (const right of steps(-24, 24, 0.9)) {
    const ends = [offset(railway, 1.4, right), offset(railway, -1.4, right)];
    extrude(builder, SLEEPER, courseOf(ends, heightAt, 3), [
      [-0.15, 0.11],
      [0.15, 0.11],
    ]);
  }
  extrude(
    builder,
    BALLAST,
    course,
    [
      [-2, -0.1],
      [-1.6, 0.085],
      [1.6, 0.085],
      [2, -0.1],
    ],
    { smooth: true },
  );
}

/** Coaches behind an engine, which faces to the right. */
function coaches(draft: CountryDraft, engine: Site): void {
  const { builder } = draft;
  for (const coach of [0, 1]) {
    builder.frame = offset(engine, engine.depth / 2, -engine.halfWidth - 4.6 - coach * 9.6);
    for (const x of steps(-3.6, 3.6, 1.2)) {
      panel(builder, draft.isEvening ? LIT_PANE : DARK_PANE, [x - 0.38, 2.2], [x + 0.38, 3.1], 1.36);
      if (Math.abs(x) > 2) clump(draft, IRONWORK, [x, 0.65, 0.75], 0.5, { sides: 6, squash: 1, rough: 0 });
    }
    panel(builder, dyed("polished", [1.1, 0.92, 0.55]), [-4.4, 2.05], [4.4, 3.25], 1.33);
    box(builder, dyed("boards", [0.62, 0.16, 0.16]), [-4.4, 1.05, -1.3], [4.4, 3.6, 1.3], "fblrd", 3);
    const roof = courseOf(
      [
        { x: -4.7, z: 0 },
        { x: 4.7, z: 0 },
      ],
      () => 3.55,
      5,
    );
    extrude(
      builder,
      IRONWORK,
      roof,
      [
        [-1.45, 0],
        [-0.8, 0.42],
        [0.8, 0.42],
        [1.45, 0],
      ],
      { smooth: true, capped: true },
    );
  }
}

/** Rings of hedge beyond the bounds, each taller than the last, so that they show over it. */
function maze(draft: CountryDraft): void {
  const { land, bounds } = draft;
  const half = Math.min(...bounds.walls.map(({ distance }) => (distance > 6 ? distance : Infinity)));
  draft.builder.frame = ORIGIN;
  for (const ring of [1, 2, 3]) {
    for (const quarters of [0, 1, 2, 3]) {
      const side = offset(
        turnedBy({ ...ORIGIN, yaw: land.gates[0]?.mouth.yaw ?? 0 }, quarters),
        half + ring * 2.8,
      );
      const [reach, gap] = [half + ring * 2.8, draft.luck.within(half * 0.6)];
      for (const [from, to] of [
        [-reach, gap - 1],
        [gap + 1, reach],
      ] as const) {
        const points = steps(from, to, 2.5).map((right) => offset(side, 0, right));
        if (points.every((point) => draft.isOpenGround(point, 0.5)))
          hedge(draft, courseOf(points, land.bankAt, 3), {
            height: 1.9 + ring * 0.55,
            from: 0,
            to: 1,
            isClipped: true,
          });
      }
    }
  }
}

/** Piers before the chief building, each with a stone beast on it. */
function gateposts(draft: CountryDraft): void {
  const { builder, land } = draft;
  const site = land.sites.find(({ look }) => look);
  for (const side of site ? [-1, 1] : []) {
    builder.frame = offset(site ?? ORIGIN, 0, side * 3.6);
    box(builder, BRICKWORK, [-0.55, -0.4, -0.55], [0.55, 3.2, 0.55], "fblr", 2);
    box(builder, COPING, [-0.68, 3.2, -0.68], [0.68, 3.42, 0.68], "fblrud", 2);
    const carve = (at: Triple, radius: number, squash: number): void =>
      clump(draft, COPING, at, radius, { sides: 6, squash, rough: 0.04 });
    carve([side * 0.15, 3.75, 0], 0.42, 0.9);
    carve([-side * 0.08, 4.2, 0], 0.3, 1.7);
    carve([-side * 0.2, 4.8, 0], side < 0 ? 0.36 : 0.22, 1.05);
    carve([-side * 0.5, 4.72, 0], 0.16, 0.85);
    pipe(
      builder,
      COPING,
      [
        [-side * 0.2, 4.3, 0.15],
        [-side * 0.45, 3.4, 0.15],
      ],
      0.08,
    );
    if (side > 0)
      turned(
        builder,
        dyed("polished", [1.15, 0.9, 0.35]),
        [-0.28, 4.95, 0],
        [
          [0.06, 0],
          [0, 0.7],
        ],
        4,
      );
  }
}

/** On the water if there is any, and else on the grass. */
function ducks(draft: CountryDraft): void {
  const { builder, land, luck } = draft;
  const { brook, viewpoints } = land;
  const [view] = viewpoints;
  const along = brook ? measure(brook.line, offset(view, 8)).right : 0;
  for (const index of brook ? [-1.5, -0.5, 0.4, 1.7] : [0]) {
    const right = along + index * 1.3;
    const at = brook
      ? offset(brook.line, brook.swayAt(right) + luck.within(0.5), right)
      : offset(view, 6.5, -1.8);
    const lift = brook && land.roadGapAt(at.x, at.z) > 0.8 ? -BROOK_DEPTHS.water : 0.22;
    builder.frame = { x: at.x, y: land.bankAt(at.x, at.z) + lift, z: at.z, yaw: view.yaw + luck.within(0.7) };
    const [feathers, horn] = [dyed("polished", [1.2, 1.18, 1.1]), dyed("polished", [1.15, 0.62, 0.15])];
    const neck = brook ? 0.32 : 0.55;
    const part = (paint: Paint, at: Triple, radius: number): void =>
      clump(draft, paint, at, radius, { sides: 6, rough: 0 });
    part(feathers, [0, 0.08, 0], 0.19);
    part(feathers, [-0.17, 0.14, 0], 0.12);
    part(feathers, [0.17, neck, 0], 0.09);
    pipe(
      builder,
      feathers,
      [
        [0.11, 0.1, 0],
        [0.16, neck, 0],
      ],
      0.05,
    );
    pipe(
      builder,
      horn,
      [
        [0.22, neck, 0],
        [0.34, neck - 0.03, 0],
      ],
      0.028,
    );
    for (const x of brook ? [] : [-0.04, 0.05])
      pipe(
        builder,
        horn,
        [
          [x, -0.25, 0],
          [x, 0, 0],
        ],
        0.02,
      );
  }
}

/** Crags at the ends of a cliff's edge, since its face cannot be seen from on top. */
function headlands(draft: CountryDraft): void {
  const { brink } = draft.land;
  for (const side of brink ? [-1, 1] : []) {
    draft.builder.frame = brink ?? ORIGIN;
    rock(draft, [side * 11.5, -6, -4], 3.4, 2.1);
    rock(draft, [side * 16, -8, -9], 4, 1.8);
  }
}

/** What would hang on a wall hangs on a board, and each way's sign on a post. */
export function raiseBoards(draft: CountryDraft): void {
  const { builder, room } = draft;
  const [half, { bottom, top }] = [HUNG_PROP.width / 2 + 0.08, HUNG_PROP];
  for (const prop of room.props.filter(({ spot }) => spot === "hung")) {
    builder.frame = turnedBy(draft.local(prop), 2);
    box(builder, { ...WEATHERED, layer: "boards" }, [-half, bottom, -0.04], [half, top, -0.005], "fb");
    box(builder, WEATHERED, [-half - 0.15, top, -0.2], [half + 0.15, top + 0.05, 0.12], "fblrd");
    for (const x of [-half, half]) post(builder, WEATHERED, { x, y: 0, z: -0.08 }, 0.06, top - 0.06);
  }
  const [x, y] = [SIGN.width / 2 + 0.025, SIGN.height / 2 + 0.025];
  for (const doorway of room.doorways.filter(({ sign }) => sign !== undefined)) {
    builder.frame = draft.local(signPlace(room, doorway));
    box(builder, WEATHERED, [-x, -y, -0.05], [x, y, -0.008], "fblrd");
    if (doorway.halfWidth === ROAD.halfWidth)
      post(builder, WEATHERED, { x: -x - 0.06, y: -2.5, z: -0.03 }, 0.06, 2.85);
  }
}

export function* raiseFeatures(draft: CountryDraft): Work {
  const { builder, land } = draft;
  for (const site of land.sites) {
    if (site.feature) yield ON_SITES[site.feature]?.(draft, site);
    if (site.look?.model === "locomotive" && land.railway && flatDistance(site, land.railway) < 3)
      yield coaches(draft, site);
    if (site.look?.model !== "cliff") continue;
    builder.frame = site;
    builder.sheet(SHADOW, [-1, 1], [-0.8, 5], (side, y) => [side * (y > 0 ? 0.3 : 1.2), y, -2.2, side, y]);
    yield raiseCrag(draft, site.halfWidth - 2, 0.15);
  }
  yield layRailway(draft);
  if (draft.has("washing") && isTown(land.plan)) yield washingOverStreet(draft);
  if (draft.has("maze")) yield maze(draft);
  if (draft.has("gateposts")) yield gateposts(draft);
  if (draft.has("ducks")) yield ducks(draft);
  if (draft.has("spires")) yield raiseSpires(draft);
  if (land.plan === "hilltop") yield headlands(draft);
}
