import { ramp } from "../blending.ts";
import { chance, cloud, fraction } from "../noise.ts";
import { SHELVES_PER_TILE } from "./layers.ts";
import { courses, woodGrain } from "./patterns.ts";
import { GILT, pick, type TexturePattern } from "./texel.ts";

/** Pale, so that it can be tinted. */
export const timber: TexturePattern = (texel, u, v) => {
  const grain = woodGrain(u, v);
  texel.paint(0xffffff).shade(0.58 + grain * 0.52);
  texel.height = grain * 0.002;
  texel.gloss = 0.35;
};

/** Pale planks that run along u, for floors and clapboard. */
export const boards: TexturePattern = (texel, u, v) => {
  const { luck, edge } = courses(u, v, 1, 9, 0.9);
  const face = ramp(0.001, 0.006, edge);
  const grain = woodGrain(v + luck, u + luck);
  texel.paint(0xffffff).shade((0.66 + grain * 0.26 + luck * 0.16) * (0.5 + face * 0.5));
  texel.height = face * 0.004 + grain * 0.001;
  texel.gloss = 0.4 * face;
};

export const panelling: TexturePattern = (texel, u, v) => {
  const across = 0.5 - Math.abs(fraction(u * 3) - 0.5);
  const up = 0.5 - Math.abs(fraction(v * 2) - 0.5);
  const inset = Math.min(across / 3, up / 2);
  const frame = ramp(0.042, 0.034, inset);
  const field = ramp(0.05, 0.075, inset);
  const grain = frame > 0.5 && up / 2 < across / 3 ? woodGrain(v, u) : woodGrain(u, v);
  texel.paint(0x694630).wash(0x80593a, field);
  texel.shade((0.7 + grain * 0.55) * (0.6 + 0.4 * Math.max(frame, field)));
  texel.wash(GILT, ramp(0.004, 0.001, Math.abs(inset - 0.034)) * 0.45);
  texel.height = frame * 0.014 + field * 0.009 + grain * 0.001;
  texel.gloss = 0.5;
};

const BINDINGS = [0x9c3030, 0x2f6648, 0x30508a, 0xb08640, 0x6b3a60, 0x7d4a2a, 0x2c6c74, 0xc9b88f, 0x8a2b3a];

export const books: TexturePattern = (texel, u, v) => {
  const shelf = Math.floor(v * SHELVES_PER_TILE);
  const { luck, x, edge } = courses(u, (shelf + 0.5) / SHELVES_PER_TILE, 26, SHELVES_PER_TILE, 0.8);
  const up = fraction(v * SHELVES_PER_TILE);
  // Books stand in sets, so that a shelf is not mere stripes.
  const set = chance(Math.floor(fraction(u - x) * 7), shelf);
  const kind = fraction(luck * 31) < 0.55 ? set : luck;
  const tall = 0.6 + fraction(kind * 97) * 0.28;
  if (up > tall || luck < 0.035) {
    texel.paint(0x24160e).shade(1.3 - up * 0.7);
    return;
  }
  const round = ramp(0, 0.011, edge);
  const along = up / tall;
  const band = Math.min(Math.abs(along - 0.88), Math.abs(along - 0.24), Math.abs(along - 0.54 - kind));
  texel.paint(pick(BINDINGS, kind));
  if (fraction(kind * 7) < 0.5 && Math.abs(along - 0.7) < 0.07) texel.wash(0xe3d3a8, round * 0.55);
  texel.wash(GILT, ramp(0.026, 0.012, band) * 0.8);
  texel.shade((0.4 + round * 0.6) * (0.8 + cloud(u * 5, v * 5) * 0.25 + fraction(luck * 11) * 0.2));
  texel.height = 0.006 + round * 0.007;
  texel.gloss = 0.3;
};

/** Laid in chevrons. */
export const parquet: TexturePattern = (texel, u, v) => {
  const column = Math.floor(u * 4);
  const across = fraction(u * 4);
  const slant = (column % 2 ? across : 1 - across) / 4;
  const along = fraction(v + slant) * 12;
  const luck = chance(column, Math.floor(along));
  const edge = Math.min((0.5 - Math.abs(across - 0.5)) * 4, 0.5 - Math.abs(fraction(along) - 0.5));
  const face = ramp(0, 0.06, edge);
  const grain = woodGrain(v + slant + luck, u + luck);
  texel.paint(pick([0x9a6a3c, 0x8a5a32, 0xa87846, 0x7d5030], luck));
  texel.shade((0.7 + grain * 0.5) * (0.55 + face * 0.45));
  texel.height = face * 0.002 + grain * 0.0006;
  texel.gloss = 0.85 * face;
};

export const carpet: TexturePattern = (texel, u, v) => {
  const x = Math.abs(fraction(u * 2) - 0.5);
  const y = Math.abs(fraction(v * 2) - 0.5);
  const petals = 0.17 + 0.05 * Math.cos(Math.atan2(y, x) * 8);
  const radius = Math.sqrt(x * x + y * y);
  const pile = cloud(u * 6, v * 6);
  texel.paint(0x93242c).wash(0x701a28, ramp(0.49, 0.51, x + y));
  texel.wash(GILT, ramp(0.022, 0.008, Math.abs(x + y - 0.5)) * 0.5);
  texel.wash(0x27345c, ramp(petals, petals - 0.02, radius) * 0.85);
  texel.wash(GILT, ramp(0.02, 0.006, Math.abs(radius - petals)) * 0.6 + ramp(0.06, 0.04, radius) * 0.7);
  texel.wash(GILT, ramp(0.09, 0.07, 1 - x - y) * 0.6).shade(0.8 + pile * 0.36);
  texel.height = pile * 0.001;
};

/** Midnight blue with gilded stars. */
export const starred: TexturePattern = (texel, u, v) => {
  const { x, y, luck } = courses(u, v, 4, 4, 0);
  const star = ramp(0.02, 0, Math.sqrt(Math.abs(x)) + Math.sqrt(Math.abs(y)) - 0.19 - luck * 0.08);
  texel.paint(0x2c4270).shade(0.75 + cloud(u, v) * 0.5);
  texel.wash(0xf0c868, star);
  texel.height = star * 0.002;
  texel.gloss = star;
  texel.glow = star * 0.4;
};
