import type { Look, PropModel } from "../../../../world/kit.ts";
import type { Closure } from "../../../../world/thing.ts";
import { arc, cornersOf, type Outline } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  bezel,
  COAT,
  disc,
  FACE_UP,
  moulding,
  patch,
  QUARTER,
  SIDES,
  stroke,
  symmetric,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { atCorners, star, table } from "../joinery.ts";
import { during, jolt, running } from "../movement.ts";
import {
  BRASS,
  GILT,
  NIGHT,
  OAK,
  paint,
  SANDSTONE,
  SHADOW,
  STEEL,
  VELVET,
  varied,
  WALNUT,
} from "../palette.ts";
import { roundel } from "./bells.ts";

/** A box with no lid, standing on y = 0, lined inside. */
function casket(sculpt: Sculpt, width: number, height: number, depth: number, wood = OAK): void {
  around(sculpt, 2, () => {
    sculpt.box([width, height, 0.03], { ...wood, at: [0, height / 2, depth / 2 - 0.015] });
    sculpt.box([0.03, height, depth - 0.06], { ...wood, at: [width / 2 - 0.015, height / 2, 0] });
  });
  patch(sculpt, [width - 0.06, depth - 0.06], {
    ...VELVET,
    glow: 0.3,
    at: [0, height - 0.06, 0],
    turn: FACE_UP,
  });
}

function keyhole(sculpt: Sculpt): void {
  sculpt.slab(symmetric([0, 0.13, 0.09, 0.1, 0.09, -0.05, 0, -0.13]), 0.02, { ...GILT, at: [0, 0, 0.01] });
  disc(sculpt, 0.032, { ...SHADOW, at: [0, 0.04, 0.02 + COAT] });
  sculpt.sheet(symmetric([0.01, 0.03, 0.026, -0.06]), { ...SHADOW, at: [0, 0, 0.02 + COAT] });
}

/** For a coffer that listens for a tune. */
function brassEar(sculpt: Sculpt): void {
  disc(sculpt, 0.13, { ...paint("#3a2618"), at: [0, 0, COAT] });
  bezel(sculpt, [0.13, 0.145], 0.014, GILT);
  const lobe = [
    0, 0.1, 0.055, 0.085, 0.075, 0.03, 0.05, -0.04, 0.02, -0.1, -0.025, -0.1, -0.045, -0.05, -0.06, 0.06,
  ];
  sculpt.slab(cornersOf(lobe), 0.02, { ...GILT, at: [0, 0, 0.018] });
  const fold = [-0.03, 0.045, 0, 0.07, 0.04, 0.055, 0.045, 0.015, 0.01, -0.04, -0.012, -0.025, 0, 0.015];
  stroke(sculpt, fold, 0.013, { ...paint("#7a4c1c"), at: [0, 0, 0.028 + COAT] });
}

export function coffer(look: Look<PropModel>, closure?: Closure): Model {
  const sculpt = new Sculpt();
  const marks = look.marks ?? [];
  const [width, height, depth] = [0.92, 0.42, 0.48];
  const vaulted = (grow: number): Outline => arc([0, 0], depth / 2 + grow, 0, Math.PI, 6);
  const lid = sculpt.within({ at: [0, 0, 0.5] }, () => {
    sculpt.box([1.14, 0.12, 0.6], { ...varied(SANDSTONE, 2), at: [0, 0.06, 0] });
    sculpt.box([1.02, 0.2, 0.54], { ...SANDSTONE, at: [0, 0.22, 0] });
    return sculpt.within({ at: [0, 0.32, 0] }, () => {
      casket(sculpt, width, height, depth);
      sculpt.box([width + 0.02, 0.05, depth + 0.02], { ...BRASS, at: [0, 0.025 - COAT, 0] });
      atCorners([width - 0.04, depth - 0.04], (x, z) =>
        sculpt.box([0.07, height - 0.06, 0.07], { ...BRASS, at: [x, height / 2 + 0.02, z] }),
      );
      const radius = Math.min(0.125, 0.33 / marks.length);
      marks.forEach((mark, index) => {
        sculpt.within({ at: [(index - (marks.length - 1) / 2) * radius * 2.4, 0.2, depth / 2] }, () =>
          roundel(sculpt, mark, radius),
        );
      });
      for (const y of [0.15, 0.29])
        patch(sculpt, [width - 0.12, 0.008], { ...WALNUT, at: [0, y, depth / 2 + COAT / 2] });
      const lock = closure?.lock;
      if (marks.length === 0 && lock) {
        sculpt.within({ at: [0, 0.21, depth / 2] }, () => ("key" in lock ? keyhole : brassEar)(sculpt));
      }
      return sculpt.limb([0, height, -depth / 2], () =>
        sculpt.within({ at: [0, 0, depth / 2], scale: [1, 0.8, 1] }, () => {
          sculpt.slab(vaulted(0), width, { ...varied(OAK, 4), turn: [0, QUARTER, 0] });
          for (const x of [-0.435, 0, 0.435])
            sculpt.slab(vaulted(0.012), 0.07, { ...BRASS, at: [x, COAT, 0], turn: [0, QUARTER, 0] });
          patch(sculpt, [width - 0.08, depth - 0.08], {
            ...VELVET,
            glow: 0.3,
            at: [0, -COAT, 0],
            turn: [QUARTER, 0, 0],
          });
          sculpt.box([0.09, 0.1, 0.02], { ...GILT, at: [0, -0.01, depth / 2 + 0.02] });
        }),
      );
    });
  });
  return sculpt.finish({
    socket: [0, 0.7, 0.52],
    animate: (motion) => {
      lid.rotation.x = -1.6 * motion.active - 0.05 * Math.abs(jolt(motion, 28, 0.5));
    },
  });
}

