import { arc, cornersOf } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  bead,
  bezel,
  COAT,
  disc,
  moulding,
  patch,
  QUARTER,
  SIDES,
  symmetric,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { atCorners, rivets, star } from "../joinery.ts";
import { jolt } from "../movement.ts";
import { BRASS, IRON, paint, STEEL, VELVET } from "../palette.ts";

const SAFE_GREEN = paint("#2f5c55", "metal");

export function vault(): Model {
  const sculpt = new Sculpt();
  const [middle, opening, front] = [1.15, 0.35, 0.42];
  atCorners([0.9, 0.28], (x, z) =>
    vase(sculpt, [0.08, 0, 0.05, 0.06, 0.09, 0.15], { ...BRASS, sides: 5, at: [x, 0, z + 0.22] }),
  );
  sculpt.box([1.1, 0.6, front], { ...SAFE_GREEN, at: [0, 0.45, front / 2] });
  sculpt.box([1.18, 0.08, 0.47], { ...BRASS, at: [0, 1.69, 0.235] });
  sculpt.slab(symmetric([0, 0.22, 0.14, 0.18, 0.26, 0.07, 0.5, 0]), 0.06, {
    ...SAFE_GREEN,
    at: [0, 1.73, 0.39],
  });
  star(sculpt, 0.07, { at: [0, 1.84, 0.42 + COAT] });
  patch(sculpt, [0.86, 0.36], { ...BRASS, at: [0, 0.42, front + COAT] });
  patch(sculpt, [0.82, 0.32], { ...SAFE_GREEN, colour: "#234642", at: [0, 0.42, front + 2 * COAT] });
  bezel(sculpt, [0.06, 0.09], 0.02, { ...BRASS, sides: 8, at: [0, 0.42, front + 2 * COAT] });
  bead(sculpt, 0.05, { ...STEEL, at: [0, 0.42, front + 0.01] });
  sculpt.within({ at: [0, middle, 0] }, () => {
    for (const side of SIDES) {
      const half = [
        ...cornersOf([0, 0.5, side * 0.55, 0.5, side * 0.55, -0.4, 0, -0.4]),
        ...arc([0, 0], opening, -QUARTER, side * Math.PI - QUARTER, 6),
      ];
      sculpt.slab(half, front, { ...SAFE_GREEN, at: [0, 0, front / 2] });
    }
    disc(sculpt, opening, { ...VELVET, glow: 0.45, fade: "#5a1626", at: [0, 0, 0.06] });
    rivets(sculpt, 8, 0.46, { ...BRASS, at: [0, 0, front] });
    sculpt.box([0.46, 0.1, 0.32], { ...VELVET, glow: 0.3, at: [0, -0.25, 0.2] });
  });
  const door = sculpt.limb([-0.4, middle, front + 0.03], () => {
    sculpt.cylinder(0.035, 0.035, 0.34, { ...BRASS, sides: 5 });
    const rim = [0.32, -0.025, 0.4, -0.025, 0.4, 0.025, 0.32, 0.025, 0.32, -0.025];
    moulding(sculpt, rim, { ...BRASS, at: [0.4, 0, 0], turn: [QUARTER, 0, 0] });
    for (const x of [-0.21, -0.07, 0.07, 0.21]) {
      const reach = Math.sqrt(0.34 ** 2 - x * x);
      tube(sculpt, [0.4 + x, -reach, 0, 0.4 + x, reach, 0], [0.012], { ...STEEL, sides: 4 });
    }
    sculpt.box([0.1, 0.16, 0.08], { ...IRON, at: [0.77, 0, 0.016] });
  });
  return sculpt.finish({
    socket: [0, middle - 0.2, 0.22],
    animate: (motion) => {
      door.rotation.y = -1.75 * motion.active - 0.04 * Math.abs(jolt(motion, 30, 0.5));
    },
  });
}
