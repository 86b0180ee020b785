import type { Look, PropModel } from "../../../../world/kit.ts";
import { cornersOf } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  bezel,
  disc,
  FORWARD,
  patch,
  QUARTER,
  SIDES,
  staggered,
  stroke,
  symmetric,
  TURN,
  times,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import type { Colouring } from "../palette.ts";
import { IRON, LAMPLIGHT, OAK, paint, STEEL, shaded, varied, WALNUT } from "../palette.ts";
import { hayBale } from "../village/outdoors.ts";
import {
  BARN_BOARD,
  BRICK,
  building,
  CLAPBOARD,
  chimney,
  cupola,
  FIELDSTONE,
  frontDoor,
  PROUD,
  porchLight,
  repainted,
  SHINGLE,
  SLATE,
  shrub,
  smoke,
  WHITEWASH,
  windows,
} from "./architecture.ts";

function hexSign(sculpt: Sculpt, y: number): void {
  disc(sculpt, 0.5, { ...WHITEWASH, glow: 0.4, sides: 16, at: [0, y, 2 * PROUD] });
  bezel(sculpt, [0.42, 0.47], 0, { ...paint("#2f5fa8", "plain", 0.4), sides: 16, at: [0, y, 3 * PROUD] });
  times(8, (ray) => {
    const point = paint(ray % 2 ? "#e8a92c" : "#2f5fa8", "plain", 0.4);
    sculpt.sheet(symmetric([0, 0.41, 0.085, 0.22, 0, 0]), {
      ...point,
      at: [0, y, 3 * PROUD],
      turn: [0, 0, (ray * TURN) / 8],
    });
  });
}

function barnDoors(sculpt: Sculpt, boards: Colouring): void {
  patch(sculpt, [0.5, 2], { ...LAMPLIGHT, colour: "#f09a3a", fade: "#ffd98a", at: [0, 1, 2 * PROUD] });
  for (const side of SIDES) {
    sculpt.within({ at: [side * 0.72, 1.05, 0.06] }, () => {
      sculpt.box([1, 2, 0.06], { ...boards, colour: shaded(boards, 0.7) });
      const brace = [
        -0.45, -0.95, 0.45, -0.95, 0.45, 0.95, -0.45, 0.95, -0.45, -0.95, 0.45, 0.95, -0.45, 0.95, 0.45,
        -0.95,
      ];
      stroke(sculpt, brace, 0.09, { ...WHITEWASH, at: [0, 0, 0.03 + PROUD] });
    });
  }
  sculpt.box([3, 0.08, 0.12], { ...IRON, at: [0, 2.1, 0.06] });
}

export function barn(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cladding = repainted(BARN_BOARD, look);
  sculpt.within({ at: [-0.8, 0, -0.3] }, () => {
    building(sculpt, { size: [4.3, 0.9, 4.6], cladding: FIELDSTONE });
    sculpt.slab(cornersOf([0, 0, 1.25, 0, 0, 0.9]), 2.4, {
      ...paint("#8a7a58", "stone"),
      at: [0, 0, 2.3],
      turn: [0, -QUARTER, 0],
    });
    sculpt.within({ at: [0, 0.9, 0] }, () => {
      const dress = (wall: number): void => {
        if (wall > 0) {
          windows(sculpt, [-1.3, 0, 1.3], 1.2, { size: [0.5, 0.6] });
          return;
        }
        barnDoors(sculpt, cladding);
        hexSign(sculpt, 3.75);
        windows(sculpt, [-1.1, 1.1], 2.45, { size: [0.45, 0.5] });
        porchLight(sculpt, 0, 2.8);
      };
      building(sculpt, {
        size: [4.3, 3.2, 4.6],
        cladding,
        roof: { rise: 2, tiles: SLATE, gableFront: true },
        dress,
      });
      cupola(sculpt, { at: [0, 5.3, 0.8], scale: [0.7, 0.7, 0.7] });
    });
  });
  sculpt.within({ at: [2.35, 0, 0.7] }, () => {
    times(7, (ring) => {
      vase(sculpt, [0.85, ring, 0.85, ring + 0.92], varied(paint("#c9c4b4", "stone", 0.12), ring, 0.1));
      vase(sculpt, [0.86, ring + 0.92, 0.86, ring + 1], IRON);
    });
    vase(sculpt, [0.85, 6.98, 0.92, 7, 0.8, 7.4, 0.45, 7.75, 0, 7.9], { ...STEEL, glow: 0.15 });
    for (const x of [-0.16, 0.16]) sculpt.box([0.035, 6.8, 0.035], { ...IRON, at: [x, 3.4, 0.88] });
    times(16, (rung) => patch(sculpt, [0.3, 0.035], { ...IRON, at: [0, 0.4 + rung * 0.4, 0.885] }));
  });
  hayBale(sculpt, 1, { at: [1.2, 0, 2.6], turn: [0, 0.3, 0] });
  hayBale(sculpt, 2, { at: [1.95, 0, 2.4], turn: [0, -0.2, 0] });
  return sculpt.finish();
}

