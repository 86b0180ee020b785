import type { Look, PropModel } from "../../../../world/kit.ts";
import { scatter } from "../../../sculpting/model-baker.ts";
import { cornersOf, rosette } from "../../../sculpting/outline.ts";
import type { Placement } from "../../../sculpting/sculpt.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  bezel,
  COAT,
  FACE_UP,
  moulding,
  onLevel,
  patch,
  pointsOf,
  QUARTER,
  SIDES,
  squareOn,
  staggered,
  symmetric,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, ModelMotion } from "../../model.ts";
import { FIELDSTONE } from "../backdrops/architecture.ts";
import { lantern, writing } from "../joinery.ts";
import { apple, rock, tuft } from "../nature.ts";
import {
  BARK,
  BRASS,
  FIRE,
  GILT,
  HEDGE,
  INK,
  IRON,
  LEAF,
  MARBLE,
  PINE,
  paint,
  RIVER,
  SHADOW,
  SPRAY,
  STEEL,
  varied,
  WALNUT,
  WARM_LIGHT,
} from "../palette.ts";

export function hayBale(sculpt: Sculpt, seed: number, place: Placement): void {
  const hay = { ...varied(paint("#b88f3c", "wood", 0.1), seed), fade: "#ecd078" };
  const section = symmetric([0.15, 0.36, 0.2, 0.31, 0.2, 0.05, 0.15, 0]);
  sculpt.within(place, () => {
    sculpt.slab(section, 0.6, { ...hay, turn: [0, QUARTER, 0] });
    for (const x of [-0.15, 0.15])
      sculpt.slab(section, 0.02, {
        ...WALNUT,
        at: [x, -0.006, 0],
        turn: [0, QUARTER, 0],
        scale: [1.03, 1.035, 1],
      });
    tuft(sculpt, 4, 0.13, { ...hay, at: [0.24 * scatter(seed), 0.34, 0.1], scale: [0.2, 1, 1] });
  });
}

export function hayBales(): Model {
  const sculpt = new Sculpt();
  pointsOf([-0.32, 0, 0.24, 0.32, 0, 0.26, -0.05, 0.365, 0.25, -0.2, 0, 0.6]).forEach((at, index) => {
    hayBale(sculpt, index, {
      at,
      turn: [0, 0.08 * scatter(index), 0],
      scale: index === 3 ? [1, 0.85, 0.8] : [1, 1, 1],
    });
  });
  sculpt.within({ at: [0.5, 0, 0.62], turn: [-0.3, 0, 0] }, () => {
    sculpt.rod([0, 0, 0], [0, 1.4, 0], [0.018, 0.018], PINE);
    for (const x of [-0.09, 0, 0.09])
      tube(sculpt, [0, 1.38, 0, x, 1.47, 0, x, 1.75, 0.02], [0.014, 0.005], { ...STEEL, sides: 3 });
  });
  return sculpt.finish();
}

export function statue(): Model {
  const sculpt = new Sculpt();
  const bronze = { ...paint("#4f8a7a", "metal", 0.1), fade: "#86bca4" };
  const plinth = [
    1.1, 0, 1.1, 0.16, 0.85, 0.16, 0.85, 0.32, 0.62, 0.4, 0.62, 1.15, 0.76, 1.25, 0.76, 1.35, 0, 1.35,
  ];
  moulding(sculpt, plinth, { ...MARBLE, ...squareOn(4), faceted: true });
  around(sculpt, 4, () => {
    patch(sculpt, [0.56, 0.4], { ...BRASS, at: [0, 0.78, 0.44 + COAT] });
    writing(sculpt, [0.44, 0.28], 4, { ...INK, at: [0, 0.78, 0.44 + 2 * COAT] });
  });
  sculpt.within({ at: [0, 1.35, 0] }, () => {
    vase(sculpt, [0, 0.55, 0.33, 0.5, 0.22, 0.95, 0.27, 1.3, 0.22, 1.42, 0.07, 1.48, 0.06, 1.56], {
      ...bronze,
      scale: [1, 1, 0.72],
    });
    sculpt.lathe(
      cornersOf([0.45, 0.2, 0.34, 1, 0.29, 1.36, 0.08, 1.5]),
      { ...bronze, sides: 6, faceted: true, turn: [0, QUARTER, 0], scale: [0.8, 1, 1] },
      Math.PI,
    );
    sculpt.sheet(symmetric([0.29, 1.36, 0.34, 1, 0.45, 0.2]), bronze);
    sculpt.ball(0.14, { ...bronze, at: [0, 1.65, 0.01], scale: [0.92, 1.1, 1] });
    bead(sculpt, 0.035, { ...bronze, at: [0, 1.64, 0.15] });
    vase(sculpt, [0, 1.72, 0.16, 1.72, 0.32, 1.86, 0.14, 1.8, 0, 1.9], {
      ...bronze,
      sides: 3,
      faceted: true,
    });
    times(4, (button) =>
      bead(sculpt, 0.02, { ...GILT, at: [0, 0.95 + button * 0.11, 0.165 + button * 0.01] }),
    );
    for (const side of SIDES) {
      tube(
        sculpt,
        [side * 0.14, 0.04, side * 0.06, side * 0.13, 0.3, side * 0.05, side * 0.11, 0.65, 0],
        [0.055, 0.08, 0.1],
        { ...bronze, sides: 6 },
      );
      sculpt.ball(0.07, {
        ...bronze,
        sides: 6,
        at: [side * 0.15, 0.045, side * 0.06 + 0.06],
        scale: [1, 0.8, 1.9],
      });
      bead(sculpt, 0.018, { ...paint("#24443c"), at: [side * 0.05, 1.68, 0.135] });
    }
    tube(sculpt, [-0.22, 1.36, 0, -0.42, 1.1, 0, -0.22, 0.95, 0.12], [0.085, 0.055], { ...bronze, sides: 6 });
    tube(sculpt, [0.22, 1.36, 0, 0.46, 1.42, 0.12, 0.58, 1.72, 0.22], [0.085, 0.055], {
      ...bronze,
      sides: 6,
    });
    sculpt.ball(0.06, { ...bronze, sides: 6, at: [0.59, 1.76, 0.23] });
    lantern(sculpt, [0.66, 1.78, 0.3]);
    sculpt.light({ at: [0.66, 1.52, 0.3], colour: WARM_LIGHT, reach: 3.5 });
  });
  return sculpt.finish();
}

