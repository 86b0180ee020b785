import { TorusGeometry } from "three";
import { COLOURS, type ItemModel, type Look } from "../../../world/kit.ts";
import { loft, type Section } from "../../sculpting/loft.ts";
import { cornersOf, rosette } from "../../sculpting/outline.ts";
import type { Sculpt } from "../../sculpting/sculpt.ts";
import { around, bead, FORWARD, pointsOf, SIDES, tube } from "../../sculpting/shapes.ts";
import { BRASS, GOLD, IRON } from "./materials.ts";

/** Iced, with currants and a cherry. */
export function bun(sculpt: Sculpt): void {
  const dough = { glow: 0.1, sides: 12 };
  sculpt.lathe(cornersOf([0, 0, 0.42, 0, 0.5, 0.12]), { ...dough, colour: "#f0cd8c" });
  sculpt.lathe(cornersOf([0.5, 0.12, 0.48, 0.26, 0.37, 0.41]), { ...dough, colour: "#cf8236" });
  const icing: Section[] = [
    [0, 0.37, 0, 0.42],
    [0, 0.45, 0, 0.345],
    [0, 0.52, 0, 0.19],
    [0, 0.54, 0, 0],
  ];
  loft(sculpt, icing, { ...dough, colour: "#fff6ea" });
  around(sculpt, 6, (index) => {
    sculpt.ball(0.036, { colour: "#46202e", sides: 4, at: [0, 0.15 + 0.06 * (index % 2), 0.48] });
    const drip = { ...dough, colour: "#fff6ea", sides: 5, at: [0, 0.35, 0.4], turn: [-0.6, 0, 0] } as const;
    sculpt.ball(0.07, { ...drip, scale: [1, 1.2 + 0.5 * (index % 2), 0.5] });
  });
  sculpt.ball(0.095, { colour: "#d9243a", finish: "glass", glow: 0.2, sides: 7, at: [0, 0.6, 0] });
}

export function letter(sculpt: Sculpt): void {
  const ink = { colour: "#3d4470" };
  sculpt.box([1, 0.68, 0.04], { colour: "#eeddb6", glow: 0.15 });
  const flap = (depth: number): number[] => [-0.5, 0.34, 0.5, 0.34, 0, depth];
  sculpt.sheet(cornersOf(flap(-0.11)), { colour: "#a88d5e", at: [0, 0, 0.024] });
  sculpt.sheet(cornersOf(flap(-0.07)), { colour: "#fbf0d4", glow: 0.15, at: [0, 0, 0.03] });
  sculpt.slab(rosette(14, 0.125, 0.11), 0.04, { colour: "#c42a35", glow: 0.15, at: [0, -0.07, 0.04] });
  sculpt.sheet(rosette(10, 0.075, 0.032), { ...GOLD, at: [0, -0.07, 0.065] });
  for (const [line, width] of [0.5, 0.38, 0.44].entries()) {
    sculpt.box([width, 0.025, 0.01], { ...ink, at: [0.25 - width / 2, 0.03 - line * 0.1, -0.022] });
  }
  sculpt.box([0.17, 0.2, 0.01], { colour: COLOURS.blue, glow: 0.15, at: [-0.36, 0.19, -0.022] });
  sculpt.slab(rosette(10, 0.06, 0.026), 0.01, { ...GOLD, at: [-0.36, 0.19, -0.027] });
}

export function yarn(sculpt: Sculpt, { colour = "red" }: Look<ItemModel>): void {
  const wool = { colour: COLOURS[colour], finish: "cloth", glow: 0.1 } as const;
  sculpt.ball(0.3, { ...wool, glow: 0, sides: 7 });
  const windings = [
    [0.3, 0.5, 0.31],
    [1.3, -0.7, 0.33],
  ] as const;
  for (const [pitch, yaw, radius] of windings) {
    for (const along of [-0.08, 0, 0.08]) {
      const strand = new TorusGeometry(Math.sqrt(radius ** 2 - along ** 2), 0.034, 3, 10).translate(
        0,
        0,
        along,
      );
      sculpt.add(strand, { ...wool, turn: [pitch, yaw, 0] });
    }
  }
  const end: Section[] = [
    [0.1, -0.26, 0.1, 0.025],
    [0.3, -0.33, 0.2, 0.025],
    [0.45, -0.33, 0.1, 0.025],
    [0.56, -0.33, 0.2, 0],
  ];
  loft(sculpt, end, { ...wool, sides: 3 });
  for (const side of [1, -1]) {
    sculpt.rod([-side * 0.3, -0.3, 0], [side * 0.3, 0.48, 0], [0.004, 0.018], { ...IRON, sides: 3 });
    sculpt.ball(0.04, { ...GOLD, sides: 4, at: [side * 0.3, 0.48, 0] });
  }
}

