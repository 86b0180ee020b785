import { loft, type Section } from "../../sculpting/loft.ts";
import { type Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES } from "../../sculpting/shapes.ts";
import type { ModelMotion } from "../model.ts";
import { blink, fidget, settled, talk, wave } from "./acting.ts";
import { Face } from "./face.ts";
import type { Figure } from "./figure.ts";
import { petOf, prowl } from "./pet.ts";

const GINGER = "#f0933a";
const STRIPE = "#c25e1e";
const CREAM = "#fdf0d8";
const PINK = "#ee8f92";
/** Larger than life, to read from eye height. */
const SCALE = 1.2;

/** A ginger tabby with a bell on her collar. */
export function cat(): Figure {
  const sculpt = new Sculpt();
  const pet = petOf(sculpt, { fur: GINGER, garter: STRIPE, socks: CREAM });
  const { body, head } = pet;
  trunk(sculpt, body);
  const tail = tailOf(sculpt, body);
  const face = new Face(sculpt, [0, 0.57, 0.27], [0.165, 0.135, 0.135], head);
  const ears = SIDES.map((side) => ear(sculpt, head, side));
  const { eyes, mouth } = features(sculpt, face);

  const animate = (motion: ModelMotion): void => {
    const { time } = motion;
    const sitting = settled(motion, "sitting", "guarding");
    const asleep = settled(motion, "sleeping");
    const washing = sitting * fidget(time, 10, 2.6) * (1 - motion.speaking);
    prowl(pet, motion, 1.9 * washing);
    head.rotation.x += washing * (0.4 + motion.gaze.pitch + 0.08 * wave(time, 2.5));
    for (const [index, side] of SIDES.entries()) {
      ears[index]?.rotation.set(0, 0, -side * (0.4 * fidget(time, 5.5 + side, 0.3) + 0.2 * asleep));
    }
    blink(eyes, motion);
    talk(mouth, motion);
    const resting = sitting + asleep;
    for (const [index, joint] of tail.entries()) {
      const swish = (0.2 - 0.12 * resting) * wave(time, 0.45, index * 0.15);
      // Laid back along the floor first, so that the curl brings it round her side.
      if (index === 0) joint.rotation.set(-0.3 * sitting - 1.45 * asleep, 0, swish + 0.9 * resting);
      else joint.rotation.z = swish + 0.8 * sitting + 1.05 * asleep;
    }
  };
  const model = sculpt.finish({ animate, scale: SCALE });
  return { model, height: 0.96, seatedHeight: 0.92, radius: 0.4, metresPerSecond: 1.9, profile: 0.7 };
}

function trunk(sculpt: Sculpt, joint: Joint): void {
  const sections: Section[] = [
    [0, 0.35, -0.3, 0],
    [0, 0.35, -0.275, 0.075],
    [0, 0.345, -0.22, 0.118],
    [0, 0.34, -0.18, 0.13],
    [0, 0.335, -0.125, 0.134],
    [0, 0.33, -0.085, 0.134],
    [0, 0.33, -0.03, 0.13],
    [0, 0.33, 0.01, 0.128],
    [0, 0.335, 0.065, 0.126],
    [0, 0.345, 0.105, 0.126],
    [0, 0.375, 0.18, 0.12],
    [0, 0.45, 0.225, 0.095],
    [0, 0.48, 0.235, 0.092],
    [0, 0.54, 0.25, 0.07],
  ];
  const paint = (band: number, round: number): string | undefined => {
    if (band === 11) return "#2f9aa8";
    if (round > 0.67) return CREAM;
    return band % 2 === 0 && band > 0 && band < 10 && round < 0.5 ? STRIPE : undefined;
  };
  loft(sculpt, sections, { colour: GINGER, sides: 12, joint, paint });
  sculpt.ball(0.026, { colour: "#f0c04a", finish: "metal", sides: 6, at: [0, 0.41, 0.325], joint });
}

