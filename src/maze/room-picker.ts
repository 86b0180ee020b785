import type { Random } from "../rules/random.ts";
import { SIDES } from "./grid.ts";
import type { Layout } from "./layout.ts";

/** In a vast wing the quest keeps to this many rooms round each of its two gates. */
const ROOMS_IN_PLAY = 40;
/** Every chamber has places for this many props, however many doorways it has. */
const PROPS_PER_ROOM = 4;

/** What a thing asks of its room. Only `props` and `where` are binding. */
export interface RoomWish {
  /** How many places for props it takes up. An item or an actor takes none. */
  readonly props?: number;
  /** A `nook` is a dead end, and a `thoroughfare` lies on the way through the wing. */
  readonly like?: "nook" | "thoroughfare";
  /** Between so many moves from a room. */
  readonly from?: { readonly room: number; readonly least: number; readonly most: number };
  readonly where?: (room: number) => boolean;
}

/** Finds rooms for the quest's things, spreading them out so that each room has something of its own. */
export class RoomPicker {
  private readonly candidates: number[][];
  /** How far each candidate lies off the shortest way through its wing. */
  private readonly detour = new Map<number, number>();
  private readonly props = new Map<number, number>();
  private readonly claims = new Map<number, number>();

  constructor(
    private readonly layout: Layout,
    private readonly random: Random,
  ) {
    const { grid, wings, start } = layout;
    const entrances = [start, ...wings.gates.map(({ far }) => far)];
    this.candidates = entrances.map((entrance, wing) => {
      const exit = wings.gates[wing]?.near ?? wings.shortcuts[wing - 1]?.far ?? entrance;
      const [fromEntrance, fromExit] = [this.around(entrance), this.around(exit)];
      const rooms = [...new Set([...fromEntrance.keys(), ...fromExit.keys()])];
      for (const room of rooms) {
        const via = (fromEntrance.get(room) ?? 0) + (fromExit.get(room) ?? 0);
        this.detour.set(room, (via - (fromEntrance.get(exit) ?? 0)) / 2);
      }
      return rooms.filter((room) => grid.stairs[room] === 0);
    });
  }

  /** The nearest rooms of the same wing, and how many moves away each is. */
  around(centre: number, limit = ROOMS_IN_PLAY): Map<number, number> {
    const { grid, wings } = this.layout;
    const moves = new Map([[centre, 0]]);
    for (const [room, distance] of moves) {
      for (const next of grid.neighbours(room)) {
        const isNew = !moves.has(next) && wings.wingOf[next] === wings.wingOf[centre];
        if (isNew && moves.size < limit) moves.set(next, distance + 1);
      }
    }
    return moves;
  }

  roomsIn(wing: number): readonly number[] {
    return this.candidates[wing] ?? [];
  }

  /** The sides of a room that have no doorway. */
  blankSides(room: number): number[] {
    return SIDES.filter((side) => !this.layout.grid.isOpen(room, side));
  }

  reserve(room: number, props = 0): void {
    this.props.set(room, (this.props.get(room) ?? 0) + props);
    this.claims.set(room, (this.claims.get(room) ?? 0) + Math.max(1, props));
  }

  claim(wing: number, wish: RoomWish = {}): number {
    const { props = 0, where = () => true } = wish;
    const distances = wish.from && this.around(wish.from.room);
    const rated = this.roomsIn(wing)
      .filter((room) => (this.props.get(room) ?? 0) + props <= PROPS_PER_ROOM && where(room))
      .map((room) => ({ room, cost: this.cost(room, wish, distances?.get(room)) + this.random.below(6) }));
    const best = rated.sort((one, other) => one.cost - other.cost || one.room - other.room)[0];
    if (!best) throw new NoRoomFits();
    this.reserve(best.room, props);
    return best.room;
  }

  private cost(room: number, { like, from }: RoomWish, distance = ROOMS_IN_PLAY): number {
    const isDeadEnd = this.layout.grid.neighbours(room).length === 1;
    const detour = this.detour.get(room) ?? 0;
    const crowding = 12 * (this.claims.get(room) ?? 0);
    const misfit =
      like === "nook" ? (isDeadEnd ? 0 : 7) + detour : detour * (like === "thoroughfare" ? 4 : 1.5);
    const strayed = from ? Math.max(0, from.least - distance, distance - from.most) : 0;
    return crowding + misfit + 15 * strayed;
  }
}

/** Thrown when a wing is too cramped for its share of the quest. The generator then lays out another maze. */
export class NoRoomFits extends Error {}
