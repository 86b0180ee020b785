import { COLOURS, type Colour } from "../../../world/kit.ts";
import { loft, type Section } from "../../sculpting/loft.ts";
import { type Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES } from "../../sculpting/shapes.ts";
import type { ModelMotion } from "../model.ts";
import { blink, fidget, settled, syllable, talk, wave } from "./acting.ts";
import { Face, INK, oval } from "./face.ts";
import type { Figure } from "./figure.ts";
import { petOf, prowl } from "./pet.ts";

const TAN = "#c98a4b";
const LIVER = "#70432a";
const CREAM = "#fbf2e0";
const SCALE = 1.45;

/** A flop-eared farm dog, in a collar of this colour. */
export function dog(colour: Colour = "red"): Figure {
  const sculpt = new Sculpt();
  const pet = petOf(sculpt, { fur: TAN, garter: TAN, socks: CREAM });
  const { body, head } = pet;
  trunk(sculpt, body, COLOURS[colour]);
  const tail = tailOf(sculpt, body);
  const ears = SIDES.map((side) => ear(sculpt, head, side));
  const { eyes, mouth } = features(sculpt, head);

  const animate = (motion: ModelMotion): void => {
    const { time, walking } = motion;
    const awake = 1 - settled(motion, "sleeping");
    prowl(pet, motion, 1.1 * settled(motion, "sitting") * fidget(time, 9, 2));
    blink(eyes, motion);
    talk(mouth, motion, awake * (0.35 + 0.06 * wave(time, 3)) * (1 - motion.speaking));
    head.rotation.x -= 0.3 * syllable(motion);
    tail.rotation.set(-1.2 * (1 - awake), 0, (0.1 + 0.4 * awake) * wave(time, 2.6));
    for (const [index, side] of SIDES.entries()) {
      const flap = 0.25 * walking * (1 + wave(time, 4.2)) + 0.3 * fidget(time, 6.5 + side, 0.6);
      ears[index]?.rotation.set(0, 0, side * flap);
    }
  };
  const model = sculpt.finish({ animate, scale: SCALE });
  return { model, height: 1.02, seatedHeight: 1, radius: 0.45, metresPerSecond: 2.4, profile: 0.6 };
}

function trunk(sculpt: Sculpt, joint: Joint, collar: string): void {
  const sections: Section[] = [
    [0, 0.35, -0.3, 0],
    [0, 0.35, -0.27, 0.075],
    [0, 0.345, -0.19, 0.115],
    [0, 0.34, -0.08, 0.118],
    [0, 0.33, 0.04, 0.135],
    [0, 0.345, 0.12, 0.138],
    [0, 0.38, 0.19, 0.122],
    [0, 0.445, 0.225, 0.1],
    [0, 0.48, 0.235, 0.096],
    [0, 0.54, 0.25, 0.07],
  ];
  const paint = (band: number, round: number): string | undefined => {
    if (band === 7) return collar;
    if (round > 0.62) return CREAM;
    return band > 1 && band < 4 && round < 0.4 ? LIVER : undefined;
  };
  loft(sculpt, sections, { colour: TAN, sides: 16, joint, paint });
  sculpt.ball(0.024, { colour: "#f0c04a", finish: "metal", sides: 6, at: [0, 0.405, 0.328], joint });
}

function tailOf(sculpt: Sculpt, body: Joint): Joint {
  const joint = sculpt.joint([0, 0.38, -0.26], body);
  const sections: Section[] = [
    [0, 0.37, -0.25, 0.032],
    [0, 0.46, -0.34, 0.036],
    [0, 0.55, -0.37, 0.034],
    [0, 0.66, -0.34, 0],
  ];
  loft(sculpt, sections, { colour: TAN, joint, paint: (band) => (band === 2 ? CREAM : undefined) });
  return joint;
}

function ear(sculpt: Sculpt, head: Joint, side: number): Joint {
  const joint = sculpt.joint([side * 0.1, 0.66, 0.26], head);
  const sections: Section[] = [
    [side * 0.08, 0.685, 0.26, 0],
    [side * 0.135, 0.65, 0.262, 0.024, 0.045],
    [side * 0.165, 0.56, 0.27, 0.024, 0.066],
    [side * 0.165, 0.48, 0.275, 0.02, 0.05],
    [side * 0.16, 0.45, 0.275, 0],
  ];
  loft(sculpt, sections, { colour: LIVER, joint });
  return joint;
}

function features(sculpt: Sculpt, joint: Joint): { eyes: Joint; mouth: Joint } {
  const face = new Face(sculpt, [0, 0.575, 0.27], [0.135, 0.128, 0.13], joint);
  const snout = new Face(sculpt, [0, 0.525, 0.375], [0.075, 0.062, 0.095], joint);
  face.fill({ colour: TAN });
  face.paint(oval(0.02, 0.05), [0, 0.25], { colour: CREAM }, 1.5);
  face.calls([0.25, 0.58, 0.45, 0.62, 0.68, 0.5], 0.009, { colour: LIVER });
  snout.fill({ colour: CREAM, sides: 12 });
  snout.bump([0, 0.45], [0.032, 0.023, 0.022], { colour: INK, finish: "glass" }, -0.005);
  snout.smile(-0.2, 1.2, 0.35, 0.004, INK);
  return {
    eyes: face.eyes({ at: [0.46, 0.2], size: [0.028, 0.032], iris: "#7a4520", white: "#fffaf0" }),
    mouth: snout.mouth([0, -0.2], 0.034, 0.05),
  };
}
