import type { Room } from "./room.ts";
import type { Id } from "./script.ts";
import type { Thing } from "./thing.ts";

/** A world's rooms, numbered from 0. A large atlas may make them on demand. */
export interface RoomAtlas {
  readonly roomCount: number;
  /** -1 for an id that names no room. */
  indexOf(id: Id): number;
  idAt(index: number): Id;
  roomAt(index: number): Room;
  /** A door or furnishing that is made with its room. */
  furnishing(id: Id): Thing | undefined;
  /**
   * Lets a search skip making the room: lists its neighbours, in the order of its passages, when nothing can
   * ever bar the way to them. Undefined when the passages have to be tried.
   */
  freeNeighbours(index: number): readonly number[] | undefined;
}

/** An atlas of rooms that were each written out. */
export class RoomList implements RoomAtlas {
  private readonly indexes: ReadonlyMap<Id, number>;

  constructor(private readonly rooms: readonly Room[]) {
    this.indexes = new Map(rooms.map((room, index) => [room.id, index]));
  }

  get roomCount(): number {
    return this.rooms.length;
  }

  indexOf(id: Id): number {
    return this.indexes.get(id) ?? -1;
  }

  idAt(index: number): Id {
    return this.roomAt(index).id;
  }

  roomAt(index: number): Room {
    const room = this.rooms[index];
    if (!room) throw new RangeError(`There is no room number ${index}.`);
    return room;
  }

  furnishing(): undefined {
    return undefined;
  }

  freeNeighbours(): undefined {
    return undefined;
  }
}
