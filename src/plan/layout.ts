import type { RoomFinder } from "../world/geography.ts";
import type { RoomSpec } from "../world/room.ts";
import type { Point } from "./measures.ts";
import type { BareRoom } from "./room-plan.ts";

/** Gives a world's rooms their places and shapes. It is all that knows how they fit together. */
export interface RoomLayout {
  /** Undefined for a room that is only a message, and has no place. */
  readonly centreOf: (room: RoomSpec) => Point | undefined;
  readonly bareRoom: (room: RoomSpec, find: RoomFinder) => BareRoom;
  /**
   * Rooms of one likeness have the same outline and doorways about their centres, so long as every way leads next door.
   * Undefined for a room with any way out but a corridor or a door.
   */
  readonly likenessOf?: (room: RoomSpec) => number | undefined;
  /** Does the slow part of `bareRoom` beforehand, a step at a time. */
  prepare?(room: RoomSpec): Iterable<undefined>;
}
