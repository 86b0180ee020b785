import type { Look, PropModel } from "../../../../world/kit.ts";
import { scatter } from "../../../sculpting/model-baker.ts";
import type { Corner } from "../../../sculpting/outline.ts";
import { arc, cornersOf } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  FACE_UP,
  FORWARD,
  moulding,
  onCircle,
  patch,
  QUARTER,
  SIDES,
  stroke,
  TURN,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { lantern, writing } from "../joinery.ts";
import { rock, tuft } from "../nature.ts";
import { INK, IRON, LAMPLIGHT, OAK, paint, RIVER, SPRAY, varied, WALNUT, WARM_LIGHT } from "../palette.ts";
import {
  BARN_BOARD,
  building,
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
  WHITEWASH,
  windows,
} from "./architecture.ts";

const CONCRETE = paint("#c4bfb0", "stone", 0.14);

/** Water that lies across the plot, with reeds and stones on its near bank. */
function river(sculpt: Sculpt, breadth: number): void {
  const bank = (side: number): Corner[] =>
    times(7, (step) => [side * (step - 3) * 1.08, side * (breadth / 2 + 0.14 * scatter(step + side))]);
  sculpt.sheet([...bank(-1), ...bank(1)], { ...RIVER, at: [0, 0.04, 0], turn: FACE_UP });
  for (const x of [-2.8, -2.1, 2.2, 2.85]) {
    tuft(sculpt, 5, 0.6, { at: [x, 0, breadth / 2 - 0.1], scale: [0.2, 1, 1] });
    rock(sculpt, 0.2, { ...varied(FIELDSTONE, x), sides: 5, at: [x * 0.87, 0.06, breadth / 2] });
  }
}

export function coveredBridge(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const boards = repainted(BARN_BOARD, look);
  const [width, height, length, deck] = [3.2, 2.7, 4.8, 0.5];
  river(sculpt, 3.2);
  around(sculpt, 2, () => {
    sculpt.box([3.5, deck, 0.8], { ...FIELDSTONE, at: [0, deck / 2 - 0.02, 2.05] });
    sculpt.slab(cornersOf([0, 0, 0.85, 0, 0, deck]), 2.5, {
      ...OAK,
      at: [0, 0, 2.42],
      turn: [0, -QUARTER, 0],
    });
    for (const side of SIDES) {
      sculpt.slab(cornersOf([0, 0, 0.85, 0, 0.85, 0.45, 0, 1.1]), 0.35, {
        ...FIELDSTONE,
        at: [side * 1.5, 0, 2.42],
        turn: [0, -QUARTER, 0],
      });
    }
  });
  sculpt.within({ at: [0, deck, 0] }, () => {
    times(12, (plank) =>
      sculpt.box([width - 0.04, 0.1, 0.38], {
        ...varied(OAK, plank),
        glow: 0.2,
        at: [0, -0.04, (plank - 5.5) * 0.4],
      }),
    );
    onWalls(sculpt, [width, length], (_, wall) => {
      if (wall % 2) {
        facade(sculpt, [length, height], boards);
        windows(sculpt, [-1.4, 0, 1.4], 1.5, { size: [0.7, 0.45] });
        sculpt.within({ at: [0, 0, -0.05], turn: [0, Math.PI, 0] }, () => {
          facade(sculpt, [length, height], { ...boards, ...OAK, glow: 0.2 });
          stroke(sculpt, arc([0, -1.4], 2.9, 0.65, Math.PI - 0.65).flat(), 0.2, {
            ...WALNUT,
            at: [0, 0, PROUD],
          });
        });
        return;
      }
      const portal = [-1.2, 0, -1.2, 1.95, -0.75, 2.4, 0.75, 2.4, 1.2, 1.95, 1.2, 0];
      sculpt.slab(cornersOf([...portal, 1.59, 0, 1.59, height, -1.59, height, -1.59, 0]), 0.1, {
        ...boards,
        at: [0, 0, -0.05],
      });
      stroke(sculpt, portal, 0.16, { ...WHITEWASH, at: [0, 0, PROUD] });
      sculpt.within({ at: [0, height, 0] }, () => facade(sculpt, [width, 0.01], boards, 1.2));
      patch(sculpt, [1, 0.3], { ...WHITEWASH, at: [0, height + 0.35, PROUD] });
      writing(sculpt, [0.8, 0.24], 2, { ...INK, at: [0, height + 0.35, 2 * PROUD] });
      if (wall === 0) porchLight(sculpt, 1.42, 2.2);
    });
    sculpt.box([width - 0.12, 0.05, length - 0.3], { ...WALNUT, at: [0, height, 0] });
    sculpt.within({ at: [0, height, 0], turn: [0, QUARTER, 0] }, () =>
      pitchedRoof(sculpt, [length, width], 1.2, SHINGLE),
    );
    lantern(sculpt, [0, height - 0.3, 0]);
  });
  return sculpt.finish();
}

const SPANS = 8;

