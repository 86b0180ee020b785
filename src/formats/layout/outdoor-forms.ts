import type { PropModel, Scene } from "../../world/kit.ts";
import { type CountryFeature, isOutdoorPlan, type OutdoorPlan, type RoomSize } from "../../world/places.ts";
import type { RoomSpec } from "../../world/room.ts";
import { CueReader } from "./cues.ts";

const PLAN_CUES = new CueReader<OutdoorPlan>({
  lane: "lane highway pike track trail crossroads",
  meadow: "meadow field pasture prairie plain desert",
  clearing: "clearing glade wood woods grove thicket",
  bridge: "bridge viaduct footbridge",
  shore: "shore beach riverbank lakeside seaside coast quay harbour harbor dock",
  hilltop: "hilltop summit peak knoll ridge overlook top_of mountaintop",
  hollow: "hollow valley depression sinkhole gully ravine dell gorge",
  yard: "yard farm farmyard barnyard",
  park: "park lawn garden",
  street: "street avenue alley",
  square: "square plaza courtyard marketplace quad",
});

/** A text that only mentions one of these is not taken to be set there. */
const NEEDS_NAMING: readonly OutdoorPlan[] = ["bridge", "street", "square"];

/** Rooms whose words suggest no plan take these in turn. */
const USUAL_PLANS: Partial<Record<Scene, readonly OutdoorPlan[]>> = {
  road: ["lane"],
  field: ["meadow"],
  forest: ["clearing"],
  stream: ["meadow", "hollow"],
  street: ["street"],
};

const SIZE_CUES = new CueReader<RoomSize>({
  small: "small little narrow tiny cramped",
  large: "large great wide broad vast huge",
});

const FEATURE_CUES = new CueReader<CountryFeature>({
  stream: "stream brook creek ford rivulet",
  streambed: "streambed riverbed",
  river: "river lake",
  sea: "sea ocean",
  pond: "pond millpond",
  islands: "island",
  piers: "stone_piers",
  ducks: "duck goose geese swan",
  hills: "hill mountain",
  cliff: "cliff precipice",
  sand: "beach desert dune",
  dirt: "bare_dirt bare_earth mud",
  highway: "highway motorway",
  railway: "railway railroad",
  terraces: "brick_streets main_street alley avenue downtown",
  spires: "spires skyline",
  gateposts: "gatepost",
  churchyard: "churchyard graveyard",
  stalls: "stalls fairground",
  washing: "washing_line clothesline laundry",
  maze: "maze",
  orchard: "orchard",
  corn: "corn cornfield",
  wheat: "wheat barley oats",
  vegetables: "turnip tomatoes cabbage potatoes vegetable",
  flowers: "flower rose clover daisies",
  bluebells: "bluebell",
  ferns: "fern ferny bracken",
});

const FEATURES_OF_PROPS: Partial<Record<PropModel, CountryFeature>> = {
  mill: "stream",
  waterfall: "stream",
  locomotive: "railway",
};

/** The scene for a room that names an outdoor plan, and whose words suggest none out of doors. */
export const SCENE_OF_PLAN: Readonly<Record<OutdoorPlan, Scene>> = {
  lane: "road",
  meadow: "field",
  clearing: "forest",
  bridge: "stream",
  shore: "stream",
  hilltop: "field",
  hollow: "forest",
  yard: "field",
  park: "field",
  street: "street",
  square: "street",
};

function planOf({ name, scene = "field" }: RoomSpec, text: string, ordinal: number): OutdoorPlan {
  const [named] = PLAN_CUES.read(name);
  // Only the opening of a text says where one is. The rest may be of what lies round about.
  const [opening = ""] = text.split(/[.!?]/);
  const told = PLAN_CUES.read(opening).find((plan) => scene !== "street" && !NEEDS_NAMING.includes(plan));
  const usual = USUAL_PLANS[scene] ?? [];
  return named ?? told ?? usual[ordinal % usual.length] ?? "meadow";
}

function featuresOf(
  room: RoomSpec,
  plan: OutdoorPlan,
  text: string,
  props: readonly PropModel[],
): CountryFeature[] {
  const details = (room.details ?? []).flatMap(({ names }) => names);
  const features = new Set([
    ...FEATURE_CUES.read([room.name, text, ...details].join(". ")),
    ...props.flatMap((model) => FEATURES_OF_PROPS[model] ?? []),
  ]);
  const hasWater = ["bridge", "shore"].includes(plan) || features.has("streambed") || features.has("river");
  if (room.scene === "stream" && !hasWater) features.add("stream");
  return [...features];
}

/** The plan, size and scenery that the author gave a room, or else that its words suggest. */
export function outdoorFormOf(
  room: RoomSpec,
  text: string,
  props: readonly PropModel[],
  ordinal: number,
): Pick<RoomSpec, "plan" | "size" | "scenery"> {
  const plan = isOutdoorPlan(room.plan) ? room.plan : planOf(room, text, ordinal);
  return {
    plan,
    size: room.size ?? SIZE_CUES.read(room.name)[0] ?? "medium",
    scenery: room.scenery ?? featuresOf(room, plan, text, props),
  };
}
