import { Vector3 } from "three";
import type { Look, PropModel } from "../../../../world/kit.ts";
import { scatter } from "../../../sculpting/model-baker.ts";
import type { Corner } from "../../../sculpting/outline.ts";
import { arc, cornersOf } from "../../../sculpting/outline.ts";
import { type Joint, Sculpt } from "../../../sculpting/sculpt.ts";
import {
  bead,
  onLevel,
  patch,
  pointsOf,
  QUARTER,
  SIDES,
  SIDEWAYS,
  stroke,
  symmetric,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { atCorners, lantern } from "../joinery.ts";
import { during } from "../movement.ts";
import { GOLDEN_ANGLE, tuft } from "../nature.ts";
import { INK, OAK, PINE, paint, STRAW, WALNUT, WARM_LIGHT } from "../palette.ts";
import { onWalls, PROUD, porchLight, railFence } from "./architecture.ts";

/** A black and white cow that faces +x. Gives the joints of her head and tail. */
function cow(sculpt: Sculpt, seed: number): { head: Joint; tail: Joint } {
  const [white, black, pink] = [
    paint("#f2eee4", "plain", 0.2),
    paint("#2a262c"),
    paint("#e8a8a0", "plain", 0.15),
  ];
  const barrelled = [0, -0.78, 0.3, -0.7, 0.4, -0.35, 0.42, 0.2, 0.32, 0.62, 0, 0.72];
  vase(sculpt, barrelled, { ...white, sides: 8, at: [0, 0.92, 0], turn: SIDEWAYS });
  for (const side of SIDES) {
    sculpt.ball(0.25, {
      ...black,
      sides: 6,
      at: [-0.3, 1.02 + 0.05 * scatter(seed + side), side * 0.22],
      scale: [1.2, 1, 0.85],
    });
    sculpt.ball(0.2, {
      ...black,
      sides: 6,
      at: [0.25, 0.9 + 0.1 * scatter(seed), side * 0.27],
      scale: [1.1, 1.1, 0.85],
    });
  }
  atCorners([1, 0.36], (x, z) =>
    vase(sculpt, [0.075, 0, 0.06, 0.3, 0.12, 0.8], {
      ...white,
      colour: "#6a625c",
      fade: white.colour,
      sides: 4,
      at: [x, 0, z],
    }),
  );
  bead(sculpt, 0.16, { ...pink, sides: 6, at: [-0.25, 0.53, 0] });
  const head = sculpt.limb([0.55, 1.08, 0], () => {
    tube(sculpt, [-0.05, 0, 0, 0.25, 0.14, 0, 0.42, 0.12, 0, 0.62, -0.02, 0], [0.2, 0.17, 0.19, 0.12], {
      ...black,
      sides: 6,
    });
    sculpt.ball(0.135, { ...pink, sides: 6, at: [0.63, -0.03, 0] });
    for (const side of SIDES) {
      bead(sculpt, 0.12, { ...black, at: [0.3, 0.22, side * 0.24], scale: [0.3, 0.55, 1] });
      bead(sculpt, 0.04, { ...white, at: [0.47, 0.17, side * 0.14] });
      vase(sculpt, [0.035, 0, 0, 0.16], {
        ...white,
        sides: 3,
        at: [0.35, 0.28, side * 0.08],
        turn: [side * 0.5, 0, 0],
      });
    }
  });
  const tail = sculpt.limb([-0.72, 1.1, 0], () =>
    tube(sculpt, [0, 0, 0, -0.12, -0.15, 0, -0.13, -0.5, 0, -0.13, -0.7, 0], [0.025, 0.015, 0.05, 0], {
      ...black,
      sides: 3,
    }),
  );
  return { head, tail };
}

/** A horse that faces +x. Gives the joints of its head and tail. */
function grazingHorse(sculpt: Sculpt, seed: number): { head: Joint; tail: Joint } {
  const coat = paint(["#c8934e", "#6e4630", "#b9b2a8"][seed % 3] ?? "", "plain", 0.12);
  const hair = paint(seed % 3 ? "#2e2622" : "#f0e2bc", "plain", 0.12);
  const barrelled = [0, -0.72, 0.28, -0.62, 0.33, -0.3, 0.31, 0.2, 0.27, 0.55, 0, 0.66];
  vase(sculpt, barrelled, { ...coat, sides: 8, at: [0, 1.08, 0], turn: SIDEWAYS });
  atCorners([0.92, 0.3], (x, z) =>
    vase(sculpt, [0.07, 0, 0.045, 0.4, 0.12, 1], { ...coat, sides: 4, at: [x, 0, z] }),
  );
  const head = sculpt.limb([0.45, 1.15, 0], () => {
    tube(
      sculpt,
      [0, 0, 0, 0.25, 0.35, 0, 0.42, 0.58, 0, 0.55, 0.5, 0, 0.76, 0.28, 0],
      [0.22, 0.15, 0.12, 0.12, 0.07],
      { ...coat, sides: 6 },
    );
    sculpt.slab(cornersOf([-0.15, 0.15, 0.38, 0.62, 0.34, 0.74, -0.2, 0.3]), 0.06, hair);
    for (const side of SIDES)
      vase(sculpt, [0.04, 0, 0, 0.17], { ...coat, sides: 3, at: [0.42, 0.66, side * 0.07] });
  });
  const tail = sculpt.limb([-0.66, 1.25, 0], () =>
    tube(sculpt, [0, 0, 0, -0.14, -0.12, 0, -0.18, -0.5, 0, -0.14, -0.85, 0], [0.04, 0.07, 0.08, 0], {
      ...hair,
      sides: 4,
    }),
  );
  return { head, tail };
}

export function pasture({ variant }: Look<PropModel>): Model {
  const sculpt = new Sculpt();
  onWalls(sculpt, [6.2, 6.2], (length) =>
    railFence(sculpt, length - 0.24, { ...PINE, glow: 0.1 }, { scale: [1, 0.8, 1] }),
  );
  const herd = pointsOf([-1.7, 1.7, -0.45, 1.8, 0.6, 3.6, -0.6, -1.6, 0.2]).map(([x, z, yaw], index) => ({
    ...sculpt.within({ at: [x, 0, z], turn: [0, yaw, 0], scale: [1.15, 1.15, 1.15] }, () =>
      (variant === "horses" ? grazingHorse : cow)(sculpt, index),
    ),
    neck: new Vector3(...onLevel(1, yaw, 0)),
  }));
  times(12, (index) =>
    tuft(sculpt, 4, 0.35, {
      at: onLevel(0.78 * Math.sqrt(index + 1), index * GOLDEN_ANGLE, 0),
      scale: [0.4, 1, 1],
    }),
  );
  sculpt.within({ at: [0.4, 0, 2.95], turn: [0, -QUARTER, 0] }, () => {
    sculpt.box([0.13, 2.1, 0.13], { ...OAK, at: [0, 1.05, 0] });
    porchLight(sculpt, 0, 2);
  });
  return sculpt.finish({
    animate: ({ time }) =>
      herd.forEach(({ head, tail, neck }, index) => {
        const grazing = during(Math.sin(time * 0.3 + index * 2), 0, 0.5);
        head.setRotationFromAxisAngle(neck, -1.1 * grazing + 0.04 * Math.sin(time * 3));
        tail.rotation.x = 0.35 * Math.sin(time * 2 + index);
      }),
  });
}

function cornStalk(sculpt: Sculpt, seed: number, at: Triple): void {
  const height = 2 + 0.25 * scatter(seed);
  const green = { ...paint("#4f7f34", "plain", 0.1), fade: "#b4c45a" };
  sculpt.within({ at, turn: [0.05 * scatter(seed + 1), seed, 0] }, () => {
    vase(sculpt, [0.045, 0, 0, height], { ...green, sides: 3 });
    times(4, (blade) =>
      sculpt.within({ at: [0, height * (0.2 + blade * 0.17), 0], turn: [0, blade * GOLDEN_ANGLE, 0] }, () => {
        const arching = cornersOf([0, 0, 0.26, 0.25, 0.55, 0.16, 0.24, 0.38]);
        for (const flip of [0, 1])
          sculpt.sheet(
            arching.map(([x, y]): Corner => [flip ? -x : x, y]),
            { ...green, turn: [0, flip * Math.PI, 0] },
          );
      }),
    );
    const gold = paint("#f0c850", "plain", 0.3);
    bead(sculpt, 0.055, {
      ...gold,
      sides: 3,
      at: [0.07, height * 0.55, 0],
      turn: [0, 0, -0.35],
      scale: [1, 3.2, 1],
    });
    vase(sculpt, [0, 0, 0.06, 0.3], { ...gold, sides: 3, at: [0, height - 0.15, 0] });
  });
}

function scarecrow(sculpt: Sculpt): void {
  const shirt = paint("#3f6cb0", "cloth", 0.15);
  sculpt.box([0.08, 2, 0.08], { ...OAK, at: [0, 1, 0] });
  sculpt.slab(
    symmetric([0.1, 2.02, 0.7, 1.96, 0.7, 1.76, 0.22, 1.74, 0.3, 1.1, 0.12, 1.2, 0, 1.08]),
    0.2,
    shirt,
  );
  patch(sculpt, [0.14, 0.14], {
    ...paint("#d8503c", "cloth", 0.2),
    at: [0.08, 1.45, 0.1 + PROUD],
    turn: [0, 0, 0.2],
  });
  sculpt.ball(0.2, { ...paint("#e8cf9a", "cloth", 0.25), sides: 8, at: [0, 2.2, 0] });
  vase(sculpt, [0, 0, 0.38, 0, 0.17, 0.07, 0.1, 0.3, 0, 0.32], {
    ...WALNUT,
    sides: 7,
    at: [0, 2.33, 0],
    turn: [-0.15, 0, 0.15],
  });
  stroke(sculpt, arc([0, 2.2], 0.1, 3.8, 5.6, 3).flat(), 0.02, { ...INK, at: [0, 0, 0.2] });
  for (const side of SIDES) {
    bead(sculpt, 0.03, { ...INK, at: [side * 0.07, 2.24, 0.175] });
    tuft(sculpt, 4, 0.2, {
      ...STRAW,
      fade: "#f6e08a",
      at: [side * 0.68, 1.86, 0],
      turn: [0, 0, -side * QUARTER],
    });
  }
  lantern(sculpt, [0.62, 1.76, 0]);
  sculpt.light({ at: [0.62, 1.5, 0.15], colour: WARM_LIGHT, reach: 4.5 });
}

export function cornfield(): Model {
  const sculpt = new Sculpt();
  const rows = times(6, (row) => {
    const z = 1.9 - row * 0.9;
    sculpt.slab(symmetric([0.1, 0.14, 0.42, 0]), 6.2, {
      ...paint("#5a412c", "stone"),
      at: [0, 0, z],
      turn: [0, QUARTER, 0],
    });
    return sculpt.limb([0, 0, z], () =>
      times(11, (stalk) =>
        cornStalk(sculpt, row * 11 + stalk, [(stalk - 5) * 0.52 + 0.1 * scatter(row + stalk), 0, 0]),
      ),
    );
  });
  sculpt.within({ at: [-0.9, 0, 2.75] }, () => scarecrow(sculpt));
  for (const x of [0.6, 1.2, -2.1]) {
    sculpt.ball(0.24, {
      ...paint("#e8822a", "plain", 0.15),
      sides: 7,
      faceted: true,
      at: [x, 0.17, 2.8],
      scale: [1, 0.75, 1],
    });
  }
  return sculpt.finish({
    animate: ({ time }) =>
      rows.forEach((row, index) => {
        row.rotation.x = 0.03 * Math.sin(time * 1.1 - index * 0.7);
      }),
  });
}
