/** What water makes of rock. Whatever stands taller than an ankle keeps to the banks, where nobody walks. */
import { Vector3 } from "three";
import { blend, mix, ramp, scaled } from "../../blending.ts";
import { swell } from "../../noise.ts";
import { cornersOf } from "../../sculpting/outline.ts";
import type { Work } from "../../work.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { HEADROOM } from "../shell.ts";
import type { Hollow, RockColumn } from "./hollow.ts";
import { dyed, tripleOf } from "./rocks.ts";
import { above, each, lump, plain, repeat, shine, spike, spindle } from "./shapes.ts";
import { banked, claim, dot, headroomAt, isBare, overhead, sites, underfoot } from "./sites.ts";

const PIPE_PITCH = 0.34;

export function stalactites(hollow: Hollow, count: number, longest: number): Work {
  return repeat(count, () => {
    const root = overhead(hollow);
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
    const radius = Math.min(column.bank * 0.3, 0.1 + height * 0.09);
    spike(hollow, draft.style.trim, root, above(root, height), radius);
  });
}

/** Ranks of pipes, tallest in the middle of each, like an organ's. */
export function* pipes(hollow: Hollow): Work {
  const pale = tripleOf(hollow.rock.dripstone);
  const paint = dyed("dressed", ({ y }) => blend([0.95, 0.66, 0.3], pale, ramp(0.5, 4, y)));
  for (const [rank, { along, foot }] of sites(hollow, 4, 3, ({ bank }) => bank > 0.6).entries()) {
    const tallest = hollow.eaves * (rank === 0 ? 1.05 : 0.85);
    yield* each(steps(-5, 5, 1), (step) => {
      const { left, right, share } = hollow.between(along + step * PIPE_PITCH);
      if (left.bank < 0.25) return;
      const outward = new Vector3(left.outward.x, 0, left.outward.z);
      const root = left.foot.clone().lerp(right.foot, share).addScaledVector(outward, 0.16);
      const [radius, height] = [0.2 - Math.abs(step) * 0.014, tallest * (1 - Math.abs(step) * 0.1)];
      const mouth = 0.9 + Math.abs(step) * 0.1;
      const outline = [
        radius * 0.45,
        0,
        radius,
        mouth / height,
        radius,
        0.55,
        radius,
        0.96,
        radius * 1.25,
        1,
      ];
      spindle(hollow, paint, [root, above(root, height)], outline, 6);
      const lip = above(root, mouth).addScaledVector(outward, -radius * 0.62);
      spindle(hollow, plain(0x281810), [lip, above(lip, 0.34)], [radius * 0.6, 0, radius * 0.4, 1], 4);
    });
    if (rank < 2) shine(hollow, above(foot, 2.6).multiplyScalar(0.8), "#ffd490", 1.1, 0);
  }
}

/** Stone that has run down the walls in folds, tier upon tier. */
export function* flowstone(hollow: Hollow): Work {
  const { builder, rock } = hollow;
  const [pale, deep] = [scaled(tripleOf(rock.dripstone), 1.1), tripleOf(rock.beds[1])];
  const paint = dyed("plaster", ({ x, z }) =>
    blend(deep, pale, ramp(0.15, 0.6, swell(x * 3 + 50, z * 3 + 50))),
  );
  for (const column of sites(hollow, 6, 3, (one) => one.drop === 0 && isBare(hollow, one, 1, 1.2))) {
    const { along, foot, bank } = column;
    const height = hollow.eaves - foot.y;
    const tiers = Math.min(4, Math.max(2, Math.round(height / 1.7)));
    const wide = hollow.luck(1, 1.5);
    claim(hollow, column, HEADROOM, wide * 0.7);
    yield builder.sheet(paint, steps(-1, 1, 1 / 8), steps(0, tiers, 1 / 3), (across, level) => {
      const fold = Math.abs(Math.sin(across * 4 * Math.PI));
      const swelling = (1 - (level % 1)) * ramp(tiers, tiers - 0.5, level) * 0.4 + fold * 0.2;
      const up = Math.max(0, (height * level) / tiers - 0.25 * fold);
      const room = up < HEADROOM + 0.3 ? Math.min(1, 0.2 + bank * 0.7) : 1;
      const lift = (0.1 + swelling) * room * ramp(1, 0.7, Math.abs(across)) * ramp(tiers, tiers - 0.4, level);
      const point = hollow.onWall(
        along + across * wide * mix(1, 0.6, level / tiers),
        foot.y + up,
        lift - 0.05,
      );
      return [point.x, point.y, point.z, across * 2, up * 0.3];
    });
  }
}

