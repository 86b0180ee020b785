import { COLOURS, type Look, type PropModel } from "../../../../world/kit.ts";
import { addEmblem } from "../../../sculpting/emblem.ts";
import { arc, cornersOf, type Outline, rosette } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  bezel,
  COAT,
  disc,
  FACE_UP,
  moulding,
  onCircle,
  patch,
  QUARTER,
  SIDES,
  SIDEWAYS,
  squareOn,
  symmetric,
  TURN,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { hand } from "../joinery.ts";
import { vine } from "../nature.ts";
import {
  BINDINGS,
  BRASS,
  CAVE_ROCK,
  COPPER,
  GILT,
  IRON,
  MARBLE,
  NIGHT,
  nth,
  OAK,
  PAPER,
  paint,
  SANDSTONE,
  SHADOW,
  STEEL,
  WALNUT,
  WATER,
} from "../palette.ts";
import { badge, waves } from "./badge.ts";

type Marked = Look<PropModel>;

/** Whichever of the sun and the moon is set stands above the horizon. */
export function dial({ marks }: Marked): Model {
  const sculpt = new Sculpt();
  const column = [0.4, 0, 0.4, 0.14, 0.3, 0.22, 0.26, 0.8, 0.4, 0.92, 0.4, 1, 0, 1];
  moulding(sculpt, column, { ...MARBLE, ...squareOn(4), at: [0, 0, 0.38] });
  badge(sculpt, marks?.[0], 0.16, [0, 0.56, 0.6]);
  vine(
    sculpt,
    [
      [0.24, 0.12, 0.66],
      [0.27, 0.4, 0.58],
      [0.24, 0.7, 0.56],
      [0.28, 0.95, 0.62],
    ],
    0.1,
  );
  const sky = sculpt.limb([0, 1.5, 0.38], () => {
    const skies = [paint("#3f9be0", "plain", 0.6), { ...NIGHT, glow: 0.6 }];
    for (const [half, colouring] of skies.entries()) {
      sculpt.within({ turn: [0, 0, half * Math.PI] }, () => {
        sculpt.slab(arc([0, 0], 0.52, 0, Math.PI, 10), 0.04, colouring);
        const mark = half
          ? ({ colour: "silver", emblem: "moon" } as const)
          : ({ colour: "gold", emblem: "sun" } as const);
        addEmblem(sculpt, mark, 0.42, { glow: 1, at: [0, 0.27, 0.02 + COAT] });
      });
    }
  });
  sculpt.within({ at: [0, 1.5, 0.38] }, () => {
    sculpt.ring(0.54, 0.04, { ...BRASS, sides: 20 });
    const hills = cornersOf([0.3, 0.05, 0.08, -0.02, -0.25, 0.04]);
    const land = { ...paint("#27553a", "metal"), fade: "#5d9a58", at: [0, 0, 0.04] } as const;
    sculpt.sheet([...arc([0, 0], 0.53, Math.PI, TURN, 10), ...hills], land);
    sculpt.slab(rosette(12, 0.11, 0.08), 0.06, { ...GILT, at: [0, -0.22, 0.08] });
  });
  return sculpt.finish({ animate: ({ setting }) => sky.rotation.set(0, 0, -Math.PI * setting) });
}

/** The glass shows the tide, against one, two and three waves. */
export function sluice({ marks }: Marked): Model {
  const sculpt = new Sculpt();
  sculpt.box([1.26, 0.3, 0.7], { ...CAVE_ROCK, at: [0, 0.15, 0.36] });
  patch(sculpt, [1.06, 0.42], { ...WATER, at: [0, 0.3 + COAT, 0.43], turn: FACE_UP });
  for (const x of [-0.57, 0.12, 0.57]) sculpt.box([0.1, 1.7, 0.14], { ...OAK, at: [x, 1.15, 0.16] });
  sculpt.box([1.28, 0.12, 0.2], { ...WALNUT, at: [0, 2.06, 0.16] });
  patch(sculpt, [1.1, 1.7], { ...SHADOW, at: [0, 1.15, 0.1] });
  patch(sculpt, [0.6, 0.6], { ...WATER, glow: 0.6, at: [-0.22, 0.6, 0.12] });
  const gate = sculpt.limb([-0.225, 0.3, 0.17], () => {
    sculpt.box([0.59, 0.62, 0.05], { ...COPPER, at: [0, 0.31, 0] });
    badge(sculpt, marks?.[0], 0.19, [0, 0.32, 0.03]);
    tube(sculpt, [0, 0.6, 0, 0, 1.3, 0], [0.025], STEEL);
  });
  const wheel = sculpt.limb([-0.225, 1.66, 0.3], () => {
    sculpt.ring(0.27, 0.032, BRASS);
    times(6, (spoke) => tube(sculpt, [[0, 0, -0.1], onCircle(0.35, (spoke * TURN) / 6)], [0.02], BRASS));
  });
  const column = sculpt.limb([0.345, 0.3, 0.13], () =>
    sculpt.box([0.35, 0.5, 0.04], { ...paint("#1f7fc0", "water", 0.8), fade: "#8fe6ff", at: [0, 0.25, 0] }),
  );
  times(3, (level) => waves(sculpt, level + 1, 1, [0.345, 0.7 + level * 0.5, 0.16]));
  return sculpt.finish({
    animate: ({ setting }) => {
      gate.position.y += 0.22 * setting;
      wheel.rotation.z = -Math.PI * setting;
      column.scale.y = 1 + setting;
    },
  });
}

