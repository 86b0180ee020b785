import type { Vector3 } from "three";
import { blend, mix, ramp, scaled } from "../../blending.ts";
import type { Triple } from "../../models/model.ts";
import { chance } from "../../noise.ts";
import type { Corner } from "../../sculpting/outline.ts";
import type { Layer } from "../../textures/layers.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { pipe, turned } from "../solids.ts";
import { extrude, type Station } from "./courses.ts";
import { type CountryDraft, dyed } from "./draft.ts";

// Things that grow, and rocks. Each stands at the origin of the builder's frame.

export type Species = "oak" | "poplar" | "pine" | "birch" | "willow" | "maple" | "blossom" | "fruit";

const BARK: Paint = { layer: "timber", tint: 0x806650, scale: 0.8 };
const PALE_BARK: Paint = { layer: "dressed", tint: 0xf0ead8, scale: 0.5 };
const WITHY: Triple = [0.42, 0.6, 0.24];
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
function graded(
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
  const rings = steps(-Math.asin(from), Math.PI / 2, 5.6 / sides);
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

function hueOf({ luck }: CountryDraft, species: Species): Triple {
  return blend(...LEAVES[species], luck.next());
}

export function bush(draft: CountryDraft, radius: number): void {
  const layer = draft.luck.next() < 0.3 ? "hedge" : "foliage";
  const paint = graded(draft, layer, hueOf(draft, "oak"), 0, radius * 1.2);
  clump(draft, paint, [0, radius * 0.35, 0], radius, { sides: 6, from: 0.75 });
}

export function trunk(draft: CountryDraft, paint: Paint, radius: number, height: number, sides = 6): void {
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
    const lift = y === profile[0]?.[1] ? (side % 2) * tatter : 0;
    return [
      Math.sin(angle) * reach,
      y + lift + luck * radius * 0.2,
      Math.cos(angle) * reach,
      angle * widest * 0.7,
      y,
    ];
  });
}

export interface Growth {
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
    const profile: Corner[] = [
      [radius, foot],
      [0, top],
    ];
    ragged(
      draft,
      graded(draft, "grass", hue, foot - size, top),
      profile,
      isFar ? 6 : 10,
      isFar ? 0 : 0.4 * size,
    );
    if (!isFar)
      turned(
        draft.builder,
        dyed("grass", scaled(hue, 0.5)),
        [0, 0, 0],
        [
          [0, foot + 0.8],
          [radius * 0.85, foot + 0.45 * size],
        ],
        6,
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
      [luck.within(0.2), luck.between(1.95, 2.9), out + 0.6 * size],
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
  clump(draft, leaves(), [0, fork + 2.7 * size, 0], 2.1 * size, { sides: 8 });
  for (let bough = 0; bough < 4; bough++) {
    const [angle, out] = [bough * 1.57 + luck.within(0.4), luck.between(1.5, 1.9) * size];
    const at = [Math.sin(angle) * out, fork + luck.between(0.7, 1.7) * size, Math.cos(angle) * out] as const;
    const radius = luck.between(1.3, 1.7) * size;
    clump(draft, leaves(), at, radius);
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
