import { COLOURS, type ItemModel, type Look } from "../../../world/kit.ts";
import { loft, type Section } from "../../sculpting/loft.ts";
import { arc, cornersOf } from "../../sculpting/outline.ts";
import type { Sculpt } from "../../sculpting/sculpt.ts";
import {
  around,
  FORWARD,
  onLevel,
  pointsOf,
  SIDES,
  SIDEWAYS,
  TURN,
  times,
  tube,
  vase,
} from "../../sculpting/shapes.ts";
import { BRASS, IRON, OAK } from "./materials.ts";

const DARK = "#2a2434";

export function cage(sculpt: Sculpt): void {
  vase(sculpt, [0, 0, 0.33, 0, 0.34, 0.08, 0, 0.08], OAK);
  const bar = pointsOf([0, 0.08, 0.31, 0, 0.55, 0.31, 0, 0.72, 0.23, 0, 0.82, 0.02]);
  around(sculpt, 12, () => tube(sculpt, bar, [0.011], { ...BRASS, sides: 3 }));
  sculpt.ring(0.31, 0.016, { ...BRASS, sides: 10, at: [0, 0.54, 0], turn: FORWARD });
  sculpt.ring(0.075, 0.016, { ...BRASS, sides: 7, at: [0, 0.89, 0] });
  sculpt.rod([-0.31, 0.28, 0], [0.31, 0.28, 0], [0.015, 0.015], { ...OAK, sides: 4 });
}

export function bird(sculpt: Sculpt, { colour = "gold" }: Look<ItemModel>): void {
  const plumage = { colour: COLOURS[colour], glow: 0.15 };
  const body: Section[] = [
    [0, 0.5, -0.58, 0],
    [0, 0.46, -0.52, 0.11, 0.02],
    [0, 0.35, -0.26, 0.08],
    [0, 0.32, -0.1, 0.19],
    [0, 0.36, 0.08, 0.22],
    [0, 0.48, 0.18, 0.16],
    [0, 0.56, 0.2, 0],
  ];
  loft(sculpt, body, { ...plumage, sides: 10, paint: (_, round) => (round > 0.6 ? "#fbf0d8" : undefined) });
  sculpt.ball(0.17, { ...plumage, at: [0, 0.62, 0.18] });
  sculpt.rod([0, 0.6, 0.32], [0, 0.58, 0.46], [0.05, 0], { colour: "#f0782a", glow: 0.15, sides: 4 });
  for (const side of SIDES) {
    sculpt.ball(0.032, { colour: DARK, finish: "glass", sides: 5, at: [side * 0.1, 0.66, 0.295] });
    const wing: Section[] = [
      [side * 0.17, 0.44, 0.14, 0],
      [side * 0.2, 0.39, 0, 0.05, 0.12],
      [side * 0.15, 0.38, -0.2, 0.035, 0.07],
      [side * 0.09, 0.4, -0.36, 0],
    ];
    loft(sculpt, wing, { ...plumage, sides: 6, paint: (band) => (band > 0 ? "#8a6238" : undefined) });
    tube(sculpt, pointsOf([side * 0.07, 0.18, 0, side * 0.07, 0.02, 0, side * 0.09, 0, 0.12]), [0.016], {
      colour: "#f0782a",
      sides: 3,
    });
  }
}

export function hammer(sculpt: Sculpt): void {
  sculpt.within({ turn: [0, 0, -0.35] }, () => {
    vase(sculpt, [0, 0, 0.055, 0.01, 0.06, 0.12, 0.04, 0.5, 0.048, 0.96, 0, 0.96], { ...OAK, sides: 8 });
    sculpt.slab(
      cornersOf([-0.14, 0.76, 0.1, 0.76, 0.34, 0.83, 0.34, 0.86, 0.1, 0.93, -0.14, 0.93]),
      0.15,
      IRON,
    );
    sculpt.cylinder(0.11, 0.08, 0.14, {
      ...IRON,
      sides: 8,
      faceted: true,
      at: [-0.2, 0.845, 0],
      turn: SIDEWAYS,
    });
  });
}

/** Open end up, to keep the luck in. */
export function horseshoe(sculpt: Sculpt, { colour }: Look<ItemModel>): void {
  const [from, to] = [0.8 * Math.PI, 2.2 * Math.PI];
  const heel = cornersOf([0.29, 0.42, 0.34, 0.5, 0.16, 0.5, 0.15, 0.4]);
  const otherHeel = heel.map(([x, y]) => [-x, y] as const).reverse();
  const outline = [
    ...arc([0, 0], 0.44, from, to, 12),
    ...heel,
    ...arc([0, 0.03], 0.26, to, from, 10),
    ...otherHeel,
  ];
  sculpt.slab(outline, 0.07, { ...IRON, colour: colour ? COLOURS[colour] : "#aab3c4", glow: 0.12 });
  for (const [x, y] of arc([0, 0.015], 0.35, from + 0.15, to - 0.15, 7)) {
    sculpt.box([0.04, 0.04, 0.08], { colour: DARK, at: [x, y, 0] });
  }
}

export function rope(sculpt: Sculpt): void {
  const hemp = { colour: "#d3b277", finish: "wood", glow: 0.1 } as const;
  const coil = times(37, (step) => onLevel(0.36 + 0.025 * Math.sin(step), (TURN * step) / 11, step * 0.008));
  sculpt.within({ turn: [1.2, 0, 0] }, () => {
    tube(sculpt, [[-0.3, -0.02, 0.6], ...coil, [0.42, 0.3, 0.3]], [0.048], hemp);
    for (const x of [-0.04, 0.04]) {
      sculpt.ring(0.1, 0.028, {
        ...hemp,
        colour: "#a8773c",
        sides: 6,
        at: [x, 0.15, -0.36],
        turn: [0, TURN / 4, 0],
        scale: [0.9, 1.9, 1],
      });
    }
  });
}
