import { CylinderGeometry } from "three";
import { loft, type Section } from "../../sculpting/loft.ts";
import { rosette } from "../../sculpting/outline.ts";
import { type Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES } from "../../sculpting/shapes.ts";
import type { ModelMotion } from "../model.ts";
import { attend, blink, carry, fidget, point, settled, syllable, talk, wave } from "./acting.ts";
import { Face, INK } from "./face.ts";
import type { Figure } from "./figure.ts";

const GREY = "#8d8c98";
const SOOT = "#454152";
const WHITE = "#f5f1e6";
const PLUM = "#a3344a";
const NAVY = "#31498a";
const BRASS = "#efbd4c";

/** A big, amiable badger in a porter's cap and waistcoat. */
export function gatekeeper(): Figure {
  const sculpt = new Sculpt();
  const body = sculpt.joint([0, 0.42, 0]);
  const legs = SIDES.map((side) => leg(sculpt, side));
  trunk(sculpt, body);
  const arms = SIDES.map((side) => ({ side, ...arm(sculpt, body, side) }));
  const head = sculpt.joint([0, 1.45, 0.02], body);
  const { eyes, mouth } = headOf(sculpt, head);
  const cap = capOf(sculpt, head);
  const biped = { body, legs, stridesPerSecond: 1.25, seatDrop: 0.27, waddle: 0.07 };

  const animate = (motion: ModelMotion): void => {
    const { time, walking, speaking } = motion;
    const swing = carry(biped, motion);
    const guarding = settled(motion, "guarding");
    const asleep = settled(motion, "sleeping");
    const hungry = fidget(time, 9, 2.6) * (1 - walking) * (1 - speaking);
    body.scale.z = 1 + 0.02 * wave(time, 0.28);
    attend(head, motion);
    blink(eyes, motion);
    talk(mouth, motion, 0.3 * (1 - asleep));
    cap.rotation.set(0.42 * asleep, 0, -0.3 * asleep);
    cap.position.y += 0.012 * syllable(motion);
    for (const { side, upper, fore } of arms) {
      // His right paw says "halt", and his left rubs his stomach.
      const halting = side < 0 ? guarding : 0;
      const rubbing = side > 0 ? Math.max(hungry, asleep) : asleep;
      const barring = side > 0 ? guarding * (1 - hungry) : 0;
      const gesture = speaking * (1 - guarding) * (0.8 + 0.25 * wave(time, 0.9, side / 4));
      upper.rotation.x = 0.5 * side * swing - 0.9 * halting - 0.55 * rubbing;
      upper.rotation.z = side * (0.65 * barring + 0.25 * halting);
      fore.rotation.x = -0.25 - 1.75 * halting - gesture - rubbing * (0.5 + 0.15 * wave(time, 1.3));
      fore.rotation.z = -side * 0.85 * rubbing + 0.07 * halting * wave(time, 0.8);
      point(upper, motion, [1.55, -0.25], fore);
    }
  };
  const model = sculpt.finish({ animate });
  return { model, height: 2.1, seatedHeight: 1.83, radius: 0.55, metresPerSecond: 1.5 };
}

function leg(sculpt: Sculpt, side: number): Joint {
  const x = side * 0.21;
  const joint = sculpt.joint([x, 0.42, 0.02]);
  const shank: Section[] = [
    [x, 0.04, 0, 0.11],
    [x, 0.22, 0.01, 0.135],
    [x * 0.9, 0.55, 0.02, 0.19],
  ];
  loft(sculpt, shank, { colour: SOOT, joint });
  const foot = new Face(sculpt, [x * 1.1, 0.07, 0.07], [0.135, 0.075, 0.2], joint);
  foot.fill({ colour: SOOT, sides: 7 });
  for (const round of [-0.45, 0, 0.45]) {
    foot.bump([round, 0], [0.02, 0.02, 0.05], { colour: WHITE, sides: 4 }, -0.02);
  }
  return joint;
}

