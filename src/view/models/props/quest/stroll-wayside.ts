import { scatter } from "../../../sculpting/model-baker.ts";
import { arc } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  bead,
  bezel,
  COAT,
  disc,
  onLevel,
  patch,
  staggered,
  stroke,
  symmetric,
  TURN,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { archway, atCorners } from "../joinery.ts";
import { jolt } from "../movement.ts";
import { leaf, rock, tuft, twig } from "../nature.ts";
import {
  BARK,
  BRASS,
  GEMS,
  GILT,
  INK,
  nth,
  OAK,
  PAPER,
  PINE,
  paint,
  SANDSTONE,
  SHADOW,
  STEEL,
  STRAW,
  varied,
  WALNUT,
  WARM_LIGHT,
} from "../palette.ts";

function bun(sculpt: Sculpt, at: Triple): void {
  sculpt.within({ at }, () => {
    vase(sculpt, [0.085, 0, 0.1, 0.045, 0.065, 0.1, 0, 0.12], {
      ...paint("#f2c47a", "plain", 0.45),
      fade: "#c9702c",
      sides: 6,
    });
    vase(sculpt, [0.06, 0.108, 0, 0.132], { ...paint("#fff6ea", "plain", 0.4), sides: 6 });
    bead(sculpt, 0.022, { ...paint("#dc2438", "glass", 0.3), at: [0, 0.145, 0] });
  });
}

export function vendingMachine(): Model {
  const sculpt = new Sculpt();
  const [enamel, cream] = [paint("#3d9a94", "metal"), paint("#f4e6c4", "plain", 0.15)];
  const body = sculpt.limb([0, 0, 0.32], () => {
    atCorners([0.8, 0.36], (x, z) =>
      vase(sculpt, [0.05, 0, 0.03, 0.06, 0.07, 0.22], { ...BRASS, sides: 4, at: [x, 0, z] }),
    );
    sculpt.box([1, 0.72, 0.52], { ...enamel, at: [0, 0.56, 0] });
    sculpt.box([1.06, 0.05, 0.58], { ...BRASS, at: [0, 0.945, 0] });
    sculpt.box([0.07, 0.7, 0.52], { ...enamel, at: [-0.465, 1.32, 0] });
    sculpt.box([0.24, 0.7, 0.52], { ...enamel, at: [0.38, 1.32, 0] });
    sculpt.box([0.69, 0.7, 0.1], {
      ...paint("#16383c", "plain", 0.5),
      fade: "#3f8078",
      at: [-0.085, 1.32, -0.21],
    });
    sculpt.box([0.69, 0.025, 0.36], { ...PINE, at: [-0.085, 1.27, 0.02] });
    times(6, (index) => bun(sculpt, [-0.085 + ((index % 3) - 1) * 0.22, index < 3 ? 0.97 : 1.283, 0.1]));
    times(4, (bar) =>
      tube(sculpt, [bar * 0.22 - 0.415, 0.97, 0.24, bar * 0.22 - 0.415, 1.68, 0.24], [0.012], {
        ...BRASS,
        sides: 4,
      }),
    );
    sculpt.box([1.04, 0.12, 0.54], { ...enamel, at: [0, 1.73, 0] });
    times(7, (stripe) => {
      const cloth = stripe % 2 ? cream : paint("#d8453c", "cloth", 0.1);
      sculpt.within({ at: [(stripe - 3) * 0.155, 1.78, 0.26] }, () => {
        patch(sculpt, [0.155, 0.2], { ...cloth, at: [0, -0.055, 0.083], turn: [-0.98, 0, 0] });
        sculpt.sheet(arc([0, 0], 0.0775, Math.PI, TURN, 4), { ...cloth, at: [0, -0.11, 0.166] });
      });
    });
    sculpt.slab(arc([0, 1.79], 0.34, 0, Math.PI, 8), 0.06, { ...enamel, at: [0, 0, 0.2] });
    sculpt.sheet(arc([0, 1.81], 0.28, 0, Math.PI, 8), { ...cream, at: [0, 0, 0.23 + COAT] });
    sculpt.sheet(arc([0, 1.85], 0.14, 0, Math.PI, 6), {
      ...paint("#c9803a", "plain", 0.2),
      at: [0, 0, 0.23 + 2 * COAT],
    });
    disc(sculpt, 0.035, { ...paint("#dc2438", "plain", 0.3), sides: 6, at: [0, 2, 0.23 + 3 * COAT] });
    sculpt.box([0.17, 0.42, 0.02], { ...GILT, at: [0.38, 1.3, 0.265] });
    patch(sculpt, [0.025, 0.13], { ...SHADOW, at: [0.38, 1.22, 0.275 + COAT] });
    bezel(sculpt, [0.035, 0.055], 0, { ...INK, sides: 8, at: [0.38, 1.41, 0.275 + COAT] });
    sculpt.sheet(archway(0.46, 0.36), { ...BRASS, at: [0, 0.42, 0.26 + COAT] });
    sculpt.sheet(archway(0.38, 0.3), { ...SHADOW, at: [0, 0.44, 0.26 + 2 * COAT] });
    sculpt.box([0.48, 0.04, 0.16], { ...BRASS, at: [0, 0.42, 0.33] });
  });
  sculpt.light({ at: [-0.08, 1.45, 0.5], colour: WARM_LIGHT, reach: 2.2 });
  return sculpt.finish({
    socket: [0, 0.44, 0.66],
    animate: (motion) => {
      body.rotation.z = 0.035 * jolt(motion, 32, 0.9);
      body.position.y += 0.03 * Math.abs(jolt(motion, 16, 0.9));
    },
  });
}

