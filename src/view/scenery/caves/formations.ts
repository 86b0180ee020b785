/** What rock and mineral make. Whatever stands taller than an ankle keeps to the banks, where nobody walks. */
import { Vector3 } from "three";
import { insetOf } from "../../../plan/outline.ts";
import { blend, mix, ramp, scaled } from "../../blending.ts";
import { swell } from "../../noise.ts";
import type { Corner } from "../../sculpting/outline.ts";
import type { Work } from "../../work.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { HEADROOM } from "../shell.ts";
import type { Column, Hollow } from "./hollow.ts";
import { dyed, tripleOf } from "./rocks.ts";
import { above, daub, each, hexOf, lump, plain, repeat, shard, shine, spike, spindle } from "./shapes.ts";

/** Columns whose banks are at least so wide. */
export function banked(hollow: Hollow, most: number, apart: number, least = 0.45): Column[] {
  return hollow.sites(most, apart, ({ bank }) => bank >= least);
}

export function bare(hollow: Hollow, most: number, apart: number, y: number, radius: number): Column[] {
  return hollow.sites(most, apart, (column) => hollow.isBare(column, column.foot.y + y, radius));
}

/** How far something may hang from a point of the roof, and be clear of a walker's head. */
export function headroomAt(hollow: Hollow, root: Vector3): number {
  const isOverFloor = insetOf(hollow.draft, root) > -0.1 && hollow.dropAt(root, -0.4) === 0;
  return root.y - (isOverFloor ? hollow.floorAt(root) + HEADROOM : 0.9);
}

export function stalactites(hollow: Hollow, count: number, longest: number): Work {
  return repeat(count, () => {
    const root = hollow.overhead();
    const length = Math.min(headroomAt(hollow, root), mix(0.4, longest, hollow.luck() ** 2));
    if (length > 0.25 && Math.hypot(root.x, root.z) > 1)
      spike(hollow, hollow.draft.style.trim, above(root, 0.1), above(root, -length), 0.07 + length * 0.09);
  });
}

export function* dripstone(hollow: Hollow): Work {
  const { draft, eaves } = hollow;
  yield* stalactites(hollow, Math.min(60, draft.span * 10), draft.height * 0.62);
  yield* each(banked(hollow, 40, 0.5), (column) => {
    const root = hollow.onBank(column, hollow.luck(0.3, 0.6));
    const height = mix(0.6, eaves * 0.7, hollow.luck() ** 1.6);
    spike(
      hollow,
      draft.style.trim,
      root,
      above(root, height),
      Math.min(column.bank * 0.3, 0.1 + height * 0.09),
    );
  });
}

/** Ranks of pipes, tallest in the middle of each, like an organ's. */
export function* pipes(hollow: Hollow): Work {
  const pale = tripleOf(hollow.rock.dripstone);
  const paint = dyed("dressed", ({ y }) => blend([0.95, 0.66, 0.3], pale, ramp(0.5, 4, y)));
  const ranks = hollow.sites(4, 3, ({ bank }) => bank > 0.6);
  for (const [rank, { along, foot }] of ranks.entries()) {
    const tallest = hollow.eaves * (rank === 0 ? 1.05 : 0.85);
    yield* each(steps(-5, 5, 1), (step) => {
      const column = hollow.columns.findLast(
        (one) => one.along <= (along + step * 0.34 + hollow.girth) % hollow.girth,
      );
      if (!column || column.bank < 0.25) return;
      const radius = 0.2 - Math.abs(step) * 0.014;
      const { outward } = column;
      const slide = ((along + step * 0.34 + hollow.girth) % hollow.girth) - column.along;
      const root = column.foot
        .clone()
        .add({ x: outward.x * 0.16 - outward.z * slide, y: 0, z: outward.z * 0.16 + outward.x * slide });
      const height = tallest * (1 - Math.abs(step) * 0.1);
      const mouth = 0.9 + Math.abs(step) * 0.1;
      const outline: Corner[] = [
        [radius * 0.45, 0],
        [radius, mouth / height],
        [radius, 0.55],
        [radius, 0.96],
        [radius * 1.25, 1],
      ];
      spindle(hollow, paint, [root, above(root, height)], outline, 6);
      const lip = above(root, mouth).addScaledVector(new Vector3(outward.x, 0, outward.z), -radius * 0.62);
      spindle(
        hollow,
        plain(0x281810),
        [lip, above(lip, 0.34)],
        [
          [radius * 0.6, 0],
          [radius * 0.4, 1],
        ],
        4,
      );
    });
    if (rank < 2) shine(hollow, above(foot, 2.6).multiplyScalar(0.8), "#ffd490", 1.1);
  }
}

