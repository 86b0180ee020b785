/** What people, and dragons, have left in a cave. */
import { Vector3 } from "three";
import { flatDistance, offset, stanceAt, yawToward } from "../../../plan/measures.ts";
import { spanThrough } from "../../../plan/outline.ts";
import type { Work } from "../../work.ts";
import { MIDDLE, type Paint, steps } from "../mesh-builder.ts";
import { HEADROOM } from "../shell.ts";
import { box } from "../solids.ts";
import type { Hollow } from "./hollow.ts";
import { boosted, dyed } from "./rocks.ts";
import { above, daub, each, halo, lump, plain, puddle, repeat, rod, shine, spindle } from "./shapes.ts";
import { asideOf, banked, bare, claim, underfoot } from "./sites.ts";

const TIMBER: Paint = { layer: "timber", tint: 0xc89c68 };
const IRON = plain(0x9ca4b0);
const BRIGHT = [0xe04838, 0x3f7fe0, 0xf0c040, 0x48b068, 0xb068e0, 0xf4f0e0];

/** Strokes for `daub`. A running deer faces right: its body and head, four legs, a tail, and antlers. */
const DEER = [
  [-0.56, 0.06, 0.04, -0.44, 0.03, 0.15, -0.1, 0, 0.14, 0.24, 0.02, 0.18, 0.42, 0.16, 0.1, 0.54, 0.4, 0.06],
  [0.48, 0.42, 0.06, 0.62, 0.41, 0.065, 0.8, 0.33, 0.025],
  [0.26, -0.05, 0.07, 0.52, -0.22, 0.03, 0.8, -0.26, 0.015],
  [0.2, -0.08, 0.06, 0.42, -0.32, 0.028, 0.36, -0.52, 0.015],
  [-0.42, 0, 0.1, -0.62, -0.24, 0.035, -0.92, -0.34, 0.015],
  [-0.36, -0.04, 0.08, -0.44, -0.3, 0.03, -0.68, -0.5, 0.015],
  [-0.52, 0.1, 0.04, -0.68, 0.2, 0.01],
];
const ANTLERS = [
  [0.55, 0.46, 0.018, 0.44, 0.68, 0.016, 0.2, 0.8, 0.008],
  [0.5, 0.57, 0.014, 0.66, 0.72, 0.006],
  [0.43, 0.68, 0.014, 0.5, 0.88, 0.006],
  [0.32, 0.74, 0.012, 0.32, 0.92, 0.006],
];

function bright(index: number): Paint {
  return plain(BRIGHT[index % BRIGHT.length] ?? 0xffffff);
}

export function* paintings(hollow: Hollow): Work {
  const [ochre, soot] = [{ ...dyed("dressed", 0xd83c1c), glow: 0.62 }, dyed("dressed", 0x38241c)];
  for (const [row, y] of [1.35, Math.min(2.85, hollow.eaves - 0.75)].entries()) {
    yield* each(bare(hollow, 9, 1.9, y, 0.62), (column, index) => {
      const { along } = column;
      claim(hollow, column, y, 0.7);
      const place = [along, y + hollow.luck(-0.1, 0.1), hollow.luck(0.8, 1), row ? 1 : -1] as const;
      for (const stroke of DEER) daub(hollow, ochre, place, stroke, 0.09);
      for (const stroke of index % 3 === 2 ? [] : ANTLERS) daub(hollow, soot, place, stroke, 0.09);
    });
  }
}

/** Two rows of marks, in nobody's alphabet. */
export function writing(hollow: Hollow): Work {
  const y = Math.min(1.7, hollow.eaves - 0.8);
  return each(bare(hollow, 1, 1, y, 1), (column) => {
    const { along } = column;
    claim(hollow, column, y, 0.9);
    for (const up of [0.22, -0.22]) {
      for (const x of steps(-0.8, 0.8, 0.32)) {
        const stroke = [-1, 1, -1, 1].flatMap((side, index) => [
          (index - 1.5) * 0.06,
          side * hollow.luck(0.03, 0.17),
          0.022,
        ]);
        daub(hollow, plain(0xfff4d8, 0.75), [along + x, y + up, 1], stroke, 0.14);
      }
    }
  });
}

