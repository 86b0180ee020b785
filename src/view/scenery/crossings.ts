import { DOORWAY_HALF_WIDTH } from "../../plan/measures.ts";
import { CROSSING_TIDES, type CrossingModel } from "../../world/kit.ts";
import { waves } from "../models/props/mechanisms/badge.ts";
import { during } from "../models/props/movement.ts";
import { rock } from "../models/props/nature.ts";
import { BARK, CAVE_ROCK, OAK, PINE, paint, ROPE, SPRAY, varied } from "../models/props/palette.ts";
import { cornersOf } from "../sculpting/outline.ts";
import type { Sculpt } from "../sculpting/sculpt.ts";
import { around, COAT, FACE_UP, FORWARD, patch, QUARTER, SIDES, stroke, times } from "../sculpting/shapes.ts";
import type { DrivenDoor } from "./driven-doors.ts";

const HALF = DOORWAY_HALF_WIDTH;
/** How deep the stream is: at low water, and for each level above that. */
const DEPTH = { least: 0.04, perLevel: 0.15 } as const;
const STREAM = { ...paint("#135a96", "water", 0.6), fade: "#3fb0e0" };
const PALE_ROCK = paint("#b9b3d4", "stone", 0.15);

/** What is in the channel, built about the middle of its bed, and the colour of that bed. */
const CROSSINGS: Readonly<Record<CrossingModel, { bed: string; build: (sculpt: Sculpt) => void }>> = {
  ford: {
    bed: "#b79f6e",
    build: (sculpt) =>
      times(12, (index) =>
        rock(sculpt, 0.06, { ...PALE_ROCK, at: [((index * 7) % 12) / 8 - 0.7, 0, index / 10 - 0.55] }),
      ),
  },
  stones: {
    bed: "#3a3350",
    build: (sculpt) =>
      times(3, (index) =>
        sculpt.cylinder(0.26, 0.2, 0.25, {
          ...PALE_ROCK,
          sides: 7,
          faceted: true,
          at: [index % 2 ? 0.2 : -0.14, 0.125, (index - 1) * 0.42],
        }),
      ),
  },
  punt: {
    bed: "#4a3524",
    build: (sculpt) => {
      const hull = paint("#c8553d", "wood", 0.1);
      sculpt.box([0.7, 0.05, 1.1], { ...PINE, at: [0, 0.04, 0] });
      around(sculpt, 2, () => {
        const side = cornersOf([-0.55, 0, 0.55, 0, 0.78, 0.24, -0.78, 0.24]);
        sculpt.slab(side, 0.05, { ...hull, at: [0.37, 0, 0], turn: [0, QUARTER, 0] });
        sculpt.box([0.72, 0.04, 0.33], { ...hull, at: [0, 0.12, 0.66], turn: [-0.8, 0, 0] });
        sculpt.box([0.72, 0.03, 0.16], { ...OAK, at: [0, 0.2, 0.3] });
      });
    },
  },
  raft: {
    bed: "#0b0912",
    build: (sculpt) => {
      times(5, (log) =>
        sculpt.cylinder(0.12, 0.12, 1.3, {
          ...varied(PINE, log),
          sides: 6,
          at: [(log - 2) * 0.24, 0.04, 0],
          turn: FORWARD,
        }),
      );
      for (const side of SIDES) sculpt.box([1.22, 0.25, 0.05], { ...ROPE, at: [0, 0.04, side * 0.42] });
    },
  },
};

/** A stream across a doorway, and a boom that is down while it cannot be crossed. A sign shows the tides at which it can. */
export function crossing(model: CrossingModel): DrivenDoor {
  const tides: readonly number[] = CROSSING_TIDES[model];
  const floats = tides.includes(2);
  return {
    seconds: 1.4,
    build: (sculpt) => {
      const { bed, build } = CROSSINGS[model];
      patch(sculpt, [2 * HALF + 0.3, 1.5], { ...paint(bed, "stone"), at: [0, 0.026, 0], turn: FACE_UP });
      around(sculpt, 2, () => {
        for (const x of [-0.9, -0.62, 0.66, 0.92])
          rock(sculpt, 0.2 * Math.abs(x), { ...CAVE_ROCK, at: [x, 0, 0.78] });
        sculpt.within({ at: [0, 2.42, 0.02] }, () => {
          sculpt.box([0.4 * tides.length + 0.08, 0.36, 0.03], paint("#1d2b4a", "wood"));
          for (const [index, tide] of tides.entries())
            waves(sculpt, tide + 1, 1.5, [
              (index - (tides.length - 1) / 2) * 0.4,
              0.05 * tide - 0.02,
              0.015 + COAT,
            ]);
        });
      });
      sculpt.box([2 * HALF + 0.2, 0.07, 0.03], { ...BARK, at: [0, 2.5, 0] });
      const water = sculpt.limb([0, 0, 0], () => {
        const section = cornersOf([-0.8, 0, 0.8, 0, 0.62, 0.85, 0.4, 1, -0.4, 1, -0.62, 0.85]);
        sculpt.slab(section, 2 * HALF + 0.3, { ...STREAM, turn: [0, QUARTER, 0] });
      });
      const ripples = sculpt.limb([0, 0, 0], () =>
        times(6, (index) =>
          stroke(sculpt, [-0.25, 0, -0.08, 0.04, 0.08, 0, 0.25, 0.04], 0.03, {
            ...SPRAY,
            at: [((index * 5) % 6) * 0.28 - 0.7, 0, index * 0.13 - 0.33],
            turn: FACE_UP,
          }),
        ),
      );
      const load = sculpt.limb([0, 0.03, 0], () => build(sculpt));
      sculpt.box([0.14, 1.15, 0.14], { ...BARK, at: [0.18 - HALF, 0.575, 0] });
      const boom = sculpt.limb([0.18 - HALF, 1.05, 0], () =>
        times(6, (band) =>
          sculpt.box([0.29, 0.09, 0.07], {
            ...paint(band % 2 ? "#f3ead2" : "#d9483b", "wood", 0.3),
            at: [0.15 + band * 0.29, 0, 0],
          }),
        ),
      );
      return ({ active, setting, time }) => {
        const depth = DEPTH.least + DEPTH.perLevel * setting;
        const breadth = 0.2 + 0.8 * during(setting, 0, 1);
        water.scale.set(1, depth, breadth);
        ripples.position.set(0.12 * Math.sin(time * 0.9), depth + 0.008, 0);
        ripples.scale.z = breadth;
        boom.rotation.z = 1.5 * active;
        if (!floats) return;
        // Until it floats it lies askew, with one side in the mud.
        load.position.y += active * (depth - 0.07 + 0.012 * Math.sin(time * 1.7));
        load.rotation.set(0, 0.5 * (1 - active), 0.3 * (1 - active) + 0.025 * active * Math.sin(time * 1.3));
      };
    },
  };
}
