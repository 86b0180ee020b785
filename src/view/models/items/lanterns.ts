import { cornersOf, rosette } from "../../sculpting/outline.ts";
import type { Sculpt } from "../../sculpting/sculpt.ts";
import { around, FORWARD } from "../../sculpting/shapes.ts";
import { BRASS, COPPER, GOLD } from "./materials.ts";

/** The four pieces are drawn where they sit in the great lantern, which is one unit tall. */

const ENAMEL = { colour: "#1f9aa0", finish: "glass", glow: 0.15 } as const;
const HEXAGON = { sides: 6, faceted: true } as const;
const GLOBE = cornersOf([0.14, 0.11, 0.2, 0.2, 0.228, 0.36, 0.215, 0.5, 0.17, 0.61]);

export function lanternFrame(sculpt: Sculpt): void {
  sculpt.lathe(cornersOf([0, 0.04, 0.26, 0.04, 0.27, 0.07, 0.22, 0.11, 0, 0.11]), { ...GOLD, ...HEXAGON });
  const collar = cornersOf([0.25, 0.58, 0.3, 0.58, 0.3, 0.63, 0.25, 0.63, 0.25, 0.58]);
  sculpt.lathe(collar, { ...GOLD, ...HEXAGON });
  around(sculpt, 6, () => {
    sculpt.rod([0, 0.1, 0.205], [0, 0.34, 0.27], [0.022, 0.017], { ...GOLD, sides: 4 });
    sculpt.rod([0, 0.335, 0.27], [0, 0.59, 0.275], [0.017, 0.02], { ...GOLD, sides: 4 });
    sculpt.ball(0.034, { ...ENAMEL, sides: 4, at: [0, 0.03, 0.24] });
  });
}

/** Only the far side of the globe is drawn, so that it seems clear and whatever is inside shows. */
export function lanternGlass(sculpt: Sculpt, lit = false): void {
  const glass = lit ? { colour: "#ffe3a0", fade: "#ff9a30", glow: 0.85 } : { colour: "#8fd0ee", glow: 0.35 };
  sculpt.lathe([...GLOBE].reverse(), { ...glass, finish: "glass" });
  for (const y of [0.115, 0.605]) {
    sculpt.ring(y > 0.5 ? 0.172 : 0.142, 0.014, {
      ...GOLD,
      sides: lit ? 6 : 12,
      at: [0, y, 0],
      turn: FORWARD,
    });
  }
  const gleam = { colour: "#ffffff", glow: 0.7, sides: 3 };
  around(sculpt, 3, () => sculpt.rod([0, 0.37, 0.218], [0, 0.5, 0.205], [0.004, 0.011], gleam));
}

export function lanternBurner(sculpt: Sculpt, lit = false): void {
  const font = cornersOf([0, 0.11, 0.08, 0.11, 0.125, 0.15, 0.11, 0.195, 0.045, 0.22]);
  sculpt.lathe(font, { ...GOLD, sides: 10 });
  sculpt.lathe(cornersOf([0.045, 0.215, 0.04, 0.25, 0.07, 0.28, 0, 0.275]), { ...COPPER, sides: 8 });
  sculpt.cylinder(0.127, 0.122, 0.018, { ...ENAMEL, at: [0, 0.162, 0] });
  sculpt.rod([0, 0.24, 0], [0.11, 0.24, 0], [0.007, 0.007], { ...COPPER, sides: 3 });
  sculpt.slab(rosette(10, 0.032, 0.024), 0.012, { ...GOLD, at: [0.115, 0.24, 0], turn: [0, Math.PI / 2, 0] });
  if (lit) flame(sculpt, 0.28, 0.26);
  else sculpt.rod([0, 0.27, 0], [0.008, 0.345, 0], [0.016, 0.013], { colour: "#f6ecd4", glow: 0.2 });
}

