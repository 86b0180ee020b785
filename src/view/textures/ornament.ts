import { ramp } from "../blending.ts";
import { chance, cloud, fraction } from "../noise.ts";
import { FRIEZES, MEDALLION_MARGIN, MEDALLIONS } from "./layers.ts";
import { GILT, pick, type Texel, type TexturePattern } from "./texel.ts";

/** Paints a point of one design. */
type Motif = (texel: Texel, one: number, other: number) => void;

const JEWELS = [0xe0483c, 0xf0b040, 0x48b070, 0x4888e8, 0xb060d0, 0xf08838];

/** 1 inside a shape and 0 outside it, given how far inside a point is. */
const inside = (depth: number): number => ramp(-0.012, 0.012, depth);
const along = (gap: number, halfWidth: number): number => inside(halfWidth - Math.abs(gap));
/** From -0.5 to 0.5, over and over. */
const repeated = (value: number): number => fraction(value) - 0.5;
const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

function inlay(texel: Texel, colour: number, share: number): void {
  texel.wash(colour, share).height += share * 0.004;
}

function cog(x: number, y: number, radius: number): number {
  const [out, angle] = [lengthOf(x, y) / radius, Math.atan2(y, x)];
  const isSolid = out > 0.6 || out < 0.26 || Math.cos(angle * 5) > 0.7;
  return isSolid ? inside((0.9 + 0.2 * ramp(-0.4, 0.4, Math.cos(angle * 10)) - out) * radius) : 0;
}

/** Each is given how far along its strip a point is, and how far above its middle, in heights of the strip. */
const STRIPS: Readonly<Record<(typeof FRIEZES)[number], Motif>> = {
  apples: (texel, x, y) => {
    const side = fraction(x / 2) < 0.5 ? 1 : -1;
    const [across, up] = [repeated(x), y * side];
    texel.paint(0x27585c);
    inlay(texel, 0x8cb858, along(up - 0.22 * Math.cos(across * Math.PI), 0.035));
    inlay(texel, 0x70a848, inside(0.07 - Math.abs(Math.abs(across) - 0.33) - (up + 0.14) ** 2 * 3));
    inlay(texel, side > 0 ? 0xe04830 : 0xf0b840, inside(0.17 - lengthOf(across, up + 0.08)));
  },
  scrolls: (texel, x, y) => {
    const across = repeated(x);
    const out = lengthOf(across, y * 1.2);
    const coil = repeated(out * 5 + Math.atan2(y, across) / (2 * Math.PI));
    texel.paint(0x22345c);
    inlay(texel, GILT, along(coil / 5, 0.04) * inside(0.47 - out));
  },
  cogs: (texel, x, y) => {
    const isLarge = fraction(x / 2) < 0.5;
    const wheel = Math.max(cog(repeated(x), y, isLarge ? 0.46 : 0.34), cog(repeated(x + 0.5), y + 0.24, 0.2));
    texel.paint(0xff8420).wash(0xffd870, 0.4 - y).glow = (1 - wheel) * 0.9;
    inlay(texel, isLarge ? 0x503420 : 0x74482c, wheel);
  },
  bottles: (texel, x, y) => {
    const [luck, across] = [chance(Math.floor(x * 2.5), 3), repeated(x * 2.5) / 2.5];
    const isJar = fraction(luck * 9) < 0.4;
    const top = isJar ? 0.12 : 0.26 + luck * 0.14;
    const half = isJar ? 0.16 : 0.04 + 0.09 * ramp(top - 0.14, top - 0.32, y);
    const shape = along(across, half) * inside(top - y);
    texel.paint(0x20140c);
    inlay(texel, pick(JEWELS, luck), shape);
    texel.wash(0xf0e0b8, shape * (along(y + 0.22, 0.07) * 0.8 + along(y - top, 0.06) * 0.2));
    texel.shade(1.05 - Math.abs(across + 0.04) * 3).glow = shape * 0.45;
  },
};

export const frieze: TexturePattern = (texel, u, v) => {
  const name = FRIEZES[Math.floor(v * FRIEZES.length)] ?? "apples";
  const y = repeated(v * FRIEZES.length);
  STRIPS[name](texel, u * FRIEZES.length, y);
  const rim = name === "bottles" ? 0 : inside(Math.abs(y) - 0.39);
  inlay(texel, GILT, rim);
  texel.shade((0.8 + cloud(u * 2, v * 2) * 0.4) * (1 - 0.7 * inside(Math.abs(y) - 0.47)));
  texel.glow *= 1 - rim;
  texel.gloss = 0.6;
};

