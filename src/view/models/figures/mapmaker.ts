import { TorusGeometry } from "three";
import { loft, type Section } from "../../sculpting/loft.ts";
import { type Joint, Sculpt } from "../../sculpting/sculpt.ts";
import { SIDES } from "../../sculpting/shapes.ts";
import type { ModelMotion, Triple } from "../model.ts";
import { attend, blink, carry, fidget, point, settled, talk, wave } from "./acting.ts";
import { Face, type OvalPlace } from "./face.ts";
import type { Figure } from "./figure.ts";

const HIDE = "#9db566";
const DARK_HIDE = "#6f8a48";
const SHELL = "#5c3d22";
const PLATE = "#a9733a";
const BELLY = "#ecd391";
const PAPER = "#f5e8c6";
const WINE = "#a8353f";
const BRASS = "#e9b84e";

/** An old tortoise in spectacles, who draws as he goes. */
export function mapmaker(): Figure {
  const sculpt = new Sculpt();
  const body = sculpt.joint([0, 0.32, 0]);
  const legs = SIDES.map((side) => leg(sculpt, side));
  shell(sculpt, body);
  pack(sculpt, body);
  const mapArm = arm(sculpt, body, 1, [0.27, 0.7, 0.36]);
  const penArm = arm(sculpt, body, -1, [-0.2, 0.78, 0.36]);
  chart(sculpt, mapArm);
  quill(sculpt, penArm);
  const head = sculpt.joint([0, 1.03, 0.06], body);
  const { eyes, mouth } = headOf(sculpt, head);
  const biped = { body, legs, stridesPerSecond: 1.4, seatDrop: 0.2, waddle: 0.08 };

  const animate = (motion: ModelMotion): void => {
    const { time, walking, speaking } = motion;
    const swing = carry(biped, motion);
    const asleep = settled(motion, "sleeping");
    const drawing = fidget(time, 7, 3.2) * (1 - speaking) * (1 - walking) * (1 - asleep);
    attend(head, motion);
    head.rotation.x += drawing * (0.35 + motion.gaze.pitch);
    head.rotation.y *= 1 - drawing;
    head.position.y -= 0.12 * asleep;
    head.position.z += 0.02 * walking * wave(time, 2.8);
    blink(eyes, motion);
    talk(mouth, motion);
    mapArm.rotation.x = 0.08 * swing - 0.1 * drawing + 0.4 * asleep;
    penArm.rotation.x = -0.2 * swing - speaking * (0.5 + 0.2 * wave(time, 1.2)) + 0.5 * asleep;
    penArm.rotation.y = drawing * (0.45 + 0.07 * wave(time, 3.1)) - 0.4 * speaking;
    penArm.rotation.y -= settled(motion, "guarding");
    for (const one of [penArm, mapArm]) point(one, motion, [0.75, 0.3]);
  };
  const model = sculpt.finish({ animate });
  return { model, height: 1.55, seatedHeight: 1.35, radius: 0.45, metresPerSecond: 1.3 };
}

function leg(sculpt: Sculpt, side: number): Joint {
  const x = side * 0.16;
  const joint = sculpt.joint([x, 0.32, 0.02]);
  const sections: Section[] = [
    [x, 0, 0.04, 0],
    [x, 0.005, 0.04, 0.115, 0.135],
    [x, 0.08, 0.035, 0.1, 0.112],
    [x, 0.17, 0.03, 0.088],
    [x * 0.9, 0.42, 0.02, 0.11],
  ];
  loft(sculpt, sections, { colour: HIDE, joint, paint: (band) => (band ? undefined : DARK_HIDE) });
  const foot = new Face(sculpt, [x, 0.03, 0.04], [0.105, 0.1, 0.122], joint);
  for (const round of [-0.55, 0, 0.55])
    foot.bump([round, 0], [0.024, 0.028, 0.025], { colour: PAPER, sides: 4 });
  return joint;
}

