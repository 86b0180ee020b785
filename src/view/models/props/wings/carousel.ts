import { arc, cornersOf, type Outline } from "../../../sculpting/outline.ts";
import { type Part, Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  moulding,
  pointsOf,
  QUARTER,
  SIDES,
  TURN,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model, Triple } from "../../model.ts";
import { star } from "../joinery.ts";
import { BRASS, GILT, LAMPLIGHT, NIGHT, OAK, paint, SHADOW, varied, WARM_LIGHT } from "../palette.ts";

/** A rounded part, as seen from the side: x, y and a radius at each point along it. */
type Limb = readonly number[];

/** It faces +x. */
interface TinAnimal {
  readonly colour: string;
  readonly trim: string;
  readonly girth: number;
  /** With its neck. */
  readonly head: Limb;
  /** Its mane, beak or ears are stamped from flat tin, as its tail is. */
  readonly crest: Outline;
  /** How far to each side the crest stands, if it is a pair of ears. */
  readonly earsApart?: number;
  readonly tail: Outline;
  readonly legs: readonly Limb[];
  readonly eye: Triple;
}

const GALLOP = [
  [-0.17, 0, 0.07, -0.2, -0.16, 0.04, -0.34, -0.3, 0.028, -0.35, -0.31, 0],
  [0.15, 0, 0.06, 0.3, -0.13, 0.035, 0.26, -0.29, 0.028, 0.26, -0.3, 0],
];
const HORSE: TinAnimal = {
  colour: "#f1ece0",
  trim: "#d8483c",
  girth: 0.15,
  head: [
    0.14, 0, 0.11, 0.2, 0.24, 0.075, 0.27, 0.37, 0.07, 0.35, 0.34, 0.06, 0.45, 0.25, 0.04, 0.47, 0.23, 0,
  ],
  crest: cornersOf([
    0.1, 0.1, 0.03, 0.16, 0.08, 0.22, 0.06, 0.3, 0.13, 0.34, 0.13, 0.42, 0.26, 0.5, 0.25, 0.3,
  ]),
  tail: cornersOf([-0.24, 0.08, -0.36, 0.16, -0.45, 0.02, -0.43, -0.18, -0.33, 0.02]),
  legs: GALLOP,
  eye: [0.33, 0.36, 0.055],
};
const SWAN: TinAnimal = {
  colour: "#f7dfe8",
  trim: "#f09a2c",
  girth: 0.16,
  head: [
    0.2, 0, 0.08, 0.27, 0.18, 0.045, 0.19, 0.36, 0.04, 0.24, 0.47, 0.055, 0.33, 0.45, 0.045, 0.36, 0.43, 0,
  ],
  crest: cornersOf([0.34, 0.47, 0.48, 0.37, 0.32, 0.39]),
  tail: cornersOf([-0.15, 0.1, -0.3, 0.3, -0.32, 0.18, -0.44, 0.22, -0.38, 0.06, -0.22, -0.06]),
  legs: [],
  eye: [0.28, 0.47, 0.043],
};
const ELEPHANT: TinAnimal = {
  colour: "#86b2dc",
  trim: "#f0a0b4",
  girth: 0.2,
  head: [0.1, 0.12, 0, 0.2, 0.15, 0.15, 0.33, 0.15, 0.13, 0.44, 0.06, 0.05, 0.52, 0.12, 0.04, 0.52, 0.32, 0],
  crest: arc([0.14, 0.15], 0.15, 0.8, 5.2, 6),
  earsApart: 0.15,
  tail: cornersOf([-0.26, 0.05, -0.38, -0.06, -0.36, -0.14, -0.32, -0.05]),
  legs: [-0.15, 0.15].map((x) => [x, 0, 0.07, x, -0.31, 0.065, x, -0.32, 0]),
  eye: [0.34, 0.2, 0.11],
};
const HARE: TinAnimal = {
  colour: "#e8b45a",
  trim: "#fff3dc",
  girth: 0.15,
  head: [0.16, 0, 0.09, 0.24, 0.18, 0.1, 0.34, 0.18, 0.085, 0.42, 0.14, 0.04, 0.44, 0.13, 0],
  crest: cornersOf([0.2, 0.22, 0.04, 0.48, 0.08, 0.57, 0.2, 0.45, 0.27, 0.22]),
  earsApart: 0.045,
  tail: arc([-0.33, 0.08], 0.08, 0, 5.4, 6),
  legs: GALLOP,
  eye: [0.34, 0.21, 0.07],
};

