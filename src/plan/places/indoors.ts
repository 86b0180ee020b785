import { isRocky } from "../../world/interiors.ts";
import { type IndoorPlan, isIndoorPlan, type RoomSize } from "../../world/places.ts";
import type { RoomSpec } from "../../world/room.ts";
import { furnishInterior } from "../furnish-interior.ts";
import type { Point } from "../measures.ts";
import { wallsOf } from "../outline.ts";
import type { Wall } from "../room-plan.ts";
import { terraceFloorAt } from "../terraces.ts";
import { hasPlacesFor } from "../wall-places.ts";
import { type Brief, type Footprint, footprintOf, LEAST_CLEARING } from "./footprints.ts";
import { DOORWAY_WALL_HALF_LENGTH, doorwayIn, passageFloorAt } from "./passages.ts";
import type { Shaper, Shell, WantedOpening } from "./shell.ts";

type BySize = Readonly<Record<RoomSize, number>>;

const HALF_SIZES: Readonly<Record<"rock" | "built", BySize>> = {
  rock: { small: 2.6, medium: 4.2, large: 6.4 },
  built: { small: 2.5, medium: 3.7, large: 5.2 },
};
const HEIGHTS = {
  rock: { small: 3.6, medium: 5.2, large: 9 },
  gallery: { small: 3.3, medium: 3.9, large: 7 },
  lofty: { small: 7, medium: 9, large: 13 },
  crawl: { small: 2.3, medium: 2.35, large: 2.4 },
  house: { small: 3.5, medium: 4, large: 5 },
  built: { small: 3.8, medium: 4.8, large: 7 },
} as const satisfies Record<string, BySize>;
/** A room with something in its middle is wide enough to see that whole from a doorway, and high enough to hold it. */
const ROUND_A_LANDMARK = { half: 5.6, clearing: 2.7, height: 5.6 } as const;
const CLEARING_METRES = { bare: LEAST_CLEARING, flat: 1.9 } as const;
/** Most of such a room is beyond its brink, and the rest is deep enough to see that from. */
const BEFORE_A_BAY: BySize = { small: 3.6, medium: 4.3, large: 5.1 };
const GROWTH = 1.08;
/** A room grows to have a place for so many props along its walls, and no more. */
const MOST_WALL_PROPS = 12;
const PASSAGE_METRES = { rock: [1, 2.2, 1.4, 3, 1.8], built: [0.7, 1.3, 0.7, 1.9, 0.9] } as const;
/** A room with more ways than this has no room for steps to spread in. */
const MOST_WAYS_BY_A_FLIGHT = 8;
/** Each end of a way up or down has half of its steps. */
const FLIGHT = { run: 3.2, rise: 1.44 } as const;

function riseOf({ words }: WantedOpening): number {
  return words.includes("up") ? FLIGHT.rise : words.includes("down") ? -FLIGHT.rise : 0;
}

function heightOf({ scene, staging }: RoomSpec, plan: IndoorPlan, size: RoomSize): number {
  const isLofty = plan === "canyon" || plan === "shaft";
  const inRock = isLofty ? "lofty" : plan === "gallery" || plan === "crawl" ? plan : "rock";
  const built = isLofty ? "lofty" : scene === "house" ? "house" : "built";
  const height = isRocky(scene) ? HEIGHTS[inRock][size] : HEIGHTS[built][plan === "crawl" ? "small" : size];
  if (staging?.spots.includes("centre")) return Math.max(height, ROUND_A_LANDMARK.height);
  return staging?.spots.includes("overhead") ? Math.max(height, HEIGHTS.built.small) : height;
}

function briefFor(room: RoomSpec, wanted: readonly WantedOpening[], entrance: number): Brief {
  const { size = "medium", staging: { spots = [], variant = 0 } = {} } = room;
  const plan = isIndoorPlan(room.plan) ? room.plan : "square";
  const rocky = isRocky(room.scene);
  const climbing = wanted.find((one) => riseOf(one) !== 0);
  const floor = CLEARING_METRES[spots.includes("flat") ? "flat" : "bare"];
  return {
    plan,
    size,
    variant,
    isRocky: rocky,
    cuts: wanted.map(({ yaw }) => ({ yaw, halfLength: DOORWAY_WALL_HALF_LENGTH })),
    entrance: wanted[entrance]?.yaw ?? Math.PI,
    flight:
      plan === "stair" && rocky && climbing && wanted.length <= MOST_WAYS_BY_A_FLIGHT
        ? { way: wanted.indexOf(climbing), rise: riseOf(climbing) }
        : undefined,
    clearing: spots.includes("centre") ? ROUND_A_LANDMARK.clearing : floor,
  };
}

function shellOn(
  { outline, wallIndexes, terraces }: Footprint,
  { flight, variant, isRocky: rocky }: Brief,
  centre: Point,
  wanted: readonly WantedOpening[],
): Omit<Shell, "height"> {
  const rises = wanted.map(riseOf);
  const lengths = PASSAGE_METRES[rocky ? "rock" : "built"];
  const walls = wallsOf(centre, outline, PASSAGE_METRES.built[0]).map((wall, index) => {
    const way = wallIndexes.indexOf(index);
    if (way < 0) return wall;
    const thickness = rises[way] ? FLIGHT.run : (lengths[(variant + way) % lengths.length] ?? 1);
    return { ...wall, thickness, y: wall.y + (way === flight?.way ? (terraces[0]?.rise ?? 0) : 0) };
  });
  const openings = wallIndexes.map((wall, index) => doorwayIn(walls[wall] as Wall, rises[index]));
  // A pit's floor is never stood on, and what is at its edge stands level with the room.
  const stepped = terraces.filter(({ run }) => run > 0);
  return {
    outline,
    walls,
    openings,
    terraces,
    floorAt: (point) => passageFloorAt(openings, point) ?? terraceFloorAt(centre, stepped, point),
    isLevel: stepped.length === 0 && rises.every((rise) => rise === 0),
  };
}

/** A room grows until it has a wall for each of its ways and a place for each of its props. */
export const shapeIndoors: Shaper = (room, centre, wanted) => {
  const { rock, features = [], dark = false, staging: { spots = [], approach = undefined } = {} } = room;
  const entrance = Math.max(
    0,
    wanted.findIndex(({ beyond }) => approach !== undefined && beyond?.id === approach),
  );
  const brief = briefFor(room, wanted, entrance);
  const { plan, size, variant } = brief;
  const onWalls = spots.filter((spot) => spot === "standing" || spot === "hung").slice(0, MOST_WALL_PROPS);
  const hasLandmark = spots.includes("centre");
  const least = Math.max(
    (plan === "balcony" || plan === "shore" ? BEFORE_A_BAY : HALF_SIZES[brief.isRocky ? "rock" : "built"])[
      size
    ],
    hasLandmark ? ROUND_A_LANDMARK.half : 0,
  );
  for (let half = least; ; half *= GROWTH) {
    const footprint = footprintOf(brief, half);
    if (!footprint) continue;
    const shell = shellOn(footprint, brief, centre, wanted);
    const focus = footprint.focus && { x: centre.x + footprint.focus.x, z: centre.z + footprint.focus.z };
    const interior = { rock, features, variant, isDark: dark, entrance, focus };
    if (!hasPlacesFor({ ...shell, centre, doorways: shell.openings, interior }, onWalls, hasLandmark))
      continue;
    const height = heightOf(room, plan, size) + Math.max(...shell.walls.map(({ y }) => y - centre.y));
    return { ...shell, height, form: plan, ...(room.staging && { interior, furnish: furnishInterior }) };
  }
};
