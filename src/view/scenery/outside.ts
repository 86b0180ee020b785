import type { MeshBuilder, Paint } from "./mesh-builder.ts";

const WOODWORK: Paint = { layer: "timber", tint: 0xf4ecdc };
const SHUTTER: Paint = { layer: "boards", tint: 0x3f6a5a, turned: true };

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
