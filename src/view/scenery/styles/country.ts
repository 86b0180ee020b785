import type { Style } from "../style.ts";
import { GARDEN } from "./garden.ts";

/** Open country is built from its landscape. It has a style only for its doors, its lamps' flames and its motes. */
export const COUNTRY: Style = {
  ...GARDEN,
  roof: "country",
  lamps: { ...GARDEN.lamps, strength: 13, flicker: 0.05 },
  air: {
    ...GARDEN.air,
    dusk: [0.5, 0.5, 0.55],
    spill: [0.6, 0.55, 0.55],
    motes: { colour: [0.6, 0.55, 0.08], size: 0.022, roaming: 0.8 },
  },
};
