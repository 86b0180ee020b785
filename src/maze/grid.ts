import { type Cell, COMPASS, DIRECTIONS, type Direction } from "../world/direction.ts";
import type { Id } from "../world/script.ts";

/** What lies between two rooms side by side. */
export const Boundary = { undecided: 0, wall: 1, corridor: 2, door: 3 } as const;
export type Boundary = (typeof Boundary)[keyof typeof Boundary];

/** Sides are numbered as in COMPASS. */
export const SIDES = [0, 1, 2, 3] as const;
const [NORTH, EAST, SOUTH, WEST] = SIDES;

const ROOM_ID = /^r(0|[1-9]\d*)-(0|[1-9]\d*)-(0|[1-9]\d*)$/;

/** A maze's rooms, numbered, and what joins them. */
export class Grid {
  readonly count: number;
  /**
   * Two to a room: its east side and its south side. Each is stored once, so both rooms always agree. The east and
   * south borders are walls, and serve as the west and north borders of the rows after them. A row of walls comes first.
   */
  private readonly boundaries: Uint8Array;
  /** 1 for a room at the foot of a staircase, -1 at the head, else 0. */
  readonly stairs: Int8Array;
  private readonly strides: Int32Array;
  /** From twice a room's number to the connection on each of its sides. */
  private readonly connectionOffsets: Int32Array;

  constructor(
    readonly width: number,
    readonly depth: number,
    readonly floors: number,
  ) {
    this.count = width * depth * floors;
    this.boundaries = new Uint8Array(2 * (width + this.count)).fill(Boundary.wall, 0, 2 * width);
    this.stairs = new Int8Array(this.count);
    this.strides = Int32Array.of(-width, 1, width, -1);
    this.connectionOffsets = Int32Array.of(1, 2 * width, 2 * width + 1, 2 * width - 2);
    for (let row = 0; row < depth * floors; row++)
      this.setBoundary(row * width + width - 1, EAST, Boundary.wall);
    for (let floor = 0; floor < floors; floor++) {
      for (let x = 0; x < width; x++)
        this.setBoundary(this.at({ x, z: depth - 1, floor }), SOUTH, Boundary.wall);
    }
  }

  at({ x, z, floor }: Cell): number {
    return x + this.width * (z + this.depth * floor);
  }

  cellOf(room: number): Cell {
    const row = Math.floor(room / this.width);
    return { x: room % this.width, z: row % this.depth, floor: Math.floor(row / this.depth) };
  }

  idOf(room: number): Id {
    const { x, z, floor } = this.cellOf(room);
    return `r${x}-${z}-${floor}`;
  }

  /** -1 for an id that names no room. */
  roomOf(id: Id): number {
    const match = ROOM_ID.exec(id);
    if (!match) return -1;
    const cell = { x: Number(match[1]), z: Number(match[2]), floor: Number(match[3]) };
    return cell.x < this.width && cell.z < this.depth && cell.floor < this.floors ? this.at(cell) : -1;
  }

  isBorder(room: number, side: number): boolean {
    if (side === EAST || side === WEST) return room % this.width === (side === EAST ? this.width - 1 : 0);
    return Math.floor(room / this.width) % this.depth === (side === NORTH ? 0 : this.depth - 1);
  }

  /** For a side that is not on the border. */
  beside(room: number, side: number): number {
    return room + (this.strides[side] ?? 0);
  }

  /** The room at the other end of this room's stairs. With no stairs, the room itself. */
  byStairs(room: number): number {
    return room + (this.stairs[room] ?? 0) * this.width * this.depth;
  }

  /** A number for the connection on this side, the same from both of its rooms. */
  connection(room: number, side: number): number {
    return 2 * room + (this.connectionOffsets[side] ?? 0);
  }

  /** The room and side that a connection's number was made from. */
  ownerOf(connection: number): { room: number; side: number } {
    return { room: (connection >> 1) - this.width, side: connection & 1 ? SOUTH : EAST };
  }

  boundary(room: number, side: number): Boundary {
    return this.boundaries[this.connection(room, side)] as Boundary;
  }

  setBoundary(room: number, side: number, boundary: Boundary): void {
    this.boundaries[this.connection(room, side)] = boundary;
  }

  isOpen(room: number, side: number): boolean {
    return this.boundary(room, side) >= Boundary.corridor;
  }

  doorwayCount(room: number): number {
    let count = 0;
    for (let side = 0; side < SIDES.length; side++) count += Number(this.isOpen(room, side));
    return count;
  }

  openSides(room: number): number[] {
    return SIDES.filter((side) => this.isOpen(room, side));
  }

  /** In the order of DIRECTIONS. */
  neighbours(room: number): number[] {
    const rooms: number[] = [];
    for (let side = 0; side < SIDES.length; side++)
      if (this.isOpen(room, side)) rooms.push(this.beside(room, side));
    if (this.stairs[room] !== 0) rooms.push(this.byStairs(room));
    return rooms;
  }

  /** The side of a room that faces its neighbour on the same floor. */
  sideToward(room: number, neighbour: number): number {
    return this.strides.indexOf(neighbour - room);
  }

  stairWord(room: number): Direction {
    return DIRECTIONS[this.stairs[room] === 1 ? 4 : 5];
  }
}

export function sideName(side: number): (typeof COMPASS)[number] {
  return COMPASS[side & 3] ?? "north";
}
