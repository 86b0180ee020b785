import { scatter } from "../../../sculpting/model-baker.ts";
import { arc, cornersOf } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  bead,
  bezel,
  COAT,
  disc,
  FACE_UP,
  FORWARD,
  moulding,
  onLevel,
  patch,
  QUARTER,
  SIDES,
  SIDEWAYS,
  symmetric,
  TURN,
  times,
  tube,
  vase,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { barrel, lantern } from "../joinery.ts";
import { apple, GOLDEN_ANGLE, leaf, mouse, tuft, vine } from "../nature.ts";
import {
  BRASS,
  COPPER,
  IRON,
  OAK,
  PINE,
  paint,
  ROPE,
  SANDSTONE,
  SHADOW,
  SOIL,
  STEEL,
  varied,
  WALNUT,
  WARM_LIGHT,
  WATER,
} from "../palette.ts";

const STONES_IN_A_COURSE = 10;
const JUICE = paint("#f2b23e", "water", 0.6);

function wellWall(sculpt: Sculpt): void {
  const half = Math.PI / STONES_IN_A_COURSE - 0.016;
  times(4, (course) => {
    const [inner, outer, height] = course === 3 ? [0.68, 1.04, 0.13] : [0.74, 0.96, 0.23];
    const block = [...arc([0, 0], outer, -half, half, 2), ...arc([0, 0], inner, half, -half, 1)];
    const lay = (index: number): void => {
      const stone = varied(
        course < 2 && index % 3 === course ? paint("#84935f", "stone") : SANDSTONE,
        index + course * 17,
        0.32,
      );
      sculpt.slab(block, height, { ...stone, at: [0, course * 0.25 + height / 2, 0], turn: FACE_UP });
    };
    around(sculpt, STONES_IN_A_COURSE, lay, course / 2);
  });
  moulding(sculpt, [0.92, 0, 0.92, 0.8, 0.78, 0.8, 0.78, 0.3], { ...SOIL, sides: 20 });
  around(sculpt, 7, () => tuft(sculpt, 4, 0.22, { at: [0, 0, 0.97], scale: [0.5, 1, 1] }), 0.4);
}

function wellRoof(sculpt: Sculpt): void {
  around(sculpt, 2, (slope) => {
    sculpt.within({ at: [0, 3.42, 0], turn: [0, QUARTER, 0] }, () =>
      sculpt.within({ turn: [0.66, 0, 0] }, () => {
        sculpt.box([1.5, 0.04, 1.55], { ...WALNUT, at: [0, -0.05, 0.8] });
        times(24, (index) => {
          const [row, column] = [Math.floor(index / 6), index % 6];
          const x = (column - 2.5) * 0.275 + (row % 2) * 0.06 - 0.03;
          const tile = varied(paint("#b4533a", "stone"), index + slope * 31, 0.35);
          sculpt.box([0.26, 0.035, 0.46], {
            ...tile,
            at: [x, 0.012, 0.24 + row * 0.39],
            turn: [-0.1 + 0.015 * scatter(index), 0, 0],
          });
        });
      }),
    );
    sculpt.box([2.1, 0.12, 0.1], { ...OAK, at: [0, 2.5, 0.62] });
    sculpt.box([0.1, 0.8, 0.08], { ...OAK, at: [0, 2.95, 0.62] });
    for (const side of SIDES)
      sculpt.rod([0, 2.55, 0.62], [side * 0.5, 2.95, 0.62], [0.035, 0.035], { ...OAK, sides: 4 });
    sculpt.box([0.15, 1.62, 0.15], { ...WALNUT, at: [0.86, 1.68, 0] });
    sculpt.box([0.12, 0.1, 1.44], { ...WALNUT, at: [0.86, 2.47, 0] });
    for (const side of SIDES)
      sculpt.rod([0.86, 2.02, 0], [0.86, 2.45, side * 0.5], [0.04, 0.04], { ...OAK, sides: 4 });
    lantern(sculpt, [0.42, 2.44, 0.62]);
    sculpt.light({ at: [0.42, 2.18, 0.62], colour: WARM_LIGHT, reach: 3.5 });
  });
  sculpt.rod([0, 3.45, -0.9], [0, 3.45, 0.9], [0.07, 0.07], WALNUT);
}

function frog(sculpt: Sculpt): void {
  const skin = { ...paint("#6db548"), sides: 6 };
  sculpt.ball(0.085, { ...skin, at: [0, 0.06, 0], turn: [-0.5, 0, 0], scale: [1, 0.75, 1.2] });
  for (const side of SIDES) {
    bead(sculpt, 0.055, { ...skin, at: [side * 0.08, 0.03, -0.02], scale: [0.7, 0.8, 1.4] });
    bead(sculpt, 0.03, { ...paint("#f8eda6"), sides: 6, at: [side * 0.04, 0.135, 0.05] });
    bead(sculpt, 0.014, { ...SHADOW, at: [side * 0.042, 0.138, 0.073] });
  }
}

