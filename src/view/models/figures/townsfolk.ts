import { Color, SphereGeometry } from "three";
import { COLOURS, type Colour } from "../../../world/kit.ts";
import { loft, type Section, type Skin } from "../../sculpting/loft.ts";
import { cornersOf } from "../../sculpting/outline.ts";
import { type Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES } from "../../sculpting/shapes.ts";
import type { ModelMotion } from "../model.ts";
import { attend, blink, carry, fidget, point, settled, talk, wave } from "./acting.ts";
import type { Figure } from "./figure.ts";
import {
  arm,
  type Complexion,
  FAIR,
  fringe,
  type Head,
  headOf,
  LEATHER,
  LINEN,
  leg,
  TAWNY,
} from "./person.ts";

const WHITE = "#f8f3e6";
const STRAW = "#e6c677";
const SLATE = "#4b4f66";

/** Chosen by the colour of their clothes, so that two of a kind are not twins. */
const COMPLEXIONS: Readonly<Record<Colour, Complexion>> = {
  blue: { ...FAIR, hair: "#7a4e2c", iris: "#4a78b0" },
  green: { ...FAIR, hair: "#d9ac58" },
  red: TAWNY,
  violet: FAIR,
  gold: { skin: "#9a6442", cheeks: "#a9573f", hair: "#3a2a2a", iris: "#5e3518" },
  silver: { ...FAIR, hair: "#cfcac6", iris: "#5f7f96" },
};

interface Build {
  readonly scale: number;
  /** Of the head, which is what tells a grown-up from a child. */
  readonly headScale: number;
  readonly sleeves: string;
  readonly legs: string;
  readonly height: number;
  /** Gives the joint of a skirt, if there is one. */
  readonly dress: (sculpt: Sculpt, body: Joint, head: Head, hair: string) => Joint | undefined;
}

function collar(
  sculpt: Sculpt,
  joint: Joint,
  colour: string,
  { radius, thickness, y }: Record<"radius" | "thickness" | "y", number>,
): void {
  sculpt.ring(radius, thickness, {
    colour,
    finish: "cloth",
    sides: 8,
    at: [0, y, 0.01],
    turn: [1.8, 0, 0],
    joint,
  });
}

function homespun(colour: Colour): string {
  return new Color(COLOURS[colour]).lerp(new Color(SLATE), 0.3).getStyle();
}

/** In a brimmed hat, a beard and a waistcoat of this colour. */
export function man(colour: Colour = "blue"): Figure {
  const dress: Build["dress"] = (sculpt, joint, { head, face }, hair) => {
    torso(sculpt, joint, 1.15, (band, round) => {
      if (band < 2) return SLATE;
      return band > 3 && round > 0.87 ? WHITE : homespun(colour);
    });
    collar(sculpt, joint, WHITE, { radius: 0.07, thickness: 0.028, y: 1.045 });
    for (const y of [0.66, 0.74, 0.82]) {
      sculpt.ball(0.014, { colour: STRAW, finish: "metal", sides: 4, at: [0, y, 0.148], joint });
    }
    face.calls([1.35, -0.05, 1.1, -0.55, 0.65, -0.85, 0, -0.98, -0.4, -0.95], 0.05, {
      colour: hair,
      sides: 5,
    });
    const brim = cornersOf([0.1, 1.39, 0.35, 1.385, 0.36, 1.4, 0.205, 1.41]);
    const straw = { colour: STRAW, finish: "cloth", sides: 14, joint: head } as const;
    sculpt.within({ at: [0, 0.025, 0.19], turn: [-0.15, 0, 0] }, () => {
      sculpt.lathe(brim, straw);
      sculpt.lathe(cornersOf([0.205, 1.405, 0.2, 1.455]), { ...straw, colour: SLATE });
      sculpt.lathe(cornersOf([0.2, 1.455, 0.185, 1.54, 0, 1.55]), straw);
    });
    return undefined;
  };
  return villager(colour, { scale: 1.28, headScale: 0.8, sleeves: WHITE, legs: SLATE, height: 1.82, dress });
}

/** In a white cap and apron, and a long dress of this colour. */
export function woman(colour: Colour = "violet"): Figure {
  const cloth = homespun(colour);
  const dress: Build["dress"] = (sculpt, body, { head }) => {
    torso(sculpt, body, 0.98, (band, round) => (band === 5 || (band > 1 && round > 0.8) ? WHITE : cloth));
    const skirt = sculpt.joint([0, 0.68, 0], body);
    const gathers: Section[] = [
      [0, 0.08, 0, 0.33, 0.31],
      [0, 0.17, 0, 0.32, 0.3],
      [0, 0.5, 0, 0.25, 0.225],
      [0, 0.66, 0, 0.16, 0.135],
      [0, 0.7, 0, 0.155, 0.13],
    ];
    const paint = (band: number, round: number): string | undefined =>
      band === 3 || (band > 0 && round > 0.75) ? WHITE : undefined;
    loft(sculpt, gathers, { colour: cloth, finish: "cloth", sides: 16, folds: 0.035, joint: skirt, paint });
    const lawn = { colour: WHITE, finish: "cloth", joint: head } as const;
    const cap = new SphereGeometry(0.24, 12, 4, 0, 2 * Math.PI, 0, 1.5);
    sculpt.within({ at: [0, 1.285, -0.015], turn: [-0.85, 0, 0] }, () => {
      sculpt.add(cap, lawn);
      sculpt.ring(0.238, 0.018, { ...lawn, sides: 12, at: [0, 0.02, 0], turn: [Math.PI / 2, 0, 0] });
    });
    for (const side of SIDES) {
      sculpt.rod([side * 0.21, 1.2, 0], [side * 0.15, 0.98, 0.12], [0.008, 0.008], { ...lawn, sides: 3 });
    }
    return skirt;
  };
  return villager(colour, { scale: 1.22, headScale: 0.82, sleeves: cloth, legs: cloth, height: 1.72, dress });
}

