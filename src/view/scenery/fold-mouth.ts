import { Color } from "three";
import { DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT } from "../../plan/measures.ts";
import { COLOURS, type Mark } from "../../world/kit.ts";
import type { Model } from "../models/model.ts";
import { badge } from "../models/props/mechanisms/badge.ts";
import { PAPER, paint } from "../models/props/palette.ts";
import { fraction } from "../noise.ts";
import { addEmblem } from "../sculpting/emblem.ts";
import { Sculpt } from "../sculpting/sculpt.ts";
import { FACE_UP, patch, TURN, times } from "../sculpting/shapes.ts";

const LEAVES = 9;
const PAGES = 8;
/** It stands this far behind the sill, which clears a door there and is within the thinnest wall. */
const DEPTH = 0.26;
const MIDDLE = 1.35;

/** Leaf behind leaf of a book, each more askew, down to a far light with the fold's emblem. Loose pages blow in. */
export function sculptFoldMouth(mark: Mark | undefined): Model {
  const sculpt = new Sculpt();
  const colour = COLOURS[mark?.colour ?? "violet"];
  const [width, height] = [2 * DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT];
  const tint = (share: number): string =>
    `#${new Color(colour)
      .multiplyScalar(0.1 + share * 1.3)
      .lerp(new Color("#fff6dc"), share ** 5)
      .getHexString()}`;
  patch(sculpt, [width + 1.4, height + 0.6], { ...paint(tint(0), "plain", 1), at: [0, height / 2, -DEPTH] });
  patch(sculpt, [width + 1.4, DEPTH], {
    ...paint(tint(0), "plain", 1),
    at: [0, 0.01, -DEPTH / 2],
    turn: FACE_UP,
  });
  const leaves = times(LEAVES, (leaf) =>
    sculpt.limb([0, MIDDLE, 0.012 * (leaf + 1) - DEPTH], () => {
      const size = 0.84 ** (leaf + 0.7);
      const sheet = (inset: number, part: ReturnType<typeof paint>, z: number): void =>
        patch(sculpt, [(width - inset) * size, (height - 0.3 - inset) * size], { ...part, at: [0, 0, z] });
      sheet(0, { ...PAPER, glow: 0.8 }, 0);
      sheet(0.07, paint(tint((leaf + 1) / LEAVES), "cloth", 1), 0.006);
    }),
  );
  if (mark) addEmblem(sculpt, mark, 0.4, { glow: 1, at: [0, MIDDLE, 0.13 - DEPTH] });
  badge(sculpt, mark, 0.17, [0, 2.5, 0.1]);
  const pages = times(PAGES, () =>
    sculpt.limb([0, MIDDLE, 0], () => patch(sculpt, [0.17, 0.23], { ...PAPER, glow: 0.8 })),
  );
  sculpt.light({ at: [0, MIDDLE, 0.5], colour, reach: 3.2, whenActive: true });
  return sculpt.finish({
    animate: ({ time, active }) => {
      for (const [index, leaf] of leaves.entries())
        leaf.rotation.z = index * (0.07 + 0.035 * Math.sin(time * 0.6));
      for (const [index, page] of pages.entries()) {
        const left = 1 - fraction(time * 0.16 + index / PAGES);
        const angle = index * 2.4 + left * TURN * 0.6;
        page.position.set(
          0.8 * left * Math.cos(angle),
          MIDDLE + 1.1 * left * Math.sin(angle),
          0.6 * left - 0.1,
        );
        page.rotation.set(0.6 * Math.sin(time * 2 + index), 0.5 * Math.cos(angle), angle);
        page.scale.setScalar(active * Math.sin(left * Math.PI));
      }
    },
  });
}
