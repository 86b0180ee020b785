import { DOORWAY_HALF_WIDTH, DOORWAY_HEIGHT } from "../../plan/measures.ts";
import { COLOURS, type DoorModel, type Look, type Mark } from "../../world/kit.ts";
import type { Model, ModelMotion } from "../models/model.ts";
import { addEmblem } from "../sculpting/emblem.ts";
import { type Joint, type Part, Sculpt } from "../sculpting/sculpt.ts";

export const LEAF_HEIGHT = 2.2;
export const LEAF_WIDTH = DOORWAY_HALF_WIDTH - 0.09;
const OPEN_RADIANS = 1.56;
const RATTLE_SECONDS = 0.55;
/** Fittings stand this far out from the middle of a leaf. */
const PROUD = 0.07;
const BRASS: Part = { colour: "#d9ab4e", finish: "metal" };
const IRON: Part = { colour: "#8d939c", finish: "metal" };

/** One leaf being sculpted. `x` turns a share of the way from the meeting edge to the hinge into a position. */
export interface Leaf {
  readonly sculpt: Sculpt;
  readonly joint: Joint;
  readonly x: (share: number) => number;
}

export interface DoorStyle {
  readonly leaf: (leaf: Leaf) => void;
  readonly frame: Part;
  /** Fills the arch above the leaves. Without it the door has bars there, and can be seen through. */
  readonly transom?: Part;
}

function addFrame(sculpt: Sculpt, { frame, transom }: DoorStyle): void {
  const width = 2 * DOORWAY_HALF_WIDTH + 0.2;
  const above = DOORWAY_HEIGHT - LEAF_HEIGHT;
  const depth = transom ? 0.24 : 0.06;
  sculpt.box([width, transom ? 0.14 : 0.05, depth], { ...frame, at: [0, LEAF_HEIGHT + 0.05, 0] });
  for (const side of [-1, 1]) {
    const at = [side * (LEAF_WIDTH + 0.09), LEAF_HEIGHT / 2, 0] as const;
    sculpt.box([0.2, LEAF_HEIGHT, depth + 0.02], { ...frame, at });
  }
  if (transom) sculpt.box([width, above, 0.06], { ...transom, at: [0, LEAF_HEIGHT + above / 2, 0] });
  for (let spoke = 1; spoke < 8; spoke++) {
    const angle = (spoke * Math.PI) / 8;
    const tip = [Math.cos(angle) * 1.1, LEAF_HEIGHT + Math.sin(angle) * above, 0] as const;
    const radius = transom ? 0.055 : 0.014;
    sculpt.rod([0, LEAF_HEIGHT + 0.08, 0], tip, [radius, radius], { ...frame, sides: 4 });
  }
}

function addMedal({ sculpt, joint, x }: Leaf, mark: Mark, face: number): void {
  const [middle, y] = [x(0.5), 1.5];
  const enamel = { colour: COLOURS[mark.colour], glow: 0.45, joint };
  const turn = [0, face < 0 ? Math.PI : 0, 0] as const;
  sculpt.cylinder(0.3, 0.3, 0.03, {
    colour: "#1d1b2b",
    joint,
    sides: 14,
    at: [middle, y, face * PROUD],
    turn: [Math.PI / 2, 0, 0],
  });
  sculpt.ring(0.3, 0.035, { ...enamel, at: [middle, y, face * PROUD] });
  addEmblem(sculpt, mark, 0.46, { ...enamel, glow: 0.8, at: [middle, y, face * (PROUD + 0.02)], turn });
  sculpt.box([LEAF_WIDTH, 0.09, 0.02], { ...enamel, at: [middle, 0.72, face * PROUD] });
}

function addKeyhole({ sculpt, joint, x }: Leaf, face: number): void {
  const dark = { colour: "#120e0c", joint };
  sculpt.box([0.17, 0.26, 0.03], { ...BRASS, joint, at: [x(0.12), 0.98, face * PROUD] });
  sculpt.ball(0.03, { ...dark, sides: 6, at: [x(0.12), 1.02, face * (PROUD + 0.005)] });
  sculpt.box([0.025, 0.09, 0.04], { ...dark, at: [x(0.12), 0.96, face * PROUD] });
}

