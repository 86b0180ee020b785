import type { Vector3 } from "three";
import type { Model, Triple } from "../models/model.ts";
import type { Work } from "../work.ts";
import type { DoorStyle } from "./doors.ts";
import type { Medallion } from "./inlays.ts";
import type { Paint, Weathering } from "./mesh-builder.ts";
import type { RoomDraft } from "./room-draft.ts";

/** Adds one kind of feature to a room: its skirting, say, or its stalactites. */
export type Decoration = (draft: RoomDraft) => void;

/**
 * Barrel vaults that cross; a dome; a tent, which is a dome with straight sides; a flat ceiling, with or without coves; or
 * the night sky over tall walls. Open country has neither roof nor walls nor floor: `scenery/country` builds it.
 */
export type Roof = "vault" | "dome" | "tent" | "coved" | "flat" | "sky" | "country";

export interface LampStyle {
  /** Each is taken in turn. One for a wall has its back at z = 0, and a hanging one its hook at y = 0. */
  readonly wall: () => readonly Model[];
  readonly hanging: () => readonly Model[];
  /** Where the hanging ones are preferred. */
  readonly hungIn: readonly ("corridor" | "chamber")[];
  readonly strength: number;
  /** How far the light wavers, as a share of its strength. */
  readonly flicker: number;
  readonly flame?: boolean;
}

export interface AirStyle {
  /** The light that comes from everywhere, before and after the lamps are lit, as linear red, green and blue. */
  readonly dusk: Triple;
  readonly kindled: Triple;
  /** The light in a doorway of a kindled room. */
  readonly spill: Triple;
  /** What lies beyond the pool of a light that is carried through a dark room, if not the usual blue. */
  readonly depths?: Triple;
  /** In display values. */
  readonly fog: Triple;
  readonly motes: { readonly colour: Triple; readonly size: number; readonly roaming: number };
}

/** Everything that makes one scene look unlike another. Lengths are in metres. */
export interface Style {
  readonly wall: Paint;
  readonly floor: Paint;
  readonly ceiling: Paint;
  /** Sills and balustrades. */
  readonly trim: Paint;
  readonly stairs: { readonly tread: Paint; readonly handrail: Paint; readonly wall: Paint };
  /** A vault gives way to a dome or to coves over an outline that it does not suit. */
  readonly roof: Roof;
  /** The floor of a court or a dais, where it is not as the rest. */
  readonly terrace?: Paint;
  /** The sides and bottom of a pit, a glow in it, and a railing in place of its balustrade. */
  readonly pit?: {
    readonly wall?: Paint;
    readonly bed?: Paint;
    readonly light?: Triple;
    readonly rail?: Paint;
  };
  /** The bars of a window between two rooms, if they are not of iron. */
  readonly bars?: Paint;
  /** A doorway's sides rise straight to `spring`, then curve over by `rise`. Together they are 2.9 at most. */
  readonly arch: { readonly spring: number; readonly rise: number };
  /** How far walls and roof stray from true, within reach and overhead. */
  readonly rough?: { readonly low: number; readonly high: number };
  /** A carpet or path from each doorway to the middle. */
  readonly runner?: { readonly paint: Paint; readonly edge: Paint; readonly halfWidth: number };
  /** Set in the middle of the floor. */
  readonly medallion?: Medallion;
  /** Varies colour over a room, in place, which hides the repeat of a texture. `up` is from its storey's floor. */
  readonly stain?: (point: Vector3, colour: Vector3, up: number) => void;
  /** Builds the whole room, in place of its walls, roof, floor, lamps and decorations. */
  readonly hollowOut?: (draft: RoomDraft) => Work<Weathering>;
  readonly decorations: readonly Decoration[];
  readonly lamps: LampStyle;
  readonly door: DoorStyle;
  readonly air: AirStyle;
}