/** Stone that has run down the walls in folds. */
export function* flowstone(hollow: Hollow): Work {
  const { builder, eaves, rock } = hollow;
  const [pale, deep] = [tripleOf(rock.dripstone), tripleOf(rock.beds[1])];
  const paint = dyed("plaster", ({ x, z }) =>
    blend(deep, scaled(pale, 1.1), ramp(0.15, 0.6, swell(x * 3 + 50, z * 3 + 50))),
  );
  for (const { along, foot, bank } of bare(hollow, 6, 2.6, 1, 1.2)) {
    yield;
    const tiers = Math.max(2, Math.round(eaves / 1.7));
    const rows = steps(0, tiers, 1 / 3);
    builder.sheet(paint, steps(-1, 1, 1 / 8), rows, (across, level) => {
      const fold = Math.abs(Math.sin(across * 4 * Math.PI));
      const swelling = (1 - (level % 1)) * ramp(tiers, tiers - 0.5, level) * 0.3 + fold * 0.2;
      const y = foot.y + Math.max(0, (eaves * level) / tiers - 0.25 * fold * (level < tiers ? 1 : 0));
      const room = y < HEADROOM ? Math.min(1, 0.3 + bank) : 1;
      const lift = (0.1 + swelling) * room * ramp(1, 0.7, Math.abs(across)) - 0.05;
      const point = hollow.onWall(along + across * mix(1.3, 0.8, level / tiers), y, lift);
      return [point.x, point.y, point.z, across * 2, y * 0.3];
    });
  }
}

/** Where a drip from above has met one from below. */
export function columns(hollow: Hollow): Work {
  return each(banked(hollow, 10, 2.1, 0.55), (column) => {
    const radius = Math.min(0.55, column.bank * 0.42);
    const root = hollow.onBank(column, 0.45).setY(column.foot.y);
    const top = hollow.roofAt(column, 0.9);
    const outline = steps(0, 1, 0.1).map(
      (share, ring): Corner => [
        radius * (0.62 + (2 * share - 1) ** 2 * (share > 0.5 ? 1.1 : 0.5) + (ring % 2) * 0.12),
        share,
      ],
    );
    spindle(hollow, hollow.draft.style.trim, [root, root.clone().setY(top.y + 0.5)], outline, 7);
  });
}

function stonePaint(hollow: Hollow): Paint {
  const colour = scaled(tripleOf(hollow.rock.beds[0]), hollow.luck(0.75, 1.2));
  return dyed("limestone", () => colour, 0.6);
}

export function* slabs(hollow: Hollow): Work {
  const plate = (from: Vector3, to: Vector3, radius: number): void => {
    const paint = stonePaint(hollow);
    spindle(
      hollow,
      paint,
      [from, to],
      [
        [radius, 0],
        [radius, 1],
      ],
      5,
      true,
    );
    spindle(
      hollow,
      paint,
      [from, to],
      [
        [radius, 1],
        [0, 1],
      ],
      5,
    );
  };
  yield* each(banked(hollow, 18, 0.9), (column) => {
    const middle = above(hollow.onBank(column, 0.65), 0.45);
    const lean = new Vector3(
      -column.outward.x,
      hollow.luck(0.5, 1.4),
      hollow.luck(-0.3, 0.3) - column.outward.z,
    );
    plate(middle, middle.clone().add(lean.setLength(0.14)), hollow.luck(0.6, 0.6 + column.bank * 0.5));
  });
  yield* repeat(30, () => {
    const at = hollow.underfoot(0.5);
    if (at) plate(at, above(at, hollow.luck(0.02, 0.09)), hollow.luck(0.35, 0.75));
  });
}

