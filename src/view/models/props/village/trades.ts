import type { Look, PropModel } from "../../../../world/kit.ts";
import { COLOURS } from "../../../../world/kit.ts";
import type { Outline } from "../../../sculpting/outline.ts";
import { arc, cornersOf } from "../../../sculpting/outline.ts";
import type { Placement } from "../../../sculpting/sculpt.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  COAT,
  disc,
  FACE_UP,
  patch,
  pointsOf,
  QUARTER,
  SIDES,
  TURN,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { spire } from "../backdrops/architecture.ts";
import { atCorners, barrel, book, candle, lantern, writing } from "../joinery.ts";
import { jolt } from "../movement.ts";
import { apple } from "../nature.ts";
import {
  BARK,
  BRASS,
  GILT,
  INK,
  IRON,
  OAK,
  PAPER,
  PINE,
  paint,
  STEEL,
  varied,
  WALNUT,
  WARM_LIGHT,
  WATER,
} from "../palette.ts";
import { jug } from "./household.ts";

export function marketStall(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const stripe = paint(COLOURS[look.colour ?? "green"], "cloth", 0.15);
  times(6, (plank) =>
    sculpt.box([0.195, 0.78, 0.58], { ...varied(OAK, plank), at: [(plank - 2.5) * 0.2, 0.39, 0.38] }),
  );
  atCorners([1.22, 0.62], (x, z) =>
    sculpt.box([0.05, z < 0 ? 2.14 : 1.92, 0.05], { ...WALNUT, at: [x, z < 0 ? 1.07 : 0.96, z + 0.38] }),
  );
  times(7, (index) => {
    const cloth = index % 2 ? paint("#f6ead0", "cloth", 0.2) : stripe;
    const x = (index - 3) * 0.184;
    sculpt.box([0.184, 0.012, 0.8], { ...cloth, at: [x, 2.05, 0.4], turn: [0.33, 0, 0] });
    sculpt.sheet(arc([0, 0], 0.092, Math.PI, TURN, 4), { ...cloth, at: [x, 1.92, 0.78], scale: [1, 1.4, 1] });
  });
  sculpt.within({ at: [0, 0.9, 0.42], turn: [0.35, 0, 0] }, () =>
    ["#d23b2e", "#f0a030", "#8fbc45"].forEach((colour, tray) => {
      sculpt.box([0.36, 0.1, 0.46], { ...PINE, at: [(tray - 1) * 0.38, 0, 0] });
      times(6, (index) => {
        const at: Triple = [
          (tray - 1) * 0.38 + ((index % 2) - 0.5) * 0.16,
          0.08,
          (Math.floor(index / 2) - 1) * 0.14,
        ];
        sculpt.ball(0.08, {
          ...varied(paint(colour, "plain", 0.1), index),
          sides: 4,
          at,
          turn: [0, index, 0],
        });
      });
    }),
  );
  lantern(sculpt, [0.38, 2.02, 0.42]);
  sculpt.light({ at: [0.38, 1.74, 0.45], colour: WARM_LIGHT, reach: 2.6 });
  return sculpt.finish();
}

export function counter(): Model {
  const sculpt = new Sculpt();
  sculpt.box([1.2, 0.92, 0.56], { ...WALNUT, at: [0, 0.46, 0.36] });
  sculpt.box([1.29, 0.06, 0.68], { ...PINE, at: [0, 0.95, 0.37] });
  for (const x of [-0.38, 0, 0.38])
    sculpt.box([0.3, 0.6, 0.03], { ...paint("#4f7a72", "wood"), at: [x, 0.48, 0.64] });
  const beam = sculpt.within({ at: [-0.25, 0.98, 0.38] }, () => {
    vase(sculpt, [0.1, 0, 0.02, 0.05, 0.015, 0.48, 0, 0.55], { ...BRASS, sides: 6 });
    return sculpt.limb([0, 0.45, 0], () => {
      sculpt.box([0.46, 0.02, 0.02], BRASS);
      for (const side of SIDES) {
        vase(sculpt, [0, -0.33, 0.1, -0.29, 0, -0.31], { ...GILT, sides: 8, at: [side * 0.22, 0, 0] });
        tube(sculpt, [-0.09, -0.29, 0, 0, 0, 0, 0.09, -0.29, 0], [0.004], {
          ...BRASS,
          sides: 3,
          at: [side * 0.22, 0, 0],
        });
      }
      apple(sculpt, 0.055, 0, [0.22, -0.26, 0]);
    });
  });
  book(sculpt, [0.3, 0.06, 0.22], 0, { at: [0.3, 1.01, 0.53], turn: [0, -0.2, 0] });
  jug(sculpt, [0.45, 0.98, 0.22]);
  candle(sculpt, 0.16, [0.2, 0.98, 0.2]);
  return sculpt.finish({
    socket: [0.25, 0.98, 0.45],
    animate: ({ time }) => beam.rotation.set(0, 0, -0.08 + 0.03 * Math.sin(time * 1.5)),
  });
}

