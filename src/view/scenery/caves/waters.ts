/** Water in a cave, and the air over it. */
import { Vector3 } from "three";
import { offset, stanceAt } from "../../../plan/measures.ts";
import { insetOf } from "../../../plan/outline.ts";
import { mix } from "../../blending.ts";
import { paint } from "../../models/props/palette.ts";
import { fraction } from "../../noise.ts";
import { Sculpt } from "../../sculpting/sculpt.ts";
import { bead, bezel, FACE_UP, times } from "../../sculpting/shapes.ts";
import type { Work } from "../../work.ts";
import { linear } from "../lamps.ts";
import { MIDDLE, type Paint, steps } from "../mesh-builder.ts";
import { HEADROOM } from "../shell.ts";
import { grown, pave } from "../terraces.ts";
import { holeOf } from "./floors.ts";
import type { Hollow } from "./hollow.ts";
import { boosted, dyed } from "./rocks.ts";
import { above, daub, each, lump, plain, puddle, repeat, rod, shine, spindle } from "./shapes.ts";
import { anyColumn, bare, claim, sites, underfoot } from "./sites.ts";

/** Still water lies this far below its brink. */
const WATER_LINE = -0.14;
const WISPS = 8;
const POOL: Paint = boosted("water", [0.45, 1, 1.05]);
const LAKE: Paint = { ...boosted("water", [0.42, 0.72, 0.85]), scale: 1.4 };
const RAPIDS: Paint = boosted("water", [2.2, 2, 1.6]);
const FOAM = plain(0xe8f8ff, 0.8);

/** The middle of whatever is beyond a brink, or else of the floor. */
export function middleOfDrop({ draft }: Hollow): Vector3 {
  const outline = draft.plan.terraces?.find(({ run }) => run === 0)?.outline ?? [];
  const sum = outline.reduce<Vector3>((total, { x, z }) => total.add({ x, y: 0, z }), new Vector3());
  return sum.divideScalar(Math.max(1, outline.length));
}

/** It fills a pit or a bay. A room with neither has puddles. */
export function* water(hollow: Hollow): Work {
  const { draft } = hollow;
  const pit = draft.plan.terraces?.find(({ run }) => run === 0);
  if (!pit) return yield* puddles(hollow);
  const isPool = draft.plan.form === "pit";
  const level = draft.plan.form === "balcony" ? pit.rise / 2 : WATER_LINE;
  const middle = middleOfDrop(hollow);
  yield pave(draft, isPool ? POOL : LAKE, grown(holeOf(hollow, pit), 0.1), level);
  shine(hollow, above(middle, level + 1.2), "#58c0e8", 1.1, 0);
}

function puddles(hollow: Hollow): Work {
  return repeat(9, (index) => {
    const radius = hollow.luck(0.35, 0.9);
    const at = underfoot(hollow, radius * 1.3);
    if (at) puddle(hollow, POOL, above(at, 0.01 + index * 0.001), [radius, 0], 0.14);
  });
}

/** A shallow channel that winds across the floor, from one side of the first view to the other. */
export function* stream(hollow: Hollow): Work {
  const { draft, builder, gaze } = hollow;
  const across = stanceAt(MIDDLE, gaze + 1.1);
  const pointAt = (along: number, aside: number): Vector3 => {
    const { x, z } = offset(across, along, Math.sin(along * 0.55) * 0.8 + aside);
    return new Vector3(x, hollow.floorAt({ x, z }) + 0.025, z);
  };
  const half = Math.min(1.2, draft.radius * 0.26);
  const run = steps(-20, 20, 0.5).filter(
    (along) => insetOf(draft, pointAt(along, 0)) > -1 && !hollow.dropAt(pointAt(along, 0), -0.3),
  );
  const knotAt = (aside: number, along: number) =>
    [...pointAt(along, aside).toArray(), along * 0.6, aside] as const;
  yield builder.sheet(POOL, [-half, 0, half], run, knotAt, (_, along) => run.includes(along + 0.5));
  yield* each(run, (along) => {
    for (const side of [-half, half])
      lump(
        hollow,
        draft.style.trim,
        above(pointAt(along, side), -0.03),
        hollow.luck(0.18, 0.34),
        hollow.luck(0.07, 0.13),
        5,
      );
  });
  shine(hollow, above(pointAt(0, 0), 1.5), "#58c0e8", 0.6, 0);
}

