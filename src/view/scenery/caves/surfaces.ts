/** The walls, roof and passages of a cave. */
import { MathUtils, type Vector3 } from "three";
import { DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT, measure, offset } from "../../../plan/measures.ts";
import { liftAt } from "../../../plan/places/passages.ts";
import { mix, ramp } from "../../blending.ts";
import type { Work } from "../../work.ts";
import type { DraftWall } from "../draft-walls.ts";
import { type Knot, MIDDLE, steps } from "../mesh-builder.ts";
import { layPassage } from "../shell.ts";
import { type Hollow, type RockColumn, SPRING_ROW } from "./hollow.ts";
import { wearAt } from "./rocks.ts";

/** Half the width of a passage's floor, which its sides must stand on. */
const PAVED = DOORWAY_HALF_WIDTH + 0.19;
/** The section of every passage at its sill, where it meets another room's. */
const SILL = { spring: 1.85, rise: 1 } as const;

/** Every column, and then the first again, a whole turn on. */
function roundOf({ columns, girth }: Hollow): RockColumn[] {
  return [...columns, { ...(columns[0] as RockColumn), along: girth }];
}

function isOpening({ arch }: RockColumn): boolean {
  return arch !== undefined && arch < Math.PI - 1e-6;
}

/** The walls and the roof are one sheet, so that neither their pattern nor their light has a seam. Only the crown is not. */
function raiseWalls(hollow: Hollow): void {
  const { builder, draft } = hollow;
  const round = roundOf(hollow);
  const rings = Math.min(10, Math.max(5, Math.round(draft.span * 1.5)));
  const shares = steps(0, Math.PI / 2, Math.PI / 2 / rings).map(Math.cos);
  const crown = Math.round(rings * 0.7);
  const lines = round.map((column) => {
    const points = [
      ...column.points,
      ...shares.slice(1, crown + 1).map((share) => hollow.roofAt(column, share)),
    ];
    const knots = points.map(({ x, y, z }, row): Knot => {
      const share = shares[row - column.points.length + 1] ?? 1;
      return [x, y, z, column.along, y + (1 - share) * draft.span];
    });
    return { column, knots };
  });
  builder.sheet(
    draft.style.wall,
    lines,
    [...(lines[0]?.knots.keys() ?? [])],
    ({ knots }, row) => knots[row] as Knot,
    ({ column }, row) => row >= SPRING_ROW || !isOpening(column),
  );
  builder.sheet(draft.style.ceiling, round, shares.slice(crown), (column, share) => {
    const { x, y, z } = hollow.roofAt(column, Math.max(0.001, share));
    return [x, y, z, x, z];
  });
}

function raiseBanks(hollow: Hollow): void {
  const knotAt = (column: RockColumn, share: number): Knot => {
    const { x, y, z } = hollow.onBank(column, share);
    const { outward } = column;
    // Its front runs in under the floor, which leaves no crack between them.
    const tuck = share === 0 ? 0.05 : 0;
    return [x - outward.x * tuck, y - tuck, z - outward.z * tuck, x + y, z + y];
  };
  const keeps = (column: RockColumn): boolean => !isOpening(column) && column.drop === 0;
  hollow.builder.sheet(hollow.draft.style.wall, roundOf(hollow), [0, 0.4, 1], knotAt, keeps);
}

/** It leaves the rim of the doorway in the cave's wall, and takes the usual section by its sill. */
function borePassage(hollow: Hollow, wall: DraftWall): void {
  const { builder, draft } = hollow;
  const { doorway, thickness } = wall;
  if (!doorway) return;
  const columns = hollow.columns.filter((column) => column.wall === wall && column.arch !== undefined);
  const jamb = steps(0, SPRING_ROW - 1, 1);
  const rim = [
    ...jamb.map((row) => ({ column: columns[0] as RockColumn, row })),
    ...columns.map((column) => ({ column, row: SPRING_ROW })),
    ...jamb.toReversed().map((row) => ({ column: columns.at(-1) as RockColumn, row })),
  ].map(({ column: { points, arch = 0 }, row }, index) => {
    const point = points[row] as Vector3;
    const up = (SILL.spring * row) / SPRING_ROW + SILL.rise * Math.sin(arch);
    return {
      ...measure(wall, point),
      y: point.y - wall.y,
      x: -Math.cos(arch) * DOORWAY_HALF_WIDTH,
      up,
      index,
    };
  });
  builder.sheet(draft.style.wall, rim, steps(1, 0, 0.5 / thickness), (from, share) => {
    const depth = mix(from.ahead, thickness, share);
    const lift = liftAt(doorway, depth);
    // A low passage stays low until it is near its sill.
    const settled = ramp(Math.max(0, thickness - 1), thickness, depth) * Math.min(1, share * 4);
    const { x, z } = offset(wall, depth, mix(from.right, from.x, settled));
    const slack = 4 * share * (1 - share) * wearAt(x, from.y, z) * 0.18;
    const right = mix(from.right, from.x, settled) + from.x * slack;
    const point = offset(wall, depth, from.up < 1 ? MathUtils.clamp(right, -PAVED, PAVED) : right);
    const y = wall.y + lift + mix(from.y, from.up, settled) - (from.up === 0 && share > 0 ? 0.2 : 0);
    return [point.x, y, point.z, depth, from.index * 0.55];
  });
  // The next room's doorway may be square, so the corners of the end are closed from its side.
  builder.frame = wall;
  builder.sheet(
    draft.style.wall,
    rim.slice(SPRING_ROW, -SPRING_ROW).reverse(),
    [0, 1],
    ({ x, up }, share) => {
      const y = mix(up, DOORWAY_HEIGHT + 0.05, share);
      return [x, y + liftAt(doorway, thickness), -thickness, x, y];
    },
  );
  layPassage(draft, wall);
  builder.frame = MIDDLE;
}

export function* raiseCave(hollow: Hollow): Work {
  for (const raise of [raiseBanks, raiseWalls]) yield raise(hollow);
  for (const wall of hollow.draft.openWalls) yield borePassage(hollow, wall);
}
