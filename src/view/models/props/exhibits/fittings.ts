import { COLOURS, type Look, type PropModel } from "../../../../world/kit.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  bead,
  COAT,
  FORWARD,
  moulding,
  patch,
  SIDES,
  squareOn,
  symmetric,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { writing } from "../joinery.ts";
import { jolt } from "../movement.ts";
import {
  BRASS,
  GILT,
  INK,
  IRON,
  MARBLE,
  NIGHT,
  nth,
  PAPER,
  paint,
  SHADOW,
  SOIL,
  STEEL,
  TERRACOTTA,
  VELVET,
  WALNUT,
} from "../palette.ts";

export function armour(): Model {
  const sculpt = new Sculpt();
  const plate = { ...STEEL, glow: 0.08, sides: 7 };
  sculpt.box([0.9, 0.12, 0.6], { ...WALNUT, at: [0, 0.06, 0.36] });
  sculpt.within({ at: [0, 0.12, 0.36] }, () => {
    moulding(sculpt, [0.27, 0.78, 0.18, 1.02, 0.27, 1.32, 0.2, 1.48, 0.07, 1.52], {
      ...plate,
      scale: [1, 1, 0.72],
    });
    for (const side of SIDES) {
      sculpt.rod([side * 0.14, 0, 0], [side * 0.12, 0.85, 0], [0.06, 0.1], plate);
      sculpt.rod([side * 0.14, 0.05, 0], [side * 0.18, 0.03, 0.25], [0.06, 0.02], plate);
      bead(sculpt, 0.09, { ...BRASS, at: [side * 0.13, 0.46, 0.04] });
      sculpt.ball(0.12, { ...plate, sides: 6, at: [side * 0.28, 1.41, 0] });
      tube(sculpt, [side * 0.3, 1.38, 0, side * 0.37, 1.1, 0, side * 0.4, 0.95, 0.18], [0.07, 0.055], plate);
    }
    vase(sculpt, [0.11, 1.52, 0.14, 1.62, 0.13, 1.76, 0, 1.86], plate);
    sculpt.box([0.2, 0.025, 0.08], { ...SHADOW, at: [0, 1.69, 0.1] });
    sculpt.ball(0.07, { ...VELVET, sides: 5, at: [0, 1.92, -0.06], scale: [0.6, 1.3, 2] });
    sculpt.rod([0.41, 0, 0.2], [0.41, 2.05, 0.2], [0.018, 0.012], WALNUT);
    sculpt.slab(symmetric([0, 0.16, 0.17, 0.12, 0.04, 0, 0, 0]), 0.015, {
      ...plate,
      at: [0.41, 1.8, 0.2],
      turn: [0, 0, -1.57],
    });
  });
  return sculpt.finish();
}

export function sarcophagus(): Model {
  const sculpt = new Sculpt();
  sculpt.slab(symmetric([0, 2.1, 0.2, 2.04, 0.28, 1.7, 0.42, 1.48, 0.22, 0.2, 0.3, 0, 0, 0]), 0.44, {
    ...GILT,
    at: [0, 0, 0.3],
  });
  sculpt.ball(0.15, {
    ...paint("#c98a4e", "plain", 0.12),
    sides: 8,
    at: [0, 1.78, 0.52],
    scale: [0.9, 1.15, 0.6],
  });
  for (const side of SIDES) {
    sculpt.box([0.07, 0.025, 0.03], { ...INK, at: [side * 0.06, 1.81, 0.6] });
    times(5, (stripe) =>
      patch(sculpt, [0.11, 0.05], { ...NIGHT, at: [side * 0.19, 1.84 - stripe * 0.09, 0.52 + COAT] }),
    );
    sculpt.rod([side * 0.32, 1.15, 0.52], [-side * 0.1, 1.38, 0.55], [0.055, 0.04], BRASS);
  }
  times(7, (band) =>
    patch(sculpt, [0.56 - band * 0.035, 0.07], {
      ...paint(nth(["#2a8a9a", "#b8402e", "#283a78"], band), "plain", 0.1),
      at: [0, 1.02 - band * 0.12, 0.52 + COAT],
    }),
  );
  return sculpt.finish();
}

