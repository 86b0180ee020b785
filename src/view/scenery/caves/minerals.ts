/** What grows or burns in the rock, and shines by itself. */
import { Vector3 } from "three";
import { insetOf } from "../../../plan/outline.ts";
import { mix } from "../../blending.ts";
import type { Work } from "../../work.ts";
import { steps } from "../mesh-builder.ts";
import { HEADROOM } from "../shell.ts";
import type { Hollow, RockColumn } from "./hollow.ts";
import { above, daub, each, halo, hexOf, lump, plain, repeat, shard, shine } from "./shapes.ts";
import { banked, bare, type Dot, dot, headroomAt, overhead, underfoot } from "./sites.ts";

const PETALS = 7;

/** Crystals that spring from one point of a wall. Where they could be walked into, they lie along it. */
export function cluster(hollow: Hollow, { column, y }: Dot, size: number, colour: string): Vector3 {
  const { along, outward, foot } = column;
  const root = hollow.onWall(along, y);
  const room = y - foot.y > HEADROOM + 0.3 ? size : 0.12 - insetOf(hollow.draft, root);
  lump(hollow, hollow.draft.style.wall, above(root, -size * 0.2), Math.min(size * 0.3, room), size * 0.35, 5);
  for (const spread of [0, -0.55, 0.55, -1, 1]) {
    const length = size * (1 - Math.abs(spread) * 0.5) * hollow.luck(0.8, 1);
    const [aside, out] = [Math.sin(spread) * length, Math.min(room, length * hollow.luck(0.45, 0.8))];
    const tip = new Vector3(
      -outward.x * out - outward.z * aside,
      Math.cos(spread) * length * 0.7,
      outward.x * aside - outward.z * out,
    );
    shard(hollow, plain(hexOf(colour), hollow.luck(0.55, 1)), root, tip.add(root), length * 0.15);
  }
  return root;
}

export function* gems(hollow: Hollow): Work {
  const colourOf = (index: number): string => hollow.rock.gems[index % 3 ? 0 : 1];
  yield* each(banked(hollow, 9, 1.7), (column, index) => {
    const root = hollow.onBank(column, 0.6);
    const height = Math.min(hollow.eaves * 0.6, hollow.luck(0.9, 1.3) * (0.5 + column.bank));
    const heart = above(root, height * 0.6);
    if (index < 3) shine(hollow, heart, colourOf(index), 0.8);
    else halo(hollow, heart, colourOf(index), height * 0.9, 0.45);
    for (const lean of [0, -0.4, 0.45]) {
      const { x, z } = column.outward;
      const tip = above(root, height * (1 - Math.abs(lean))).add({
        x: -z * lean * height,
        y: 0,
        z: x * lean * height,
      });
      shard(
        hollow,
        plain(hexOf(colourOf(index)), hollow.luck(0.55, 0.9)),
        root,
        tip,
        Math.min(column.bank * 0.3, height * 0.14),
      );
    }
  });
  yield* repeat(20, (index) => {
    const size = hollow.luck(0.5, 1.1);
    const place = dot(hollow, size * 0.6, 4.6);
    if (place) cluster(hollow, place, size, colourOf(index));
  });
  yield* repeat(14, (index) => {
    const root = overhead(hollow);
    const length = Math.min(headroomAt(hollow, root), hollow.luck(0.6, 1.6));
    const tip = above(root, -length).multiply({ x: 0.88, y: 1, z: 0.88 });
    if (length > 0.3) shard(hollow, plain(hexOf(colourOf(index)), 0.7), root, tip, length * 0.15);
  });
}

/** White flowers of stone, with curling petals. */
export function frost(hollow: Hollow): Work {
  return repeat(110, (index) => {
    const [size, twist] = [hollow.luck(0.22, 0.55), hollow.luck(0, 6)];
    const place = dot(hollow, size * 0.75);
    if (!place) return;
    const paint = plain(index % 4 ? 0xf4fbff : 0xc8e4ff, hollow.luck(0.7, 0.95));
    for (const petal of steps(1, PETALS, 1)) {
      const at = (out: number, curl: number): number[] => {
        const angle = twist + (petal * 2 * Math.PI) / PETALS + curl;
        return [Math.cos(angle) * out, Math.sin(angle) * out];
      };
      const stroke = [...at(0.08, 0), 0.02, ...at(0.6, 0.1), 0.15, ...at(1, 0.4), 0];
      daub(hollow, paint, [place.column.along, place.y, size], stroke, 0.13);
    }
  });
}

/** From the outside in: scorched rock, the cooling lips and the fire. Each has a share of the crack's width and length. */
const HEAT = [
  { paint: plain(0x30140e), wide: 1.7, long: 1 },
  { paint: plain(0xa8200c, 0.75), wide: 1, long: 0.9 },
  { paint: plain(0xff6a18, 0.95), wide: 0.62, long: 0.72 },
  { paint: plain(0xffd060, 1), wide: 0.3, long: 0.5 },
] as const;

/** A crack with fire behind it. It is widest and hottest in the middle. */
export function crack(hollow: Hollow, { along, foot }: RockColumn): Vector3 {
  const top = Math.min(hollow.eaves - foot.y - 0.2, hollow.luck(1.8, 3.4));
  const [lean, widest] = [hollow.luck(-0.4, 0.4), hollow.luck(0.06, 0.12)];
  let stray = 0;
  const line = steps(-1, 1, 0.1).map((share) => {
    stray = 0.7 * stray + hollow.luck(-0.09, 0.09);
    return { share, x: lean * share + stray, half: widest * hollow.luck(0.45, 1.3) };
  });
  for (const [layer, { paint, wide, long }] of HEAT.entries()) {
    const stroke = line
      .filter(({ share }) => Math.abs(share) < long + 0.1)
      .flatMap(({ share, x, half }) => [
        x,
        mix(0.2, top, (share + 1) / 2),
        half * wide * Math.max(0, 1 - (share / long) ** 2),
      ]);
    daub(hollow, paint, [along, foot.y, 1], stroke, 0.04 + layer * 0.02);
  }
  return hollow.onWall(along, foot.y + top / 2, 0.15);
}

export function* embers(hollow: Hollow): Work {
  yield* each(bare(hollow, 12, 1.2, 1, 0.35), (column, index) => {
    const at = crack(hollow, column);
    if (index % 4 === 0) shine(hollow, at, "#ff6428", 1.3);
  });
  yield* repeat(30, () => {
    const at = underfoot(hollow);
    if (at) lump(hollow, plain(0xff7020, hollow.luck(0.5, 1)), at, hollow.luck(0.04, 0.1), 0.05, 4);
  });
}
