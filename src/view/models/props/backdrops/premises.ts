import type { Look, PropModel } from "../../../../world/kit.ts";
import { rosette } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import { patch, SIDES, times } from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { atCorners, barrel } from "../joinery.ts";
import { GILT, INK, IRON, OAK, paint, SANDSTONE, SHADOW } from "../palette.ts";
import {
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
import { towerClock } from "./civic.ts";
import { dormer, georgianWall } from "./houses.ts";

// Other forms of the farmhouse, the brick house, the shop and the cabin.

function entrance(sculpt: Sculpt, colour: string): void {
  frontDoor(sculpt, colour);
  porchLight(sculpt, 0.75, 2.2);
}

function nameBoard(sculpt: Sculpt, width: number, y: number, colour: string): void {
  patch(sculpt, [width, 0.42], { ...paint(colour, "wood", 0.15), at: [0, y, 2 * PROUD] });
  const gilt = { ...GILT, glow: 0.5 };
  for (const side of SIDES) patch(sculpt, [width, 0.04], { ...gilt, at: [0, y + side * 0.19, 3 * PROUD] });
  for (const x of [-2, -1, 0, 1, 2])
    sculpt.sheet(rosette(10, 0.15 - Math.abs(x) * 0.025, 0.05), {
      ...gilt,
      at: [x * width * 0.17, y, 3 * PROUD],
    });
}

export function tavern(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const shutters = "#2e3a42";
  const dress = (wall: number): void => {
    windows(sculpt, wall % 2 ? [0] : wall ? [] : [-4.4, -3, -1.6, 1.6, 3, 4.4], 0.9, {
      size: [0.55, 1.15],
      shutters,
    });
    if (wall === 0) entrance(sculpt, shutters);
  };
  building(sculpt, {
    size: [10.6, 2.8, 3.4],
    cladding: repainted(CLAPBOARD, look),
    roof: { rise: 2.2, tiles: SHINGLE },
    dress,
  });
  for (const x of [-4.2, -2.1, 0, 2.1, 4.2]) dormer(sculpt, [x, 3.2, 1.55]);
  for (const side of SIDES) chimney(sculpt, [side * 3.15, 6.2, 0], 1.7);
  return sculpt.finish({ plumes: smoke([3.15, 6.2, 0]) });
}

/** Grey boards and tiny windows, under a roof as tall as its walls. */
export function cloister(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cladding = repainted({ ...CLAPBOARD, colour: "#8f8c88" }, look);
  const dress = (wall: number): void => {
    const across = wall % 2 ? [-1, 1] : wall ? [] : [-3.2, -2, -1, 1, 2, 3.2];
    for (const sill of [1.1, 2.5, ...(wall % 2 ? [4] : [])])
      windows(sculpt, across, sill, { size: [0.3, 0.34] });
    if (wall === 0) sculpt.within({ scale: [0.8, 0.68, 1] }, () => entrance(sculpt, "#4a4440"));
  };
  building(sculpt, {
    size: [8, 3.5, 4.2],
    cladding,
    roof: { rise: 4, tiles: paint("#5e5c62", "stone", 0.08) },
    dress,
  });
  for (const x of [-2.6, 0, 2.6])
    sculpt.within({ at: [x, 4.3, 1.85], scale: [0.65, 0.65, 0.65] }, () => dormer(sculpt, [0, 0, 0]));
  for (const x of [-1.3, 1.3])
    sculpt.within({ at: [x, 5.8, 1.05], scale: [0.6, 0.6, 0.6] }, () => dormer(sculpt, [0, 0, 0]));
  chimney(sculpt, [0, 8.3, 0], 1.2, FIELDSTONE);
  return sculpt.finish();
}

/** It turns its gable to the street. */
export function gabledShop(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const isBrick = look.model === "brick-house";
  const [width, front] = isBrick ? [4.6, 1.9] : [3.5, 1.4];
  const dress = (wall: number): void => {
    if (wall % 2) windows(sculpt, [-1.1, 1.1], 1, { shutters: "#3a4a5c" });
    if (wall > 0) return;
    entrance(sculpt, isBrick ? "#e8e2d0" : "#27405c");
    windows(sculpt, [-width / 3, width / 3], 0.8, { size: [0.7, 1.2] });
    nameBoard(sculpt, 2.2, 2.7, "#27405c");
    windows(sculpt, [0], 3.4, { shutters: "#3a4a5c" });
  };
  const cladding = repainted(isBrick ? BRICK : { ...CLAPBOARD, colour: "#a9c4c8" }, look);
  sculpt.within({ at: [0, 0, front - 2.3] }, () => {
    building(sculpt, {
      size: [width, 3.1, 4.6],
      cladding,
      roof: { rise: width * 0.62, tiles: SHINGLE, gableFront: true },
      dress,
    });
    chimney(sculpt, [0, 4 + width * 0.62, -1.4], 1.5);
  });
  return sculpt.finish();
}

/** A pale hall whose whole front is clocks. */
export function clockShop(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const dress = (wall: number): void => {
    if (wall % 2) windows(sculpt, [-1, 1], 1, { size: [0.55, 1.5], arched: true });
    if (wall > 0) return;
    entrance(sculpt, "#27405c");
    sculpt.within({ at: [0, 3.9, 0], scale: [2.6, 2.6, 1] }, () => towerClock(sculpt, 0));
    for (const side of SIDES) {
      windows(sculpt, [side * 1.75], 0.8, { size: [0.8, 1.4], arched: true });
      sculpt.within({ at: [side * 1.8, 3, 0], turn: [0, 0, side] }, () => towerClock(sculpt, 0));
    }
  };
  const cladding = repainted({ ...FIELDSTONE, colour: "#dccfae" }, look);
  sculpt.within({ at: [0, 0, -0.6] }, () =>
    building(sculpt, {
      size: [5.4, 3.8, 4],
      cladding,
      roof: { rise: 2, tiles: SLATE, gableFront: true },
      dress,
    }),
  );
  return sculpt.finish();
}

/** A lean-to roof on posts, along a front whose wall is at `z`. */
function veranda(sculpt: Sculpt, half: number, z: number, hasRail: boolean): void {
  sculpt.box([2 * half + 0.2, 0.08, 1.45], { ...SLATE, at: [0, 2.6, z + 0.68], turn: [0.24, 0, 0] });
  sculpt.box([2 * half, 0.16, 0.1], { ...WHITEWASH, at: [0, 2.36, z + 1.2] });
  sculpt.box([2 * half, 0.08, 1.3], { ...OAK, at: [0, 0.03, z + 0.65] });
  for (const side of SIDES) {
    for (const x of [0.85, half - 0.1])
      sculpt.box([0.12, 2.3, 0.12], { ...WHITEWASH, at: [side * x, 1.15, z + 1.2] });
    if (!hasRail) continue;
    sculpt.box([half - 0.95, 0.06, 0.07], { ...WHITEWASH, at: [(side * (half + 0.75)) / 2, 0.8, z + 1.2] });
    times(7, (bar) =>
      patch(sculpt, [0.05, 0.75], {
        ...WHITEWASH,
        at: [side * (1.1 + (bar * (half - 1.4)) / 6), 0.42, z + 1.2],
      }),
    );
  }
}

export function station(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const dress = (wall: number): void => {
    windows(sculpt, wall % 2 ? [0] : [-1.7, 1.7], 0.9, { size: [0.7, 1.2], arched: true });
    if (wall > 0) return;
    entrance(sculpt, "#7a2a26");
    nameBoard(sculpt, 2.8, 3.1, "#7a2a26");
  };
  const cladding = repainted({ ...CLAPBOARD, colour: "#e2b85c" }, look);
  building(sculpt, {
    size: [5.6, 3.5, 2.8],
    cladding,
    roof: { rise: 1.2, tiles: paint("#8c3a30", "stone", 0.1) },
    dress,
  });
  veranda(sculpt, 3, 1.4, false);
  cupola(sculpt, { at: [0, 5, 0], scale: [0.8, 0.8, 0.8] });
  return sculpt.finish();
}

export function porchedHouse(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const dress = (wall: number, length: number): void => {
    if (wall !== 2) georgianWall(sculpt, length, 4.6, wall ? [-0.9, 0.9] : [-2.1, -1.15, 0, 1.15, 2.1]);
    if (wall === 0) entrance(sculpt, "#7a2a26");
  };
  building(sculpt, {
    size: [5.6, 4.6, 3.8],
    cladding: repainted(BRICK, look),
    roof: { rise: 1.7, tiles: SHINGLE },
    dress,
  });
  veranda(sculpt, 3.1, 1.9, true);
  for (const side of SIDES) chimney(sculpt, [side * 2.4, 7.2, 0], 1.7);
  return sculpt.finish({ plumes: smoke([2.4, 7.2, 0]) });
}

export function brewery(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cladding = repainted({ ...BRICK, colour: "#b8703e", course: 0.22 }, look);
  const dress = (wall: number): void => {
    const across = wall % 2 ? [-1, 1] : wall ? [] : [-1.7, 1.7];
    for (const sill of [0.9, 3.3]) windows(sculpt, across, sill, { size: [0.65, 1.3], arched: true });
    if (wall > 0) return;
    entrance(sculpt, "#2f5c46");
    nameBoard(sculpt, 4, 2.75, "#2f5c46");
    windows(sculpt, [0], 5, { size: [0.8, 1.1], arched: true });
    sculpt.box([0.14, 0.14, 1.1], { ...OAK, at: [0, 6.4, 0.55] });
    sculpt.box([0.03, 1.8, 0.03], { ...INK, at: [0, 5.5, 0.95] });
    barrel(sculpt, 0.36, 0.85, 8, { at: [0, 3.8, 0.95] });
  };
  building(sculpt, {
    size: [5.2, 5.2, 3.8],
    cladding,
    roof: { rise: 2, tiles: SLATE, gableFront: true },
    dress,
  });
  sculpt.cylinder(0.5, 0.3, 8.4, { ...cladding, sides: 6, faceted: true, at: [2.8, 4.2, -1.2] });
  return sculpt.finish({ plumes: smoke([2.8, 8.4, -1.2]) });
}

/** Low and thick, with bars at its windows and a walled yard. */
export function gaol(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cladding = repainted({ ...BRICK, colour: "#86483a" }, look);
  const dress = (wall: number): void => {
    for (const x of wall === 0 ? [-1.3, 1.3] : [0]) {
      patch(sculpt, [0.85, 0.8], { ...SANDSTONE, at: [x, 1.7, 2 * PROUD] });
      patch(sculpt, [0.65, 0.6], { ...SHADOW, at: [x, 1.7, 3 * PROUD] });
      times(4, (bar) =>
        patch(sculpt, [0.04, 0.6], { ...SANDSTONE, at: [x + (bar - 1.5) * 0.14, 1.7, 4 * PROUD] }),
      );
    }
    if (wall > 0) return;
    patch(sculpt, [1.2, 2.05], { ...SANDSTONE, at: [0, 1.02, 2 * PROUD] });
    patch(sculpt, [0.95, 1.9], { ...paint("#4a3428", "wood"), at: [0, 0.95, 3 * PROUD] });
    for (const y of [0.35, 0.95, 1.55]) patch(sculpt, [0.95, 0.09], { ...IRON, at: [0, y, 4 * PROUD] });
    porchLight(sculpt, 0, 2.6);
  };
  building(sculpt, { size: [4, 2.9, 3.8], cladding, roof: { rise: 2, tiles: SHINGLE }, dress });
  for (const side of SIDES) {
    sculpt.within({ at: [side * 2.65, 0, -0.2] }, () =>
      building(sculpt, { size: [1.28, 2.2, 3.4], cladding }),
    );
    sculpt.box([1.3, 0.12, 3.5], { ...SANDSTONE, at: [side * 2.65, 2.25, -0.2] });
  }
  chimney(sculpt, [1.3, 5.9, 0], 1.5, cladding);
  return sculpt.finish();
}

/** Its roof is like a book that has been shut over it. */
export function stoneCottage(): Model {
  const sculpt = new Sculpt();
  const dress = (wall: number): void => {
    windows(sculpt, wall % 2 ? [0] : [-1.45, 1.45], 1, { size: [0.45, 0.6], shutters: "#7a3a2c" });
    if (wall % 2) windows(sculpt, [0], 3, { size: [0.35, 0.45] });
    if (wall === 0) entrance(sculpt, "#7a3a2c");
  };
  building(sculpt, {
    size: [4.8, 2.6, 3.4],
    cladding: { ...FIELDSTONE, colour: "#b9a07c" },
    roof: { rise: 3, tiles: SHINGLE },
    dress,
  });
  chimney(sculpt, [0.5, 6.5, 0], 1.5, FIELDSTONE);
  for (const side of SIDES) shrub(sculpt, 0.35, [side * 2.2, 0, 2.1]);
  return sculpt.finish({ plumes: smoke([0.5, 6.5, 0]) });
}

/** It stands on brick legs, so that a brook can run under it. */
export function workshop(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const dress = (wall: number): void => {
    windows(sculpt, wall % 2 ? [0] : [-2.1, -1.25, 1.25, 2.1], 0.8, { size: [0.62, 1.1] });
    if (wall === 0) entrance(sculpt, "#6a4428");
  };
  atCorners([5.2, 3], (x, z) => sculpt.box([0.45, 1.3, 0.45], { ...BRICK, at: [x, 0.05, z] }));
  sculpt.within({ at: [0, 0.7, 0] }, () => {
    sculpt.box([5.7, 0.12, 3.5], OAK);
    building(sculpt, {
      size: [5.6, 2.5, 3.4],
      cladding: repainted({ ...CLAPBOARD, colour: "#d8b48a" }, look),
      roof: { rise: 1.8, tiles: SHINGLE },
      dress,
    });
    chimney(sculpt, [-2, 5.2, 0], 1.4);
  });
  return sculpt.finish();
}
