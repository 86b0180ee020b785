import { HAZE } from "../../shaders/sky.ts";
import {
  hedgerow,
  lampPosts,
  lanes,
  noticeBoards,
  onEdges,
  picketFence,
  railFence,
  stones,
  trees,
  verge,
} from "../bounds.ts";
import { tree, tuft } from "../flora.ts";
import { fixtures } from "../lamps.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { gabledRoof, LIT_PANE, sashWindow } from "../outside.ts";
import { halfBackOf } from "../room-draft.ts";
import { box } from "../solids.ts";
import type { Decoration, Style } from "../style.ts";
import { GARDEN } from "./garden.ts";
import { BLACK_IRON, OIL_LIGHT, oilLantern } from "./lantern.ts";

// The scenes of open country, under the evening sky.

const DIRT: Paint = { layer: "sand", tint: 0xe0bc90 };
const TRODDEN: Paint = { layer: "sand", tint: 0x94a068 };
const COBBLES: Paint = { layer: "gravel", tint: 0xc8c4c4, scale: 3.3 };
const WHEAT: Paint = { layer: "polished", tint: 0xffd468 };
const REEDS: Paint = { layer: "dressed", tint: 0x8ca858 };
const HOUSE_WALLS: readonly Paint[] = [
  { layer: "brick" },
  { layer: "boards", tint: 0xf4ecdc },
  { layer: "boards", tint: 0xe4c47c },
  { layer: "brick", tint: 0xe0d0d0 },
  { layer: "boards", tint: 0x9cb8c4 },
];
const DOOR_PAINT: Paint = { layer: "panelling", scale: 1.1 };

/** Standing wheat on the free land, in rows that rise one behind another. */
const wheat = onEdges((draft, { open, half, beyond, runs }) => {
  for (const [from, to] of runs) {
    for (const x of steps(from, to, 0.28)) tuft(draft, WHEAT, x, -0.25 - draft.luck() * 0.3, 1.05);
  }
  if (beyond !== "free" || open) return;
  const { builder } = draft;
  const rows = [
    [0, -0.9],
    [0.62, -1],
    [0.75, -6.5],
  ] as const;
  for (const x of steps(-half, half, 0.3)) {
    for (const z of [-1, -2.4]) tuft(draft, WHEAT, x + draft.luck() * 0.2, z - draft.luck() * 0.4, 1.15, 3);
  }
  const crop = { layer: "timber", tint: 0xffd460, scale: 0.8 } as const;
  builder.sheet(crop, steps(-half, half, 1.4), rows, (x, [y, z]) => [x, y, z, x, y - z * 0.2]);
  for (const end of [-half, half]) box(builder, crop, [end, 0, -6.5], [end, 0.62, -1], end < 0 ? "l" : "r");
});

/** Running water beyond each blank side, and round the corners where there is room, with reeds on the bank. */
const brook = onEdges((draft, { open, half, beyond, corners, runs }) => {
  const { builder } = draft;
  const pool = (x: number, z: number, wide: number, deep: number): void => {
    for (const [paint, spread, y] of [
      [{ layer: "water" }, 0, -0.004],
      [{ layer: "gravel", tint: 0xb0a898 }, 0.3, -0.016],
    ] as const) {
      builder.sheet(paint, [0, 0.5, 1], steps(0, 2 * Math.PI, Math.PI / 8), (out, angle) => {
        const [across, on] = [
          x + Math.cos(angle) * out * (wide + spread),
          z - Math.sin(angle) * out * (deep + spread),
        ];
        const inRoom = builder.place(across, 0, on);
        return [across, y, on, inRoom.x, inRoom.z];
      });
    }
  };
  if (corners[1] === "free" || corners[1] === "plot") pool(half + 2.2, -2.4, 3.1, 3.1);
  if (!open && beyond !== "outdoors") pool(0, -2, corners.includes("outdoors") ? half : 6, 2.1);
  for (const [from, to] of runs) {
    for (const x of steps(from + 0.2, to - 0.2, 1.1))
      tuft(draft, REEDS, x + draft.luck() * 0.4, -0.15, 1.15, 8);
  }
});

/** A forest needs trees even where other places stand all round it. */
const cornerTrees = onEdges((draft, { corners, open, half, beyond }) => {
  if (corners[1] !== "indoors") tree(draft, half - 0.1, -0.2, 1.05 + draft.luck() * 0.25);
  if (!open && beyond === "outdoors") tree(draft, -1, -0.3, 0.9);
});

