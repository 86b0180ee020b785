import { ramp } from "../../blending.ts";
import { swell } from "../../noise.ts";
import { cornersOf, rosette } from "../../sculpting/outline.ts";
import type { Part, Sculpt } from "../../sculpting/sculpt.ts";
import { LEAF_HEIGHT, LEAF_WIDTH, type Leaf } from "../doors.ts";
import { frieze, roundels, strip } from "../inlays.ts";
import { fixtures } from "../lamps.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { roofLight } from "../roof-light.ts";
import type { RoomDraft } from "../room-draft.ts";
import { HEADROOM } from "../shell.ts";
import { box } from "../solids.ts";
import type { Style } from "../style.ts";
import { archStones, band, cornerColumns, moonWindows, vaultRibs, weathered } from "../trim.ts";
import { alongFoot, fronds, oneOf, setOut, wallPieces } from "../wall-pieces.ts";

const STONE: Paint = { layer: "dressed", tint: 0xc8b596 };
const OAK: Paint = { layer: "timber", tint: 0xa06c3c, turned: true };
const IVY: Paint = { layer: "dressed", tint: 0x5f9448 };
const IRON: Part = { colour: "#3b3634", finish: "metal", sides: 6 };
const OAKS = ["#8a6038", "#7a5230", "#93693e", "#80572f"];
const AMBER = "#ffa850";

/** A cider-maker's banner, with a golden apple. */
function banner(sculpt: Sculpt, colour: string): void {
  const gold = { colour: "#e8b84a" };
  const cloth = cornersOf([-0.34, 0.4, -0.34, -0.45, 0, -0.7, 0.34, -0.45, 0.34, 0.4]);
  sculpt.sheet(cloth, { ...gold, at: [0, 0, 0.01], scale: [1.12, 1.06, 1] });
  sculpt.sheet(cloth, { colour, at: [0, 0, 0.02] });
  for (const x of [-0.06, 0.06]) sculpt.sheet(rosette(10, 0.14), { ...gold, at: [x, -0.1, 0.03] });
  sculpt.sheet(rosette(4, 0.09, 0.035), { colour: "#9ad06a", at: [0.06, 0.09, 0.03], turn: [0, 0, -0.7] });
  sculpt.rod([-0.45, 0.42, 0.04], [0.45, 0.42, 0.04], [0.022, 0.022], IRON);
}

/** Shelves of cider and preserves. */
function rack(draft: RoomDraft): void {
  const { builder } = draft;
  for (const y of [1.02, 1.44]) strip(builder, "bottles", [-0.5, y, 0.04], [0.5, y + 0.38], draft.luck() * 9);
  for (const y of [0.97, 1.39, 1.81]) box(builder, OAK, [-0.55, y, 0], [0.55, y + 0.06, 0.14], "flrud", 2);
  for (const x of [-0.54, 0.48]) box(builder, OAK, [x, 1, 0], [x + 0.06, 1.82, 0.11], "flr", 2);
}

const candles = fixtures([AMBER], (sculpt, colour) => {
  for (const [x, tall] of cornersOf([-0.2, 0.14, -0.06, 0.28, 0.08, 0.2, 0.22, 0.1])) {
    sculpt.lathe(cornersOf([0.035, 0, 0.035, tall]), {
      colour: "#e8c890",
      glow: 0.7,
      sides: 4,
      at: [x, 0, 0],
    });
    sculpt.sheet(rosette(4, 0.055, 0.024), { colour: "#fff0a0", glow: 1, at: [x, tall + 0.06, 0] });
  }
  sculpt.light({ at: [0, 0.28, 0], colour, reach: 0.55 });
});

/** Candles on a corbel. */
function ledge(draft: RoomDraft): void {
  box(draft.builder, STONE, [-0.34, 1.3, 0], [0.34, 1.38, 0.15]);
  box(draft.builder, STONE, [-0.2, 1.16, 0], [0.2, 1.3, 0.09], "flrd");
  setOut(draft, candles()[0], 0, 1.38, 0.08);
}

function torch(sculpt: Sculpt, colour: string): void {
  sculpt.box([0.11, 0.46, 0.03], { ...IRON, at: [0, -0.14, 0.015] });
  sculpt.rod([0, -0.38, 0.04], [0, 0.16, 0.25], [0.022, 0.04], { colour: "#6b4626" });
  sculpt.rod([0, 0, 0], [0, 0, 0.2], [0.018, 0.018], IRON);
  sculpt.cylinder(0.045, 0.1, 0.16, { ...IRON, at: [0, 0.17, 0.26], turn: [0.25, 0, 0] });
  sculpt.ball(0.075, { colour: "#ff8a30", glow: 1, sides: 6, at: [0, 0.24, 0.28] });
  sculpt.light({ at: [0, 0.36, 0.28], colour, reach: 3.5 });
}

function cresset(sculpt: Sculpt, colour: string): void {
  sculpt.cylinder(0.07, 0.22, 0.15, { ...IRON, sides: 8, at: [0, -0.52, 0] });
  sculpt.ball(0.16, { colour: "#ff8a30", glow: 1, sides: 6, at: [0, -0.45, 0], scale: [1, 0.4, 1] });
  for (const angle of [0, 2.1, 4.2]) {
    sculpt.rod([0, 0, 0], [Math.sin(angle) * 0.21, -0.45, Math.cos(angle) * 0.21], [0.01, 0.01], IRON);
  }
  sculpt.light({ at: [0, -0.3, 0], colour, reach: 4.4 });
}

