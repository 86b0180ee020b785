import type { Random } from "../rules/random.ts";
import type { Compass } from "../world/direction.ts";
import type { Id } from "../world/script.ts";
import { sideName } from "./grid.ts";
import type { Layout } from "./layout.ts";
import { RoomPicker, type RoomWish } from "./room-picker.ts";
import type { Theme } from "./themes/theme.ts";
import type { Crossing } from "./wings.ts";

/** A connection between wings, as the door that will stand in it. */
export interface Doorstep {
  readonly id: Id;
  readonly between: readonly [near: Id, far: Id];
  /** The way through, from the near side. */
  readonly way: Compass;
}

/** The place that a strand asks for, with rooms given by id. */
export interface RoomRequest extends Omit<RoomWish, "from"> {
  readonly from?: { readonly room: Id; readonly least: number; readonly most: number };
}

/** The laid-out maze, as the strands of the quest see it: wings with themes, and rooms to be had. */
export class LaidOutMaze {
  readonly picker: RoomPicker;

  constructor(
    readonly layout: Layout,
    private readonly themes: readonly Theme[],
    readonly random: Random,
  ) {
    this.picker = new RoomPicker(layout, random);
  }

  get lastWing(): number {
    return this.layout.wings.count - 1;
  }

  get roomCount(): number {
    return this.layout.grid.count;
  }

  theme(wing: number): Theme {
    const theme = this.themes[wing];
    if (!theme) throw new RangeError(`There is no wing ${wing}.`);
    return theme;
  }

  /** This wing, or the last if there are not so many. */
  wingUpTo(wing: number): number {
    return Math.min(wing, this.lastWing);
  }

  claim(wing: number, { from, ...wish }: RoomRequest = {}): Id {
    const { grid } = this.layout;
    return grid.idOf(
      this.picker.claim(wing, { ...wish, from: from && { ...from, room: grid.roomOf(from.room) } }),
    );
  }

  /** A room some way from another, so that a clue or a part is never found beside what it is for. */
  claimAwayFrom(wing: number, room: Id, wish: RoomRequest = {}): Id {
    const taken = this.layout.grid.roomOf(room);
    return this.claim(wing, {
      from: { room, least: 2, most: 6 },
      where: (other) => other !== taken,
      ...wish,
    });
  }

  doorstep(id: Id, { near, far }: Crossing): Doorstep {
    const { grid } = this.layout;
    return { id, between: [grid.idOf(near), grid.idOf(far)], way: sideName(grid.sideToward(near, far)) };
  }

  /** The gate out of a wing. */
  gate(wing: number): Doorstep {
    const crossing = this.layout.wings.gates[wing];
    if (!crossing) throw new RangeError(`Wing ${wing} has no gate.`);
    return this.doorstep(`gate-${wing + 1}`, crossing);
  }
}