/** Where a drip from above has met one from below. */
export function columns(hollow: Hollow): Work {
  return each(banked(hollow, 10, 2.1, 0.55), (column) => {
    const radius = Math.min(0.7, column.bank * 0.42) * hollow.luck(0.75, 1);
    const root = hollow.onBank(column, 0.45).setY(column.foot.y);
    const top = root.clone().setY(hollow.roofAt(column, 0.85).y + 0.8);
    const outline = steps(0, 1, 0.1).flatMap((share, ring) => {
      const flare = (2 * share - 1) ** 2 * (share > 0.5 ? 1.6 : 0.5);
      return [radius * (0.6 + flare + (ring % 2) * 0.12), share];
    });
    spindle(hollow, hollow.draft.style.trim, [root, top], outline, 7);
  });
}

function stonePaint(hollow: Hollow): Paint {
  const colour = scaled(tripleOf(hollow.rock.beds[0]), hollow.luck(0.75, 1.2));
  return dyed("dressed", () => colour);
}

export function* slabs(hollow: Hollow): Work {
  const plate = (from: Vector3, to: Vector3, radius: number): void => {
    const paint = stonePaint(hollow);
    spindle(hollow, paint, [from, to], [radius, 0, radius, 1], 5, true);
    spindle(hollow, paint, [from, to], [radius, 1, 0, 1], 5);
  };
  yield* each(banked(hollow, 18, 0.9, 0.6), (column) => {
    const { x, z } = column.outward;
    const middle = above(hollow.onBank(column, 0.8), 0.45);
    const lean = new Vector3(-x, hollow.luck(0.4, 1), hollow.luck(-0.3, 0.3) - z).setLength(0.14);
    plate(middle, middle.clone().add(lean), hollow.luck(0.6, 0.6 + column.bank * 0.5));
  });
  yield* repeat(60, () => {
    const at = underfoot(hollow, 0.5);
    if (at) plate(at, above(at, hollow.luck(0.03, 0.12)), hollow.luck(0.35, 0.75));
  });
}

export function scree(hollow: Hollow, most: number, largest: number): Work {
  return each(banked(hollow, most, 0.5, 0.3), (column) => {
    if (hollow.luck() < 0.3) return;
    const radius = Math.min(column.bank * 0.75, mix(0.25, 1.3, hollow.luck() ** 2) * largest);
    const at = hollow.onBank(column, Math.min(0.9, (radius * 0.9) / column.bank));
    lump(hollow, stonePaint(hollow), at, radius, radius * hollow.luck(0.6, 1.5));
  });
}

export function pebbles(hollow: Hollow, count: number, largest: number): Work {
  return repeat(count, () => {
    const at = underfoot(hollow);
    const radius = hollow.luck(0.4, 1) * largest;
    if (at) lump(hollow, stonePaint(hollow), at, radius, radius * 0.6, 4);
  });
}

export function* boulders(hollow: Hollow): Work {
  yield* scree(hollow, 30, 1.3);
  yield* pebbles(hollow, 40, 0.22);
}

/** Ridges that run round the walls, as a sound would. */
export function* ripples(hollow: Hollow): Work {
  const { builder, rock, eaves, columns: all, girth } = hollow;
  const paint = dyed("dressed", rock.dripstone);
  for (const y of steps(0.8, eaves - 0.15, Math.max(0.7, eaves / 6))) {
    const keeps = (column: RockColumn): boolean => isBare(hollow, column, y, 0.45);
    yield builder.sheet(
      paint,
      [...all, ...all.slice(0, 1)],
      [-1, 0, 1],
      ({ along }, side) => {
        const wave = 0.14 * Math.sin((along * 14 * Math.PI) / girth + y);
        const point = hollow.onWall(along, y + wave + side * 0.11, side === 0 ? 0.13 : -0.01);
        return [point.x, point.y, point.z, along, point.y];
      },
      keeps,
    );
  }
}

/** The mouths of passages that are too small to take. */
export function holes(hollow: Hollow): Work {
  return repeat(16, () => {
    const radius = hollow.luck(0.24, 0.5);
    const place = dot(hollow, radius * 1.45, 3.6);
    if (!place) return;
    const ring = (paint: Paint, rings: readonly number[]): void =>
      hollow.builder.sheet(
        paint,
        steps(0, 2 * Math.PI, Math.PI / 5),
        cornersOf(rings),
        (angle, [out, lift]) => {
          const [right, up] = [Math.cos(angle) * out * radius, Math.sin(angle) * out * radius];
          const point = hollow.onWall(
            place.column.along + right,
            place.y + Math.max(up, -out * radius * 0.7),
            lift,
          );
          return [point.x, point.y, point.z, point.x + point.z, point.y];
        },
      );
    ring(hollow.draft.style.wall, [1.5, -0.05, 1.1, 0.15, 0.92, 0.12]);
    ring(plain(0x100c10), [0.92, 0.12, 0, 0.14]);
  });
}
