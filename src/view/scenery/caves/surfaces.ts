/** The walls, roof, floor and passages of a cave. */
import type { Vector3 } from "three";
import {
  DOORWAY_HALF_WIDTH,
  DOORWAY_HEIGHT,
  type FlatPoint,
  measure,
  offset,
} from "../../../plan/measures.ts";
import { insetOf, wallsOf } from "../../../plan/outline.ts";
import { liftAt } from "../../../plan/places/passages.ts";
import type { Terrace } from "../../../plan/room-plan.ts";
import { blend, mix, ramp, scaled } from "../../blending.ts";
import { swell } from "../../noise.ts";
import type { Work } from "../../work.ts";
import { cover } from "../cover.ts";
import { type Knot, MIDDLE, type Paint, steps } from "../mesh-builder.ts";
import type { DraftWall } from "../room-draft.ts";
import { layPassage } from "../shell.ts";
import { brinkOf, grown, pave } from "../terraces.ts";
import { type Column, type Hollow, SPRING_ROW } from "./hollow.ts";
import { dyed, tripleOf, wearAt } from "./rocks.ts";
import { each, lump } from "./shapes.ts";

const RISER_METRES = 0.18;
/** The section of every passage at its sill, where it meets another room's. */
const SILL = { spring: 1.85, rise: 1 } as const;

/** Every column, and then the first again, a whole turn on. */
function roundOf({ columns, girth }: Hollow): Column[] {
  return [...columns, { ...(columns[0] as Column), along: girth }];
}

function isOpening({ arch }: Column): boolean {
  return arch !== undefined && arch < Math.PI - 1e-6;
}

function rowsOf({ points }: Column): number[] {
  return points.map((_, row) => row);
}

function raiseWalls(hollow: Hollow): void {
  const round = roundOf(hollow);
  const knotAt = ({ points, along }: Column, row: number): Knot => {
    const { x, y, z } = points[row] as Vector3;
    return [x, y, z, along, y];
  };
  const keeps = (column: Column, row: number): boolean => row >= SPRING_ROW || !isOpening(column);
  hollow.builder.sheet(hollow.draft.style.wall, round, rowsOf(round[0] as Column), knotAt, keeps);
}

/** Its steep rim carries on the walls' pattern, and the rest takes its pattern from below. */
function raiseRoof(hollow: Hollow): void {
  const { builder, draft, eaves } = hollow;
  const round = roundOf(hollow);
  const rings = Math.min(10, Math.max(5, Math.round(draft.span * 1.5)));
  const shares = steps(0, Math.PI / 2, Math.PI / 2 / rings).map(Math.cos);
  const rim = draft.height - eaves > 1.5 ? Math.round(rings / 3) : 0;
  builder.sheet(draft.style.wall, round, shares.slice(0, rim + 1), (column, share) => {
    const { x, y, z } = hollow.roofAt(column, share);
    return [x, y, z, column.along, y + (1 - share) * draft.span];
  });
  builder.sheet(draft.style.ceiling, round, shares.slice(rim), (column, share) => {
    const { x, y, z } = hollow.roofAt(column, Math.max(0.001, share));
    return [x, y, z, x, z];
  });
}

function raiseBanks(hollow: Hollow): void {
  const knotAt = (column: Column, share: number): Knot => {
    const { x, y, z } = hollow.onBank(column, share);
    const { outward } = column;
    // Its front runs in under the floor, which leaves no crack between them.
    const tuck = share === 0 ? 0.05 : 0;
    return [x - outward.x * tuck, y - tuck, z - outward.z * tuck, x + y, z + y];
  };
  const keeps = (column: Column): boolean => !isOpening(column);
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
    ...jamb.map((row) => ({ column: columns[0] as Column, row })),
    ...columns.map((column) => ({ column, row: SPRING_ROW })),
    ...jamb.toReversed().map((row) => ({ column: columns.at(-1) as Column, row })),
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
    const true_ = ramp(Math.max(0, thickness - 1), thickness, depth) * Math.min(1, share * 4);
    const { x, z } = offset(wall, depth, mix(from.right, from.x, true_));
    const slack = 4 * share * (1 - share) * wearAt(x, from.y, z) * 0.18;
    const point = offset(wall, depth, mix(from.right, from.x, true_) + from.x * slack);
    const y = wall.y + lift + mix(from.y, from.up, true_) - (from.up === 0 && share > 0 ? 0.2 : 0);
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

/** The corners of an outline, and points between them. */
function finely(outline: readonly FlatPoint[], like = outline): FlatPoint[] {
  const sides = wallsOf(MIDDLE, like, 0);
  const points = outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length] ?? from;
    return steps(0, 1, 0.4 / (sides[index]?.halfLength ?? 1))
      .slice(0, -1)
      .map((share) => ({ x: mix(from.x, to.x, share), z: mix(from.z, to.z, share) }));
  });
  return [...points, points[0] as FlatPoint];
}

