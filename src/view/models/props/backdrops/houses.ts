import type { Look, PropModel } from "../../../../world/kit.ts";
import { cornersOf, rosette } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import { around, patch, QUARTER, SIDES, SIDEWAYS, symmetric, times } from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { barrel, lantern } from "../joinery.ts";
import { GILT, IRON, paint, SANDSTONE, varied, WARM_LIGHT } from "../palette.ts";
import {
  BRICK,
  building,
  CLAPBOARD,
  chimney,
  cupola,
  FIELDSTONE,
  facade,
  firTree,
  frontDoor,
  onWalls,
  PROUD,
  pitchedRoof,
  porchLight,
  repainted,
  SHINGLE,
  SLATE,
  shrub,
  smoke,
  spire,
  WHITEWASH,
  windows,
} from "./architecture.ts";

/** A gabled window on the slope of a roof, with its sill at `at`. */
export function dormer(sculpt: Sculpt, at: Triple): void {
  sculpt.within({ at }, () => {
    sculpt.slab(symmetric([0, 1.1, 0.36, 0.8, 0.36, 0]), 1.2, { ...WHITEWASH, at: [0, 0, -0.6] });
    sculpt.slab(symmetric([0, 1.22, 0.48, 0.82, 0.48, 0.74, 0, 1.12]), 1.34, { ...SLATE, at: [0, 0, -0.58] });
    windows(sculpt, [0], 0.15, { size: [0.42, 0.6] });
  });
}

export function cabin(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const [width, height, depth] = [4, 2.4, 3.2];
  const logs = repainted({ ...paint("#94663c", "wood", 0.12), bond: "boards", course: 0.3 }, look);
  onWalls(sculpt, [width, depth], (length, wall) => {
    facade(sculpt, [length, height], { ...logs, colour: "#cbbf9f" });
    if (wall % 2)
      sculpt.within({ at: [0, height, 0] }, () =>
        facade(sculpt, [length, 0.01], { ...logs, bond: "planks" }, 1.4),
      );
    times(8, (row) => {
      const at: Triple = [0, 0.13 + row * 0.29 + (wall % 2) * 0.12, -0.02];
      sculpt.cylinder(0.13, 0.12, length + 0.5, {
        ...varied(logs, row + wall * 9),
        sides: 6,
        at,
        turn: SIDEWAYS,
      });
    });
    sculpt.within({ at: [0, 0, 0.11] }, () => {
      if (wall !== 1)
        windows(sculpt, wall === 0 ? [-1.25, 1.25] : [0], 1, { size: [0.55, 0.65], shutters: "#3f6a4a" });
      if (wall > 0) return;
      frontDoor(sculpt, "#3f6a4a");
      porchLight(sculpt, 0.72, 2.1);
    });
  });
  sculpt.within({ at: [0, height, 0] }, () => pitchedRoof(sculpt, [width + 0.2, depth + 0.2], 1.5, SHINGLE));
  sculpt.within({ at: [2.35, 0, 0] }, () =>
    building(sculpt, { size: [0.7, 2.2, 1.5], cladding: FIELDSTONE }),
  );
  sculpt.slab(symmetric([0.28, 2.9, 0.76, 2.2]), 0.68, {
    ...FIELDSTONE,
    at: [2.35, 0, 0],
    turn: [0, QUARTER, 0],
  });
  chimney(sculpt, [2.38, 4.7, 0], 2, FIELDSTONE);
  firTree(sculpt, 4.2, [-2.1, 0, -2.1]);
  shrub(sculpt, 0.45, [-2.3, 0, 2.2]);
  return sculpt.finish({ plumes: smoke([2.38, 4.7, 0]) });
}

/** The face of a Georgian house: even rows of sashes, with a string course and a cornice. */
export function georgianWall(
  sculpt: Sculpt,
  length: number,
  height: number,
  across: readonly number[],
): void {
  windows(
    sculpt,
    across.filter((x) => x !== 0),
    0.9,
    { size: [0.52, 1.1] },
  );
  windows(sculpt, across, 2.95, { size: [0.52, 1] });
  patch(sculpt, [length - 0.2, 0.12], { ...SANDSTONE, at: [0, 2.55, 2 * PROUD] });
  sculpt.box([length - 0.02, 0.2, 0.24], { ...WHITEWASH, at: [0, height - 0.12, 0.02] });
}

