import { Sculpt } from "../../../sculpting/sculpt.ts";
import { bead, moulding, QUARTER, SIDES, times, tube } from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { atCorners } from "../joinery.ts";
import { BRASS, paint, SHADOW, varied, WALNUT } from "../palette.ts";

const BONE = paint("#eadcb8", "stone", 0.12);

/** A dinosaur, reared up so that its neck and tail spread above a walker's head. It looks about once it is active. */
export function skeleton(): Model {
  const sculpt = new Sculpt();
  moulding(sculpt, [1.12, 0, 1.12, 0.18, 1.02, 0.24, 0, 0.24], { ...WALNUT, sides: 16 });
  sculpt.rod([0.1, 0.24, 0], [0.1, 2.6, 0], [0.025, 0.025], BRASS);
  tube(
    sculpt,
    [-2.3, 3.2, 0, -1.9, 2.65, 0, -1.3, 2.45, 0, -0.55, 2.45, 0, 0.1, 2.7, 0, 0.7, 2.85, 0],
    [0.02, 0.11, 0.1],
    BONE,
  );
  times(7, (joint) =>
    bead(sculpt, 0.14 - joint * 0.014, {
      ...varied(BONE, joint),
      at: [-0.75 - joint * 0.2, 2.45 + Math.max(0, joint - 2.6) * 0.07, 0],
      scale: [0.5, 1.5, 1],
    }),
  );
  times(7, (rib) => {
    const [x, top, girth] = [-0.38 + rib * 0.16, 2.52 + rib * 0.052, 0.52 - Math.abs(rib - 3) * 0.055];
    sculpt.rod([x, top, 0], [x - 0.06, top + 0.3, 0], [0.05, 0.02], BONE);
    for (const side of SIDES) {
      const curve = [
        x,
        top,
        0,
        x,
        top - 0.15,
        side * girth * 0.8,
        x,
        top - 0.6,
        side * girth,
        x,
        top - girth * 2.1,
        side * girth * 0.5,
      ];
      tube(sculpt, curve, [0.04, 0.02], { ...BONE, sides: 4 });
    }
  });
  atCorners([1.2, 0.7], (x, z) => {
    const [hip, knee] = x < 0 ? [2.35, 0.18] : [2.65, -0.1];
    sculpt.ball(0.24, { ...BONE, sides: 6, at: [x, hip, z * 0.7], scale: [1, 1.3, 0.6] });
    sculpt.rod([x, hip, z], [x + knee, 1.3, z], [0.11, 0.08], BONE);
    bead(sculpt, 0.15, { ...BONE, at: [x + knee, 1.3, z] });
    sculpt.rod([x + knee, 1.3, z], [x, 0.3, z], [0.085, 0.07], BONE);
    times(3, (toe) =>
      sculpt.rod([x, 0.34, z], [x + 0.26, 0.26, z + (toe - 1) * 0.12], [0.06, 0.03], { ...BONE, sides: 4 }),
    );
  });
  const neck = sculpt.limb([0.7, 2.85, 0], () => {
    times(8, (joint) => {
      const at = [Math.sin(joint * 0.3) * 0.55 + joint * 0.04, joint * 0.19, 0] as const;
      sculpt.ball(0.15 - joint * 0.007, { ...varied(BONE, joint), sides: 5, at });
    });
    sculpt.within({ at: [0.95, 1.45, 0], turn: [0, 0, -0.45] }, () => {
      sculpt.ball(0.22, { ...BONE, sides: 8, scale: [1.2, 1, 0.85] });
      sculpt.rod([0.1, -0.02, 0], [0.55, -0.06, 0], [0.15, 0.09], BONE);
      sculpt.rod([0, -0.17, 0], [0.5, -0.22, 0], [0.08, 0.045], BONE);
      for (const side of SIDES) bead(sculpt, 0.08, { ...SHADOW, at: [0.06, 0.06, side * 0.14] });
    });
  });
  return sculpt.finish({
    animate: ({ time, active }) =>
      neck.rotation.set(0, active * 0.3 * Math.sin(time * 0.5), active * 0.05 * Math.sin(time * 0.8)),
  });
}

