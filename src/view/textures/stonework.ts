import { ramp } from "../blending.ts";
import { cloud, fraction } from "../noise.ts";
import { cells, courses } from "./patterns.ts";
import { pick, type TexturePattern } from "./texel.ts";

interface Bond {
  readonly columns: number;
  readonly rows: number;
  readonly uneven: number;
  readonly stones: readonly number[];
  readonly mortar: number;
  /** Half a joint's width, as a share of the tile. */
  readonly joint: number;
  /** How far the stones stand out, in metres. */
  readonly relief: number;
  readonly moss: number;
  readonly gloss: number;
}

function masonry(bond: Bond): TexturePattern {
  return (texel, u, v) => {
    const wobble = bond.joint * 3 * bond.uneven;
    const { luck, edge, x, y } = courses(
      u + (cloud(u * 2, v * 2) - 0.5) * wobble,
      v + (cloud(u * 2 + 0.5, v * 2 + 0.3) - 0.5) * wobble,
      bond.columns,
      bond.rows,
      bond.uneven,
    );
    const mottle = cloud(u * 2 + luck * 7, v * 3 + luck * 13);
    const grit = cloud(u * 7, v * 7);
    const chipped = edge - ramp(0.45, 0.9, cloud(u * 4 + luck, v * 4)) * bond.joint * 2;
    const face = ramp(bond.joint * 0.4, bond.joint * 1.4, chipped);
    const dome = ramp(0, bond.joint * 5, chipped);
    texel.paint(pick(bond.stones, luck)).shade(0.6 + mottle * 0.36 + grit * 0.16 + dome * 0.14);
    texel.wash(bond.mortar, 1 - face);
    const moss = ramp(0.7, 1.05, cloud(u + 0.2, v + 0.6) + (1 - dome) * 0.3 + (grit - 0.5) * 0.7);
    texel.wash(0x5f7d3c, moss * bond.moss).shade(1 + moss * bond.moss * (cloud(u * 13, v * 13) - 0.6));
    const tilt = (x * (fraction(luck * 17) - 0.5) + y * (fraction(luck * 53) - 0.5)) * 6;
    texel.height = bond.relief * (dome * 0.7 + face * (0.3 + tilt) + mottle * 0.9 + grit * 0.22);
    texel.gloss = bond.gloss * face * (0.4 + mottle) * (1 - moss * bond.moss);
  };
}

export const sandstone = masonry({
  columns: 4,
  rows: 8,
  uneven: 0.8,
  stones: [0xbfab8c, 0xa8957c, 0xcbb896, 0x968c7e, 0xb89c7c, 0xa9a28e],
  mortar: 0x52483c,
  joint: 0.0042,
  relief: 0.022,
  moss: 0.8,
  gloss: 0.08,
});

export const ashlar = masonry({
  columns: 3,
  rows: 7,
  uneven: 0.15,
  stones: [0xd4c6ac, 0xc9bba2, 0xdacdb4, 0xc4b8a6],
  mortar: 0x8a7e6c,
  joint: 0.0024,
  relief: 0.006,
  moss: 0,
  gloss: 0.1,
});

export const plaster: TexturePattern = (texel, u, v) => {
  const trowelled = cloud(u * 2, v * 2);
  texel.paint(0xdccfb6).shade(0.88 + trowelled * 0.1 + cloud(u, v) * 0.08);
  texel.height = trowelled * 0.006;
};

export const vaulting = masonry({
  columns: 5,
  rows: 14,
  uneven: 0.6,
  stones: [0xa8906e, 0x9a8266, 0xb09a78, 0x8f7c66],
  mortar: 0x574b3e,
  joint: 0.004,
  relief: 0.014,
  moss: 0.3,
  gloss: 0.04,
});

export const flagstones = masonry({
  columns: 3,
  rows: 4,
  uneven: 1,
  stones: [0xa39c90, 0x908f8c, 0xaea390, 0x878887, 0x9f9486],
  mortar: 0x35352b,
  joint: 0.005,
  relief: 0.018,
  moss: 0.55,
  gloss: 0.5,
});

export const brick = masonry({
  columns: 5,
  rows: 12,
  uneven: 0.05,
  stones: [0xa4543e, 0x944834, 0xb26446, 0x7c4036, 0x9e5640, 0x6e403a],
  mortar: 0x4c4038,
  joint: 0.006,
  relief: 0.008,
  moss: 0,
  gloss: 0.12,
});

