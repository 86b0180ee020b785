/** What lives in a cave, or once did. */
import { Vector3 } from "three";
import { mix } from "../../blending.ts";
import type { Work } from "../../work.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import type { Hollow, RockColumn } from "./hollow.ts";
import { boosted, dyed } from "./rocks.ts";
import { above, daub, each, halo, hexOf, lump, plain, repeat, shine, spindle } from "./shapes.ts";
import { anyColumn, banked, bare, dot, headroomAt, overhead, underfoot } from "./sites.ts";

const FUR = plain(0x3c2c38);
/** The right half of a bat in flight, as triples for `daub`. */
const WING = [0, 0, 0.16, 0.3, 0.14, 0.2, 0.48, 0.25, 0.11, 0.66, 0.2, 0.17, 1, 0.08, 0];
const BEAD = [0, 0, 0.022, 0.5, 0, 1];

function hangBat(hollow: Hollow, root: Vector3, length: number): void {
  const head = above(root, -length);
  spindle(hollow, FUR, [root, head], [0.01, 0, 0.2 * length, 0.42, 0.15 * length, 0.74, 0, 1], 4);
  for (const side of [-1, 1]) {
    const x = head.x + side * length * 0.08;
    hollow.builder.blade(
      FUR,
      [x, head.y + length * 0.22, head.z],
      [x + side * length * 0.07, head.y - length * 0.12, head.z],
      length * 0.06,
    );
  }
}

export function* bats(hollow: Hollow): Work {
  yield* repeat(130, () => {
    const root = overhead(hollow);
    if (headroomAt(hollow, root) > 0.4) hangBat(hollow, above(root, 0.05), hollow.luck(0.45, 0.62));
  });
  const y = Math.min(2.6, hollow.eaves - 0.5);
  yield* each(bare(hollow, 9, 1.3, y, 0.5), ({ along, outward }, index) => {
    const place = [along, y + hollow.luck(-0.5, 0.2), hollow.luck(0.42, 0.6)] as const;
    for (const side of [-1, 1]) daub(hollow, FUR, [...place, side], WING, 0.3);
    for (const side of [-1, 1])
      daub(hollow, FUR, [...place, side], [0.04, -0.25, 0.03, 0.03, 0.1, 0.12, 0.1, 0.42, 0], 0.32);
    for (const side of index < 4 ? [-1, 1] : []) {
      const eye = hollow
        .onWall(along, place[1] + 0.08, 0.36)
        .add({ x: -outward.z * side * 0.035, y: 0, z: outward.x * side * 0.035 });
      spindle(hollow, plain(0xffe070, 1), [eye, above(eye, 0.05)], BEAD, 3);
    }
  });
}

/** Bright beads, each let down from the roof on a thread. */
export function colony(hollow: Hollow, column: RockColumn, share: number, colour: string): Vector3 {
  const { columns, builder } = hollow;
  for (let worm = 0; worm < 9; worm++) {
    const near = columns[(columns.indexOf(column) + (worm % 3)) % columns.length] as RockColumn;
    const root = hollow.roofAt(near, Math.min(0.98, share + hollow.luck(-0.1, 0.1)));
    const bead = above(
      root,
      -Math.max(0.06, Math.min(headroomAt(hollow, root), hollow.luck(0.3, 0.3 * root.y))),
    );
    spindle(hollow, plain(hexOf(colour), 1), [bead, above(bead, 0.07)], BEAD, 3);
    builder.blade(plain(hexOf(colour), 0.4), bead.toArray(), above(root, 0.2).toArray(), 0.005);
  }
  const middle = hollow.roofAt(column, share);
  return above(middle, -0.15 * middle.y);
}

export function glowworms(hollow: Hollow): Work {
  return repeat(16, (index) => {
    const at = colony(hollow, anyColumn(hollow), hollow.luck(0.3, 0.85), "#8cf8e8");
    if (index < 2) shine(hollow, at, "#50e0e0", 0.8);
    else if (index < 8) halo(hollow, at, "#40e0e0", 0.7, 0.25);
  });
}

/** Brackets that glow, one above another on a wall. */
export function shelves(hollow: Hollow, { along }: RockColumn, y: number, colour: string): Vector3 {
  for (const [x, up, radius] of [
    [0, 0, 0.3],
    [0.32, 0.2, 0.2],
    [-0.27, 0.3, 0.17],
    [0.05, 0.46, 0.13],
  ] as const) {
    const root = hollow.onWall(along + x, y + up, 0.02);
    spindle(hollow, plain(hexOf(colour), 0.55), [above(root, -radius * 0.5), root], [0.03, 0, radius, 1], 7);
    spindle(hollow, plain(hexOf(colour), 1), [root, above(root, radius * 0.35)], [radius, 0, 0, 1], 7);
  }
  return hollow.onWall(along, y + 0.2, 0.3);
}

