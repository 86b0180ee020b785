import { DOORWAY_HALF_WIDTH, turnedBy } from "../../plan/measures.ts";
import { mix, ramp } from "../blending.ts";
import { swell } from "../noise.ts";
import { type MeshBuilder, type Paint, steps } from "./mesh-builder.ts";
import { backOf, type DraftWall, halfBackOf, type RoomDraft } from "./room-draft.ts";
import { box } from "./solids.ts";
import { frameDoorway } from "./trim.ts";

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

/** Swells a box outward into a crag, but not at a doorway, which has to meet the passage inside. */
function crag({ builder, height }: RoomDraft, half: number): void {
  builder.warp = (point) => {
    const { x, y, z } = point;
    const clear = Math.max(
      ramp(DOORWAY_HALF_WIDTH, 2, Math.min(Math.abs(x), Math.abs(z))),
      ramp(2.9, 3.6, y),
    );
    const lump = swell(x * 0.9 + y + 30, z * 0.9 - y * 0.7 + 30);
    const scale =
      1 + clear * lump * mix(0.07, 0.2, ramp(2, 3.5, y)) - ramp(height + 0.3, height + 2.6, y) ** 2;
    const peak = swell(x * 0.55 + 30, z * 0.55 + 30) * 2.4 - (Math.abs(x * z) / half ** 2) * 1.9;
    point.set(x * scale, y + peak * ramp(height - 1.5, height + 1, y), z * scale);
  };
}

/** A room as it is seen from open country: a building, a crag or a hedge, with a hole for each way in. Its roof is an oblong. */
export function raiseOutside(draft: RoomDraft): void {
  const { builder, style, height } = draft;
  const { wall, roof } = style.outside ?? { wall: style.wall };
  const { spring } = style.arch;
  const isCrag = !roof && style.roof !== "sky";
  const top = height + (isCrag ? 2.6 : 0.1);
  const shares = steps(0, 1, 0.8 / (top - spring));
  const rows = [...steps(0, spring, 1), ...shares.slice(1).map((share) => mix(spring, top, share))];
  const last = draft.walls.at(-1) as DraftWall;
  if (isCrag) crag(draft, halfBackOf(last));
  for (const side of draft.walls) {
    const [open, end] = [side.doorway?.neighbour !== undefined, halfBackOf(side) + 0.01];
    builder.frame = turnedBy(backOf(side), 2);
    const panel = (from: number, to: number): void =>
      builder.sheet(wall, steps(from, to, 0.9), rows, (x, y) => [x, y, 0.01, x, y]);
    panel(-end, -DOORWAY_HALF_WIDTH);
    panel(DOORWAY_HALF_WIDTH, end);
    if (!open) panel(-DOORWAY_HALF_WIDTH, DOORWAY_HALF_WIDTH);
    else {
      builder.sheet(wall, draft.archway, shares, ([x, foot], share) => {
        const y = mix(foot, top, share);
        return [x, y, 0.01, x, y];
      });
    }
    if (!roof) continue;
    if (open) frameDoorway(draft, WOODWORK, 0.2, 0.1);
    for (const x of [-2.3, 2.3]) sashWindow(builder, LIT_PANE, x, 1.8);
    if (height > 5) for (const x of [-2.3, 0, 2.3]) sashWindow(builder, LIT_PANE, x, 4.4);
  }
  builder.warp = undefined;
  if (roof)
    gabledRoof(builder, { wall, roof }, [halfBackOf(last) + 0.01, top, 2 * (last.distance + last.thickness)]);
}