export function nest(): Model {
  const sculpt = new Sculpt();
  const height = 1.02;
  sculpt.within({ at: [0, 0, 0.4] }, () => {
    tube(sculpt, [0, 0.01, 0, 0, 0.15, 0, 0.04, 0.6, 0, 0, height, 0], [0.15, 0.085, 0.07, 0.08], {
      ...BARK,
      sides: 6,
    });
    staggered(sculpt, 3, () =>
      tube(sculpt, [0, 0.78, 0, 0, 0.95, 0.2, 0, height + 0.08, 0.3], [0.04, 0.02], { ...BARK, sides: 4 }),
    );
    tuft(sculpt, 6, 0.26, { at: [0.1, 0, 0.1], scale: [0.5, 1, 1] });
    sculpt.within({ at: [0, height, 0] }, () => {
      vase(sculpt, [0, -0.08, 0.22, -0.04, 0.3, 0.1, 0.23, 0.12, 0, 0.05], {
        ...paint("#5a4028", "cloth"),
        fade: "#a8834a",
        sides: 9,
        rough: 0.01,
      });
      times(36, (index) => {
        const [angle, y] = [index * 2.4, (index / 36) * 0.16 - 0.03];
        const out = 0.28 + y * 0.55 + 0.02 * scatter(index);
        twig(
          sculpt,
          onLevel(out, angle, y + 0.04 * scatter(index + 1)),
          onLevel(out, angle + 1.1, y + 0.05 * scatter(index + 2)),
          varied(index % 3 ? OAK : STRAW, index),
        );
      });
      times(4, (index) =>
        bead(sculpt, 0.04, {
          ...paint(nth(GEMS, index), "glass", 0.8),
          faceted: true,
          at: onLevel(0.28, index * 0.9 - 1.5, 0.15),
        }),
      );
      sculpt.ring(0.04, 0.011, { ...GILT, glow: 0.4, sides: 7, at: [0.08, 0.03, 0.33] });
      sculpt.rod([-0.15, 0.08, 0.1], [-0.36, 0.3, 0.14], [0.009, 0.009], { ...STEEL, glow: 0.3, sides: 3 });
      sculpt.ball(0.04, {
        ...STEEL,
        glow: 0.3,
        sides: 6,
        at: [-0.39, 0.33, 0.145],
        turn: [0, 0, 0.75],
        scale: [1, 1.5, 0.3],
      });
      leaf(sculpt, 0.36, {
        colour: "#f4f4f4",
        fade: "#1f3f7a",
        finish: "plain",
        at: [0.22, 0.08, 0],
        turn: [0, 0, -0.6],
        scale: [0.45, 1, 1],
      });
      times(5, (index) =>
        bead(sculpt, 0.02, {
          ...PAPER,
          glow: 0.5,
          at: [-0.2 + index * 0.04, 0.02 - 0.09 * Math.sin((index * Math.PI) / 4), 0.29],
        }),
      );
    });
  });
  return sculpt.finish({ socket: [0, height + 0.07, 0.4] });
}

export function slideWarning(): Model {
  const sculpt = new Sculpt();
  sculpt.box([0.1, 1.98, 0.1], { ...OAK, at: [0, 0.99, 0.25] });
  times(4, (index) =>
    rock(sculpt, 0.12, {
      ...varied(SANDSTONE, index),
      sides: 5,
      at: [0.15 * Math.sin(index * 1.6), 0.06, 0.29 + 0.13 * Math.cos(index * 1.6)],
    }),
  );
  sculpt.within({ at: [0, 1.45, 0.32], turn: [0, 0, -0.04] }, () => {
    const board = symmetric([0.44, 0.42, 0.52, 0.34, 0.52, -0.34, 0.44, -0.42]);
    const ink = { ...INK, at: [0, 0, 0.02 + 2 * COAT] as const };
    sculpt.slab(board, 0.04, paint("#c8382e", "wood", 0.1));
    sculpt.sheet(board, {
      ...paint("#f7d560", "plain", 0.3),
      at: [0, 0, 0.02 + COAT],
      scale: [0.9, 0.88, 1],
    });
    stroke(sculpt, [-0.37, -0.28, -0.37, 0.1, -0.24, 0.1, -0.24, -0.28], 0.018, ink);
    times(3, (rung) => stroke(sculpt, [-0.37, rung * 0.1 - 0.2, -0.24, rung * 0.1 - 0.2], 0.016, ink));
    stroke(sculpt, [-0.24, 0.1, -0.16, 0.06, -0.02, -0.17, 0.07, -0.25, 0.18, -0.27], 0.04, ink);
    stroke(sculpt, [-0.07, 0.15, -0.06, -0.01, 0.04, -0.05, 0.09, -0.14], 0.04, ink);
    stroke(sculpt, [-0.18, 0.24, -0.07, 0.12, 0.06, 0.21], 0.025, ink);
    const hat = symmetric([0.035, 0.06, 0.035, 0.015, 0.065, 0.015, 0.065, 0]);
    sculpt.sheet(hat, { ...INK, at: [-0.29, 0.23, 0.02 + 2 * COAT], turn: [0, 0, 0.5] });
    disc(sculpt, 0.048, { ...INK, sides: 8, at: [-0.06, 0.235, 0.02 + 2 * COAT] });
    sculpt.sheet(symmetric([0.04, 0.26, 0.04, -0.06, 0.11, -0.06, 0, -0.26]), {
      ...paint("#c8281f", "plain", 0.3),
      at: [0.31, 0, 0.02 + 2 * COAT],
    });
  });
  vase(sculpt, [0.09, 1.98, 0, 2.08], {
    ...WALNUT,
    sides: 4,
    faceted: true,
    at: [0, 0, 0.25],
    turn: [0, Math.PI / 4, 0],
  });
  return sculpt.finish();
}
