import type { Look, PropModel } from "../../../../world/kit.ts";
import { COLOURS } from "../../../../world/kit.ts";
import { cornersOf, rosette } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  bead,
  COAT,
  FORWARD,
  moulding,
  onCircle,
  patch,
  QUARTER,
  SIDES,
  SIDEWAYS,
  symmetric,
  TURN,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { lantern } from "../joinery.ts";
import type { Colouring } from "../palette.ts";
import { BRASS, GILT, IRON, LAMPLIGHT, OAK, paint, STEEL, varied, WALNUT, WARM_LIGHT } from "../palette.ts";
import { onWalls, PROUD, smoke, windows } from "./architecture.ts";

/** Faces +z, centred on `at`. */
export function spokedWheel(
  sculpt: Sculpt,
  radius: number,
  spokes: number,
  wood: Colouring,
  at: Triple = [0, 0, 0],
): void {
  const [inner, half] = [radius * 0.86, radius * 0.05];
  sculpt.within({ at }, () => {
    moulding(sculpt, [inner, -half, radius, -half, radius, half, inner, half, inner, -half], {
      ...wood,
      sides: spokes + 6,
      turn: FORWARD,
    });
    times(spokes, (spoke) =>
      tube(sculpt, [[0, 0, 0], onCircle(radius * 0.9, (spoke * TURN) / spokes)], [radius * 0.045], {
        ...wood,
        sides: 3,
      }),
    );
    bead(sculpt, radius * 0.18, { ...BRASS, sides: 6, turn: FORWARD });
  });
}

const ENGINE_BLACK = paint("#33363f", "metal", 0.1);
const ENGINE_RED = paint("#c2362c", "metal", 0.2);

function engineBoiler(sculpt: Sculpt, livery: Colouring): void {
  const lengthwise = { at: [0, 1.95, 0], turn: SIDEWAYS } as const;
  vase(sculpt, [0.62, -1.2, 0.62, 1.5], { ...livery, ...lengthwise });
  moulding(sculpt, [0.62, 1.5, 0.66, 1.5, 0.66, 2.2, 0.5, 2.3, 0, 2.36], { ...ENGINE_BLACK, ...lengthwise });
  for (const x of [-0.6, 0.3, 1.35]) vase(sculpt, [0.635, x, 0.635, x + 0.09], { ...GILT, ...lengthwise });
  moulding(sculpt, [0.2, 2.5, 0.2, 3, 0.5, 3.5, 0.28, 3.78, 0, 3.7], {
    ...ENGINE_BLACK,
    sides: 10,
    at: [1.75, 0, 0],
  });
  vase(sculpt, [0.49, 3.46, 0.53, 3.5, 0.49, 3.54], { ...GILT, sides: 10, at: [1.75, 0, 0] });
  for (const [x, size] of [
    [-0.4, 1],
    [0.65, 0.75],
  ] as const) {
    vase(sculpt, [0.34, 0, 0.26, 0.15, 0.27, 0.5, 0.15, 0.66, 0, 0.7], {
      ...GILT,
      sides: 8,
      at: [x, 2.48, 0],
      scale: [size, size, size],
    });
  }
  sculpt.box([0.4, 0.42, 0.42], { ...ENGINE_RED, at: [2.3, 2.78, 0] });
  sculpt.ball(0.2, { ...LAMPLIGHT, sides: 8, at: [2.48, 2.78, 0] });
  sculpt.light({ at: [2.65, 2.78, 0], colour: WARM_LIGHT, reach: 4.5 });
}

