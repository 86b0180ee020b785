import type { Corner } from "../../sculpting/outline.ts";
import { dripColumns, scree, stalactites } from "../cavern.ts";
import { frieze } from "../inlays.ts";
import { fixtures } from "../lamps.ts";
import type { Paint } from "../mesh-builder.ts";
import { sashWindow } from "../outside.ts";
import type { RoomDraft } from "../room-draft.ts";
import type { LampStyle, Style } from "../style.ts";
import { architrave, band, beams, cornerColumns, cornice, moonWindows, vaultRibs } from "../trim.ts";
import { CELLAR } from "./cellar.ts";
import { CRYSTAL } from "./crystal.ts";
import { BLACK_IRON, OIL_LIGHT, oilLantern } from "./lantern.ts";
import { LIBRARY } from "./library.ts";

// The indoor scenes of written worlds.

const OAK: Paint = { layer: "timber", tint: 0x8a6444 };
const PAINTED: Paint = { layer: "timber", tint: 0x7c9c98 };
const PLASTER: Paint = { layer: "plaster" };
const MARBLE: Paint = { layer: "dressed", tint: 0xe4dccc };
const LIMESTONE: Paint = { layer: "limestone" };
const JOIST: Corner[] = [
  [0, 0.09],
  [-0.22, 0.09],
  [-0.22, -0.09],
  [0, -0.09],
];

const OIL_LAMPS: LampStyle = {
  wall: fixtures([OIL_LIGHT], (sculpt, colour) => {
    sculpt.rod([0, 0.42, -0.15], [0, 0.42, 0.36], [0.016, 0.016], BLACK_IRON);
    sculpt.rod([0, 0.1, -0.05], [0, 0.42, 0.16], [0.012, 0.012], BLACK_IRON);
    oilLantern(sculpt, colour, [0, 0.13, 0.33], 3.7);
  }),
  hanging: fixtures([OIL_LIGHT], (sculpt, colour) => oilLantern(sculpt, colour, [0, -0.27, 0], 4.2)),
  hungIn: ["corridor", "chamber"],
  strength: 4.7,
  flicker: 0.07,
};

/** The evening shows at a window in each blank wall, wherever no prop is in the way. */
function windows(draft: RoomDraft): void {
  const pane: Paint = { layer: "water", glow: 1, scale: 3 };
  for (const wall of draft.walls) {
    draft.builder.frame = wall;
    const places = wall.doorway || draft.plan.shape === "corridor" ? [] : [0, -1.75, 1.75];
    const x = places.find(
      (place) => Math.abs(place) + 0.72 < wall.halfLength && draft.isFree(place - 0.72, place + 0.72),
    );
    if (x !== undefined)
      sashWindow(draft.builder, pane, x, 1.72, { layer: "dressed", tint: 0xb04a40, turned: true });
  }
}

export const HOUSE: Style = {
  ...CELLAR,
  wall: PLASTER,
  floor: { layer: "boards", tint: 0xb08454 },
  ceiling: { layer: "boards", tint: 0xc8a880 },
  trim: OAK,
  roof: "flat",
  arch: { spring: 2.7, rise: 0 },
  medallion: "rug",
  stain: undefined,
  decorations: [
    architrave(PAINTED, 0.18, 0.1),
    cornerColumns(OAK, ({ height }) => height - 0.2),
    windows,
    beams(OAK, JOIST, 1, 1),
    cornice(OAK, 0.3, 0.14),
    band({ ...OAK, turned: true }, 3, 3.16, 0.05),
    frieze("apples", 2.72, 3),
    band({ ...PAINTED, turned: true }, 0.92, 1, 0.04),
    band({ ...PAINTED, layer: "boards", turned: true }, 0, 0.92, 0.02),
  ],
  lamps: { ...OIL_LAMPS, strength: 3.5 },
  air: { ...CELLAR.air, dusk: [0.11, 0.18, 0.38], kindled: [0.12, 0.14, 0.24], spill: [0.28, 0.24, 0.25] },
};

export const HALL: Style = {
  ...CELLAR,
  wall: { layer: "ashlar" },
  floor: { layer: "chequer" },
  ceiling: { layer: "starred" },
  trim: MARBLE,
  stain: undefined,
  runner: LIBRARY.runner,
  medallion: "rug",
  decorations: [
    architrave(MARBLE, 0.3, 0.14),
    cornerColumns(MARBLE, (draft) => (draft.roofed ? draft.vaultAt(1) : draft.height)),
    vaultRibs(MARBLE),
    moonWindows(MARBLE, 0.7),
    band(MARBLE, 0.85, 0.95, 0.045),
    frieze("scrolls", 2.9, 3.25),
    band({ layer: "panelling" }, 0, 0.85, 0.03),
  ],
  lamps: { ...OIL_LAMPS, strength: 5.5 },
  door: LIBRARY.door,
  air: { ...CELLAR.air, kindled: [0.15, 0.19, 0.33], spill: [0.32, 0.29, 0.33] },
};

export const CAVE: Style = {
  ...CRYSTAL,
  wall: LIMESTONE,
  floor: { layer: "sand", tint: 0xd8c8b0 },
  ceiling: LIMESTONE,
  trim: { layer: "dressed", tint: 0xbca88c },
  runner: undefined,
  decorations: [stalactites, dripColumns, scree()],
  lamps: { ...OIL_LAMPS, hungIn: [], strength: 5.5 },
  air: CELLAR.air,
};
