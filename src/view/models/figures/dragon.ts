import { Color } from "three";
import { COLOURS, type Colour } from "../../../world/kit.ts";
import { loft, type Section } from "../../sculpting/loft.ts";
import { cornersOf } from "../../sculpting/outline.ts";
import { type Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { QUARTER, SIDES } from "../../sculpting/shapes.ts";
import type { ModelMotion } from "../model.ts";
import { attend, blink, carry, fidget, point, settled, talk, wave } from "./acting.ts";
import { Face, INK, oval } from "./face.ts";
import type { Figure } from "./figure.ts";

const BELLY = "#f5df9c";
const RIB = "#dcb866";
const HORN = "#f8efd8";
const CORAL = "#f08a5a";
const SPINE = cornersOf([-0.09, -0.04, 0.09, -0.04, 0.04, 0.1, -0.02, 0.13]);

/** Plump, sleepy and friendly, with wings far too small for it. */
export function dragon(colour: Colour = "green"): Figure {
  const hide = COLOURS[colour];
  const sculpt = new Sculpt();
  const body = sculpt.joint([0, 0.42, 0]);
  const legs = SIDES.map((side) => leg(sculpt, side, hide));
  trunk(sculpt, body, hide);
  const tail = tailOf(sculpt, hide);
  const limbs = SIDES.map((side) => ({
    side,
    paw: arm(sculpt, body, side, hide),
    wing: wingOf(sculpt, body, side, hide),
  }));
  const head = sculpt.joint([0, 1.55, 0.1], body);
  const { eyes, mouth } = features(sculpt, head, hide);
  const biped = { body, legs, stridesPerSecond: 1.1, seatDrop: 0.22, waddle: 0.1 };

  const animate = (motion: ModelMotion): void => {
    const { time, walking, speaking } = motion;
    const swing = carry(biped, motion);
    const asleep = settled(motion, "sleeping");
    const spread = settled(motion, "guarding");
    const yawn = fidget(time, 11, 2.4) * (1 - speaking) * (1 - asleep);
    body.scale.z = 1 + (0.015 + 0.025 * asleep) * wave(time, 0.22);
    attend(head, motion);
    head.rotation.x -= 0.35 * yawn;
    blink(eyes, motion);
    eyes.scale.y *= 1 - 0.5 * yawn;
    talk(mouth, motion, yawn);
    tail.rotation.y = 0.2 * wave(time, 0.3) - 0.3 * swing;
    for (const { side, paw, wing } of limbs) {
      paw.rotation.x = 0.3 * side * swing - speaking * (0.4 + 0.2 * wave(time, 1, side / 4)) - 0.9 * yawn;
      paw.rotation.y = side * 0.9 * (spread + 0.5 * yawn);
      point(paw, motion, [0.8, 0.4]);
      wing.rotation.y =
        side * (0.45 - 0.4 * spread + 0.5 * asleep + (0.1 + 0.25 * walking) * wave(time, 0.8));
      wing.rotation.z = side * (0.25 * yawn - 0.35 * asleep);
    }
  };
  const model = sculpt.finish({ animate });
  return { model, height: 2.28, seatedHeight: 2.06, radius: 0.8, metresPerSecond: 1.3, profile: 0.35 };
}

function leg(sculpt: Sculpt, side: number, colour: string): Joint {
  const x = side * 0.36;
  const joint = sculpt.joint([x, 0.42, 0.05]);
  const haunch: Section[] = [
    [x, 0.05, 0.04, 0.14],
    [x, 0.25, 0.05, 0.2],
    [x, 0.48, 0.05, 0.22],
    [x * 0.8, 0.72, 0.05, 0],
  ];
  loft(sculpt, haunch, { colour, joint });
  const foot = new Face(sculpt, [x * 1.05, 0.085, 0.14], [0.18, 0.09, 0.25], joint);
  foot.fill({ colour, sides: 7 });
  for (const round of [-0.5, 0, 0.5])
    foot.bump([round, 0], [0.035, 0.03, 0.06], { colour: HORN, sides: 4 }, -0.025);
  return joint;
}

function trunk(sculpt: Sculpt, joint: Joint, colour: string): void {
  const rings = cornersOf([
    0, 0.2, 0.36, 0.28, 0.54, 0.48, 0.55, 0.505, 0.59, 0.72, 0.59, 0.745, 0.54, 0.97, 0.532, 0.995, 0.42, 1.2,
    0.405, 1.225, 0.27, 1.45, 0.21, 1.7,
  ]);
  const sections = rings.map(
    ([radius, y]): Section => [0, y, Math.max(0, y - 1) * 0.15, radius, radius * 0.92],
  );
  const paint = (band: number, round: number): string | undefined => {
    if (round < 0.72) return undefined;
    return band > 0 && band < 9 && band % 2 === 0 ? RIB : BELLY;
  };
  loft(sculpt, sections, { colour, sides: 14, joint, paint });
  for (const [y, z] of cornersOf([1.45, -0.18, 1.22, -0.34, 0.98, -0.48, 0.72, -0.54])) {
    sculpt.within({ at: [0, y, z], turn: [-1.1, 0, 0], joint }, () => spine(sculpt));
  }
}

function spine(sculpt: Sculpt): void {
  sculpt.slab(SPINE, 0.04, { colour: CORAL, turn: [0, -QUARTER, 0] });
}

/** It lies on the floor whatever the body does. */
function tailOf(sculpt: Sculpt, colour: string): Joint {
  const joint = sculpt.joint([0, 0.3, -0.3]);
  const sections: Section[] = [
    [0, 0.42, -0.2, 0.26],
    [0, 0.24, -0.58, 0.2],
    [0.22, 0.14, -0.82, 0.135],
    [0.55, 0.1, -0.8, 0.09],
    [0.76, 0.17, -0.58, 0.055],
    [0.82, 0.32, -0.45, 0.025],
  ];
  loft(sculpt, sections, { colour, joint });
  const spade = cornersOf([0, -0.02, 0.12, -0.04, 0.09, 0.1, 0, 0.22, -0.09, 0.1, -0.12, -0.04]);
  sculpt.slab(spade, 0.04, { colour: CORAL, at: [0.82, 0.31, -0.45], turn: [0.4, 0, -0.2], joint });
  return joint;
}

function arm(sculpt: Sculpt, body: Joint, side: number, colour: string): Joint {
  const joint = sculpt.joint([side * 0.36, 1.2, 0.15], body);
  const sections: Section[] = [
    [side * 0.3, 1.26, 0.1, 0.1],
    [side * 0.45, 1.1, 0.28, 0.1],
    [side * 0.37, 1.02, 0.46, 0.085],
    [side * 0.28, 1.02, 0.53, 0.08],
    [side * 0.21, 1.02, 0.56, 0],
  ];
  loft(sculpt, sections, { colour, sides: 7, joint });
  return joint;
}

function wingOf(sculpt: Sculpt, body: Joint, side: number, colour: string): Joint {
  const root = [side * 0.22, 1.28, -0.22] as const;
  const joint = sculpt.joint(root, body);
  const web = cornersOf([
    0, 0, 0.36, 0.52, 0.8, 0.28, 0.62, 0.2, 0.6, -0.02, 0.42, 0.02, 0.3, -0.16, 0.18, -0.06,
  ]);
  const bone = { colour: new Color(colour).multiplyScalar(0.7).getStyle(), sides: 4 };
  sculpt.within({ at: root, joint }, () => {
    sculpt.slab(
      web.map(([x, y]) => [side * x, y]),
      0.015,
      { colour: CORAL, fade: "#f8c070" },
    );
    for (const [x, y] of cornersOf([0, 0, 0.8, 0.28, 0.6, -0.02])) {
      sculpt.rod([side * 0.36, 0.52, 0], [side * x, y, 0], [0.03, x ? 0.01 : 0.05], bone);
    }
  });
  return joint;
}

function features(sculpt: Sculpt, joint: Joint, colour: string): { eyes: Joint; mouth: Joint } {
  const shade = new Color(colour).multiplyScalar(0.55).getStyle();
  const face = new Face(sculpt, [0, 1.84, 0.14], [0.31, 0.27, 0.28], joint);
  const snout = new Face(sculpt, [0, 1.7, 0.37], [0.26, 0.155, 0.25], joint);
  face.fill({ colour, sides: 14 });
  snout.fill({ colour: BELLY, fade: colour, sides: 14 });
  snout.smile(-0.2, 1.15, 0.4, 0.008, shade);
  // Heavy lids, which stay when the eyes shut.
  face.calls([0.17, 0.42, 0.3, 0.5, 0.52, 0.46, 0.72, 0.26], 0.024, { colour: shade }, 0.004);
  for (const side of SIDES) {
    snout.paint(oval(0.022, 0.028, 8), [side * 0.32, 0.45], { colour: INK });
    const horn: Section[] = [
      [side * 0.15, 2.03, 0.08, 0.06],
      [side * 0.21, 2.17, 0.02, 0.045],
      [side * 0.2, 2.28, -0.07, 0],
    ];
    loft(sculpt, horn, { colour: HORN, sides: 6, joint });
    sculpt.slab(SPINE, 0.03, {
      colour: CORAL,
      at: [side * 0.3, 1.88, 0.06],
      turn: [0, 0, -side * 1.3],
      joint,
    });
  }
  sculpt.within({ at: [0, 2.1, 0.08], turn: [-0.3, 0, 0], joint }, () => spine(sculpt));
  return {
    eyes: face.eyes({ at: [0.42, 0.25], size: [0.062, 0.064], iris: "#e0952a", white: "#fffaf0" }),
    mouth: snout.mouth([0, -0.2], 0.11, 0.08),
  };
}