export function brickHouse(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const dress = (wall: number, length: number): void => {
    if (wall !== 2) georgianWall(sculpt, length, 4.5, wall ? [-0.9, 0.9] : [-2.1, -1.15, 0, 1.15, 2.1]);
    if (wall > 0) return;
    frontDoor(sculpt, "#27405c");
    porchLight(sculpt, 0.68, 2.2);
  };
  building(sculpt, {
    size: [5.6, 4.5, 3.8],
    cladding: repainted(BRICK, look),
    roof: { rise: 1.8, tiles: SLATE },
    dress,
  });
  for (const side of SIDES) {
    chimney(sculpt, [side * 2.4, 7.3, 0], 1.8);
    dormer(sculpt, [side * 1.1, 4.85, 1.7]);
    for (const x of [1.2, 2.3]) shrub(sculpt, 0.38, [side * x, 0, 2.45]);
  }
  return sculpt.finish({ plumes: smoke([-2.4, 7.3, 0]) });
}

export function shop(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const shutters = "#33504a";
  const dress = (wall: number): void => {
    if (wall % 2) {
      windows(sculpt, [-0.9, 0.9], 1, { shutters });
      windows(sculpt, [0], 3.3, { shutters });
    }
    if (wall > 0) return;
    windows(sculpt, [-1.95, -1.3, 1.3, 1.95], 0.85, { size: [0.5, 1.25] });
    frontDoor(sculpt, "#8c3028");
    porchLight(sculpt, -0.76, 2.3);
  };
  sculpt.within({ at: [0, 0, -0.5] }, () => {
    building(sculpt, {
      size: [5.2, 2.8, 3.8],
      cladding: repainted({ ...CLAPBOARD, colour: "#e6d3a0" }, look),
      roof: { rise: 2.3, tiles: SHINGLE },
      dress,
    });
    for (const x of [-1.6, 0, 1.6]) dormer(sculpt, [x, 3.25, 1.7]);
    chimney(sculpt, [-2.1, 6, 0], 1.8);
  });
  sculpt.box([0.14, 3.4, 0.14], { ...WHITEWASH, at: [2.9, 1.7, 2.7] });
  sculpt.box([1.4, 0.08, 0.08], { ...IRON, at: [2.3, 3.2, 2.7] });
  const sign = sculpt.limb([2.15, 3.18, 2.7], () => {
    const board = symmetric([0, -0.1, 0.2, -0.18, 0.42, -0.16, 0.42, -0.9, 0, -1.05]);
    sculpt.slab(board, 0.05, paint(shutters, "wood", 0.2));
    for (const x of [-0.3, 0.3]) sculpt.box([0.025, 0.2, 0.025], { ...IRON, at: [x, -0.09, 0] });
    around(sculpt, 2, () => {
      const crown = symmetric([0, -0.33, 0.1, -0.55, 0.28, -0.4, 0.2, -0.75]);
      sculpt.sheet(crown, { ...GILT, glow: 0.6, at: [0, 0, 0.025 + PROUD] });
    });
  });
  barrel(sculpt, 0.32, 0.75, 8, { at: [-2.3, 0, 1.95] });
  return sculpt.finish({
    plumes: smoke([-2.1, 6, -0.5]),
    animate: (motion) => {
      sign.rotation.x = 0.1 * Math.sin(motion.time * 1.4);
    },
  });
}

