export const GILT = 0xd9b058;

/** One point of a texture as it is being painted. Colours are written 0xrrggbb. */
export class Texel {
  red = 0;
  green = 0;
  blue = 0;
  /** In metres, out from the surface. */
  height = 0;
  /** Each from 0 to 1. */
  gloss = 0;
  glow = 0;

  paint(colour: number): this {
    this.red = colour >> 16;
    this.green = (colour >> 8) & 255;
    this.blue = colour & 255;
    return this;
  }

  wash(colour: number, share: number): this {
    this.red += ((colour >> 16) - this.red) * share;
    this.green += (((colour >> 8) & 255) - this.green) * share;
    this.blue += ((colour & 255) - this.blue) * share;
    return this;
  }

  shade(factor: number): this {
    this.red *= factor;
    this.green *= factor;
    this.blue *= factor;
    return this;
  }
}

/** Paints the point (u, v) of a square tile. Both run from 0 to 1, v upward, and the tile repeats. */
export type TexturePattern = (texel: Texel, u: number, v: number) => void;

export function pick(colours: readonly number[], share: number): number {
  return colours[Math.floor(share * colours.length)] ?? 0;
}
