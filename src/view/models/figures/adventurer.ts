import { Color } from "three";
import { COLOURS, type Colour } from "../../../world/kit.ts";
import { loft, type Section } from "../../sculpting/loft.ts";
import { type Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES } from "../../sculpting/shapes.ts";
import type { ModelMotion } from "../model.ts";
import { attend, blink, carry, fidget, point, settled, talk, wave } from "./acting.ts";
import type { Face } from "./face.ts";
import type { Figure } from "./figure.ts";
import { arm, type Complexion, FAIR, fringe, headOf, LEATHER, LINEN, leg, TAWNY } from "./person.ts";

const WOOL = "#5d5f86";
const BRASS = "#e5b04a";

interface Looks extends Complexion {
  /** Gives the joint of whatever bobs on the head. */
  readonly dressHair: (sculpt: Sculpt, face: Face, hair: string, cloak: string) => Joint;
}

const CAPPED: Looks = { ...FAIR, dressHair: featheredCap };
const PLAITED: Looks = { ...TAWNY, dressHair: plaits };
const PLAITED_COLOURS: readonly Colour[] = ["red", "violet", "gold"];

/** An apprentice lamplighter, in a cloak of this colour. */
export function adventurer(colour: Colour = "green"): Figure {
  const looks = PLAITED_COLOURS.includes(colour) ? PLAITED : CAPPED;
  const cloth = COLOURS[colour];
  const sculpt = new Sculpt();
  const body = sculpt.joint([0, 0.52, 0]);
  const legs = SIDES.map((side) => leg(sculpt, side, WOOL));
  tunic(sculpt, body);
  const cloak = cloakOf(sculpt, body, cloth);
  const { upper: freeArm, fore: freeHand } = arm(sculpt, body, 1, looks.skin, LINEN);
  const { upper: lampArm } = arm(sculpt, body, -1, looks.skin, LINEN, "raised");
  const lamp = lantern(sculpt, lampArm);
  const { head, face, eyes, mouth } = headOf(sculpt, body, looks);
  const topknot = looks.dressHair(sculpt, face, looks.hair, cloth);
  const biped = { body, legs, stridesPerSecond: 1.7, seatDrop: 0.43, waddle: 0.03 };

  const animate = (motion: ModelMotion): void => {
    const { time, walking, speaking } = motion;
    const swing = carry(biped, motion);
    const seated = settled(motion, "sitting", "sleeping");
    const guarding = settled(motion, "guarding");
    const raising = Math.max(fidget(time, 11, 3) * (1 - seated) * (1 - walking), guarding);
    attend(head, motion);
    blink(eyes, motion);
    talk(mouth, motion, 0.25 * (1 - settled(motion, "sleeping")));
    // Sitting, the chin rests on the free hand, unless that is wanted for talking with.
    const moping = settled(motion, "sitting") * (1 - speaking);
    freeArm.rotation.x = 0.7 * swing - 0.3 * speaking - 0.3 * seated - 0.9 * moping;
    freeArm.rotation.z = 0.2 * speaking + 0.8 * guarding - 0.45 * moping;
    freeArm.position.y += 0.03 * moping;
    head.position.z += 0.04 * moping;
    freeHand.rotation.x = -0.6 * walking - speaking * (1 + 0.3 * wave(time, 1.1)) - 1.75 * moping;
    freeHand.rotation.z = -0.1 * moping;
    point(freeArm, motion, [1.35, -0.2], freeHand);
    head.rotation.z -= 0.15 * moping;
    body.rotation.x += 0.1 * moping;
    lampArm.rotation.x = -0.12 * swing - 0.3 * raising;
    point(lampArm, motion, [0.6, -0.2]);
    lamp.rotation.x = -lampArm.rotation.x - body.rotation.x + 0.25 * walking * wave(time, 1.7, 0.2);
    lamp.rotation.z = 0.06 * wave(time, 0.6);
    cloak.rotation.x = walking * (0.2 + 0.05 * wave(time, 3.4)) + 0.15 * seated;
    cloak.rotation.z = -0.06 * swing;
    cloak.scale.y = 1 - 0.22 * seated;
    topknot.rotation.x = 0.12 * walking * wave(time, 3.4, 0.2) + 0.03 * wave(time, 0.4);
  };
  const model = sculpt.finish({ animate });
  const colours = { ...looks, cloth };
  return { model, height: 1.58, seatedHeight: 1.15, radius: 0.36, metresPerSecond: 2.2, colours };
}

function tunic(sculpt: Sculpt, joint: Joint): void {
  const sections: Section[] = [
    [0, 0.47, 0, 0],
    [0, 0.46, 0, 0.2, 0.165],
    [0, 0.65, 0, 0.15, 0.125],
    [0, 0.71, 0, 0.15, 0.125],
    [0, 0.95, 0, 0.15, 0.115],
    [0, 1.12, 0, 0.04],
  ];
  const bands = [WOOL, WOOL, LEATHER];
  const paint = (band: number): string | undefined => bands[band];
  loft(sculpt, sections, { colour: LINEN, finish: "cloth", sides: 10, joint, paint });
  sculpt.box([0.07, 0.075, 0.02], { colour: BRASS, finish: "metal", at: [0, 0.68, 0.122], joint });
  sculpt.box([0.034, 0.04, 0.02], { colour: LEATHER, at: [0, 0.68, 0.126], joint });
}

