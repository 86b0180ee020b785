import { Color } from "three";
import { scatter } from "../../sculpting/model-baker.ts";
import type { Part } from "../../sculpting/sculpt.ts";
import type { Finish } from "../model.ts";

export type Colouring = Pick<Part, "colour" | "finish" | "glow" | "fade">;

export function paint(colour: string, finish: Finish = "plain", glow = 0): Colouring {
  return { colour, finish, glow };
}

/** A little lighter or darker, so that no two planks or stones are alike. */
export function varied(base: Colouring, seed: number, spread = 0.25): Colouring {
  const colour = new Color(base.colour).offsetHSL(scatter(seed + 0.5) * spread * 0.04, 0, 0);
  return { ...base, colour: `#${colour.multiplyScalar(1 + scatter(seed) * spread).getHexString()}` };
}

/** A paint's colour under more or less light. */
export function shaded({ colour }: Colouring, brightness: number): string {
  return `#${new Color(colour).multiplyScalar(brightness).getHexString()}`;
}

/** Each of the colours in turn, round and round. */
export function nth(colours: readonly string[], index: number): string {
  return colours[index % colours.length] ?? "#ffffff";
}

export const OAK = paint("#a06f40", "wood");
export const PINE = paint("#cba268", "wood");
export const WALNUT = paint("#6b4129", "wood");
export const BARK = paint("#70533a", "wood");
export const IRON = paint("#4b505c", "metal");
export const STEEL = paint("#a3adba", "metal");
export const BRASS = paint("#dcab4a", "metal");
export const COPPER = paint("#c8744a", "metal");
export const GILT = paint("#f6cd62", "metal", 0.15);
export const SANDSTONE = paint("#b5a283", "stone");
export const MARBLE = paint("#c3c6c4", "stone");
export const CAVE_ROCK = paint("#625d88", "stone");
export const TERRACOTTA = paint("#c16a42", "stone");
export const SOIL = paint("#3d2b20", "stone");
export const STRAW = paint("#d9b45f", "cloth");
export const ROPE = paint("#c4a673", "cloth");
export const PAPER = paint("#f1e4c2", "plain", 0.12);
export const INK = paint("#35293a");
export const SHADOW = paint("#17121b");
export const VELVET = paint("#a52f3c", "cloth");
export const NIGHT = paint("#283a78");
export const LEAF = { ...paint("#3c7a3c", "foliage"), fade: "#7fb853" };
export const HEDGE = { ...paint("#2f6a3b", "foliage"), fade: "#63a650" };
export const WATER = paint("#49a9cc", "water", 0.35);
export const RIVER = paint("#3a7fa8", "water", 0.3);
export const SPRAY = paint("#b5e9fa", "water", 0.6);
export const LAMPLIGHT = paint("#ffd489", "glass", 1);
export const FIRE = { ...paint("#ff9130", "flame", 1), fade: "#fff0b0" };

export const WARM_LIGHT = "#ffc274";
export const BINDINGS = ["#a8383a", "#2f6390", "#3c7d55", "#cf9637", "#71468c", "#c2663a", "#2c7d82"];
export const APPLES = ["#d23b2e", "#e0602f", "#bd2c31", "#a9c243", "#d9482f"];
export const GEMS = ["#a06cf5", "#52d6f0", "#ef83d6"];