export function well(): Model {
  const sculpt = new Sculpt();
  wellWall(sculpt);
  wellRoof(sculpt);
  vine(
    sculpt,
    times(8, (step) => [-0.86 + 0.06 * Math.sin(step * 2), 0.92 + step * 0.2, 0.09]),
    0.17,
  );
  sculpt.within({ at: [-0.48, 0.88, 0.72], turn: [0, 0.3, 0] }, () => frog(sculpt));
  const water = sculpt.limb([0, 0.64, 0], () => disc(sculpt, 0.77, { ...WATER, turn: FACE_UP }));
  const windlass = sculpt.limb([0, 1.88, 0], () => {
    sculpt.cylinder(0.09, 0.09, 1.56, { ...OAK, sides: 7, turn: SIDEWAYS });
    const coils = times(9, (coil) => [coil % 2 ? 0.135 : coil % 8 ? 0.11 : 0.08, coil * 0.05 - 0.2]).flat();
    vase(sculpt, coils, { ...ROPE, sides: 7, turn: SIDEWAYS });
    tube(sculpt, [0.7, 0, 0, 0.97, 0, 0, 0.98, -0.22, 0, 1, -0.24, 0], [0.022], { ...IRON, sides: 4 });
    sculpt.rod([0.98, -0.24, 0], [1.11, -0.24, 0], [0.03, 0.035], PINE);
  });
  const rope = sculpt.limb([0, 1.88, 0.11], () => tube(sculpt, [0, 0, 0, 0, -0.3, 0], [0.016], ROPE));
  const hook = sculpt.limb([0, 1.58, 0.11], () =>
    sculpt.ring(
      0.07,
      0.018,
      { ...STEEL, glow: 0.3, sides: 6, at: [0, -0.065, 0], turn: [0, 0, QUARTER] },
      4.6,
    ),
  );
  const bucket = sculpt.limb(
    [0, 1.5, 0.11],
    () => {
      sculpt.ring(0.19, 0.012, { ...IRON, sides: 5, at: [0, -0.18, 0] }, Math.PI);
      moulding(sculpt, [0, -0.46, 0.15, -0.46, 0.2, -0.18, 0.175, -0.18, 0.17, -0.22], { ...PINE, sides: 9 });
      for (const y of [0, 0.15])
        vase(sculpt, [0.164 + y * 0.18, y - 0.41, 0.171 + y * 0.18, y - 0.37], { ...BRASS, sides: 9 });
      disc(sculpt, 0.18, { ...WATER, at: [0, -0.215, 0], turn: FACE_UP });
    },
    hook,
  );
  return sculpt.finish({
    animate: ({ time, active }) => {
      const lowered = active * 0.11 * (1 - Math.cos(time * 0.9));
      windlass.rotation.x = lowered * 14;
      rope.scale.y = 1 + lowered / 0.3;
      hook.position.y -= lowered;
      hook.rotation.z = 0.1 * Math.sin(time * 1.7);
      bucket.scale.setScalar(active);
      water.position.y += 0.1 * active;
    },
  });
}

/** The end of the cask, which faces +z, with an apple painted on it and a tap. */
function caskHead(sculpt: Sculpt): void {
  for (const x of [-0.42, -0.14, 0.14, 0.42])
    patch(sculpt, [0.012, 2 * Math.sqrt(0.44 - x * x)], { ...WALNUT, at: [x, 0, COAT] });
  disc(sculpt, 0.38, { ...paint("#2c5a45"), sides: 16, at: [0, 0.14, 2 * COAT] });
  bezel(sculpt, [0.37, 0.41], 0.025, { ...BRASS, sides: 16, at: [0, 0.14, 0] });
  const fruit = symmetric([0, 0.13, 0.08, 0.18, 0.18, 0.15, 0.23, 0.04, 0.2, -0.11, 0.1, -0.22, 0, -0.19]);
  sculpt.slab(fruit, 0.03, { ...paint("#c52f2a", "plain", 0.15), fade: "#f0673a", at: [0, 0.11, 0.02] });
  patch(sculpt, [0.025, 0.13], { ...PINE, at: [-0.01, 0.3, 3 * COAT], turn: [0, 0, 0.2] });
  leaf(sculpt, 0.2, { at: [0, 0.3, 0.04], turn: [0, 0, -1] });
  tube(sculpt, [0, -0.45, 0, 0, -0.45, 0.2, 0, -0.48, 0.27, 0, -0.58, 0.29], [0.055, 0.04], {
    ...BRASS,
    sides: 6,
  });
  sculpt.rod([0, -0.45, 0.16], [0, -0.32, 0.16], [0.02, 0.02], BRASS);
  sculpt.box([0.18, 0.04, 0.035], { ...BRASS, at: [0, -0.31, 0.16] });
}