function shell(sculpt: Sculpt, joint: Joint): void {
  const back = new Face(sculpt, [0, 0.66, -0.1], [0.37, 0.43, 0.31], joint);
  back.fill({ colour: SHELL, sides: 10 });
  const plates: OvalPlace[] = [-0.68, 0, 0.68].map((up) => [Math.PI, up]);
  for (const side of SIDES) plates.push([side * 2.35, 0.35], [side * 2.35, -0.35], [side * 1.75, 0]);
  for (const bearing of plates) {
    back.bump(bearing, [0.135, 0.15, 0.06], { colour: PLATE, sides: 6, faceted: true }, -0.028);
  }
  sculpt.ring(0.36, 0.045, { colour: "#c79a52", at: [0, 0.66, 0], scale: [1, 1.17, 1], sides: 14, joint });
  const front: Section[] = [
    [0, 0.25, 0.03, 0],
    [0, 0.32, 0.03, 0.2, 0.14],
    [0, 0.47, 0.03, 0.3, 0.215],
    [0, 0.485, 0.03, 0.303, 0.217],
    [0, 0.65, 0.03, 0.325, 0.235],
    [0, 0.665, 0.03, 0.325, 0.235],
    [0, 0.82, 0.03, 0.3, 0.21],
    [0, 0.835, 0.03, 0.296, 0.207],
    [0, 0.98, 0.03, 0.2, 0.15],
    [0, 1.05, 0.03, 0],
  ];
  const paint = (band: number, round: number): string | null | undefined => {
    if (round < 0.4) return null;
    return [2, 4, 6].includes(band) ? PLATE : undefined;
  };
  loft(sculpt, front, { colour: BELLY, sides: 10, joint, paint });
  const wool = { colour: WINE, finish: "cloth", joint } as const;
  sculpt.ring(0.105, 0.045, { ...wool, at: [0, 1.03, 0.08], turn: [1.8, 0, 0], sides: 8 });
  const end: Section[] = [
    [0.07, 1.01, 0.19, 0.04, 0.02],
    [0.11, 0.9, 0.225, 0.05, 0.018],
    [0.12, 0.83, 0.245, 0.052, 0.014],
    [0.122, 0.8, 0.25, 0.052, 0.005],
  ];
  loft(sculpt, end, { ...wool, sides: 4, paint: (band) => (band === 2 ? BRASS : undefined) });
}

/** A basket of rolled maps, high on his back so that it shows over his shoulders. */
function pack(sculpt: Sculpt, joint: Joint): void {
  const leather = { colour: "#7d4a2b", finish: "cloth", sides: 8, joint } as const;
  sculpt.cylinder(0.19, 0.25, 0.26, { ...leather, at: [0, 1.03, -0.29], scale: [1, 1, 0.55] });
  const crosswise = { sides: 7, at: [-0.1, 1.19, -0.3], turn: [0, 0, 1.45], joint } as const;
  sculpt.cylinder(0.06, 0.06, 0.62, { ...crosswise, colour: PAPER });
  sculpt.cylinder(0.03, 0.03, 0.68, { ...crosswise, colour: PLATE, sides: 5 });
  const rolls = [
    [0.27, 1.62, "#d9e4e0", "#3f7fe0"],
    [0.4, 1.53, PAPER, "#3fae62"],
    [0.49, 1.38, "#e8cf9a", WINE],
  ] as const;
  for (const [x, top, colour, ribbon] of rolls) {
    const sections = [0, 0.6, 0.7, 1, 1.001].map(
      (share): Section => [x - 0.3 + 0.3 * share, 1.05 + (top - 1.05) * share, -0.3, share > 1 ? 0 : 0.046],
    );
    const bands = [colour, ribbon, colour, PLATE];
    loft(sculpt, sections, { colour, sides: 6, joint, paint: (band) => bands[band] });
  }
}

function arm(sculpt: Sculpt, body: Joint, side: number, [x, y, z]: Triple): Joint {
  const joint = sculpt.joint([side * 0.25, 0.88, 0.1], body);
  const sections: Section[] = [
    [side * 0.2, 0.9, 0.07, 0.07],
    [side * 0.33, 0.77, 0.17, 0.072],
    [x + side * 0.03, y, z - 0.06, 0.058],
    [x, y, z, 0.062],
    [x - side * 0.02, y, z + 0.05, 0],
  ];
  loft(sculpt, sections, { colour: HIDE, sides: 7, joint });
  return joint;
}

