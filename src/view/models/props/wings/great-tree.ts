import { scatter } from "../../../sculpting/model-baker.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  bezel,
  disc,
  moulding,
  onLevel,
  SIDES,
  staggered,
  TURN,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { during } from "../movement.ts";
import { daisy, GOLDEN_ANGLE, motes, tuft } from "../nature.ts";
import { BARK, HEDGE, nth, PINE, paint, ROPE, SHADOW, varied, WARM_LIGHT } from "../palette.ts";

const FAIRY_LIGHTS = ["#ffd27a", "#ff9cc0", "#ffeab8"];

function treeTrunk(sculpt: Sculpt): void {
  const bark = { ...BARK, colour: "#594230", fade: "#94734e" };
  vase(sculpt, [1.12, 0, 0.9, 0.08, 0, 0.15], { ...HEDGE, sides: 12 });
  vase(sculpt, [0.62, 0, 0.46, 0.45, 0.39, 1, 0.38, 1.6, 0.44, 2.2, 0.3, 3.2], {
    ...bark,
    sides: 9,
    rough: 0.02,
    turn: [0, TURN / 18, 0],
  });
  staggered(sculpt, 6, (index) => {
    const bend = 0.12 * scatter(index);
    tube(sculpt, [0, 1.1, 0.24, 0, 0.5, 0.4, bend, 0.2, 0.68, -bend, 0.04, 1.08], [0.13, 0.19, 0.04], bark);
    tube(
      sculpt,
      [0, 1.8, 0.15, 0, 2.35, 0.45, bend, 2.7, 0.95, -bend, 2.85, 1.4, 0, 3.2, 1.7],
      [0.22, 0.12, 0.05],
      bark,
    );
    daisy(sculpt, 0.06, nth(["#ffffff", "#ffc4dc"], index), { at: [0.42, 0.2, 0.75], turn: [-0.8, 0, 0] });
    tuft(sculpt, 3, 0.2, { at: [0.42, 0.06, 0.72], scale: [0.6, 1, 1] });
  });
  sculpt.within({ at: [0, 1.6, -0.37], turn: [0, Math.PI, 0] }, () => {
    bezel(sculpt, [0.14, 0.19], 0.1, { ...BARK, sides: 8, at: [0, 0, -0.05], scale: [1, 1.4, 1] });
    disc(sculpt, 0.15, { ...SHADOW, sides: 8, at: [0, 0, 0.025], scale: [1, 1.4, 1] });
    for (const side of SIDES)
      bezel(sculpt, [0.016, 0.04], 0, {
        ...paint("#ffcf5a", "plain", 1),
        sides: 6,
        at: [side * 0.05, 0.02, 0.03],
      });
  });
}

function treeCrown(sculpt: Sculpt): void {
  const bough = (radius: number, seed: number, at: Triple): void => {
    const leaves = {
      ...varied(paint("#2b6540", "foliage", 0.06), seed),
      fade: nth(["#8cc45c", "#6fb562", "#a5c95a"], seed),
    };
    sculpt.ball(radius, {
      ...leaves,
      sides: 7,
      rough: radius * 0.1,
      faceted: true,
      at,
      turn: [0, seed, 0],
      scale: [1, 0.75, 1],
    });
  };
  times(8, (index) => bough(0.7, index, onLevel(1.55, (index * TURN) / 8, 3.4 + 0.18 * scatter(index))));
  times(5, (index) => bough(0.85, index + 8, onLevel(0.9, (index * TURN) / 5 + 0.4, 3.95)));
  bough(0.8, 13, [0, 4.3, 0]);
  times(14, (index) =>
    tuft(sculpt, 3, 0.26, {
      at: onLevel(1.75 + 0.2 * scatter(index), index * GOLDEN_ANGLE, 3.12),
      turn: [Math.PI, 0, 0],
    }),
  );
}

export function greatTree(): Model {
  const sculpt = new Sculpt();
  treeTrunk(sculpt);
  const crown = sculpt.limb([0, 0, 0], () => treeCrown(sculpt));
  tube(sculpt, [0, 1.6, 0.25, 0.08, 1.9, 0.55, 0, 2, 0.8, 0, 1.82, 0.86], [0.09, 0.018], BARK);
  tuft(sculpt, 5, 0.24, { at: [0, 1.98, 0.8] });
  moulding(sculpt, [0, 0, 0.15, -0.05, 0.11, 0.05, 0, 0.1], {
    ...paint("#e0b860", "cloth", 0.25),
    sides: 8,
    at: [0, 1.74, 0.86],
  });
  const acorn = sculpt.limb([0, 1.73, 0.86], () =>
    vase(sculpt, [0, -0.32, 0.06, -0.27, 0.125, -0.15, 0.125, 0], {
      ...paint("#d98a1e", "metal", 0.6),
      fade: "#f6c648",
      sides: 8,
    }),
  );
  const swing = sculpt.limb([0.83, 2.62, 0], () => {
    for (const x of [-0.17, 0.17]) tube(sculpt, [x, 0.05, 0, x, -1.98, 0], [0.012], { ...ROPE, sides: 3 });
    sculpt.box([0.44, 0.04, 0.2], { ...PINE, at: [0, -2, 0] });
  });
  const lights = sculpt.limb([0, 2.9, 0], () =>
    around(sculpt, 6, (swag) => {
      const string = times(5, (step) =>
        onLevel(1.6, ((step - 2) * TURN) / 24, 0.05 - 0.36 * Math.sin((step * Math.PI) / 4)),
      );
      tube(sculpt, string, [0.008], { ...SHADOW, sides: 3 });
      string.slice(1).forEach(([x, y, z], bulb) => {
        const glowing = paint(nth(FAIRY_LIGHTS, swag + bulb), "glass", 1);
        if (bulb === 1)
          vase(sculpt, [0, -0.26, 0.11, -0.2, 0.11, -0.07, 0, 0], { ...glowing, sides: 6, at: [x, y, z] });
        else bead(sculpt, 0.05, { ...glowing, at: [x, y - 0.05, z] });
      });
    }),
  );
  const garland = sculpt.limb([0, 1.5, 0], () => {
    const spiral = times(24, (step) =>
      onLevel(0.5 + 0.004 * Math.max(0, 7 - step) ** 2, step * 0.8, step * 0.068 - 0.95),
    );
    tube(sculpt, spiral, [0.007], { ...SHADOW, sides: 3 });
    for (const [bulb, at] of spiral.entries())
      bead(sculpt, 0.035, { ...paint(nth(FAIRY_LIGHTS, bulb), "glass", 1), at });
  });
  const fireflies = sculpt.limb([0, 0.7, 0], () => motes(sculpt, 9, 1.08, 1.6, "#e6ff9a"));
  sculpt.light({ at: [0, 1.6, 0.86], colour: WARM_LIGHT, reach: 4.5, whenActive: true });
  return sculpt.finish({
    animate: ({ time, active }) => {
      crown.rotation.set(0.006 * Math.sin(time * 0.7), 0.015 * Math.sin(time * 0.5), 0);
      swing.rotation.x = (0.05 + 0.12 * active) * Math.sin(time * 1.6);
      acorn.scale.setScalar(during(active, 0, 0.4));
      lights.scale.setScalar(during(active, 0.3, 1));
      garland.scale.setScalar(during(active, 0.2, 0.6));
      lights.rotation.y = 0.02 * Math.sin(time * 0.9);
      fireflies.rotation.y = time * 0.25;
    },
  });
}
