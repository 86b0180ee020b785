import { Vector3 } from "three";
import { scatter } from "../../../sculpting/model-baker.ts";
import { rosette } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import { FACE_UP, times } from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { jolt } from "../movement.ts";
import { rock } from "../nature.ts";
import { paint, SANDSTONE, SHADOW, varied } from "../palette.ts";

/** Where each stone lies in the heap, and where it comes to rest when the heap is pushed aside. */
const STONES: readonly (readonly [radius: number, heaped: Triple, aside: Triple])[] = [
  [0.2, [-0.27, 0.14, 0.52], [-0.42, 0.14, 0.52]],
  [0.19, [0.28, 0.13, 0.54], [0.43, 0.13, 0.56]],
  [0.2, [-0.4, 0.14, 0.24], [-0.42, 0.14, 0.24]],
  [0.21, [0.38, 0.15, 0.25], [0.41, 0.15, 0.25]],
  [0.22, [0, 0.38, 0.48], [-0.38, 0.42, 0.38]],
  [0.18, [-0.28, 0.42, 0.28], [-0.12, 0.12, 0.21]],
  [0.18, [0.27, 0.42, 0.3], [0.43, 0.41, 0.38]],
  [0.19, [-0.05, 0.66, 0.3], [0.14, 0.13, 0.22]],
  [0.12, [0.19, 0.64, 0.33], [0.24, 0.36, 0.2]],
  [0.1, [0.02, 0.87, 0.27], [-0.2, 0.06, 0.68]],
];

export function rubble(): Model {
  const sculpt = new Sculpt();
  const earth = { ...paint("#3d322b", "stone"), at: [0, 0.012, 0.4], turn: FACE_UP } as const;
  sculpt.sheet(rosette(11, 0.36, 0.32, 0.38), { ...earth, scale: [1.6, 1, 1] });
  times(6, (index) => {
    const at: Triple = [0.58 * Math.sin(index * 1.1 + 1), 0.025, 0.7 + 0.03 * scatter(index)];
    rock(sculpt, 0.05, { ...varied(SANDSTONE, index), sides: 4, at });
  });
  const gap = sculpt.limb([0, 0, 0.25], () => sculpt.ball(0.24, { ...SHADOW, sides: 6, at: [0, 0.2, 0.03] }));
  const stones = STONES.map(([radius, heaped, aside], index) => {
    const stone = {
      ...varied(paint("#7d7468", "stone"), index, 0.35),
      fade: index % 4 === 2 ? "#8fa66a" : "#bdb4a4",
    };
    const joint = sculpt.limb(heaped, () =>
      rock(sculpt, radius, { ...stone, turn: [0.2, index, 0.3], scale: [1, 0.85, 1] }),
    );
    return { joint, rest: new Vector3(...aside), roll: (heaped[0] - aside[0]) * 3 };
  });
  return sculpt.finish({
    socket: [0, 0.02, 0.55],
    animate: (motion) => {
      gap.scale.setScalar(1 - motion.active);
      stones.forEach(({ joint, rest, roll }, index) => {
        joint.position.lerp(rest, motion.active);
        joint.rotation.z = roll * motion.active + 0.08 * scatter(index) * jolt(motion, 25, 0.5);
      });
    },
  });
}
