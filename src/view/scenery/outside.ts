import type { MeshBuilder, Paint } from "./mesh-builder.ts";
import { box } from "./solids.ts";

const WOODWORK: Paint = { layer: "timber", tint: 0xf4ecdc };
const SHUTTER: Paint = { layer: "boards", tint: 0x3f6a5a, turned: true };
export const LIT_PANE: Paint = { layer: "dressed", tint: 0xffc878, glow: 1.1 };
const CHIMNEY: Paint = { layer: "brick" };

/** A sash window on the frame's wall, with its middle at (x, y). */
export function sashWindow(builder: MeshBuilder, pane: Paint, x: number, y: number, shutter = SHUTTER): void {
  const [half, tall] = [0.36, 0.55];
  const panel = (paint: Paint, left: number, bottom: number, right: number, top: number, z: number): void =>
    builder.sheet(paint, [left, right], [bottom, top], (u, v) => [x + u, y + v, z, u, v]);
  for (const bar of [-0.27, 0, 0.27]) panel(WOODWORK, -half, bar - 0.014, half, bar + 0.014, 0.052);
  for (const bar of [-0.12, 0.12]) panel(WOODWORK, bar - 0.012, -tall, bar + 0.012, tall, 0.046);
  panel(pane, -half, -tall, half, tall, 0.036);
  panel(WOODWORK, -half - 0.07, -tall - 0.09, half + 0.07, tall + 0.09, 0.024);
  panel(shutter, -half - 0.36, -tall, half + 0.36, tall, 0.012);
}

/** A pitched roof with its gables and a chimney, over a wall's frame: the ridge runs along x. */
export function gabledRoof(
  builder: MeshBuilder,
  paints: { readonly wall: Paint; readonly roof: Paint },
  [half, eaves, depth]: readonly [halfLength: number, eaves: number, depth: number],
): void {
  const [rise, ridge, over] = [depth * 0.38, -depth / 2, 0.22];
  for (const way of [1, -1]) {
    const [ends, reach] = [[-(half + over) * way, (half + over) * way], depth / 2 + over];
    const slope = (x: number, share: number, lift: number) =>
      [
        x,
        eaves - over * 0.76 + share * (rise + over * 0.76) + lift,
        ridge + way * reach * (1 - share),
        x,
        share * reach * 1.25,
      ] as const;
    builder.sheet(paints.roof, ends, [0, 1], (x, share) => slope(x, share, 0.1));
    builder.sheet(WOODWORK, ends, [1, 0], (x, share) => slope(x, share, 0));
    builder.sheet(WOODWORK, ends, [0, 0.1], (x, lift) => slope(x, 0, lift));
    builder.sheet(paints.wall, [way, -way], [0, 1], (end, share) => {
      const [z, y] = [ridge + (end * depth * (1 - share)) / 2, eaves + share * rise];
      return [half * way, y, z, z, y];
    });
  }
  box(
    builder,
    CHIMNEY,
    [half - 0.9, eaves + rise - 0.4, ridge - 0.3],
    [half - 0.3, eaves + rise + 0.75, ridge + 0.3],
    "fblr",
  );
}
