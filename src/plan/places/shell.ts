import type { RoomSpec } from "../../world/room.ts";
import type { Point } from "../measures.ts";
import type { BareRoom, Opening } from "../room-plan.ts";

/** A way into or out of a room, which its shape must find a place for. */
export interface WantedOpening {
  /** The way that it lies from the middle of the room. */
  readonly yaw: number;
  /**
   * A `doorway` has the usual size, and may meet any other. A `road` joins two places of open country: it has the
   * road's size, and its sill faces exactly `yaw`, so that one sky serves both. A way out of doors that never opens into
   * a room is a road too.
   */
  readonly kind: "doorway" | "road";
  /** None for the way in by which one-way passages come. */
  readonly words: readonly string[];
  /** The place that it most likely leads to. */
  readonly beyond?: RoomSpec;
}

/** A room's own form, which does not depend on its neighbours'. */
export interface Shell
  extends Pick<
    BareRoom,
    | "height"
    | "outline"
    | "walls"
    | "floorAt"
    | "isLevel"
    | "terraces"
    | "form"
    | "landscape"
    | "furnish"
    | "interior"
  > {
  /** One for each that was wanted, in the same order. */
  readonly openings: readonly Opening[];
}

export type Shaper = (room: RoomSpec, centre: Point, wanted: readonly WantedOpening[]) => Shell;
