import type { Look, PropModel } from "../../../../world/kit.ts";
import { arc } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  moulding,
  patch,
  SIDES,
  SIDEWAYS,
  squareOn,
  stroke,
  TURN,
  times,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { archway, atCorners, barrel, dial, hand } from "../joinery.ts";
import { GILT, LAMPLIGHT, paint, SANDSTONE, shaded, varied } from "../palette.ts";
import {
  BRICK,
  building,
  CLAPBOARD,
  chimney,
  facade,
  frontDoor,
  PROUD,
  porchLight,
  railFence,
  repainted,
  SHINGLE,
  SLATE,
  shrub,
  spire,
  WHITEWASH,
  windows,
} from "./architecture.ts";

const TALL = { size: [0.6, 1.6], arched: true } as const;

export function towerClock(sculpt: Sculpt, y: number): void {
  sculpt.within({ at: [0, y, 2 * PROUD], scale: [1, 1, 2] }, () => {
    dial(sculpt, 0.36, {});
    for (const [length, roll] of [
      [0.3, 0],
      [0.22, 2.1],
    ] as const)
      hand(sculpt, length, { at: [0, 0, 0.022], turn: [0, 0, roll] });
  });
}

export function church(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cladding = repainted(BRICK, look);
  sculpt.within({ at: [0, 0, -0.8] }, () =>
    building(sculpt, {
      size: [4.4, 3.2, 4.4],
      cladding,
      roof: { rise: 2, tiles: SLATE, gableFront: true },
      dress: (wall) => windows(sculpt, wall % 2 ? [-1.3, 0, 1.3] : [-1.5, 1.5], 1, TALL),
    }),
  );
  sculpt.within({ at: [0, 0, 1.7] }, () => {
    const dress = (wall: number): void => {
      if (wall > 0) return;
      towerClock(sculpt, 4.6);
      frontDoor(sculpt, "#7a2a26");
      windows(sculpt, [0], 3, { size: [0.45, 0.85], arched: true });
      porchLight(sculpt, 0.7, 2.4);
    };
    building(sculpt, { size: [1.8, 5.3, 1.8], cladding, dress });
    sculpt.box([2.1, 0.18, 2.1], { ...WHITEWASH, at: [0, 5.36, 0] });
    moulding(sculpt, [0.8, 5.45, 0.8, 6.6, 0.95, 6.72], { ...WHITEWASH, ...squareOn(8), faceted: true });
    around(sculpt, 8, (side) =>
      sculpt.sheet(archway(0.36, 0.8), { ...(side % 2 ? SLATE : LAMPLIGHT), at: [0, 5.65, 0.755] }),
    );
    spire(sculpt, 8, [0.97, 6.72, 0.55, 7.1, 0, 9.6], { ...SLATE, colour: "#8892a8" });
    sculpt.box([0.06, 0.6, 0.06], { ...GILT, glow: 0.5, at: [0, 9.68, 0] });
    sculpt.box([0.34, 0.06, 0.05], { ...GILT, glow: 0.5, at: [0, 9.78, 0] });
  });
  for (const side of SIDES) shrub(sculpt, 0.45, [side * 1.7, 0, 2.1]);
  return sculpt.finish();
}

export function schoolhouse(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const dress = (wall: number): void => {
    windows(sculpt, wall % 2 ? [-1.3, 0, 1.3] : [-1.25, 1.25], 1, { size: [0.55, 1.2] });
    if (wall > 0) return;
    frontDoor(sculpt, "#a8342c");
    patch(sculpt, [1.3, 0.4], { ...paint("#2e3a42"), at: [0, 3.3, 2 * PROUD] });
    const letters = [
      [-0.42, -0.12, -0.32, 0.12, -0.22, -0.12, -0.26, -0.03, -0.38, -0.03],
      [-0.07, -0.12, -0.07, 0.12, 0.06, 0.07, -0.05, 0, 0.08, -0.07, -0.07, -0.12],
      arc([0.33, 0], 0.12, 0.8, 5.5, 6).flat(),
    ];
    for (const letter of letters)
      stroke(sculpt, letter, 0.035, { ...WHITEWASH, glow: 0.6, at: [0, 3.3, 3 * PROUD] });
    porchLight(sculpt, 0, 2.9);
  };
  building(sculpt, {
    size: [3.8, 2.8, 4.6],
    cladding: repainted(CLAPBOARD, look),
    roof: { rise: 1.6, tiles: SLATE, gableFront: true },
    dress,
  });
  const bell = sculpt.within({ at: [0, 4.5, 1.7] }, () => {
    sculpt.box([0.9, 0.7, 0.9], { ...WHITEWASH, at: [0, -0.1, 0] });
    atCorners([0.72, 0.72], (x, z) => sculpt.box([0.09, 0.9, 0.09], { ...WHITEWASH, at: [x, 0.7, z] }));
    spire(sculpt, 4, [0, 1.12, 0.8, 1.12, 0, 1.85], paint("#a8342c", "stone", 0.12));
    return sculpt.limb([0, 1.1, 0], () =>
      vase(sculpt, [0, -0.5, 0.26, -0.55, 0.17, -0.4, 0.13, -0.15, 0, -0.05], {
        ...GILT,
        glow: 0.45,
        sides: 8,
      }),
    );
  });
  chimney(sculpt, [0, 5.2, -1.6], 1.2);
  for (const side of SIDES) railFence(sculpt, 2, WHITEWASH, { at: [side * 2.1, 0, 3.1] });
  return sculpt.finish({ animate: ({ time }) => bell.rotation.set(0, 0, 0.15 * Math.sin(time * 2)) });
}

