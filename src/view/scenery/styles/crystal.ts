import { Color, Euler, Quaternion, Vector3 } from "three";
import type { Triple } from "../../models/model.ts";
import { cornersOf } from "../../sculpting/outline.ts";
import type { Sculpt } from "../../sculpting/sculpt.ts";
import { dripColumns, scree, stalactites } from "../cavern.ts";
import { LEAF_HEIGHT, LEAF_WIDTH, type Leaf } from "../doors.ts";
import { fixtures } from "../lamps.ts";
import type { Paint } from "../mesh-builder.ts";
import type { RoomDraft } from "../room-draft.ts";
import type { Style } from "../style.ts";
import { oneOf, setOut, wallPieces } from "../wall-pieces.ts";

const ROCK: Paint = { layer: "rock" };
const DRIPSTONE: Paint = { layer: "dressed", tint: 0xb0acd8 };
const GLOWS = ["#b884ff", "#62dcff"];

function shard(sculpt: Sculpt, colour: string, foot: Triple, tip: Triple, radius: number, glow = 0.75): void {
  const axis = new Vector3(...tip).sub(new Vector3(...foot));
  const length = axis.length();
  const { x, y, z } = new Euler().setFromQuaternion(
    new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), axis.normalize()),
  );
  const part = { glow, sides: 5, faceted: true, at: foot, turn: [x, y, z] } as const;
  const tone = (toward: string, share: number): string =>
    new Color(colour).lerp(new Color(toward), share).getStyle();
  sculpt.lathe(cornersOf([radius * 0.7, 0, radius, length * 0.75]), {
    ...part,
    colour: tone("#281890", 1.65 - glow * 1.05),
    fade: colour,
  });
  sculpt.lathe(cornersOf([radius, length * 0.75, 0, length]), {
    ...part,
    colour: tone("#ffffff", 0.15),
    fade: tone("#ffffff", 0.8),
  });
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
    shard(sculpt, colour, [tip[0] * 0.15, -0.05, -0.1], tip, size * 0.14, 1);
  }
}

function wallCrystals(sculpt: Sculpt, colour: string): void {
  sculpt.ball(0.24, { colour: "#55527a", sides: 5, faceted: true, at: [0, -0.06, -0.08] });
  cluster(sculpt, colour, 0.7, 0.6);
  sculpt.light({ at: [0, 0.22, 0.3], colour, reach: 3.9 });
}

function hangingCrystals(sculpt: Sculpt, colour: string): void {
  sculpt.cylinder(0.16, 0.04, 0.14, { colour: "#3b3650", sides: 6 });
  shard(sculpt, colour, [0, 0, 0], [0, -0.62, 0], 0.11, 1);
  for (const angle of [0, 2.1, 4.2]) {
    shard(sculpt, colour, [0, 0, 0], [Math.sin(angle) * 0.26, -0.36, Math.cos(angle) * 0.26], 0.06, 1);
  }
  sculpt.light({ at: [0, -0.3, 0], colour, reach: 4.6 });
}

const GEMS = ["#ffb848", "#ff78c8", ...GLOWS];

/** Tall crystals that lean along the wall. */
const spires = fixtures(GEMS, (sculpt, colour) => {
  for (const [x, tall] of cornersOf([0, 1.45, -0.13, 0.95, 0.14, 1.1, -0.24, 0.5, 0.25, 0.6]))
    shard(
      sculpt,
      colour,
      [x, -0.05, 0.16 - tall * 0.1],
      [x * 2.3, tall, 0.26 - tall * 0.16],
      0.05 + tall * 0.05,
    );
  sculpt.light({ at: [0, 0.6, 0.1], colour, reach: 0.7 });
});

/** A seam of small crystals. */
const veins = fixtures(GEMS, (sculpt, colour) => {
  for (let index = -2; index <= 2; index++) {
    const [x, y, size] = [index * 0.1, index * 0.04, 0.6 - Math.abs(index) * 0.16];
    shard(sculpt, colour, [x, y, -0.12], [x + index * 0.12, y + size, 0.12], size * 0.14);
  }
  sculpt.light({ at: [0, 0.25, 0.1], colour, reach: 0.5 });
});

const sprouts = fixtures(GEMS, (sculpt, colour) => {
  for (const side of [-1, 0, 1])
    shard(sculpt, colour, [0, -0.1, -0.05], [side * 0.2, side ? 0.22 : 0.4, 0.14], 0.055);
});

/** Small crystals, on every other boulder or so. */
function sprout(draft: RoomDraft, x: number, y: number): void {
  setOut(draft, sprouts()[Math.floor(draft.luck() * 7)], x, y, 0.06);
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
  stairs: {
    tread: { layer: "limestone", scale: 0.5 },
    handrail: { layer: "timber", tint: 0xb09470 },
    wall: ROCK,
  },
  roof: "vault",
  arch: { spring: 1.85, rise: 1 },
  rough: { low: 0.15, high: 0.36 },
  runner: {
    paint: { layer: "limestone", scale: 0.5 },
    edge: { layer: "gravel", tint: 0x9890c0 },
    halfWidth: 0.6,
  },
  decorations: [
    stalactites,
    dripColumns,
    scree(sprout),
    wallPieces([oneOf(spires, 0)], [oneOf(spires, 0), oneOf(veins, 1.3)]),
  ],
  lamps: {
    wall: fixtures(GLOWS, wallCrystals),
    hanging: fixtures(GLOWS, hangingCrystals),
    hungIn: ["corridor"],
    strength: 7.5,
    flicker: 0.06,
  },
  door: {
    leaf: slats,
    frame: { colour: "#5f4c3c", finish: "wood" },
    transom: { colour: "#33293a", finish: "wood" },
  },
  air: {
    dusk: [0.3, 0.44, 0.95],
    kindled: [0.16, 0.22, 0.5],
    spill: [0.26, 0.36, 0.75],
    fog: [0.085, 0.07, 0.19],
    motes: { colour: [0.35, 0.6, 0.9], size: 0.022, roaming: 0.35 },
  },
};
