import { type Cell, COMPASS, type Compass, isCompass, STEP, turned } from "../world/direction.ts";
import { type RoomFinder, trueNeighbour } from "../world/geography.ts";
import type { Shape } from "../world/kit.ts";
import { GRID_PLANS, type GridPlan, isGridPlan } from "../world/places.ts";
import type { RoomSpec } from "../world/room.ts";
import { linkBetween, NO_LINK } from "./doorways.ts";
import { type ExitGroup, exitsOf } from "./exits.ts";
import { type Form, formFor, type Programme, WELL_RIM } from "./grid-forms.ts";
import type { RoomLayout } from "./layout.ts";
import {
  compassOf,
  DOORWAY_HALF_WIDTH,
  DOORWAY_HEIGHT,
  measure,
  offset,
  type Point,
  stanceAt,
} from "./measures.ts";
import { wallsOf } from "./outline.ts";
import type { BareRoom, Doorway, Opening, Staircase, Wall } from "./room-plan.ts";
import { stairHeight } from "./staircase.ts";
import { terraceFloorAt } from "./terraces.ts";
import { PLAIN_STEP } from "./transform.ts";

// The grid's measures are not exported: everything else reads a room's own outline, walls and doorways.

/** From the middle of one room to the middle of the next. */
const PITCH = 7;
const STOREY = 6;
const JOIN = { halfWidth: 2.85, height: 5.35 } as const;
const DOORWAY = { halfWidth: DOORWAY_HALF_WIDTH, height: DOORWAY_HEIGHT } as const;
const SHAPES: readonly Shape[] = ["corridor", "chamber", "hall", "stairwell"];
const GROTTOES = 4;
/** A wall that is not on an axis has no other back to back with it. */
const SLANTING_WALL_METRES = 0.3;
const FIRST_CELL: Cell = { x: 0, z: 0, floor: 0 };

/** Rooms that each lie within one cell, with a doorway on each side that has an exit. */
export const GRID: RoomLayout = { centreOf: ({ cell }) => cell && middleOf(cell), bareRoom, likenessOf };

/** A map counts in the grid's rooms and floors, and has fractions between them. */
export function onMap({ x, y, z }: Point): Cell {
  return { x: x / PITCH, z: z / PITCH, floor: Math.round(y / STOREY) };
}

function middleOf({ x, z, floor }: Cell): Point {
  return { x: x * PITCH, y: floor * STOREY, z: z * PITCH };
}

function variantOf(plan: RoomSpec["plan"], { x, z } = FIRST_CELL): number {
  return plan === "grotto" ? ((x >> 1) + z) & (GROTTOES - 1) : 0;
}

function programmeOf({ shape = "chamber", plan, passages, windows, joins, well, cell }: RoomSpec): Programme {
  const isOpen = (side?: Compass): boolean =>
    passages.some((way) => (way.side ?? way.word) === side) ||
    windows?.some((way) => way.side === side) === true;
  return {
    shape,
    plan: isGridPlan(plan) && shape !== "stairwell" ? plan : "square",
    open: [0, 1, 2, 3].filter((side) => isOpen(COMPASS[side])),
    isJoined: joins !== undefined,
    hasWell: well !== undefined,
    variant: variantOf(plan, cell),
  };
}

/** There are only so many, however many rooms there are. */
const forms = new Map<string, Form>();

function formOf(room: RoomSpec): Form {
  const programme = programmeOf(room);
  const key = Object.values(programme).join(" ");
  const form = forms.get(key) ?? formFor(programme);
  forms.set(key, form);
  return form;
}

/** Each thing that matters is a digit. A number is far quicker to look up than a string that has just been made. */
function likenessOf({
  shape = "chamber",
  plan,
  passages,
  joins,
  windows,
  cell,
}: RoomSpec): number | undefined {
  let likeness = (1 + SHAPES.indexOf(shape)) * 16 + GRID_PLANS.indexOf(plan as GridPlan) + 1;
  likeness = likeness * 16 + variantOf(plan, cell);
  for (const { kind, word } of passages) {
    if ((kind !== "corridor" && kind !== "door") || !isCompass(word)) return undefined;
    likeness = likeness * 16 + COMPASS.indexOf(word) + (joins?.includes(word) ? 4 : 0);
  }
  for (const { side } of windows ?? []) likeness = likeness * 16 + COMPASS.indexOf(side) + 8;
  return likeness;
}