function applePress(sculpt: Sculpt): void {
  moulding(sculpt, [0.12, 2.1, 0.14, 2.34, 0.62, 2.62, 0.66, 2.7, 0.6, 2.7, 0, 2.95], {
    ...COPPER,
    sides: 12,
  });
  times(16, (index) => {
    const out = 0.52 - index * 0.024;
    apple(sculpt, 0.12, index, onLevel(out, index * GOLDEN_ANGLE, 3.1 - out * 0.58));
  });
  sculpt.box([2.3, 0.13, 0.14], { ...WALNUT, at: [0, 3.3, 0] });
  around(sculpt, 2, () => {
    sculpt.box([0.12, 3.3, 0.12], { ...WALNUT, at: [0.99, 1.65, 0] });
    sculpt.rod([0.99, 2.9, 0], [0.62, 3.28, 0], [0.04, 0.04], { ...OAK, sides: 4 });
    sculpt.box([0.2, 0.16, 0.7], { ...WALNUT, at: [0.98, 0.07, 0] });
    vine(
      sculpt,
      times(7, (step) => [0.97 + 0.04 * Math.sin(step * 2), 1.5 + step * 0.27, 0.07]),
      0.15,
    );
    sculpt.box([0.42, 0.05, 0.05], { ...IRON, at: [1.22, 2.8, 0] });
    lantern(sculpt, [1.38, 2.78, 0]);
    sculpt.light({ at: [1.38, 2.52, 0], colour: WARM_LIGHT, reach: 3.5 });
  });
}

export function greatCask(): Model {
  const sculpt = new Sculpt();
  barrel(sculpt, 0.92, 1.5, 20, { at: [0, 1.28, -0.75], turn: FORWARD });
  applePress(sculpt);
  const cradle = [
    ...cornersOf([
      0.7, 0.8, 0.8, 0.66, 0.68, 0.4, 0.86, 0, 0.5, 0, 0.36, 0.24, -0.36, 0.24, -0.5, 0, -0.86, 0, -0.68, 0.4,
      -0.8, 0.66, -0.7, 0.8,
    ]),
    ...arc([0, 1.28], 0.8, 4, 5.42, 4),
  ];
  const drips = around(sculpt, 2, () => {
    sculpt.slab(cradle, 0.18, { ...WALNUT, at: [0, 0, 0.48] });
    sculpt.within({ at: [0, 1.28, 0.69] }, () => caskHead(sculpt));
    sculpt.within({ at: [0, 0, 0.96] }, () => {
      vase(sculpt, [0.1, 0, 0.16, 0.12, 0.1, 0.28, 0.13, 0.34, 0.08, 0.29], {
        ...paint("#4f83b8"),
        fade: "#efe6d2",
        sides: 8,
      });
      disc(sculpt, 0.1, { ...JUICE, sides: 8, at: [0, 0.3, 0], turn: FACE_UP });
      sculpt.ring(
        0.08,
        0.016,
        { ...paint("#efe6d2"), sides: 4, at: [0.13, 0.2, 0], turn: [0, 0, -QUARTER] },
        Math.PI,
      );
    });
    return sculpt.limb([0, 0.69, 0.98], () =>
      vase(sculpt, [0, -0.06, 0.025, -0.035, 0, 0.02], { ...JUICE, sides: 5 }),
    );
  });
  mouse(sculpt, { at: [-0.36, 0, 0.88], turn: [0, 0.7, 0], scale: [1.4, 1.4, 1.4] });
  const screw = sculpt.limb([0, 3.55, 0], () => {
    vase(sculpt, times(11, (thread) => [thread % 2 ? 0.075 : 0.045, thread * 0.07 - 0.7]).flat(), {
      ...IRON,
      sides: 5,
    });
    sculpt.ring(0.4, 0.035, { ...paint("#b23a30", "metal"), sides: 12, turn: FACE_UP });
    times(3, (spoke) =>
      sculpt.rod(
        onLevel(0.52, (spoke * TURN) / 6, 0),
        onLevel(-0.52, (spoke * TURN) / 6, 0),
        [0.025, 0.025],
        { ...PINE, sides: 4 },
      ),
    );
  });
  return sculpt.finish({
    animate: ({ time }) => {
      screw.rotation.y = time * 0.35;
      drips.forEach((drip, index) => {
        const age = (time * 0.7 + 0.7 + index / 2) % 1;
        drip.scale.setScalar(Math.min(1, age * 1.6));
        drip.position.y -= 3.2 * Math.max(0, age - 0.65) ** 2;
      });
    },
  });
}
