import { Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES, times, vase } from "../../sculpting/shapes.ts";
import type { Model } from "../model.ts";
import { paint, SHADOW } from "./palette.ts";

const CALCITE = { ...paint("#e8a858", "stone", 0.15), fade: "#fff0d0" };
const SHELL = { ...paint("#283468", "glass", 0.1), fade: "#6078b8" };
const NACRE = { ...paint("#c8d8f0", "glass", 0.5), fade: "#f8e0f0" };

/** They shiver when they are played. */
export function stonePipes(): Model {
  const sculpt = new Sculpt();
  const pipes = times(7, (index) => {
    const [x, height] = [(index - 3) * 0.175, 2.15 - Math.abs(index - 3) * 0.3];
    return sculpt.limb([x, 0, 0.55], () => {
      vase(sculpt, [0.04, 0, 0.085, 0.5, 0.085, height - 0.06, 0.1, height, 0, height - 0.04], {
        ...CALCITE,
        sides: 6,
      });
      sculpt.box([0.07, 0.14, 0.04], { ...SHADOW, at: [0, 0.6 + Math.abs(index - 3) * 0.05, 0.065] });
    });
  });
  sculpt.ball(0.6, { ...CALCITE, sides: 7, at: [0, 0, 0.42], scale: [1.05, 0.24, 0.6] });
  return sculpt.finish({
    animate: ({ sinceTouched }) => {
      const ringing = Math.max(0, 1 - sinceTouched / 2);
      for (const [index, pipe] of pipes.entries())
        pipe.rotation.z = ringing > 0 ? 0.006 * ringing * Math.sin(sinceTouched * (30 + index * 4)) : 0;
    },
  });
}

/** A shell as big as a trunk, which opens like one. */
export function mussel(): Model {
  const sculpt = new Sculpt();
  sculpt.ball(0.5, {
    ...paint("#6c7484", "stone"),
    sides: 7,
    faceted: true,
    at: [0, 0.1, 0.42],
    scale: [1.2, 0.45, 0.72],
  });
  const [, lid] = SIDES.map((side) =>
    sculpt.limb([0, 0.5, 0.2], () =>
      sculpt.within({ at: [0, 0, 0.28], turn: [0, 0, side < 0 ? Math.PI : 0], scale: [2, 1, 1] }, () => {
        vase(sculpt, [0.3, 0, 0.28, 0.06, 0.26, 0.065, 0.21, 0.13, 0.18, 0.135, 0, 0.19], {
          ...SHELL,
          sides: 12,
        });
        vase(sculpt, [0, 0.1, 0.2, 0.07, 0.3, 0], { ...NACRE, sides: 12 });
      }),
    ),
  );
  return sculpt.finish({
    socket: [0, 0.45, 0.48],
    animate: ({ active }) => lid?.rotation.set(-0.08 - active * 1.15, 0, 0),
  });
}