/** Steps that water has worn. Those behind a doorway's wall are left out. */
function cutSteps(hollow: Hollow, terrace: Terrace): void {
  const { builder, draft, rock } = hollow;
  const { outline, rise, run } = terrace;
  const count = Math.max(1, Math.round(Math.abs(rise) / RISER_METRES));
  const widest = grown(outline, run / 2);
  const edge = (metres: number): FlatPoint[] => finely(grown(outline, metres), widest).reverse();
  const edges = steps(1, count, 1).map((step) => edge(run * (1 - (step - 0.5) / count)));
  const indexes = (edges[0] ?? []).map((_, index) => index);
  const band = (paint: Paint, rings: readonly (readonly [FlatPoint[] | undefined, number])[]): void =>
    builder.sheet(
      paint,
      indexes,
      rings,
      (index, [ring, y]) => {
        const { x, z } = ring?.[index] ?? MIDDLE;
        return [x, y, z, x + y, y - z];
      },
      (index, [ring]) => [index, index + 1].some((end) => insetOf(draft, ring?.[end] ?? MIDDLE) > -0.6),
    );
  const [pale, floor] = [tripleOf(rock.dripstone), tripleOf(rock.floor)];
  for (const [step, outer] of edges.slice(0, count).entries()) {
    const [from, y] = [(rise * step) / count, (rise * (step + 1)) / count];
    const tread = blend(floor, pale, step % 2 ? 0.35 : 0.8);
    band(
      dyed("dressed", () => scaled(floor, 0.55)),
      [
        [outer, from],
        [outer, y],
      ],
    );
    if (step < count - 1)
      band(
        dyed("dressed", () => tread),
        [
          [outer, y],
          [edges[step + 1], y],
        ],
      );
  }
  const landing = brinkOf({ ...terrace, run: run / count });
  const inside = landing.map((corner) => {
    const wall = draft.walls.find(({ y }) => y !== 0);
    const behind = wall ? Math.max(0, measure(wall, corner).ahead - 0.05) : 0;
    return wall ? { x: corner.x - wall.outward.x * behind, z: corner.z - wall.outward.z * behind } : corner;
  });
  const distinct = inside.filter(
    (corner, index) =>
      Math.hypot(corner.x - (inside.at(index - 1)?.x ?? 0), corner.z - (inside.at(index - 1)?.z ?? 0)) > 0.01,
  );
  pave(draft, draft.style.floor, distinct, rise);
}

/** The sides and the bed of a drop, and a kerb of stones along its brink. */
function* sinkPit(hollow: Hollow, { outline, rise }: Terrace): Work {
  const { builder, draft } = hollow;
  const depths = steps(rise, 0, 0.9);
  const rim = finely(outline);
  const isBrink = (point: FlatPoint): boolean => insetOf(draft, point) > 0.05;
  const sides = rim.map((point, index) => ({
    ...point,
    index,
    isBrink: isBrink(point) || isBrink(rim[index + 1] ?? point),
  }));
  builder.sheet(
    draft.style.wall,
    sides,
    depths,
    ({ x, z, index }, y) => [x, y, z, index * 0.7, y],
    (side) => side.isBrink,
  );
  // Beyond a brink the cave's own walls run on down.
  const far = hollow.columns.map((column, index) => ({
    column,
    next: hollow.columns[(index + 1) % hollow.columns.length],
  }));
  const round = [...far, ...far.slice(0, 1)].filter(
    (_, index, all) => all[index]?.column.drop || all[index - 1]?.column.drop || all[index]?.next?.drop,
  );
  builder.sheet(
    draft.style.wall,
    round,
    depths,
    (
      {
        column: {
          points: [base],
          foot,
          along,
          outward,
        },
      },
      y,
    ) => {
      const { x, y: top, z } = base ?? foot;
      const out = (wearAt(foot.x, y, foot.z) - wearAt(foot.x, 0, foot.z)) * 1.1;
      return [x + outward.x * out, y + top, z + outward.z * out, along, y];
    },
    ({ column, next }) => column.drop > 0 && (next?.drop ?? 0) > 0,
  );
  pave(draft, draft.style.floor, grown(outline, draft.plan.form === "pit" ? 0 : 1.5), rise);
  yield* each(sides.filter(isBrink), ({ x, z }) => {
    const at = hollow.onBank(hollow.anyColumn(), 0).set(x, -0.03, z);
    lump(
      hollow,
      draft.style.trim,
      at,
      hollow.luck(0.22, 0.4),
      hollow.luck(0.1, draft.plan.form === "shore" ? 0.16 : 0.3),
    );
  });
}

export function floorPaint({ floor }: Hollow["rock"], features: readonly string[]): Paint {
  const ground = features.includes("sand") ? 0xe0c488 : features.includes("mud") ? 0x644428 : floor;
  const colour = tripleOf(ground);
  const mottled = ({ x, z }: Vector3) => scaled(colour, 0.78 + 0.4 * swell(x * 0.7 + 30, z * 0.7 + 30));
  if (features.includes("cobbles")) return dyed("gravel", mottled, 3.6);
  return dyed(
    features.includes("mud") ? "plaster" : features.includes("sand") ? "sand" : "dressed",
    mottled,
    1.4,
  );
}

export function* coverHollow(hollow: Hollow): Work {
  const { draft } = hollow;
  const { terraces = [] } = draft.plan;
  for (const terrace of terraces) {
    if (terrace.run > 0) yield cutSteps(hollow, terrace);
    else yield* sinkPit(hollow, terrace);
  }
  for (const raise of [raiseBanks, raiseWalls, raiseRoof]) yield raise(hollow);
  for (const wall of draft.openWalls) yield borePassage(hollow, wall);
  const mesh = Math.max(0.6, draft.span / 10);
  yield cover(draft, draft.style.floor, { mesh, facesUp: true, holes: terraces.map(brinkOf) }, () => 0);
}