/** The room that is simply there on this side: its way leads straight back, and it has the next cell. */
function neighbourOf(room: RoomSpec, side: Compass, find: RoomFinder): RoomSpec | undefined {
  const next = trueNeighbour(find, room, side);
  const [here, there, { x, z }] = [room.cell, next?.cell, STEP[side]];
  const isBeside = here && there?.x === here.x + x && there.z === here.z + z && there.floor === here.floor;
  return isBeside ? next : undefined;
}

function staircaseOf(room: RoomSpec, centre: Point, { yaw, distance }: Wall): Staircase | undefined {
  const stairs = room.shape === "stairwell" && room.passages.find(({ kind }) => kind === "stairs");
  if (!stairs) return undefined;
  const [foot, head, drop] = stairs.word === "up" ? [room.id, stairs.to, 0] : [stairs.to, room.id, STOREY];
  const base = offset(stanceAt(centre, yaw), 0, 0, -drop);
  return { base, halfWidth: distance, rise: STOREY, foot, head };
}

/** The side whose axis runs squarely through the middle of a wall, if any does. */
function sideOf(wall: Wall, centre: Point): Compass | undefined {
  const isSquareOn = wall.outward.x * wall.outward.z === 0 && Math.abs(measure(wall, centre).right) < 0.01;
  return isSquareOn ? compassOf(wall.yaw) : undefined;
}

function wallsIn(room: RoomSpec): Wall[] {
  const { outline, takesProps } = formOf(room);
  const centre = middleOf(room.cell ?? FIRST_CELL);
  return wallsOf(centre, outline, 0).map((wall) => {
    const side = sideOf(wall, centre);
    const isPierced = side && (room.joins?.includes(side) || room.windows?.some((one) => one.side === side));
    return Object.assign(wall, {
      thickness: side ? PITCH / 2 - wall.distance : SLANTING_WALL_METRES,
      isKeptClear: isPierced || !takesProps({ x: wall.x - centre.x, z: wall.z - centre.z }),
    });
  });
}

function openingOf(room: RoomSpec, side: Compass, walls = wallsIn(room)): Opening {
  const centre = middleOf(room.cell ?? FIRST_CELL);
  const wall = walls.find((one) => sideOf(one, centre) === side) as Wall;
  const sill = offset(stanceAt(centre, wall.yaw), PITCH / 2);
  const { halfWidth, height } = room.joins?.includes(side) ? JOIN : DOORWAY;
  return { wall, sill, halfWidth, height };
}

function wellOf({ well, plan }: RoomSpec, centre: Point): BareRoom["well"] {
  if (well === undefined) return undefined;
  const isOverhead = plan !== "balcony";
  const y = centre.y + (isOverhead ? STOREY : 0);
  return {
    neighbour: well,
    isOverhead,
    rim: WELL_RIM.map(({ x, z }) => ({ x: centre.x + x, y, z: centre.z + z })),
  };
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
    depthBeyond: next ? openingOf(next, turned(side, 2)).wall.thickness : 0,
    isJoin: room.joins?.includes(side),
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
  const { id, cell = FIRST_CELL, scene = "cellar", shape = "chamber" } = room;
  const centre = middleOf(cell);
  const { plan, height, outline, terraces } = formOf(room);
  const walls = wallsIn(room);
  const doorways = exitsOf(find, room).flatMap((group) =>
    group.side ? [doorwayOf(room, group, group.side, openingOf(room, group.side, walls), find)] : [],
  );
  const staircase = staircaseOf(room, centre, doorways[0]?.wall ?? (walls[2] as Wall));
  const windows = room.windows?.map(
    ({ side, onto }): Doorway => ({
      word: "",
      words: [],
      ...openingOf(room, side, walls),
      ...NO_LINK,
      neighbour: onto,
    }),
  );
  return {
    id,
    centre,
    shape,
    scene,
    height,
    form: room.joins ? "square" : plan,
    outline,
    walls,
    doorways,
    windows,
    well: wellOf(room, centre),
    terraces,
    floorAt: (point) =>
      staircase
        ? stairHeight(staircase, point, id === staircase.head)
        : terraceFloorAt(centre, terraces, point),
    isLevel: !staircase && terraces.length === 0,
    staircase,
    seed: [cell.x, cell.z],
  };
}
