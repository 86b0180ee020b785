import { COLOURS, type Emblem, type Mark } from "../../world/kit.ts";
import { arc, type Corner, cornersOf, type Outline, rosette } from "./outline.ts";
import type { Part, Sculpt } from "./sculpt.ts";

const SUN_RAYS = 8;

function turned(outline: Outline, angle: number): Outline {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return outline.map(([x, y]): Corner => [x * cos - y * sin, x * sin + y * cos]);
}

const RAY = cornersOf([-0.085, 0.31, 0.085, 0.31, 0, 0.5]);
const CRESCENT = [...arc([0.04, 0], 0.48, 0.95, 5.33, 11), ...arc([0.25, 0], 0.39, 4.45, 1.83, 6)];
const HALF_LEAF = cornersOf([0.018, -0.32, 0.18, -0.25, 0.27, -0.08, 0.25, 0.12, 0.15, 0.32, 0.018, 0.48]);
const STALK = cornersOf([-0.035, -0.52, 0.035, -0.52, 0.018, -0.3, -0.018, -0.3]);

/** Each fits a circle one unit across, and differs from the others in silhouette alone. */
const OUTLINES: Readonly<Record<Emblem, readonly Outline[]>> = {
  sun: [
    rosette(12, 0.26),
    ...Array.from({ length: SUN_RAYS }, (_, ray) => turned(RAY, (2 * Math.PI * ray) / SUN_RAYS)),
  ],
  moon: [turned(CRESCENT, 0.3)],
  star: [rosette(10, 0.5, 0.21)],
  leaf: [HALF_LEAF, HALF_LEAF.map(([x, y]): Corner => [-x, y]), STALK].map((piece) => turned(piece, -0.5)),
  heart: [[[0, -0.46], ...arc([0.22, 0.16], 0.25, -0.7, 2.6, 6), ...arc([-0.22, 0.16], 0.25, 0.75, 3.84, 6)]],
  diamond: [rosette(4, 0.5, 0.34)],
};

/** A flat emblem, `size` across, facing +z. It takes the mark's colour unless the part names another. */
export function addEmblem(sculpt: Sculpt, mark: Mark, size: number, part: Partial<Part> = {}): void {
  for (const outline of OUTLINES[mark.emblem]) {
    const sized = outline.map(([x, y]): Corner => [x * size, y * size]);
    sculpt.sheet(sized, { ...part, colour: part.colour ?? COLOURS[mark.colour] });
  }
}
