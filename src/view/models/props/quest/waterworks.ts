import { COLOURS, type Look, type PropModel } from "../../../../world/kit.ts";
import { rosette } from "../../../sculpting/outline.ts";
import { Sculpt } from "../../../sculpting/sculpt.ts";
import {
  around,
  COAT,
  disc,
  FACE_UP,
  FORWARD,
  moulding,
  onCircle,
  patch,
  stroke,
  symmetric,
  TURN,
  times,
  tube,
} from "../../../sculpting/shapes.ts";
import type { Model } from "../../model.ts";
import { rivets } from "../joinery.ts";
import { during, jolt } from "../movement.ts";
import { BRASS, COPPER, IRON, paint, SANDSTONE, SPRAY, varied, WATER } from "../palette.ts";

export function wheel(look: Look<PropModel>): Model {
  const sculpt = new Sculpt();

  const enamel = paint(COLOURS[look.colour ?? "red"], "metal", 0.25);
  tube(sculpt, [0, 0.97, 0.05, 0, 1.05, 0.08, 0, 2.05, 0.08, 0, 2.13, 0.05], [0.05, 0.07, 0.07, 0.05], {
    ...COPPER,
    sides: 7,
  });
  for (const y of [1, 2.1])
    sculpt.cylinder(0.1, 0.1, 0.14, { ...IRON, sides: 8, at: [0, y, 0.07], turn: FORWARD });
  moulding(sculpt, [0.2, 0, 0.2, 0.05, 0.12, 0.07, 0.1, 0.17, 0, 0.17], {
    ...IRON,
    sides: 8,
    at: [0, 1.5, 0],
    turn: FORWARD,
  });
  rivets(sculpt, 6, 0.16, { ...BRASS, at: [0, 1.5, 0.06] });
  const spokes = sculpt.limb([0, 1.5, 0.195], () => {
    sculpt.ring(0.36, 0.048, { ...enamel, sides: 20 });
    times(5, (spoke) => {
      const sweep = times(4, (step) =>
        onCircle(0.05 + step * 0.105, (spoke * TURN) / 5 + step * step * 0.07),
      );
      tube(sculpt, sweep, [0.035, 0.022], { ...enamel, sides: 4 });
    });
    sculpt.ball(0.05, { ...BRASS, sides: 6, at: onCircle(0.36, 0.63, 0.015) });
    sculpt.cylinder(0.1, 0.1, 0.07, { ...BRASS, turn: FORWARD });
    disc(sculpt, 0.045, { ...IRON, sides: 6, at: [0, 0, 0.035 + COAT] });
  });
  return sculpt.finish({
    animate: (motion) => {
      spokes.rotation.z = -TURN * motion.active + 0.06 * jolt(motion, 22, 0.5);
    },
  });
}

/** A stone trough under a tiled wall, whose grille lifts once the water has gone. */
export function basin(): Model {
  const sculpt = new Sculpt();
  const [floor, level, brim] = [0.53, 0.61, 0.66];
  const mossy = { ...SANDSTONE, colour: "#75835f", fade: SANDSTONE.colour };
  const backboard = symmetric([0, 1.86, 0.16, 1.82, 0.28, 1.68, 0.46, 1.62, 0.56, 1.5, 0.56, 0]);
  sculpt.slab(backboard, 0.1, { ...mossy, at: [0, 0, 0.05] });
  times(24, (index) => {
    const [row, column] = [Math.floor(index / 6), index % 6];
    const glaze = varied(paint((row + column) % 2 ? "#2f7f9c" : "#cfe3dc", "glass"), index);
    patch(sculpt, [0.145, 0.16], { ...glaze, at: [(column - 2.5) * 0.157, 0.84 + row * 0.172, 0.1 + COAT] });
  });
  sculpt.slab(rosette(16, 0.16, 0.12), 0.04, { ...BRASS, at: [0, 1.62, 0.12] });
  tube(sculpt, [0, 1.62, 0.12, 0, 1.62, 0.23, 0, 1.58, 0.29, 0, 1.52, 0.3], [0.04, 0.03], COPPER);
  sculpt.within({ at: [0, 0, 0.44] }, () => {
    sculpt.box([1.28, 0.12, 0.7], { ...varied(mossy, 1), at: [0, 0.06, 0] });
    around(sculpt, 2, (side) => {
      sculpt.box([1.18, 0.46, 0.07], { ...mossy, at: [0, 0.35, 0.275] });
      sculpt.box([0.07, 0.46, 0.48], { ...mossy, at: [0.555, 0.35, 0] });
      sculpt.box([1.26, 0.08, 0.12], { ...varied(SANDSTONE, side), at: [0, brim - 0.04, 0.28] });
      sculpt.box([0.12, 0.08, 0.44], { ...varied(SANDSTONE, side + 2), at: [0.57, brim - 0.04, 0] });
    });
    const waves = times(15, (step) => [(step - 7) * 0.07, step % 2 ? 0.03 : -0.03]).flat();
    for (const y of [0.32, 0.44])
      stroke(sculpt, waves, 0.025, { ...paint("#2f7f9c"), at: [0, y, 0.31 + COAT] });
    patch(sculpt, [1.04, 0.48], { ...paint("#4f7478", "stone"), at: [0, floor, 0], turn: FACE_UP });
    moulding(sculpt, [0.17, floor, 0.13, brim - 0.02, 0, brim - 0.02], { ...SANDSTONE, sides: 8 });
    disc(sculpt, 0.06, { ...IRON, sides: 8, at: [0.34, floor + COAT, 0], turn: FACE_UP });
  });
  const water = sculpt.limb([0, level, 0.44], () => patch(sculpt, [1.06, 0.5], { ...WATER, turn: FACE_UP }));
  // Arched like a fireguard, to leave room for what lies under it.
  const grille = sculpt.limb([0, brim + 0.015, 0.15], () => {
    const bar = { ...IRON, sides: 4 };
    times(7, (index) =>
      tube(sculpt, [0, 0, 0, 0, 0.03, 0.08, 0, 0.24, 0.2, 0, 0.24, 0.42, 0, 0, 0.57], [0.013], {
        ...bar,
        at: [(index - 3) * 0.165, 0, 0],
      }),
    );
    for (const z of [0, 0.57]) sculpt.rod([-0.54, 0, z], [0.54, 0, z], [0.018, 0.018], bar);
  });
  const stream = sculpt.limb([0, 1.53, 0.3], () =>
    tube(sculpt, [0, 0, 0, 0, -0.4, 0.02, 0, -0.94, 0.03], [0.024, 0.014], SPRAY),
  );
  return sculpt.finish({
    // On a stone that stands out of the water, where the rim cannot hide it.
    socket: [0, brim - 0.02, 0.44],
    animate: ({ active }) => {
      stream.scale.setScalar(1 - during(active, 0, 0.2));
      water.position.y -= (level - floor + 0.02) * during(active, 0, 0.7);
      const lifted = during(active, 0.6, 1);
      grille.rotation.x = -1.45 * lifted;
      // It folds flat as it rises, or its arch would pass through the tiles.
      grille.scale.y = 1 - 0.75 * lifted;
    },
  });
}
