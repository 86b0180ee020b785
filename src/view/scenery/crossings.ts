import { DOORWAY_HALF_WIDTH } from "../../plan/measures.ts";
import type { CrossingModel } from "../../world/kit.ts";
import { rock } from "../models/props/nature.ts";
import { CAVE_ROCK, OAK, varied, WATER } from "../models/props/palette.ts";
import { SIDES, times } from "../sculpting/shapes.ts";
import type { DrivenDoor } from "./driven-doors.ts";

/** A channel of water across a doorway, with stones in it or something afloat. */
export function crossing(model: CrossingModel): DrivenDoor {
  return {
    seconds: 1.6,
    build: (sculpt) => {
      for (const side of SIDES)
        times(4, (index) => rock(sculpt, 0.22, { ...CAVE_ROCK, at: [(index - 1.5) * 0.55, 0, side * 0.6] }));
      const floats = model === "punt" || model === "raft";
      const water = sculpt.limb([0, 0, 0], () => {
        sculpt.box([2 * DOORWAY_HALF_WIDTH, 0.06, 1.2], WATER);
        if (floats)
          times(5, (log) =>
            sculpt.box([0.22, 0.14, 1], { ...varied(OAK, log), at: [(log - 2) * 0.24, 0.04, 0] }),
          );
      });
      if (!floats)
        times(3, (index) => rock(sculpt, 0.2, { ...CAVE_ROCK, at: [0, -0.06, (index - 1) * 0.36] }));
      return ({ active }) => water.position.setY(0.14 * (floats ? active : 1 - active));
    },
  };
}
