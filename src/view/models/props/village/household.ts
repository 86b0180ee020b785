import type { Look, PropModel } from "../../../../world/kit.ts";
import { COLOURS } from "../../../../world/kit.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  bead,
  bezel,
  COAT,
  disc,
  FACE_UP,
  FORWARD,
  moulding,
  patch,
  QUARTER,
  SIDES,
  symmetric,
  TURN,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { FIELDSTONE } from "../backdrops/architecture.ts";
import { spokedWheel } from "../backdrops/vehicles.ts";
import { atCorners, candle, frame, STAND_OFF, table } from "../joinery.ts";
import type { Colouring } from "../palette.ts";
import { BRASS, GILT, nth, OAK, paint, SANDSTONE, STEEL, varied, WALNUT, WARM_LIGHT } from "../palette.ts";
import { fire } from "./outdoors.ts";

const CHINA = paint("#f2efe6", "glass", 0.1);
const PATCHES = ["#b8323c", "#2f5fa8", "#3c8a5c", "#7a4a9c", "#e0a93a"];

export function jug(sculpt: Sculpt, at: Triple): void {
  sculpt.within({ at }, () => {
    vase(sculpt, [0.05, 0, 0.085, 0.07, 0.05, 0.17, 0.065, 0.21, 0, 0.18], {
      ...CHINA,
      colour: "#4f83b8",
      fade: CHINA.colour,
      sides: 7,
    });
    tube(sculpt, [0.05, 0.18, 0, 0.12, 0.16, 0, 0.12, 0.1, 0, 0.07, 0.07, 0], [0.01], { ...CHINA, sides: 3 });
  });
}

export function diningTable(): Model {
  const sculpt = new Sculpt();
  sculpt.within({ at: [0, 0, 0.4] }, () => {
    table(sculpt, [1.26, 0.8, 0.72], OAK);
    times(24, (index) => {
      const [across, along] = [index % 4, Math.floor(index / 4)];
      const check = paint(nth(["#f6efe0", "#e59a90", "#c8423a"], (across % 2) + (along % 2)), "cloth");
      const x = (across - 1.5) * 0.18;
      if (along < 4)
        patch(sculpt, [0.18, 0.18], { ...check, at: [x, 0.8 + COAT, (along - 1.5) * 0.18], turn: FACE_UP });
      else patch(sculpt, [0.18, 0.14], { ...check, at: [x, 0.734 - (along - 4) * 0.14, 0.36 + COAT] });
    });
    moulding(sculpt, [0.12, 0, 0.17, 0.05, 0.14, 0.06], { ...STEEL, at: [0.05, 0.81, 0.08] });
    vase(sculpt, [0.15, 0.055, 0.1, 0.09, 0, 0.1], {
      ...paint("#d99a48"),
      fade: "#9c5a24",
      at: [0.05, 0.81, 0.08],
    });
    sculpt.ball(0.08, {
      ...paint("#e0b070"),
      fade: "#a8622a",
      sides: 7,
      at: [0.45, 0.85, 0],
      turn: [0, 0.7, 0],
      scale: [1.8, 0.8, 1],
    });
    jug(sculpt, [-0.46, 0.8, 0.05]);
    candle(sculpt, 0.2, [-0.18, 0.805, -0.15]);
    sculpt.light({ at: [-0.18, 1.06, -0.15], colour: WARM_LIGHT, reach: 2.4 });
  });
  return sculpt.finish({ socket: [0, 0.82, 0.52] });
}

