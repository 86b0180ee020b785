import type { WingScene } from "../world/kit.ts";
import type { RoomSpec } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { Boundary, SIDES, sideName } from "./grid.ts";
import type { Layout } from "./layout.ts";
import type { QuestNeeds } from "./quest-needs.ts";
import { planFor, planInWords, type RoomNeeds } from "./room-plans.ts";

const [NORTH, EAST, SOUTH, WEST] = SIDES;
/** One wall in so many has a window, besides those that show a goal. */
const WALLS_TO_A_WINDOW = 7;
/** Of the chambers whose turn it could be to have eight sides, one in so many is open to the one above. */
const ROOMS_TO_A_WELL = 2;
/** A room with more than this along its walls cannot spare one. */
const MOST_PROPS = { joined: 2, pierced: 4 } as const;
const FIXED = 255;

/** What a room has before it is given a plan. */
export interface Sketch {
  readonly shape: RoomSpec["shape"];
  readonly scene: WingScene;
  /** Its wing's furniture and curio, at most. */
  readonly props: number;
  /** Its name and the opening of its description. */
  readonly words: readonly (string | undefined)[];
}

/**
 * Gives each room its plan, and opens halls, windows and wells between rooms. None of it bears on play. Each answer
 * comes from the room and those near it, with no draw by lot, so rooms can be made in any order.
 */
export class Architect {
  /** For each room that has been asked about, one more than the props along its walls, or `FIXED`. */
  private readonly loads: Uint8Array;

  constructor(
    private readonly layout: Layout,
    private readonly quest: QuestNeeds,
    private readonly sketchOf: (room: number) => Sketch,
  ) {
    this.loads = new Uint8Array(layout.grid.count);
  }

  design(room: number): Pick<RoomSpec, "plan" | "joins" | "windows" | "well"> {
    const { grid, start } = this.layout;
    const joins = this.joinsOf(room);
    const windows = SIDES.filter((side) => this.hasWindow(room, side));
    const well = this.wellOf(room);
    const { x, z, floor } = grid.cellOf(room);
    const plan = planFor(this.needsOf(room), {
      blanks: SIDES.filter((side) => this.quest.isBlank(room, side) && !windows.includes(side)),
      windows: windows.length,
      isJoined: joins.length > 0,
      well: well === undefined ? undefined : well < room ? "below" : "above",
      // What is sunk into an upper floor would show through the roof below.
      maySink: floor === 0,
      turn: x + 3 * z + 2 * (start + floor),
    });
    const onto = (side: number): Id => grid.idOf(grid.beside(room, side));
    return {
      plan,
      joins: joins.length > 0 ? joins.map(sideName) : undefined,
      windows:
        windows.length > 0 ? windows.map((side) => ({ side: sideName(side), onto: onto(side) })) : undefined,
      well: well === undefined ? undefined : grid.idOf(well),
    };
  }

  private needsOf(room: number): RoomNeeds {
    const { shape, scene, props, words } = this.sketchOf(room);
    const quest = this.quest.of(room);
    return {
      shape,
      scene,
      props: props + quest.props,
      wish: quest.hasCask ? "square" : planInWords([...quest.words, ...words], shape === "corridor"),
      isLevel: quest.usesMiddle || this.quest.hasTide(room),
    };
  }

  /** A number for a room or a connection that looks like chance, and differs from maze to maze. */
  private lot(key: number, count: number): number {
    return (Math.imul(key + this.layout.start, 0x9e3779b1) >>> 15) % count;
  }

  /** A chamber or a hall that has nothing to say about its own plan, and walls to spare. */
  private isPliant(room: number, mostProps: number): boolean {
    if (!this.loads[room]) {
      const { shape, props, wish } = this.needsOf(room);
      this.loads[room] = (shape === "chamber" || shape === "hall") && wish === undefined ? props + 1 : FIXED;
    }
    return (this.loads[room] ?? FIXED) <= mostProps + 1;
  }