/** Each span is smaller than the last, so that a mile of bridge fits on the plot. */
export function longBridge(): Model {
  const sculpt = new Sculpt();
  river(sculpt, 6);
  // A wooded bluff, for the near end to spring from.
  rock(sculpt, 1.1, {
    ...FIELDSTONE,
    sides: 7,
    rough: 0.08,
    at: [-2.4, 1.1, 1.68],
    scale: [0.72, 1.05, 0.85],
  });
  vase(sculpt, [0.85, 0, 0.72, 1.2], { ...FIELDSTONE, sides: 7, faceted: true, at: [-2.4, 0, 1.68] });
  shrub(sculpt, 0.55, [-2.5, 1.85, 1.7]);
  firTree(sculpt, 2.6, [-2.5, 0, 2.5]);
  const arch = [
    ...cornersOf([0, 0, 0, 2.1, 2, 2.1, 2, 0, 1.8, 0]),
    ...arc([1, 0.75], 0.8, 0, Math.PI, 6),
    ...cornersOf([0.2, 0]),
  ];
  sculpt.within({ at: [-2.1, 0, 1.5], turn: [0, 0.55, 0] }, () => {
    let along = 0;
    times(SPANS, (span) => {
      const size = 0.78 ** span * 0.76;
      sculpt.within({ at: [along, 0, 0], scale: [size, 0.86 ** span * 1.1, size] }, () => {
        sculpt.slab(arch, 1.4, varied(CONCRETE, span, 0.1));
        patch(sculpt, [2, 1.2], { ...SLATE, at: [1, 2.1 + PROUD, 0], turn: FACE_UP });
        for (const side of SIDES) {
          sculpt.box([1.98, 0.07, 0.14], { ...CONCRETE, at: [1, 2.4, side * 0.68] });
          sculpt.box([0.3, 2.5, 0.24], { ...varied(CONCRETE, 3, 0.2), at: [0.13, 1.24, side * 0.72] });
          times(5, (post) =>
            patch(sculpt, [0.1, 0.3], { ...CONCRETE, at: [0.5 + post * 0.32, 2.25, side * 0.68] }),
          );
          tube(sculpt, [0.13, 2.45, side * 0.72, 0.13, 3.1, side * 0.72], [0.035, 0.02], {
            ...IRON,
            sides: 3,
          });
          bead(sculpt, 0.12, { ...LAMPLIGHT, sides: 6, at: [0.13, 3.18, side * 0.72] });
        }
        if (span === 0) sculpt.light({ at: [0.13, 3.18, 0.72], colour: WARM_LIGHT, reach: 5 });
      });
      along += 2 * size;
    });
  });
  return sculpt.finish();
}

function waterwheel(sculpt: Sculpt): void {
  const radius = 1.45;
  for (const z of [-0.25, 0.25]) {
    moulding(sculpt, [1.15, -0.03, 1.35, -0.03, 1.35, 0.03, 1.15, 0.03, 1.15, -0.03], {
      ...WALNUT,
      glow: 0.1,
      at: [0, 0, z],
      turn: FORWARD,
    });
  }
  times(4, (spoke) =>
    sculpt.box([2.5, 0.11, 0.05], { ...OAK, glow: 0.1, at: [0, 0, 0.2], turn: [0, 0, (spoke * TURN) / 8] }),
  );
  times(12, (paddle) => {
    const angle = (paddle * TURN) / 12;
    sculpt.box([0.4, 0.05, 0.62], {
      ...varied(OAK, paddle),
      glow: 0.1,
      at: onCircle(radius - 0.2, angle),
      turn: [0, 0, angle + 0.3],
    });
  });
  sculpt.cylinder(0.18, 0.18, 0.8, { ...IRON, sides: 8, turn: FORWARD });
}

export function mill(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const dress = (wall: number): void => {
    windows(sculpt, wall === 0 ? [-1.3, 0, 1.3] : [-1, 1], 3.5, { shutters: "#9c342c", size: [0.5, 0.75] });
    if (wall % 2) windows(sculpt, [-1, 1], 1.2, { shutters: "#9c342c" });
    if (wall > 0) return;
    windows(sculpt, [0], 5, { arched: true });
    frontDoor(sculpt, "#9c342c", -1.35);
    porchLight(sculpt, -1.35, 2.9);
  };
  sculpt.within({ at: [-0.5, 0, -0.7] }, () =>
    building(sculpt, {
      size: [4.4, 4.7, 4],
      cladding: repainted(FIELDSTONE, look),
      roof: { rise: 2, tiles: SHINGLE, gableFront: true },
      dress,
    }),
  );
  patch(sculpt, [4, 1.7], { ...RIVER, at: [1.2, 0.05, 2.17], turn: FACE_UP });
  sculpt.box([4.1, 0.3, 0.22], { ...FIELDSTONE, at: [1.2, 0.15, 3.1] });
  sculpt.box([0.22, 0.28, 1.7], { ...FIELDSTONE, at: [-0.85, 0.14, 2.16] });
  sculpt.box([2.1, 0.25, 0.5], { ...OAK, at: [2.2, 3.15, 1.8], turn: [0, 0, 0.06] });
  sculpt.box([0.16, 3.1, 0.16], { ...WALNUT, at: [2.95, 1.55, 1.8] });
  tube(sculpt, [1.2, 3.18, 0, 0.8, 3.08, 0, 0.1, 2.7, 0, -0.45, 1.8, 0, -0.55, 0.05, 0], [0.09, 0.04], {
    ...SPRAY,
    at: [0, 0, 1.8],
    scale: [1, 1, 2.4],
  });
  const wheel = sculpt.limb([1, 1.42, 1.8], () => waterwheel(sculpt));
  return sculpt.finish({ animate: ({ time }) => wheel.rotation.set(0, 0, time * 0.5) });
}