function trunk(sculpt: Sculpt, joint: Joint): void {
  const sections: Section[] = [
    [0, 0.3, 0, 0],
    [0, 0.37, 0, 0.29, 0.25],
    [0, 0.52, 0, 0.43, 0.37],
    [0, 0.62, 0, 0.46, 0.4],
    [0, 0.625, 0, 0.48, 0.42],
    [0, 0.66, 0, 0.485, 0.425],
    [0, 0.86, 0, 0.48, 0.425],
    [0, 1.08, 0, 0.43, 0.37],
    [0, 1.27, 0, 0.37, 0.295],
    [0, 1.41, 0, 0.27, 0.22],
    [0, 1.52, 0, 0.15],
  ];
  const paint = (band: number, round: number): string | undefined => {
    if (band === 3 || band === 4) return BRASS;
    return band > 4 && band < 9 ? (round < 0.3 ? "#6e2a44" : PLUM) : undefined;
  };
  loft(sculpt, sections, { colour: GREY, finish: "cloth", sides: 16, joint, paint });
  const bib: Section[] = [
    [0, 1.02, 0.392, 0],
    [0, 1.1, 0.355, 0.06, 0.022],
    [0, 1.27, 0.272, 0.14, 0.04],
    [0, 1.44, 0.16, 0.17, 0.07],
  ];
  loft(sculpt, bib, { colour: WHITE, finish: "cloth", sides: 6, joint });
  const belly = new Face(sculpt, [0, 0.77, 0], [0.485, 0.62, 0.43], joint);
  const brass = { colour: BRASS, finish: "metal", sides: 6, glow: 0.08 } as const;
  for (const up of [-0.08, 0.12, 0.32]) belly.bump([0, up], [0.028, 0.028, 0.022], brass, -0.004);
  belly.stroke(
    [
      [0.03, 0.1],
      [0.15, -0.03],
      [0.33, -0.06],
      [0.5, 0.02],
      [0.6, 0.12],
    ],
    0.01,
    { ...brass, sides: 3 },
    0.005,
  );
  for (const side of SIDES) {
    belly.stroke(
      [
        [side * 0.42, 0.13],
        [side * 0.5, 0.13],
        [side * 0.74, 0.15],
        [side * 0.82, 0.15],
      ],
      0.018,
      { colour: "#6e2a44" },
    );
    const bow: Section[] = [
      [0, 1.37, 0.285, 0.018],
      [side * 0.11, 1.37, 0.275, 0.025, 0.06],
      [side * 0.12, 1.37, 0.274, 0],
    ];
    loft(sculpt, bow, { colour: NAVY, finish: "cloth", sides: 4, joint });
  }
  const tail: Section[] = [
    [0, 0.52, -0.3, 0.08],
    [0, 0.45, -0.46, 0.085],
    [0, 0.36, -0.58, 0],
  ];
  loft(sculpt, tail, { colour: GREY, sides: 6, joint, paint: (band) => (band ? WHITE : undefined) });
}

function arm(sculpt: Sculpt, body: Joint, side: number): { upper: Joint; fore: Joint } {
  const upper = sculpt.joint([side * 0.33, 1.28, 0.02], body);
  const fore = sculpt.joint([side * 0.5, 1.02, 0.04], upper);
  const sleeve: Section[] = [
    [side * 0.26, 1.38, 0.02, 0],
    [side * 0.33, 1.3, 0.02, 0.115],
    [side * 0.45, 1.13, 0.03, 0.125],
    [side * 0.505, 1.01, 0.04, 0.118],
    [side * 0.52, 0.95, 0.04, 0],
  ];
  loft(sculpt, sleeve, { colour: WHITE, finish: "cloth", joint: upper });
  const x = side * 0.55;
  const paw: Section[] = [
    [side * 0.5, 1.08, 0.04, 0.06],
    [side * 0.52, 0.96, 0.04, 0.095],
    [x, 0.8, 0.04, 0.08, 0.07],
    [x, 0.72, 0.04, 0.105, 0.07],
    [x, 0.64, 0.04, 0.08, 0.05],
    [x, 0.61, 0.04, 0],
  ];
  loft(sculpt, paw, { colour: SOOT, joint: fore });
  const palm = new Face(sculpt, [x, 0.72, 0.04], [0.105, 0.11, 0.07], fore);
  const pad = { colour: "#d99a9a", sides: 6 };
  palm.bump([Math.PI, 0.1], [0.048, 0.04, 0.012], pad, -0.003);
  for (const round of [-0.7, 0, 0.7]) {
    palm.bump([Math.PI + round, -0.6], [0.018, 0.02, 0.01], { ...pad, sides: 4 });
  }
  return { upper, fore };
}

