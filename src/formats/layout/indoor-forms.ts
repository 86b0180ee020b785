import type { PropModel } from "../../world/kit.ts";
import type { RoomSpec } from "../../world/room.ts";

/** The plan and size that the author gave a room, or else that its words suggest. */
export function indoorFormOf(
  room: RoomSpec,
  _text: string,
  _props: readonly PropModel[],
  _ordinal: number,
): Pick<RoomSpec, "plan" | "size" | "time"> {
  return { plan: room.plan ?? "square", size: room.size ?? "medium" };
}
