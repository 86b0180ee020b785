import type { Look, PropModel } from "../../../../world/kit.ts";
import { cornersOf } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  disc,
  moulding,
  patch,
  SIDES,
  squareOn,
  symmetric,
  TURN,
  times,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { archway } from "../joinery.ts";
import { MARBLE, paint, SANDSTONE } from "../palette.ts";
import {
  BRICK,
  building,
  CLAPBOARD,
  chimney,
  cupola,
  facade,
  frontDoor,
  PROUD,
  porchLight,
  repainted,
  SHINGLE,
  SLATE,
  shrub,
  spire,
  WHITEWASH,
  WINDOW_LIGHT,
  windows,
} from "./architecture.ts";
import { towerClock } from "./civic.ts";
import { dormer, georgianWall } from "./houses.ts";

// Grander forms of the mansion, the market house, the church and the statue. Their plots are in `plan/places/country`.

/** Large courses, since so much wall is seen from so far off. */
const BROAD_BRICK = { ...BRICK, course: 0.3 };

/** A white gable with a round window, standing on `at`. */
function pediment(sculpt: Sculpt, half: number, depth: number, at: Triple): void {
  const rise = half * 0.55;
  sculpt.within({ at }, () => {
    sculpt.slab(symmetric([0, rise, half, 0]), depth, { ...WHITEWASH, at: [0, 0, -depth / 2] });
    const eaves = symmetric([0, rise + 0.2, half + 0.25, 0.06, half + 0.25, -0.06, 0, rise + 0.02]);
    sculpt.slab(eaves, depth + 0.2, { ...SLATE, at: [0, 0, -depth / 2] });
    disc(sculpt, half * 0.14, { ...SLATE, at: [0, rise * 0.38, PROUD] });
  });
}

export function college(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cladding = repainted(BROAD_BRICK, look);
  const bays = [2.4, 3.8, 5.2, 6.6].flatMap((x) => [x, -x]);
  building(sculpt, {
    size: [14.6, 4.8, 4],
    cladding,
    roof: { rise: 2.1, tiles: SHINGLE },
    dress: (wall, length) => wall !== 2 && georgianWall(sculpt, length, 4.8, wall ? [-0.9, 0.9] : bays),
  });
  sculpt.within({ at: [0, 0, 1.9] }, () => {
    const dress = (wall: number): void => {
      if (wall > 0) return;
      frontDoor(sculpt, "#3a2a26");
      windows(sculpt, [-0.9, 0, 0.9], 3.1, { size: [0.5, 1.2], arched: true });
      porchLight(sculpt, 0.85, 2.3);
    };
    building(sculpt, { size: [3.2, 5.2, 1], cladding, dress });
  });
  pediment(sculpt, 1.7, 2.4, [0, 5.2, 2.45]);
  for (const side of SIDES) {
    for (const x of [3.1, 5.9]) dormer(sculpt, [side * x, 5.15, 1.8]);
    chimney(sculpt, [side * 4.5, 8, 0], 1.6);
  }
  cupola(sculpt, { at: [0, 7.4, 0], scale: [1.4, 1.5, 1.4] });
  return sculpt.finish();
}

/** Two round-ended wings, joined over an arcade. */
export function capitol(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cladding = repainted(BROAD_BRICK, look);
  const [radius, height, facets] = [1.8, 4.5, 10];
  for (const side of SIDES) {
    sculpt.within({ at: [side * 3.7, 0, -0.9] }, () =>
      building(sculpt, {
        size: [3.6, height, 4.2],
        cladding,
        roof: { rise: 2.4, tiles: SHINGLE, gableFront: true },
      }),
    );
    sculpt.within({ at: [side * 3.7, 0, 1.25] }, () => {
      around(sculpt, facets, (facet) => {
        if (facet > 3 && facet < 7) return;
        sculpt.within({ at: [0, 0, radius] }, () => {
          facade(sculpt, [2 * radius * Math.tan(TURN / facets / 2), height], cladding);
          windows(sculpt, [0], 2.9, { size: [0.42, 0.95] });
          disc(sculpt, 0.34, { ...WHITEWASH, at: [0, 1.5, 2 * PROUD] });
          disc(sculpt, 0.26, { ...WINDOW_LIGHT, at: [0, 1.5, 3 * PROUD] });
          patch(sculpt, [1.2, 0.14], { ...WHITEWASH, at: [0, 2.35, PROUD] });
        });
      });
      moulding(sculpt, [1.9, height - 0.25, 2.1, height], {
        ...WHITEWASH,
        ...squareOn(facets),
        faceted: true,
      });
      spire(sculpt, facets, [2.15, height, 0, height + 2.65], SHINGLE);
    });
  }
  sculpt.within({ at: [0, 0, -0.6] }, () => {
    const dress = (wall: number): void => {
      if (wall > 0) return;
      for (const x of [-1.2, 0, 1.2]) {
        sculpt.sheet(archway(1.06, 2.2), { ...SANDSTONE, at: [x, 0, 2 * PROUD] });
        sculpt.sheet(archway(0.88, 2.08), { ...WINDOW_LIGHT, colour: "#a05828", at: [x, 0, 3 * PROUD] });
      }
      windows(sculpt, [-1.2, 0, 1.2], 2.9, { size: [0.5, 1] });
    };
    building(sculpt, { size: [3.9, height, 2.4], cladding, roof: { rise: 1.9, tiles: SHINGLE }, dress });
    cupola(sculpt, { at: [0, 6.9, 0], scale: [1.25, 1.6, 1.25] });
    sculpt.box([0.05, 1.4, 0.05], { ...WHITEWASH, at: [0, 10.6, 0] });
  });
  const flag = sculpt.limb([0, 10.95, -0.6], () =>
    times(5, (stripe) =>
      sculpt.box([1.2, 0.14, 0.02], {
        ...paint(stripe % 2 ? "#f5f0e2" : "#c8362c", "cloth", 0.3),
        at: [0.62, (stripe - 2) * 0.14, 0],
      }),
    ),
  );
  return sculpt.finish({ animate: ({ time }) => flag.rotation.set(0, 0.3 * Math.sin(time * 1.7), 0) });
}