const pavement: Decoration = ({ builder, centre, walls }) => {
  const half = Math.max(...walls.map(halfBackOf));
  builder.frame = centre;
  builder.sheet(COBBLES, steps(-half, half, 0.7), steps(half, -half, 0.7), (x, z) => [x, 0, z, x, -z]);
};

/** A house behind the fence on each blank side that has the land for one. */
const houseFronts = onEdges((draft, { open, beyond }) => {
  if (open || beyond !== "free") return;
  const { builder } = draft;
  const wall = HOUSE_WALLS[Math.floor(draft.luck() * HOUSE_WALLS.length)] ?? COBBLES;
  const [half, depth, tall] = [2.6 + draft.luck() * 0.3, 3.4 + draft.luck() * 0.2, draft.luck() < 0.5];
  const eaves = tall ? 4.9 : 3;
  builder.frame = { ...builder.place(0, 0, -1.7 - draft.luck() * 0.3), yaw: builder.frame.yaw };
  for (const x of [-1.7, 1.7]) sashWindow(builder, LIT_PANE, x, 1.65);
  if (tall) for (const x of [-1.7, 0, 1.7]) sashWindow(builder, LIT_PANE, x, 3.8);
  box(builder, DOOR_PAINT, [-0.5, 0, 0], [0.5, 2.1, 0.05], "f");
  box(builder, LIT_PANE, [-0.5, 2.17, 0], [0.5, 2.4, 0.05], "f");
  box(builder, { layer: "timber" }, [-0.62, 0, 0], [0.62, 2.52, 0.03], "f");
  builder.sheet(wall, steps(-half, half, 1.2), steps(-0.05, eaves, 1.5), (x, y) => [x, y, 0, x, y]);
  box(builder, wall, [-half, -0.05, -depth], [half, eaves, 0], "blr", 5);
  gabledRoof(builder, { wall, roof: { layer: "vaulting", tint: 0x9c8c94, scale: 0.8 } }, [
    half,
    eaves,
    depth,
  ]);
});

function country(way: Style["runner"], decorations: readonly Decoration[]): Style {
  return {
    ...GARDEN,
    roof: "country",
    rough: undefined,
    stain: undefined,
    runner: way,
    decorations: [lampPosts, noticeBoards, ...decorations, lanes],
    lamps: { ...GARDEN.lamps, wall: LAMP_POST, strength: 4, flicker: 0.05 },
    air: COUNTRY_AIR,
  };
}

/** Built round its flame, which is how the plan places it. */
const LAMP_POST = fixtures([OIL_LIGHT], (sculpt, colour) => {
  sculpt.rod([0, -2.55, -0.33], [0, 0.5, -0.33], [0.055, 0.03], { ...BLACK_IRON, sides: 5 });
  sculpt.rod([0, 0.3, -0.33], [0, 0.3, 0.08], [0.018, 0.018], BLACK_IRON);
  oilLantern(sculpt, colour, [0, 0, 0], 3.8);
});

export const COUNTRY_AIR: Style["air"] = {
  dusk: [0.4, 0.47, 0.62],
  kindled: [0.4, 0.47, 0.62],
  spill: [0.5, 0.48, 0.55],
  fog: HAZE,
  motes: { colour: [0.6, 0.55, 0.08], size: 0.022, roaming: 0.8 },
};

const TRACK = { paint: DIRT, edge: TRODDEN, halfWidth: 0.85 };
const FOOTPATH = { ...TRACK, halfWidth: 0.55 };

export const ROAD = country(TRACK, [railFence, hedgerow(2.6), verge, trees(1, 0.6)]);
export const FIELD = country(FOOTPATH, [railFence, verge, wheat, trees(0, 0.3)]);
export const FOREST = country(FOOTPATH, [hedgerow(1.3), verge, cornerTrees, trees(4, 0)]);
export const STREAM = country(FOOTPATH, [stones, brook, trees(0, 0.25)]);
export const STREET = country(
  { paint: { layer: "brick", tint: 0xe8d8d0, scale: 1.03 }, edge: { layer: "flagstones" }, halfWidth: 0.75 },
  [picketFence, houseFronts, trees(0, 0.5), pavement],
);