export function scree(hollow: Hollow, most: number, largest: number): Work {
  return each(banked(hollow, most, 0.8, 0.3), (column) => {
    const radius = Math.min(column.bank * 0.75, hollow.luck(0.3, 1) * largest);
    const at = hollow.onBank(column, Math.min(0.9, (radius * 0.9) / column.bank));
    lump(hollow, stonePaint(hollow), at, radius, radius * hollow.luck(0.9, 1.7));
  });
}

export function pebbles(hollow: Hollow, count: number, largest: number): Work {
  return repeat(count, () => {
    const at = hollow.underfoot();
    const radius = hollow.luck(0.4, 1) * largest;
    if (at) lump(hollow, stonePaint(hollow), at, radius, radius * 0.6, 4);
  });
}

export function* boulders(hollow: Hollow): Work {
  yield* scree(hollow, 30, 1.3);
  yield* pebbles(hollow, 40, 0.22);
}

/** Rings in the rock, that spread from a point as a sound would. */
export function* ripples(hollow: Hollow): Work {
  const { builder, rock, eaves } = hollow;
  const paint = dyed("dressed", rock.dripstone);
  const round = [...hollow.columns, ...hollow.columns.slice(0, 1)];
  for (const y of steps(0.8, eaves - 0.15, 0.7)) {
    yield;
    builder.sheet(
      paint,
      round.map((_, index) => index),
      [-1, 0, 1],
      (index, side) => {
        const { along } = round[index] as Column;
        const wave = 0.14 * Math.sin((along * 14 * Math.PI) / hollow.girth + y);
        const point = hollow.onWall(along, y + wave + side * 0.11, side === 0 ? 0.13 : -0.01);
        return [point.x, point.y, point.z, along, point.y];
      },
      (index) => hollow.isBare(round[index] as Column, y, 0.45),
    );
  }
}

/** The mouths of passages that are too small to take. */
export function holes(hollow: Hollow): Work {
  const heights = steps(1.1, Math.max(1.2, hollow.eaves - 0.7), 1.2);
  const places = heights.flatMap((y) => bare(hollow, 8, 1.5, y, 0.6).map(({ along }) => ({ along, y })));
  return each(places, ({ along, y }) => {
    const [middle, radius] = [y + hollow.luck(-0.2, 0.2), hollow.luck(0.26, 0.48)];
    const ring = (paint: Paint, rings: readonly Corner[]): void =>
      hollow.builder.sheet(paint, steps(0, 2 * Math.PI, Math.PI / 4), rings, (angle, [out, lift]) => {
        const point = hollow.onWall(
          along + Math.cos(angle) * out * 1.2,
          middle + Math.sin(angle) * out,
          lift,
        );
        return [point.x, point.y, point.z, point.x + point.z, point.y];
      });
    ring(hollow.draft.style.wall, [
      [radius * 1.5, -0.05],
      [radius * 1.1, 0.2],
      [radius * 0.9, 0.12],
    ]);
    ring(plain(0x08060c), [
      [radius * 0.9, 0.12],
      [0, 0.14],
    ]);
  });
}

/** Crystals that spring from one point of a wall. */
export function cluster(
  hollow: Hollow,
  { along, outward }: Column,
  y: number,
  size: number,
  colour: string,
  count = 4,
): Vector3 {
  const root = hollow.onWall(along, y);
  const reach = y > HEADROOM + size ? 1 : Math.min(1, (0.12 - insetOf(hollow.draft, root)) / size);
  for (let index = 0; index < count; index++) {
    const [aside, up] = [hollow.luck(-0.8, 0.8), hollow.luck(-0.3, 0.9)];
    const out = Math.max(0.2, reach) * hollow.luck(0.6, 1);
    const way = new Vector3(-outward.x * out - outward.z * aside, up, outward.x * aside - outward.z * out);
    shard(
      hollow,
      plain(hexOf(colour), hollow.luck(0.55, 1)),
      root,
      root.clone().addScaledVector(way, size),
      size * 0.15,
    );
  }
  return root;
}

