/** The names by which a world says what form a room has, how large it is, and what the time of day is. */

/** Those that the rooms of a maze can have. */
export const GRID_PLANS = [
  "square",
  "octagon",
  "round",
  "ell",
  "cross",
  "gallery",
  "grotto",
  "court",
  "dais",
  "balcony",
] as const;
export type GridPlan = (typeof GRID_PLANS)[number];

export const INDOOR_PLANS = [...GRID_PLANS, "crawl", "canyon", "pit", "shaft", "shore", "stair"] as const;
export type IndoorPlan = (typeof INDOOR_PLANS)[number];

/** Out of doors a `square` is a town's. */
export const OUTDOOR_PLANS = [
  "lane",
  "meadow",
  "clearing",
  "bridge",
  "shore",
  "hilltop",
  "hollow",
  "yard",
  "park",
  "street",
  "square",
] as const;
export type OutdoorPlan = (typeof OUTDOOR_PLANS)[number];

export type PlanName = IndoorPlan | OutdoorPlan;

export const ROOM_SIZES = ["small", "medium", "large"] as const;
export type RoomSize = (typeof ROOM_SIZES)[number];

export const TIMES_OF_DAY = ["dawn", "day", "dusk", "night"] as const;
export type TimeOfDay = (typeof TIMES_OF_DAY)[number];

/** Scenery of open country that is no thing of the world. */
export const COUNTRY_FEATURES = [
  "stream",
  "streambed",
  "river",
  "sea",
  "pond",
  "islands",
  "piers",
  "ducks",
  "hills",
  "cliff",
  "sand",
  "dirt",
  "highway",
  "railway",
  "terraces",
  "spires",
  "gateposts",
  "churchyard",
  "stalls",
  "washing",
  "maze",
  "orchard",
  "corn",
  "wheat",
  "vegetables",
  "flowers",
  "bluebells",
  "ferns",
] as const;
export type CountryFeature = (typeof COUNTRY_FEATURES)[number];

export function isIndoorPlan(plan: string | undefined): plan is IndoorPlan {
  return INDOOR_PLANS.some((one) => one === plan);
}

export function isOutdoorPlan(plan: string | undefined): plan is OutdoorPlan {
  return OUTDOOR_PLANS.some((one) => one === plan);
}

/** A written world has other plans too, which its map shows as squares. */
export function isGridPlan(plan: string | undefined): plan is GridPlan {
  return GRID_PLANS.some((one) => one === plan);
}