export function plinth({ colour }: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  moulding(sculpt, [0.5, 0, 0.5, 0.12, 0.36, 0.2, 0.36, 0.82, 0.5, 0.9, 0.5, 0.96, 0, 0.96], {
    ...MARBLE,
    ...squareOn(4),
    faceted: true,
    at: [0, 0, 0.4],
  });
  sculpt.box([0.56, 0.06, 0.56], {
    ...VELVET,
    ...(colour && { colour: COLOURS[colour] }),
    at: [0, 0.99, 0.4],
  });
  patch(sculpt, [0.36, 0.2], { ...PAPER, at: [0, 0.64, 0.655 + COAT] });
  writing(sculpt, [0.28, 0.12], 2, { ...INK, at: [0, 0.64, 0.655 + 2 * COAT] });
  return sculpt.finish({ socket: [0, 1.02, 0.4] });
}

export function tub(): Model {
  const sculpt = new Sculpt();
  sculpt.within({ at: [0, 0, 0.4], scale: [1.3, 1, 1] }, () => {
    moulding(sculpt, [0.28, 0, 0.35, 0.58, 0.39, 0.58, 0.39, 0.7, 0.33, 0.7, 0.33, 0.62], {
      ...TERRACOTTA,
      sides: 12,
    });
    moulding(sculpt, [0.33, 0.62, 0, 0.66], { ...SOIL, sides: 12 });
  });
  sculpt.rod([0.28, 0.6, 0.4], [0.3, 1.05, 0.4], [0.012, 0.012], WALNUT);
  sculpt.box([0.26, 0.14, 0.03], { ...PAPER, at: [0.3, 1.08, 0.41] });
  return sculpt.finish({ socket: [0, 0.62, 0.4] });
}

/** The end of a handrail, which sweeps down to a newel post. */
export function banister(): Model {
  const sculpt = new Sculpt();
  const heightAt = (share: number): number => 0.75 + 0.6 * share * share;
  const rail = times(6, (post) => [0.5 - post * 0.2, heightAt(post / 5), 0.4] as const);
  tube(sculpt, rail, [0.06], { ...paint("#a8502a", "glass", 0.1), sides: 7 });
  sculpt.box([1.2, 0.08, 0.2], { ...MARBLE, at: [0, 0.04, 0.4] });
  for (const [index, [x, y, z]] of rail.entries()) {
    const isEnd = index % 5 === 0;
    const girth = isEnd ? 0.09 : 0.04;
    vase(sculpt, [girth, 0.08, girth * 0.5, 0.2, girth, y * 0.45, girth * 0.5, y], {
      ...WALNUT,
      sides: 6,
      at: [x, 0, z],
    });
    if (isEnd) sculpt.ball(0.1, { ...BRASS, sides: 7, at: [x, y + 0.08, z] });
  }
  return sculpt.finish();
}

export function telephone(): Model {
  const sculpt = new Sculpt();
  sculpt.box([0.34, 0.6, 0.14], { ...WALNUT, at: [0, 1.5, 0.07] });
  for (const side of SIDES)
    sculpt.ball(0.065, { ...BRASS, sides: 7, at: [side * 0.08, 1.7, 0.15], scale: [1, 1, 0.6] });
  sculpt.cylinder(0.02, 0.06, 0.1, { ...IRON, at: [0, 1.48, 0.19], turn: FORWARD });
  sculpt.cylinder(0.05, 0.025, 0.2, { ...IRON, at: [-0.24, 1.5, 0.08] });
  tube(sculpt, [-0.24, 1.4, 0.08, -0.24, 1.05, 0.08, -0.1, 1, 0.08, -0.05, 1.22, 0.08], [0.008], {
    ...VELVET,
    sides: 3,
  });
  return sculpt.finish();
}

/** A handle on a board. It is down while active, and nods when it is worked. */
export function lever({ colour = "red" }: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  sculpt.box([0.5, 0.8, 0.06], { ...WALNUT, at: [0, 1.5, 0.03] });
  sculpt.cylinder(0.12, 0.12, 0.06, { ...BRASS, sides: 10, at: [0, 1.5, 0.09], turn: FORWARD });
  const handle = sculpt.limb([0, 1.5, 0.15], () => {
    sculpt.rod([0, -0.05, 0], [0, 0.4, 0], [0.028, 0.02], STEEL);
    sculpt.ball(0.07, { ...paint(COLOURS[colour], "glass", 0.2), sides: 8, at: [0, 0.43, 0] });
  });
  return sculpt.finish({
    animate: (motion) =>
      handle.rotation.set(0, 0, 0.5 - motion.active * 2.6 - Math.abs(jolt(motion, 4, 1.5))),
  });
}