export function fireplace(): Model {
  const sculpt = new Sculpt();
  sculpt.box([1.28, 0.06, 0.76], { ...SANDSTONE, at: [0, 0.03, 0.38] });
  sculpt.box([0.9, 1.05, 0.08], { ...paint("#8a3c1c", "stone", 0.5), fade: "#1c1214", at: [0, 0.58, 0.04] });
  for (const side of SIDES) {
    times(5, (course) => {
      const width = course % 2 ? 0.2 : 0.24;
      sculpt.box([width, 0.19, 0.44], {
        ...varied(FIELDSTONE, course + side * 5, 0.35),
        at: [side * (0.62 - width / 2), 0.16 + course * 0.197, 0.23],
      });
    });
  }
  sculpt.box([1.26, 0.18, 0.48], { ...WALNUT, at: [0, 1.135, 0.24] });
  sculpt.box([1.3, 0.05, 0.56], { ...OAK, at: [0, 1.25, 0.28] });
  times(4, (course) => {
    const [width, split] = [1.12 - course * 0.07, course % 2 ? 0.35 : 0.6];
    for (const [from, to] of [
      [0, split],
      [split, 1],
    ] as const) {
      const at: Triple = [width * ((from + to) / 2 - 0.5), 1.385 + course * 0.225, 0.15];
      sculpt.box([width * (to - from) - 0.012, 0.215, 0.3], {
        ...varied(FIELDSTONE, course + from, 0.35),
        at,
      });
    }
  });
  jug(sculpt, [-0.42, 1.275, 0.42]);
  candle(sculpt, 0.16, [0.44, 1.275, 0.43]);
  bezel(sculpt, [0.1, 0.15], 0.015, { ...paint("#4f83b8", "glass"), at: [0, 1.43, 0.32] });
  disc(sculpt, 0.1, { ...CHINA, at: [0, 1.43, 0.325] });
  sculpt.light({ at: [0, 0.45, 0.5], colour: "#ff9c4a", reach: 3.8 });
  return sculpt.finish({ animate: sculpt.within({ at: [0, 0.06, 0.36] }, () => fire(sculpt, 0.62)) });
}

export function bed(): Model {
  const sculpt = new Sculpt();
  sculpt.within({ at: [0, 0, 0.4] }, () => {
    atCorners([1.18, 0.68], (x, z) => {
      const top = x < 0 ? 1.1 : 0.8;
      vase(sculpt, [0.03, 0, 0.045, 0.3, 0.03, top - 0.14, 0.055, top - 0.06, 0, top], {
        ...WALNUT,
        sides: 6,
        at: [x, 0, z],
      });
    });
    for (const [x, height] of [
      [-0.59, 0.75],
      [0.59, 0.45],
    ] as const) {
      sculpt.slab(symmetric([0, height, 0.18, height - 0.04, 0.32, height - 0.16, 0.32, 0]), 0.035, {
        ...OAK,
        at: [x, 0.26, 0],
        turn: [0, QUARTER, 0],
      });
    }
    sculpt.box([1.14, 0.12, 0.68], { ...OAK, at: [0, 0.28, 0] });
    sculpt.box([1.12, 0.17, 0.7], { ...paint("#f2ecdc", "cloth"), at: [0, 0.43, 0] });
    sculpt.ball(0.13, {
      ...paint("#fbf7ec", "cloth", 0.1),
      sides: 8,
      at: [-0.43, 0.57, 0],
      turn: [0, 0, -0.4],
      scale: [1.1, 0.55, 2.1],
    });
    times(25, (index) => {
      const [along, across] = [index % 5, Math.floor(index / 5)];
      const cloth = paint(nth(PATCHES, along + across * 2), "cloth", 0.08);
      const x = along * 0.16 - 0.17;
      if (across < 4)
        patch(sculpt, [0.16, 0.178], {
          ...cloth,
          at: [x, 0.515 + COAT, (across - 1.5) * 0.178],
          turn: FACE_UP,
        });
      else patch(sculpt, [0.16, 0.24], { ...cloth, at: [x, 0.4, 0.356] });
    });
  });
  return sculpt.finish({ socket: [0.15, 0.52, 0.4] });
}

