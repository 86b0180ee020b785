import { cloud } from "../noise.ts";
import { LAYERS, type Layer, type Pixels, TILE_METRES } from "./layers.ts";
import * as metalwork from "./metalwork.ts";
import * as ornament from "./ornament.ts";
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
  ...ornament,
  grain,
};

/** How much light from above is painted in, so that relief shows even where no slopes are read. */
const EMBOSS = 0.36;

/** Red, green, blue, glow, gloss and height are kept for each point while a layer is painted. */
const PARTS = 6;

function paintRow(painter: TexturePattern, texel: Texel, size: number, y: number, into: Float32Array): void {
  for (let x = 0, at = y * size * PARTS; x < size; x++) {
    texel.height = texel.gloss = texel.glow = 0;
    painter(texel, (x + 0.5) / size, (y + 0.5) / size);
    into[at++] = texel.red;
    into[at++] = texel.green;
    into[at++] = texel.blue;
    into[at++] = texel.glow;
    into[at++] = texel.gloss;
    into[at++] = texel.height;
  }
}

const byte = (value: number): number => (value > 255 ? 255 : value > 0 ? (value + 0.5) | 0 : 0);

function finishRow(points: Float32Array, layer: Layer, y: number, { size, colour, relief }: Pixels): void {
  const perMetre = size / (2 * TILE_METRES[layer]);
  const mask = size - 1;
  const [row, below, above] = [y * size, ((y - 1) & mask) * size, ((y + 1) & mask) * size];
  const part = (point: number, index: number): number => points[point * PARTS + index] as number;
  for (let x = 0, at = (LAYERS.indexOf(layer) * size + y) * size * 4; x < size; x++, at += 4) {
    const across = (part(row + ((x - 1) & mask), 5) - part(row + ((x + 1) & mask), 5)) * perMetre;
    const up = (part(below + x, 5) - part(above + x, 5)) * perMetre;
    const unit = 1 / Math.sqrt(1 + across * across + up * up);
    const light = 1 + EMBOSS * (up + across * 0.4) * unit;
    for (let hue = 0; hue < 3; hue++) colour[at + hue] = byte(part(row + x, hue) * light);
    colour[at + 3] = byte(part(row + x, 3) * 255);
    relief[at] = 128.5 + 127 * across * unit;
    relief[at + 1] = 128.5 + 127 * up * unit;
    relief[at + 2] = byte(part(row + x, 4) * 255);
  }
}

/** Paints every layer. `size` is a power of two. It goes by rows, since short calls are optimised sooner than one long loop. */
export function paintLayers(size: number): Pixels {
  const bytes = size * size * 4 * LAYERS.length;
  const pixels = { size, colour: new Uint8Array(bytes), relief: new Uint8Array(bytes) };
  const [points, texel] = [new Float32Array(size * size * PARTS), new Texel()];
  for (const layer of LAYERS) {
    for (let y = 0; y < size; y++) paintRow(PAINTERS[layer], texel, size, y, points);
    for (let y = 0; y < size; y++) finishRow(points, layer, y, pixels);
  }
  return pixels;
}