/** Half of a face, so that it parts down the middle as the door opens. */
function addHalfFace({ sculpt, joint, x }: Leaf, face: number, eyelids: Joint[], lips: Joint[]): void {
  const z = face * PROUD;
  const eye = sculpt.joint([x(0.33), 1.68, z], joint);
  const lip = sculpt.joint([0, 1.26, z], joint);
  eyelids.push(eye);
  lips.push(lip);
  const flat = [1, 1, 0.4] as const;
  const ball = (radius: number, part: Part): void => sculpt.ball(radius, { sides: 8, scale: flat, ...part });
  ball(0.135, { colour: "#fff8e8", glow: 0.3, joint: eye, at: [x(0.33), 1.68, z] });
  ball(0.07, { colour: "#2b2018", joint: eye, at: [x(0.31), 1.67, z + face * 0.04] });
  ball(0.02, { colour: "#ffffff", glow: 1, joint: eye, at: [x(0.31) + 0.025, 1.7, z + face * 0.068] });
  sculpt.ring(0.18, 0.026, { ...BRASS, joint, sides: 6, at: [x(0.33), 1.72, z], turn: [0, 0, 0.6] }, 1.95);
  ball(0.1, { colour: "#e58f78", joint, at: [x(0.58), 1.36, z] });
  ball(0.085, { ...BRASS, joint, at: [x(0.04), 1.43, z], scale: [1, 1.1, 1] });
  const smile = { ...BRASS, joint: lip, sides: 6, at: [0, 1.4, z] as const };
  sculpt.ring(0.36, 0.036, { ...smile, turn: [0, 0, x(1) > 0 ? -Math.PI / 2 : -Math.PI / 2 - 1.1] }, 1.1);
}

function addBolt({ sculpt, joint, x }: Leaf, face: number): Joint {
  const bolt = sculpt.joint([0, 1.3, 0], joint);
  const z = face * (PROUD + 0.03);
  sculpt.rod([x(-0.35), 1.3, z], [x(0.55), 1.3, z], [0.04, 0.04], { ...IRON, joint: bolt });
  sculpt.ball(0.06, { ...BRASS, joint: bolt, sides: 6, at: [x(0.3), 1.3, z + face * 0.07] });
  for (const share of [0.1, 0.5]) sculpt.box([0.08, 0.2, 0.13], { ...IRON, joint, at: [x(share), 1.3, z] });
  return bolt;
}

/** A pair of leaves across x that swing toward +z. `boltFace` is the sign of z on the side that has the bolt. */
export function sculptDoor(style: DoorStyle, look: Look<DoorModel>, boltFace: number): Model {
  const sculpt = new Sculpt();
  const [eyelids, lips]: [Joint[], Joint[]] = [[], []];
  const mark = look.marks?.[0];
  addFrame(sculpt, style);
  const leaves = [-1, 1].map((side): Leaf => {
    const x = (share: number): number => side * share * LEAF_WIDTH;
    return { sculpt, joint: sculpt.joint([x(1), 0, 0]), x };
  });
  for (const leaf of leaves) {
    style.leaf(leaf);
    for (const face of [-1, 1]) {
      if (look.model === "talking") addHalfFace(leaf, face, eyelids, lips);
      else if (mark) addMedal(leaf, mark, face);
      if (look.model === "gate") addKeyhole(leaf, face);
      else if (look.model !== "talking")
        sculpt.ring(0.07, 0.016, {
          ...BRASS,
          joint: leaf.joint,
          sides: 8,
          at: [leaf.x(0.15), 1, face * PROUD],
        });
    }
  }
  // A strip down one leaf covers the crack between them, behind which nothing is drawn.
  const strip = { ...style.frame, joint: leaves[0]?.joint, at: [0, LEAF_HEIGHT / 2, 0] as const };
  if (style.transom) sculpt.box([0.04, LEAF_HEIGHT, 0.098], strip);
  const bolt = look.model === "shortcut" && leaves[1] ? addBolt(leaves[1], boltFace) : undefined;
  const animate = ({ active, sinceTouched, time, speaking }: ModelMotion): void => {
    const shake = Math.max(0, 1 - sinceTouched / RATTLE_SECONDS);
    const rattle = shake > 0 ? Math.sin(sinceTouched * 48) * shake * 0.035 : 0;
    for (const { joint, x } of leaves) joint.rotation.y = Math.sign(x(1)) * (active * OPEN_RADIANS + rattle);
    if (bolt) bolt.position.x += Math.min(1, active * 6) * 0.36;
    for (const eyelid of eyelids) eyelid.scale.y = (time + 1) % 4.3 < 0.14 ? 0.12 : 1;
    for (const lip of lips) lip.scale.y = 1 + speaking * Math.abs(Math.sin(time * 9)) * 0.45;
  };
  return sculpt.finish({ animate });
}