export function anvil(): Model {
  const sculpt = new Sculpt();
  const steel = { ...IRON, fade: "#9aa2b0" };
  sculpt.within({ at: [-0.12, 0, 0.4] }, () => {
    vase(sculpt, [0.34, 0, 0.28, 0.12, 0.27, 0.5], { ...BARK, sides: 9, faceted: true });
    disc(sculpt, 0.27, { ...PINE, sides: 9, at: [0, 0.5, 0], turn: [-QUARTER, 0, Math.PI] });
    const side = [
      -0.22, 0.5, 0.22, 0.5, 0.2, 0.56, 0.09, 0.62, 0.1, 0.7, 0.34, 0.78, 0.34, 0.85, -0.18, 0.85, -0.18,
      0.72, -0.09, 0.68, -0.09, 0.62, -0.2, 0.56,
    ];
    sculpt.slab(cornersOf(side), 0.18, steel);
    tube(sculpt, [-0.17, 0.77, 0, -0.34, 0.8, 0, -0.5, 0.84, 0], [0.075, 0.045, 0], { ...steel, sides: 6 });
    sculpt.ring(
      0.06,
      0.015,
      { ...paint("#ff7a2a", "plain", 1), sides: 6, at: [0.15, 0.865, 0], turn: FACE_UP },
      4.6,
    );
    sculpt.rod([0.12, 0.06, 0.34], [0.16, 0.6, 0.24], [0.016, 0.016], PINE);
    sculpt.box([0.18, 0.08, 0.08], { ...STEEL, at: [0.12, 0.04, 0.34] });
    sculpt.light({ at: [0.15, 0.92, 0], colour: "#ff8a3a", reach: 1.4 });
  });
  barrel(sculpt, 0.2, 0.46, 8, { at: [0.44, 0, 0.3] });
  disc(sculpt, 0.15, { ...WATER, sides: 8, at: [0.44, 0.452, 0.3], turn: FACE_UP });
  return sculpt.finish();
}

export function printingPress(): Model {
  const sculpt = new Sculpt();
  for (const side of SIDES) {
    sculpt.box([0.13, 1.9, 0.2], { ...OAK, at: [side * 0.36, 0.95, 0.25] });
    sculpt.box([0.17, 0.1, 0.7], { ...WALNUT, at: [side * 0.36, 0.045, 0.37] });
    sculpt.box([0.06, 0.7, 0.06], { ...WALNUT, at: [side * 0.24, 0.35, 0.7] });
  }
  sculpt.box([1.05, 0.14, 0.3], { ...WALNUT, at: [0, 1.95, 0.25] });
  sculpt.box([0.6, 0.24, 0.18], { ...WALNUT, at: [0, 1.58, 0.25] });
  sculpt.box([0.58, 0.1, 0.7], { ...WALNUT, at: [0, 0.75, 0.42] });
  sculpt.box([0.46, 0.08, 0.3], { ...IRON, at: [0, 0.98, 0.25] });
  vase(sculpt, times(11, (thread) => [thread % 2 ? 0.07 : 0.04, 1.02 + thread * 0.045]).flat(), {
    ...BRASS,
    sides: 6,
    at: [0, 0, 0.25],
  });
  const sheet = (place: Placement): void =>
    sculpt.within(place, () => {
      patch(sculpt, [0.3, 0.36], PAPER);
      patch(sculpt, [0.22, 0.04], { ...INK, at: [0, 0.13, COAT] });
      writing(sculpt, [0.24, 0.22], 5, { ...INK, at: [0, -0.03, COAT] });
    });
  sheet({ at: [0, 0.8 + COAT, 0.58], turn: FACE_UP });
  for (const side of SIDES) sheet({ at: [side * 0.2, 1.76, 0.41], turn: [0, 0, side * 0.06] });
  const bar = sculpt.limb([0, 1.2, 0.25], () => {
    sculpt.rod([0, 0, 0], [0.25, 0, 0.3], [0.016, 0.016], STEEL);
    sculpt.rod([0.25, 0, 0.3], [0.38, 0, 0.45], [0.025, 0.035], PINE);
  });
  return sculpt.finish({ animate: (motion) => bar.rotation.set(0, 0.3 * Math.abs(jolt(motion, 4, 1.5)), 0) });
}

export function pillory(): Model {
  const sculpt = new Sculpt();
  times(4, (plank) =>
    sculpt.box([1.24, 0.14, 0.18], { ...varied(OAK, plank), at: [0, 0.07, 0.115 + plank * 0.19] }),
  );
  const holes = pointsOf([-0.32, 0, 0.055, 0, 0, 0.12, 0.32, 0, 0.055]);
  for (const side of SIDES) {
    sculpt.box([0.11, 1.6, 0.14], { ...WALNUT, at: [side * 0.53, 0.94, 0.4] });
    spire(sculpt, 4, [0.1, 1.74, 0, 1.86], { ...WALNUT, at: [side * 0.53, 0, 0.4] });
    sculpt.rod([side * 0.53, 0.14, 0.7], [side * 0.53, 0.6, 0.42], [0.035, 0.035], { ...WALNUT, sides: 4 });
    const notches = holes.flatMap(([x, , radius]) => arc([x, 0], radius, Math.PI, 0, 5));
    const board: Outline = [[-0.48, 0], ...notches, [0.48, 0], [0.48, 0.22], [-0.48, 0.22]];
    sculpt.slab(board, 0.06, {
      ...varied(PINE, side),
      at: [0, 1.35 + side * 0.006, 0.4],
      turn: [0, 0, side < 0 ? Math.PI : 0],
    });
    sculpt.box([0.04, 0.2, 0.08], { ...IRON, at: [side * 0.43, 1.35, 0.4] });
  }
  return sculpt.finish();
}