/** A track from the entrance, through the middle, to the way that lies most nearly opposite; and pit props over it. */
export function* rails(hollow: Hollow): Work {
  const { builder, draft, eye } = hollow;
  const ways = draft.openWalls.filter((wall) => wall !== eye && wall.y === 0);
  const far = (ways.length > 0 ? ways : draft.walls).reduce((best, wall) =>
    asideOf(hollow, wall) < asideOf(hollow, best) ? wall : best,
  );
  const [start, end] = [new Vector3(eye.x, 0, eye.z), new Vector3(far.x, 0, far.z)];
  const pointAt = (share: number): Vector3 =>
    start
      .clone()
      .multiplyScalar((1 - share) ** 3)
      .addScaledVector(end, share ** 3);
  const line: Vector3[] = [];
  for (const point of steps(0, 1, 0.005).map(pointAt))
    if (flatDistance(point, line.at(-1) ?? { x: Infinity, z: 0 }) > 0.6)
      line.push(point.setY(hollow.floorAt(point)));
  const stances = line.map((point, index) =>
    stanceAt(point, yawToward(line[index - 1] ?? point, line[index + 1] ?? point)),
  );
  yield* each(stances, (stance, index) => {
    const next = stances[index + 1];
    if (hollow.dropAt(stance, 0.5)) return;
    for (const side of next ? [-0.42, 0.42] : [])
      rod(
        hollow,
        IRON,
        new Vector3().copy(offset(stance, 0, side, 0.07)),
        new Vector3().copy(offset(next ?? stance, 0, side, 0.07)),
        0.035,
      );
    builder.frame = stance;
    box(builder, TIMBER, [-0.65, 0, -0.09], [0.65, 0.05, 0.09], "fbu");
    const [left, right] = spanThrough(draft, stance) ?? [0, 0];
    const top = Math.max(HEADROOM, Math.min(3, hollow.eaves - 0.2));
    const posts = [left - 0.1, right + 0.1];
    const isClear = posts.every((x) => {
      const foot = offset(stance, 0, x);
      return (
        draft.distanceToProp(foot.x, foot.z) > 0.8 &&
        draft.openWalls.every((wall) => flatDistance(wall, foot) > 1.3)
      );
    });
    if (index % 3 === 2 && right - left < 7 && isClear) {
      for (const x of posts) box(builder, TIMBER, [x - 0.13, 0, -0.13], [x + 0.13, top, 0.13], "fblr");
      box(
        builder,
        { ...TIMBER, turned: true },
        [left - 0.5, top, -0.15],
        [right + 0.5, top + 0.26, 0.15],
        "fbd",
      );
    }
    builder.frame = MIDDLE;
  });
}

/** They stand in the mud, all facing away from the entrance. */
export function boots(hollow: Hollow): Work {
  const toe = new Vector3().copy(offset(stanceAt(MIDDLE, hollow.gaze + 0.5), 0.3));
  return repeat(34, (index) => {
    const heel = underfoot(hollow, 0.35);
    if (!heel) return;
    const paint = bright(index);
    const top = above(heel, 0.42).add({ x: hollow.luck(-0.06, 0.06), y: 0, z: hollow.luck(-0.06, 0.06) });
    spindle(hollow, paint, [heel, top], [0.085, 0, 0.075, 0.5, 0.1, 1], 7);
    spindle(hollow, plain(0x181014), [heel, top], [0.1, 1, 0, 0.95], 7);
    spindle(hollow, paint, [above(heel, 0.05), above(heel, 0.03).add(toe)], [0.085, 0, 0.085, 0.7, 0, 1], 6);
    puddle(hollow, dyed("plaster", 0x3c2814), above(heel, 0.008 + index * 0.0003), [0.36, 0], 0.15);
  });
}

export function buttons(hollow: Hollow): Work {
  return repeat(110, (index) => {
    const at = underfoot(hollow, 0);
    if (at) spindle(hollow, bright(index), [at, above(at, 0.02)], [hollow.luck(0.05, 0.1), 0.4, 0, 1], 6);
  });
}

/** It is strung from wall to wall overhead, and sags. */
export function string(hollow: Hollow): Work {
  const y = Math.max(HEADROOM + 0.3, Math.min(3.1, hollow.eaves));
  return repeat(12, (index) => {
    const along = hollow.luck(0, hollow.girth);
    const [from, to] = [
      hollow.onWall(along, y),
      hollow.onWall(along + hollow.girth * hollow.luck(0.2, 0.5), y + hollow.luck(0, 0.4)),
    ];
    const line = steps(0, 1, 0.2).map((share) =>
      above(from.clone().lerp(to, share), -1.2 * share * (1 - share)),
    );
    for (const [step, point] of line.slice(1).entries())
      rod(hollow, plain(index % 3 ? 0xfff0d0 : 0xe04838), line[step] ?? point, point, 0.014, 3);
  });
}

