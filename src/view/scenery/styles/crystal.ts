import { Vector3 } from "three";
import type { Triple } from "../../models/model.ts";
import type { Sculpt } from "../../sculpting/sculpt.ts";
import { dripColumns, scree, stalactites } from "../cavern.ts";
import { LEAF_HEIGHT, LEAF_WIDTH, type Leaf } from "../doors.ts";
import { fixtures, frameAt, linear } from "../lamps.ts";
import type { Paint } from "../mesh-builder.ts";
import type { RoomDraft } from "../room-draft.ts";
import type { Style } from "../style.ts";
import { wallPieces } from "../wall-pieces.ts";

const ROCK: Paint = { layer: "rock" };
const DRIPSTONE: Paint = { layer: "dressed", tint: 0x8f8cb4 };
const GLOWS = ["#b884ff", "#62dcff"];

function shard(sculpt: Sculpt, colour: string, foot: Triple, tip: Triple, radius: number): void {
  const shoulder = new Vector3(...foot).lerp(new Vector3(...tip), 0.75).toArray();
  const part = { colour, glow: 1, sides: 5, faceted: true };
  sculpt.rod(foot, shoulder, [radius * 0.7, radius], part);
  sculpt.rod(shoulder, tip, [radius, 0], part);
}

function cluster(sculpt: Sculpt, colour: string, size: number, reach: number): void {
  for (let index = 0; index < 5; index++) {
    const lean = (index - 2) * 0.48;
    const length = size * (1 - Math.abs(index - 2) * 0.22);
    const tip = [
      Math.sin(lean) * length,
      Math.cos(lean) * length * 0.85,
      reach * (index % 2 ? 1 : 0.7),
    ] as const;
    shard(sculpt, colour, [tip[0] * 0.15, -0.05, -0.1], tip, size * 0.12);
  }
}

function wallCrystals(sculpt: Sculpt, colour: string): void {
  sculpt.ball(0.24, { colour: "#55527a", sides: 5, faceted: true, at: [0, -0.06, -0.08] });
  cluster(sculpt, colour, 0.62, 0.5);
  sculpt.light({ at: [0, 0.22, 0.3], colour, reach: 3.9 });
}

function hangingCrystals(sculpt: Sculpt, colour: string): void {
  sculpt.cylinder(0.16, 0.04, 0.14, { colour: "#3b3650", sides: 6 });
  shard(sculpt, colour, [0, 0, 0], [0, -0.62, 0], 0.11);
  for (const angle of [0, 2.1, 4.2]) {
    shard(sculpt, colour, [0, 0, 0], [Math.sin(angle) * 0.26, -0.36, Math.cos(angle) * 0.26], 0.06);
  }
  sculpt.light({ at: [0, -0.3, 0], colour, reach: 4.6 });
}

/** A seam of small crystals, of another colour than the lamps'. */
function vein(sculpt: Sculpt, colour: string): void {
  for (let index = -3; index <= 3; index++) {
    const [x, y, size] = [index * 0.12, index * 0.05 - 0.55, 0.8 - Math.abs(index) * 0.16];
    shard(sculpt, colour, [x, y, -0.08], [x + index * 0.1, y + size, 0.12], size * 0.12);
  }
  sculpt.light({ at: [0, -0.2, 0.1], colour, reach: 0.8 });
}

const sprouts = fixtures(GLOWS, (sculpt, colour) => cluster(sculpt, colour, 0.3, 0.14));

/** Now and then, small crystals on a boulder. */
export function sprout(draft: RoomDraft, x: number, y: number): void {
  const pick = Math.floor(draft.luck() * 8);
  const [model, colour] = [sprouts()[pick], GLOWS[pick]];
  if (!model || !colour) return;
  draft.builder.frame = frameAt(draft, x, y, 0.06);
  draft.builder.stamp(model);
  draft.lamps.push({
    at: draft.builder.place(0, 0.12, 0.1),
    colour: linear(colour, 0.6),
    reach: 0,
    halo: 0.45,
  });
}

function slats({ sculpt, joint, x }: Leaf): void {
  const wood = { finish: "wood", joint } as const;
  for (const [index, colour] of ["#8c7660", "#75624f", "#968068", "#7d6a58", "#877058"].entries()) {
    const at = [x((index + 0.5) / 5), LEAF_HEIGHT / 2, 0] as const;
    sculpt.box([0.155, LEAF_HEIGHT - (index % 3) * 0.07, 0.06], {
      ...wood,
      colour,
      at,
      turn: [0, 0, (index % 2) * 0.02 - 0.01],
    });
  }
  sculpt.box([LEAF_WIDTH, LEAF_HEIGHT, 0.02], { colour: "#1a1626", joint, at: [x(0.5), LEAF_HEIGHT / 2, 0] });
  const batten = { ...wood, colour: "#5f4c3c" };
  for (const y of [0.35, 1.9]) sculpt.box([LEAF_WIDTH - 0.04, 0.14, 0.11], { ...batten, at: [x(0.5), y, 0] });
  sculpt.box([0.12, 1.65, 0.1], { ...batten, at: [x(0.5), 1.12, 0], turn: [0, 0, x(0.47)] });
}

export const CRYSTAL: Style = {
  wall: ROCK,
  floor: { layer: "sand" },
  ceiling: ROCK,
  trim: DRIPSTONE,
  stairs: { tread: { layer: "sand" }, handrail: { layer: "timber", tint: 0xb09470 }, wall: ROCK },
  roof: "vault",
  arch: { spring: 1.85, rise: 1 },
  rough: { low: 0.15, high: 0.36 },
  decorations: [stalactites, dripColumns, scree(sprout), wallPieces(fixtures(["#ffd070", "#ff9cd8"], vein))],
  lamps: {
    wall: fixtures(GLOWS, wallCrystals),
    hanging: fixtures(GLOWS, hangingCrystals),
    hungIn: [],
    strength: 7,
    flicker: 0.06,
  },
  door: {
    leaf: slats,
    frame: { colour: "#5f4c3c", finish: "wood" },
    transom: { colour: "#33293a", finish: "wood" },
  },
  air: {
    dusk: [0.19, 0.28, 0.55],
    kindled: [0.12, 0.13, 0.25],
    spill: [0.22, 0.26, 0.5],
    fog: [0.085, 0.07, 0.19],
    motes: { colour: [0.35, 0.6, 0.9], size: 0.022, roaming: 0.35 },
  },
};
