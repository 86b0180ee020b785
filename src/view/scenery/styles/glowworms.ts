import type { Corner } from "../../sculpting/outline.ts";
import type { Sculpt } from "../../sculpting/sculpt.ts";
import { dripColumns, scree, stalactites } from "../cavern.ts";
import { fixtures, linear } from "../lamps.ts";
import type { Paint } from "../mesh-builder.ts";
import type { RoomDraft } from "../room-draft.ts";
import { HEADROOM } from "../shell.ts";
import { turned } from "../solids.ts";
import type { Style } from "../style.ts";
import { sprout } from "./crystal.ts";
import { CAVE } from "./interiors.ts";

const FUNGUS_GLOWS = ["#3fd8c8", "#4aa4ff"];
const WORM: Paint = { layer: "polished", tint: 0x9cffe8, glow: 1 };
const SILK: Paint = { layer: "polished", tint: 0x3c8c98, glow: 0.7 };
const WORM_GLOW = linear("#40e0e0", 0.7);
const COLONIES_PER_METRE = 3;
const WORMS_IN_A_COLONY = 7;
const DROP: Corner[] = [
  [0, -0.02],
  [0.016, 0],
  [0, 0.03],
];

function shelfFungi(sculpt: Sculpt, colour: string): void {
  const shelves = [
    [0, 0.12, 0.3],
    [0.3, 0.3, 0.21],
    [-0.28, 0.36, 0.17],
    [0.06, 0.52, 0.14],
  ] as const;
  for (const [x, y, radius] of shelves) {
    const shelf = { sides: 9, at: [x, y, 0], scale: [radius, radius, radius * 1.5] } as const;
    sculpt.cylinder(0.25, 1, 0.4, {
      ...shelf,
      colour: "#123a48",
      fade: colour,
      glow: 1,
      at: [x, y - radius * 0.35, 0],
    });
    sculpt.cylinder(1, 0.4, 0.3, { ...shelf, colour, fade: "#e0fff8", glow: 1 });
  }
  sculpt.light({ at: [0, 0.2, 0.25], colour, reach: 2.8 });
}

/** Colonies of bright beads, each let down from the roof on a thread. */
function glowworms(draft: RoomDraft): void {
  if (!draft.roofed) return;
  const { builder } = draft;
  const within = (metres: number): number => (draft.luck() * 2 - 1) * metres;
  builder.frame = draft.centre;
  for (let colony = 0; colony < draft.radius * COLONIES_PER_METRE; colony++) {
    const middle = draft.scatter(1, 0.6);
    if (!middle) continue;
    for (let worm = 0; worm < WORMS_IN_A_COLONY; worm++) {
      const [x, z] = [middle.x + within(0.45), middle.z + within(0.45)];
      const roof = draft.vaultOver({ x, z });
      const y = Math.max(HEADROOM + 0.1, roof - 0.45 - draft.luck() * 1.1);
      turned(builder, WORM, [x, y, z], DROP, 3);
      builder.blade(SILK, [x, y, z], [x, roof + 0.3, z], 0.004);
      if (worm < 2) draft.lamps.push({ at: builder.place(x, y, z), colour: WORM_GLOW, reach: 0, halo: 0.3 });
    }
  }
}

/** A cave where nobody has hung a lamp. */
export const GLOWWORM_CAVE: Style = {
  ...CAVE,
  decorations: [stalactites, glowworms, dripColumns, scree(sprout)],
  lamps: { ...CAVE.lamps, wall: fixtures(FUNGUS_GLOWS, shelfFungi), strength: 2.4, flicker: 0.03 },
};
