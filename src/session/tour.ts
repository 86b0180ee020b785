import type { Command } from "../rules/command.ts";
import { canPassDoor } from "../rules/passages.ts";
import { isTwoWay } from "../rules/route.ts";
import type { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";

/** The title screen's flight: always on to the neighbour that it has not seen for longest. */
export class Tour {
  private readonly lastSeen = new Map<Id, number>();

  constructor(private readonly state: State) {}

  next(): Command | undefined {
    const { room, player, turn } = this.state;
    this.lastSeen.set(room.id, turn);
    const [way] = room.passages
      .filter((passage) => isTwoWay(passage) && canPassDoor(this.state, player.id, room.id, passage))
      .sort((one, other) => (this.lastSeen.get(one.to) ?? -1) - (this.lastSeen.get(other.to) ?? -1));
    return way && { verb: "go", way: way.word };
  }
}
