import { batch, computed, signal } from "@preact/signals";
import type { OutlinedRoom } from "../../formats/editing/outline.ts";
import type { Cell } from "../../world/direction.ts";
import type { Id } from "../../world/script.ts";
import type { Editor } from "../editor.ts";
import type { NameRequest } from "../parts/name-dialog.tsx";

const [LEAST_ZOOM, MOST_ZOOM] = [0.35, 1.6];

export function keyOf({ x, z, floor }: Cell): string {
  return `${x} ${z} ${floor}`;
}

/** Where the map is looked at, and what is being done on it. Keys and pointers both work it through these methods. */
export class MapState {
  /** The point in the middle of the pane, in squares. */
  readonly centre = signal({ x: 0, z: 0 });
  readonly zoom = signal(1);
  /** The square that keys act on. Its floor is the one on show. */
  readonly cursor = signal<Cell>({ x: 0, z: 0, floor: 0 });
  /** A room that has been picked up, to be joined to another or moved. */
  readonly carried = signal<Id | undefined>(undefined);
  readonly naming = signal<NameRequest | undefined>(undefined);
  private readonly squares = computed(() => {
    const rooms = [...(this.editor.outline.value?.rooms.values() ?? [])];
    return new Map(rooms.flatMap((room) => (room.cell ? [[keyOf(room.cell), room] as const] : [])));
  });

  constructor(private readonly editor: Editor) {}

  roomAt(cell: Cell): OutlinedRoom | undefined {
    return this.squares.value.get(keyOf(cell));
  }

  room(id: Id | undefined): OutlinedRoom | undefined {
    return id === undefined ? undefined : this.editor.outline.value?.rooms.get(id);
  }

  zoomBy(factor: number): void {
    this.zoom.value = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, this.zoom.peek() * factor));
  }

  step({ x = 0, z = 0, floor = 0 }: Partial<Cell>): void {
    const from = this.cursor.peek();
    this.cursor.value = { x: from.x + x, z: from.z + z, floor: from.floor + floor };
  }

  choose(id: Id): void {
    batch(() => {
      this.editor.choose(id);
      this.cursor.value = this.room(id)?.cell ?? this.cursor.peek();
    });
  }

  /** Puts down what is carried. Otherwise it chooses the room under the cursor, or adds one there. */
  press(): void {
    const room = this.roomAt(this.cursor.peek());
    if (this.carried.peek() !== undefined) void this.putDown();
    else if (room) this.choose(room.id);
    else this.addRoom();
  }

  pickUp(id: Id | undefined): void {
    if (id !== undefined) this.choose(id);
    this.carried.value = id;
  }

  /** On another room it is joined to that one, and on an empty square it is moved. */
  async putDown(): Promise<void> {
    const [room, cell] = [this.carried.peek(), this.cursor.peek()];
    const to = this.roomAt(cell)?.id;
    this.carried.value = undefined;
    if (room === undefined || to === room) return;
    await this.editor.edit(to === undefined ? { kind: "move-room", room, cell } : { kind: "join", room, to });
    if (to !== undefined) this.editor.choose(to);
  }

  /** The cursor's own square, or else the nearest that is empty, by preference straight beside it. */
  private freeSquare(): Cell {
    const from = this.cursor.peek();
    for (let reach = 0; ; reach++) {
      const around = [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
        [1, 1],
        [-1, 1],
        [1, -1],
        [-1, -1],
      ] as const;
      const cells = around.map(([x, z]) => ({ ...from, x: from.x + x * reach, z: from.z + z * reach }));
      const free = cells.find((cell) => !this.roomAt(cell));
      if (free) return free;
    }
  }

  addRoom(): void {
    const cell = this.freeSquare();
    const use = async (name: string): Promise<string | undefined> => {
      const { made, refusal } = await this.editor.attempt({ kind: "add-room", name, cell });
      if (made !== undefined) this.choose(made);
      return refusal;
    };
    this.naming.value = { heading: "Add a room", deed: "Add", example: "Old Mill", use };
  }

  rename({ id: room, name: old }: OutlinedRoom): void {
    const use = async (name: string): Promise<string | undefined> =>
      (await this.editor.attempt({ kind: "rename-room", room, name })).refusal;
    this.naming.value = { heading: `Rename ${old}`, deed: "Rename", name: old, use };
  }

  async delete({ id: room, name }: OutlinedRoom): Promise<void> {
    const held = this.editor.outline.peek()?.things.some(({ holder }) => holder === room);
    const { refusal } = await this.editor.edit({ kind: "delete-room", room });
    const things = held ? " What was in it is listed under The world." : "";
    if (!refusal) this.editor.tell(`${name} is deleted. Undo brings it back.${things}`);
  }
}