export function farmhouse(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const shutters = "#2f5c46";
  sculpt.within({ at: [0, 0, -0.7] }, () => {
    const dress = (wall: number): void => {
      const across = wall % 2 ? [-0.9, 0.9] : [-1.7, 1.7];
      windows(sculpt, across, 0.95, { shutters });
      windows(sculpt, wall % 2 ? across : [...across, 0], 3.25, { shutters });
      if (wall % 2) windows(sculpt, [0], 4.8, { size: [0.4, 0.5] });
      if (wall > 0) return;
      frontDoor(sculpt, shutters);
      porchLight(sculpt, 0.8, 2.05);
    };
    building(sculpt, {
      size: [5.2, 4.5, 3.8],
      cladding: repainted(CLAPBOARD, look),
      roof: { rise: 1.6, tiles: SLATE },
      dress,
    });
    chimney(sculpt, [1.9, 7, 0], 1.6);
  });
  sculpt.box([5.2, 0.1, 1.4], { ...OAK, at: [0, 0.04, 1.9] });
  sculpt.box([5.5, 0.08, 1.7], { ...SLATE, at: [0, 2.74, 1.98], turn: [0.3, 0, 0] });
  sculpt.box([5.2, 0.18, 0.1], { ...WHITEWASH, at: [0, 2.44, 2.5] });
  for (const side of SIDES) {
    for (const x of [0.8, 2.5]) sculpt.box([0.13, 2.3, 0.13], { ...WHITEWASH, at: [side * x, 1.24, 2.5] });
    sculpt.box([1.7, 0.06, 0.08], { ...WHITEWASH, at: [side * 1.65, 0.85, 2.5] });
    times(7, (baluster) =>
      sculpt.box([0.05, 0.75, 0.05], { ...WHITEWASH, at: [side * (1.02 + baluster * 0.21), 0.46, 2.5] }),
    );
    for (const x of [1.3, 2.3]) shrub(sculpt, 0.3, [side * x, 0, 2.92]);
  }
  return sculpt.finish({ plumes: smoke([1.9, 7, -0.7]) });
}

function sail(sculpt: Sculpt): void {
  sculpt.box([0.1, 3, 0.1], { ...WALNUT, at: [0, 1.5, 0] });
  sculpt.box([0.66, 2.3, 0.02], { ...paint("#f2e8d0", "cloth", 0.25), at: [0.37, 1.8, -0.03] });
  times(7, (bar) => patch(sculpt, [0.95, 0.04], { ...WALNUT, at: [0.27, 0.68 + bar * 0.375, 0] }));
  for (const x of [-0.2, 0.38, 0.72]) patch(sculpt, [0.035, 2.3], { ...WALNUT, at: [x, 1.8, 0] });
}

/** A post mill: the whole body turns on its trestle, pushed round by the tail pole. */
export function windmill(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  sculpt.box([0.45, 2.4, 0.45], { ...WALNUT, at: [0, 1.4, -0.3] });
  sculpt.within({ at: [0, 0, -0.3] }, () =>
    staggered(sculpt, 4, (leg) => {
      sculpt.box([0.6, 0.45, 0.6], { ...BRICK, at: [0, 0.22, 1.7] });
      sculpt.box([0.22, 0.2, 1.8], { ...OAK, at: [0, 0.55 + leg * 0.01, 1] });
      sculpt.rod([0, 0.6, 1.65], [0, 2.2, 0.15], [0.12, 0.12], { ...OAK, sides: 4 });
    }),
  );
  const dress = (wall: number): void => {
    windows(sculpt, wall % 2 ? [-0.6, 0.6] : [0], wall % 2 ? 1.6 : 0.8, { size: [0.45, 0.6] });
    if (wall === 0) porchLight(sculpt, 0.8, 0.35);
  };
  sculpt.within({ at: [0, 2.4, -0.3] }, () => {
    sculpt.box([2.5, 0.16, 2.9], WALNUT);
    building(sculpt, {
      size: [2.4, 3.3, 2.8],
      cladding: repainted(CLAPBOARD, look),
      roof: { rise: 1.2, tiles: SHINGLE, gableFront: true },
      dress,
    });
  });
  sculpt.rod([0, 2.4, -1.5], [0, 0.4, -3.1], [0.1, 0.07], OAK);
  const sails = sculpt.limb([0, 5.7, 1.75], () => {
    sculpt.cylinder(0.18, 0.14, 0.9, { ...IRON, sides: 6, at: [0, 0, -0.28], turn: FORWARD });
    times(4, (index) => sculpt.within({ turn: [0, 0, index * QUARTER] }, () => sail(sculpt)));
  });
  return sculpt.finish({ animate: ({ time }) => sails.rotation.set(0, 0, 0.6 + time * 0.35) });
}
