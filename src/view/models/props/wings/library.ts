import { scatter } from "../../../sculpting/model-baker.ts";
import { cornersOf, rosette } from "../../../sculpting/outline.ts";
import { type Part, Sculpt } from "../../../sculpting/sculpt.ts";
import {
  bead,
  COAT,
  disc,
  FACE_UP,
  FORWARD,
  moulding,
  patch,
  pointsOf,
  SIDES,
  staggered,
  stroke,
  symmetric,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { archway, atCorners, book, candle, frame, STAND_OFF, table, writing } from "../joinery.ts";
import { leaf } from "../nature.ts";
import {
  BINDINGS,
  BRASS,
  GILT,
  INK,
  NIGHT,
  nth,
  OAK,
  PAPER,
  paint,
  SHADOW,
  VELVET,
  varied,
  WALNUT,
  WARM_LIGHT,
} from "../palette.ts";

function shelfOfBooks(sculpt: Sculpt, shelf: number, count: number): void {
  let left = -0.54;
  times(count, (index) => {
    const seed = shelf * 11 + index * 3;
    const [width, height] = [0.1 + 0.022 * scatter(seed), 0.28 + 0.045 * scatter(seed + 1)];
    const lean = index === count - 1 && count < 10 ? 0.35 : 0;
    sculpt.within(
      { at: [left + height * Math.sin(lean), 0, 0.2 + 0.015 * scatter(seed + 2)], turn: [0, 0, lean] },
      () => {
        sculpt.box([width - COAT, height, 0.24], {
          ...varied(paint(nth(BINDINGS, seed), "cloth"), seed),
          at: [width / 2, height / 2, 0],
        });
        patch(sculpt, [width * 0.7, index % 2 ? 0.02 : 0.06], {
          ...GILT,
          at: [width / 2, height * 0.72, 0.12 + COAT],
        });
      },
    );
    left += width;
  });
}

export function bookcase(): Model {
  const sculpt = new Sculpt();
  sculpt.box([1.1, 1.9, 0.02], { ...paint("#3a2419", "wood"), at: [0, 0.96, STAND_OFF] });
  for (const side of SIDES) sculpt.box([0.06, 1.7, 0.38], { ...WALNUT, at: [side * 0.58, 1.07, 0.19] });
  sculpt.box([1.28, 0.22, 0.42], { ...WALNUT, at: [0, 0.11, 0.21] });
  sculpt.box([1.29, 0.08, 0.44], { ...WALNUT, at: [0, 1.96, 0.22] });
  sculpt.slab(symmetric([0, 0.19, 0.15, 0.16, 0.3, 0.07, 0.6, 0.04, 0.6, 0]), 0.05, {
    ...WALNUT,
    at: [0, 2, 0.38],
  });
  sculpt.sheet(rosette(16, 0.07, 0.045), { ...GILT, at: [0, 2.09, 0.405 + COAT] });
  [10, 8, 6, 9].forEach((count, shelf) => {
    sculpt.within({ at: [0, 0.26 + shelf * 0.42, 0] }, () => {
      sculpt.box([1.1, 0.04, 0.31], { ...OAK, at: [0, -0.02, 0.215] });
      shelfOfBooks(sculpt, shelf, count);
    });
  });
  vase(sculpt, [0.05, 0, 0.09, 0.1, 0.035, 0.22, 0.06, 0.27], {
    ...paint("#4a78c0", "glass"),
    fade: "#e9eef5",
    sides: 7,
    at: [0.4, 1.1, 0.24],
  });
  return sculpt.finish();
}

export function desk(): Model {
  const sculpt = new Sculpt();
  sculpt.within({ at: [0, 0, 0.36] }, () => {
    table(sculpt, [1.26, 0.82, 0.7], WALNUT);
    patch(sculpt, [1, 0.5], { ...paint("#2f6a4c", "cloth"), at: [0, 0.82 + COAT, 0.04], turn: FACE_UP });
    for (const side of SIDES) {
      patch(sculpt, [0.46, 0.08], { ...OAK, at: [side * 0.28, 0.71, 0.3 + COAT] });
      bead(sculpt, 0.02, { ...BRASS, at: [side * 0.28, 0.71, 0.315] });
    }
  });
  sculpt.box([0.4, 0.2, 0.06], { ...OAK, at: [0, 0.92, 0.3] });
  sculpt.within({ at: [0, 0.98, 0.41], turn: [-0.75, 0, 0] }, () => {
    for (const side of SIDES) {
      sculpt.within({ turn: [0, -side * 0.15, 0] }, () => {
        sculpt.box([0.28, 0.39, 0.015], { ...VELVET, at: [side * 0.14, 0, 0] });
        sculpt.box([0.255, 0.36, 0.035], { ...PAPER, glow: 0.3, at: [side * 0.13, 0, 0.025] });
        writing(sculpt, [0.18, 0.27], 6, { ...INK, at: [side * 0.135, 0, 0.043 + COAT] });
      });
    }
    patch(sculpt, [0.022, 0.42], { ...paint("#d2473d"), at: [0, -0.04, 0.056] });
  });
  vase(sculpt, [0.05, 0, 0.055, 0.05, 0.022, 0.07, 0.028, 0.09, 0, 0.08], {
    ...NIGHT,
    sides: 6,
    at: [0.44, 0.82, 0.5],
  });
  sculpt.within({ at: [0.44, 0.88, 0.5], turn: [0, 0, -0.3] }, () => {
    tube(sculpt, [0, 0, 0, 0, 0.2, 0], [0.005], { ...PAPER, sides: 3 });
    leaf(sculpt, 0.32, { ...PAPER, fade: "#8fb4e6", at: [0, 0.08, 0], scale: [0.5, 1, 1] });
  });
  times(3, (index) =>
    book(sculpt, [0.3 - index * 0.02, 0.06, 0.21], index + 1, {
      at: [-0.45, 0.855 + index * 0.06, 0.24],
      turn: [0, 0.3 * scatter(index), 0],
    }),
  );
  candle(sculpt, 0.2, [-0.45, 1.005, 0.24]);
  sculpt.light({ at: [-0.45, 1.26, 0.24], colour: WARM_LIGHT, reach: 2.2 });
  return sculpt.finish({ socket: [0.3, 0.83, 0.52] });
}

export function armchair(): Model {
  const sculpt = new Sculpt();
  const plush = { ...VELVET, colour: "#86232f", fade: "#bd4048" };
  sculpt.within({ at: [-0.17, 0, 0.4] }, () => {
    atCorners([0.62, 0.56], (x, z) =>
      vase(sculpt, [0.025, 0, 0.05, 0.17], { ...WALNUT, sides: 5, at: [x, 0, z] }),
    );
    sculpt.box([0.76, 0.2, 0.68], { ...plush, at: [0, 0.26, 0] });
    vase(sculpt, [0.38, 0, 0.42, 0.06, 0.36, 0.13, 0, 0.15], {
      ...plush,
      sides: 4,
      at: [0, 0.36, 0.07],
      turn: [0, Math.PI / 4, 0],
    });
    sculpt.within({ at: [0, 0.35, -0.2], turn: [-0.1, 0, 0] }, () => {
      sculpt.slab(symmetric([0, 1.02, 0.18, 0.99, 0.33, 0.9, 0.38, 0.76, 0.33, 0]), 0.15, plush);
      times(5, (index) =>
        bead(sculpt, 0.018, { ...GILT, at: [(index - 2) * 0.1, index % 2 ? 0.8 : 0.64, 0.075] }),
      );
    });
    for (const side of SIDES) {
      sculpt.box([0.1, 0.28, 0.58], { ...plush, at: [side * 0.35, 0.48, 0.02] });
      sculpt.cylinder(0.075, 0.095, 0.62, {
        ...VELVET,
        sides: 8,
        at: [side * 0.37, 0.65, 0.03],
        turn: FORWARD,
      });
      disc(sculpt, 0.04, { ...GILT, sides: 6, at: [side * 0.37, 0.65, 0.34 + COAT] });
      const wing = cornersOf([0, 0, 0.16, 0, 0.27, 0.25, 0.24, 0.42, 0, 0.52]);
      sculpt.slab(wing, 0.08, { ...plush, at: [side * 0.33, 0.7, -0.24], turn: [0, -1.57 + side * 0.3, 0] });
    }
    const cushion: Part = {
      ...paint("#e2ac45", "cloth"),
      sides: 4,
      at: [0.06, 0.66, -0.04],
      turn: [1.2, 0.95, 0],
    };
    vase(sculpt, [0, -0.07, 0.17, -0.05, 0.25, 0, 0.17, 0.05, 0, 0.07], cushion);
  });
  sculpt.within({ at: [0.47, 0, 0.5] }, () => {
    moulding(sculpt, [0.13, 0, 0.025, 0.08, 0.03, 0.56, 0.17, 0.58, 0.17, 0.61, 0, 0.61], {
      ...WALNUT,
      sides: 8,
    });
    book(sculpt, [0.22, 0.05, 0.16], 1, { at: [0, 0.635, 0], turn: [0, -0.4, 0] });
    vase(sculpt, [0.03, 0, 0.055, 0.07, 0, 0.05], { ...paint("#f4f1ea"), sides: 7, at: [0, 0.66, 0] });
    sculpt.ring(0.022, 0.006, { ...GILT, sides: 4, at: [0.06, 0.7, 0] });
  });
  return sculpt.finish();
}

/** Latitude, longitude and size of the lumps that make up the continents. */
const LANDS = pointsOf([
  0.6, 0.2, 0.17, 0.25, 0.55, 0.12, -0.4, 0.7, 0.14, -0.1, -0.7, 0.15, 0.6, 2.3, 0.18, -0.3, 2.9, 0.16, 0.4,
  4.3, 0.16,
]);

export function globe(): Model {
  const sculpt = new Sculpt();
  const [radius, tilt] = [0.32, 0.4];
  sculpt.within({ at: [0, 0, 0.4] }, () => {
    staggered(sculpt, 3, () =>
      tube(sculpt, [0, 0, 0.36, 0, 0.08, 0.28, 0, 0.25, 0.2, 0, 0.32, 0], [0.025, 0.04], {
        ...WALNUT,
        sides: 4,
      }),
    );
    vase(sculpt, [0, 0.2, 0.07, 0.3, 0.035, 0.42, 0.08, 0.55, 0.03, 0.72, 0.05, 0.8], {
      ...WALNUT,
      sides: 7,
    });
    sculpt.ring(
      radius + 0.05,
      0.018,
      { ...BRASS, sides: 10, at: [0, 1.16, 0], turn: [0, 0, 1.57 - tilt] },
      Math.PI + 0.5,
    );
  });
  const axis = sculpt.joint([0, 1.16, 0.4]);
  const world = sculpt.limb(
    [0, 1.16, 0.4],
    () => {
      sculpt.ball(radius, { ...paint("#3579b0", "plain", 0.1), fade: "#5fa9cc", sides: 14 });
      sculpt.rod([0, -0.39, 0], [0, 0.43, 0], [0.014, 0.008], { ...BRASS, sides: 4 });
      vase(sculpt, [0.12, 0.3, 0, 0.33], { ...paint("#f4f6f4"), sides: 7 });
      LANDS.forEach(([latitude, longitude, size], index) => {
        const land = { ...paint(nth(["#8fb85a", "#dcc178"], index), "plain", 0.1), sides: 7, rough: 0.004 };
        const coast = Math.sqrt(radius ** 2 - size ** 2) - 0.008;
        const profile = [
          size,
          coast,
          size * 0.55,
          Math.sqrt(radius ** 2 - 0.3 * size ** 2) + 0.012,
          0,
          radius + 0.012,
        ];
        sculpt.within({ turn: [0, longitude, 0] }, () =>
          vase(sculpt, profile, { ...land, turn: [1.57 - latitude, index, 0] }),
        );
      });
    },
    axis,
  );
  return sculpt.finish({
    animate: ({ time }) => {
      axis.rotation.z = -tilt;
      world.rotation.y = time * 0.15;
    },
  });
}

export function portrait(): Model {
  const sculpt = new Sculpt();
  const layer = (depth: number, x: number, y: number): Pick<Part, "at"> => ({
    at: [x, y, 0.02 + depth * COAT],
  });
  const oil = (colour: string): Part => paint(colour, "plain", 0.15);
  const eyelids = sculpt.within({ at: [0, 1.6, STAND_OFF] }, () => {
    frame(sculpt, [0.7, 0.92], 0.075, BRASS);
    atCorners([0.78, 1], (x, y) =>
      bead(sculpt, 0.07, { ...GILT, sides: 6, at: [x, y, 0.065], scale: [1, 1, 0.4] }),
    );
    patch(sculpt, [0.7, 0.92], { ...oil("#14302f"), ...layer(0, 0, 0) });
    sculpt.sheet(archway(0.62, 0.87), { ...oil("#1d4542"), fade: "#4f8a76", ...layer(1, 0, -0.46) });
    sculpt.sheet(symmetric([0.12, -0.08, 0.26, -0.2, 0.31, -0.46]), {
      ...oil("#5a1c2c"),
      fade: "#a83246",
      ...layer(2, 0, 0),
    });
    stroke(sculpt, [-0.17, -0.18, -0.1, -0.3, 0, -0.34, 0.1, -0.3, 0.17, -0.18], 0.016, {
      ...GILT,
      ...layer(3, 0, 0),
    });
    disc(sculpt, 0.042, { ...GILT, sides: 8, ...layer(4, 0, -0.37) });
    sculpt.sheet(rosette(28, 0.28, 0.235), { ...oil("#bdb8b4"), ...layer(4, 0, -0.1), scale: [1, 0.5, 1] });
    sculpt.sheet(rosette(28, 0.22, 0.265), { ...oil("#fbf6ea"), ...layer(5, 0, -0.08), scale: [1, 0.46, 1] });
    const head = symmetric([0, 0.28, 0.1, 0.27, 0.21, 0.37, 0.2, 0.2, 0.215, 0.08, 0.16, -0.04, 0.06, -0.09]);
    sculpt.sheet(head, { ...oil("#a56e3c"), fade: "#6f4526", ...layer(6, 0, 0) });
    for (const side of SIDES) {
      disc(sculpt, 0.1, { ...oil("#efd9ac"), ...layer(7, side * 0.09, 0.12) });
      disc(sculpt, 0.06, { ...oil("#f5a623"), glow: 0.5, ...layer(8, side * 0.088, 0.125) });
      disc(sculpt, 0.035, { ...SHADOW, sides: 10, ...layer(9, side * 0.085, 0.125) });
      disc(sculpt, 0.011, { ...oil("#ffffff"), sides: 5, ...layer(10, side * 0.085 - 0.012, 0.14) });
    }
    sculpt.sheet(symmetric([0, 0.1, 0.028, 0.06, 0, -0.02]), { ...oil("#e08a2a"), ...layer(8, 0, 0) });
    return sculpt.limb([0, 0.19, 0], () => {
      for (const side of SIDES)
        disc(sculpt, 0.064, { ...oil("#c9a06a"), ...layer(11, side * 0.088, -0.065) });
    });
  });
  return sculpt.finish({
    animate: ({ time }) => eyelids.scale.setY(Math.max(0, 1 - 7 * Math.abs((time % 5) - 4))),
  });
}