/** It stands broadside on, and faces +x. */
export function locomotive(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const livery = paint(look.colour ? COLOURS[look.colour] : "#2f7a54", "metal", 0.15);
  times(10, (index) =>
    sculpt.box([0.26, 0.1, 2], { ...varied(WALNUT, index), at: [(index - 4.5) * 0.66, 0.05, 0] }),
  );
  engineBoiler(sculpt, livery);
  sculpt.box([5.2, 0.12, 1.7], { ...ENGINE_RED, at: [-0.2, 1.5, 0] });
  sculpt.box([4.9, 0.8, 1.1], { ...ENGINE_BLACK, at: [-0.2, 1.03, 0] });
  sculpt.within({ at: [-1.95, 1.56, 0] }, () => {
    sculpt.box([1.5, 1.75, 1.6], { ...livery, at: [0, 0.87, 0] });
    onWalls(sculpt, [1.5, 1.6], (_, wall) => {
      windows(sculpt, wall % 2 ? [-0.55, 0.55] : [-0.33, 0.33], 0.95, {
        size: [wall % 2 ? 0.25 : 0.42, 0.6],
        arched: true,
      });
      if (wall % 2 === 0) patch(sculpt, [0.9, 0.25], { ...GILT, at: [0, 0.45, PROUD] });
    });
    sculpt.slab(symmetric([0, 0.24, 0.55, 0.18, 0.98, 0]), 1.9, {
      ...ENGINE_RED,
      at: [0, 1.74, 0],
      turn: [0, QUARTER, 0],
    });
  });
  times(7, (bar) => {
    const z = (bar - 3) * 0.24;
    sculpt.rod([2.35, 1.1, z * 0.8], [3.15 - Math.abs(z) * 0.75, 0.26, z], [0.05, 0.05], {
      ...ENGINE_RED,
      sides: 4,
    });
  });
  for (const side of SIDES) {
    sculpt.box([6.4, 0.1, 0.09], { ...STEEL, at: [0, 0.15, side * 0.68] });
    for (const x of [-1.9, -0.55]) spokedWheel(sculpt, 0.62, 8, ENGINE_RED, [x, 0.82, side * 0.68]);
    for (const x of [1, 1.85]) spokedWheel(sculpt, 0.32, 5, ENGINE_RED, [x, 0.52, side * 0.68]);
    sculpt.box([1.55, 0.09, 0.04], { ...STEEL, glow: 0.2, at: [-1.22, 0.58, side * 0.76] });
    sculpt.rod([-0.55, 0.58, side * 0.82], [1.1, 1.12, side * 0.8], [0.045, 0.045], {
      ...STEEL,
      glow: 0.2,
      sides: 4,
    });
    sculpt.cylinder(0.22, 0.22, 0.8, { ...BRASS, sides: 8, at: [1.45, 1.15, side * 0.72], turn: SIDEWAYS });
  }
  return sculpt.finish({ plumes: smoke([1.75, 3.75, 0]) });
}

export function buggy(): Model {
  const sculpt = new Sculpt();
  const [canvas, black] = [paint("#969aa0", "cloth", 0.08), paint("#2a2a30", "wood")];
  sculpt.within({ turn: [0, -0.6, 0] }, () => {
    sculpt.box([1.4, 0.36, 0.8], { ...black, at: [0, 0.86, 0] });
    sculpt.slab(
      cornersOf([
        -0.68, 1.04, 0.45, 1.04, 0.45, 1.92, 0.66, 1.94, 0.6, 2.01, -0.1, 2.07, -0.62, 2.02, -0.7, 1.9,
      ]),
      0.84,
      canvas,
    );
    sculpt.within({ at: [0.45 + COAT, 1.55, 0], turn: [0, QUARTER, 0] }, () => {
      for (const side of SIDES)
        patch(sculpt, [0.32, 0.5], {
          ...paint("#22304a", "glass"),
          fade: "#5a7498",
          at: [side * 0.19, 0, 0],
        });
    });
    sculpt.within({ at: [-0.7 - COAT, 1.3, 0], turn: [0, -QUARTER, 0] }, () => {
      sculpt.sheet(rosette(3, 0.2), paint("#c8281f", "plain", 0.5));
      sculpt.sheet(rosette(3, 0.13), { ...paint("#ff8a2a", "plain", 0.7), at: [0, 0, COAT] });
      patch(sculpt, [0.3, 0.16], { ...paint("#22304a", "glass"), at: [0, 0.45, 0] });
    });
    for (const x of [-0.52, 0.52]) sculpt.rod([x, 0.47, -0.55], [x, 0.47, 0.55], [0.025, 0.025], IRON);
    for (const x of [-0.52, 0.52])
      sculpt.ring(0.1, 0.012, {
        ...IRON,
        sides: 6,
        at: [x, 0.58, 0],
        turn: [0, QUARTER, 0],
        scale: [3, 1, 1],
      });
    for (const side of SIDES) {
      for (const x of [-0.52, 0.52])
        spokedWheel(sculpt, 0.47, 12, { ...black, colour: "#4a4648" }, [x, 0.47, side * 0.52]);
      sculpt.within({ at: [0, 0, side * (0.42 + COAT)], turn: [0, side < 0 ? Math.PI : 0, 0] }, () => {
        patch(sculpt, [0.48, 0.78], { ...paint("#1e1a20"), fade: "#4a3426", at: [side * 0.14, 1.47, 0] });
        patch(sculpt, [0.24, 0.2], { ...paint("#22304a", "glass"), at: [-side * 0.4, 1.68, 0] });
      });
      // The shafts are tipped up, as they are when the horse is in the stable.
      tube(
        sculpt,
        [0.55, 0.5, side * 0.3, 0.85, 0.75, side * 0.3, 0.95, 1.3, side * 0.28, 1.1, 1.9, side * 0.22],
        [0.025, 0.016],
        { ...OAK, sides: 4 },
      );
      lantern(sculpt, [0.52, 1.75, side * 0.54]);
    }
    sculpt.light({ at: [0.52, 1.5, 0.6], colour: WARM_LIGHT, reach: 3 });
  });
  return sculpt.finish();
}