/** A half-drawn maze, tipped so that both he and the player can see it. */
function chart(sculpt: Sculpt, joint: Joint): void {
  const place = { at: [0.1, 0.73, 0.43], turn: [0.45, 0, 0], joint } as const;
  sculpt.box([0.34, 0.012, 0.25], { colour: PAPER, ...place });
  const [sine, cosine] = [Math.sin(0.45), Math.cos(0.45)];
  const walls = [
    [0, -0.09, 0.26, 0.012],
    [-0.125, 0, 0.012, 0.18],
    [0.03, 0.085, 0.2, 0.012],
    [0.125, 0.02, 0.012, 0.13],
    [-0.05, 0.03, 0.012, 0.11],
    [0, -0.025, 0.11, 0.012],
  ] as const;
  for (const [x, z, width, depth] of walls) {
    const at = [0.1 + x, 0.735 - z * sine, 0.43 + z * cosine] as const;
    sculpt.box([width, 0.008, depth], { colour: SHELL, ...place, at });
  }
}

function quill(sculpt: Sculpt, joint: Joint): void {
  const sections: Section[] = [
    [-0.15, 0.72, 0.42, 0],
    [-0.2, 0.85, 0.39, 0.007],
    [-0.24, 0.93, 0.38, 0.036, 0.008],
    [-0.29, 1.01, 0.36, 0.03, 0.008],
    [-0.36, 1.08, 0.33, 0],
  ];
  const bands = [SHELL, "#ffffff", "#ffffff", "#5aa0d8"];
  loft(sculpt, sections, { colour: PAPER, sides: 4, joint, paint: (band) => bands[band] });
}

function headOf(sculpt: Sculpt, joint: Joint): { eyes: Joint; mouth: Joint } {
  sculpt.rod([0, 0.98, 0.06], [0, 1.22, 0.13], [0.085, 0.075], { colour: HIDE, joint });
  const face = new Face(sculpt, [0, 1.31, 0.15], [0.165, 0.155, 0.155], joint);
  const snout = new Face(sculpt, [0, 1.235, 0.215], [0.155, 0.092, 0.145], joint);
  face.fill({ colour: HIDE, sides: 14 });
  snout.fill({ colour: "#b3c67a", sides: 14 });
  snout.smile(-0.18, 1, 0.3, 0.006, "#3d4a26");
  face.calls([0.15, 0.7, 0.45, 0.8, 0.85, 0.66, 1.1, 0.4], 0.022, { colour: "#f7f5ee" }, 0.018);
  for (const side of SIDES) {
    snout.bump([side * 0.16, 0.42], [0.008, 0.008, 0.005], { colour: "#3d4a26", sides: 4 });
    const rim = new TorusGeometry(0.058, 0.007, 3, 14).rotateY(-side * 0.25);
    face.set(rim, [side * 0.42, 0.26], { colour: BRASS, finish: "metal", glow: 0.1 }, 0.025);
  }
  face.stroke(
    [
      [-0.12, 0.28],
      [0, 0.33],
      [0.12, 0.28],
    ],
    0.008,
    { colour: BRASS, sides: 3 },
    0.02,
  );
  const felt = { colour: WINE, finish: "cloth", sides: 8, turn: [-0.2, 0, 0], joint } as const;
  sculpt.cylinder(0.1, 0.08, 0.1, { ...felt, at: [0, 1.485, 0.11] });
  const tassel: Section[] = [
    [0, 1.535, 0.1, 0.008],
    [0.09, 1.535, 0.1, 0.006],
    [0.135, 1.45, 0.1, 0.02],
    [0.137, 1.44, 0.1, 0],
  ];
  loft(sculpt, tassel, { colour: BRASS, sides: 4, joint });
  return {
    eyes: face.eyes({ at: [0.42, 0.26], size: [0.04, 0.043], iris: "#8a5a26", white: "#fffaf0" }),
    mouth: snout.mouth([0, -0.18], 0.06, 0.038),
  };
}
