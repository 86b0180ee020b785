import type { Vector3 } from "three";
import { type FlatPoint, offset, STANDING_PROP, type Stance, stanceAt } from "../../plan/measures.ts";
import { entranceOf, halfSizeOf, insetOf, nearestWall } from "../../plan/outline.ts";
import type { RoomPlan, Wall } from "../../plan/room-plan.ts";
import type { Placard } from "../frame/draw.ts";
import type { Model, Triple } from "../models/model.ts";
import { chance } from "../noise.ts";
import { type DraftWall, draftWallsOf, type Stretch, stretchesOf } from "./draft-walls.ts";
import { Facings } from "./facings.ts";
import { type MeshBuilder, MIDDLE } from "./mesh-builder.ts";
import type { Roof, Style } from "./style.ts";

/** Under the open sky every wall is this tall. */
const OPEN_WALL_HEIGHT = 2.9;
const VAULT_SPRING = { corridor: 2.25, chamber: 2.4, hall: 3.3, stairwell: 2.5 } as const;
const STAIRHEAD_HEIGHT = 4.4;
/** A dome or a cove begins no lower than this, to clear the frames of the doorways. */
const LEAST_EAVES = 3.3;
/** A bay of a vault is no narrower than this. */
const LEAST_BAY_METRES = 1.9;
/** A corner that turns more than this is taken to be square. */
export const SQUARE_CORNER_RADIANS = 1.2;
/** A corner is marked by a column if it turns more than this, or lies this far from the last that is. */
const PIER = { radians: 0.7, apartMetres: 2.4 } as const;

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

/** Words that are lettered on the scenery, as on a doorway's sign. */
export type Lettering = Pick<Placard, "content" | "stance" | "width" | "height">;

/** A beam of moonlight or daylight in the air. */
export interface Shaft {
  readonly from: Vector3;
  readonly to: Vector3;
  readonly width: number;
  readonly colour: Triple;
}

/** Rough surfaces run on past each other, so that no crack opens where they meet. */
export function overlapOf({ style }: RoomDraft): number {
  return style.rough ? 0.3 : 0.02;
}

function roofOf({ roof, rough }: Style, { well }: RoomPlan, walls: readonly DraftWall[]): Roof {
  if (well?.isOverhead) return "coved";
  if (roof !== "vault") return roof;
  if (walls.every(({ turn, halfLength }) => turn > PIER.radians && 2 * halfLength >= LEAST_BAY_METRES))
    return roof;
  return !rough && walls.some(({ turn }) => turn < -PIER.radians) ? "coved" : "dome";
}

/** One storey of a room under construction, measured from the middle of its lowest floor. */
export class RoomDraft {
  readonly centre: Stance;
  readonly outline: readonly FlatPoint[];
  readonly walls: readonly DraftWall[];
  readonly stretches: readonly Stretch[];
  /** From the centre to the nearest wall, which is a guide to how much decoration the room can take. */
  readonly radius: number;
  /** The mean distance of its corners from the centre. */
  readonly span: number;
  readonly height: number;
  readonly roof: Roof;
  /** The height at which the roof leaves the corners. */
  readonly eaves: number;
  /** How far a cove reaches out from the walls. */
  readonly cove: number;
  /** The foot of a stairwell has no roof, and its head no floor. */
  readonly roofed: boolean;
  readonly lamps: Lamp[] = [];
  readonly ornaments: Ornament[] = [];
  readonly shafts: Shaft[] = [];
  readonly letterings: Lettering[] = [];
  readonly facings = new Facings();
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
    this.walls = draftWallsOf(plan, style, (wall) => this.local(wall));
    this.radius = Math.min(...plan.walls.map(({ distance }) => distance));
    this.span = plan.outline.reduce((sum, { x, z }) => sum + Math.hypot(x, z), 0) / plan.outline.length;
    this.stretches = this.walls.flatMap(stretchesOf);
    this.roof = roofOf(style, plan, this.walls);
    this.cove = Math.min(this.radius, plan.well ? 1.2 : 1.6);
    this.eaves = this.eavesOf();
  }

  private eavesOf(): number {
    const { roof, height, plan, cove, span } = this;
    if (roof === "vault") return Math.max(VAULT_SPRING[plan.shape], height - this.radius * 1.2);
    const rise = roof === "coved" ? cove : roof === "dome" ? span * 0.7 : roof === "tent" ? span * 0.36 : 0;
    return Math.min(height, Math.max(LEAST_EAVES, height * 0.55, height - rise));
  }

  /** The walls whose right ends have a column: every sharp corner, and enough of the rest. */
  get piers(): DraftWall[] {
    // A cross has them only where its arms meet, and a corridor that is more than a lobby only where it bends.
    const { shape, form = "square", interior } = this.plan;
    const jutting = this.walls.filter(({ turn }) => turn < -SQUARE_CORNER_RADIANS);
    if (jutting.length >= 4 || (shape === "corridor" && form !== "square" && !interior)) return jutting;
    let last = -Infinity;
    return this.walls.filter(({ turn, girth, halfLength }) => {
      const isMarked = Math.abs(turn) > PIER.radians || girth + halfLength - last > PIER.apartMetres;
      if (isMarked) last = girth + halfLength;
      return isMarked;
    });
  }

  /** The corner at a wall's right end, facing out between its two walls. A column there leaves the way clear. */
  cornerOf(wall: DraftWall): Stance {
    const corner = stanceAt(offset(wall, 0, wall.halfLength), wall.yaw - wall.turn / 2);
    return offset(corner, wall.turn > SQUARE_CORNER_RADIANS ? -0.04 : 0.09);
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

  /** The walls that are not all opening. */
  get builtWalls(): DraftWall[] {
    return this.walls.filter(({ doorway }) => !doorway?.isJoin);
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

  /** The height of the roof against a wall, by the share of the way from the middle of that wall to its end. */
  vaultAt(share: number): number {
    return this.roof === "vault" ? this.domeAt(share) : this.eaves;
  }

  /** The height of a dome or a tent, by the share of the way from the centre to the walls. */
  domeAt(share: number): number {
    const up = this.roof === "tent" ? 1 - share : Math.sqrt(Math.max(0, 1 - share * share));
    return this.eaves + (this.height - this.eaves) * up;
  }

  /** The height of the roof over a point, given the wall that is nearest to it. */
  vaultOver(point: FlatPoint, { wall, right, inset } = nearestWall(this, point)): number {
    const { roof } = this;
    if (roof === "vault") return this.vaultAt(right / wall.halfLength);
    if (roof === "coved") return this.domeAt(Math.max(0, 1 - inset / this.cove));
    return roof === "dome" || roof === "tent" ? this.domeAt(this.shareOut(point)) : this.height;
  }

  /** How far a point is on the way from the centre to the walls, as a share. */
  private shareOut({ x, z }: FlatPoint): number {
    for (const wall of this.walls) {
      const { outward, distance, halfLength } = wall;
      const share = (x * outward.x + z * outward.z) / distance;
      const right = (z / share - wall.z) * outward.x - (x / share - wall.x) * outward.z;
      if (share > 0 && Math.abs(right) <= halfLength + 1e-6) return Math.min(1, share);
    }
    return 0;
  }
}