  private isArchway(room: number, side: number): boolean {
    const { grid, wings } = this.layout;
    const isOpen = grid.boundary(room, side) === Boundary.corridor;
    return isOpen && wings.wingOf[room] === wings.wingOf[grid.beside(room, side)];
  }

  private mayJoin(room: number): boolean {
    return this.isPliant(room, MOST_PROPS.joined) && !this.quest.hasViewpoint(room);
  }

  /** Whether the four rooms to the south-east of here, this among them, could be one hall. */
  private isOpenSquare(room: number): boolean {
    const { width } = this.layout.grid;
    if (room < 0 || !this.isArchway(room, EAST) || !this.isArchway(room, SOUTH)) return false;
    const far = room + width + 1;
    if (!this.isArchway(far, WEST) || !this.isArchway(far, NORTH)) return false;
    return [room, room + 1, far - 1, far].every((one) => this.mayJoin(one));
  }

  /** The sides by which a room is one of a hall of four. Of two that overlap, the later gives way. */
  private joinsOfFour(room: number): number[] | undefined {
    const { width } = this.layout.grid;
    for (let place = 0; place < 4; place++) {
      const corner = room - (place & 1) - (place >> 1) * width;
      if (!this.isOpenSquare(corner)) continue;
      if ([1, width - 1, width, width + 1].some((back) => this.isOpenSquare(corner - back))) continue;
      return [place & 1 ? WEST : EAST, place >> 1 ? NORTH : SOUTH];
    }
    return undefined;
  }

  /** The maze is a chessboard of squares of four rooms, and each white one may have a hall of two. */
  private joinsOf(room: number): number[] {
    const { grid } = this.layout;
    if (!this.isPliant(room, MOST_PROPS.joined)) return [];
    const four = this.joinsOfFour(room);
    if (four) return four;
    const { x, z, floor } = grid.cellOf(room);
    if ((x ^ z) & 2) return [];
    for (const side of SIDES) {
      // Clockwise round the square, from its south-west room.
      const cell = {
        x: (x & ~1) + (side >> 1),
        z: (z & ~1) + Number(side === NORTH || side === WEST),
        floor,
      };
      const from = grid.at(cell);
      if (cell.x === grid.width || cell.z === grid.depth || !this.isArchway(from, side)) continue;
      const to = grid.beside(from, side);
      if (![from, to].every((one) => this.mayJoin(one) && !this.joinsOfFour(one))) continue;
      return room === from ? [side] : room === to ? [side ^ 2] : [];
    }
    return [];
  }

  private mayPierce(room: number): boolean {
    return this.isPliant(room, MOST_PROPS.pierced) && this.joinsOf(room).length === 0;
  }

  private hasWindow(room: number, side: number): boolean {
    const { grid } = this.layout;
    if (grid.isBorder(room, side)) return false;
    const connection = grid.connection(room, side);
    if (this.quest.viewpoints.has(connection)) return true;
    if (this.lot(connection, WALLS_TO_A_WINDOW) > 0 || !this.quest.isPartition(room, side)) return false;
    return this.mayPierce(room) && this.mayPierce(grid.beside(room, side));
  }

  /** The room that is seen through this one's floor or roof. Floors are paired from the ground up. */
  private wellOf(room: number): number | undefined {
    const { grid } = this.layout;
    const storey = grid.width * grid.depth;
    const lower = Math.floor(room / storey) & 1 ? room - storey : room;
    const upper = lower + storey;
    if (upper >= grid.count) return undefined;
    const { x, z } = grid.cellOf(lower);
    const isDue = this.quest.of(lower).isLandmark || ((x + z) & 1 && this.lot(lower, ROOMS_TO_A_WELL) === 0);
    if (!isDue || this.quest.of(upper).isLandmark || this.sketchOf(lower).scene === "garden")
      return undefined;
    const fits = (one: number): boolean => !this.needsOf(one).isLevel && this.mayPierce(one);
    return fits(lower) && fits(upper) ? lower + upper - room : undefined;
  }
}