/** Each is given how far a point is from its middle, where its rim is 1, and how far round, in turns. */
const ROUNDELS: Readonly<Record<(typeof MEDALLIONS)[number], Motif>> = {
  compass: (texel, out, turn) => {
    texel.paint(0x2c5c74).wash(0xa84c34, inside(out - 0.76));
    inlay(texel, 0xe0d0a8, along(out - 0.86, 0.2 * Math.abs(repeated(turn * 24)) - 0.035));
    inlay(texel, 0xd8c498, along(out - 0.75, 0.02) + inside(out - 0.95));
    const [lesser, greater] = [repeated(turn * 8), repeated(turn * 8 + 0.5)];
    inlay(texel, 0xd8d8c8, inside(0.58 - Math.abs(lesser) * 0.75 - out));
    inlay(texel, greater > 0 ? 0xf4d078 : 0xb88434, inside(0.74 - Math.abs(greater) * 0.96 - out));
    const course = Math.floor(out * 20);
    texel.shade(0.8 + 0.3 * chance(course, Math.floor(turn * 8 * course)));
  },
  rug: (texel, out, turn) => {
    const petals = (count: number): number => Math.abs(repeated(turn * count));
    texel.paint(0x93242c).wash(0x22345c, inside(out - 0.74));
    const flower = (reach: number, count: number): number =>
      inside(reach * (1 - petals(count) ** 2 * 1.1) - out);
    texel.wash(GILT, flower(0.68, 12)).wash(0x1f5c5c, flower(0.63, 12));
    texel.wash(0xd0b480, flower(0.44, 8)).wash(0xa82c30, flower(0.39, 8)).wash(GILT, flower(0.2, 16));
    texel.wash(0xd0b480, inside(0.06 - Math.abs(out - 0.855) - petals(32) * 0.14));
    texel.wash(GILT, along(out - 0.75, 0.015) + inside(out - 0.96));
    texel.gloss = 0;
  },
  dial: (texel, out, turn) => {
    const [hour, tooth] = [repeated(turn * 12 + 0.5), repeated(turn * 16)];
    texel.paint(0x24484c).wash(0xe4d4a8, inside(out - 0.72));
    texel.wash(0x30241c, along(out - 0.83, 0.07) * along(Math.abs(hour) - 0.09, 0.05));
    const spokes = Math.max(
      inside(out - 0.42),
      along(repeated(turn * 8 + 0.5) * out, 0.05),
      inside(0.16 - out),
    );
    inlay(texel, GILT, spokes * inside(0.54 + 0.1 * along(tooth, 0.25) - out));
    inlay(texel, 0xc07840, along(out - 0.71, 0.025) + inside(out - 0.94));
  },
  rose: (texel, out, turn) => {
    const petal = 0.36 - lengthOf(repeated(turn * 12) * out * 1.2, (out - 0.62) * 1.1);
    const lead = Math.min(Math.abs(petal - 0.04), Math.abs(out - 0.3), Math.abs(out - 0.64));
    const pane = out < 0.3 ? 0xffd060 : petal < 0.04 ? 0x3058d0 : out < 0.64 ? 0xf06078 : 0x68c8f8;
    texel.glow = inside(lead - 0.02) * inside(Math.abs(repeated(turn * 12 + 0.5)) * out - 0.035);
    texel.paint(0x151a28).wash(pane, texel.glow);
  },
};

/** A quarter of each medallion, in a quarter of the tile. */
export const medallion: TexturePattern = (texel, u, v) => {
  const fromMiddle = (share: number): number =>
    Math.abs(fraction(share * 2) - MEDALLION_MARGIN) / (1 - 2 * MEDALLION_MARGIN);
  const [x, y] = [fromMiddle(u), fromMiddle(v)];
  const name = MEDALLIONS[Math.floor(u * 2) + 2 * Math.floor(v * 2)] ?? "rug";
  texel.gloss = 0.7;
  ROUNDELS[name](texel, lengthOf(x, y), Math.atan2(y, x) / (2 * Math.PI));
  texel.shade(0.8 + cloud(u * 3, v * 3) * 0.36);
};

/** Pale, so that it can be tinted. */
export const damask: TexturePattern = (texel, u, v) => {
  const [x, y] = [Math.abs(repeated(u * 3)), Math.abs(repeated(v * 2))];
  const ogee = x - 0.25 - 0.25 * Math.cos(y * 2 * Math.PI);
  const [across, up] = ogee < 0 ? [x, y] : [0.5 - x, 0.5 - y];
  const figure = Math.max(along(ogee, 0.03), inside(0.46 - Math.sqrt(across) - Math.sqrt(up) * 0.7));
  texel.paint(0x9c9c9c).wash(0xfff0c0, figure * 0.8);
  texel.shade(0.85 + cloud(u, v) * 0.3).gloss = figure * 0.6;
};
