import { Sculpt } from "../../../sculpting/sculpt.ts";
import { bead, disc, FACE_UP, moulding, tube, vase } from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { during, jolt } from "../movement.ts";
import { tuft } from "../nature.ts";
import { BRASS, IRON, OAK, paint, SANDSTONE, SPRAY, WATER } from "../palette.ts";

export function pump(): Model {
  const sculpt = new Sculpt();
  const iron = paint("#357a5c", "metal");
  const { handle, stream } = sculpt.within({ at: [0, 0, 0.22] }, () => {
    sculpt.box([0.46, 0.12, 0.4], { ...SANDSTONE, at: [0, 0.06, 0] });
    moulding(
      sculpt,
      [0.17, 0.12, 0.1, 0.24, 0.085, 0.92, 0.135, 0.98, 0.135, 1.36, 0.17, 1.4, 0.05, 1.52, 0, 1.52],
      { ...iron, sides: 8 },
    );
    for (const y of [0.3, 0.9])
      vase(sculpt, [0.09, y, 0.125, y + 0.025, 0.09, y + 0.05], { ...BRASS, sides: 8 });
    sculpt.ball(0.05, { ...BRASS, sides: 6, at: [0, 1.55, 0] });
    tube(sculpt, [0, 1.1, 0.1, 0, 1.16, 0.25, 0, 1.12, 0.35, 0, 1, 0.38], [0.055, 0.04, 0.055], {
      ...BRASS,
      sides: 6,
    });
    sculpt.box([0.14, 0.07, 0.07], { ...iron, at: [0.17, 1.36, 0] });
    sculpt.within({ at: [0, 0, 0.38], scale: [2, 1, 1] }, () => {
      moulding(sculpt, [0.16, 0, 0.19, 0.34, 0.16, 0.34, 0.15, 0.26], { ...OAK, sides: 10 });
      for (const y of [0.05, 0.24])
        vase(sculpt, [0.164 + y * 0.09, y, 0.168 + y * 0.09, y + 0.04], { ...IRON, sides: 10 });
      disc(sculpt, 0.165, { ...WATER, sides: 10, at: [0, 0.28, 0], turn: FACE_UP });
    });
    return {
      handle: sculpt.limb([0.21, 1.37, 0], () => {
        tube(
          sculpt,
          [-0.12, 0.14, 0, 0, 0.02, 0, 0.12, -0.08, 0, 0.15, -0.3, 0, 0.2, -0.46, 0],
          [0.026, 0.02],
          { ...IRON, sides: 5 },
        );
        sculpt.ball(0.05, { ...BRASS, sides: 6, at: [0.21, -0.48, 0] });
      }),
      stream: sculpt.limb([0, 1.01, 0.38], () =>
        tube(sculpt, [0, 0, 0, 0, -0.74, 0.01], [0.035, 0.02], SPRAY),
      ),
    };
  });
  const drip = sculpt.limb([0, 0.98, 0.6], () => bead(sculpt, 0.018, { ...SPRAY, scale: [1, 1.6, 1] }));
  tuft(sculpt, 5, 0.24, { at: [-0.42, 0, 0.4], scale: [0.5, 1, 1] });
  return sculpt.finish({
    animate: (motion) => {
      handle.rotation.z = 0.42 * Math.abs(jolt(motion, 5, 2.4));
      drip.position.y -= 0.72 * during(motion.time % 1.6, 1.2, 1.6) ** 2;
      const flow = during(motion.sinceTouched, 0.1, 0.3) - during(motion.sinceTouched, 1.5, 2);
      stream.scale.set(flow, flow > 0 ? 1 : 0, flow);
    },
  });
}