/** Logs and flames about the origin. Call what it returns from `animate`. */
export function fire(sculpt: Sculpt, size: number): (motion: ModelMotion) => void {
  const tongues = sculpt.within({ scale: [size, size, size] }, () => {
    vase(sculpt, [0.36, 0, 0, 0.1], { ...paint("#d8481c", "flame", 0.9), sides: 7 });
    around(sculpt, 5, (log) =>
      sculpt.rod([0.08, 0.05, 0.46], [0, 0.3, 0.05], [0.06, 0.05], { ...varied(WALNUT, log), sides: 5 }),
    );
    return times(4, (index) =>
      sculpt.limb(onLevel(index ? 0.15 : 0, index * 2.1, 0.1), () => {
        const flame = { ...FIRE, colour: "#ffe07a", fade: "#f0521c", sides: 5 };
        vase(sculpt, [0.08, 0, 0.16, 0.17, 0.07, 0.45, 0, 0.75], {
          ...flame,
          scale: [1, index ? 0.7 : 1.15, 1],
        });
      }),
    );
  });
  return ({ time }) =>
    tongues.forEach((tongue, index) => {
      tongue.scale.y = 0.9 + 0.12 * Math.sin(time * 9 + index * 2) + 0.08 * Math.sin(time * 14.3 + index);
      tongue.rotation.z = 0.1 * Math.sin(time * 5 + index * 3);
    });
}

export function campfire(): Model {
  const sculpt = new Sculpt();
  around(sculpt, 11, (index) =>
    rock(sculpt, 0.16 + 0.025 * scatter(index), {
      ...varied(FIELDSTONE, index),
      at: [0, 0.08, 0.62],
      scale: [1.1, 0.8, 1],
    }),
  );
  staggered(sculpt, 3, () => sculpt.rod([0, 0, 1], [0.04, 1.95, -0.12], [0.035, 0.025], BARK));
  tube(sculpt, [0, 1.75, 0, 0, 1.36, 0], [0.01], { ...IRON, sides: 3 });
  sculpt.ring(0.19, 0.01, { ...IRON, sides: 6, at: [0, 1.18, 0] }, Math.PI);
  vase(sculpt, [0, 0.88, 0.17, 0.92, 0.23, 1.05, 0.18, 1.17, 0.21, 1.2, 0, 1.14], IRON);
  sculpt.light({ at: [0, 0.55, 0], colour: "#ff9c4a", reach: 5 });
  return sculpt.finish({ animate: fire(sculpt, 1) });
}

