/** The scenery kit: the names by which a world says how it looks. The view has a model for each. */

/** The scenes of the maze's wings. Generator 1 shuffles exactly these, in this order. */
export const WING_SCENES = ["cellar", "library", "crystal", "garden", "clockwork"] as const;
export type WingScene = (typeof WING_SCENES)[number];

/** Under a wide sky, with the land in view on every side. */
const OUTDOOR_SCENES = ["road", "field", "forest", "stream", "street"] as const;

export const SCENES = [...WING_SCENES, ...OUTDOOR_SCENES, "house", "hall", "cave"] as const;
export type Scene = (typeof SCENES)[number];

export type Shape = "corridor" | "chamber" | "hall" | "stairwell";

/**
 * Where a prop goes: mid-hall, on the floor with its back to a wall, on a wall, flat underfoot, overhead in a beam's
 * way, or, for a building or the like, on a plot of its own beside an outdoor room.
 */
export type Spot = "centre" | "standing" | "hung" | "flat" | "overhead" | "backdrop";

export const PROP_SPOTS = {
  well: "centre",
  "great-cask": "centre",
  orrery: "centre",
  "book-tower": "centre",
  "great-crystal": "centre",
  "giant-mushroom": "centre",
  "great-tree": "centre",
  fountain: "centre",
  "great-clock": "centre",
  carousel: "centre",

  barrels: "standing",
  crates: "standing",
  sacks: "standing",
  "jar-shelf": "standing",
  herbs: "hung",
  bookcase: "standing",
  desk: "standing",
  armchair: "standing",
  globe: "standing",
  portrait: "hung",
  crystals: "standing",
  stalagmites: "standing",
  mushrooms: "standing",
  "mine-cart": "standing",
  fossil: "hung",
  bench: "standing",
  topiary: "standing",
  sundial: "standing",
  beehive: "standing",
  roses: "hung",
  workbench: "standing",
  boiler: "standing",
  "longcase-clock": "standing",
  gears: "standing",
  gauges: "hung",

  note: "hung",
  plaque: "hung",
  drawing: "hung",
  banner: "hung",

  "vending-machine": "standing",
  vault: "standing",
  plate: "flat",
  bell: "standing",
  mural: "hung",
  coffer: "standing",
  wheel: "hung",
  basin: "standing",
  "music-box": "standing",
  moonflower: "standing",
  pump: "standing",
  nest: "standing",
  postbox: "standing",
  "slide-warning": "standing",
  signpost: "standing",
  rubble: "standing",

  beacon: "overhead",
  mirror: "overhead",
  lens: "overhead",
  "hanging-cage": "overhead",
  "raised-lantern": "overhead",
  dial: "standing",
  sluice: "standing",
  "crank-post": "standing",
  bookend: "standing",
  "rolling-cask": "standing",
  turntable: "flat",

  barn: "backdrop",
  farmhouse: "backdrop",
  pasture: "backdrop",
  cornfield: "backdrop",
  "covered-bridge": "backdrop",
  "long-bridge": "backdrop",
  mill: "backdrop",
  windmill: "backdrop",
  church: "backdrop",
  schoolhouse: "backdrop",
  cabin: "backdrop",
  "brick-house": "backdrop",
  shop: "backdrop",
  mansion: "backdrop",
  "market-house": "backdrop",
  magazine: "backdrop",
  smithy: "backdrop",
  locomotive: "backdrop",
  cliff: "backdrop",
  waterfall: "backdrop",

  buggy: "centre",
  statue: "centre",
  campfire: "centre",
  skeleton: "centre",
  mammoth: "centre",
  hatchling: "standing",
  armour: "standing",
  sarcophagus: "standing",
  plinth: "standing",
  tub: "standing",
  banister: "standing",
  telephone: "hung",
  lever: "hung",
  "market-stall": "standing",
  "hay-bales": "standing",
  tree: "standing",
  "apple-tree": "standing",
  boulder: "standing",
  "lamp-post": "standing",
  mailbox: "standing",
  table: "standing",
  fireplace: "standing",
  bed: "standing",
  counter: "standing",
  anvil: "standing",
  "spinning-wheel": "standing",
  "printing-press": "standing",
  pillory: "standing",
  "stone-pipes": "standing",
  mussel: "standing",
  quilt: "hung",
  pool: "flat",
  grate: "flat",

  picture: "hung",
} as const satisfies Record<string, Spot>;
export type PropModel = keyof typeof PROP_SPOTS;