/** Tousled, in braces and a shirt of this colour. */
export function child(colour: Colour = "green"): Figure {
  const cloth = homespun(colour);
  const dress: Build["dress"] = (sculpt, joint, { face }, hair) => {
    torso(sculpt, joint, 1, (band, round) => {
      if (band < 2) return SLATE;
      const braced = Math.abs(Math.abs(round - 0.5) - 0.31) < 0.02;
      return braced ? LEATHER : cloth;
    });
    collar(sculpt, joint, LINEN, { radius: 0.075, thickness: 0.026, y: 1.03 });
    fringe(face, hair);
    for (const lean of [-0.05, 0.03]) {
      const cowlick: Section[] = [
        [0, 1.45, -0.05, 0.03],
        [lean, 1.52, -0.07, 0.018],
        [lean * 2.2, 1.55, -0.05, 0],
      ];
      loft(sculpt, cowlick, { colour: hair, sides: 4, joint: face.joint });
    }
    return undefined;
  };
  return villager(colour, { scale: 0.8, headScale: 1.08, sleeves: cloth, legs: SLATE, height: 1.24, dress });
}

function torso(sculpt: Sculpt, joint: Joint, girth: number, paint: Skin["paint"]): void {
  const rings = cornersOf([0, 0.44, 0.155, 0.48, 0.155, 0.6, 0.15, 0.72, 0.16, 0.86, 0.15, 0.99, 0.04, 1.1]);
  const sections = rings.map(([radius, y]): Section => [0, y, 0, radius * girth, radius * girth * 0.82]);
  loft(sculpt, sections, { colour: WHITE, finish: "cloth", sides: 16, joint, paint });
}

function villager(colour: Colour, { scale, headScale, sleeves, legs: hose, height, dress }: Build): Figure {
  const complexion = COMPLEXIONS[colour];
  const sculpt = new Sculpt();
  const body = sculpt.joint([0, 0.52, 0]);
  const legs = SIDES.map((side) => leg(sculpt, side, hose));
  const arms = SIDES.map((side) => {
    const { upper, fore } = arm(sculpt, body, side, complexion.skin, sleeves);
    sculpt.ball(0.062, {
      colour: sleeves,
      finish: "cloth",
      sides: 6,
      at: [side * 0.15, 0.925, 0.01],
      joint: upper,
    });
    return { side, upper, fore };
  });
  const features = headOf(sculpt, body, complexion, Math.min(1, headScale));
  const { head, eyes, mouth } = features;
  const skirt = dress(sculpt, body, features, complexion.hair);
  // Short, quick steps keep the knees inside a skirt.
  const gait = skirt ? { stridesPerSecond: 2.3 / scale, stretch: 0.4 } : { stridesPerSecond: 1.8 / scale };
  const biped = { body, legs, ...gait, seatDrop: 0.43, waddle: 0.03 };

  const animate = (motion: ModelMotion): void => {
    const { time, walking, speaking } = motion;
    const swing = carry(biped, motion);
    const seated = settled(motion, "sitting", "sleeping");
    const guarding = settled(motion, "guarding");
    const waving = fidget(time, 12, 1.8) * (1 - walking) * (1 - seated) * (1 - guarding);
    attend(head, motion);
    head.scale.setScalar(headScale);
    head.position.y -= 0.035;
    blink(eyes, motion);
    talk(mouth, motion, 0.25 * (1 - settled(motion, "sleeping")));
    for (const { side, upper, fore } of arms) {
      const raised = side < 0 ? waving : 0;
      upper.rotation.x = 0.6 * side * swing - 0.25 * speaking - 0.3 * seated - 0.8 * raised;
      upper.rotation.z = side * (0.8 * guarding + 0.3 * raised);
      fore.rotation.x =
        -0.5 * walking - speaking * (0.8 + 0.35 * wave(time, 0.9, side / 4)) * (1 - raised) - 1.7 * raised;
      fore.rotation.z = 0.35 * raised * wave(time, 2.2);
      point(upper, motion, [1.35, -0.2], fore);
    }
    if (!skirt) return;
    // It spreads over the legs of one who sits.
    skirt.rotation.z = -0.05 * swing;
    skirt.position.z += 0.04 * seated;
    skirt.scale.set(1 + 0.1 * seated, 1 - 0.62 * seated, 1 + 0.3 * seated);
  };
  const model = sculpt.finish({ animate, scale });
  const sizes = { height, seatedHeight: height - 0.43 * scale, radius: 0.33 * scale };
  return { model, ...sizes, metresPerSecond: 2, colours: { ...complexion, cloth: homespun(colour) } };
}
