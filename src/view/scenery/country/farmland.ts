import { between, flatDistance, offset, type Stance, yawToward } from "../../../plan/measures.ts";
import { insetOf } from "../../../plan/outline.ts";
import { angleBetween, cheapest } from "../../../plan/places/country/curves.ts";
import type { LandSite } from "../../../plan/places/country/landscape.ts";
import type { CountryFeature } from "../../../world/places.ts";
import type { Triple } from "../../models/model.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { box, pipe, turned } from "../solids.ts";
import { courseOf, extrude, oblong, post } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";
import { COPING, WEATHERED, WHITEWASH } from "./fences.ts";
import { clump, tuft } from "./flora.ts";
import { runsOf } from "./paving.ts";
import { tree } from "./trees.ts";

// The features that have sites of their own.

const CLOTHS: readonly [Triple, ...Triple[]] = [
  [0.25, 0.42, 0.9],
  [1.1, 1.08, 1],
  [0.25, 0.62, 0.4],
  [0.95, 0.28, 0.24],
  [1.1, 0.85, 0.3],
];
const SOIL = dyed("sand", [0.62, 0.46, 0.34]);

/** Does something at each point of a grid over a site, standing there. */
function inRows(
  draft: CountryDraft,
  site: LandSite,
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
): (draft: CountryDraft, site: LandSite) => void {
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
export function washingOverStreet(draft: CountryDraft): void {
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

export const ON_SITES: Partial<Record<CountryFeature, (draft: CountryDraft, site: LandSite) => void>> = {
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
