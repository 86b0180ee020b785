import { doorwayNow } from "../plan/doorways.ts";
import type { Doorway, RoomPlan } from "../plan/room-plan.ts";
import type { Command } from "../rules/command.ts";
import { tryTurn } from "../rules/play.ts";
import type { State } from "../rules/state.ts";

/** A doorway as it is for the player at this moment. */
export interface TriedDoorway {
  readonly doorway: Doorway;
  /** Issued on crossing it or, if it is barred, on touching it. An inlet has none. */
  readonly command?: Command;
  readonly barred: boolean;
}

/** Tries each doorway on the rules. One that would refuse the player, send them back with a message, or end the game is barred. */
export function tryDoorways(state: State, room: RoomPlan): TriedDoorway[] {
  return room.doorways.map((planned) => {
    const doorway = doorwayNow(state, room.id, planned);
    const { door, word, isInlet } = doorway;
    if (isInlet) return { doorway, barred: true };
    if (door !== undefined && !state.open.get(door))
      return { doorway, command: { verb: "open", target: door }, barred: true };
    const command = { verb: "go", way: word } as const;
    const { events } = tryTurn(state, command);
    const arrivals = events.filter((event) => event.type === "arrived");
    const isSentBack = arrivals.length > 1 && arrivals.at(-1)?.room === room.id;
    const endsGame = events.some((event) => event.type === "ended");
    return { doorway, command, barred: endsGame || isSentBack || arrivals.length === 0 };
  });
}
