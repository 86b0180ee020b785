import type { Vector3 } from "three";
import {
  DOORWAY_HALF_WIDTH,
  type FlatPoint,
  offset,
  STANDING_PROP,
  type Stance,
  turnedBy,
} from "../../plan/measures.ts";
import { entranceOf, halfSizeOf, insetOf, nearestWall } from "../../plan/outline.ts";
import type { Doorway, RoomPlan, Wall } from "../../plan/room-plan.ts";
import type { Model, Triple } from "../models/model.ts";
import { chance } from "../noise.ts";
import { type MeshBuilder, MIDDLE, steps } from "./mesh-builder.ts";
import type { Style } from "./style.ts";

/** Under the open sky every wall is this tall. */
const OPEN_WALL_HEIGHT = 2.9;
const VAULT_SPRING = { corridor: 2.25, chamber: 2.4, hall: 3.3, stairwell: 2.5 } as const;
const STAIRHEAD_HEIGHT = 4.4;

/** A wall of the plan, measured as the mesh is. It serves as the frame of whatever is built on it. */
export interface DraftWall extends Wall {
  readonly doorway?: Doorway;
}

/** An unbroken run of wall, in the room or along a passage, between two values of its frame's x. */
export interface Stretch {
  readonly frame: Stance;
  readonly from: number;
  readonly to: number;
  readonly inPassage: boolean;
}

/** Something that shines once the room is kindled. Only one with a `source` lights the room. */
export interface Lamp {
  readonly at: Vector3;
  readonly source?: Vector3;
  /** Linear. */
  readonly colour: Triple;
  readonly reach: number;
  readonly halo: number;
  readonly flame?: boolean;
}

/** A part of the scenery that moves, and so cannot be part of the room's mesh. */
export interface Ornament {
  readonly model: Model;
  readonly stance: Stance;
}

/** A beam of moonlight or daylight in the air. */
export interface Shaft {
  readonly from: Vector3;
  readonly to: Vector3;
  readonly width: number;
  readonly colour: Triple;
}

/** The frame of the back of a wall, where its sill is. */
export function backOf(wall: DraftWall): Stance {
  return offset(wall, wall.thickness, 0, riseOf(wall));
}

/** How far the passage through a wall climbs to its sill. */
export function riseOf({ doorway }: DraftWall): number {
  return doorway ? doorway.sill.y - doorway.wall.y : 0;
}

/** Half the length of the back of a wall, where its corners are square. */
export function halfBackOf({ halfLength, thickness }: Wall): number {
  return halfLength + thickness;
}

function stretchesOf(wall: DraftWall): Stretch[] {
  const { halfLength, thickness, distance, doorway } = wall;
  if (!doorway) return [{ frame: wall, from: -halfLength, to: halfLength, inPassage: false }];
  // A passage with steps has no level run of wall.
  const side = (sign: number): Stance => turnedBy(offset(wall, -distance, sign * DOORWAY_HALF_WIDTH), sign);
  const sides = [
    { frame: side(-1), from: distance, to: distance + thickness, inPassage: true },
    { frame: side(1), from: -distance - thickness, to: -distance, inPassage: true },
  ];
  return [
    { frame: wall, from: -halfLength, to: -DOORWAY_HALF_WIDTH, inPassage: false },
    { frame: wall, from: DOORWAY_HALF_WIDTH, to: halfLength, inPassage: false },
    ...(riseOf(wall) === 0 ? sides : []),
  ];
}

/** One storey of a room under construction, measured from the middle of its lowest floor. */
export class RoomDraft {
  readonly centre: Stance;
  readonly outline: readonly FlatPoint[];
  readonly walls: readonly DraftWall[];
  readonly stretches: readonly Stretch[];
  /** From the centre to the nearest wall, which is a guide to how much decoration the room can take. */
  readonly radius: number;
  readonly height: number;
  /** The foot of a stairwell has no roof, and its head no floor. */
  readonly roofed: boolean;
  readonly lamps: Lamp[] = [];
  readonly ornaments: Ornament[] = [];
  readonly shafts: Shaft[] = [];
  private draws = 0;

