import { Vector3 } from "three";
import type { Rock } from "../../../world/interiors.ts";
import { blend, ramp, scaled } from "../../blending.ts";
import type { Triple } from "../../models/model.ts";
import { swell } from "../../noise.ts";
import type { Layer } from "../../textures/layers.ts";
import type { Paint } from "../mesh-builder.ts";

/** What a kind of rock looks like. Colours are written 0xrrggbb, as they would show in white light. */
export interface RockKind {
  readonly layer: "limestone" | "rock";
  /** Its beds alternate between these. */
  readonly beds: readonly [number, number];
  /** How many beds there are to a metre of height. */
  readonly bedding: number;
  readonly floor: number;
  readonly dripstone: number;
  /** What shines in it by nature, and in which two colours. */
  readonly glimmer: "fungi" | "gems" | "glowworms" | "embers";
  readonly glows: readonly [string, string];
  readonly gems: readonly [string, string];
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
    glows: ["#7cf0d8", "#ffc878"],
    gems: ["#78d8f0", "#f0f8ff"],
    dusk: [0.06, 0.17, 0.34],
  },
  sandstone: {
    layer: "limestone",
    beds: [0xdc9c60, 0xac6444],
    bedding: 1.1,
    floor: 0xcc9860,
    dripstone: 0xffa848,
    glimmer: "gems",
    glows: ["#ffc060", "#68b8ff"],
    gems: ["#ffc060", "#80c8ff"],
    dusk: [0.13, 0.13, 0.34],
  },
  chalk: {
    layer: "limestone",
    beds: [0xd4d0c4, 0xb4b4b0],
    bedding: 0.5,
    floor: 0x9c988c,
    dripstone: 0xfff8e8,
    glimmer: "fungi",
    glows: ["#68c0ff", "#ffc070"],
    gems: ["#a8d8ff", "#f0c8ff"],
    dusk: [0.07, 0.13, 0.3],
  },
  slate: {
    layer: "limestone",
    beds: [0x7c90ac, 0x54647c],
    bedding: 1.3,
    floor: 0x68748c,
    dripstone: 0xa4b8d0,
    glimmer: "glowworms",
    glows: ["#58c8ff", "#ffb058"],
    gems: ["#58c8ff", "#d0f0ff"],
    dusk: [0.08, 0.19, 0.4],
  },
  granite: {
    layer: "limestone",
    beds: [0xb48c98, 0x746c94],
    bedding: 0.3,
    floor: 0x8c7c88,
    dripstone: 0xe8b8a8,
    glimmer: "gems",
    glows: ["#ff78a8", "#58e0e0"],
    gems: ["#ff78a8", "#68e8e0"],
    dusk: [0.11, 0.12, 0.36],
  },
  clay: {
    layer: "limestone",
    beds: [0xc4986c, 0x94704c],
    bedding: 0.7,
    floor: 0x987858,
    dripstone: 0xc8a070,
    glimmer: "fungi",
    glows: ["#58e8c0", "#ffd880"],
    gems: ["#a0e8c0", "#ffd880"],
    dusk: [0.07, 0.18, 0.34],
  },
  basalt: {
    layer: "limestone",
    beds: [0x7c7884, 0x585464],
    bedding: 0.4,
    floor: 0x585458,
    dripstone: 0x84808c,
    glimmer: "embers",
    glows: ["#ff7030", "#ffb060"],
    gems: ["#ffc040", "#fff0b0"],
    dusk: [0.14, 0.14, 0.34],
  },
  malachite: {
    layer: "limestone",
    beds: [0x70a890, 0x48746c],
    bedding: 1.2,
    floor: 0x648470,
    dripstone: 0x98d8b4,
    glimmer: "gems",
    glows: ["#48f090", "#ffe8b0"],
    gems: ["#30e080", "#b0ffd0"],
    dusk: [0.05, 0.17, 0.17],
  },
  amethyst: {
    layer: "rock",
    beds: [0x9c84c8, 0x6c5c9c],
    bedding: 0.5,
    floor: 0x80709c,
    dripstone: 0xb8a4e0,
    glimmer: "gems",
    glows: ["#b884ff", "#90e0ff"],
    gems: ["#b884ff", "#f0a0f0"],
    dusk: [0.15, 0.12, 0.38],
  },
  ice: {
    layer: "limestone",
    beds: [0xb4d8f0, 0x74a4d0],
    bedding: 0.6,
    floor: 0xb8d0e4,
    dripstone: 0xe0f4ff,
    glimmer: "gems",
    glows: ["#b8e8ff", "#ffe8f4"],
    gems: ["#b8e8ff", "#ffffff"],
    dusk: [0.12, 0.19, 0.3],
  },
};

/** The mean colour of each texture that is dyed, which the dye makes up for. */
const MEANS = {
  limestone: [0.54, 0.5, 0.44],
  rock: [0.45, 0.44, 0.68],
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
  const mean = new Vector3(...MEANS[layer]);
  const at = typeof colourAt === "function" ? colourAt : () => tripleOf(colourAt);
  return { layer, scale, stain: (point, colour) => colour.fromArray(at(point)).divide(mean) };
}

/** Multiplies a texture's colour, perhaps by more than 1. */
export function boosted(layer: Layer, gain: Triple): Paint {
  return { layer, stain: (_point, colour) => colour.fromArray(gain) };
}

/** How far the rock is worn back at a point, from 0 to 1. */
export function wearAt(x: number, y: number, z: number): number {
  const [across, along] = [x * 0.62 + y * 0.35 + 60, z * 0.62 - y * 0.4 + 60];
  const buttress = swell(x * 0.42 + y * 0.06 + 30, z * 0.42 + 30);
  const knobs = swell(across, along) * 0.6 + swell(along * 2.1 + y * 0.9, across * 2.1) * 0.4;
  return ramp(0.15, 0.85, (buttress + knobs) / 2);
}

/** The colour of the living rock: in wavy beds, and darker in its hollows. */
export function beddedAt({ beds, bedding }: RockKind): (point: Vector3) => Triple {
  const [pale, deep] = [tripleOf(beds[0]), tripleOf(beds[1])];
  return ({ x, y, z }) => {
    const level = (y + x * 0.12 + swell(x * 0.4 + 20, z * 0.4 + 20) * 0.9) * bedding;
    return scaled(blend(pale, deep, ramp(-0.6, 0.6, Math.sin(level * 4))), 1.22 - 0.55 * wearAt(x, y, z));
  };
}
