import { ramp } from "../blending.ts";
import { cloud, fraction } from "../noise.ts";
import { courses } from "./patterns.ts";
import { pick, type TexturePattern } from "./texel.ts";

/** The dome of a row of rivets just inside a plate's edge, from 0 to 1. */
function rivets(u: number, v: number, edge: number): number {
  const dx = (fraction(u * 16) - 0.5) / 16;
  const dy = (fraction(v * 16) - 0.5) / 16;
  return edge < 1 / 16 ? ramp(0.014, 0.004, Math.sqrt(dx * dx + dy * dy)) : 0;
}

export const copper: TexturePattern = (texel, u, v) => {
  const { luck, edge } = courses(u, v, 2, 2, 0);
  const stain = cloud(u * 3 + luck, v + luck);
  const seam = ramp(0.002, 0.009, edge);
  const rivet = rivets(u, v, edge);
  const verdigris = ramp(0.6, 1.15, stain + ramp(0.09, 0, edge) * 0.28) * (1 - rivet);
  texel.paint(pick([0xc0764a, 0xb06a40, 0xcc8652], luck)).shade(0.68 + cloud(u, v) * 0.5);
  texel.wash(0x4f9a88, verdigris * 0.8).wash(0xe8bc70, rivet * 0.7);
  texel.shade(0.4 + seam * 0.6);
  texel.height = seam * 0.004 + rivet * 0.008 + cloud(u * 2, v * 2) * 0.005;
  texel.gloss = 1 - verdigris;
};

/** Floor plates with a raised tread. */
export const iron: TexturePattern = (texel, u, v) => {
  const { luck, edge } = courses(u, v, 2, 2, 0);
  const flip = (Math.floor(u * 24) + Math.floor(v * 24)) % 2 ? 1 : -1;
  const x = fraction(u * 24) - 0.5;
  const y = (fraction(v * 24) - 0.5) * flip;
  const tread = edge > 0.06 ? ramp(1, 0.4, ((x + y) / 0.8) ** 2 + ((x - y) / 0.24) ** 2) : 0;
  const seam = ramp(0.002, 0.008, edge);
  const rivet = rivets(u, v, edge);
  const rust = ramp(0.6, 0.9, cloud(u + 0.3, v) + ramp(0.05, 0, edge) * 0.15);
  texel.paint(pick([0x7f868e, 0x747b84, 0x888c90], luck)).wash(0x7a5238, rust * 0.35);
  texel.shade((0.75 + cloud(u * 2, v * 2) * 0.35 + tread * 0.14 + rivet * 0.3) * (0.35 + seam * 0.65));
  texel.height = seam * 0.004 + tread * 0.003 + rivet * 0.007;
  texel.gloss = 0.8 - rust * 0.6;
};

/** Pale, so that it can be tinted. */
export const polished: TexturePattern = (texel, u, v) => {
  texel.paint(0xffffff).shade(0.76 + cloud(u, v) * 0.3);
  texel.height = cloud(u, v) * 0.002;
  texel.gloss = 0.9;
};
