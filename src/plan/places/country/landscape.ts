/** A place of open country. Everything here is measured from its centre. */
import type { Look, PropModel } from "../../../world/kit.ts";
import type { CountryFeature, OutdoorPlan, TimeOfDay } from "../../../world/places.ts";
import type { FlatPoint, Obstacle, Stance } from "../../measures.ts";
import type { WantedOpening } from "../shell.ts";

/** Every road has this size where it meets another place, and runs so far between hedges to get there. */
export const ROAD = { halfWidth: 3.2, height: 30, passage: 3.5, halfTrack: 1.7 } as const;

/** A way in or out. A `porch` is a building's door, and a `crag` a cave's mouth. */
export interface LandGate {
  readonly kind: "road" | "porch" | "crag" | "arch";
  readonly wanted: WantedOpening;
  /** The middle of its wall, facing out. */
  readonly mouth: Stance;
  readonly sill: Stance;
  readonly halfLength: number;
  /** 1 for a way up and -1 for a way down. */
  readonly climb: number;
  /** The same at both ends. */
  readonly seed: number;
  /** No place ever lies beyond it. */
  readonly runsOn: boolean;
  /** For a porch: the backdrop that it is the door of. */
  readonly building?: Look<PropModel>;
}

export interface Road {
  readonly gate: LandGate;
  /** From the middle of the place, and on past the sill until it is out of sight. */
  readonly points: readonly (FlatPoint & { readonly halfWidth: number })[];
}

/** Land outside the outline that is kept for something. Its stance is the middle of its front, and faces away. */
export interface LandSite extends Stance {
  readonly halfWidth: number;
  readonly depth: number;
  readonly box: Obstacle;
  readonly look?: Look<PropModel>;
  readonly feature?: CountryFeature;
  /** The porch that leads into it. One with no `look` has a house of the scenery's own. */
  readonly gate?: LandGate;
}

/** Running water, which follows the fall of the land. */
export interface Brook {
  /** On its course, facing across it. */
  readonly line: Stance;
  readonly isDry: boolean;
  /** How far ahead of the line its middle is, so far to the right. */
  readonly swayAt: (right: number) => number;
  /** To its nearer bank. It is negative over the water. */
  readonly gapAt: (x: number, z: number) => number;
}

/** Water that lies level: a river, a pond or the sea. */
export interface Lake {
  readonly level: number;
  /** How steeply its banks rise. */
  readonly slope: number;
  readonly gapAt: (x: number, z: number) => number;
}

/** What a room asks for, before anything has a place. */
export interface LandBrief {
  readonly plan: OutdoorPlan;
  readonly features: ReadonlySet<CountryFeature>;
  readonly backdrops: readonly Look<PropModel>[];
  readonly time: TimeOfDay;
  /** Its ground is a town's. */
  readonly isPaved: boolean;
  /** It is a bridge, with a roof. */
  readonly isCovered: boolean;
  readonly scale: number;
  readonly seed: number;
}

export interface Landscape extends LandBrief {
  readonly gates: readonly LandGate[];
  readonly roads: readonly Road[];
  /** The radius of the ground where the roads meet. */
  readonly hub: number;
  /** The way that its view lies. */
  readonly outlook: number;
  /** The edge of the water or the cliff that it ends at, facing out. */
  readonly brink?: Stance;
  /** Between the rails, facing across them. */
  readonly railway?: Stance;
  readonly brook?: Brook;
  readonly lake?: Lake;
  readonly sites: readonly LandSite[];
  /** Where one stands who has come in by each gate. There is always one. */
  readonly viewpoints: readonly [Stance, ...Stance[]];
  /** To the edge of the nearest road. It is negative on one. */
  readonly roadGapAt: (x: number, z: number) => number;
  /** The height of the land, or of the bed under water. */
  readonly landAt: (x: number, z: number) => number;
  /** The same, as if there were no brook. */
  readonly bankAt: (x: number, z: number) => number;
}
