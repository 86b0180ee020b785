import { isOutdoors, PROP_SPOTS, type PropModel, type Scene } from "../../world/kit.ts";
import { CueReader } from "./cues.ts";

export const PROP_CUES = new CueReader<PropModel>({
  barn: "barn stable silo",
  farmhouse: "farmhouse house",
  pasture: "pasture cow cattle sheep",
  cornfield: "corn cornfield crop wheat",
  "brick-house": "brick_house brick_building",
  "covered-bridge": "covered_bridge",
  "long-bridge": "bridge viaduct",
  mill: "mill millrace",
  windmill: "windmill",
  church: "church chapel steeple",
  schoolhouse: "school schoolhouse",
  cabin: "cabin cottage hut shed building",
  shop: "shop store tavern inn",
  mansion: "mansion palace castle capitol",
  locomotive: "train locomotive railway railroad",
  cliff: "cliff cave cavern slit",
  waterfall: "waterfall",
  well: "wishing_well old_well stone_well well_house",
  fountain: "fountain",
  statue: "statue monument",
  campfire: "campfire bonfire",
  buggy: "buggy carriage wagon",
  "market-stall": "stall market",
  "hay-bales": "hay straw",
  "apple-tree": "orchard",
  tree: "tree oak",
  boulder: "boulder rock",
  rubble: "rubble debris cobble",
  stalagmites: "stalagmite stalactite",
  crystals: "crystal",
  mushrooms: "mushroom toadstool",
  table: "table",
  desk: "desk",
  bed: "bed",
  fireplace: "fireplace hearth stove",
  counter: "counter",
  bookcase: "bookcase bookshelf bookshelves shelves",
  armchair: "armchair chair sofa couch throne",
  bench: "bench",
  barrels: "barrel cask",
  crates: "crate box boxes",
  sacks: "sack",
  coffer: "chest",
  anvil: "anvil forge",
  "longcase-clock": "clock",
  signpost: "signpost",
  note: "note scrawled",
  plaque: "plaque inscription sign",
  portrait: "portrait painting",
  banner: "banner tapestry flag",
  roses: "rose",
  pool: "pool puddle spring",
  grate: "grate",
});

/** What a room with few props of its own is furnished with, so that it is never bare. */
const STAPLES: Readonly<Record<Scene, readonly PropModel[]>> = {
  road: ["tree", "boulder", "hay-bales"],
  field: ["hay-bales", "tree", "beehive"],
  forest: ["tree", "mushrooms", "boulder"],
  stream: ["boulder", "tree", "mushrooms"],
  street: ["bench", "barrels", "market-stall"],
  house: ["table", "fireplace", "armchair", "bookcase"],
  hall: ["banner", "bench", "longcase-clock"],
  cave: ["stalagmites", "boulder", "mushrooms", "rubble"],
  cellar: ["barrels", "crates", "sacks"],
  library: ["bookcase", "desk", "globe"],
  crystal: ["crystals", "stalagmites"],
  garden: ["topiary", "bench", "roses"],
  clockwork: ["gears", "workbench", "boiler"],
};

/** Out of doors a bed is a stream's, and a table is a water table. */
const INDOOR_PROPS: readonly PropModel[] = [
  "bed",
  "table",
  "desk",
  "fireplace",
  "bookcase",
  "armchair",
  "portrait",
  "longcase-clock",
];

/** Out of doors, what is only seen from here is not here. */
const SEEN_AFAR = /\b(?:can see|in the distance)\b[^.!?]*/gi;

const MOST_INFERRED = 3;
const FEWEST_PROPS = 2;

/** The props that a room's words mention and its scene has a place for. `ordinal` varies the staples. */
export function dressingFor(text: string, scene: Scene, ordinal: number): PropModel[] {
  const suits = (model: PropModel): boolean =>
    isOutdoors(scene)
      ? !INDOOR_PROPS.includes(model)
      : PROP_SPOTS[model] !== "backdrop" && model !== "tree" && model !== "apple-tree";
  const cues = new Set(PROP_CUES.read(isOutdoors(scene) ? text.replace(SEEN_AFAR, "") : text));
  // A brick house is also called a house, or a building.
  if (cues.has("brick-house")) for (const model of ["cabin", "farmhouse"] as const) cues.delete(model);
  const mentioned = [...cues].filter(suits).slice(0, MOST_INFERRED);
  const staples = STAPLES[scene];
  const filling = staples.map((_, index) => staples[(ordinal + index) % staples.length] ?? "boulder");
  return [...new Set([...mentioned, ...filling])].slice(0, Math.max(FEWEST_PROPS, mentioned.length));
}
