import { SphereGeometry } from "three";
import { loft, type Section } from "../../sculpting/loft.ts";
import { cornersOf } from "../../sculpting/outline.ts";
import type { Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES } from "../../sculpting/shapes.ts";
import type { Triple } from "../model.ts";
import { Face, oval } from "./face.ts";

/** The parts that every person shares, at the size of an apprentice: hips at 0.52 m and neck at 1.07 m. */

export const LINEN = "#efe0bd";
export const LEATHER = "#7a4a2a";

export interface Complexion {
  readonly skin: string;
  readonly cheeks: string;
  readonly hair: string;
  readonly iris: string;
}

export const FAIR: Complexion = { skin: "#f3c39c", cheeks: "#f09f8a", hair: "#a9552a", iris: "#4d8a55" };
export const TAWNY: Complexion = { skin: "#cd9364", cheeks: "#d47c62", hair: "#56332e", iris: "#7a4520" };

export function leg(sculpt: Sculpt, side: number, colour: string): Joint {
  const x = side * 0.085;
  const joint = sculpt.joint([x, 0.52, 0]);
  const shank: Section[] = [
    [x, 0.03, 0, 0.05],
    [x, 0.2, 0, 0.056],
    [x, 0.205, 0, 0.072],
    [x, 0.27, 0, 0.076],
    [x, 0.275, 0, 0.052],
    [x, 0.55, 0, 0.07],
  ];
  const bands = [LEATHER, "#a87444", "#a87444", "#a87444"];
  loft(sculpt, shank, { colour, finish: "cloth", sides: 6, joint, paint: (band) => bands[band] });
  const foot: Section[] = [
    [x, 0.045, -0.07, 0],
    [x, 0.048, -0.04, 0.054, 0.048],
    [x * 1.15, 0.045, 0.09, 0.064, 0.045],
    [x * 1.2, 0.045, 0.15, 0],
  ];
  loft(sculpt, foot, { colour: LEATHER, sides: 6, joint });
  return joint;
}

const FOREARMS = {
  hanging: { wrist: [0.25, 0.62, 0.11], hand: [0.252, 0.59, 0.12] },
  raised: { wrist: [0.27, 0.83, 0.28], hand: [0.27, 0.84, 0.315] },
} as const;

export function arm(
  sculpt: Sculpt,
  body: Joint,
  side: number,
  skin: string,
  colour: string,
  held: keyof typeof FOREARMS = "hanging",
): { upper: Joint; fore: Joint } {
  const onSide = ([x, y, z]: Triple): Triple => [side * x, y, z];
  const { wrist, hand } = FOREARMS[held];
  const elbow = onSide([0.225, 0.76, 0.07]);
  const upper = sculpt.joint(onSide([0.16, 0.9, 0.01]), body);
  const fore = sculpt.joint(elbow, upper);
  const sleeve = { colour, finish: "cloth", sides: 7 } as const;
  sculpt.rod(onSide([0.14, 0.92, 0.01]), elbow, [0.052, 0.05], { ...sleeve, joint: upper });
  sculpt.ball(0.051, { ...sleeve, sides: 6, at: elbow, joint: upper });
  sculpt.rod(elbow, onSide(wrist), [0.048, 0.054], { ...sleeve, joint: fore });
  sculpt.ball(0.048, { colour: skin, sides: 7, at: onSide(hand), joint: fore });
  return { upper, fore };
}

export interface Head {
  readonly head: Joint;
  readonly face: Face;
  readonly eyes: Joint;
  readonly mouth: Joint;
}

/** With hair parted in the middle. `eyeScale` is less than 1 for someone grown up. */
export function headOf(
  sculpt: Sculpt,
  body: Joint,
  { skin, cheeks, hair, iris }: Complexion,
  eyeScale = 1,
): Head {
  const head = sculpt.joint([0, 1.07, 0], body);
  const face = new Face(sculpt, [0, 1.26, 0.015], [0.205, 0.19, 0.19], head);
  face.fill({ colour: skin });
  face.bump([0, -0.2], [0.022 / eyeScale, 0.016 / eyeScale, 0.02 / eyeScale], { colour: cheeks }, -0.004);
  const crown = new SphereGeometry(1, 16, 6, 0, 2 * Math.PI, 0, 1.62).rotateX(-0.85);
  sculpt.add(crown, { colour: hair, at: [0, 1.268, 0.008], scale: [0.226, 0.21, 0.214], joint: head });
  for (const side of SIDES) {
    face.paint(oval(0.034, 0.022), [side * 0.64, -0.33], { colour: cheeks }, 0.5);
    face.bump([side * 1.5, -0.12], [0.024, 0.04, 0.032], { colour: skin }, -0.004);
  }
  face.calls([0.22, 0.31, 0.38, 0.36, 0.56, 0.29], 0.009, { colour: hair });
  face.calls([0, 0.95, 0.4, 0.72, 0.85, 0.45, 1.2, -0.1], 0.048, { colour: hair, sides: 5 }, 0.002);
  face.smile(-0.43, 0.28, 0.09, 0.006, "#7a2e2a");
  const size = [0.039 * eyeScale, 0.046 * eyeScale] as const;
  const eyes = face.eyes({ at: [0.39, -0.04], size, iris, white: "#fffaf0" });
  return { head, face, eyes, mouth: face.mouth([0, -0.42], 0.036, 0.045) };
}

export function fringe(face: Face, hair: string): void {
  for (const round of [-0.3, 0.05, 0.4]) {
    const lock = cornersOf([round + 0.2, 1, round + 0.08, 0.68, round - 0.15, 0.36]);
    face.stroke(lock, 0.046, { colour: hair, sides: 5 }, 0.01);
  }
}