export function* gems(hollow: Hollow): Work {
  const { glows } = hollow.rock;
  const levels = steps(0.7, hollow.eaves - 0.2, Math.max(1.1, hollow.eaves / 4));
  const places = levels.flatMap((y) =>
    bare(hollow, 44 / levels.length, 1.2, y, 0.4).map((column) => ({ column, y })),
  );
  yield* each(places, ({ column, y }, index) =>
    cluster(hollow, column, y + hollow.luck(-0.3, 0.3), hollow.luck(0.45, 1.15), glows[index % 3 ? 0 : 1], 3),
  );
  yield* repeat(24, (index) => {
    const root = hollow.overhead();
    const length = Math.min(headroomAt(hollow, root), hollow.luck(0.6, 1.6));
    const tip = above(root, -length).multiply({ x: 0.88, y: 1, z: 0.88 });
    if (length > 0.3) shard(hollow, plain(hexOf(glows[index % 2 ? 0 : 1]), 0.7), root, tip, length * 0.15);
  });
}

/** White flowers of stone, with petals that curl off the walls. */
export function frost(hollow: Hollow): Work {
  const levels = steps(0.8, hollow.eaves - 0.3, 0.9);
  const places = levels.flatMap((y) =>
    bare(hollow, 90 / levels.length, 0.95, y, 0.4).map(({ along }) => ({ along, y })),
  );
  return each(places, ({ along, y }, index) => {
    const [size, twist] = [hollow.luck(0.3, 0.62), hollow.luck(0, 6)];
    const paint = plain(index % 4 ? 0xf4fbff : 0xc8e4ff, hollow.luck(0.7, 0.95));
    const place = [along + hollow.luck(-0.25, 0.25), y + hollow.luck(-0.3, 0.3), size] as const;
    for (let petal = 0; petal < 7; petal++) {
      const at = (out: number, curl: number): number[] => [
        Math.cos(twist + petal * 0.9 + curl) * out,
        Math.sin(twist + petal * 0.9 + curl) * out,
      ];
      daub(hollow, paint, place, [...at(0.08, 0), 0.02, ...at(0.6, 0.1), 0.15, ...at(1, 0.4), 0], 0.14);
    }
  });
}

/** A crack with fire behind it. */
export function crack(hollow: Hollow, { along, foot }: Column): Vector3 {
  const heights = steps(0.3, Math.min(hollow.eaves - 0.2, hollow.luck(2, 3.4)), 0.35);
  const line = heights.map((y, index) => [
    hollow.luck(-0.22, 0.22),
    y,
    index % (heights.length - 1) ? hollow.luck(0.03, 0.09) : 0,
  ]);
  daub(hollow, plain(0xff5418, 0.9), [along, foot.y, 1], line.flat(), 0.08);
  daub(
    hollow,
    plain(0xffd060, 1),
    [along, foot.y, 1],
    line.flatMap(([x = 0, y = 0, half = 0]) => [x, y, half * 0.4]),
    0.1,
  );
  return hollow.onWall(along, foot.y + 1.2, 0.15);
}

export function* embers(hollow: Hollow): Work {
  yield* each(bare(hollow, 16, 1.2, 1, 0.35), (column, index) => {
    const at = crack(hollow, column);
    if (index % 4 === 0 && index < 12) shine(hollow, at, "#ff6428", 1.3);
  });
  yield* repeat(30, () => {
    const at = hollow.underfoot();
    if (at) lump(hollow, plain(0xff7020, hollow.luck(0.5, 1)), at, hollow.luck(0.04, 0.1), 0.05, 4);
  });
}
