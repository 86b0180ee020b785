import type { RoomAtlas } from "../world/atlas.ts";
import { type Passage, Room } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { Door, type DoorSpec, type Thing } from "../world/thing.ts";
import type { Decorator } from "./decorator.ts";
import { Boundary, type Grid, sideName } from "./grid.ts";
import type { RoomNote } from "./strand.ts";

const CACHED_ROOMS = 1024;
/** A door or furnishing has the id of its room, and then what it is. */
const FURNISHING_ID = /^(r\d+-\d+-\d+)-[a-z-]+$/;

/** A maze's rooms, made from the grid when they are asked for, so that a million cost no more than a hundred. */
export class MazeAtlas implements RoomAtlas {
  private readonly made = new Map<number, Room>();
  /** The numbers of the rooms in `made`, which saves reading their ids over and over. */
  private readonly indexes = new Map<Id, number>();
  /** The doors and furnishings of those rooms. */
  private readonly things = new Map<Id, Thing>();
  private readonly notes = new Map<number, RoomNote[]>();
  /** The quest's own doors, by connection. */
  private readonly doors = new Map<number, Id>();
  /** The rooms with a lock or a threshold. */
  private readonly guarded = new Set<number>();

  constructor(
    private readonly grid: Grid,
    private readonly decorator: Decorator,
    notes: readonly RoomNote[],
    doors: readonly DoorSpec[],
  ) {
    for (const note of notes) {
      const room = grid.roomOf(note.room);
      this.notes.set(room, [...(this.notes.get(room) ?? []), note]);
      if (note.passages) this.guarded.add(room);
    }
    const inFolds = new Set(notes.flatMap(({ passages = [] }) => passages.map(({ door }) => door)));
    for (const { id, between } of doors.filter((door) => !inFolds.has(door.id))) {
      const [near, far] = [grid.roomOf(between[0]), grid.roomOf(between[1])];
      this.doors.set(grid.connection(near, grid.sideToward(near, far)), id);
      this.guarded.add(near).add(far);
    }
  }

  get roomCount(): number {
    return this.grid.count;
  }

  indexOf(id: Id): number {
    return this.indexes.get(id) ?? this.grid.roomOf(id);
  }

  idAt(index: number): Id {
    return this.grid.idOf(index);
  }

  roomAt(index: number): Room {
    return this.made.get(index) ?? this.make(index);
  }

  furnishing(id: Id): Thing | undefined {
    const known = this.things.get(id);
    if (known || this.indexes.has(id)) return known;
    const index = this.indexOf(FURNISHING_ID.exec(id)?.[1] ?? "");
    if (index >= 0) this.roomAt(index);
    return this.things.get(id);
  }

  freeNeighbours(index: number): readonly number[] | undefined {
    return this.guarded.has(index) ? undefined : this.grid.neighbours(index);
  }

  private make(index: number): Room {
    if (this.made.size >= CACHED_ROOMS) {
      this.made.clear();
      this.indexes.clear();
      this.things.clear();
    }

    const { grid } = this;
    const id = grid.idOf(index);
    const notes = this.notes.get(index) ?? [];
    const { fixtures, decor } = this.decorator.decorate(index, notes);
    const ways = grid.openSides(index).map((side) => this.passage(index, side));
    const stairs: Passage[] =
      grid.stairs[index] === 0
        ? []
        : [{ word: grid.stairWord(index), to: grid.idOf(grid.byStairs(index)), kind: "stairs" }];
    const passages = [...ways, ...stairs, ...notes.flatMap((note) => note.passages ?? [])];
    const furnishings = fixtures.map((fixture) => fixture.id);
    const room = new Room(Object.assign(decor, { id, cell: grid.cellOf(index), passages, furnishings }));

    const { door: words } = this.decorator.deckOf(index).theme;
    for (const fixture of fixtures) this.things.set(fixture.id, fixture);
    for (const { door, to } of ways) {
      if (!door?.startsWith(`${id}-`)) continue;
      this.things.set(door, new Door({ id: door, between: [id, to], look: { model: "plain" }, ...words }));
    }
    this.made.set(index, room);
    this.indexes.set(id, index);
    return room;
  }

  private passage(index: number, side: number): Passage {
    const { grid } = this;
    const word = sideName(side);
    const to = grid.idOf(grid.beside(index, side));
    if (grid.boundary(index, side) !== Boundary.door) return { word, to, kind: "corridor" };
    const connection = grid.connection(index, side);
    const owner = grid.ownerOf(connection);
    const door = this.doors.get(connection) ?? `${grid.idOf(owner.room)}-${sideName(owner.side)}-door`;
    return { word, to, kind: "door", door };
  }
}
