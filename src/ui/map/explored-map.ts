import type { Game } from "../../game/game.ts";
import type { Reply } from "../../game/reply.ts";
import { Chart, type ChartedRoom, Extent, exploredRooms, mapCellOf } from "../../plan/maps/chart.ts";
import { knownWorkings, type Workings } from "../../plan/maps/workings.ts";
import type { State } from "../../rules/state.ts";
import type { Cell } from "../../world/direction.ts";
import type { Room } from "../../world/room.ts";

interface Sheet {
  readonly extent: Extent;
  readonly rooms: Map<string, Room>;
}

/** The explored rooms, by cell. It grows by the game's new replies, so that no room has to be made again to be drawn. */
export class ExploredMap {
  private readonly sheets = new Map<number, Sheet>();
  private known?: { readonly hash: string; readonly workings: Workings };
  private lastNoted: Reply | undefined;

  constructor(readonly state: State) {}

  catchUp(replies: readonly Reply[]): void {
    const noted = this.lastNoted ? replies.lastIndexOf(this.lastNoted) : -1;
    const news = replies.slice(noted + 1);
    this.lastNoted = replies.at(-1);
    // After a jump in a replay, the replies are all new ones.
    if (noted < 0 || news.some(({ rewound }) => rewound)) {
      this.redo();
      return;
    }
    for (const event of news.flatMap(({ events }) => events))
      if (event.type === "arrived") this.add(this.state.world.room(event.room));
    this.add(this.state.room);
  }

  /** Kept from one frame to the next. */
  get workings(): Workings {
    const { state } = this;
    if (this.known?.hash !== state.hash) this.known = { hash: state.hash, workings: knownWorkings(state) };
    return this.known.workings;
  }

  get floors(): number[] {
    return [...this.sheets.keys()].sort((one, other) => one - other);
  }

  extentOf(floor: number): Extent {
    return this.sheets.get(floor)?.extent ?? new Extent();
  }

  roomAt({ x, z, floor }: Cell): Room | undefined {
    return this.sheets.get(floor)?.rooms.get(`${x} ${z}`);
  }

  roomsOn(floor: number): Room[] {
    return [...(this.sheets.get(floor)?.rooms.values() ?? [])];
  }

  /** The rooms of a floor that lie within so many rooms of a point, east to west and north to south. */
  chart(middle: Cell, reachX: number, reachZ: number): ChartedRoom[] {
    const chart = new Chart(this.state.world, this.state);
    return this.roomsNear(middle, reachX, reachZ).flatMap((room) => chart.room(room) ?? []);
  }

  /** Goes through the cells or the rooms, whichever are fewer, so that a long walk does not slow the minimap. */
  private roomsNear({ x, z, floor }: Cell, reachX: number, reachZ: number): Room[] {
    if (4 * reachX * reachZ > (this.sheets.get(floor)?.rooms.size ?? 0)) {
      return this.roomsOn(floor).filter(({ spec }) => {
        const cell = mapCellOf(spec);
        return cell && Math.abs(cell.x - x) <= reachX && Math.abs(cell.z - z) <= reachZ;
      });
    }
    const around = (middle: number, reach: number): number[] => {
      const first = Math.ceil(middle - reach);
      return Array.from({ length: Math.floor(middle + reach) - first + 1 }, (_, step) => first + step);
    };
    return around(x, reachX).flatMap((x) =>
      around(z, reachZ).flatMap((z) => this.roomAt({ x, z, floor }) ?? []),
    );
  }

  private redo(): void {
    this.sheets.clear();
    for (const room of exploredRooms(this.state)) this.add(room);
  }

  private add(room: Room): void {
    const cell = mapCellOf(room.spec);
    if (!cell) return;
    const sheet = this.sheets.get(cell.floor) ?? { extent: new Extent(), rooms: new Map<string, Room>() };
    this.sheets.set(cell.floor, sheet);
    sheet.extent.add(cell);
    sheet.rooms.set(`${cell.x} ${cell.z}`, room);
  }
}

const exploredMaps = new WeakMap<Game, ExploredMap>();

/** The one explored that all of a game's maps share, brought up to date. */
export function exploredMapOf(game: Game): ExploredMap {
  const explored = exploredMaps.get(game) ?? new ExploredMap(game.state);
  exploredMaps.set(game, explored);
  explored.catchUp(game.replies);
  return explored;
}
