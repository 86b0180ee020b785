import { COLOURS, type Look, type PropModel } from "../../../../world/kit.ts";
import { rosette } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  bezel,
  COAT,
  FACE_UP,
  moulding,
  onCircle,
  patch,
  QUARTER,
  SIDES,
  squareOn,
  stroke,
  symmetric,
  TURN,
  times,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { writing } from "../joinery.ts";
import { badge } from "../mechanisms/badge.ts";
import { jolt } from "../movement.ts";
import { BRASS, type Colouring, GILT, INK, IRON, PAPER, paint, SHADOW, WARM_LIGHT } from "../palette.ts";

const SOLE = symmetric([0, 0.24, 0.07, 0.21, 0.105, 0.11, 0.085, -0.01, 0.06, -0.06]);
const HEEL = symmetric([0.065, -0.1, 0.07, -0.19, 0.04, -0.24]);

export function plate({ marks: [mark] = [] }: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const engrave = (part: Colouring, lift: number): void =>
    sculpt.within({ at: [0, lift, 0], turn: FACE_UP }, () => {
      bezel(sculpt, [1.1, 1.15], 0, { ...part, sides: 24 });
      bezel(sculpt, [0.62, 0.66], 0, { ...part, sides: 24 });
      times(12, (ray) =>
        sculpt.sheet(rosette(4, 0.17, 0.06), {
          ...part,
          at: onCircle(0.88, (ray * TURN) / 12),
          turn: [0, 0, (ray * TURN) / 12 + QUARTER],
        }),
      );
      for (const side of mark ? [] : SIDES) {
        for (const piece of [SOLE, HEEL])
          sculpt.sheet(piece, {
            ...part,
            at: [side * 0.21, 0, 0],
            turn: [0, 0, -side * 0.16],
            scale: [1.5, 1.5, 1],
          });
      }
    });
  moulding(sculpt, [1.45, 0, 1.41, 0.024, 1.31, 0.024, 1.3, 0.002], { ...IRON, sides: 24 });
  around(sculpt, 12, () => vase(sculpt, [0.035, 0.024, 0, 0.039], { ...BRASS, sides: 5, at: [0, 0, 1.36] }));
  const tread = sculpt.limb([0, 0, 0], () => {
    moulding(sculpt, [1.29, 0.012, 1.26, 0.03, 0, 0.03], { ...BRASS, glow: 0.1, sides: 24 });
    engrave(paint("#5e3d1c", "metal"), 0.03 + COAT);
    sculpt.within({ at: [0, 0.03 + COAT / 2, 0], turn: FACE_UP }, () => badge(sculpt, mark, 0.55, [0, 0, 0]));
  });
  sculpt.light({
    at: [0, 0.3, 0],
    colour: mark ? COLOURS[mark.colour] : WARM_LIGHT,
    reach: 3,
    whenActive: true,
  });
  const light = sculpt.limb([0, 0, 0], () => engrave(paint("#fff2b8", "plain", 1), 0.03 + 2 * COAT), tread);
  return sculpt.finish({
    animate: ({ active }) => {
      tread.position.y -= 0.018 * active;
      light.scale.setScalar(active > 0.3 ? 1 : 0);
    },
  });
}

export function postbox(): Model {
  const sculpt = new Sculpt();
  const red = paint("#d02c28", "metal", 0.08);
  const round = squareOn(10);
  const box = sculpt.limb([0, 0, 0.38], () => {
    moulding(sculpt, [0.34, 0, 0.34, 0.24, 0.29, 0.3], { ...paint("#26242c", "metal"), ...round });
    moulding(sculpt, [0.29, 0.3, 0.29, 1.36, 0.36, 1.41, 0.36, 1.47], { ...red, ...round });
    vase(sculpt, [0.36, 1.47, 0.28, 1.55, 0.14, 1.62, 0, 1.64], { ...red, fade: "#ee5a44", ...round });
    for (const y of [0.33, 1.3])
      vase(sculpt, [0.29, y, 0.31, y + 0.015, 0.29, y + 0.03], { ...GILT, ...round });
    around(sculpt, 10, () => bead(sculpt, 0.022, { ...GILT, at: [0, 1.44, 0.345] }));
    sculpt.ball(0.05, { ...GILT, sides: 6, at: [0, 1.67, 0] });
    sculpt.box([0.34, 0.12, 0.08], { ...GILT, at: [0, 1.17, 0.26] });
    patch(sculpt, [0.28, 0.055], { ...SHADOW, at: [0, 1.165, 0.3 + COAT] });
    sculpt.box([0.36, 0.02, 0.12], { ...red, at: [0, 1.24, 0.28], turn: [0.25, 0, 0] });
    sculpt.box([0.24, 0.26, 0.05], { ...PAPER, at: [0, 0.92, 0.265] });
    writing(sculpt, [0.18, 0.2], 4, { ...INK, at: [0, 0.92, 0.29 + COAT] });
    sculpt.box([0.22, 0.14, 0.04], { ...GILT, at: [0, 0.6, 0.265] });
    stroke(sculpt, [-0.1, 0.66, 0, 0.585, 0.1, 0.66], 0.012, {
      ...paint("#7a1a18"),
      at: [0, 0, 0.285 + COAT],
    });
  });
  return sculpt.finish({ animate: (motion) => box.scale.setY(1 + 0.04 * jolt(motion, 18, 0.7)) });
}