/** Ivy that has found its way in at the top of the walls. */
function ivy(draft: RoomDraft): void {
  const { builder } = draft;
  if (!draft.roofed) return;
  for (const wall of draft.builtWalls) {
    const { halfLength, doorway } = wall;
    builder.frame = wall;
    const middle = (draft.luck() * 1.5 - 0.75) * halfLength;
    for (let strand = 0; strand < halfLength * 2; strand++) {
      const x = middle + (draft.luck() - 0.5) * 0.4 * halfLength;
      const top = draft.vaultAt(x / halfLength);
      const lowest = doorway && Math.abs(x) < 1.1 ? 2.95 : HEADROOM - 0.3;
      for (const y of steps(top, Math.max(lowest, top - 0.3 - draft.luck() * 1.5), 0.085)) {
        const [across, lean] = [x + Math.sin(y * 5 + strand) * 0.05, (draft.luck() - 0.5) * 0.2];
        const z = 0.1 + draft.luck() * 0.045;
        builder.sheet(weathered(draft, IVY, 0.45), [-1, 1], [-1, 1], (right, up) => {
          const [wide, long] = [(right - up) * 0.03, (right + up + 2) * 0.036];
          return [across + wide + lean * (0.144 - long) * 5, y - 0.144 + long, z - long * 0.2, wide, long];
        });
      }
    }
  }
}

function planks({ sculpt, joint, x }: Leaf): void {
  for (const [index, colour] of OAKS.entries()) {
    const at = [x((index + 0.5) / OAKS.length), LEAF_HEIGHT / 2, 0] as const;
    sculpt.box([LEAF_WIDTH / OAKS.length - 0.014, LEAF_HEIGHT, 0.08], { colour, finish: "wood", joint, at });
  }
  sculpt.box([LEAF_WIDTH, LEAF_HEIGHT, 0.04], { colour: "#24170e", joint, at: [x(0.5), LEAF_HEIGHT / 2, 0] });
  for (const y of [0.4, 1.95]) {
    sculpt.box([LEAF_WIDTH * 0.86, 0.1, 0.1], { ...IRON, joint, at: [x(0.57), y, 0] });
    sculpt.box([0.13, 0.13, 0.104], { ...IRON, joint, at: [x(0.14), y, 0], turn: [0, 0, Math.PI / 4] });
    for (const share of [0.38, 0.62, 0.86]) {
      sculpt.box([0.03, 0.03, 0.125], { colour: "#8a8480", finish: "metal", joint, at: [x(share), y, 0] });
    }
  }
}

export const CELLAR: Style = {
  wall: { layer: "sandstone" },
  floor: { layer: "flagstones" },
  ceiling: { layer: "vaulting" },
  trim: STONE,
  stairs: { tread: STONE, handrail: { layer: "timber", tint: 0x8a6038 }, wall: { layer: "vaulting" } },
  roof: "vault",
  arch: { spring: 1.9, rise: 1 },
  medallion: "compass",
  stain: ({ x, y, z }, colour) => {
    const patch = swell(x * 0.9 + y + 20, z * 0.9 + 20);
    const damp = ramp(0.3 + patch * 1.3, 0, y) * ramp(0.7, 1.5, Math.max(Math.abs(x), Math.abs(z))) * patch;
    colour.set(colour.x * (1 - damp * 0.4), colour.y * (1 - damp * 0.12), colour.z * (1 - damp * 0.45));
  },
  decorations: [
    archStones(STONE),
    cornerColumns(STONE, (draft) => (draft.roofed ? draft.vaultAt(1) : draft.height)),
    ivy,
    vaultRibs(STONE),
    moonWindows(STONE, 0.6),
    roofLight(STONE),
    roundels("rose", STONE, 2.85, 0.56),
    wallPieces([oneOf(fixtures(["#a8322c", "#2f5f9a", "#2f7a4a"], banner), 1.95)], [rack, ledge]),
    alongFoot(1.1, (draft) => fronds(draft, 0x58a048, 0.25 + draft.luck() * 0.35, 7)),
    frieze("apples", 0.62, 0.94),
    band({ layer: "sandstone", tint: 0xd8d8d0 }, 0, 0.35, 0.045),
  ],
  lamps: {
    wall: fixtures([AMBER], torch),
    hanging: fixtures([AMBER], cresset),
    hungIn: [],
    strength: 5.2,
    flicker: 0.14,
    flame: true,
  },
  door: {
    leaf: planks,
    frame: { colour: "#5e3f24", finish: "wood" },
    transom: { colour: "#3d2817", finish: "wood" },
  },
  air: {
    dusk: [0.13, 0.23, 0.5],
    kindled: [0.08, 0.2, 0.52],
    spill: [0.32, 0.28, 0.33],
    fog: [0.06, 0.085, 0.15],
    motes: { colour: [0.6, 0.42, 0.2], size: 0.016, roaming: 0.3 },
  },
};