function tinAnimal(sculpt: Sculpt, animal: TinAnimal): void {
  // The lamp is behind them, so they have some light of their own.
  const [tin, trim] = [paint(animal.colour, "metal", 0.25), paint(animal.trim, "metal", 0.25)];
  const { girth, eye, earsApart = 0.01 } = animal;
  const limb = (points: Limb, z: number, sides: number): void => {
    const triples = pointsOf(points);
    const path = triples.map(([x, y]): Triple => [x, y, z]);
    tube(
      sculpt,
      path,
      triples.map(([, , radius]) => radius),
      { ...tin, sides },
    );
  };
  const lengthways: Partial<Part> = { sides: 8, turn: [0, 0, QUARTER] };
  sculpt.ball(girth, { ...tin, ...lengthways, scale: [1, 0.3 / girth, 0.85] });
  vase(sculpt, [girth + 0.01, -0.08, girth + 0.01, 0.08], {
    ...paint("#d0423a", "metal", 0.2),
    ...lengthways,
    scale: [1, 1, 0.86],
  });
  limb(animal.head, 0, 7);
  sculpt.slab(animal.tail, 0.05, animal === SWAN ? tin : trim);
  for (const side of SIDES) {
    sculpt.slab(animal.crest, 0.025, { ...trim, at: [0, 0, side * earsApart] });
    for (const leg of animal.legs) limb(leg, (side * girth) / 2, 5);
    bead(sculpt, 0.02, { ...SHADOW, at: [eye[0], eye[1], side * eye[2]] });
  }
}

const STRIPES = 16;

function canopy(sculpt: Sculpt): void {
  const step = TURN / STRIPES;
  const halfPanel = 1.5 * Math.sin(step / 2);
  around(sculpt, STRIPES, (index) => {
    const cloth = paint(index % 2 ? "#f6ead0" : "#d0423a", "cloth", 0.18);
    const panel = { ...cloth, sides: 1, turn: [0, -step / 2, 0] as const };
    sculpt.lathe(cornersOf([1.5, 2.68, 0.8, 2.98, 0.3, 3.35, 0, 3.75]), panel, step);
    sculpt.lathe(cornersOf([0.2, 2.9, 1.5, 2.66]), { ...panel, glow: 0.4 }, step);
    sculpt.within({ at: [0, 2.68, 1.5 * Math.cos(step / 2)] }, () => {
      const scallop = cornersOf([
        -halfPanel,
        0,
        halfPanel,
        0,
        halfPanel,
        -0.17,
        0.17,
        -0.29,
        0,
        -0.33,
        -0.17,
        -0.29,
        -halfPanel,
        -0.17,
      ]);
      for (const yaw of [0, Math.PI])
        sculpt.sheet(scallop, {
          ...paint(index % 2 ? "#d0423a" : "#2f7a8c", "cloth", 0.15),
          turn: [0, yaw, 0],
        });
      bead(sculpt, 0.05, { ...LAMPLIGHT, at: [0, -0.17, 0.03] });
    });
  });
  moulding(sculpt, [1.51, 2.63, 1.55, 2.68, 1.48, 2.72], { ...GILT, sides: STRIPES, turn: [0, step / 2, 0] });
}

export function carousel(): Model {
  const sculpt = new Sculpt();
  moulding(sculpt, [1.14, 0, 1.14, 0.12, 0.9, 0.14], { ...NIGHT, sides: STRIPES });
  const ride = sculpt.limb([0, 0, 0], () => {
    canopy(sculpt);
    vase(sculpt, [1.1, 0.14, 1.1, 0.3], { ...paint("#d0423a", "metal"), sides: STRIPES });
    around(sculpt, STRIPES, (index) => {
      sculpt.lathe(cornersOf([1.1, 0.3, 0, 0.3]), { ...varied(OAK, index), sides: 1 }, TURN / STRIPES);
      bead(sculpt, 0.035, { ...GILT, at: [0, 0.22, 1.1] });
    });
    moulding(sculpt, [0.34, 0.3, 0.22, 0.5], { ...BRASS, sides: 8 });
    vase(sculpt, [0.22, 0.5, 0.22, 2.9], {
      ...paint("#2f7a8c", "metal", 0.1),
      sides: 8,
      faceted: true,
      turn: [0, TURN / 16, 0],
    });
    around(sculpt, 4, () =>
      times(3, (index) => star(sculpt, 0.075, { glow: 0.9, at: [0, 1 + index * 0.6, 0.21] })),
    );
    around(sculpt, 4, () => tube(sculpt, [0, 0.3, 0.78, 0, 2.82, 0.78], [0.022], { ...GILT, sides: 5 }));
  });
  const mounts = [HORSE, SWAN, ELEPHANT, HARE].map((animal, index) =>
    sculpt.within({ turn: [0, index * QUARTER, 0], joint: ride }, () =>
      sculpt.limb([0, 1.12, 0.78], () =>
        sculpt.within({ scale: [1.15, 1.15, 1.15] }, () => tinAnimal(sculpt, animal)),
      ),
    ),
  );
  const key = sculpt.limb([0, 3.7, 0], () => {
    sculpt.cylinder(0.04, 0.04, 0.36, { ...GILT, sides: 5, at: [0, 0.1, 0] });
    for (const side of SIDES) sculpt.ring(0.13, 0.04, { ...GILT, sides: 7, at: [side * 0.16, 0.32, 0] });
  });
  sculpt.light({ at: [0, 2.3, 0], colour: WARM_LIGHT, reach: 4.5 });
  return sculpt.finish({
    animate: ({ time }) => {
      ride.rotation.y = time * 0.35;
      key.rotation.y = -time * 0.8;
      mounts.forEach((mount, index) => {
        mount.position.y += 0.16 * Math.sin(time * 1.8 + index * Math.PI);
      });
    },
  });
}