/** A tall middle between two lower wings, with a white portico. */
export function manor(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cladding = repainted({ ...BRICK, course: 0.22 }, look);
  const shutters = "#27402f";
  const dress = (wall: number): void => {
    if (wall > 0) return;
    windows(sculpt, [-1.9, 1.9], 0.9, { size: [0.55, 1.15], shutters });
    windows(sculpt, [-1.9, 0, 1.9], 3.2, { size: [0.55, 1], shutters });
    frontDoor(sculpt, shutters);
    porchLight(sculpt, 0.7, 2.2);
  };
  building(sculpt, { size: [5.8, 4.9, 3.8], cladding, roof: { rise: 1.7, tiles: SLATE }, dress });
  for (const side of SIDES) {
    sculpt.within({ at: [side * 4.25, 0, -0.3] }, () => {
      const dressWing = (wall: number): void => {
        for (const sill of wall === 2 ? [] : [0.9, 2.75])
          windows(sculpt, [0], sill, { size: [0.55, 1], shutters });
      };
      building(sculpt, { size: [2.7, 4.2, 3], cladding, dress: dressWing });
      sculpt.box([2.95, 0.2, 3.25], { ...WHITEWASH, at: [0, 4.28, 0] });
    });
    chimney(sculpt, [side * 2.5, 7.5, 0], 1.7);
    dormer(sculpt, [side * 1.1, 5.2, 1.7]);
    sculpt.cylinder(0.12, 0.1, 2.45, { ...WHITEWASH, sides: 6, at: [side * 1.05, 1.22, 2.9] });
    for (const x of [2.2, 3.6, 4.9]) shrub(sculpt, 0.42, [side * x, 0, 2.3]);
  }
  pediment(sculpt, 1.25, 1.15, [0, 2.45, 3.05]);
  return sculpt.finish();
}

/** Its porch sticks out over nothing. */
export function courthouse(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const glazing = { size: [0.55, 1.45], arched: true, shutters: "#e8e2d0" } as const;
  const dress = (wall: number, length: number): void => {
    windows(sculpt, wall % 2 ? [-0.8, 0.8] : [-3.1, -1.75, 1.75, 3.1], 1.1, glazing);
    sculpt.box([length, 0.2, 0.2], { ...WHITEWASH, at: [0, 3.3, 0.03] });
    if (wall === 0) sculpt.within({ at: [0, 0.45, 0] }, () => frontDoor(sculpt, "#4a3a30"));
  };
  building(sculpt, {
    size: [7.8, 3.4, 3.8],
    cladding: repainted({ ...BRICK, course: 0.22 }, look),
    roof: { rise: 1.7, tiles: SHINGLE },
    dress,
  });
  pediment(sculpt, 2, 3, [0, 3.35, 3.15]);
  times(3, (step) =>
    sculpt.box([3.8 - step * 0.4, 0.15, 1.3 - step * 0.28], {
      ...SANDSTONE,
      at: [0, 0.075 + step * 0.15, 2.56 - step * 0.14],
    }),
  );
  cupola(sculpt, { at: [0, 5.5, 0], scale: [1.3, 1.5, 1.3] });
  return sculpt.finish();
}

export function clockTower(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const dress = (wall: number): void => {
    if (wall === 0) frontDoor(sculpt, "#2f5c46");
    windows(sculpt, [0], 3.2, { shutters: "#2f5c46" });
    sculpt.within({ at: [0, 5.7, 0], scale: [2.3, 2.3, 1] }, () => towerClock(sculpt, 0));
  };
  building(sculpt, { size: [2.6, 7, 2.6], cladding: repainted(CLAPBOARD, look), dress });
  spire(sculpt, 4, [0, 7, 2.35, 7, 1.1, 7.9, 0, 10], paint("#a8463a", "stone", 0.12));
  return sculpt.finish();
}

/** A granite column, with a figure on top and four on guard. */
export function monument(): Model {
  const sculpt = new Sculpt();
  const granite = { ...MARBLE, ...squareOn(4), faceted: true };
  moulding(
    sculpt,
    [
      1.15, 0, 1.15, 0.25, 1, 0.25, 1, 1.1, 1.1, 1.25, 0.55, 1.25, 0.5, 2.9, 0.66, 3.05, 0.42, 3.15, 0.3, 6.2,
      0.5, 6.45, 0, 6.5,
    ],
    granite,
  );
  const figure = (at: Triple, size: number): void =>
    sculpt.within({ at, scale: [size, size, size] }, () => {
      vase(sculpt, [0.2, 0, 0.13, 0.6, 0.2, 0.95, 0.05, 1.05], { ...MARBLE, sides: 6 });
      bead(sculpt, 0.11, { ...MARBLE, sides: 6, at: [0, 1.14, 0] });
      sculpt.slab(cornersOf([0.2, 0, 0.23, 0, 0.23, 1, 0.2, 1]), 0.03, MARBLE);
    });
  figure([0, 6.45, 0], 1.25);
  around(sculpt, 4, () => {
    figure([0, 1.25, 0.58], 1);
    patch(sculpt, [0.8, 0.45], { ...paint("#4f8a7a", "metal", 0.1), at: [0, 0.68, 0.71 + PROUD] });
  });
  return sculpt.finish();
}
