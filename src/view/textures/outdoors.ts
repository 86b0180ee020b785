import { ramp } from "../blending.ts";
import { cloud, fraction } from "../noise.ts";
import { cells, leaves } from "./patterns.ts";
import { pick, type Texel, type TexturePattern } from "./texel.ts";

function flowers(texel: Texel, u: number, v: number, count: number, size: number): void {
  const { luck, x, y } = cells(u, v, count);
  const radius = Math.sqrt(x * x + y * y) / size;
  if (radius > 1 || luck > cloud(u + 0.3, v + 0.2) - 0.15) return;
  const rim = 0.8 + 0.2 * Math.cos(Math.atan2(y, x) * 5 + luck * 40);
  const petal = ramp(rim, rim - 0.2, radius);
  texel.wash(0xf4f2ff, petal).wash(0xf2c850, ramp(0.3, 0.15, radius));
  texel.height += petal * 0.006;
  texel.glow = petal * 0.3;
}

export const foliage: TexturePattern = (texel, u, v) => {
  const clump = cloud(u * 2, v * 2);
  const top = leaves(u, v, 18, 1.7);
  const leaf = top ?? leaves(u + 0.37, v + 0.21, 22, 1.7);
  texel.paint(0x16301e);
  if (leaf) {
    texel.paint(pick([0x4c8440, 0x3f7840, 0x5c9444, 0x387048], fraction(leaf.luck * 43)));
    texel.shade((top ? 0.68 + leaf.luck * 0.4 : 0.55) * (leaf.x > 0 ? 1.08 : 0.92) * (1 - leaf.y * 0.14));
    texel.height = (top ? 0.006 + leaf.luck * 0.008 : 0) + leaf.edge * 0.007;
    texel.gloss = 0.35;
  }
  const bush = ramp(0, 0.6, cells(u + clump * 0.06, v, 4, 5).edge);
  texel.shade(0.6 + clump * 0.5 + bush * 0.3);
  texel.height += clump * 0.03 + bush * 0.035;
};

export const hedge: TexturePattern = (texel, u, v) => {
  foliage(texel, u, v);
  flowers(texel, u, v, 8, 0.17);
};

/** A border in full flower. */
export const blooms: TexturePattern = (texel, u, v) => {
  const { luck, x, y } = cells(u, v, 9);
  const out = Math.sqrt(x * x + y * y);
  const rim = 0.3 + luck * 0.1 + 0.05 * Math.cos(Math.atan2(y, x) * 5 + luck * 40);
  const petal = ramp(rim + 0.03, rim - 0.03, out);
  texel.paint(0x1c3c24).wash(0x4c8c40, ramp(0.42, 0.6, cloud(u * 4, v * 4)));
  texel.wash(pick([0xff78a8, 0xfff4e8, 0xa888ff, 0xff5c68, 0xffc848], fraction(luck * 37)), petal);
  texel.shade(1 - petal * (0.3 - out)).wash(0xffe070, ramp(0.11, 0.07, out));
  texel.height = petal * 0.008;
  texel.glow = petal * 0.4;
};

/** It mirrors the evening sky, and so is partly lit by itself. */
export const water: TexturePattern = (texel, u, v) => {
  const ripple = cloud(u * 2, v * 6 + cloud(u * 2, v) * 0.3);
  texel
    .paint(0x2f5a86)
    .wash(0x5480b0, ramp(0.3, 0.75, ripple))
    .wash(0xffd9b0, ramp(0.72, 0.95, ripple) * 0.6);
  texel.height = ripple * 0.012;
  texel.gloss = 1;
  texel.glow = 0.7;
};

export const grass: TexturePattern = (texel, u, v) => {
  const blade = leaves(u, v, 44, 4);
  const patch = cloud(u, v);
  texel.paint(0x47783c).wash(0x6b9444, ramp(0.35, 0.75, patch));
  texel.shade(blade ? 0.85 + blade.luck * 0.3 + blade.y * 0.12 : 0.68);
  texel.height = (blade?.edge ?? 0) * 0.004 + cloud(u * 3, v * 3) * 0.012;
  texel.gloss = 0.1;
  flowers(texel, u, v, 7, 0.08);
};

const HILLS = [
  { top: 0.33, roll: 0.16, colour: 0xa9c9d2 },
  { top: 0.25, roll: 0.13, colour: 0x9cc48a },
  { top: 0.17, roll: 0.08, colour: 0xa6cc5e },
] as const;

/** The morning beyond the way out: a picture, which does not repeat upward. */
export const meadow: TexturePattern = (texel, u, v) => {
  const sun = Math.hypot(u - 0.54, v - 0.42);
  texel.paint(0xfff0c8).wash(0x8cc4f4, ramp(0.3, 0.7, v));
  texel.wash(0xffffff, ramp(0.52, 0.7, cloud(u, v * 3)) * ramp(0.35, 0.5, v));
  texel.wash(0xfffbe6, ramp(0.2, 0.02, sun));
  for (const [index, { top, roll, colour }] of HILLS.entries()) {
    const skyline = top + Math.sin(u * (11 - index * 2) + index * 2.4) * roll * 0.2;
    const woods = index === 1 ? Math.max(0, cloud(u * 3, 0.3) - 0.48) * 0.14 : 0;
    texel.wash(0x6f9f72, woods > 0 ? ramp(0.003, -0.003, v - skyline - woods) : 0);
    const land = ramp(0.003, -0.003, v - skyline);
    texel.wash(colour, land).shade(1 + (cloud(u * 2, v * 8) - 0.5) * 0.14 * land);
  }
  texel.wash(0xfff6d8, ramp(0.4, 0, sun) * 0.45);
  texel.glow = 1;
};