/** They are stuck in the banks, and open. */
export function umbrellas(hollow: Hollow): Work {
  const canopy = [0.55, 0.78, 0.4, 0.92, 0, 1];
  return each(banked(hollow, 9, 1.5, 0.7), (column, index) => {
    const root = hollow.onBank(column, 0.75);
    const tip = above(root, hollow.luck(1.8, 2.5)).add({
      x: -column.outward.x * 0.25,
      y: 0,
      z: -column.outward.z * 0.25,
    });
    rod(hollow, TIMBER, root, tip, 0.025, 3);
    spindle(hollow, { ...bright(index), glow: 0.75 }, [root, tip], canopy, 8, true);
    spindle(hollow, { ...bright(index), glow: 0.45 }, [root, tip], [0, 0.92, 0.55, 0.78], 8);
  });
}

/** Heaps of gold along the walls. */
export function* hoard(hollow: Hollow): Work {
  const gold: Paint = { ...boosted("gravel", [1.7, 1.3, 0.35]), glow: 0.62, scale: 1.6 };
  yield* each(banked(hollow, 18, 1, 0.5), (column, index) => {
    const at = hollow.onBank(column, 0.85).setY(column.foot.y);
    const [height, radius] = [hollow.luck(0.8, 1.1 + column.bank * 0.6), column.bank * 0.85];
    spindle(
      hollow,
      gold,
      [at, above(at, height)],
      [radius * 1.15, 0, radius * 0.8, 0.35, radius * 0.4, 0.8, 0, 1],
      8,
    );
    if (index === 0 || index === 5) shine(hollow, above(at, height), "#ffc850", 1.2);
  });
  yield* repeat(60, () => {
    const at = underfoot(hollow, 0);
    if (at) spindle(hollow, plain(0xffd050, 0.8), [at, above(at, 0.02)], [0.05, 0.4, 0, 1], 5);
  });
}

/** It hangs from the roof, and shows the same from either side. */
export function* mirror(hollow: Hollow): Work {
  const { builder, draft, gaze } = hollow;
  const [half, foot] = [Math.min(1.7, draft.radius * 0.45), HEADROOM + 0.1];
  const top = Math.max(foot + 0.4, Math.min(draft.height - 0.6, foot + half * 2));
  const glass: Paint = {
    layer: "polished",
    glow: 0.62,
    stain: ({ x, y, z }, colour) =>
      colour.set(0.56, 0.66, 0.78).addScalar(0.6 * Math.sin((x + y + z) * 1.4) ** 8),
  };
  builder.frame = stanceAt(MIDDLE, gaze + 0.35);
  box(builder, plain(0xe0b45c, 0.7), [-half - 0.14, foot, -0.05], [half + 0.14, top + 0.14, 0.05], "fblrd");
  box(builder, glass, [-half, foot + 0.14, -0.06], [half, top, 0.06], "fb", 0.4);
  const hooks = [-half, half].map((x) => builder.place(x * 0.7, top, 0));
  builder.frame = MIDDLE;
  for (const hook of hooks) rod(hollow, IRON, hook, hook.clone().setY(draft.height + 0.5), 0.025, 3);
  yield halo(hollow, new Vector3(0, (foot + top) / 2, 0), "#c8e0ff", half * 1.5, 0.15);
}

/** Bars over a pit, and the pebbles that have been dropped between them. */
export function* grating(hollow: Hollow): Work {
  const [pit] = hollow.draft.plan.terraces ?? [];
  const [corner] = pit?.outline ?? [];
  if (!pit || !corner) return;
  const radius = Math.hypot(corner.x, corner.z);
  yield* each(steps(-radius, radius, 0.42).slice(1, -1), (across) => {
    const half = Math.sqrt(radius ** 2 - across ** 2);
    rod(hollow, IRON, new Vector3(across, 0.08, -half), new Vector3(across, 0.08, half), 0.03);
    rod(hollow, IRON, new Vector3(-half, 0.03, across), new Vector3(half, 0.03, across), 0.03);
  });
  yield* repeat(40, (index) => {
    const out = radius * 0.9 * Math.sqrt(index / 40);
    lump(
      hollow,
      hollow.draft.style.trim,
      new Vector3(Math.sin(index * 2.4) * out, pit.rise, Math.cos(index * 2.4) * out),
      0.2,
      0.25,
      4,
    );
  });
}
