import { DOORWAY_HALF_WIDTH } from "../../plan/measures.ts";
import { COLOURS, type Mark } from "../../world/kit.ts";
import type { Model } from "../models/model.ts";
import { badge } from "../models/props/mechanisms/badge.ts";
import { PAPER, paint } from "../models/props/palette.ts";
import { fraction } from "../noise.ts";
import { Sculpt } from "../sculpting/sculpt.ts";
import { patch, SIDES, TURN, times } from "../sculpting/shapes.ts";

const LEAVES = 5;
const PAGES = 8;
const MIDDLE = 1.35;
const LINTEL = 2.3;

/** The frame of a fold, which is all on the near side of its sill: the edges of great pages, riffling in its colour. */
export function sculptFoldMouth(mark: Mark | undefined): Model {
  const sculpt = new Sculpt();
  const colour = COLOURS[mark?.colour ?? "violet"];
  const glowing = paint(colour, "plain", 1);
  sculpt.box([2 * DOORWAY_HALF_WIDTH, 0.03, 0.05], { ...glowing, at: [0, 0.02, 0.03] });
  const leaves = SIDES.flatMap((side) => {
    sculpt.box([0.06, LINTEL, 0.05], {
      ...glowing,
      at: [side * (DOORWAY_HALF_WIDTH - 0.03), LINTEL / 2, 0.03],
    });
    return times(LEAVES, (leaf) => ({
      side,
      leaf,
      joint: sculpt.limb([side * DOORWAY_HALF_WIDTH, LINTEL / 2, 0.07 + leaf * 0.035], () =>
        sculpt.box([0.2, LINTEL - leaf * 0.12, 0.006], { ...PAPER, glow: 0.55, at: [-side * 0.1, 0, 0] }),
      ),
    }));
  });
  badge(sculpt, mark, 0.17, [0, 2.5, 0.1]);
  const pages = times(PAGES, () =>
    sculpt.limb([0, MIDDLE, 0], () => patch(sculpt, [0.13, 0.18], { ...PAPER, glow: 0.8 })),
  );
  sculpt.light({ at: [0, 2.4, 0.5], colour, reach: 2.4, whenActive: true });
  return sculpt.finish({
    animate: ({ time, active }) => {
      for (const { side, leaf, joint } of leaves)
        joint.rotation.y = side * (0.25 + leaf * 0.24 + 0.16 * active * Math.sin(time * 1.7 - leaf * 0.9));
      for (const [index, page] of pages.entries()) {
        const left = 1 - fraction(time * 0.16 + index / PAGES);
        const angle = index * 2.4 + left * TURN * 0.3;
        page.position.set(0.8 * Math.cos(angle), MIDDLE + 1.05 * Math.sin(angle), 0.1 + 0.6 * left);
        page.rotation.set(0.6 * Math.sin(time * 2 + index), 0.5 * Math.cos(angle), angle);
        page.scale.setScalar(active * Math.sin(left * Math.PI));
      }
    },
  });
}