function dancer(sculpt: Sculpt): void {
  const [skin, dress] = [paint("#f3cfae", "plain", 0.2), paint("#f8a8c8", "cloth", 0.35)];
  moulding(sculpt, [0.06, 0, 0.05, 0.07, 0, 0.07], { ...GILT, sides: 6 });
  tube(sculpt, [0, 0.06, 0, 0, 0.21, 0], [0.006, 0.015], { ...skin, sides: 4 });
  tube(sculpt, [0, 0.2, 0, 0.06, 0.16, 0, 0.008, 0.13, 0], [0.013, 0.006], { ...skin, sides: 3 });
  vase(sculpt, [0, 0.19, 0.09, 0.2, 0.018, 0.24, 0.028, 0.29, 0, 0.305], { ...dress, sides: 8 });
  sculpt.ball(0.026, { ...skin, fade: "#8a5430", sides: 5, at: [0, 0.328, 0] });
  bead(sculpt, 0.015, { ...WALNUT, at: [0, 0.358, -0.008] });
  for (const side of SIDES)
    tube(sculpt, [side * 0.02, 0.285, 0, side * 0.065, 0.34, 0, side * 0.015, 0.4, 0], [0.008, 0.005], {
      ...skin,
      sides: 3,
    });
}

export function musicBox(): Model {
  const sculpt = new Sculpt();
  const lacquer = paint("#3a6fa8", "wood");
  const [width, height, depth] = [0.7, 0.28, 0.42];
  sculpt.within({ at: [0, 0, 0.38] }, () => table(sculpt, [0.9, 0.8, 0.56], WALNUT));
  const { lid, crank, figure } = sculpt.within({ at: [0, 0.8, 0.38] }, () => {
    casket(sculpt, width, height, depth, lacquer);
    sculpt.box([width + 0.04, 0.04, depth + 0.04], { ...GILT, at: [0, 0.02 - COAT, 0] });
    disc(sculpt, 0.075, { ...GILT, sides: 10, at: [0, 0.16, depth / 2 + COAT] });
    patch(sculpt, [0.06, 0.06], { ...SHADOW, at: [0, 0.16, depth / 2 + 2 * COAT] });
    for (const side of SIDES) {
      const quaver = cornersOf([
        -0.04, -0.04, -0.015, -0.06, 0.012, -0.04, 0.012, 0.035, 0.045, 0.01, 0.035, 0.045, 0, 0.075, 0,
        -0.018, -0.025, -0.018,
      ]);
      sculpt.sheet(quaver, {
        ...GILT,
        at: [side * 0.21, 0.155, depth / 2 + COAT],
        turn: [0, 0, side * 0.15],
      });
    }
    return {
      lid: sculpt.limb([0, height, -depth / 2], () => {
        sculpt.box([width + 0.03, 0.025, depth + 0.03], { ...GILT, at: [0, 0.0125, depth / 2] });
        sculpt.slab(symmetric([0.12, 0.1, 0.2, 0.025]), width - 0.02, {
          ...lacquer,
          at: [0, 0, depth / 2],
          turn: [0, QUARTER, 0],
        });
        bead(sculpt, 0.035, { ...GILT, sides: 6, at: [0, 0.12, depth / 2] });
        sculpt.within({ at: [0, -COAT, depth / 2], turn: [QUARTER, 0, 0] }, () => {
          patch(sculpt, [width - 0.05, depth - 0.05], { ...NIGHT, glow: 0.4 });
          times(4, (index) =>
            star(sculpt, 0.035, { glow: 0.9, at: [(index - 1.5) * 0.16, index % 2 ? 0.04 : 0.12, COAT] }),
          );
        });
      }),
      crank: sculpt.limb([0, 0.16, depth / 2], () => {
        tube(sculpt, [0, 0, 0, 0, 0, 0.09, 0.01, 0.02, 0.1, 0.05, 0.1, 0.1], [0.018], { ...STEEL, sides: 4 });
        sculpt.rod([0.05, 0.1, 0.08], [0.05, 0.1, 0.19], [0.018, 0.026], { ...VELVET, sides: 5 });
      }),
      figure: sculpt.limb([-0.17, height - 0.06, 0.02], () => dancer(sculpt)),
    };
  });
  return sculpt.finish({
    socket: [0.14, 1.03, 0.42],
    animate: (motion) => {
      crank.scale.setScalar(during(motion.active, 0, 0.2));
      crank.rotation.z = running(motion, -2.5);
      lid.rotation.x = -1.65 * during(motion.active, 0.1, 0.8);
      figure.scale.setScalar(1.15 * during(motion.active, 0.5, 1));
      figure.rotation.y = motion.time * 1.6;
    },
  });
}
