/** The names by which a written world says what an indoor room is made of, and what is built into it. */
import type { Scene } from "./kit.ts";

export const ROCKS = [
  "limestone",
  "sandstone",
  "chalk",
  "slate",
  "granite",
  "clay",
  "basalt",
  "malachite",
  "amethyst",
  "ice",
] as const;
export type Rock = (typeof ROCKS)[number];

export const CAVE_FEATURES = [
  "dripstone",
  "pipes",
  "flowstone",
  "columns",
  "slabs",
  "boulders",
  "cobbles",
  "sand",
  "mud",
  "ripples",
  "holes",
  "shells",
  "frost",
  "gems",
  "embers",
  "bats",
  "glowworms",
  "fungi",
  "moss",
  "roots",
  "skylight",
  "mist",
  "drips",
  "water",
  "stream",
  "waterfall",
  "whirlpool",
  "boat",
  "paintings",
  "writing",
  "rails",
  "boots",
  "buttons",
  "string",
  "hoard",
  "umbrellas",
  "mirror",
  "darkness",
] as const;
export type CaveFeature = (typeof CAVE_FEATURES)[number];

export const BUILDING_FEATURES = [
  "rafters",
  "stalls",
  "quilts",
  "timetable",
  "millwork",
  "pages",
  "banquet",
  "maps",
] as const;
export type BuildingFeature = (typeof BUILDING_FEATURES)[number];

export type Feature = CaveFeature | BuildingFeature;

/** Hollowed out of rock, where any other indoor scene is built. */
export function isRocky(scene: Scene | undefined): boolean {
  return scene === "cave" || scene === "crystal";
}

export function isCaveFeature(feature: Feature): feature is CaveFeature {
  return CAVE_FEATURES.some((one) => one === feature);
}
