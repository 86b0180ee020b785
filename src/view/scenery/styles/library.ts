import { DOORWAY_HALF_WIDTH, flatDistance } from "../../../plan/measures.ts";
import type { Triple } from "../../models/model.ts";
import type { Corner } from "../../sculpting/outline.ts";
import type { Part, Sculpt } from "../../sculpting/sculpt.ts";
import { SHELVES_PER_TILE, TILE_METRES } from "../../textures/layers.ts";
import { LEAF_HEIGHT, LEAF_WIDTH, type Leaf } from "../doors.ts";
import { roundel, strip } from "../inlays.ts";
import { fixtures } from "../lamps.ts";
import { type Paint, steps } from "../mesh-builder.ts";
import { roofLight } from "../roof-light.ts";
import type { RoomDraft } from "../room-draft.ts";
import { box } from "../solids.ts";
import type { Style } from "../style.ts";
import {
  architrave,
  band,
  beams,
  cornerColumns,
  cornice,
  hasClerestory,
  moonWindows,
  vaultRibs,
} from "../trim.ts";
import { alongFoot } from "../wall-pieces.ts";

const WALNUT: Paint = { layer: "timber", tint: 0x84593c };
const WALNUT_RAIL: Paint = { ...WALNUT, turned: true };
const GILDED: Paint = { layer: "polished", tint: 0xd9ab4e };
const BRASS: Part = { colour: "#d9ab4e", finish: "metal", sides: 6 };
const SHELF = TILE_METRES.books / SHELVES_PER_TILE;
/** The edge of a shelf is too thin to show how coarsely it is lit. */
const SHELF_MESH_METRES = 1.2;
const SLIM_METRES = 0.48;
const BAY_METRES = 1.5;
const CORNICE_METRES = 0.34;
const BEAM: Corner[] = [
  [0, 0.13],
  [-0.16, 0.13],
  [-0.24, 0.07],
  [-0.24, -0.07],
  [-0.16, -0.13],
  [0, -0.13],
];

function bookcase(draft: RoomDraft, from: number, to: number, firstShelf: number, lastShelf: number): void {
  const { builder } = draft;
  const [bottom, top] = [firstShelf * SHELF, lastShelf * SHELF];
  const [along, up] = [draft.luck() * 9, Math.floor(draft.luck() * SHELVES_PER_TILE) * SHELF];
  builder.sheet({ layer: "books" }, steps(from, to), steps(bottom, top), (x, y) => [
    x,
    y,
    0.03,
    x + along,
    y + up,
  ]);
  for (let shelf = firstShelf; shelf <= lastShelf; shelf++) {
    const y = shelf * SHELF;
    box(builder, WALNUT_RAIL, [from, y - 0.04, 0], [to, y, 0.09], y < 1.7 ? "fu" : "fd", SHELF_MESH_METRES);
  }
  strip(builder, "scrolls", [from, top, 0.09], [to, top + 0.2]);
  box(builder, WALNUT_RAIL, [from, top, 0], [to, top + 0.2, 0.09], "u", SHELF_MESH_METRES);
  // From the stairs, the lowest shelf is seen from its open side.
  if (draft.roofed)
    draft.facings.add(builder.frame, { left: from, right: to, bottom: bottom - 0.04, top: top + 0.2 });
  for (const x of [from, to - 0.05]) {
    box(builder, WALNUT, [x, bottom - 0.04, 0], [x + 0.05, top + 0.2, 0.105], "flr");
  }
}

/** Shelves wherever no prop needs the wall, and where there is height for it a second tier, which leaves room for any windows. */
function shelves(draft: RoomDraft): void {
  const { builder } = draft;
  if (!draft.roofed) {
    // Beside the stairs, each bay starts above the flight that passes it.
    for (const flight of [0, 1]) {
      builder.frame = draft.fromEntrance(flight + 1);
      for (const [bay, left] of [-2.9, -1.6, 0.45, 1.75].entries()) {
        bookcase(draft, left, left + 1.15, flight * 5 + ([2, 4, 6, 7][bay] ?? 0), 14);
      }
    }
    return;
  }
  for (const { frame, from, to, inPassage } of draft.stretches) {
    builder.frame = frame;
    const margin = (x: number): number => (Math.abs(x) === DOORWAY_HALF_WIDTH ? 0.3 : 0.16);
    const [start, end] = [from + margin(from), to - margin(to)];
    if (end - start < 0.7) continue;
    const posts = to - from > 4 ? [start, -0.7, 0.7, end] : steps(start, end, BAY_METRES + 0.4);
    // A prop in the middle of a short wall leaves room only for a slim case on each side, and a window over it.
    if (!inPassage && posts.length < 4 && from === -to && !draft.isFree(0, 0)) {
      for (const left of [start, end - SLIM_METRES])
        if (draft.isFree(left, left + SLIM_METRES)) bookcase(draft, left, left + SLIM_METRES, 2, 7);
      if (draft.lamps.every(({ at }) => flatDistance(at, frame) > 0.8))
        roundel(draft, "rose", GILDED, 2.6, 0.33);
      continue;
    }
    for (const [index, left] of posts.slice(0, -1).entries()) {
      const right = posts[index + 1] ?? left;
      // The middle of a wall has no books, as a rest for the eye.
      if (posts.length === 4 && index === 1) {
        if (draft.isFree(left, right)) roundel(draft, "rose", GILDED, 2, 0.52);
      } else if (draft.isFree(left, right)) bookcase(draft, left, right, 2, inPassage ? 6 : 7);
    }
  }
  const last = Math.floor((draft.eaves - CORNICE_METRES) / SHELF);
  if (last < 10) return;
  for (const wall of draft.builtWalls) {
    const { halfLength } = wall;
    builder.frame = wall;
    box(builder, WALNUT_RAIL, [-halfLength, 3, 0], [halfLength, 3.16, 0.2], "fdu");
    draft.facings.add(wall, { left: -halfLength, right: halfLength, bottom: 3, top: 3.16 });
    const [inner, end] = [hasClerestory(draft) ? 1.1 : 0, halfLength - 0.16];
    if (end - inner < 0.3) continue;
    if (inner === 0) bookcase(draft, -end, end, 8, last);
    else for (const from of [-end, inner]) bookcase(draft, from, from + end - inner, 8, last);
  }
}