/** A long, low workshop with a chimney for each hearth, and its doors open on the fire. */
export function smithy(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const shutters = "#4a2c22";
  const dress = (wall: number): void => {
    windows(sculpt, wall % 2 ? [0] : [-2.2, -1.35, 1.35, 2.2], 1, { size: [0.4, 0.7], shutters });
    if (wall > 0) return;
    patch(sculpt, [1.1, 1.95], {
      ...paint("#ff7a26", "plain", 1),
      fade: "#3a1410",
      at: [0, 0.98, 2 * PROUD],
    });
    patch(sculpt, [1.4, 0.14], { ...paint(shutters, "wood"), at: [0, 2.02, 3 * PROUD] });
    sculpt.sheet(symmetric([0.3, 0.75, 0.26, 0.62, 0.08, 0.55, 0.18, 0.4, 0.2, 0]), {
      ...IRON,
      at: [0, 0, 3 * PROUD],
    });
    for (const side of SIDES)
      sculpt.box([0.06, 1.95, 0.55], { ...paint(shutters, "wood", 0.1), at: [side * 0.6, 0.98, 0.29] });
    sculpt.light({ at: [0, 1.2, 0.7], colour: WARM_LIGHT, reach: 4.5 });
  };
  building(sculpt, {
    size: [5.8, 2.4, 3.4],
    cladding: repainted({ ...CLAPBOARD, colour: "#b9ab94" }, look),
    roof: { rise: 1.6, tiles: SHINGLE },
    dress,
  });
  for (const x of [-2.1, -0.7, 0.7, 2.1]) chimney(sculpt, [x, 5.1, -0.3], 1.7);
  barrel(sculpt, 0.32, 0.75, 8, { at: [-1.8, 0, 2.2] });
  return sculpt.finish({ plumes: smoke([0.7, 5.1, -0.3]) });
}

export function mansion(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cladding = repainted(BRICK, look);
  const dress = (wall: number, length: number): void => {
    if (wall !== 2) georgianWall(sculpt, length, 4.6, wall ? [-1, 1] : [-2, -1.1, 0, 1.1, 2]);
    if (wall > 0) return;
    frontDoor(sculpt, "#3a2a26");
    sculpt.box([1.3, 0.08, 0.5], { ...WHITEWASH, at: [0, 2.62, 0.26] });
    sculpt.box([1.3, 0.04, 0.04], { ...IRON, at: [0, 3.15, 0.48] });
    times(7, (bar) => patch(sculpt, [0.03, 0.5], { ...IRON, at: [(bar - 3) * 0.2, 2.9, 0.48] }));
  };
  sculpt.within({ at: [0, 0, -0.9] }, () => {
    building(sculpt, { size: [5.2, 4.6, 4.2], cladding, dress });
    sculpt.within({ at: [0, 4.6, 0], scale: [1, 1, 0.82] }, () =>
      spire(sculpt, 4, [0, 0, 3.95, 0, 1.9, 1.9, 0, 1.92], SLATE),
    );
    for (const x of [-1.1, 0, 1.1]) dormer(sculpt, [x, 4.85, 2.1]);
    sculpt.box([2.6, 0.3, 2.1], { ...WHITEWASH, at: [0, 6.62, 0] });
    for (const side of SIDES) chimney(sculpt, [side * 1.6, 7.6, 0], 1.8, cladding);
    cupola(sculpt, { at: [0, 7.1, 0], scale: [1.2, 1.2, 1.2] });
  });
  for (const side of SIDES) {
    sculpt.box([2.1, 0.7, 0.25], { ...cladding, at: [side * 2.15, 0.35, 2.9] });
    sculpt.box([2.14, 0.08, 0.33], { ...WHITEWASH, at: [side * 2.15, 0.74, 2.9] });
    shrub(sculpt, 0.45, [side * 1.9, 0.2, 2.1]);
    sculpt.box([0.42, 1.5, 0.42], { ...cladding, at: [side * 1, 0.75, 2.9] });
    sculpt.box([0.52, 0.1, 0.52], { ...WHITEWASH, at: [side * 1, 1.55, 2.9] });
    lantern(sculpt, [side * 1, 2, 2.9]);
    sculpt.light({ at: [side * 1, 1.75, 2.9], colour: WARM_LIGHT, reach: 4.5 });
  }
  sculpt.rod([2.7, 0, 2.2], [2.7, 7, 2.2], [0.06, 0.035], { ...WHITEWASH, sides: 4 });
  const flag = sculpt.limb([2.7, 6.6, 2.2], () => {
    sculpt.slab(
      cornersOf([0, 0.35, -1.2, 0.3, -0.95, 0, -1.2, -0.3, 0, -0.35]),
      0.02,
      paint("#3558b0", "cloth", 0.3),
    );
    sculpt.slab(rosette(10, 0.24, 0.1), 0.05, { ...GILT, glow: 0.5, at: [-0.42, 0, 0] });
  });
  return sculpt.finish({ animate: ({ time }) => flag.rotation.set(0, 0.3 * Math.sin(time * 1.7), 0) });
}
