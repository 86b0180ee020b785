import type { BuildingFeature, CaveFeature, Rock } from "../../world/interiors.ts";
import type { IndoorPlan, RoomSize } from "../../world/places.ts";
import { CueReader } from "./cues.ts";

const ANY_PLAN = {
  octagon: "octagon octagonal",
  round: "round_room round_chamber circular rotunda dome domed tower turret oval side_chamber",
  ell: "bend corner curving curves elbow",
  cross: "junction intersection crossroads crossing crossover transept",
  court: "sunken amphitheatre amphitheater arena",
  dais: "dais throne altar stage podium king queen",
} as const;

export const BUILDING_PLAN_CUES = new CueReader<IndoorPlan>({
  ...ANY_PLAN,
  gallery: "corridor hallway passage passageway tunnel gallery aisle arcade nave cloister market station",
  crawl: "crawlspace duct",
  balcony: "balcony mezzanine overlook overlooking",
  shore: "swimming_pool cistern boathouse",
  square: "cell closet cupboard",
});

export const CAVE_PLAN_CUES = new CueReader<IndoorPlan>({
  ...ANY_PLAN,
  gallery: "corridor passage passageway tunnel gallery mine adit hall",
  crawl: "crawl crawling crawlway squeeze low_passage low_room low_wide",
  canyon: "canyon crevice cleft gorge ravine rift",
  balcony: "chasm fissure abyss precipice ledge overlook overlooking window balcony",
  shaft: "shaft chimney",
  pit: "pit whirlpool twopit brink",
  shore: "lake shore reservoir beach lagoon",
  stair: "stair staircase stairway steps",
  grotto: "grotto cavern lair den maze dead_end",
});

export const SIZE_CUES = new CueReader<RoomSize>({
  small:
    "small little tiny cramped narrow low dead_end closet cupboard nook alcove cell hut attic side_chamber",
  large: `large vast huge great giant enormous immense grand magnificent splendid lofty cavernous hall ballroom
    cathedral market station museum theatre theater auditorium`,
});

export const ROCK_CUES = new CueReader<Rock>({
  limestone: "limestone",
  sandstone: "sandstone orange red_rock red_stone",
  chalk: "chalk marble white_rock white_stone",
  slate: "slate shale coal mist misty",
  granite: "granite pink",
  clay: "clay mud muddy",
  basalt: "basalt obsidian lava volcano volcanic pitch_dark black_rock",
  malachite: "malachite emerald jade green_light green_gemstone green_chamber",
  amethyst: "amethyst violet purple geode",
  ice: "ice icy glacier icicle frost",
});

export const CAVE_FEATURE_CUES = new CueReader<CaveFeature>({
  dripstone: "stalactite stalagmite icicle",
  pipes: "organ pipe",
  flowstone: "flowstone frozen_river curtain drapery",
  columns: "column pillar king",
  slabs: "slab",
  boulders: "boulder debris rubble rockfall broken_rock",
  cobbles: "cobble pebble gravel shingle",
  sand: "sand sandy dust dusty dune",
  mud: "mud muddy",
  ripples: "echo ripple whispering",
  holes: "holes honeycomb twisty",
  shells: "shell fossil",
  frost: "frost stone_flower",
  gems: "gem gemstone crystal jewel geode green_light",
  embers: "ember lava magma volcano volcanic",
  bats: "bat",
  glowworms: "glowworm glow_worm",
  fungi: "fungus fungi mushroom toadstool",
  moss: "moss mossy lichen",
  roots: "root vine",
  skylight: "daylight skylight sunlight beneath underneath ceiling_above hole_above",
  mist: "mist misty fog steam vapour vapor",
  drips: "drip dripping",
  water: "lake reservoir pool pond lagoon",
  stream: "stream brook rivulet channel",
  waterfall: "waterfall cascade tumbles",
  whirlpool: "whirlpool",
  boat: "boat coracle raft canoe",
  paintings: "painting painted",
  writing: "carved scrawled inscription graffiti rune",
  rails: "rail mine miner",
  boots: "boot",
  buttons: "button",
  string: "string twine",
  hoard: "hoard treasure pirate",
  umbrellas: "umbrella",
  darkness: "darkness pitch_dark pitch_black",
  mirror: "mirror",
});

export const BUILDING_FEATURE_CUES = new CueReader<BuildingFeature>({
  rafters: "rafter timber_roof attic loft barn",
  stalls: "stall market bazaar",
  quilts: "quilt tapestry tapestries",
  timetable: "timetable train station departure",
  millwork: "belt chute pulley millstone milling",
  pages: "pressroom damp_page proofs laundry washing",
  banquet: "banquet feast ballroom chandelier dining",
  maps: "maps chart",
});
