import { loft, type Section } from "../../sculpting/loft.ts";
import { type Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { bead, SIDES, times, tube, vase } from "../../sculpting/shapes.ts";
import type { ModelMotion } from "../model.ts";
import { BRASS, paint, WALNUT } from "../props/palette.ts";
import { attend, blink, carry, fidget, point, syllable } from "./acting.ts";
import { Face, oval } from "./face.ts";
import type { Figure } from "./figure.ts";

const TAWNY = "#9a7148";
const CREAM = "#f1e3c4";
const COAT = "#35478c";
const HORN = "#e3a93c";
const SEAT_DROP = 0.16;

/** An old owl in a greatcoat and a nightcap, with a candle snuffer on a pole. */
export function watchman(): Figure {
  const sculpt = new Sculpt();
  const body = sculpt.joint([0, 0.26, 0]);
  const trunk: Section[] = [
    [0, 0.17, 0, 0],
    [0, 0.2, 0, 0.36, 0.32],
    [0, 0.5, 0, 0.41, 0.37],
    [0, 0.8, 0, 0.37, 0.33],
    [0, 1.05, 0, 0.26, 0.24],
  ];
  loft(sculpt, trunk, { colour: COAT, finish: "cloth", sides: 16, joint: body });
  const breast = new Face(sculpt, [0, 0.66, 0.13], [0.26, 0.38, 0.26], body);
  breast.fill({ colour: CREAM, sides: 10 });
  times(7, (index) => {
    const [round, up] = [
      ((index % 3) - 1) * 0.42 + (index > 2 && index < 6 ? 0.2 : 0),
      0.45 - Math.floor(index / 3) * 0.3,
    ];
    breast.bump([round, up], [0.025, 0.04, 0.012], { colour: TAWNY, sides: 4 });
  });
  sculpt.ring(0.25, 0.06, {
    ...paint("#b8403c", "cloth"),
    sides: 10,
    joint: body,
    at: [0, 1.02, 0.02],
    turn: [1.7, 0, 0],
  });
  const legs = SIDES.map((side) =>
    sculpt.limb([side * 0.15, 0.24, 0], () => {
      tube(sculpt, [0, 0, 0, 0, -0.22, 0], [0.07, 0.03], { colour: CREAM });
      for (const toe of [-1, 0, 1])
        tube(sculpt, [0, -0.21, -0.02, toe * 0.08, -0.225, 0.17], [0.032, 0.014], { colour: HORN, sides: 4 });
    }),
  );
  const wings = SIDES.map((side) => wing(sculpt, body, side));
  const head = sculpt.joint([0, 1.05, 0], body);
  const { eyes, beak } = headOf(sculpt, head);
  const animate = (motion: ModelMotion): void => {
    const swing = carry({ body, legs, stridesPerSecond: 2.2, seatDrop: SEAT_DROP, waddle: 0.11 }, motion);
    for (const [index, joint] of wings.entries()) {
      joint.rotation.x = index ? 0.4 * swing - 0.5 * syllable(motion) : 0.3 * fidget(motion.time, 7, 1.6);
      // The wing that holds the snuffer tips it forward.
      point(joint, motion, index ? [1, -0.2] : [-0.55, 0]);
    }
    attend(head, motion);
    head.rotation.y += 1.1 * fidget(motion.time, 11, 1.8) * (1 - Math.max(motion.speaking, motion.pointing));
    beak.rotation.x = -0.5 * syllable(motion);
    blink(eyes, motion);
  };
  // He leaves the rooms behind him dark, and has to be seen in them from next door.
  sculpt.light({ at: [0, 0.75, 0.75], colour: "#ffe2b0", reach: 2.4 });
  const sizes = { height: 1.78, seatedHeight: 1.78 - SEAT_DROP, radius: 0.45 };
  return { model: sculpt.finish({ animate }), ...sizes, metresPerSecond: 2.2 };
}

function wing(sculpt: Sculpt, body: Joint, side: number): Joint {
  const joint = sculpt.joint([side * 0.3, 0.92, 0], body);
  const sections: Section[] = [
    [side * 0.24, 1, 0, 0],
    [side * 0.35, 0.86, 0.02, 0.08, 0.15],
    [side * 0.42, 0.66, 0.1, 0.07, 0.16],
    [side * 0.44, 0.56, 0.2, 0.04, 0.1],
    [side * 0.42, 0.5, 0.32, 0],
  ];
  loft(sculpt, sections, { colour: COAT, sides: 7, joint, paint: (band) => (band > 1 ? TAWNY : undefined) });
  if (side < 0) {
    sculpt.within({ at: [-0.45, 0, 0.24], joint }, () => {
      tube(sculpt, [0, 0.25, 0, 0, 1.62, 0], [0.018], WALNUT);
      tube(sculpt, [0, 1.6, 0, 0, 1.74, 0.05, 0, 1.75, 0.2], [0.014], BRASS);
      vase(sculpt, [0, 1.62, 0.085, 1.58, 0.06, 1.68, 0, 1.77], { ...BRASS, sides: 8, at: [0, 0, 0.2] });
    });
  }
  return joint;
}

function headOf(sculpt: Sculpt, joint: Joint): { eyes: Joint; beak: Joint } {
  const face = new Face(sculpt, [0, 1.27, 0.02], [0.33, 0.27, 0.28], joint);
  face.fill({ colour: TAWNY, sides: 16 });
  for (const side of SIDES) {
    face.paint(oval(0.15, 0.16, 14), [side * 0.42, -0.02], { colour: CREAM }, 0.5);
    face.stroke(
      [
        [side * 0.06, 0.25],
        [side * 0.4, 0.58],
        [side * 0.95, 0.62],
      ],
      0.035,
      { colour: "#fbf6ea" },
      0.02,
    );
    tube(sculpt, [side * 0.22, 1.42, 0.04, side * 0.36, 1.6, 0.02], [0.07, 0], { colour: TAWNY, joint });
  }
  const cap = [0, 1.46, 0, 0, 1.62, -0.02, 0.08, 1.74, -0.08, 0.2, 1.7, -0.14];
  tube(sculpt, cap, [0.2, 0.13, 0.07, 0.015], { ...paint(COAT, "cloth"), sides: 8, joint });
  bead(sculpt, 0.055, { colour: CREAM, sides: 6, joint, at: [0.22, 1.66, -0.15] });
  const beak = sculpt.limb(
    [0, 1.25, 0.28],
    () => tube(sculpt, [0, 0.01, -0.02, 0, -0.02, 0.06, 0, -0.13, 0.07], [0.05, 0.04, 0], { colour: HORN }),
    joint,
  );
  return { eyes: face.eyes({ at: [0.4, 0.02], size: [0.085, 0.085], iris: "#f5a623" }), beak };
}