/** An eight-pointed star of diamonds, within a border. */
export function quilt(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  const cloth = (colour: string): Colouring => paint(colour, "cloth", 0.2);
  sculpt.rod([-0.58, 2.12, 0.07], [0.58, 2.12, 0.07], [0.022, 0.022], OAK);
  for (const x of [-0.45, 0, 0.45]) sculpt.box([0.08, 0.1, 0.1], { ...OAK, at: [x, 2.11, 0.05] });
  sculpt.within({ at: [0, 1.54, 0.07] }, () => {
    sculpt.box([1.08, 1.08, 0.02], cloth(look.colour ? COLOURS[look.colour] : "#8a2a3c"));
    patch(sculpt, [0.86, 0.86], { ...cloth("#1e2448"), at: [0, 0, 0.01 + COAT] });
    atCorners([0.97, 0.97], (x, y) =>
      patch(sculpt, [0.11, 0.11], { ...cloth("#3c8a7c"), at: [x, y, 0.01 + COAT] }),
    );
    const [half, long] = [0.075 * Math.sin(TURN / 16), 0.075 * Math.cos(TURN / 16)];
    times(8, (point) =>
      sculpt.within({ turn: [0, 0, ((point + 0.5) * TURN) / 8] }, () =>
        times(9, (index) => {
          const [left, right] = [index % 3, Math.floor(index / 3)];
          const at: Triple = [(right - left) * half, (left + right) * long, 0.01 + 2 * COAT];
          sculpt.sheet(symmetric([0, 2 * long, half, long, 0, 0]), {
            ...cloth(nth(["#f2c84a", "#e0603a", "#f2e6cc", "#3fa08a", "#5a8ae0"], left + right)),
            at,
          });
        }),
      ),
    );
  });
  return sculpt.finish();
}

/** The view hangs an image in the opening, just in front of the backing. */
export function picture(): Model {
  const sculpt = new Sculpt();
  sculpt.within({ at: [0, 1.55, STAND_OFF] }, () => {
    frame(sculpt, [1, 0.8], 0.07, BRASS);
    patch(sculpt, [1, 0.8], { ...paint("#d8ccae", "cloth"), at: [0, 0, 0.009] });
    atCorners([1.07, 0.87], (x, y) =>
      bead(sculpt, 0.055, { ...GILT, sides: 6, at: [x, y, 0.063], scale: [1, 1, 0.4] }),
    );
  });
  return sculpt.finish();
}

export function spinningWheel(): Model {
  const sculpt = new Sculpt();
  const wool = paint("#f4ecd8", "cloth", 0.1);
  const wheel = sculpt.within({ at: [0, 0, 0.4] }, () => {
    sculpt.box([0.85, 0.06, 0.2], { ...OAK, at: [0, 0.45, 0], turn: [0, 0, -0.2] });
    sculpt.rod([-0.3, 0.5, 0], [-0.48, 0, 0], [0.03, 0.02], WALNUT);
    for (const side of SIDES) {
      sculpt.rod([0.25, 0.4, side * 0.05], [0.38, 0, side * 0.25], [0.03, 0.02], WALNUT);
      sculpt.rod([0.14, 0.42, side * 0.07], [0.2, 0.88, side * 0.07], [0.025, 0.018], WALNUT);
      tube(sculpt, [-0.33, 0.85, 0, 0.2 - 0.04, 0.84 + side * 0.36, 0], [0.004], { ...wool, sides: 3 });
    }
    sculpt.box([0.4, 0.02, 0.12], { ...OAK, at: [0.05, 0.08, 0.12], turn: [0, 0, 0.15] });
    sculpt.rod([0.23, 0.11, 0.12], [0.22, 0.8, 0.1], [0.008, 0.008], { ...WALNUT, sides: 3 });
    sculpt.rod([-0.45, 0.07, 0], [0.36, 0.05, 0.22], [0.014, 0.014], { ...WALNUT, sides: 4 });
    sculpt.rod([-0.3, 0.5, 0], [-0.42, 1.45, 0], [0.025, 0.012], WALNUT);
    sculpt.cylinder(0.055, 0.055, 0.2, {
      ...paint("#c8423a", "cloth"),
      sides: 7,
      at: [-0.34, 0.85, 0.06],
      turn: FORWARD,
    });
    sculpt.ball(0.09, { ...wool, sides: 7, rough: 0.01, at: [-0.4, 1.3, 0], scale: [1, 1.8, 1] });
    return sculpt.limb([0.2, 0.84, 0], () => spokedWheel(sculpt, 0.36, 10, OAK));
  });
  return sculpt.finish({ animate: ({ time }) => wheel.rotation.set(0, 0, -time * 0.8) });
}