function headOf(sculpt: Sculpt, joint: Joint): { eyes: Joint; mouth: Joint } {
  const face = new Face(sculpt, [0, 1.68, 0.05], [0.32, 0.26, 0.26], joint);
  // Lofted from nape to nose and then tipped, so that the stripes run along the mesh and meet at the snout.
  const skull = [0, 0.7, 1.25, 1.65, 2, 2.3, 2.6, 2.9, Math.PI].map((angle): Section => {
    const girth = angle < Math.PI ? Math.sin(angle) : 0;
    return [0, 0, -0.26 * Math.cos(angle), 0.32 * girth, 0.26 * girth];
  });
  const paint = (band: number, round: number): string | undefined => {
    if (band < 2) return GREY;
    return round > 0.1 && round < 0.4 ? SOOT : undefined;
  };
  loft(sculpt, skull, { colour: WHITE, sides: 20, at: face.middle, turn: [0.3, 0, 0], joint, paint });
  const snout = new Face(sculpt, [0, 1.585, 0.27], [0.135, 0.105, 0.17], joint);
  snout.fill({ colour: WHITE, sides: 12 });
  snout.bump([0, 0.42], [0.056, 0.04, 0.04], { colour: INK, finish: "glass", sides: 10 }, -0.01);
  snout.smile(-0.22, 1.15, 0.42, 0.007, INK);
  face.calls([0.3, 0.5, 0.46, 0.53, 0.64, 0.42], 0.014, { colour: "#c9c7cf" }, 0.004);
  for (const side of SIDES) {
    const ear = new Face(sculpt, [side * 0.255, 1.875, 0.02], [0.075, 0.075, 0.04], joint);
    ear.fill({ colour: WHITE, sides: 8 });
    ear.bump([0, 0], [0.05, 0.05, 0.018], { colour: SOOT }, -0.012);
    for (const drop of [0, 0.07]) {
      const tuft: Section[] = [
        [side * (0.25 - drop / 2), 1.65 - drop, 0.07, 0.07],
        [side * (0.385 - drop / 2), 1.6 - drop * 1.3, 0.06, 0],
      ];
      loft(sculpt, tuft, { colour: WHITE, sides: 6, joint });
    }
  }
  const style = { iris: "#9a6228", white: "#fffaf0", lashes: WHITE };
  return {
    eyes: face.eyes({ at: [0.43, 0.19], size: [0.046, 0.052], ...style }),
    mouth: snout.mouth([0, -0.22], 0.06, 0.055),
  };
}

function capOf(sculpt: Sculpt, head: Joint): Joint {
  const joint = sculpt.joint([0, 1.75, 0.02], head);
  const crown: Section[] = [
    [0, 1.88, 0.04, 0.175],
    [0, 1.97, 0.04, 0.175],
    [0, 2.05, 0.04, 0.22],
    [0, 2.1, 0.04, 0],
  ];
  const paint = (band: number): string | undefined => (band === 0 ? PLUM : undefined);
  loft(sculpt, crown, { colour: NAVY, finish: "cloth", sides: 14, joint, paint });
  const peak = new CylinderGeometry(0.16, 0.175, 0.02, 8, 1, false, -Math.PI / 2, Math.PI);
  sculpt.add(peak, {
    colour: "#27356a",
    at: [0, 1.935, 0.11],
    turn: [0.2, 0, 0],
    scale: [1, 1, 1.25],
    joint,
  });
  const badge = {
    colour: BRASS,
    finish: "metal",
    glow: 0.1,
    at: [0, 2.005, 0.243],
    turn: [0.5, 0, 0],
  } as const;
  sculpt.slab(rosette(10, 0.045, 0.024), 0.012, { ...badge, joint });
  return joint;
}
