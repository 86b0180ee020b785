import type { ModelVariant, PropModel } from "../../world/kit.ts";
import { CueReader } from "./cues.ts";

const WALLS = { white: "white whitewashed", stone: "stone sandstone limestone" } as const;

const VARIANT_CUES: Partial<Record<PropModel, CueReader<ModelVariant>>> = {
  tree: new CueReader({
    willow: "willow",
    pine: "pine fir spruce cedar",
    maple: "maple",
    blossom: "magnolia hawthorn cherry blossom dogwood",
  }),
  barn: new CueReader(WALLS),
  cabin: new CueReader({ stone: WALLS.stone, workshop: "workshop" }),
  farmhouse: new CueReader({ stone: WALLS.stone, tavern: "tavern inn", cloister: "cloister monastery" }),
  "brick-house": new CueReader({ brewery: "brewery factory", gaol: "gaol jail prison", gabled: "store" }),
  shop: new CueReader({ ...WALLS, station: "station", "clock-shop": "clock", gabled: "narrow" }),
  mansion: new CueReader({ college: "college university", capitol: "capitol", manor: "manor" }),
  "market-house": new CueReader({ courthouse: "courthouse town_hall" }),
  church: new CueReader({ ...WALLS, "clock-tower": "clock" }),
  statue: new CueReader({ monument: "monument column" }),
  pasture: new CueReader({ horses: "paddock horse pony ponies" }),
};

/** The form of a model that a prop's name suggests. */
export function variantOf(model: PropModel, name: string): ModelVariant | undefined {
  return VARIANT_CUES[model]?.read(name)[0];
}