/** Books that were never put back. */
function pile(draft: RoomDraft): void {
  const bindings = [0xb03c38, 0x3c7c58, 0xd0a050, 0x3c60a0];
  const first = Math.floor(draft.luck() * 9);
  for (let book = 0; book < 2 + (first % 4); book++) {
    const [x, y] = [draft.luck() * 0.08, book * 0.085];
    const paint: Paint = { layer: "dressed", tint: bindings[(first + book) % bindings.length] };
    box(draft.builder, paint, [x - 0.2, y, 0.04], [x + 0.14, y + 0.075, 0.24 + x], "flru");
  }
}

function shadedLamp(sculpt: Sculpt, colour: string, [x, y, z]: Triple, size: number): void {
  const shade: Corner[] = [
    [size, 0],
    [size * 0.85, size * 0.45],
    [size * 0.45, size * 0.8],
    [0, size * 0.9],
  ];
  const at = [x, y, z] as const;
  sculpt.lathe(shade, { colour: "#23834c", glow: 1, sides: 10, at });
  sculpt.cylinder(size * 1.03, size * 1.03, 0.02, { ...BRASS, sides: 10, at });
  sculpt.ball(size * 0.5, { colour: "#fff0c0", glow: 1, sides: 8, at, scale: [1, 0.75, 1] });
  sculpt.light({ at: [x, y - 0.08, z], colour, reach: 3 + size * 6 });
}

function sconce(sculpt: Sculpt, colour: string): void {
  sculpt.cylinder(0.07, 0.07, 0.24, { ...BRASS, at: [0, 0.3, 0.02], turn: [Math.PI / 2, 0, 0] });
  sculpt.ring(0.15, 0.016, { ...BRASS, at: [0, 0.3, 0.27], turn: [0, Math.PI / 2, 0] }, Math.PI);
  shadedLamp(sculpt, colour, [0, 0.14, 0.42], 0.18);
}

function panelled({ sculpt, joint, x }: Leaf): void {
  const wood = { finish: "wood", joint } as const;
  sculpt.box([LEAF_WIDTH - 0.008, LEAF_HEIGHT, 0.07], { ...wood, colour: "#6b3f24", at: [x(0.5), 1.1, 0] });
  for (const [y, height] of [
    [0.48, 0.62],
    [1.55, 1],
  ] as const) {
    const at = [x(0.52), y, 0] as const;
    sculpt.box([0.66, height + 0.04, 0.08], { colour: "#b98f45", finish: "metal", joint, at });
    sculpt.box([0.62, height, 0.086], { ...wood, colour: "#452615", at });
    sculpt.box([0.48, height - 0.14, 0.11], { ...wood, colour: "#80502c", at });
  }
}

const LAMPLIGHT = "#ffcf8a";

export const LIBRARY: Style = {
  wall: { layer: "damask", tint: 0x4c9c84 },
  floor: { layer: "parquet" },
  ceiling: { layer: "starred" },
  trim: WALNUT,
  stairs: {
    tread: { layer: "carpet" },
    handrail: GILDED,
    wall: { layer: "panelling" },
  },
  roof: "flat",
  arch: { spring: 2.7, rise: 0 },
  runner: { paint: { layer: "carpet" }, edge: { layer: "dressed", tint: 0xc89c4c }, halfWidth: 0.5 },
  medallion: "rug",
  decorations: [
    architrave(WALNUT, 0.24, 0.14),
    cornerColumns(WALNUT, ({ height }) => height - 0.3),
    shelves,
    alongFoot(1.7, pile),
    moonWindows(WALNUT, 0.75),
    roofLight(WALNUT),
    beams(WALNUT, BEAM, 1.7, 2),
    vaultRibs(WALNUT),
    cornice(WALNUT, CORNICE_METRES, 0.28),
    band({ ...WALNUT_RAIL, tint: 0x6a4026 }, 0, 0.2, 0.04),
    band({ layer: "panelling", scale: 0.85 }, 0.2, 0.77, 0.02),
    band(GILDED, 0.77, 0.82, 0.028),
  ],
  lamps: {
    wall: fixtures([LAMPLIGHT], sconce),
    hanging: fixtures([LAMPLIGHT], (sculpt, colour) => shadedLamp(sculpt, colour, [0, -0.25, 0], 0.3)),
    hungIn: ["corridor", "chamber"],
    strength: 6.8,
    flicker: 0.03,
  },
  door: {
    leaf: panelled,
    frame: { colour: "#6b3f24", finish: "wood" },
    transom: { colour: "#3f8f62", finish: "glass", glow: 0.35 },
  },
  air: {
    dusk: [0.22, 0.46, 1.35],
    kindled: [0.26, 0.36, 0.68],
    spill: [0.66, 0.56, 0.48],
    fog: [0.05, 0.085, 0.125],
    motes: { colour: [0.6, 0.5, 0.3], size: 0.014, roaming: 0.2 },
  },
};
