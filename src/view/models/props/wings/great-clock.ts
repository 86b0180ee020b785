import { Vector3 } from "three";
import { cornersOf, rosette } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  bezel,
  COAT,
  FORWARD,
  moulding,
  onLevel,
  patch,
  QUARTER,
  SIDES,
  squareOn,
  symmetric,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { atCorners, cog, dial, hand } from "../joinery.ts";
import { running } from "../movement.ts";
import { BRASS, COPPER, GILT, LAMPLIGHT, paint, STEEL, WARM_LIGHT } from "../palette.ts";

const CLOCK_GREEN = paint("#2f6560", "metal");
const DIAL_HEIGHT = 2.95;
const TRAIN_HEIGHT = 1.72;

function clockTower(sculpt: Sculpt): void {
  const square = { ...squareOn(4), faceted: true };
  moulding(sculpt, [1.14, 0, 1.14, 0.14, 1.04, 0.2, 1.04, 0.42, 1.1, 0.5, 0, 0.5], {
    ...paint("#8a4a38", "stone"),
    ...square,
  });
  moulding(sculpt, [0, 2.26, 1, 2.26, 1.06, 2.36, 0.9, 2.38], { ...BRASS, ...square });
  vase(sculpt, [0.9, 2.36, 0.9, 3.55], { ...CLOCK_GREEN, ...square });
  moulding(sculpt, [0.9, 3.52, 1.12, 3.62, 1.12, 3.68], { ...BRASS, ...square });
  vase(sculpt, [1.12, 3.68, 0.62, 3.9, 0.25, 4.3, 0, 4.75], { ...COPPER, fade: "#6fb8a0", ...square });
  sculpt.slab(rosette(10, 0.15, 0.065), 0.03, { ...GILT, glow: 0.6, at: [0, 4.83, 0] });
  atCorners([1.24, 1.24], (x, z) => {
    vase(sculpt, [0.1, 0.5, 0.1, 0.62, 0.055, 0.7, 0.05, 2.08, 0.1, 2.26], {
      ...CLOCK_GREEN,
      sides: 6,
      at: [x, 0, z],
    });
    for (const y of [0.72, 2.02])
      bead(sculpt, 0.085, { ...BRASS, sides: 6, at: [x, y, z], scale: [1, 0.7, 1] });
    vase(sculpt, [0.05, 2.36, 0.05, 3.56], { ...BRASS, sides: 5, at: [x * 1.04, 0, z * 1.04] });
    sculpt.ball(0.09, { ...LAMPLIGHT, sides: 6, at: [x * 1.15, 3.78, z * 1.15] });
  });
  around(sculpt, 4, () => {
    dial(sculpt, 0.47, { at: [0, DIAL_HEIGHT, 0.637] }, 20);
    bezel(sculpt, [0.26, 0.272], 0, { ...BRASS, sides: 16, at: [0, DIAL_HEIGHT, 0.651] });
    hand(sculpt, 0.27, { at: [0, DIAL_HEIGHT, 0.658], turn: [0, 0, 1.05] });
    bead(sculpt, 0.04, { ...GILT, sides: 6, at: [0, DIAL_HEIGHT, 0.66], turn: FORWARD });
    patch(sculpt, [0.9, 0.14], { ...BRASS, at: [0, 0.31, 0.736 + COAT] });
    for (const side of SIDES)
      sculpt.slab(cornersOf([0, 0, -side * 0.36, 0, -side * 0.12, -0.1, 0, -0.34]), 0.03, {
        ...BRASS,
        at: [side * 0.58, 2.26, 0.62],
      });
  });
}

export function greatClock(): Model {
  const sculpt = new Sculpt();
  clockTower(sculpt);
  const hands = around(sculpt, 4, (face) => ({
    joint: sculpt.limb([0, DIAL_HEIGHT, 0.666], () => hand(sculpt, 0.42)),
    spindle: new Vector3(...onLevel(1, face * QUARTER, 0)),
  }));
  const pendulum = sculpt.limb([0, 2.26, 0], () => {
    sculpt.box([0.04, 1.3, 0.04], { ...BRASS, at: [0, -0.65, 0] });
    sculpt.ball(0.2, { ...GILT, glow: 0.35, at: [0, -1.42, 0], scale: [1, 1, 0.55] });
    sculpt.slab(rosette(20, 0.29, 0.19), 0.02, { ...COPPER, at: [0, -1.42, 0] });
  });
  around(sculpt, 2, () => {
    sculpt.slab(symmetric([0.6, 0.17, 0.6, -0.17, 0.3, -0.2, 0, -0.32]), 0.04, {
      ...paint("#1f3f40", "metal"),
      at: [0, TRAIN_HEIGHT, 0.6],
    });
    for (const x of [-0.44, 0, 0.44])
      sculpt.rod([x, TRAIN_HEIGHT, 0.6], [x, TRAIN_HEIGHT, 0.8], [0.035, 0.03], { ...STEEL, sides: 5 });
  });
  bezel(sculpt, [0.17, 0.195], 0, { ...GILT, glow: 0.6, at: [0, TRAIN_HEIGHT, 0.62 + COAT] });
  const pinions = SIDES.map((side) =>
    sculpt.limb([side * 0.44, TRAIN_HEIGHT, 0], () => {
      const turn: Triple = [0, 0, side < 0 ? 0 : 0.45];
      for (const z of [-0.75, 0.75]) cog(sculpt, 0.22, 7, side < 0 ? COPPER : STEEL, { at: [0, 0, z], turn });
    }),
  );
  const lost = sculpt.limb([0, TRAIN_HEIGHT, 0.76], () => cog(sculpt, 0.28, 9, { ...GILT, glow: 0.45 }));
  const idler = sculpt.limb([0, TRAIN_HEIGHT, -0.76], () => cog(sculpt, 0.28, 9, BRASS));
  sculpt.light({ at: [0, 2.16, 0.2], colour: WARM_LIGHT, reach: 4.5 });
  sculpt.ball(0.08, { ...LAMPLIGHT, sides: 6, at: [0, 2.2, 0.2] });
  return sculpt.finish({
    animate: (motion) => {
      pendulum.rotation.z = 0.17 * motion.active * Math.sin(motion.time * 2.2);
      for (const { joint, spindle } of hands)
        joint.setRotationFromAxisAngle(spindle, -1 - running(motion, 0.2));
      lost.scale.setScalar(motion.active);
      for (const wheel of [lost, idler]) wheel.rotation.z = running(motion, 0.7);
      for (const wheel of pinions) wheel.rotation.z = running(motion, -0.9);
    },
  });
}