export function marketHouse(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cladding = repainted(BRICK, look);
  const terracotta = paint("#b85a38", "stone", 0.12);
  const dress = (wall: number): void => {
    if (wall % 2) windows(sculpt, [-1.4, -0.3], 1, TALL);
    if (wall > 0) return;
    frontDoor(sculpt, "#2f5c46");
    windows(sculpt, [-0.95, 0.95], 0.7, { ...TALL, size: [0.5, 1.4] });
    windows(sculpt, [-0.75, 0, 0.75], 2.95, { arched: true });
    towerClock(sculpt, 4.7);
    porchLight(sculpt, 0, 2.8);
    times(9, (square) =>
      patch(sculpt, [0.2, 0.2], {
        ...(square % 2 ? SLATE : WHITEWASH),
        at: [(square - 4) * 0.3, 4.1, 2 * PROUD],
        turn: [0, 0, Math.PI / 4],
      }),
    );
  };
  sculpt.within({ at: [0, 0, -0.4] }, () =>
    building(sculpt, {
      size: [4.6, 3.6, 4.6],
      cladding,
      roof: { rise: 2.4, tiles: SLATE, gableFront: true },
      dress,
    }),
  );
  for (const side of SIDES) {
    sculpt.within({ at: [side * 2.2, 0, 1.6] }, () => {
      const dressTower = (wall: number): void => {
        if (wall === 2) return;
        windows(sculpt, [0], 1.2, { size: [0.4, 1.1], arched: true });
        windows(sculpt, [-0.28, 0.28], 4.3, { size: [0.28, 0.85] });
        patch(sculpt, [1.3, 0.2], { ...SANDSTONE, at: [0, 3.6, 2 * PROUD] });
      };
      building(sculpt, { size: [1.45, 5.6, 1.45], cladding, dress: dressTower });
      spire(sculpt, 4, [0, 5.6, 1.35, 5.6, 0.85, 6.1, 0, 7.8], terracotta);
      bead(sculpt, 0.1, { ...GILT, at: [0, 7.85, 0], scale: [1, 2, 1] });
    });
  }
  return sculpt.finish();
}

export function magazine(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cladding = repainted(BRICK, look);
  const sideOf = (out: number): number => 2 * out * Math.tan(TURN / 16);
  around(sculpt, 8, (wall) => {
    sculpt.within({ at: [0, 0, 1.9] }, () => {
      facade(sculpt, [sideOf(1.9), 4.4], cladding);
      if (wall % 2 === 0) windows(sculpt, [0], 3, { size: [0.45, 0.7], shutters: "#e8e2d0" });
      if (wall > 0) return;
      frontDoor(sculpt, "#4a3a30");
      porchLight(sculpt, 0, 2.8);
    });
    if (wall === 0) return;
    sculpt.box([sideOf(3.05), 1.3, 0.2], { ...varied(cladding, wall, 0.12), at: [0, 0.65, 2.93] });
    sculpt.within({ at: [0, 0, 3.04] }, () => facade(sculpt, [sideOf(3.04), 1.28], cladding));
    sculpt.cylinder(0.15, 0.15, sideOf(3.15), {
      ...SANDSTONE,
      sides: 4,
      at: [0, 1.32, 2.95],
      turn: SIDEWAYS,
    });
  });
  moulding(sculpt, [2.06, 4.25, 2.3, 4.45], { ...WHITEWASH, ...squareOn(8), faceted: true });
  times(9, (row) => {
    const edge = (step: number): number[] => [2.35 * (1 - step / 9), 4.45 + step * 0.45];
    spire(sculpt, 8, [...edge(row), ...edge(row + 1)], {
      ...varied(SHINGLE, row, 0.12),
      fade: shaded(SHINGLE, 0.6),
    });
  });
  bead(sculpt, 0.13, { ...GILT, sides: 6, at: [0, 8.55, 0], scale: [1, 2, 1] });
  for (const side of SIDES) barrel(sculpt, 0.28, 0.66, 8, { at: [side * 0.98, 0, 2.35] });
  return sculpt.finish();
}
