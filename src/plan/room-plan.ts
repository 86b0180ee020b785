import type { Compass } from "../world/direction.ts";
import type { Feature, Rock } from "../world/interiors.ts";
import type { ModelVariant, Mouth, PropModel, Scene, Shape, Spot } from "../world/kit.ts";
import type { IndoorPlan } from "../world/places.ts";
import type { Id } from "../world/script.ts";
import type { FlatPoint, Obstacle, Point, Stance } from "./measures.ts";
import type { Landscape } from "./places/country/landscape.ts";
import type { Transform } from "./transform.ts";

/** A way out of a room that can be walked. */
export interface RoomExit {
  /** The word that walking through it issues. */
  readonly word: string;
  /** Every word that leads through it. */
  readonly words: readonly string[];
  /** The room that it most likely leads to, past any that are only messages. */
  readonly to?: Id;
  /** What a signpost beside it says. */
  readonly sign?: string;
}

/** One side of a room's outline. Its stance is at the middle of its foot, and faces out of the room. */
export interface Wall extends Stance {
  /** One metre the way that it faces. */
  readonly outward: FlatPoint;
  readonly halfLength: number;
  /** From the room's centre to the line of its face. */
  readonly distance: number;
  /** How far the room's own ground runs on behind its face. A passage through it reaches its sill there. */
  readonly thickness: number;
  /** No prop goes against it. */
  readonly isKeptClear?: boolean;
}

/** A hole in the middle of a wall, and the passage behind it. A side with several openings is several walls. */
export interface Opening {
  readonly wall: Wall;
  /** On the floor at the back of the wall, facing out. A door hangs here, and a threshold ends here. */
  readonly sill: Stance;
  readonly halfWidth: number;
  /** Above the sill. */
  readonly height: number;
}

export interface Doorway extends RoomExit, Opening {
  /** What the world calls this side of the room, as for an actor's post. The wall may face any way. */
  readonly side?: Compass;
  readonly door?: Id;
  /** The room that can be seen and walked into beyond it. One that has none is a threshold. */
  readonly neighbour?: Id;
  /** What is seen beyond it while it is a threshold. A fold keeps its mouth as a frame. */
  readonly mouth?: Mouth;
  /** From this room's coordinates to the neighbour's. */
  readonly transform: Transform;
  /** How far the passage runs on past the sill, to the face of the neighbour's wall. */
  readonly depthBeyond: number;
  /** The same doorway as it is when a condition sends it elsewhere. */
  readonly otherwise?: readonly Doorway[];
  /** One-way passages come in by it, and it shuts behind them. It has no words. */
  readonly isInlet?: boolean;
  /** It is as wide and tall as its wall allows, and makes one hall of both rooms. */
  readonly isJoin?: boolean;
}

/**
 * A prop's place. One against a wall is given by the foot of its back, and a backdrop by the middle of its
 * plot. Both face the room.
 */
export interface Prop extends Stance {
  /** A fixture's id or, for mere scenery, one that names nothing in the world. */
  readonly thing: Id;
  readonly model: PropModel;
  readonly spot: Spot;
  /** For a picture: the name of its file. */
  readonly picture?: string;
  /** The room's own scenery shows it, as a lake does a pool, so its model is not drawn. */
  readonly isBuiltIn?: boolean;
  readonly variant?: ModelVariant;
  /** It is drawn this many times the size of its model. */
  readonly scale?: number;
}

/** Three flights round a square well, shared by the room at the foot and the room at the head. */
export interface Staircase {
  /** The middle of the lower room's floor, facing the wall that has both rooms' doorways and landings. */
  readonly base: Stance;
  /** From the middle to the walls that the flights climb. */
  readonly halfWidth: number;
  /** From the lower floor to the upper. */
  readonly rise: number;
  readonly foot: Id;
  readonly head: Id;
}

/** A part of a floor that lies higher or lower than the rest. */
export interface Terrace {
  /** Convex, clockwise from above, and measured from the room's centre. */
  readonly outline: readonly FlatPoint[];
  readonly rise: number;
  /** How far its steps reach outside its outline. One with none is a pit, and has a balustrade. */
  readonly run: number;
}

/** What a written world says of an indoor room, beyond its scene and its form. */
export interface Interior {
  /** Only a cave has one. */
  readonly rock?: Rock;
  readonly features: readonly Feature[];
  /** Rooms that are meant to look alike share this number. */
  readonly variant: number;
  readonly isDark: boolean;
  /** Which of its doorways it is first entered by. */
  readonly entrance: number;
  /** What one who comes in turns to see. */
  readonly focus?: FlatPoint;
}

/** A room with nothing in it, as a layout gives it. */
export interface BareRoom {
  readonly id: Id;
  /** The middle of the floor, level with the foot of its walls. The whole outline can be seen from here. */
  readonly centre: Point;
  /** The kind of room, which decides how it is lit and furnished, and not how large it is. */
  readonly shape: Shape;
  readonly scene: Scene;
  readonly height: number;
  /** The corners of the floor, clockwise from above, measured from the centre. */
  readonly outline: readonly FlatPoint[];
  /** One from each corner to the next. */
  readonly walls: readonly Wall[];
  readonly doorways: readonly Doorway[];
  /** Sight passes these, and nothing else. They have no words, and their walls are as solid as any. */
  readonly windows?: readonly Doorway[];
  /** An opening to the room above or below. Its rim is given in the world, level with the upper floor. */
  readonly well?: { readonly neighbour: Id; readonly rim: readonly Point[]; readonly isOverhead: boolean };
  /** The height of the floor under a point. */
  readonly floorAt: (point: FlatPoint) => number;
  /** The floor is at the height of the centre everywhere. */
  readonly isLevel: boolean;
  /** `floorAt` has to allow for them. */
  readonly terraces?: readonly Terrace[];
  /** The plan that its outline follows, which a scene may roof in a way of its own. */
  readonly form?: IndoorPlan;
  readonly interior?: Interior;
  readonly staircase?: Staircase;
  readonly landscape?: Landscape;
  /** For a room that has places of its own for its props and items. */
  readonly furnish?: (room: BareRoom, props: readonly Omit<Prop, keyof Stance | "spot">[]) => Furnishings;
  /** Two whole numbers that vary its decoration. */
  readonly seed: readonly [number, number];
}

/** What a walker cannot pass through. */
export interface Solids {
  readonly obstacles: readonly Obstacle[];
  readonly pillars: readonly { readonly centre: Point; readonly radius: number }[];
}

export interface Furnishings extends Solids {
  readonly props: readonly Prop[];
  /** Clear places on the floor for items to lie, the best first. */
  readonly itemSpots: readonly Point[];
}

/** One room in metres, doors aside. The colliders, meshes, light, paths and maps are all made from this. */
export interface RoomPlan extends BareRoom, Furnishings {}
