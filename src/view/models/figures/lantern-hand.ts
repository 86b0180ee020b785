import { Color } from "three";
import { loft, type Section } from "../../sculpting/loft.ts";
import { cornersOf } from "../../sculpting/outline.ts";
import { Sculpt } from "../../sculpting/sculpt.ts";
import { pointsOf } from "../../sculpting/shapes.ts";
import { greatLantern, handLantern } from "../items/lanterns.ts";
import { BRASS } from "../items/materials.ts";
import type { Model } from "../model.ts";
import type { Figure } from "./figure.ts";
import { FAIR, LINEN } from "./person.ts";

/** The player looks down on it a little. */
const TIP_RADIANS = 0.2;
const RING_RADIUS = 0.125;

/** The player's right hand and forearm, with a lantern hanging from it. Its origin is in the fist. */
export function lanternHand(colours: Figure["colours"], great: boolean): Model {
  const { skin, cheeks, cloth } = colours ?? { ...FAIR, cloth: LINEN };
  // So near the flame, the figure's own colours would be bleached.
  const shaded = (colour: string): string => new Color(colour).multiplyScalar(0.8).getStyle();
  const sculpt = new Sculpt();
  // The wrist is bent toward the player, so that all four fingers show.
  sculpt.within({ turn: [0.1, 2, 0] }, () => {
    fist(sculpt, shaded(skin), shaded(cheeks));
    sculpt.within({ at: [-0.005, 0.035, 0.17], turn: [0.36, -0.6, 0] }, () => sleeve(sculpt, cloth));
  });
  const ring = sculpt.limb([0, 0, 0], () => {
    sculpt.ring(RING_RADIUS, 0.016, { ...BRASS, sides: 18, at: [0, -RING_RADIUS, 0], turn: [0, 2.3, 0] });
  });
  // `loop` is the height of what it hangs by.
  const [build, scale, loop] = great ? [greatLantern, 0.76, 0.95] : [handLantern, 0.86, 0.8];
  const lantern = sculpt.limb(
    [0, -2 * RING_RADIUS, 0],
    () => {
      const place = { at: [0, -loop * scale, 0], turn: [0, -0.5, 0], scale: [scale, scale, scale] } as const;
      sculpt.within(place, () => build(sculpt));
    },
    ring,
  );
  return sculpt.finish({
    animate: ({ dangle: { right, ahead } }) => {
      // The wrist gives a little, and the lantern swings further than its ring.
      sculpt.root.rotation.set(TIP_RADIANS + 0.15 * ahead, 0, 0.1 * right);
      ring.rotation.set(0.5 * ahead, 0, 0.6 * right);
      lantern.rotation.set(0.35 * ahead, 0.4 * right, 0.3 * right);
    },
  });
}

/** It points along -z with its thumb toward -x, and is closed round the x axis. */
function fist(sculpt: Sculpt, skin: string, blush: string): void {
  // The flame is below, and shines through the fingers.
  const flesh = { colour: blush, fade: skin };
  const back: Section[] = [
    [0, 0.062, -0.06, 0],
    [0, 0.064, -0.035, 0.105, 0.04],
    [0, 0.058, 0.04, 0.118, 0.058],
    [0.004, 0.042, 0.11, 0.1, 0.07],
    [-0.005, 0.035, 0.17, 0.066, 0.058],
    [-0.04, 0.015, 0.23, 0.05],
  ];
  loft(sculpt, back, { ...flesh, sides: 10 });
  for (const [finger, size] of [1.05, 1.1, 1.02, 0.88].entries()) {
    const x = 0.064 * finger - 0.09;
    // Each is a height, a depth and a radius.
    const curl = pointsOf([
      0.062, 0.03, 0.036, 0.072, -0.035, 0.037, 0.03, -0.088, 0.034, -0.025, -0.092, 0.033, -0.062, -0.045,
      0.03, -0.056, 0.015, 0.027, -0.045, 0.04, 0,
    ]).map(([y, z, radius]): Section => [x, y * size, z * size, radius * size]);
    loft(sculpt, curl, { ...flesh, sides: 7 });
  }
  const thumb: Section[] = [
    [-0.02, 0.025, 0.17, 0.04],
    [-0.075, 0.025, 0.11, 0.052],
    [-0.125, 0.035, 0.06, 0.038],
    [-0.148, 0.04, 0.01, 0.035],
    [-0.147, 0.022, -0.035, 0.03],
    [-0.14, 0.01, -0.058, 0],
  ];
  loft(sculpt, thumb, { ...flesh, sides: 8 });
}

/** From the wrist, along +z: a gathered linen cuff, and a turned-back sleeve with braid and a button. */
function sleeve(sculpt: Sculpt, cloth: string): void {
  // Pairs of a distance and a radius.
  const run = (numbers: readonly number[]): Section[] =>
    cornersOf(numbers).map(([z, radius]) => [0, 0, z, radius]);
  const woven = { finish: "cloth", sides: 16 } as const;
  const frill = run([0.05, 0.05, 0.02, 0.09, 0.07, 0.076, 0.12, 0.082]);
  loft(sculpt, frill, { ...woven, colour: LINEN, folds: 0.09 });
  const cuff = run([0.11, 0.07, 0.1, 0.102, 0.125, 0.106, 0.22, 0.114, 0.24, 0.116, 0.245, 0.09]);
  loft(sculpt, cuff, { ...woven, colour: cloth, paint: (band) => (band % 2 ? BRASS.colour : undefined) });
  const arm = run([0.23, 0.092, 0.33, 0.112, 0.4, 0.106, 0.52, 0.122, 0.85, 0.13]);
  loft(sculpt, arm, { ...woven, colour: cloth, folds: 0.04 });
  sculpt.ball(0.022, { ...BRASS, sides: 6, at: [-0.108, 0.02, 0.172] });
}