const ARROW = symmetric([0, 0.5, 0.26, 0.12, 0.09, 0.16, 0.09, -0.4]);

/** Its hand points at one, two, three or four pips. */
export function crankPost({ marks }: Marked): Model {
  const sculpt = new Sculpt();
  const post = [0.38, 0, 0.38, 0.1, 0.26, 0.2, 0.24, 1.3, 0, 1.3];
  moulding(sculpt, post, { ...paint("#2f5f58", "metal"), ...squareOn(4), at: [0, 0, 0.3] });
  badge(sculpt, marks?.[0], 0.15, [0, 0.46, 0.49]);
  sculpt.within({ at: [0, 1.65, 0.4] }, () => {
    sculpt.slab(rosette(48, 0.47, 0.47, 0.41, 0.41), 0.12, COPPER);
    disc(sculpt, 0.35, { ...PAPER, glow: 0.4, sides: 16, at: [0, 0, 0.06 + COAT] });
    times(4, (quarter) =>
      sculpt.within({ turn: [0, 0, -quarter * QUARTER] }, () =>
        times(quarter + 1, (pip) =>
          disc(sculpt, 0.026, {
            ...SHADOW,
            sides: 6,
            at: [(pip - quarter / 2) * 0.065, 0.28, 0.06 + 2 * COAT],
          }),
        ),
      ),
    );
  });
  const pointer = sculpt.limb([0, 1.65, 0.48], () => hand(sculpt, 0.24, { colour: "#b3261e" }));
  const crank = sculpt.limb([0, 0.95, 0.52], () => {
    sculpt.slab(rosette(24, 0.2, 0.2, 0.16, 0.16), 0.05, BRASS);
    tube(sculpt, [0, 0, 0, 0, 0, 0.09, 0.3, 0, 0.09], [0.028], STEEL);
    sculpt.rod([0.3, 0, 0.06], [0.3, 0, 0.27], [0.035, 0.045], WALNUT);
  });
  return sculpt.finish({
    animate: ({ setting }) => {
      pointer.rotation.z = -QUARTER * setting;
      crank.rotation.z = -TURN * setting;
    },
  });
}

export function turntable({ marks = [] }: Marked): Model {
  const sculpt = new Sculpt();
  moulding(sculpt, [1.48, 0, 1.46, 0.008, 0, 0.008], { ...IRON, sides: 24 });
  const table = sculpt.limb([0, 0, 0], () =>
    sculpt.within({ at: [0, 0.02, 0], turn: FACE_UP }, () => {
      sculpt.sheet(rosette(112, 1.42, 1.42, 1.3, 1.3), BRASS);
      disc(sculpt, 1.2, { ...COPPER, sides: 24, at: [0, 0, COAT] });
      bezel(sculpt, [0.52, 0.58], 0, { ...GILT, sides: 24, at: [0, 0, 2 * COAT] });
      const colour = marks[0] ? COLOURS[marks[0].colour] : GILT.colour;
      sculpt.sheet(ARROW, { colour, glow: 0.6, at: [0, 0.86, 2 * COAT], scale: [1, 0.6, 1] });
      times(7, (rivet) =>
        disc(sculpt, 0.1, { ...IRON, at: onCircle(0.9, QUARTER + ((rivet + 1) * TURN) / 8, 2 * COAT) }),
      );
      badge(sculpt, marks[0], 0.4, [0, 0, 2 * COAT]);
    }),
  );
  return sculpt.finish({ animate: ({ setting }) => table.rotation.set(0, -QUARTER * setting, 0) });
}

