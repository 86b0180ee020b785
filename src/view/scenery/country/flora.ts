import type { Vector3 } from "three";
import { blend, mix, ramp, scaled } from "../../blending.ts";
import type { Triple } from "../../models/model.ts";
import { chance } from "../../noise.ts";
import type { Corner } from "../../sculpting/outline.ts";
import type { Layer } from "../../textures/layers.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { extrude, type Station } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";

// Things that grow, and rocks. Each stands at the origin of the builder's frame.

export type Species = "oak" | "poplar" | "pine" | "birch" | "willow" | "maple" | "blossom" | "fruit";

/** These multiply the leaves' texture, which is a dark green. */
const LEAVES: Readonly<Record<Species, readonly [Triple, Triple]>> = {
  oak: [
    [1.15, 1.3, 0.95],
    [1.85, 1.5, 0.85],
  ],
  poplar: [
    [1.4, 1.4, 0.85],
    [2, 1.6, 0.8],
  ],
  pine: [
    [0.7, 0.85, 0.95],
    [0.95, 1, 0.85],
  ],
  birch: [
    [1.9, 1.7, 0.9],
    [2.5, 1.8, 0.8],
  ],
  willow: [
    [1.75, 1.6, 1.1],
    [2, 1.7, 1.2],
  ],
  maple: [
    [3.9, 1.05, 0.7],
    [4.1, 1.4, 0.7],
  ],
  blossom: [
    [3, 1.6, 3.7],
    [3.1, 1.75, 4],
  ],
  fruit: [
    [1.3, 1.45, 0.9],
    [1.6, 1.5, 0.9],
  ],
};

/** Darker toward its foot, and yellower toward its top, between two heights of the builder's frame. */
export function graded(
  { builder }: CountryDraft,
  layer: Layer,
  hue: Triple,
  foot: number,
  top: number,
  scale = 1,
): Paint {
  const base = builder.frame.y;
  const stain = (point: Vector3, colour: Vector3): void => {
    const up = ramp(foot, top, point.y - base);
    colour.set(hue[0] * mix(0.58, 1.2, up), hue[1] * mix(0.68, 1.12, up), hue[2] * mix(0.8, 1, up));
  };
  return { layer, scale, stain };
}

interface Lump {
  readonly sides?: number;
  /** Its height, as a share of its width. */
  readonly squash?: number;
  /** How far below its middle it starts, up to 1. */
  readonly from?: number;
  readonly rough?: number;
}

/** A rough ball: a crown of leaves, a bush or a stone. */
export function clump(
  draft: CountryDraft,
  paint: Paint,
  [x, y, z]: Triple,
  radius: number,
  lump: Lump = {},
): void {
  const { sides = 7, squash = 0.82, from = 1, rough = 0.17 } = lump;
  const seed = Math.floor(draft.luck.next() * 1e6);
  const rings = steps(-Math.asin(from), Math.PI / 2, 6.3 / sides);
  draft.builder.sheet(paint, steps(0, sides, 1), rings, (side, rise) => {
    const isPole = Math.cos(rise) < 0.01;
    const reach = radius * (1 + (chance(seed + (isPole ? 0 : side % sides), rise * 9) - 0.5) * 2 * rough);
    const angle = (side * 2 * Math.PI) / sides + seed;
    const out = Math.cos(rise) * reach;
    const along = ((side * 2 * Math.PI) / sides) * radius * 0.8;
    return [
      x + Math.sin(angle) * out,
      y + Math.sin(rise) * reach * squash,
      z + Math.cos(angle) * out,
      along,
      rise * radius,
    ];
  });
}

export function rock(draft: CountryDraft, at: Triple, radius: number, squash = 0.7): void {
  const grey = draft.luck.between(0.95, 1.3);
  const paint = graded(
    draft,
    "limestone",
    [grey, grey * 1.04, grey * 1.02],
    at[1] - radius,
    at[1] + radius * squash,
    radius > 2 ? 1.6 : 1,
  );
  clump(draft, paint, at, radius, { sides: radius > 1 ? 7 : 5, squash, from: 0.8, rough: 0.2 });
}

export function hueOf({ luck }: CountryDraft, species: Species): Triple {
  return blend(...LEAVES[species], luck.next());
}

export function bush(draft: CountryDraft, radius: number): void {
  const layer = draft.luck.next() < 0.3 ? "hedge" : "foliage";
  const paint = graded(draft, layer, hueOf(draft, "oak"), 0, radius * 1.2);
  clump(draft, paint, [0, radius * 0.35, 0], radius, { sides: 6, from: 0.75 });
}

/** A low mound of flowers. */
export function cushion(draft: CountryDraft, radius: number, squash: number): void {
  const paint = dyed("blooms", [1.1, 1.1, 1.05], 0.8);
  clump(draft, paint, [0, -0.05, 0], radius, { sides: 6, from: 0, squash });
}

interface Hedging {
  readonly height: number;
  /** From the course to its near face, and to its far one. */
  readonly from: number;
  readonly to: number;
  readonly isClipped?: boolean;
  readonly isFar?: boolean;
}

export function hedge(
  draft: CountryDraft,
  course: readonly Station[],
  { height, from, to, isClipped, isFar }: Hedging,
): void {
  const round = isClipped ? 0.06 : (to - from) * 0.27;
  const section: Corner[] = [
    [from, -0.4],
    [from, height - round * 1.3],
    [from + round, height],
    [to - round, height],
    [to, height - round * 1.3],
    [to, -0.4],
  ];
  const foot = Math.min(...course.map(({ y }) => y));
  const hue: Triple = isClipped || isFar ? [1.05, 1.2, 1] : [1.4, 1.4, 0.95];
  const paint = graded(
    draft,
    isClipped || isFar ? "foliage" : "hedge",
    hue,
    foot - 0.6,
    foot + height,
    isClipped ? 0.7 : isFar ? 2 : 1,
  );
  const seed = Math.floor(draft.luck.next() * 1e6);
  const ridge: Corner[] = [
    [from, -0.6],
    [0, height],
    [to, -0.6],
  ];
  const finish = { rough: isFar ? 0.4 : isClipped ? 0.02 : 0.15, seed, smooth: true, capped: !isFar };
  extrude(draft.builder, paint, course, isFar ? ridge : section, finish);
}

/** A fan of blades, seen from both sides: grass, reeds, ferns or corn. */
export function tuft(draft: CountryDraft, hue: Triple, height: number, blades = 3, breadth = 0.035): void {
  const { builder, luck } = draft;
  const paint = graded(draft, "polished", scaled(hue, luck.between(0.85, 1.15)), -height * 0.2, height);
  for (let blade = 0; blade < blades; blade++) {
    const lean = (blade - (blades - 1) / 2) / blades + luck.within(0.15);
    const tip = [lean * height * 1.1, height * luck.between(0.65, 1), luck.within(height * 0.3)] as const;
    builder.blade(paint, [lean * 0.25, -0.08, luck.within(0.08)], tip, breadth);
  }
}

export function flowers(draft: CountryDraft, hue: Triple, count: number): void {
  const { builder, luck } = draft;
  for (let flower = 0; flower < count; flower++) {
    const [x, y, z] = [luck.within(0.45), luck.between(0.16, 0.36), luck.within(0.45)];
    builder.blade(
      dyed("polished", scaled(hue, luck.between(0.9, 1.2))),
      [x, y, z],
      [x, y - 0.12, z + 0.04],
      0.055,
    );
  }
}