export function* waterfall(hollow: Hollow): Work {
  const { builder, eaves } = hollow;
  const [beyond] = sites(hollow, 1, 1, ({ drop }) => drop > 0 && hollow.draft.plan.form !== "pit");
  const [site = bare(hollow, 1, 1, 1, 1.1)[0]] = [beyond];
  if (!site) return;
  const { along, outward, foot, drop } = site;
  const lip = hollow.onWall(along, Math.min(eaves - 1, 4.2), 0.05);
  const wide = drop > 0 ? 1.5 : 1;
  claim(hollow, site, 2, wide);
  const pointAt = (across: number, fallen: number): Vector3 => {
    const out = Math.sqrt(fallen) * 0.35 + (1 - across * across) * 0.15;
    const aside = across * wide * mix(0.5, 1, fallen);
    const y = mix(lip.y, foot.y - drop, fallen);
    return new Vector3(
      lip.x - outward.x * out - outward.z * aside,
      y,
      lip.z - outward.z * out + outward.x * aside,
    );
  };
  builder.sheet(RAPIDS, steps(-1, 1, 0.4), steps(1, 0, 0.125), (across, fallen) => {
    const point = pointAt(across, fallen);
    return [point.x, point.y, point.z, point.y * 0.22, across * 1.5];
  });
  daub(hollow, plain(0x0c0c14), [along, lip.y, wide], [0, -0.1, 0.62, 0, 0.25, 0.6, 0, 0.5, 0.3], 0.12);
  const splash = pointAt(0, 1).setY(drop > 1 ? -drop : foot.y - (drop > 0 ? 0.14 : -0.02));
  if (drop === 0) puddle(hollow, POOL, splash, [1.5, 0], 0.1);
  yield* each(steps(-1, 1, 0.25), (across) =>
    lump(
      hollow,
      FOAM,
      pointAt(across * 1.1, 1).setY(splash.y),
      hollow.luck(0.2, 0.36),
      hollow.luck(0.15, 0.45),
      5,
    ),
  );
  shine(hollow, above(splash, 1.2), "#b0e4ff", 1.2);
}

/** A funnel of water, with arms of foam. */
export function* whirlpool(hollow: Hollow): Work {
  const { builder, draft } = hollow;
  const middle = middleOfDrop(hollow);
  const [corner] = (draft.plan.form === "pit" && draft.plan.terraces?.[0]?.outline) || [];
  const radius = corner ? Math.hypot(corner.x, corner.z) : 1.3;
  const pointAt = (angle: number, share: number, lift: number): [number, number, number] => [
    middle.x + Math.sin(angle) * radius * share,
    lift + (corner ? -0.06 - 0.9 * (1 - share) ** 2 : hollow.floorAt(middle) + 0.02),
    middle.z + Math.cos(angle) * radius * share,
  ];
  yield builder.sheet(POOL, steps(0, 2 * Math.PI, Math.PI / 9), steps(1, 0.02, 0.2), (angle, share) => [
    ...pointAt(angle, share, 0),
    (angle * 3.5) / (2 * Math.PI) + share,
    share * 3,
  ]);
  yield* repeat(5, (arm) =>
    builder.sheet(FOAM, [-1, 1], steps(0.96, 0.1, 0.06), (side, share) => [
      ...pointAt(arm * 1.257 + share * 4.5 + side * 0.2 * Math.sin(share * 3.2), share, 0.04),
      0,
      0,
    ]),
  );
}

/** A round boat of hide and wicker, tied up at the brink. */
export function* boat(hollow: Hollow): Work {
  const { draft, interior } = hollow;
  const { focus } = interior;
  const [bank] = sites(hollow, 1, 1, (column) => column.bank > 0.7);
  const afloat =
    focus && draft.plan.form === "shore"
      ? new Vector3().subVectors({ ...focus, y: 0 }, draft.plan.centre)
      : undefined;
  const keel = afloat
    ? afloat
        .setY(0)
        .setLength(afloat.length() + 0.4)
        .setY(-0.2)
    : bank && hollow.onBank(bank, 0.7);
  if (!keel) return;
  const gunwale = above(keel, 0.62);
  const hull = [0.55, 0, 0.88, 0.45, 0.98, 1];
  spindle(hollow, dyed("dressed", 0xb86438), [keel, gunwale], hull, 12);
  spindle(
    hollow,
    dyed("dressed", 0xf0cc80),
    [keel, gunwale],
    [0.98, 0.92, 1.03, 1.02, 0.9, 1.04, 0.78, 0.5, 0, 0.3],
    12,
  );
  const timber: Paint = { layer: "timber", tint: 0xe0b478 };
  const beam = new Vector3(-keel.z, 0, keel.x).setLength(0.9);
  rod(hollow, timber, above(keel, 0.52).sub(beam), above(keel, 0.52).add(beam), 0.12);
  const paddle = [0.03, 0, 0.03, 0.68, 0.14, 0.75, 0.11, 1, 0, 1];
  spindle(hollow, timber, [above(keel, 0.3), above(keel, 1.5).addScaledVector(beam, 1.2)], paddle, 4);
  const post = keel
    .clone()
    .setY(0)
    .setLength(keel.clone().setY(0).length() - 1.25)
    .addScaledVector(beam, -1.3);
  if (afloat) {
    rod(hollow, timber, above(post, -0.4), above(post, 0.8), 0.07, 5);
    rod(hollow, plain(0xe8d8b0), above(post, 0.65), gunwale.clone().addScaledVector(beam, -1), 0.015, 3);
  }
  yield shine(hollow, above(keel, 1.7), "#ffe0b0", 0.7, 0);
}

