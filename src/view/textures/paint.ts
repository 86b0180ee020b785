import { cloud } from "../noise.ts";
import { LAYERS, type Layer, type Pixels, TILE_METRES } from "./layers.ts";
import * as metalwork from "./metalwork.ts";
import * as outdoors from "./outdoors.ts";
import { leaves, woodGrain } from "./patterns.ts";
import * as stonework from "./stonework.ts";
import { Texel, type TexturePattern } from "./texel.ts";
import * as woodwork from "./woodwork.ts";

const grain: TexturePattern = (texel, u, v) => {
  const leaf = leaves(u, v, 14, 1.8);
  texel.red = woodGrain(u, v) * 255;
  texel.green = cloud(u, v) * 255;
  texel.blue = leaf ? 70 + leaf.luck * 110 + leaf.edge * 40 : 30;
};

const PAINTERS: Readonly<Record<Layer, TexturePattern>> = {
  ...stonework,
  ...woodwork,
  ...metalwork,
  ...outdoors,
  grain,
};

/** How much light from above is painted in, so that relief shows even where no slopes are read. */
const EMBOSS = 0.26;

function paintLayer(layer: Layer, size: number, colour: Uint8ClampedArray, relief: Uint8ClampedArray): void {
  const painter = PAINTERS[layer];
  const heights = new Float32Array(size * size);
  const texel = new Texel();
  for (let index = 0; index < heights.length; index++) {
    texel.height = texel.gloss = texel.glow = 0;
    painter(texel, ((index % size) + 0.5) / size, (Math.floor(index / size) + 0.5) / size);
    colour[index * 4] = texel.red;
    colour[index * 4 + 1] = texel.green;
    colour[index * 4 + 2] = texel.blue;
    colour[index * 4 + 3] = texel.glow * 255;
    relief[index * 4 + 2] = texel.gloss * 255;
    heights[index] = texel.height;
  }
  const perMetre = size / (2 * TILE_METRES[layer]);
  const heightAt = (x: number, y: number): number => heights[(y & (size - 1)) * size + (x & (size - 1))] ?? 0;
  for (let index = 0; index < heights.length; index++) {
    const x = index % size;
    const y = Math.floor(index / size);
    const across = (heightAt(x - 1, y) - heightAt(x + 1, y)) * perMetre;
    const up = (heightAt(x, y - 1) - heightAt(x, y + 1)) * perMetre;
    const length = Math.sqrt(1 + across * across + up * up);
    relief[index * 4] = 128 + (127 * across) / length;
    relief[index * 4 + 1] = 128 + (127 * up) / length;
    const light = 1 + (EMBOSS * (up + across * 0.4)) / length;
    for (let at = index * 4; at < index * 4 + 3; at++) colour[at] = (colour[at] ?? 0) * light;
  }
}

/** Paints every layer. `size` is a power of two. */
export function paintLayers(size: number): Pixels {
  const bytes = size * size * 4;
  const colour = new Uint8Array(bytes * LAYERS.length);
  const relief = new Uint8Array(bytes * LAYERS.length);
  for (const [index, layer] of LAYERS.entries()) {
    const part = ({ buffer }: Uint8Array): Uint8ClampedArray =>
      new Uint8ClampedArray(buffer, index * bytes, bytes);
    paintLayer(layer, size, part(colour), part(relief));
  }
  return { size, colour, relief };
}
