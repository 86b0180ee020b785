import { type Cell, COMPASS, type Compass, isCompass, STEP } from "../world/direction.ts";
import { type RoomFinder, trueNeighbour } from "../world/geography.ts";
import type { Shape } from "../world/kit.ts";
import type { RoomSpec } from "../world/room.ts";
import { linkBetween } from "./doorways.ts";
import { type ExitGroup, exitsOf } from "./exits.ts";
import type { RoomLayout } from "./layout.ts";
import {
  DOORWAY_HALF_WIDTH,
  DOORWAY_HEIGHT,
  type FlatPoint,
  offset,
  type Point,
  stanceAt,
  yawOf,
} from "./measures.ts";
import { wallsOf } from "./outline.ts";
import type { BareRoom, Doorway, Opening, Staircase, Wall } from "./room-plan.ts";
import { stairHeight } from "./staircase.ts";
import { PLAIN_STEP } from "./transform.ts";

// The grid's measures are not exported: everything else reads a room's own outline, walls and doorways.

/** From the middle of one room to the middle of the next. */
const PITCH = 7;
const STOREY = 6;
/** No room is taller than a storey, so floors never overlap. */
const SIZES: Readonly<Record<Shape, { halfWidth: number; height: number }>> = {
  corridor: { halfWidth: 1.5, height: 3.4 },
  chamber: { halfWidth: 2.8, height: 4.4 },
  hall: { halfWidth: 3.2, height: 5.8 },
  stairwell: { halfWidth: 3.2, height: STOREY },
};
const FIRST_CELL: Cell = { x: 0, z: 0, floor: 0 };

/** Square rooms, each in the middle of its cell, with a doorway on each side that has an exit. */
export const GRID: RoomLayout = { centreOf: ({ cell }) => cell && middleOf(cell), bareRoom, likenessOf };

/** A map counts in the grid's rooms and floors, and has fractions between them. */
export function onMap({ x, y, z }: Point): Cell {
  return { x: x / PITCH, z: z / PITCH, floor: Math.round(y / STOREY) };
}

function middleOf({ x, z, floor }: Cell): Point {
  return { x: x * PITCH, y: floor * STOREY, z: z * PITCH };
}

function shapeOf(room: RoomSpec): Shape {
  return room.shape ?? "chamber";
}

function likenessOf(room: RoomSpec): string | undefined {
  let likeness: string = shapeOf(room);
  for (const { kind, word } of room.passages) {
    if ((kind !== "corridor" && kind !== "door") || !isCompass(word)) return undefined;
    likeness += word.charAt(0);
  }
  return likeness;
}

function thicknessOf(room: RoomSpec): number {
  return PITCH / 2 - SIZES[shapeOf(room)].halfWidth;
}

/** Its sides are in the order of the compass. */
function square(half: number): FlatPoint[] {
  return [
    { x: -half, z: -half },
    { x: half, z: -half },
    { x: half, z: half },
    { x: -half, z: half },
  ];
}

/** The room that is simply there on this side: its way leads straight back, and it has the next cell. */
function neighbourOf(room: RoomSpec, side: Compass, find: RoomFinder): RoomSpec | undefined {
  const next = trueNeighbour(find, room, side);
  const [here, there, { x, z }] = [room.cell, next?.cell, STEP[side]];
  const isBeside = here && there?.x === here.x + x && there.z === here.z + z && there.floor === here.floor;
  return isBeside ? next : undefined;
}

function staircaseOf(room: RoomSpec, centre: Point, yaw: number): Staircase | undefined {
  const stairs = room.shape === "stairwell" && room.passages.find(({ kind }) => kind === "stairs");
  if (!stairs) return undefined;
  const [foot, head, drop] = stairs.word === "up" ? [room.id, stairs.to, 0] : [stairs.to, room.id, STOREY];
  const base = offset(stanceAt(centre, yaw), 0, 0, -drop);
  return { base, halfWidth: SIZES.stairwell.halfWidth, rise: STOREY, foot, head };
}

function openingOf(room: RoomSpec, side: Compass, walls = wallsIn(room)): Opening {
  const wall = walls[COMPASS.indexOf(side)] as Wall;
  const sill = offset(stanceAt(middleOf(room.cell ?? FIRST_CELL), wall.yaw), PITCH / 2);
  return { wall, sill, halfWidth: DOORWAY_HALF_WIDTH, height: DOORWAY_HEIGHT };
}

function wallsIn(room: RoomSpec): Wall[] {
  return wallsOf(
    middleOf(room.cell ?? FIRST_CELL),
    square(SIZES[shapeOf(room)].halfWidth),
    thicknessOf(room),
  );
}

/** A fold opens into the wall that it arrives by, in whichever room it leads to. Any other way needs the next cell. */
function doorwayOf(
  room: RoomSpec,
  { exit, first }: ExitGroup,
  side: Compass,
  opening: Opening,
  find: RoomFinder,
): Doorway {
  const { word, words, to, sign } = exit;
  const { wall, sill, halfWidth, height } = opening;
  const next = neighbourOf(room, side, find);
  const doorway: Doorway = {
    word,
    words,
    to,
    sign,
    wall,
    sill,
    halfWidth,
    height,
    side,
    door: first.door,
    neighbour: next?.id,
    mouth: next ? undefined : (first.mouth ?? "dark"),
    transform: PLAIN_STEP,
    depthBeyond: next ? thicknessOf(next) : 0,
  };
  if (first.kind !== "fold") return doorway;
  const [usual = doorway, ...otherwise] = room.passages.flatMap((passage) => {
    const { arrives } = passage;
    const far = passage.word === word ? find(passage.to) : undefined;
    return far && arrives ? [{ ...doorway, ...linkBetween(opening, far.id, openingOf(far, arrives)) }] : [];
  });
  return otherwise.length > 0 ? { ...usual, otherwise } : usual;
}

function bareRoom(room: RoomSpec, find: RoomFinder): BareRoom {
  const { id, cell = FIRST_CELL, scene = "cellar" } = room;
  const [centre, shape] = [middleOf(cell), shapeOf(room)];
  const { halfWidth, height } = SIZES[shape];
  const walls = wallsIn(room);
  const doorways = exitsOf(find, room).flatMap((group) =>
    group.side ? [doorwayOf(room, group, group.side, openingOf(room, group.side, walls), find)] : [],
  );
  const staircase = staircaseOf(room, centre, doorways[0]?.wall.yaw ?? yawOf("south"));
  return {
    id,
    centre,
    shape,
    scene,
    height,
    outline: square(halfWidth),
    walls,
    doorways,
    floorAt: (point) => (staircase ? stairHeight(staircase, point, id === staircase.head) : centre.y),
    isLevel: !staircase,
    staircase,
    plots: [],
    seed: [cell.x, cell.z],
  };
}