export function tree({ model }: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  sculpt.within({ at: [0, 0, 0.4] }, () => {
    tube(sculpt, [0, 0.01, 0, 0, 0.15, 0, 0.04, 0.7, 0, 0, 1.4, 0], [0.16, 0.09, 0.07, 0.05], {
      ...BARK,
      sides: 6,
    });
    for (const side of SIDES)
      tube(sculpt, [0.03, 0.75, 0, side * 0.22, 1.05, 0, side * 0.33, 1.4, 0], [0.05, 0.03], BARK);
    pointsOf([-0.3, 1.42, 0.32, 0.3, 1.46, 0.32, 0, 1.58, 0.36, -0.17, 1.82, 0.3, 0.15, 1.87, 0.3]).forEach(
      ([x, y, radius], index) => {
        sculpt.ball(radius, {
          ...varied(LEAF, index),
          glow: 0.1,
          sides: 7,
          rough: 0.025,
          at: [x, y, 0],
          turn: [0, index, 0],
        });
        if (model === "apple-tree") apple(sculpt, 0.05, index * 5, [x * 1.2, y - 0.08, radius * 0.93]);
      },
    );
    tuft(sculpt, 6, 0.28, { at: [0.16, 0, 0.12], scale: [0.4, 1, 1] });
  });
  return sculpt.finish();
}

export function boulder(): Model {
  const sculpt = new Sculpt();
  const granite = { ...paint("#7a766e", "stone"), fade: "#b9b4a6" };
  rock(sculpt, 0.5, {
    ...granite,
    sides: 8,
    rough: 0.045,
    at: [-0.06, 0.31, 0.38],
    turn: [0, 0, 0.3],
    scale: [1.1, 0.82, 0.7],
  });
  rock(sculpt, 0.33, { ...HEDGE, sides: 7, at: [-0.1, 0.61, 0.38], scale: [1, 0.5, 0.75] });
  rock(sculpt, 0.19, { ...granite, at: [0.42, 0.11, 0.58] });
  rock(sculpt, 0.11, { ...granite, at: [-0.45, 0.06, 0.65] });
  tuft(sculpt, 6, 0.24, { at: [0.08, 0, 0.62], scale: [0.4, 1, 1] });
  return sculpt.finish();
}

export function lampPost(): Model {
  const sculpt = new Sculpt();
  sculpt.within({ at: [0, 0, 0.4] }, () => {
    moulding(sculpt, [0.17, 0, 0.17, 0.08, 0.1, 0.14, 0.08, 0.5, 0.11, 0.54, 0.045, 0.62, 0.035, 1.6], {
      ...IRON,
      sides: 8,
    });
    sculpt.rod([-0.24, 1.45, 0], [0.24, 1.45, 0], [0.015, 0.015], IRON);
    for (const side of SIDES) bead(sculpt, 0.035, { ...BRASS, sides: 6, at: [side * 0.25, 1.45, 0] });
    sculpt.within({ at: [0, 2.19, 0], scale: [1.6, 1.6, 1.6] }, () => lantern(sculpt, [0, 0, 0]));
    sculpt.light({ at: [0, 1.78, 0], colour: WARM_LIGHT, reach: 4 });
  });
  return sculpt.finish();
}

export function pool(): Model {
  const sculpt = new Sculpt();
  sculpt.sheet(rosette(15, 1.3, 1.22, 1.34), { ...RIVER, at: [0, 0.014, 0], turn: FACE_UP });
  around(sculpt, 18, (index) => {
    const stone = {
      ...varied(FIELDSTONE, index, 0.35),
      sides: 6,
      faceted: true,
      turn: [0, index, 0],
    } as const;
    const radius = 0.22 + 0.03 * scatter(index);
    vase(sculpt, [radius, 0, radius * 0.8, 0.028, 0, 0.038], { ...stone, at: [0, 0, 1.33] });
  });
  const ripples = times(2, () =>
    sculpt.limb([0.15, 0.022, -0.1], () =>
      bezel(sculpt, [0.86, 0.88], 0, { ...SPRAY, sides: 20, turn: FACE_UP }),
    ),
  );
  return sculpt.finish({
    animate: ({ time }) =>
      ripples.forEach((ripple, index) => {
        const spread = (time * 0.2 + 0.25 + index / 2) % 1;
        ripple.scale.set(spread, 1, spread);
      }),
  });
}

export function grate(): Model {
  const sculpt = new Sculpt();
  patch(sculpt, [1.3, 1.3], { ...SHADOW, at: [0, 0.01, 0], turn: FACE_UP });
  around(sculpt, 4, (side) => {
    sculpt.box([1.5, 0.03, 0.2], { ...varied(FIELDSTONE, side), at: [0.1, 0.015, 0.75] });
    sculpt.box([1.22, 0.024, 0.07], { ...STEEL, at: [0.035, 0.024, 0.61] });
  });
  times(6, (bar) => sculpt.box([0.045, 0.02, 1.16], { ...STEEL, at: [(bar - 2.5) * 0.17, 0.022, 0] }));
  for (const z of [-0.22, 0.22]) sculpt.box([1.16, 0.014, 0.05], { ...IRON, at: [0, 0.02, z] });
  bezel(sculpt, [0.06, 0.09], 0, { ...BRASS, at: [0, 0.04, 0.52], turn: FACE_UP });
  return sculpt.finish();
}
