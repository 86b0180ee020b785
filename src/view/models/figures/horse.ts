import { COLOURS, type Colour } from "../../../world/kit.ts";
import { loft, type Section } from "../../sculpting/loft.ts";
import { type Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES } from "../../sculpting/shapes.ts";
import type { ModelMotion } from "../model.ts";
import { attend, blink, fidget, settled, talk, tread, wave } from "./acting.ts";
import { Face, INK, oval } from "./face.ts";
import type { Figure } from "./figure.ts";

const CHESTNUT = "#b06a38";
const FLAXEN = "#f0d9a4";
const CREAM = "#f8efdc";
const HOOF = "#54423c";
const STRIDES_PER_SECOND = 1.4;

/** A stocky chestnut, under a blanket of this colour. It rests on its feet, as horses do. */
export function horse(colour: Colour = "red"): Figure {
  const sculpt = new Sculpt();
  const body = sculpt.joint([0, 0.95, 0]);
  barrel(sculpt, body, COLOURS[colour]);
  const legs = SIDES.flatMap((side) => SIDES.map((end) => ({ side, end, ...leg(sculpt, body, side, end) })));
  const tail = tailOf(sculpt, body);
  const neck = neckOf(sculpt, body);
  const head = sculpt.joint([0, 1.6, 0.56], neck);
  const { eyes, mouth } = features(sculpt, head);
  const gait = { body, stridesPerSecond: STRIDES_PER_SECOND };

  const animate = (motion: ModelMotion): void => {
    const { time, walking, gaze } = motion;
    const asleep = settled(motion, "sleeping");
    const grazing = Math.max(
      settled(motion, "sniffing"),
      fidget(time, 15, 3) * (1 - walking) * (1 - Math.max(motion.speaking, motion.pointing)),
    );
    const pawing = Math.max(fidget(time, 8, 1.2), motion.pointing) * (1 - walking) * (1 - asleep);
    body.position.y += 0.02 * walking * wave(time, 2 * STRIDES_PER_SECOND);
    body.scale.x = 1 + 0.012 * wave(time, 0.25);
    for (const { side, end, thigh, shin } of legs) {
      const stamp = side > 0 && end > 0 ? pawing * (0.7 + 0.3 * wave(time, 2.5)) : 0;
      thigh.rotation.x = -0.6 * stamp;
      shin.rotation.x = tread(thigh, gait, motion, side === end ? 0 : 0.5) + stamp;
    }
    tail.rotation.set(0.4 * walking, 0, 0.12 * wave(time, 0.4) + 0.4 * fidget(time, 5, 1) * wave(time, 2));
    neck.rotation.x =
      1.1 * grazing + 0.35 * asleep * (1 - grazing) + 0.05 * walking * wave(time, 2 * STRIDES_PER_SECOND);
    neck.rotation.y = 0.35 * gaze.yaw * (1 - asleep);
    attend(head, motion);
    head.rotation.y *= 0.6;
    head.rotation.x -= 0.5 * grazing;
    blink(eyes, motion);
    talk(mouth, motion);
  };
  const model = sculpt.finish({ animate });
  return { model, height: 2.02, seatedHeight: 2.02, radius: 0.8, metresPerSecond: 2.4, profile: 0.8 };
}

function barrel(sculpt: Sculpt, joint: Joint, blanket: string): void {
  const sections: Section[] = [
    [0, 1.02, -0.74, 0],
    [0, 1.01, -0.68, 0.19, 0.2],
    [0, 1, -0.5, 0.3, 0.3],
    [0, 0.97, -0.3, 0.315, 0.31],
    [0, 0.965, -0.26, 0.32, 0.31],
    [0, 0.96, 0.1, 0.32, 0.31],
    [0, 0.965, 0.14, 0.315, 0.31],
    [0, 1, 0.38, 0.27, 0.29],
    [0, 1.02, 0.52, 0.16, 0.18],
    [0, 1.02, 0.56, 0],
  ];
  const paint = (band: number, round: number): string | undefined => {
    if (band < 3 || band > 5 || round > 0.6) return undefined;
    return band === 4 ? blanket : FLAXEN;
  };
  loft(sculpt, sections, { colour: CHESTNUT, sides: 14, joint, paint });
}

