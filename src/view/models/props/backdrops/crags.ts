import { scatter } from "../../../sculpting/model-baker.ts";
import { rosette } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import { bezel, FACE_UP, onCircle, pointsOf, times, tube, vase } from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { archway } from "../joinery.ts";
import { rock, tuft } from "../nature.ts";
import { HEDGE, OAK, paint, RIVER, SHADOW, SPRAY, varied } from "../palette.ts";
import { firTree, porchLight, shrub } from "./architecture.ts";

const CRAG = { ...paint("#6f675f", "stone", 0.08), fade: "#aaa08e" };

/** Upright slabs of rock, each with turf on top, from runs of x, z and height. */
function crags(sculpt: Sculpt, places: readonly number[]): void {
  pointsOf(places).forEach(([x, z, height], index) => {
    const profile = [
      1.2,
      0,
      1.08,
      height * 0.3,
      1.14,
      height * 0.36,
      0.92,
      height * 0.68,
      0.98,
      height * 0.74,
      0.78,
      height,
    ];
    const shape = { sides: 6, faceted: true, rough: 0.09, at: [x, 0, z], turn: [0, index, 0] } as const;
    vase(sculpt, profile, { ...varied(CRAG, index), ...shape });
    vase(sculpt, [0.78, height, 0.9, height + 0.05, 0, height + 0.35], { ...HEDGE, ...shape });
    if (index % 2 === 0) firTree(sculpt, 1.9 + 0.4 * scatter(index), [x, height + 0.1, z]);
    else shrub(sculpt, 0.45, [x + 0.2, height, z + 0.35]);
  });
}

function fallenRocks(sculpt: Sculpt, places: readonly number[]): void {
  pointsOf(places).forEach(([x, z, radius], index) => {
    rock(sculpt, radius, { ...varied(CRAG, index + 20), at: [x, radius * 0.55, z], scale: [1, 0.7, 1] });
    tuft(sculpt, 5, 0.5, { at: [x * 0.85, 0, z + radius * 0.6], scale: [0.5, 1, 1] });
  });
}

export function cliff(): Model {
  const sculpt = new Sculpt();
  crags(sculpt, [-1.9, -1.7, 6.4, 0, -1.8, 7.6, 1.9, -1.6, 6, -1.95, 0.2, 4.4, 0, -0.6, 5.4, 1.95, 0.3, 3.7]);
  sculpt.slab(archway(2.3, 2.9), 1.2, { ...SHADOW, at: [0, 0, 0.3] });
  times(9, (index) => {
    const [x, y] = onCircle(1, (index * Math.PI) / 8);
    rock(sculpt, 0.55 + 0.08 * scatter(index), {
      ...varied(CRAG, index),
      at: [x * 1.42, 0.56 + y * 2.45, 0.85],
      turn: [0, index, 0],
      scale: [1, 1, 1.2],
    });
  });
  fallenRocks(sculpt, [-2.4, 1.9, 0.55, 2.3, 2, 0.6, 1.6, 2.5, 0.3]);
  sculpt.within({ at: [-1.35, 0, 2] }, () => {
    sculpt.box([0.1, 2.1, 0.1], { ...OAK, at: [0, 1.05, 0] });
    porchLight(sculpt, 0, 2);
  });
  return sculpt.finish();
}

export function waterfall(): Model {
  const sculpt = new Sculpt();
  crags(sculpt, [-1.85, -1.6, 6.6, 1.85, -1.6, 7, 1.95, 0, 3.6, -1.95, 0.1, 4.2]);
  sculpt.box([2.4, 5.7, 2], { ...CRAG, at: [0, 2.85, -1.8] });
  rock(sculpt, 1.3, { ...CRAG, at: [0, 1.46, -0.7], scale: [1, 1.1, 0.8] });
  sculpt.sheet(rosette(12, 1.9, 1.75), { ...RIVER, at: [0, 0.05, 1.2], turn: FACE_UP, scale: [1.3, 1, 1] });
  times(5, (strand) => {
    const x = (strand - 2) * 0.3;
    const fall = [
      x,
      5.7,
      -1.4,
      x,
      5.7,
      -0.75,
      x,
      5,
      -0.42,
      x * 1.1,
      3,
      -0.3,
      x * 1.2,
      2.6,
      0.25,
      x * 1.3,
      1.6,
      0.55,
      x * 1.45,
      0,
      0.7,
    ];
    tube(sculpt, fall, [0.17, 0.25], {
      ...paint("#d5f1fa", "water", 0.6),
      fade: strand % 2 ? "#58aad8" : "#8fd0ee",
      sides: 4,
      at: [0, 0, 0.05 * scatter(strand)],
    });
  });
  fallenRocks(sculpt, [-2.4, 2, 0.55, 2.45, 1.8, 0.55, 1.5, 2.7, 0.3, -1.3, 2.75, 0.26]);
  const foam = times(6, (index) =>
    sculpt.limb([(index - 2.5) * 0.4, 0.15, 0.9 + 0.1 * scatter(index)], () =>
      sculpt.ball(0.27, { ...paint("#f0faff", "plain", 0.7), sides: 6 }),
    ),
  );
  const ripple = sculpt.limb([0, 0.08, 1.2], () =>
    bezel(sculpt, [1.45, 1.5], 0, { ...SPRAY, sides: 16, turn: FACE_UP }),
  );
  sculpt.light({ at: [0, 1, 1.3], colour: "#9fd8ff", reach: 5 });
  return sculpt.finish({
    animate: ({ time }) => {
      for (const [index, bubble] of foam.entries())
        bubble.scale.setScalar(0.85 + 0.2 * Math.sin(time * 6 + index * 2.3));
      ripple.scale.setScalar(0.5 + 0.6 * ((time * 0.35) % 1));
    },
  });
}
