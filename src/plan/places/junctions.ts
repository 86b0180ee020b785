import { wordBack } from "../../world/direction.ts";
import { isMessage, placeBeyond, type RoomFinder } from "../../world/geography.ts";
import { BACK, canEverApply, FORCED, type Passage, type RoomSpec } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import { type ExitGroup, exitsOf } from "../exits.ts";

/** One room that a way out may open into. */
export interface Junction {
  readonly room: RoomSpec;
  /** Which of that room's ways it comes in by. Undefined where none leads back, and it comes by the inlet. */
  readonly way: number | undefined;
}

export interface Way extends ExitGroup {
  /** In the order of its passages. */
  readonly junctions: readonly Junction[];
  /** At times it leads to no room, or to one only by a forced move. */
  readonly isThreshold: boolean;
}

interface Exit extends ExitGroup {
  readonly index: number;
  readonly places: readonly RoomSpec[];
}

/** The better two exits suit each other, the earlier the test that they pass. */
const MATCHES: readonly ((one: Exit, other: Exit) => boolean)[] = [
  (one, other) => one.first.arrives !== undefined && one.first.arrives === other.side,
  (one, other) => one.exit.word === wordBack(other.exit.word),
  (one, other) => one.exit.words.some((word) => other.exit.words.includes(wordBack(word) ?? "")),
  () => true,
];

function rowsOf({ passages }: RoomSpec, { exit }: ExitGroup): Passage[] {
  return passages.filter((passage) => passage.word === exit.word && canEverApply(passage));
}

/** Pairs exits off, the best matches first. Both lists are the same for the ways from a room to itself. */
function pairs(ours: readonly Exit[], theirs: readonly Exit[]): Map<Exit, Exit> {
  const paired = new Map<Exit, Exit>();
  for (const matches of MATCHES) {
    for (const one of ours.filter((exit) => !paired.has(exit))) {
      const other = theirs.find((exit) => exit !== one && !paired.has(exit) && matches(one, exit));
      if (other && !paired.has(one)) paired.set(one, other).set(other, one);
    }
  }
  return paired;
}

/** Works out which way of one room meets which of another, in any graph of rooms. */
export class Junctions {
  private readonly exits = new Map<Id, Exit[]>();
  private inlets: ReadonlySet<Id> | undefined;

  constructor(
    private readonly find: RoomFinder,
    private readonly rooms: () => readonly RoomSpec[],
  ) {}

  waysOf(room: RoomSpec): Way[] {
    return this.exitsOf(room).map((exit) => ({
      ...exit,
      junctions: exit.places.map((place) => ({ room: place, way: this.partnerOf(room, exit, place)?.index })),
      isThreshold: exit.places.length === 0 || rowsOf(room, exit).some((row) => this.carriesOff(room, row)),
    }));
  }

  /** Whether any way leads in by which no way leads back. */
  hasInlet({ id }: RoomSpec): boolean {
    this.inlets ??= new Set(
      this.rooms()
        .filter((room) => !isMessage(room))
        .flatMap((room) => this.waysOf(room))
        .flatMap(({ junctions }) => junctions.filter(({ way }) => way === undefined))
        .map(({ room }) => room.id),
    );
    return this.inlets.has(id);
  }

  private placeAt({ to }: Passage): RoomSpec | undefined {
    const room = this.find(to);
    return room && !isMessage(room) ? room : undefined;
  }

  /** A message that only sends the player back is a refusal in other words. */
  private carriesOff(room: RoomSpec, passage: Passage): boolean {
    if (this.placeAt(passage)) return false;
    const onward = this.find(passage.to)?.passages.find(({ word }) => word === FORCED);
    return onward?.to !== BACK && placeBeyond(this.find, passage) !== room;
  }

  private exitsOf(room: RoomSpec): Exit[] {
    const exits =
      this.exits.get(room.id) ??
      exitsOf(this.find, room).map((group, index) => {
        // An author who names a mouth wants that to be seen, and not the room beyond.
        const rows = rowsOf(room, group).filter(({ mouth = "fold" }) => mouth === "fold");
        return { ...group, index, places: [...new Set(rows.flatMap((row) => this.placeAt(row) ?? []))] };
      });
    this.exits.set(room.id, exits);
    return exits;
  }

  /** A way from a room to itself that finds no partner comes back in by its own doorway. */
  private partnerOf(room: RoomSpec, exit: Exit, place: RoomSpec): Exit | undefined {
    const [first, second] = room.id < place.id ? [room, place] : [place, room];
    const leading = (from: RoomSpec, to: RoomSpec): Exit[] =>
      this.exitsOf(from).filter(({ places }) => places.includes(to));
    return (
      pairs(leading(first, second), leading(second, first)).get(exit) ?? (place === room ? exit : undefined)
    );
  }
}