/** It slides from one end of its shelf to the other, and the books lean on it. */
export function bookend({ marks }: Marked): Model {
  const sculpt = new Sculpt();
  sculpt.box([1.26, 0.07, 0.5], { ...WALNUT, at: [0, 1, 0.33] });
  sculpt.box([1.1, 0.025, 0.06], { ...GILT, at: [0, 1.04, 0.5] });
  for (const side of SIDES) {
    const leg = [0.2, 0, 0.06, 0.12, 0.1, 0.5, 0.045, 0.8, 0.12, 0.97];
    vase(sculpt, leg, { ...WALNUT, sides: 7, at: [side * 0.42, 0, 0.33] });
    times(side < 0 ? 1 : 2, (pip) =>
      bead(sculpt, 0.028, { ...GILT, glow: 0.7, at: [side * (0.42 - pip * 0.08), 1, 0.59] }),
    );
  }
  const books = times(6, (index) =>
    sculpt.limb([0, 1.035, 0.3], () => {
      const height = 0.34 + 0.04 * ((index * 2) % 3);
      sculpt.box([0.1, height, 0.28], { ...paint(nth(BINDINGS, index), "cloth"), at: [0, height / 2, 0] });
      for (const y of [0.07, height - 0.07]) patch(sculpt, [0.1, 0.02], { ...GILT, at: [0, y, 0.14 + COAT] });
    }),
  );
  const end = sculpt.limb([0, 1.035, 0.48], () => {
    sculpt.slab(
      symmetric([0, 0.78, 0.06, 0.68, 0.19, 0.6, 0.2, 0.36, 0.08, 0.24, 0.06, 0.08, 0.2, 0]),
      0.07,
      BRASS,
    );
    badge(sculpt, marks?.[0], 0.16, [0, 0.48, 0.04]);
  });
  return sculpt.finish({
    animate: ({ setting }) => {
      const side = 2 * setting - 1;
      end.position.x += 0.42 * side;
      for (const [index, book] of books.entries()) {
        book.position.x += (index - 2.5) * 0.115 - 0.2 * side;
        book.rotation.z = -0.2 * side;
      }
    },
  });
}

const CASK_RADIUS = 0.38;

/** Far enough to take it through the hatch, and out of sight. */
const ROLL_METRES = 1;

/** It lies on its side in a gutter, and rolls away through a hatch in the wall. */
export function rollingCask({ marks }: Marked): Model {
  const sculpt = new Sculpt();
  const hatch = (half: number): Outline => [[-half, 0], [half, 0], ...arc([0, 0.55], half, 0, Math.PI)];
  sculpt.slab(hatch(0.64), 0.14, { ...SANDSTONE, at: [0, 0, 0.07] });
  sculpt.sheet(hatch(0.52), { ...SHADOW, at: [0, 0, 0.14 + COAT] });
  for (const side of SIDES) sculpt.box([0.08, 0.08, 0.62], { ...IRON, at: [side * 0.3, 0.04, 0.44] });
  sculpt.box([1.1, 0.14, 0.07], { ...WALNUT, at: [0, 0.07, 0.765] });
  const cask = sculpt.limb([0, CASK_RADIUS, 0.42], () => {
    sculpt.within({ turn: SIDEWAYS }, () => {
      const staves = [
        0, -0.42, 0.27, -0.42, 0.29, -0.46, 0.37, -0.16, 0.37, 0.16, 0.29, 0.46, 0.27, 0.42, 0, 0.42,
      ];
      vase(sculpt, staves, { ...OAK, glow: 0.08, sides: 14, faceted: true });
      for (const side of SIDES) {
        for (const [y = 0, radius = 0] of [
          [0.17, 0.378],
          [0.38, 0.325],
        ])
          vase(sculpt, [radius, side * y - 0.03, radius, side * y + 0.03], { ...BRASS, sides: 14 });
      }
    });
    around(sculpt, 2, () => badge(sculpt, marks?.[0], 0.2, [0, 0, 0.42 + COAT]), 0.5);
    bead(sculpt, 0.04, { ...WALNUT, at: [0, 0.2, 0.29] });
  });
  return sculpt.finish({
    animate: ({ away }) => {
      const metres = ROLL_METRES * away ** 2;
      cask.position.z -= metres;
      cask.rotation.x = -metres / CASK_RADIUS;
      cask.scale.setScalar(away < 1 ? 1 : 0);
    },
  });
}
