import { scatter } from "../../../sculpting/model-baker.ts";
import { type Placement, Sculpt } from "../../../sculpting/sculpt.ts";
import {
  bead,
  COAT,
  disc,
  FACE_UP,
  FORWARD,
  patch,
  SIDES,
  squareOn,
  stroke,
  symmetric,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { barrel, candle, STAND_OFF } from "../joinery.ts";
import { apple, leaf, mouse, tuft } from "../nature.ts";
import {
  BRASS,
  IRON,
  nth,
  OAK,
  PAPER,
  PINE,
  paint,
  ROPE,
  STEEL,
  STRAW,
  varied,
  WALNUT,
  WARM_LIGHT,
} from "../palette.ts";

export function barrels(): Model {
  const sculpt = new Sculpt();
  const middles: Triple[] = [
    [-0.32, 0.38, 0.02],
    [0.32, 0.38, 0.04],
    [0, 0.9, 0.03],
  ];
  for (const at of middles) barrel(sculpt, 0.31, 0.66, 10, { at, turn: FORWARD });
  for (const z of [0.2, 0.52]) sculpt.box([1.28, 0.12, 0.09], { ...WALNUT, at: [0, 0.06, z] });
  tube(sculpt, [0, 0.8, 0.65, 0, 0.8, 0.75, 0, 0.73, 0.77], [0.024, 0.018], { ...BRASS, sides: 4 });
  sculpt.sheet(symmetric([0.04, 0.86, 0.008, 0.81]), { ...BRASS, at: [0, 0, 0.72] });
  disc(sculpt, 0.06, { ...paint("#c9372c"), sides: 7, at: [0, 0.97, 0.664 + COAT] });
  leaf(sculpt, 0.07, { at: [0, 1.02, 0.672], turn: [0, 0, -0.8] });

  candle(sculpt, 0.13, [0, 1.2, 0.4]);
  sculpt.light({ at: [0, 1.4, 0.4], colour: WARM_LIGHT, reach: 1.8 });
  return sculpt.finish();
}

function crate(sculpt: Sculpt, seed: number, apples: number, place: Placement): void {
  sculpt.within(place, () => {
    sculpt.box([0.52, 0.3, 0.44], { ...paint("#54261c"), at: [0, 0.16, 0] });
    times(3, (slat) =>
      sculpt.box([0.56, 0.095, 0.48], { ...varied(PINE, seed + slat), at: [0, 0.055 + slat * 0.12, 0] }),
    );
    patch(sculpt, [0.51, 0.43], { ...paint("#54261c"), at: [0, 0.343 + COAT, 0], turn: FACE_UP });
    for (const side of SIDES) sculpt.box([0.06, 0.38, 0.5], { ...OAK, at: [side * 0.26, 0.19, 0] });
    patch(sculpt, [0.2, 0.15], { ...PAPER, at: [0, 0.18, 0.24 + COAT], turn: [0, 0, 0.08 * scatter(seed)] });
    disc(sculpt, 0.05, { ...paint("#c9372c"), sides: 7, at: [0, 0.175, 0.24 + 2 * COAT] });
    times(apples, (index) => {
      const heaped = index >= 6;
      const at: Triple = heaped
        ? [(index - 6.5) * 0.15, 0.48, 0.02]
        : [((index % 3) - 1) * 0.15, 0.385, index < 3 ? 0.13 : -0.07];
      apple(sculpt, 0.085, index + seed, at);
    });
  });
}

export function crates(): Model {
  const sculpt = new Sculpt();
  crate(sculpt, 1, 0, { at: [-0.33, 0, 0.29] });
  crate(sculpt, 5, 8, { at: [-0.3, 0.381, 0.32], turn: [0, 0.14, 0] });
  crate(sculpt, 11, 8, { at: [0.32, 0, 0.41], turn: [0, -0.12, 0] });
  apple(sculpt, 0.08, 0, [-0.12, 0.07, 0.69]);
  return sculpt.finish();
}

function sack(sculpt: Sculpt, seed: number, place: Placement): void {
  const hessian = { ...varied(paint("#b59c70", "cloth"), seed), fade: "#e2d2ac" };
  sculpt.within(place, () => {
    const profile = [0.2, 0, 0.29, 0.12, 0.28, 0.42, 0.2, 0.6, 0.055, 0.7, 0.14, 0.83, 0, 0.76];
    vase(sculpt, profile, { ...hessian, sides: 9, rough: 0.012, turn: [0, Math.PI / 9, 0] });
    vase(sculpt, [0.07, 0.67, 0.088, 0.7, 0.07, 0.73], { ...WALNUT, sides: 6 });
    const stencil = paint("#3c5f94");
    sculpt.within({ at: [0, 0.16, 0.288] }, () => {
      stroke(sculpt, [0, 0, 0, 0.1], 0.012, stencil);
      for (const side of SIDES) {
        times(3, (grain) =>
          leaf(sculpt, 0.075, {
            ...stencil,
            fade: undefined,
            at: [0, 0.06 + grain * 0.055, COAT],
            turn: [0, 0, side * 0.65],
          }),
        );
      }
    });
  });
}

export function sacks(): Model {
  const sculpt = new Sculpt();
  const flour = paint("#f6f0e2");
  sack(sculpt, 1, { at: [-0.31, 0, 0.33], turn: [0, 0.2, 0], scale: [1.08, 1.2, 1] });
  sack(sculpt, 4, { at: [0.2, 0, 0.24], turn: [0, -0.1, -0.06], scale: [0.95, 1.05, 0.7] });
  sculpt.within({ at: [0.38, 0, 0.54] }, () => {
    vase(sculpt, [0.15, 0, 0.22, 0.1, 0.2, 0.3, 0.24, 0.32, 0.225, 0.39, 0.18, 0.36], {
      ...paint("#bfa77a", "cloth"),
      sides: 9,
      rough: 0.008,
    });
    vase(sculpt, [0.19, 0.35, 0.1, 0.43, 0, 0.46], { ...flour, sides: 8 });
    sculpt.ball(0.07, {
      ...STEEL,
      sides: 6,
      at: [0.04, 0.45, 0.04],
      scale: [0.8, 1.2, 0.8],
      turn: [0, 0, -0.6],
    });
    sculpt.rod([0.06, 0.48, 0.04], [0.18, 0.64, 0.04], [0.014, 0.018], OAK);
  });
  vase(sculpt, [0.14, 0, 0.06, 0.03, 0, 0.06], { ...flour, sides: 8, at: [0.05, 0, 0.64] });
  mouse(sculpt, { at: [-0.14, 0, 0.7], turn: [0, 0.4, 0] });
  return sculpt.finish();
}

const JAMS = ["#c9283c", "#ec9426", "#6a2c80", "#dc4a62", "#8ea834"];
const JAM_COVERS = ["#f3e9d6", "#dc5a52", "#7fa6d6"];

export function jarShelf(): Model {
  const sculpt = new Sculpt();
  sculpt.box([1.12, 1.8, 0.02], { ...paint("#3f5f5c", "wood"), at: [0, 0.9, STAND_OFF] });
  for (const side of SIDES) sculpt.box([0.05, 1.84, 0.36], { ...OAK, at: [side * 0.58, 0.92, 0.18] });
  sculpt.box([1.28, 0.06, 0.42], { ...WALNUT, at: [0, 1.87, 0.21] });
  sculpt.box([1.11, 0.58, 0.3], { ...OAK, at: [0, 0.29, 0.19] });
  for (const side of SIDES) {
    patch(sculpt, [0.46, 0.42], { ...paint("#4f7a72", "wood"), at: [side * 0.27, 0.3, 0.34 + COAT] });
    bead(sculpt, 0.025, { ...BRASS, at: [side * 0.09, 0.34, 0.36] });
  }
  times(3, (shelf) => {
    const y = 0.62 + shelf * 0.41;
    sculpt.box([1.11, 0.04, 0.32], { ...PINE, at: [0, y - 0.02, 0.19] });
    times(4, (place) => {
      const seed = shelf * 4 + place;
      const [radius, height] = [0.088 + 0.012 * scatter(seed), 0.22 + 0.04 * scatter(seed + 20)];
      sculpt.within({ at: [(place - 1.5) * 0.26 + 0.025 * scatter(seed + 7), y, 0.22] }, () => {
        const round = squareOn(6);
        vase(sculpt, [radius, 0, radius, height * 0.75, radius * 0.7, height], {
          ...paint(nth(JAMS, seed), "glass", 0.25),
          ...round,
        });
        vase(sculpt, [radius * 1.15, height * 0.8, radius * 0.8, height + 0.02, 0, height + 0.03], {
          ...paint(nth(JAM_COVERS, seed), "cloth"),
          ...round,
        });
        patch(sculpt, [radius * 0.85, height * 0.32], {
          ...PAPER,
          at: [0, height * 0.38, radius * 0.87 + COAT],
        });
      });
    });
  });
  return sculpt.finish();
}

const HERB_COLOURS = ["#a4cf6a", "#b897f0", "#ead070", "#8fc9a0"];

export function herbs(): Model {
  const sculpt = new Sculpt();
  times(4, (plank) => {
    const paintwork = varied(paint("#24363a", "wood"), plank);
    sculpt.box([0.283, 1.04, 0.03], { ...paintwork, at: [(plank - 1.5) * 0.29, 1.63, 0.015] });
  });
  sculpt.box([1.18, 0.09, 0.06], { ...OAK, at: [0, 2.06, 0.03] });
  const hang = (index: number, build: () => void): void => {
    const [x, drop] = [(index - 2) * 0.22, 0.14 + 0.1 * (index % 2)];
    sculpt.rod([x, 2.05, 0.03], [x, 2.07, 0.14], [0.012, 0.015], { ...IRON, sides: 3 });
    tube(sculpt, [x, 2.06, 0.12, x, 2.06 - drop, 0.12], [0.006], { ...ROPE, sides: 3 });
    sculpt.within({ at: [x, 2.06 - drop, 0.12] }, build);
  };
  [0, 1, 3, 4].forEach((peg, index) => {
    const leaves = { ...paint("#628a44", "plain", 0.1), fade: nth(HERB_COLOURS, index) };
    hang(peg, () => {
      vase(sculpt, [0, -0.4, 0.06, -0.3, 0.012, -0.02, 0.03, 0.06], { ...leaves, sides: 5 });
      vase(sculpt, [0.026, -0.05, 0.024, 0], { ...paint("#c4463c", "cloth"), sides: 5 });
      sculpt.within({ turn: [Math.PI, 0, 0], scale: [1, 1.5, 0.65] }, () =>
        times(3, (tier) =>
          tuft(sculpt, 7, 0.17, {
            ...leaves,
            at: [0, 0.05 + tier * 0.09, 0],
            turn: [0, tier, 0],
            scale: [0.7, 1, 1],
          }),
        ),
      );
    });
  });
  hang(2, () => {
    tube(sculpt, [0, 0, 0, 0, -0.62, 0], [0.018], { ...STRAW, sides: 3 });
    times(5, (index) => {
      const onion = { ...varied(paint("#d9964c"), index), fade: "#f0d9a4", sides: 6 };
      const side = index % 2 ? 1 : -1;
      vase(sculpt, [0, -0.06, 0.058, -0.03, 0.05, 0.025, 0, 0.09], {
        ...onion,
        at: [side * 0.04, -0.16 - index * 0.11, 0.02],
        turn: [0, 0, side * 0.45],
      });
    });
  });
  return sculpt.finish();
}