/** `end` is 1 for a foreleg and -1 for a hind one. */
function leg(sculpt: Sculpt, body: Joint, side: number, end: number): { thigh: Joint; shin: Joint } {
  const [x, z] = [side * 0.17, end > 0 ? 0.32 : -0.5];
  const thigh = sculpt.joint([x, 0.88, z], body);
  const shin = sculpt.joint([x, 0.44, z], thigh);
  const upper: Section[] = [
    [x * 0.9, 1.02, z, 0.08, 0.12],
    [x, 0.8, z, 0.115, 0.15],
    [x, 0.52, z, 0.07],
    [x, 0.43, z, 0.075],
    [x, 0.38, z, 0],
  ];
  const lower: Section[] = [
    [x, 0.46, z, 0.06],
    [x, 0.26, z, 0.058],
    [x, 0.09, z + 0.01, 0.098],
    [x, 0.085, z + 0.01, 0.082],
    [x, 0, z + 0.02, 0.098],
    [x, -0.001, z + 0.02, 0],
  ];
  const bands = [CHESTNUT, CREAM, CREAM];
  loft(sculpt, upper, { colour: CHESTNUT, sides: 7, joint: thigh });
  loft(sculpt, lower, { colour: HOOF, sides: 7, joint: shin, paint: (band) => bands[band] });
  return { thigh, shin };
}

function tailOf(sculpt: Sculpt, body: Joint): Joint {
  const joint = sculpt.joint([0, 1.16, -0.66], body);
  const sections: Section[] = [
    [0, 1.15, -0.63, 0.04],
    [0, 1.14, -0.8, 0.075],
    [0, 0.9, -0.9, 0.11],
    [0, 0.6, -0.88, 0.085],
    [0, 0.36, -0.92, 0],
  ];
  loft(sculpt, sections, { colour: FLAXEN, finish: "cloth", sides: 10, folds: 0.15, joint });
  return joint;
}

function neckOf(sculpt: Sculpt, body: Joint): Joint {
  const joint = sculpt.joint([0, 1.05, 0.3], body);
  const neck: Section[] = [
    [0, 1.02, 0.28, 0.2, 0.24],
    [0, 1.3, 0.41, 0.165, 0.195],
    [0, 1.55, 0.5, 0.13, 0.145],
    [0, 1.7, 0.57, 0.1],
  ];
  loft(sculpt, neck, { colour: CHESTNUT, sides: 10, joint });
  for (const step of [0, 1, 2, 3, 4]) {
    const [y, z] = [1.3 + step * 0.125, 0.21 + step * 0.055];
    const lock: Section[] = [
      [0, y + 0.07, z + 0.08, 0.04],
      [0, y + 0.02, z - 0.02, 0.085, 0.07],
      [0, y - 0.15, z - 0.12, 0],
    ];
    loft(sculpt, lock, { colour: FLAXEN, sides: 5, joint });
  }
  return joint;
}

function features(sculpt: Sculpt, joint: Joint): { eyes: Joint; mouth: Joint } {
  const face = new Face(sculpt, [0, 1.69, 0.62], [0.175, 0.185, 0.19], joint);
  const muzzle = new Face(sculpt, [0, 1.5, 0.88], [0.135, 0.115, 0.13], joint);
  face.fill({ colour: CHESTNUT, sides: 14 });
  sculpt.rod([0, 1.64, 0.66], [0, 1.51, 0.86], [0.14, 0.112], { colour: CHESTNUT, sides: 10, joint });
  muzzle.fill({ colour: "#e9c9a8", sides: 12 });
  muzzle.smile(-0.35, 1.1, 0.3, 0.006, HOOF);
  face.paint(oval(0.028, 0.06, 4), [0, 0.22], { colour: CREAM }, 1.5);
  face.calls([0, 1.5, 0.1, 1.05, 0.18, 0.55], 0.05, { colour: FLAXEN, sides: 5 }, 0.01);
  for (const side of SIDES) {
    muzzle.paint(oval(0.016, 0.022, 8), [side * 0.4, 0.3], { colour: HOOF });
    const ear: Section[] = [
      [side * 0.09, 1.81, 0.57, 0.04, 0.03],
      [side * 0.125, 1.91, 0.57, 0.048, 0.028],
      [side * 0.15, 2.02, 0.58, 0],
    ];
    const paint = (_: number, round: number): string | undefined => (round > 0.67 ? "#e0a890" : undefined);
    loft(sculpt, ear, { colour: CHESTNUT, sides: 6, joint, paint });
  }
  return {
    eyes: face.eyes({
      at: [0.66, 0.22],
      size: [0.04, 0.046],
      iris: "#6a3a1a",
      white: "#fffaf0",
      lashes: INK,
    }),
    mouth: muzzle.mouth([0, -0.35], 0.055, 0.05),
  };
}