function tailOf(sculpt: Sculpt, body: Joint): Joint[] {
  const knots = [
    [0.38, -0.26],
    [0.53, -0.35],
    [0.69, -0.37],
    [0.84, -0.33],
  ] as const;
  const joints: Joint[] = [];
  for (const [index, [y, z]] of knots.slice(0, -1).entries()) {
    const [endY, endZ] = knots[index + 1] ?? [y, z];
    const joint = sculpt.joint([0, y, z], joints.at(-1) ?? body);
    const radius = 0.034 + index * 0.004;
    const sections = [-0.2, 0, 0.35, 0.6, 1, 1.2].map((share): Section => {
      const closed = share < 0 || share > 1;
      return [0, y + (endY - y) * share, z + (endZ - z) * share, closed ? 0 : radius];
    });
    const paint = (band: number): string | undefined => {
      if (index === 2 && band > 2) return CREAM;
      return band === 2 ? STRIPE : undefined;
    };
    loft(sculpt, sections, { colour: GINGER, joint, paint });
    joints.push(joint);
  }
  return joints;
}

function ear(sculpt: Sculpt, head: Joint, side: number): Joint {
  const joint = sculpt.joint([side * 0.09, 0.66, 0.26], head);
  const outer: Section[] = [
    [side * 0.085, 0.645, 0.26, 0.066, 0.036],
    [side * 0.115, 0.73, 0.262, 0.044, 0.022],
    [side * 0.14, 0.8, 0.265, 0],
  ];
  const inner: Section[] = [
    [side * 0.09, 0.66, 0.285, 0.04, 0.016],
    [side * 0.113, 0.725, 0.277, 0.027, 0.012],
    [side * 0.131, 0.775, 0.274, 0],
  ];
  loft(sculpt, outer, { colour: GINGER, sides: 6, joint });
  loft(sculpt, inner, { colour: PINK, sides: 4, joint });
  return joint;
}

function features(sculpt: Sculpt, face: Face): { eyes: Joint; mouth: Joint } {
  const { joint } = face;
  face.fill({ colour: GINGER });
  face.bump([0, -0.17], [0.017, 0.012, 0.014], { colour: PINK, sides: 6 }, 0.018);
  face.bump([0, -0.58], [0.034, 0.026, 0.012], { colour: CREAM, sides: 6 }, -0.004);
  for (const round of [-0.25, 0, 0.25]) {
    const stripe = [
      [round * 0.8, 0.42 + Math.abs(round) * 0.5],
      [round, 0.8],
      [round * 1.6, 1.2],
    ] as const;
    face.stroke(stripe, 0.013, { colour: STRIPE }, -0.004);
  }
  for (const side of SIDES) {
    face.bump([side * 0.17, -0.33], [0.038, 0.029, 0.028], { colour: CREAM }, -0.004);
    for (const drop of [0, 0.035]) {
      const tuft: Section[] = [
        [side * 0.11, 0.565 - drop, 0.275, 0.042],
        [side * (0.2 - drop / 2), 0.54 - drop * 1.5, 0.27, 0],
      ];
      loft(sculpt, tuft, { colour: GINGER, sides: 6, joint });
    }
    for (const rise of [0.025, -0.005, -0.035]) {
      const whisker: Section[] = [
        [side * 0.05, 0.527 + rise * 0.2, 0.405, 0.003],
        [side * 0.22, 0.527 + rise, 0.385, 0],
      ];
      loft(sculpt, whisker, { colour: CREAM, glow: 0.2, sides: 3, joint });
    }
  }
  return {
    eyes: face.eyes({ at: [0.44, 0.08], size: [0.036, 0.04], iris: "#9ad04a" }),
    mouth: mouthOf(sculpt, face),
  };
}

function mouthOf(sculpt: Sculpt, { joint }: Face): Joint {
  return new Face(sculpt, [0, 0.53, 0.3], [0.1, 0.1, 0.108], joint).mouth([0, -0.25], 0.026, 0.036);
}
