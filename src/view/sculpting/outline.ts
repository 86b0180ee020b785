import { ShapeUtils, Vector2 } from "three";
import type { ShapeData } from "./model-baker.ts";

export type Corner = readonly [x: number, y: number];
/** The corners of a flat shape, in order round it. It may be concave, but must not cross itself. */
export type Outline = readonly Corner[];

/** The outline filled in, facing +z. With a depth it is a solid, centred on z = 0. */
export function outlineShape(outline: Outline, depth = 0): ShapeData {
  const rim = outline.map(([x, y]) => new Vector2(x, y));
  if (ShapeUtils.isClockWise(rim)) rim.reverse();
  const face = ShapeUtils.triangulateShape(rim, []).flat();
  const at = (z: number): number[] => rim.flatMap(({ x, y }) => [x, y, z]);
  if (depth === 0) return { points: at(0), corners: face };
  const { length } = rim;
  const back = face.map((corner) => corner + length).reverse();
  const edge = rim.flatMap((_, from) => {
    const to = (from + 1) % length;
    return [from, from + length, to + length, from, to + length, to];
  });
  return { points: [...at(depth / 2), ...at(-depth / 2)], corners: [...face, ...back, ...edge] };
}

/** Corners evenly spaced from the top, which take each of the radii in turn: a disc, a star or a cog. */
export function rosette(corners: number, ...radii: readonly number[]): Outline {
  return Array.from({ length: corners }, (_, index): Corner => {
    const angle = (2 * Math.PI * index) / corners;
    const radius = radii[index % radii.length] ?? 0;
    return [-radius * Math.sin(angle), radius * Math.cos(angle)];
  });
}

/** Part of a circle, both ends included. Angles run from +x through +y. */
export function arc([x, y]: Corner, radius: number, from: number, to: number, steps = 8): Outline {
  return Array.from({ length: steps + 1 }, (_, step): Corner => {
    const angle = from + ((to - from) * step) / steps;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Pairs up a run of numbers, so that a drawn shape can be written on a line or two. */
export function cornersOf(numbers: readonly number[]): Outline {
  return numbers.flatMap((x, index): Corner[] => (index % 2 ? [] : [[x, numbers[index + 1] ?? 0]]));
}