/** A spotted kerchief, tied with gold cord round something that has no model of its own. */
export function bundle(sculpt: Sculpt, { colour = "blue" }: Look<ItemModel>): void {
  const cloth = { colour: COLOURS[colour], finish: "cloth", glow: 0.1, sides: 14 } as const;
  const sack = cornersOf([0, 0, 0.3, 0.02, 0.43, 0.18, 0.42, 0.36, 0.28, 0.54, 0.1, 0.66]);
  const ruff = cornersOf([0.09, 0.66, 0.17, 0.78, 0.27, 0.88]);
  const sections = (outline: typeof sack): Section[] => outline.map(([radius, y]) => [0, y, 0, radius]);
  loft(sculpt, sections(sack), { ...cloth, folds: 0.025 });
  loft(sculpt, sections(ruff), { ...cloth, folds: 0.2 });
  loft(sculpt, sections(ruff), { ...cloth, colour: "#f6e6c0", folds: 0.2, lining: true });
  sculpt.ring(0.115, 0.032, { ...GOLD, sides: 8, at: [0, 0.665, 0], turn: FORWARD });
  for (const side of [1, -1]) {
    const cord: Section[] = [
      [0, 0.67, 0.13, 0.016],
      [side * 0.07, 0.56, 0.29, 0.016],
      [side * 0.1, 0.45, 0.39, 0.04],
      [side * 0.1, 0.44, 0.395, 0],
    ];
    loft(sculpt, cord, { ...GOLD, sides: 4 });
  }
  around(sculpt, 7, () =>
    sculpt.sheet(rosette(10, 0.085, 0.04), { ...GOLD, glow: 0.3, at: [0, 0.27, 0.435] }),
  );
}

/** Dark, with a star on the end. */
export function rod(sculpt: Sculpt): void {
  sculpt.within({ turn: [0, 0, -0.5] }, () => {
    sculpt.cylinder(0.035, 0.024, 0.9, { ...IRON, colour: "#48425c", sides: 8 });
    for (const y of [-0.43, -0.2, 0.4])
      sculpt.cylinder(0.042, 0.038, 0.045, { ...BRASS, sides: 8, at: [0, y, 0] });
    sculpt.slab(rosette(10, 0.17, 0.075), 0.05, { ...GOLD, colour: "#d98a44", glow: 0.3, at: [0, 0.53, 0] });
  });
}

export function flower(sculpt: Sculpt, { colour = "red" }: Look<ItemModel>): void {
  const green = { colour: "#4fa347", glow: 0.12 };
  tube(sculpt, pointsOf([0.03, 0, 0, -0.02, 0.3, -0.02, 0, 0.72, 0]), [0.018], green);
  for (const side of SIDES) {
    const leaf = cornersOf([0, 0, side * 0.16, 0.04, side * 0.27, 0.22, side * 0.09, 0.15]);
    sculpt.slab(leaf, 0.012, { ...green, at: [0, 0.2 + side * 0.06, -0.01] });
  }
  sculpt.within({ at: [0, 0.74, 0.02], turn: [1.1, 0, 0] }, () => {
    const petal: Section[] = [
      [0, 0, 0.03, 0.02, 0.01],
      [0, 0.03, 0.15, 0.075, 0.015],
      [0, 0.05, 0.23, 0.06, 0.012],
      [0, 0.05, 0.28, 0],
    ];
    around(sculpt, 8, () => loft(sculpt, petal, { colour: COLOURS[colour], glow: 0.2, sides: 4 }));
    bead(sculpt, 0.085, {
      colour: colour === "gold" ? "#7a4a2a" : "#ffd65a",
      glow: 0.3,
      sides: 8,
      at: [0, 0.03, 0],
      scale: [1, 0.6, 1],
    });
  });
}