export function fungi(hollow: Hollow): Work {
  const colours = ["#58e0d0", "#ff9cc8", hollow.rock.glows[0]];
  return each(banked(hollow, 26, 0.75), (column, index) => {
    const colour = colours[index % colours.length] ?? "#ffffff";
    const root = hollow.onBank(column, hollow.luck(0.4, 0.6));
    const height = mix(0.4, Math.min(2.6, hollow.eaves * 0.55), hollow.luck() ** 1.8);
    const [top, wide] = [above(root, height), Math.min(column.bank * 0.6, height * 0.45)];
    spindle(hollow, plain(0xf0e8d0, 0.5), [root, top], [wide * 0.3, -0.1, wide * 0.16, 0.5, wide * 0.2, 1]);
    spindle(hollow, plain(0xfff8e0, 0.8), [above(top, -0.05), top], [0, 1, wide, 0], 8);
    const cap = [wide, 0, wide * 0.78, 0.6, 0, 1];
    spindle(hollow, plain(hexOf(colour), 0.8), [above(top, -0.05), above(top, wide * 0.55)], cap, 8);
    if (index % 4 === 0 && index < 9) shine(hollow, top, colour, 1.1);
  });
}

export function* moss(hollow: Hollow): Work {
  const cushion = (): Paint => {
    const shade = hollow.luck(0.9, 1.5);
    return { ...boosted("grass", [1.1 * shade, 1.2 * shade, 0.7]), scale: 0.6, glow: 0.6 };
  };
  yield* each(banked(hollow, 44, 0.5, 0.25), (column) => {
    const radius = Math.min(column.bank * 0.7, hollow.luck(0.55, 1.2));
    lump(hollow, cushion(), hollow.onBank(column, 0.55), radius, radius * hollow.luck(0.7, 1.3), 7);
  });
  yield* repeat(44, () => {
    const at = underfoot(hollow, 0.4);
    if (at) lump(hollow, cushion(), at, hollow.luck(0.3, 0.8), hollow.luck(0.06, 0.16), 7);
  });
  yield* repeat(22, () => {
    const place = dot(hollow, 0.5);
    for (const right of place ? [-0.3, -0.1, 0.1, 0.3] : []) {
      const [length, top] = [hollow.luck(0.4, 1.1), 0.5 - Math.abs(right) * 0.5];
      const strand = [
        right,
        top - length,
        0,
        right + 0.03,
        top - length * 0.5,
        0.08,
        right,
        top - 0.1,
        0.15,
        right,
        top,
        0.08,
      ];
      daub(hollow, cushion(), [place?.column.along ?? 0, place?.y ?? 0, 1], strand, 0.11 + right * 0.03);
    }
  });
}

export function roots(hollow: Hollow): Work {
  const bark = dyed("dressed", 0x7c5838);
  return repeat(40, () => {
    let from = overhead(hollow);
    const length = Math.min(headroomAt(hollow, from), hollow.luck(0.6, 2.2));
    for (const radius of length > 0.3 ? [0.05, 0.032, 0.016] : []) {
      const to = from
        .clone()
        .add(new Vector3(hollow.luck(-0.16, 0.16), -length / 3, hollow.luck(-0.16, 0.16)));
      spindle(hollow, bark, [from, to], [radius, -0.1, radius - 0.016, 1], 3);
      from = to;
    }
  });
}

/** Coiled shells and scallops, all over the walls. */
export function shells(hollow: Hollow): Work {
  const tints = [0xfff4dc, 0xf8c8a8, 0xe8e0d0, 0xf0b8b0];
  const coil = steps(0, 13, 0.65).flatMap((angle) => {
    const radius = 0.09 * Math.exp(angle * 0.165);
    return [Math.cos(angle) * radius, Math.sin(angle) * radius, radius * 0.33];
  });
  return repeat(90, (index) => {
    const size = hollow.luck(0.26, 0.55);
    const found = dot(hollow, size * 0.7);
    if (!found) return;
    const paint = dyed("dressed", tints[index % tints.length] ?? 0xffffff);
    const place = [found.column.along, found.y, size] as const;
    if (index % 2) return daub(hollow, paint, [...place, index % 4 === 1 ? 1 : -1], coil, 0.08);
    const lean = hollow.luck(-1, 1);
    for (const rib of steps(lean - 0.84, lean + 0.84, 0.42)) {
      const at = (out: number): number[] => [Math.sin(rib) * out, Math.cos(rib) * out - 0.5];
      daub(hollow, paint, place, [...at(0), 0.02, ...at(0.95), 0.16, ...at(1.15), 0.06], 0.08);
    }
  });
}
