import { scaled } from "../../blending.ts";
import type { Triple } from "../../models/model.ts";
import { chance } from "../../noise.ts";
import type { Corner } from "../../sculpting/outline.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { pipe, turned } from "../solids.ts";
import { type CountryDraft, dyed } from "./draft.ts";

import { clump, graded, hueOf, type Species } from "./flora.ts";

// Each tree stands at the origin of the builder's frame.

const BARK: Paint = { layer: "timber", tint: 0x806650, scale: 0.8 };
const PALE_BARK: Paint = { layer: "dressed", tint: 0xf0ead8, scale: 0.5 };
const WITHY: Triple = [0.42, 0.6, 0.24];

function trunk(draft: CountryDraft, paint: Paint, radius: number, height: number, sides = 6): void {
  const outline: Corner[] = [
    [radius * 1.7, -0.6],
    [radius * 1.08, 0.5],
    [radius, height],
  ];
  turned(draft.builder, paint, [0, 0, 0], outline, sides);
}

/** Turns a profile whose every other side is drawn in, so that its hem is ragged. */
function ragged(
  draft: CountryDraft,
  paint: Paint,
  profile: readonly Corner[],
  sides: number,
  tatter: number,
): void {
  const seed = Math.floor(draft.luck.next() * 1e6);
  const widest = Math.max(...profile.map(([radius]) => radius));
  draft.builder.sheet(paint, steps(0, sides, 1), profile, (side, [radius, y]) => {
    const [angle, luck] = [(side * 2 * Math.PI) / sides, chance(seed + (side % sides), y * 7) - 0.5];
    const reach = radius * (1 + luck * 0.3);
    const lift = radius === widest ? (side % 2) * tatter : 0;
    return [
      Math.sin(angle) * reach,
      y + lift + luck * radius * 0.2,
      Math.cos(angle) * reach,
      angle * widest * 0.7,
      y,
    ];
  });
}

interface Growth {
  readonly size?: number;
  /** It is seen only from far off. */
  readonly isFar?: boolean;
  /** The radius of its trunk, if that matters. */
  readonly girth?: number;
}

function pine(draft: CountryDraft, { size = 1, isFar, girth = 0.2 * size }: Growth): void {
  const hue = hueOf(draft, "pine");
  const tiers = isFar ? [0, 1.6] : [0, 1, 2, 3];
  if (!isFar) trunk(draft, BARK, girth, 4 * size);
  for (const tier of tiers) {
    const [foot, radius] = [((isFar ? 0.6 : 2.6) + tier * 1.7) * size, (2.3 - tier * 0.45) * size];
    const top = foot + (isFar ? 6 : 3.4) * size;
    const underside: Corner[] = isFar ? [] : [[0, foot + 0.9 * size]];
    const profile: Corner[] = [...underside, [radius, foot], [0, top]];
    ragged(
      draft,
      graded(draft, "grass", hue, foot - size, top),
      profile,
      isFar ? 6 : 10,
      isFar ? 0 : 0.4 * size,
    );
  }
}

function poplar(draft: CountryDraft, { size = 1, isFar, girth = 0.22 * size }: Growth): void {
  const paint = graded(draft, "foliage", hueOf(draft, "poplar"), 2 * size, 11 * size, 1.3);
  const profile: Corner[] = [
    [0.1, 2.2],
    [1.15, 3.2],
    [1.45, 5.5],
    [1.2, 8.5],
    [0.6, 11],
    [0, 12.4],
  ];
  if (!isFar) trunk(draft, BARK, girth, 3.4 * size);
  const sized = profile.map(([radius, y]): Corner => [radius * size, (isFar ? y - 2.2 : y) * size]);
  ragged(draft, paint, sized, isFar ? 5 : 7, 0);
}

function willow(draft: CountryDraft, { size = 1 }: Growth): void {
  const { builder, luck } = draft;
  const hue = hueOf(draft, "willow");
  trunk(draft, BARK, 0.3 * size, 5 * size);
  const strands = graded(draft, "foliage", hue, 1.5 * size, 7 * size, 0.7);
  clump(draft, strands, [0, 5.2 * size, 0], 2.6 * size, { sides: 9, squash: 0.7 });
  const { frame } = builder;
  for (let strand = 0; strand < 60; strand++) {
    builder.frame = { ...frame, yaw: frame.yaw + strand * 2.4 };
    const out = luck.between(1.5, 2.6) * size;
    const paint = graded(draft, "polished", scaled(WITHY, luck.between(0.8, 1.25)), 0, 6 * size);
    builder.blade(
      paint,
      [0, 5.4 * size, out],
      [
        luck.within(0.2),
        luck.between(1.95, 2.9) + Math.max(0, draft.groundAt(0, out + 0.6 * size)),
        out + 0.6 * size,
      ],
      0.3 * size,
    );
  }
  builder.frame = frame;
}

function broadleaf(
  draft: CountryDraft,
  species: Species,
  { size = 1, isFar, girth = 0.27 * size }: Growth,
): void {
  const { builder, luck } = draft;
  const fork = luck.between(3.2, 3.9) * size;
  const hue = hueOf(draft, species);
  const leaves = (): Paint =>
    graded(
      draft,
      species === "blossom" ? "grass" : "foliage",
      scaled(hue, luck.between(0.88, 1.1)),
      fork - size,
      fork + 4 * size,
      1.35,
    );
  if (isFar) {
    clump(draft, leaves(), [0, 3.4 * size, 0], 3.3 * size, { sides: 6, squash: 1.15, from: 0.95 });
    return;
  }
  const bark = species === "birch" ? PALE_BARK : BARK;
  trunk(draft, bark, species === "birch" ? girth * 0.6 : girth, fork + 2 * size);
  clump(draft, leaves(), [0, fork + 2.7 * size, 0], 2.1 * size, { sides: 7 });
  for (let bough = 0; bough < 4; bough++) {
    const [angle, out] = [bough * 1.57 + luck.within(0.4), luck.between(1.5, 1.9) * size];
    const at = [Math.sin(angle) * out, fork + luck.between(0.7, 1.7) * size, Math.cos(angle) * out] as const;
    const radius = luck.between(1.3, 1.7) * size;
    clump(draft, leaves(), at, radius, { sides: 6 });
    if (bough % 2)
      pipe(builder, bark, [[0, fork * 0.72, 0], at], 0.1 * size, [Math.cos(angle), 0, -Math.sin(angle)]);
    for (let fruit = 0; fruit < (species === "fruit" ? 4 : 0); fruit++) {
      const round = angle + (fruit - 1.5) * 0.75;
      const hung = [
        at[0] + Math.sin(round) * radius * 0.97,
        at[1] - luck.next() * radius * 0.5,
        at[2] + Math.cos(round) * radius * 0.97,
      ] as const;
      turned(
        builder,
        dyed("polished", [1.05, 0.22, 0.16]),
        hung,
        [
          [0, -0.12],
          [0.13, 0],
          [0, 0.12],
        ],
        4,
      );
    }
  }
}

/** Its crown starts overhead, so it may stand beside a walker. */
export function tree(draft: CountryDraft, species: Species, growth: Growth = {}): void {
  const { x, z } = draft.builder.frame;
  if (!growth.isFar) draft.shades.push({ x, z, radius: 3.6 * (growth.size ?? 1) });
  if (species === "pine") pine(draft, growth);
  else if (species === "poplar") poplar(draft, growth);
  else if (species === "willow" && !growth.isFar) willow(draft, growth);
  else broadleaf(draft, species === "willow" ? "birch" : species, growth);
}
