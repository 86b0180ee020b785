import type { Vector3 } from "three";
import type { Rock } from "../../../world/interiors.ts";
import { blend, ramp, scaled } from "../../blending.ts";
import type { Triple } from "../../models/model.ts";
import { swell } from "../../noise.ts";
import type { Layer } from "../../textures/layers.ts";
import type { Paint } from "../mesh-builder.ts";

/** What a kind of rock looks like. Colours are written 0xrrggbb, as they would show in white light. */
export interface RockKind {
  readonly layer: "limestone" | "rock" | "plaster";
  /** Its beds alternate between these. */
  readonly beds: readonly [number, number];
  /** How many beds there are to a metre of height. */
  readonly bedding: number;
  readonly floor: number;
  readonly dripstone: number;
  /** What shines in it by nature, and in which two colours. */
  readonly glimmer: "fungi" | "gems" | "glowworms" | "embers";
  readonly glows: readonly [string, string];
  /** The light that comes from everywhere, as linear red, green and blue. */
  readonly dusk: Triple;
}

export const ROCK_KINDS: Readonly<Record<Rock, RockKind>> = {
  limestone: {
    layer: "limestone",
    beds: [0xc4b494, 0x98907c],
    bedding: 0.8,
    floor: 0xa89878,
    dripstone: 0xe8d8b0,
    glimmer: "glowworms",
    glows: ["#7cf0d8", "#ffe0a0"],
    dusk: [0.1, 0.15, 0.19],
  },
  sandstone: {
    layer: "limestone",
    beds: [0xe8964c, 0xb4583a],
    bedding: 1.1,
    floor: 0xcc9860,
    dripstone: 0xffa848,
    glimmer: "gems",
    glows: ["#ffc060", "#ffe0b0"],
    dusk: [0.16, 0.11, 0.16],
  },
  chalk: {
    layer: "plaster",
    beds: [0xe8e4d8, 0xb8b8b4],
    bedding: 0.5,
    floor: 0xb4b0a4,
    dripstone: 0xfff8e8,
    glimmer: "fungi",
    glows: ["#a8d8ff", "#ffe8c0"],
    dusk: [0.1, 0.13, 0.21],
  },
  slate: {
    layer: "limestone",
    beds: [0x7c90ac, 0x54647c],
    bedding: 1.3,
    floor: 0x68748c,
    dripstone: 0xa4b8d0,
    glimmer: "glowworms",
    glows: ["#58c8ff", "#9cf0f0"],
    dusk: [0.08, 0.15, 0.28],
  },
  granite: {
    layer: "limestone",
    beds: [0xc8988c, 0x948890],
    bedding: 0.3,
    floor: 0x9c8884,
    dripstone: 0xe8b8a8,
    glimmer: "gems",
    glows: ["#ff9cb8", "#ffe0d0"],
    dusk: [0.14, 0.11, 0.19],
  },
  clay: {
    layer: "plaster",
    beds: [0xac7c4c, 0x785434],
    bedding: 0.7,
    floor: 0x7c5c3c,
    dripstone: 0xc8a070,
    glimmer: "fungi",
    glows: ["#d0f070", "#ffd880"],
    dusk: [0.12, 0.13, 0.12],
  },
  basalt: {
    layer: "limestone",
    beds: [0x68646c, 0x484450],
    bedding: 0.4,
    floor: 0x585458,
    dripstone: 0x84808c,
    glimmer: "embers",
    glows: ["#ff7030", "#ffb060"],
    dusk: [0.16, 0.12, 0.17],
  },
  malachite: {
    layer: "limestone",
    beds: [0x64b490, 0x3c7464],
    bedding: 1.2,
    floor: 0x648470,
    dripstone: 0x98d8b4,
    glimmer: "gems",
    glows: ["#48f090", "#b0ffd0"],
    dusk: [0.05, 0.17, 0.17],
  },
  amethyst: {
    layer: "rock",
    beds: [0x9c84c8, 0x6c5c9c],
    bedding: 0.5,
    floor: 0x80709c,
    dripstone: 0xb8a4e0,
    glimmer: "gems",
    glows: ["#b884ff", "#f0a0f0"],
    dusk: [0.14, 0.1, 0.27],
  },
  ice: {
    layer: "plaster",
    beds: [0xb4d8f0, 0x74a4d0],
    bedding: 0.6,
    floor: 0xb8d0e4,
    dripstone: 0xe0f4ff,
    glimmer: "gems",
    glows: ["#b8e8ff", "#ffffff"],
    dusk: [0.12, 0.19, 0.3],
  },
};

/** The mean colour of each texture that is dyed, which the dye makes up for. */
const MEANS = {
  limestone: [0.54, 0.5, 0.44],
  rock: [0.46, 0.45, 0.6],
  plaster: [0.8, 0.74, 0.64],
  sand: [0.71, 0.66, 0.58],
  gravel: [0.64, 0.6, 0.54],
  dressed: [0.78, 0.76, 0.72],
} as const satisfies Partial<Record<Layer, Triple>>;
type Dyeable = keyof typeof MEANS;

export function tripleOf(colour: number): Triple {
  return [(colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255];
}

/** A texture's pattern in other colours, which may be lighter than its own. */
export function dyed(layer: Dyeable, colourAt: number | ((point: Vector3) => Triple), scale = 1): Paint {
  const mean = MEANS[layer];
  const over = ([red, green, blue]: Triple): Triple => [red / mean[0], green / mean[1], blue / mean[2]];
  if (typeof colourAt === "function") return { layer, scale, dye: (point) => over(colourAt(point)) };
  const dye = over(tripleOf(colourAt));
  return { layer, scale, dye: () => dye };
}

/** How far the rock is worn back at a point, from 0 to 1. */
export function wearAt(x: number, y: number, z: number): number {
  const [across, along] = [x * 0.62 + y * 0.35 + 60, z * 0.62 - y * 0.4 + 60];
  return swell(across, along) * 0.6 + swell(along * 2.1 + y * 0.9, across * 2.1) * 0.4;
}

/** The colour of the living rock: in wavy beds, and darker in its hollows. */
export function beddedAt({ beds, bedding }: RockKind): (point: Vector3) => Triple {
  const [pale, deep] = [tripleOf(beds[0]), tripleOf(beds[1])];
  return ({ x, y, z }) => {
    const level = (y + x * 0.12 + swell(x * 0.4 + 20, z * 0.4 + 20) * 0.9) * bedding;
    return scaled(blend(pale, deep, ramp(-0.6, 0.6, Math.sin(level * 4))), 1.2 - 0.5 * wearAt(x, y, z));
  };
}
