import { addEmblem } from "../../../sculpting/emblem.ts";
import { cornersOf } from "../../../sculpting/outline.ts";
import { type Joint, Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  bezel,
  COAT,
  FORWARD,
  moulding,
  patch,
  pointsOf,
  SIDES,
  SIDEWAYS,
  squareOn,
  symmetric,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { archway, atCorners, cog, dial, hand } from "../joinery.ts";
import { BRASS, COPPER, FIRE, GILT, IRON, NIGHT, OAK, PINE, paint, STEEL, WALNUT } from "../palette.ts";

const RED_ENAMEL = paint("#c23c30", "metal");

function toolRack(sculpt: Sculpt): void {
  sculpt.box([1.2, 0.8, 0.06], { ...paint("#3d5c60", "wood"), at: [0, 1.34, 0.03] });
  sculpt.within({ at: [0, 1.36, 0.075] }, () => {
    sculpt.box([0.035, 0.42, 0.025], { ...PINE, at: [-0.44, 0, 0] });
    sculpt.slab(cornersOf([-0.09, -0.04, 0.05, -0.035, 0.12, -0.05, 0.05, 0.04, -0.09, 0.04]), 0.05, {
      ...STEEL,
      at: [-0.44, 0.22, 0.01],
    });
    const spanner = symmetric([
      0, 0.15, 0.025, 0.17, 0.025, 0.24, 0.06, 0.19, 0.05, 0.13, 0.018, 0.1, 0.022, -0.2,
    ]);
    for (const size of [1.1, 0.8])
      sculpt.slab(spanner, 0.02, { ...STEEL, at: [0.5 - size * 0.62, 0.02, 0], scale: [size, size, 1] });
    const teeth = times(13, (tooth) => [
      -0.06 + tooth * 0.004 - (tooth % 2) * 0.02,
      0.12 - tooth * 0.035,
    ]).flat();
    sculpt.sheet(cornersOf([...teeth, 0.05, -0.3, 0.06, 0.12]), { ...STEEL, at: [0.22, 0, 0] });
    bezel(sculpt, [0.035, 0.08], 0.03, { ...RED_ENAMEL, sides: 5, at: [0.22, 0.18, -0.01] });
    sculpt.rod([0.44, 0.24, 0], [0.44, 0.08, 0], [0.025, 0.02], { ...paint("#e2b040"), sides: 5 });
    sculpt.rod([0.44, 0.08, 0], [0.44, -0.14, 0], [0.008, 0.008], { ...STEEL, sides: 3 });
  });
}

export function workbench(): Model {
  const sculpt = new Sculpt();
  toolRack(sculpt);
  sculpt.box([1.28, 0.09, 0.62], { ...PINE, at: [0, 0.86, 0.33] });
  atCorners([1.08, 0.44], (x, z) => sculpt.box([0.09, 0.82, 0.09], { ...OAK, at: [x, 0.41, z + 0.33] }));
  sculpt.box([1.12, 0.04, 0.46], { ...OAK, at: [0, 0.22, 0.33] });
  sculpt.box([0.44, 0.2, 0.26], { ...RED_ENAMEL, at: [0.2, 0.34, 0.4] });
  sculpt.ring(0.07, 0.012, { ...STEEL, sides: 3, at: [0.2, 0.44, 0.4] }, Math.PI);
  sculpt.within({ at: [-0.4, 0.905, 0.55] }, () => {
    const enamel = paint("#3f78b0", "metal");
    sculpt.box([0.13, 0.1, 0.26], { ...enamel, at: [0, 0.05, 0] });
    for (const z of [-0.03, 0.09]) sculpt.box([0.2, 0.13, 0.06], { ...enamel, at: [0, 0.15, z] });
    sculpt.rod([0, 0.06, 0.1], [0, 0.06, 0.23], [0.016, 0.016], { ...STEEL, sides: 4 });
    sculpt.rod([-0.05, -0.06, 0.21], [0.04, 0.16, 0.21], [0.01, 0.01], { ...STEEL, sides: 4 });
    cog(sculpt, 0.13, 7, BRASS, { at: [0, 0.27, 0.03] });
  });
  sculpt.within({ at: [0.36, 0.905, 0.38] }, () => {
    vase(sculpt, [0.09, 0, 0.085, 0.07, 0.02, 0.13], { ...COPPER, sides: 7 });
    tube(sculpt, [0, 0.12, 0, -0.01, 0.22, 0, -0.09, 0.31, 0], [0.02, 0.005], { ...BRASS, sides: 4 });
  });
  return sculpt.finish({ socket: [0.1, 0.91, 0.42] });
}

/** A pressure gauge, and the joint of its needle. */
function gauge(sculpt: Sculpt, radius: number, at: Triple): Joint {
  return sculpt.within({ at }, () => {
    vase(sculpt, [radius, -0.08, radius * 1.16, 0], { ...BRASS, sides: 10, turn: FORWARD });
    dial(sculpt, radius, {}, 10);
    return sculpt.limb([0, 0, 0.022], () => hand(sculpt, radius * 0.85, RED_ENAMEL));
  });
}

function quiver(time: number, seed: number): number {
  return 0.5 * Math.sin(time * 0.6 + seed * 2.2) + 0.05 * Math.sin(time * 11 + seed) + 0.6 * (seed - 1);
}

export function boiler(): Model {
  const sculpt = new Sculpt();
  sculpt.within({ at: [-0.08, 0, 0.38] }, () => {
    const round = squareOn(12);
    moulding(sculpt, [0.38, 0, 0.35, 0.1, 0.35, 0.62, 0.38, 0.66, 0.33, 0.7], { ...IRON, ...round });
    vase(sculpt, [0.34, 0.68, 0.34, 1.35, 0.28, 1.55, 0.1, 1.68], { ...COPPER, fade: "#e8a070", ...round });
    for (const y of [0.78, 1.3]) vase(sculpt, [0.35, y, 0.35, y + 0.06], { ...BRASS, ...round });
    around(
      sculpt,
      12,
      (index) => (index < 4 || index > 8) && bead(sculpt, 0.018, { ...IRON, at: [0, 1.33, 0.34] }),
    );
    moulding(sculpt, [0.09, 1.64, 0.08, 2.02, 0.14, 2.14, 0, 2.1], { ...IRON, sides: 8 });
    sculpt.slab(archway(0.36, 0.4), 0.08, { ...BRASS, at: [0, 0.14, 0.33] });
    sculpt.sheet(archway(0.28, 0.32), {
      ...FIRE,
      colour: "#ffd36a",
      fade: "#e0481c",
      at: [0, 0.18, 0.37 + COAT],
    });
    times(3, (bar) => sculpt.box([0.025, 0.32, 0.02], { ...IRON, at: [(bar - 1) * 0.075, 0.335, 0.385] }));
    tube(sculpt, [0.3, 1.15, 0, 0.52, 1.15, 0, 0.58, 1.08, 0, 0.58, 0, 0], [0.05], { ...COPPER, sides: 6 });
    tube(sculpt, [-0.3, 1.2, 0, -0.44, 1.22, 0, -0.46, 1.45, 0], [0.02], { ...BRASS, sides: 4 });
    moulding(sculpt, [0, 1.44, 0.045, 1.46, 0.045, 1.6, 0, 1.64], { ...BRASS, sides: 5, at: [-0.46, 0, 0] });
    bezel(sculpt, [0.08, 0.115], 0.025, { ...RED_ENAMEL, sides: 8, at: [0.58, 0.75, 0.07] });
    for (const roll of [0.4, 1.97])
      sculpt.box([0.17, 0.025, 0.04], { ...RED_ENAMEL, at: [0.58, 0.75, 0.065], turn: [0, 0, roll] });
  });
  const needle = gauge(sculpt, 0.12, [-0.08, 1.07, 0.76]);
  sculpt.light({ at: [-0.08, 0.34, 0.8], colour: "#ff9548", reach: 2.4 });
  return sculpt.finish({
    socket: [0.3, 1.4, 0.5],
    plumes: [{ at: [-0.54, 1.66, 0.38], rise: 0.7 }],
    animate: ({ time }) => {
      needle.rotation.z = quiver(time, 0);
    },
  });
}

export function longcaseClock(): Model {
  const sculpt = new Sculpt();
  const mahogany = paint("#7d3f2a", "wood");
  const tiers = pointsOf([
    0.64, 0.08, 0.4, 0.56, 0.36, 0.35, 0.6, 0.05, 0.38, 0.44, 0.95, 0.28, 0.62, 0.05, 0.39,
  ]);
  let y = 0;
  tiers.forEach(([width, height, depth], index) => {
    sculpt.box([width, height, depth], {
      ...(index % 2 ? mahogany : OAK),
      at: [0, y + height / 2, depth / 2],
    });
    y += height;
  });
  sculpt.slab(archway(0.54, 0.64), 0.34, { ...mahogany, at: [0, y, 0.17] });
  sculpt.ring(0.27, 0.03, { ...OAK, sides: 6, at: [0, y + 0.37, 0.34] }, Math.PI);
  for (const side of SIDES) {
    vase(sculpt, [0.03, 0, 0.018, 0.06, 0.028, 0.2, 0.018, 0.38], {
      ...BRASS,
      sides: 5,
      at: [side * 0.275, y, 0.355],
    });
  }
  bead(sculpt, 0.04, { ...GILT, sides: 6, at: [0, 2.16, 0.3] });
  patch(sculpt, [0.4, 0.22], { ...OAK, at: [0, 0.26, 0.35 + COAT] });
  addEmblem(sculpt, { colour: "gold", emblem: "sun" }, 0.18, { ...GILT, at: [0, 0.26, 0.35 + 2 * COAT] });
  addEmblem(sculpt, { colour: "gold", emblem: "moon" }, 0.1, { ...GILT, at: [0, 2.03, 0.34 + COAT] });
  sculpt.sheet(archway(0.36, 0.85), { ...BRASS, at: [0, 0.54, 0.28 + COAT] });
  sculpt.sheet(archway(0.32, 0.81), { ...NIGHT, colour: "#171c38", at: [0, 0.56, 0.28 + 2 * COAT] });
  dial(sculpt, 0.19, { at: [0, 1.73, 0.34] });
  hand(sculpt, 0.11, { at: [0, 1.73, 0.358], turn: [0, 0, 1] });
  const minute = sculpt.limb([0, 1.73, 0.363], () => hand(sculpt, 0.165));
  const pendulum = sculpt.limb([0, 1.35, 0.305], () => {
    sculpt.box([0.016, 0.58, 0.01], { ...BRASS, at: [0, -0.29, 0] });
    bead(sculpt, 0.075, { ...GILT, sides: 10, at: [0, -0.62, 0], turn: FORWARD, scale: [1, 0.25, 1] });
  });
  return sculpt.finish({
    animate: ({ time }) => {
      pendulum.rotation.z = 0.12 * Math.sin(time * Math.PI);
      minute.rotation.z = -1 - Math.floor(time) * 0.035;
    },
  });
}

export function gears(): Model {
  const sculpt = new Sculpt();
  sculpt.box([1.24, 0.14, 0.5], { ...WALNUT, at: [0, 0.07, 0.26] });
  sculpt.slab(symmetric([0.12, 1.8, 0.42, 1.2, 0.5, 0.14]), 0.06, {
    ...paint("#36524e", "metal"),
    at: [0, 0, 0.16],
  });
  const train = [
    { at: [-0.17, 0.63, 0.28], teeth: 12, metal: BRASS },
    { at: [0.29, 1.08, 0.28], teeth: 8, metal: COPPER },
    { at: [-0.05, 1.56, 0.28], teeth: 10, metal: STEEL },
  ] as const;
  const wheels = train.map(({ at, teeth, metal }) => {
    moulding(sculpt, [0.06, -0.1, 0.06, 0.07, 0, 0.09], { ...IRON, sides: 6, at, turn: FORWARD });
    return {
      teeth,
      joint: sculpt.limb(at, () =>
        cog(sculpt, teeth * 0.032 + 0.035, teeth, metal, { at: [0, 0, teeth * 0.002] }),
      ),
    };
  });
  for (const side of SIDES)
    times(3, (index) =>
      bead(sculpt, 0.022, { ...BRASS, at: [side * (0.44 - index * 0.03), 0.24 + index * 0.42, 0.19] }),
    );
  return sculpt.finish({
    animate: ({ time }) =>
      wheels.forEach(({ joint, teeth }, index) => {
        joint.rotation.z = ((index % 2 ? -4 : 4) * time) / teeth + (index === 1 ? 0.1 : 0);
      }),
  });
}

export function gauges(): Model {
  const sculpt = new Sculpt();
  sculpt.box([1.04, 0.8, 0.06], { ...paint("#36524e", "metal"), at: [0, 1.6, 0.03] });
  atCorners([0.96, 0.72], (x, y) => bead(sculpt, 0.022, { ...BRASS, at: [x, 1.6 + y, 0.06] }));
  tube(sculpt, [-0.54, 1.08, 0.04, -0.5, 1.08, 0.11, 0.5, 1.08, 0.11, 0.54, 1.08, 0.04], [0.04], {
    ...COPPER,
    sides: 6,
  });
  const needles = pointsOf([-0.34, 1.48, 0.12, 0, 1.72, 0.2, 0.34, 1.44, 0.11]).map(([x, y, radius]) => {
    tube(sculpt, [x, 1.08, 0.11, x, y, 0.1], [0.024], { ...COPPER, sides: 5 });
    sculpt.cylinder(0.055, 0.055, 0.08, { ...BRASS, sides: 6, at: [x, 1.08, 0.11], turn: SIDEWAYS });
    return gauge(sculpt, radius, [x, y, 0.15]);
  });
  for (const side of SIDES)
    bead(sculpt, 0.04, {
      ...paint(side < 0 ? "#6ff08a" : "#ffb347", "glass", 1),
      sides: 6,
      at: [side * 0.37, 1.8, 0.07],
      turn: FORWARD,
    });
  return sculpt.finish({
    animate: ({ time }) =>
      needles.forEach((needle, index) => {
        needle.rotation.z = quiver(time, index);
      }),
  });
}