/** Wisps of white, each at a height and a bearing of its own, so that some show from any side and few overlap. */
export function mist(hollow: Hollow): Work {
  const { draft, gaze, eaves, columns } = hollow;
  return repeat(WISPS, (index) => {
    const { foot } = columns[Math.floor(fraction(index * 0.382) * columns.length)] ?? anyColumn(hollow);
    const middle = stanceAt(foot.clone().multiplyScalar(0.4), gaze + index * 1.3);
    const [y, half] = [mix(0.4, Math.min(3.2, eaves - 0.8), index / WISPS), draft.span * 0.6];
    draft.shafts.push({
      from: new Vector3().copy(offset(middle, 0, -half, y)),
      to: new Vector3().copy(offset(middle, 0, half, y + hollow.luck(0, 0.5))),
      width: hollow.luck(0.35, 0.55),
      colour: [0.36, 0.37, 0.4],
    });
  });
}

/** Drops that fall from the roof, each into its own puddle. */
export function* drips(hollow: Hollow): Work {
  const sculpt = new Sculpt();
  const top = Math.min(hollow.eaves, 5);
  const places = times(24, () => underfoot(hollow, 0.9)).filter((at) => at !== undefined);
  const spray = paint("#c8f0ff", "plain", 0.9);
  const falls = times(5, (fall) => {
    const mine = places.filter((_, index) => index % 5 === fall).slice(0, 3);
    for (const { x, z } of mine)
      bezel(sculpt, [0.2, 0.225], 0, { ...spray, sides: 9, at: [x, 0.03, z], turn: FACE_UP });
    for (const at of mine)
      puddle(hollow, POOL, above(at, 0.012 + fall * 0.002), [hollow.luck(0.35, 0.6), 0], 0.12);
    return sculpt.limb([0, top, 0], () => {
      for (const { x, z } of mine) bead(sculpt, 0.03, { ...spray, at: [x, 0, z], scale: [1, 5, 1] });
    });
  });
  const model = sculpt.finish({
    animate: ({ time }) => {
      for (const [index, fall] of falls.entries())
        fall.position.y -= top * fraction(time * 0.6 + 0.45 + index * 0.13) ** 2;
    },
  });
  if (places.length > 0) yield void hollow.draft.ornaments.push({ model, stance: MIDDLE });
}

/** A hole in the roof, and the light that falls through it. */
export function* skylight(hollow: Hollow): Work {
  const { draft } = hollow;
  const [site = anyColumn(hollow)] = sites(hollow, 1, 1, () => true);
  const roof = hollow.roofAt(site, draft.span < 4.5 ? 0.62 : 0.5);
  const sag = Math.min(0.5, roof.y - HEADROOM + 0.1);
  const hole = above(roof, -sag);
  const radius = Math.min(1.1, draft.span * 0.22);
  puddle(hollow, plain(0xe8f4ff, 1), hole, [0, radius], 0.12);
  yield* each(steps(0, 2 * Math.PI, Math.PI / 5).slice(1), (angle) => {
    const edge = hole
      .clone()
      .add({ x: Math.sin(angle) * radius * 1.2, y: 0.8, z: Math.cos(angle) * radius * 1.2 });
    spindle(hollow, draft.style.wall, [edge, above(edge, -0.8 - sag * 0.3)], [0.6, 0, 0.4, 0.75, 0, 1]);
  });
  const ground = new Vector3(hole.x * 0.5 + 0.4, -0.3, hole.z * 0.5);
  for (const aside of [-0.35, 0.3]) {
    const shift = { x: aside * radius, y: 0, z: aside * radius };
    const colour = linear("#fff0cc", 0.38);
    draft.shafts.push({
      from: hole.clone().add(shift),
      to: ground.clone().add(shift).add(shift),
      width: radius * 0.8,
      colour,
    });
  }
  shine(hollow, above(hole, -0.4), "#fff0d8", 1.2, 1.4);
}