function cloakOf(sculpt: Sculpt, body: Joint, colour: string): Joint {
  const joint = sculpt.joint([0, 0.92, 0], body);
  const shade = new Color(colour).multiplyScalar(0.45).getStyle();
  const fall: Section[] = [
    [0, 0.3, -0.05, 0.34, 0.27],
    [0, 0.34, -0.048, 0.33, 0.262],
    [0, 0.7, -0.03, 0.245, 0.195],
    [0, 0.95, -0.01, 0.18, 0.14],
  ];
  const cloth = { finish: "cloth", sides: 16, folds: 0.06, joint } as const;
  const parted = (round: number, inside?: string): string | null | undefined =>
    round > 0.63 ? null : inside;
  loft(sculpt, fall, { ...cloth, colour, paint: (band, round) => parted(round, band ? undefined : BRASS) });
  const lining = fall.filter((_, index) => index !== 1);
  loft(sculpt, lining, { ...cloth, colour: shade, lining: true, paint: (_, round) => parted(round) });

  const cape: Section[] = [
    [0, 0.865, 0, 0.29, 0.225],
    [0, 0.89, 0, 0.285, 0.22],
    [0, 0.97, 0, 0.245, 0.185],
    [0, 1.04, 0, 0.175, 0.135],
    [0, 1.09, 0, 0.07],
  ];
  const trim = (band: number): string | undefined => (band === 0 ? BRASS : undefined);
  loft(sculpt, cape, { ...cloth, colour, folds: 0.03, joint: body, paint: trim });
  const hood: Section[] = [
    [0, 1.13, -0.08, 0.12, 0.06],
    [0, 1.04, -0.16, 0.15, 0.085],
    [0, 0.9, -0.22, 0.07, 0.045],
    [0, 0.78, -0.25, 0],
  ];
  loft(sculpt, hood, { colour, finish: "cloth", sides: 6, joint: body });
  sculpt.ball(0.03, { colour: BRASS, finish: "metal", sides: 6, at: [0, 1.02, 0.155], joint: body });
  return joint;
}

function lantern(sculpt: Sculpt, hand: Joint): Joint {
  const [x, z] = [-0.27, 0.325];
  const joint = sculpt.joint([x, 0.83, z], hand);
  sculpt.light({ at: [x, 0.66, z + 0.08], colour: "#ffc878", reach: 2 });
  const metal = { colour: BRASS, finish: "metal", sides: 4, joint } as const;
  sculpt.ring(0.035, 0.006, { ...metal, sides: 5, at: [x, 0.785, z] });
  sculpt.cylinder(0.09, 0.015, 0.06, { ...metal, faceted: true, at: [x, 0.73, z] });
  sculpt.cylinder(0.068, 0.06, 0.025, { ...metal, faceted: true, at: [x, 0.565, z] });
  sculpt.cylinder(0.052, 0.072, 0.125, { colour: "#ffd27a", glow: 1, sides: 4, at: [x, 0.64, z], joint });
  for (const side of SIDES) {
    const [low, high] = [side * 0.053, side * 0.073];
    sculpt.rod([x + low, 0.57, z], [x + high, 0.7, z], [0.008, 0.008], { ...metal, sides: 3 });
    sculpt.rod([x, 0.57, z + low], [x, 0.7, z + high], [0.008, 0.008], { ...metal, sides: 3 });
  }
  return joint;
}

function featheredCap(sculpt: Sculpt, face: Face, hair: string, colour: string): Joint {
  fringe(face, hair);
  const brim: Section[] = [
    [0, 1.385, -0.015, 0.19, 0.2],
    [0, 1.44, -0.03, 0.215, 0.225],
  ];
  const shade = new Color(colour).multiplyScalar(0.6).getStyle();
  const felt = { finish: "cloth", sides: 12, joint: face.joint } as const;
  loft(sculpt, brim, { ...felt, colour: shade });
  loft(sculpt, brim, { ...felt, colour: shade, lining: true });
  const peak: Section[] = [
    [0, 1.41, -0.02, 0.2, 0.21],
    [0, 1.51, -0.06, 0.135],
    [0, 1.57, -0.15, 0.06],
    [0, 1.55, -0.29, 0],
  ];
  loft(sculpt, peak, { ...felt, colour });
  const joint = sculpt.joint([0.19, 1.43, 0.02], face.joint);
  const feather: Section[] = [
    [0.19, 1.42, 0.04, 0],
    [0.23, 1.54, -0.02, 0.03, 0.03],
    [0.25, 1.62, -0.1, 0.024, 0.024],
    [0.25, 1.64, -0.19, 0],
  ];
  loft(sculpt, feather, { colour: "#f0693c", sides: 4, joint });
  return joint;
}

function plaits(sculpt: Sculpt, face: Face, hair: string): Joint {
  const joint = sculpt.joint([0, 1.25, -0.03], face.joint);
  for (const side of SIDES) {
    const plait: Section[] = [
      [side * 0.17, 1.27, -0.05, 0.05],
      [side * 0.235, 1.2, -0.03, 0.056],
      [side * 0.255, 1.155, -0.01, 0.034],
      [side * 0.28, 1.115, 0.01, 0.048],
      [side * 0.295, 1.075, 0.03, 0.026],
      [side * 0.305, 1.05, 0.04, 0.028],
      [side * 0.325, 1.01, 0.055, 0.042],
      [side * 0.36, 0.95, 0.07, 0],
    ];
    loft(sculpt, plait, { colour: hair, sides: 6, joint, paint: (band) => (band === 4 ? BRASS : undefined) });
  }
  face.bump([0.75, 0.62], [0.036, 0.036, 0.012], { colour: "#fff6e0", sides: 5 }, 0.045);
  face.bump([0.75, 0.62], [0.014, 0.014, 0.012], { colour: BRASS, sides: 5 }, 0.054);
  return joint;
}
