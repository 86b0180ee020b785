import { cutOpenings, hasRoomFor } from "../cut-openings.ts";
import type { FlatPoint } from "../measures.ts";
import { wallsOf } from "../outline.ts";
import type { Wall } from "../room-plan.ts";
import { DOORWAY_WALL_HALF_LENGTH, doorwayIn, passageFloorAt } from "./passages.ts";
import type { Shaper, WantedOpening } from "./shell.ts";

const HALF_SIZES = { small: 2.6, medium: 3.4, large: 5 } as const;
const HEIGHTS = { small: 3.8, medium: 4.4, large: 5.8 } as const;
const GROWTH = 1.1;
const WALL_METRES = 0.7;
/** Each end of a way up or down has half of its steps. */
const FLIGHT = { run: 3.2, rise: 1.44 } as const;

function riseOf({ words }: WantedOpening): number {
  return words.includes("up") ? FLIGHT.rise : words.includes("down") ? -FLIGHT.rise : 0;
}

function square(half: number): FlatPoint[] {
  return [
    { x: -half, z: -half },
    { x: half, z: -half },
    { x: half, z: half },
    { x: -half, z: half },
  ];
}

/** A room grows until it has a wall for each of its ways. */
export const shapeIndoors: Shaper = ({ size = "medium" }, centre, wanted) => {
  const cuts = wanted.map(({ yaw }) => ({ yaw, halfLength: DOORWAY_WALL_HALF_LENGTH }));
  let half: number = HALF_SIZES[size];
  while (!hasRoomFor(square(half), cuts)) half *= GROWTH;
  const { outline, wallIndexes } = cutOpenings(square(half), cuts);
  const rises = wanted.map(riseOf);
  const walls = wallsOf(centre, outline, WALL_METRES).map((wall, index) =>
    rises[wallIndexes.indexOf(index)] ? { ...wall, thickness: FLIGHT.run } : wall,
  );
  const openings = wallIndexes.map((wall, index) => doorwayIn(walls[wall] as Wall, rises[index]));
  return {
    height: HEIGHTS[size],
    outline,
    walls,
    openings,
    floorAt: (point) => passageFloorAt(openings, point) ?? centre.y,
    isLevel: rises.every((rise) => rise === 0),
    plots: [],
  };
};