export const ITEM_MODELS = [
  "key",
  "coin",
  "bun",
  "letter",
  "yarn",
  "crank",
  "watering-can",
  "lantern-frame",
  "lantern-glass",
  "lantern-burner",
  "lantern-cap",
  "lantern-wick",
  "great-lantern",
  "gem",
  "crown",
  "goblet",
  "pearl",
  "bucket",
  "planet",
  "shard",
  "acorn",
  "cog",
  "book",
  "scroll",
  "quilt-square",
  "quilt",
  "pie",
  "pretzel",
  "apple",
  "basket",
  "bottle",
  "jar",
  "lamp",
  "candle",
  "cage",
  "bird",
  "rod",
  "hammer",
  "horseshoe",
  "rope",
  "hat",
  "drum",
  "ring",
  "egg",
  "nugget",
  "flower",
  "bundle",
  "torch",
  "coat",
  "bag",
  "spade",
  "ball",
] as const;
export type ItemModel = (typeof ITEM_MODELS)[number];

export const FIGURE_MODELS = [
  "adventurer",
  "mapmaker",
  "gatekeeper",
  "magpie",
  "watchman",
  "cat",
  "man",
  "woman",
  "child",
  "dog",
  "horse",
  "dragon",
] as const;
export type FigureModel = (typeof FIGURE_MODELS)[number];

/** `active` is a gadget that has done its job: a wheel turned, a landmark made whole. */
export type Pose = "active" | "sitting" | "sleeping" | "sniffing" | "guarding";

export const COLOURS = {
  red: "#d9483b",
  blue: "#3f7fe0",
  green: "#3fae62",
  violet: "#9b62d9",
  gold: "#f0b93c",
  silver: "#c9d3df",
} as const;
export type Colour = keyof typeof COLOURS;

export const EMBLEMS = ["sun", "moon", "star", "leaf", "heart", "diamond"] as const;
export type Emblem = (typeof EMBLEMS)[number];

/** A colour never stands alone as a clue: its emblem says the same. */
export interface Mark {
  readonly colour: Colour;
  readonly emblem: Emblem;
}

/** Other forms that some props have. A model ignores one that is not its own. */
export const VARIANTS = [
  "white",
  "stone",
  "oxblood",
  "college",
  "capitol",
  "manor",
  "courthouse",
  "clock-tower",
  "tavern",
  "cloister",
  "gabled",
  "clock-shop",
  "station",
  "workshop",
  "brewery",
  "gaol",
  "porch",
  "monument",
  "horses",
  "willow",
  "pine",
  "maple",
  "blossom",
] as const;
export type ModelVariant = (typeof VARIANTS)[number];

export interface Look<Model extends string> {
  readonly model: Model;
  readonly variant?: ModelVariant;
  readonly colour?: Colour;
  /** One on a key, its door or a bell; a row of them on a mural. */
  readonly marks?: readonly Mark[];
}

/** A `gate` stands between wings, a `shortcut` is bolted on one side, and a `talking` door has a face. */
const HINGED_DOOR_MODELS = ["plain", "gate", "shortcut", "talking"] as const;

/** Ways over water, each with the tides at which it can be crossed: 0 is low water, 1 half and 2 high. */
export const CROSSING_TIDES = { ford: [0], stones: [0, 1], punt: [1, 2], raft: [2] } as const;
export type CrossingModel = keyof typeof CROSSING_TIDES;

/** Doors that a mechanism moves, which look the same in every scene. A `drum` is the wall of a turning room. */
export const DRIVEN_DOOR_MODELS = [
  "light-gate",
  "grille",
  "shutter",
  "portcullis",
  "hedge",
  "drum",
  "fold",
  "ford",
  "stones",
  "punt",
  "raft",
] as const;
export type DrivenDoorModel = (typeof DRIVEN_DOOR_MODELS)[number];

export const DOOR_MODELS = [...HINGED_DOOR_MODELS, ...DRIVEN_DOOR_MODELS] as const;
export type DoorModel = (typeof DOOR_MODELS)[number];

/** What is seen of a passage that does not simply open into the next room. */
export const MOUTHS = ["dark", "chute", "daylight", "fold"] as const;
export type Mouth = (typeof MOUTHS)[number];

export function isOutdoors(scene: Scene | undefined): boolean {
  return OUTDOOR_SCENES.some((outdoors) => outdoors === scene);
}

export function isPropModel(model: string): model is PropModel {
  return Object.hasOwn(PROP_SPOTS, model);
}

export function isDrivenDoorModel(model: string | undefined): model is DrivenDoorModel {
  return DRIVEN_DOOR_MODELS.some((driven) => driven === model);
}

export function isCrossingModel(model: string | undefined): model is CrossingModel {
  return model !== undefined && Object.hasOwn(CROSSING_TIDES, model);
}