export function lanternCap(sculpt: Sculpt): void {
  sculpt.lathe(cornersOf([0, 0.63, 0.33, 0.62, 0.335, 0.645, 0.3, 0.655]), { ...GOLD, ...HEXAGON });
  sculpt.lathe(cornersOf([0.3, 0.655, 0.17, 0.71, 0.08, 0.8]), { ...ENAMEL, ...HEXAGON });
  sculpt.lathe(cornersOf([0.08, 0.795, 0.11, 0.81, 0.04, 0.85, 0, 0.86]), { ...GOLD, ...HEXAGON });
  sculpt.ring(0.07, 0.014, { ...GOLD, sides: 8, at: [0, 0.92, 0] });
  const star = { ...GOLD, glow: 0.4, at: [0, 0.74, 0.13], turn: [-0.7, 0, 0] } as const;
  around(sculpt, 6, () => sculpt.sheet(rosette(8, 0.04, 0.015), star), 0.5);
  around(sculpt, 6, () => sculpt.rod([0, 0.64, 0.31], [0, 0.7, 0.36], [0.018, 0], { ...GOLD, sides: 3 }));
}

/** A plaited wick, wound on a brass reel. */
export function lanternWick(sculpt: Sculpt): void {
  sculpt.lathe(cornersOf([0, 0, 0.3, 0, 0.3, 0.05, 0.1, 0.06, 0.1, 0.44, 0.3, 0.45, 0.3, 0.5, 0, 0.5]), GOLD);
  const cotton = { colour: "#f6ecd4", finish: "cloth", glow: 0.25, sides: 8 } as const;
  for (const y of [0.13, 0.25, 0.37]) sculpt.ring(0.17, 0.07, { ...cotton, at: [0, y, 0], turn: FORWARD });
  sculpt.rod([0, 0.5, 0], [0.05, 0.75, 0], [0.05, 0.035], cotton);
  sculpt.ball(0.06, { ...ENAMEL, sides: 5, at: [0.05, 0.76, 0] });
}

export function greatLantern(sculpt: Sculpt): void {
  lanternFrame(sculpt);
  lanternGlass(sculpt, true);
  lanternBurner(sculpt, true);
  lanternCap(sculpt);
  sculpt.light({ at: [0, 0.38, 0], colour: "#ffd58a", reach: 5 });
}

/** An apprentice's own lantern. */
export function handLantern(sculpt: Sculpt): void {
  // Dark, to stand out against its own glow.
  const bronze = { ...BRASS, colour: "#6b4726", glow: 0 };
  const metal = { ...bronze, ...HEXAGON };
  sculpt.lathe(cornersOf([0, 0.04, 0.19, 0.04, 0.16, 0.08, 0.18, 0.12, 0, 0.12]), metal);
  sculpt.lathe(cornersOf([0, 0.52, 0.215, 0.52, 0.15, 0.121, 0, 0.121]), {
    ...HEXAGON,
    colour: "#e8781e",
    fade: "#ffb54a",
    finish: "glass",
    glow: 0.8,
  });
  const bar = { ...bronze, sides: 4 };
  around(sculpt, 6, () => sculpt.rod([0, 0.11, 0.166], [0, 0.53, 0.234], [0.014, 0.014], bar));
  sculpt.cylinder(0.036, 0.034, 0.11, { colour: "#fff0cf", glow: 0.6, sides: 8, at: [0, 0.175, 0] });
  flame(sculpt, 0.235, 0.2);
  sculpt.lathe(cornersOf([0.22, 0.51, 0.265, 0.52, 0.26, 0.55]), metal);
  sculpt.lathe(cornersOf([0.26, 0.55, 0.14, 0.61, 0.07, 0.7]), { ...metal, colour: "#8f5530" });
  sculpt.lathe(cornersOf([0.07, 0.695, 0.1, 0.71, 0.03, 0.75, 0, 0.755]), metal);
  sculpt.ring(0.055, 0.011, { ...BRASS, sides: 12, at: [0, 0.8, 0] });
  sculpt.light({ at: [0, 0.32, 0], colour: "#ffc878", reach: 4 });
}

export function flame(sculpt: Sculpt, foot: number, height: number): void {
  const outline = cornersOf([0, 0, 0.15, 0.1, 0.21, 0.3, 0.12, 0.65, 0, 1]);
  const scale = [height, height, height] as const;
  sculpt.lathe(outline, { colour: "#fffbe6", fade: "#ffe27a", glow: 1, sides: 8, at: [0, foot, 0], scale });
}