/** Pale, so that it can be tinted. */
export const dressed: TexturePattern = (texel, u, v) => {
  const mottle = cloud(u, v);
  const grit = cloud(u * 4, v * 4);
  const pit = ramp(0.74, 0.86, cloud(u * 3 + 0.4, v * 5));
  texel.paint(0xffffff).shade(0.62 + mottle * 0.3 + grit * 0.16 - pit * 0.12);
  texel.height = mottle * 0.014 + grit * 0.004 - pit * 0.003;
  texel.gloss = 0.12;
};

/** Cracked rock in three tones. `sparkle`, from 0 to 1, gives it glowing flecks and veins. */
function bedrock([base, cool, warm]: readonly [number, number, number], sparkle: number): TexturePattern {
  return (texel, u, v) => {
    const drift = cloud(u, v) - 0.5;
    const { luck, edge, x, y } = cells(u + drift * 0.03, v + drift * 0.02, 4, 7);
    const tilt = x * (fraction(luck * 13) - 0.5) + y * (fraction(luck * 29) - 0.2);
    const chip = cells(u + luck, v + drift * 0.02, 10, 17);
    const facet = chip.x * (fraction(chip.luck * 13) - 0.5) + chip.y * (fraction(chip.luck * 29) - 0.5);
    // Slabs that were parted all round would look like masonry.
    const parted = ramp(0.38, 0.52, cloud(u + 0.4, v * 2));
    const crack = ramp(0.07, 0.005, edge) * parted;
    texel
      .paint(base)
      .wash(cool, luck)
      .wash(warm, ramp(0.6, 1, fraction(luck * 7)));
    texel.shade(0.62 + fraction(luck * 3) * 0.2 + tilt * 0.3 + chip.luck * 0.2 + cloud(u * 2, v * 9) * 0.2);
    texel.shade(1 - crack * 0.62 - ramp(0.07, 0, chip.edge) * 0.18);
    texel.height =
      (tilt * 0.09 + 0.012 + parted * 0.03) * ramp(0, 0.2, edge) + facet * 0.03 * ramp(0, 0.2, chip.edge);
    texel.gloss = 0.2 + sparkle * 0.3;
    const fleck = chip.luck > 0.9 ? ramp(0.1, 0.05, Math.abs(chip.x) + Math.abs(chip.y)) : 0;
    texel.glow = Math.max(crack * ramp(0.62, 0.72, cloud(u + 0.15, v + 0.45)), fleck) * sparkle;
    texel.wash(0x9fecff, texel.glow);
  };
}

export const rock = bedrock([0x8078bc, 0x5c80b8, 0x9874bc], 1);
export const limestone = bedrock([0x9c9080, 0x83847f, 0xa88e6e], 0);

/** Squares of pale and dark marble, laid cornerwise. */
export const chequer: TexturePattern = (texel, u, v) => {
  const [x, y] = [(u + v) * 2, (u - v + 1) * 2];
  const dark = (Math.floor(x) + Math.floor(y)) % 2 === 1;
  const joint = ramp(0.48, 0.5, Math.max(Math.abs(fraction(x) - 0.5), Math.abs(fraction(y) - 0.5)));
  const vein = ramp(0.04, 0, Math.abs(cloud(u + (dark ? 0.5 : 0), v) - 0.5));
  texel.paint(dark ? 0x58606a : 0xd2c9b6).wash(0x98928a, vein * 0.3);
  texel.shade((0.88 + cloud(u * 2, v * 2) * 0.24) * (1 - joint * 0.4));
  texel.height = -joint * 0.002;
  texel.gloss = 0.9;
};

export const sand: TexturePattern = (texel, u, v) => {
  const drift = cloud(u, v);
  const ripple = Math.sin((v * 11 + u * 3 + drift * 2.2) * 2 * Math.PI) * cloud(u + 0.5, v);
  const grit = cloud(u * 9, v * 9);
  texel.paint(0xc8b8a2).shade(0.72 + drift * 0.16 + grit * 0.22 + ripple * 0.1);
  texel.height = ripple * 0.009 + grit * 0.003;
  texel.gloss = 0.1;
  const { luck, x, y } = cells(u, v, 14);
  const pebble = luck > 0.8 ? ramp(0.25 * (luck - 0.78), 0, x * x + y * y) : 0;
  texel.wash(0x77749c, ramp(0, 0.4, pebble));
  texel.height += pebble * 0.016;
};

export const gravel: TexturePattern = (texel, u, v) => {
  const { luck, edge } = cells(u, v, 30);
  const dome = ramp(0, 0.45, edge);
  texel.paint(pick([0xc4b9a4, 0xaea595, 0xd2c8b4, 0x9d978d, 0xb9a68c], luck));
  texel.shade(0.56 + dome * 0.3 + cloud(u, v) * 0.22);
  texel.height = dome * 0.006;
  texel.gloss = 0.2 * dome;
};