/** The same beast, an hour old. It cannot keep still. */
export function hatchling(): Model {
  const sculpt = new Sculpt();
  const bone = { ...BONE, sides: 4 };
  const body = sculpt.limb([0, 0, 0.4], () => {
    tube(
      sculpt,
      [-0.5, 0.5, 0, -0.3, 0.36, 0, 0, 0.42, 0, 0.2, 0.48, 0, 0.28, 0.75, 0],
      [0.01, 0.04, 0.03],
      bone,
    );
    times(4, (rib) =>
      sculpt.ring(0.1, 0.014, {
        ...bone,
        sides: 6,
        at: [rib * 0.07 - 0.1, 0.32 + rib * 0.012, 0],
        turn: [0, QUARTER, 0],
      }),
    );
    atCorners([0.34, 0.16], (x, z) => sculpt.rod([x, 0.4, z * 0.4], [x, 0, z * 1.4], [0.025, 0.035], bone));
    sculpt.ball(0.12, { ...BONE, sides: 7, at: [0.33, 0.83, 0], scale: [1.3, 1, 0.9] });
    for (const side of SIDES) bead(sculpt, 0.045, { ...SHADOW, at: [0.37, 0.86, side * 0.085] });
  });
  return sculpt.finish({
    animate({ time }) {
      body.position.y += 0.06 * Math.abs(Math.sin(time * 4));
    },
  });
}

/** Its trunk swings once it is active. */
export function mammoth(): Model {
  const sculpt = new Sculpt();
  const fur = { ...paint("#6e4226", "cloth", 0.1), fade: "#b47a44", sides: 10, rough: 0.03 };
  moulding(sculpt, [1.12, 0, 1, 0.12, 0, 0.15], { ...paint("#e4f0fa", "stone", 0.15), sides: 12 });
  sculpt.ball(0.72, { ...fur, at: [-0.28, 1.55, 0], scale: [1.08, 1.15, 0.88] });
  sculpt.ball(0.5, { ...fur, at: [0, 2.15, 0] });
  atCorners([0.72, 0.62], (x, z) =>
    sculpt.cylinder(0.22, 0.25, 1.2, { ...fur, sides: 7, at: [x - 0.26, 0.72, z] }),
  );
  sculpt.ball(0.42, { ...fur, at: [0.5, 2.4, 0], scale: [1, 1.25, 0.95] });
  for (const side of SIDES) {
    sculpt.ball(0.2, { ...fur, sides: 6, at: [0.32, 2.42, side * 0.42], scale: [0.9, 1.2, 0.35] });
    bead(sculpt, 0.05, { ...SHADOW, at: [0.8, 2.52, side * 0.25] });
    tube(
      sculpt,
      [
        0.68,
        2.1,
        side * 0.2,
        0.8,
        1.7,
        side * 0.42,
        0.86,
        1.8,
        side * 0.62,
        0.9,
        2.3,
        side * 0.62,
        1.2,
        2.65,
        side * 0.4,
      ],
      [0.075, 0.07, 0.015],
      { ...BONE, sides: 6 },
    );
  }
  const trunk = sculpt.limb([0.8, 2.3, 0], () =>
    tube(sculpt, [-0.05, 0.05, 0, 0.1, -0.3, 0, 0.1, -0.9, 0, 0.05, -1.4, 0, 0.2, -1.6, 0], [0.19, 0.07], {
      ...fur,
      rough: 0,
      sides: 7,
    }),
  );
  return sculpt.finish({
    animate: ({ time, active }) => trunk.rotation.set(active * 0.14 * Math.sin(time * 1.1), 0, 0),
  });
}