  constructor(
    readonly builder: MeshBuilder,
    readonly plan: RoomPlan,
    readonly style: Style,
    private readonly variant: number,
  ) {
    const level = plan.centre.y - (plan.staircase?.base.y ?? plan.centre.y);
    this.centre = { ...MIDDLE, y: level };
    this.outline = plan.outline;
    this.roofed = plan.id !== plan.staircase?.foot;
    const indoors = level > 0 ? STAIRHEAD_HEIGHT : plan.height;
    this.height = this.roofed && style.roof === "sky" ? OPEN_WALL_HEIGHT : indoors;
    // Written out, because objects that are made by spreading are slow to read, and these are read for every vertex.
    this.walls = plan.walls.map((wall) => {
      const { x, y, z, yaw, outward, halfLength, distance, thickness } = this.local(wall);
      const doorway = plan.doorways.find((one) => one.wall === wall);
      return { x, y, z, yaw, outward, halfLength, distance, thickness, doorway };
    });
    this.radius = Math.min(...plan.walls.map(({ distance }) => distance));
    this.stretches = this.walls.flatMap(stretchesOf);
  }

  /** A place of the plan, measured as the mesh is. */
  local<Place extends Stance>(place: Place): Place {
    const { x, y, z } = this.plan.centre;
    return { ...place, x: place.x - x, y: place.y - y + this.centre.y, z: place.z - z };
  }

  wallOf(wall: Wall): DraftWall {
    return this.walls[this.plan.walls.indexOf(wall)] as DraftWall;
  }

  /** The walls that have doorways, in the order of the plan's doorways. */
  get openWalls(): DraftWall[] {
    return this.plan.doorways.map(({ wall }) => this.wallOf(wall));
  }

  /** The wall so many quarter turns to the right of the first doorway. */
  fromEntrance(quarters: number): DraftWall {
    return this.wallOf(entranceOf(this.plan, quarters));
  }

  /** The next of this room's own run of numbers from 0 to 1. */
  luck(): number {
    return chance(this.variant, this.draws++);
  }

  /** A place by luck, within a share of the room's size less a margin. Undefined if it misses the floor. */
  scatter(share: number, margin = 0): FlatPoint | undefined {
    const size = halfSizeOf(this);
    const within = (half: number): number => (this.luck() * 2 - 1) * (half * share - margin);
    const place = { x: within(size.x), z: within(size.z) };
    return insetOf(this, place) >= margin ? place : undefined;
  }

  /** How far a point is, across the floor, from the middle of the nearest prop's back. */
  distanceToProp(x: number, z: number): number {
    const { centre, props } = this.plan;
    let nearest = Infinity;
    for (const prop of props) {
      nearest = Math.min(nearest, (prop.x - centre.x - x) ** 2 + (prop.z - centre.z - z) ** 2);
    }
    return Math.sqrt(nearest);
  }

  /** Whether no prop stands or hangs between two values of x, in the builder's current frame. */
  isFree(from: number, to: number): boolean {
    const { x, z } = this.builder.place((from + to) / 2, 0, 0);
    return this.distanceToProp(x, z) >= (to - from + STANDING_PROP.width) / 2 - 0.02;
  }

  /** The height of a vault against a wall, by the share of the way from the middle of that wall to its end. */
  vaultAt(share: number): number {
    const spring = VAULT_SPRING[this.plan.shape];
    return spring + (this.height - spring) * Math.sqrt(Math.max(0, 1 - share * share));
  }

  /** The height of a vault over a point. A barrel runs in from each wall, as wide as that wall is long. */
  vaultOver(point: FlatPoint): number {
    const { wall, right } = nearestWall(this, point);
    return this.vaultAt(right / wall.halfLength);
  }

  /** The curve over a doorway, from left to right, as [x, y]. */
  get archway(): readonly (readonly [number, number])[] {
    const { spring, rise } = this.style.arch;
    if (rise === 0) return steps(-DOORWAY_HALF_WIDTH, DOORWAY_HALF_WIDTH).map((x) => [x, spring]);
    return steps(0, Math.PI, Math.PI / 12).map((angle) => [
      -Math.cos(angle) * DOORWAY_HALF_WIDTH,
      spring + Math.sin(angle) * rise,
    ]);
  }
}
