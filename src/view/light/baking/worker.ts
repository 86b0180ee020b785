import { type BakeJob, bake } from "./bake.ts";
import type { Triangles } from "./voxels.ts";

/** A job as the meshes hold it, so that the main thread has only to copy them. */
export interface BakeOrder extends Omit<BakeJob, "albedos" | "props"> {
  readonly tints: ArrayLike<number>;
  readonly surfaces: ArrayLike<number>;
  /** The mean colour of each texture. */
  readonly means: ArrayLike<number>;
  readonly props: readonly (Triangles & { readonly matrix: ArrayLike<number> })[];
}

function placed({ positions, corners, matrix }: BakeOrder["props"][number]): Triangles {
  const moved = Float32Array.from(positions, (_, at) => {
    const axis = at % 3;
    const part = (from: number): number =>
      (matrix[4 * from + axis] ?? 0) * (positions[at - axis + from] ?? 0);
    return part(0) + part(1) + part(2) + (matrix[12 + axis] ?? 0);
  });
  return { positions: moved, corners };
}

self.onmessage = ({ data: order }: MessageEvent<BakeOrder>): void => {
  const { tints, surfaces, means } = order;
  const albedos = Float32Array.from(tints, (tint, at) => {
    const layer = Math.round(surfaces[at - (at % 3)] ?? 0);
    return Math.min(1, tint * (means[3 * layer + (at % 3)] ?? 0)) ** 2;
  });
  const baked = bake({ ...order, albedos, props: order.props.map(placed) });
  self.postMessage(baked, { transfer: [baked.shadows.buffer, baked.glows.buffer, baked.ways.buffer] });
};
