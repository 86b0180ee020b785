import { staysOpen } from "../../rules/mechanisms.ts";
import { passageFor } from "../../rules/passages.ts";
import type { State } from "../../rules/state.ts";
import type { Cell } from "../../world/direction.ts";
import type { RoomFinder } from "../../world/geography.ts";
import type { Mark } from "../../world/kit.ts";
import type { Passage, Room, RoomSpec } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import type { Door } from "../../world/thing.ts";
import type { MapStyle, World } from "../../world/world.ts";
import { exitsOf } from "../exits.ts";
import { GRID, onMap } from "../grid.ts";
import type { RoomLayout } from "../layout.ts";
import { type FlatPoint, forwardOf } from "../measures.ts";
import type { BareRoom, Doorway } from "../room-plan.ts";
import { PLAIN_STEP } from "../transform.ts";
import { DRAWN_SHARE } from "./ink.ts";
import { gateOf } from "./workings.ts";

const BOW_SHARE = 0.35;
/** A bay is drawn a little way into the next, which hides its rounded corners. */
const JOINED_REACH = 0.56;

/** `barred` is a door held by a bolt or a mechanism, where `locked` wants a key. A `threshold` is a one-way drop. */
export type WayKind = "open" | "door" | "locked" | "barred" | "threshold" | "winding" | "ending";

export interface ChartedWay {
  readonly word: string;
  /** Where it leaves the room's ground, and one room's length the way that it leads. */
  readonly sill: FlatPoint;
  readonly toward: FlatPoint;
  readonly kind: WayKind;
  readonly to: Id;
  /** The room that it leads to is simply there, and is drawn beside this one. */
  readonly seamless: boolean;
  /** The colour and emblem that a locked door shares with its key. */
  readonly mark?: Mark;
  /** In play, its door, if a mechanism may yet move it. */
  readonly gate?: { readonly door: Door; readonly isOpen: boolean };
}

/** A room as every drawn map shows it. Places and lengths are in the map's rooms, and not in metres. */
export interface ChartedRoom {
  readonly room: Room;
  /** Where its middle is. */
  readonly cell: Cell;
  /** Measured from its middle. */
  readonly outline: readonly FlatPoint[];
  readonly ways: readonly ChartedWay[];
  /** Where its winding ways lead, and those that have no wall of their own. */
  readonly links: readonly { readonly to: Id; readonly cell: Cell }[];
  readonly up: boolean;
  readonly down: boolean;
  /** It has stairs, steps or an archway to a room that the player has not been in. */
  readonly leadsOn: boolean;
}

/** Where a room is on the map. Undefined for one that has no place. */
export function mapCellOf(room: RoomSpec | undefined, layout: RoomLayout = GRID): Cell | undefined {
  const centre = room && layout.centreOf(room);
  return centre && onMap(centre);
}

/** Charts the rooms of any world as the grid would plan them, so that magic words and hidden endings stay secret. */
export class Chart {
  readonly options: MapStyle;
  /** The first room charted of each likeness. A plan needs the room's neighbours made, so the rest copy this one. */
  private readonly models = new Map<number, ChartedRoom>();
  private readonly outlines = new Map<string, readonly FlatPoint[]>();
  /** Doors charted from one side, which are kept for the other. To find one again, a maze would remake its room. */
  private readonly halfCharted = new Map<Id, Door>();
  private readonly find: RoomFinder = (id) => (this.world.isRoom(id) ? this.world.room(id).spec : undefined);

  /** Without a state, doors are shown as they start. */
  constructor(
    private readonly world: World,
    private readonly state?: State,
    private readonly layout: RoomLayout = GRID,
  ) {
    this.options = world.spec.mapStyle ?? {};
  }

  /** Undefined for a room that has no place. */
  room(room: Room): ChartedRoom | undefined {
    const cell = mapCellOf(room.spec, this.layout);
    if (!cell) return undefined;
    // Where ways may wind, only the room beyond can tell whether one leads next door.
    const likeness = this.options.joinsDistantRooms ? undefined : this.layout.likenessOf?.(room.spec);
    const model = likeness === undefined ? undefined : this.models.get(likeness);
    if (model) return this.copyOf(model, room, cell);
    const charted = this.fromPlan(room, cell);
    if (likeness !== undefined) this.models.set(likeness, charted);
    return charted;
  }

  private copyOf(model: ChartedRoom, room: Room, cell: Cell): ChartedRoom {
    const ways = model.ways.map(({ word, sill, toward }): ChartedWay => {
      const passage = room.passages.find((one) => one.word === word) as Passage;
      const door = this.doorOf(passage);
      return {
        word,
        sill: { x: sill.x - model.cell.x + cell.x, z: sill.z - model.cell.z + cell.z },
        toward,
        to: passage.to,
        seamless: true,
        ...this.closureOf(door, "open"),
      };
    });
    return { room, cell, outline: model.outline, ways, links: [], up: false, down: false, leadsOn: false };
  }

  private fromPlan(room: Room, cell: Cell): ChartedRoom {
    const plan = this.layout.bareRoom(room.spec, this.find);
    const outline = this.outlineOf(plan);
    const ways = plan.doorways.map((doorway) => this.way(room, doorway));
    const otherExits = exitsOf(this.find, room.spec).flatMap(({ exit, side }) => (side ? [] : [exit]));
    const distant = this.options.joinsDistantRooms
      ? [...ways.filter(({ seamless }) => !seamless), ...otherExits]
      : ways.filter(({ word }) => room.passagesFor(word)[0]?.kind === "fold");
    const links = distant.flatMap(({ to = room.id }) => {
      const end = to === room.id ? undefined : mapCellOf(this.find(to), this.layout);
      return end ? [{ to, cell: end }] : [];
    });
    const climbs = (word: string): boolean =>
      room.passages.some((passage) => passage.kind === "stairs" && passage.word === word) ||
      otherExits.some(({ words }) => words.includes(word));
    const stairs = room.passages.filter(({ kind }) => kind === "stairs");
    const leadsOn = [...stairs, ...otherExits].some(({ to }) => this.isUnexplored(to));
    return { room, cell, outline, ways, links, up: climbs("up"), down: climbs("down"), leadsOn };
  }

  /** The bays of a hall are drawn right up to each other. Rooms that are drawn alike share an outline. */
  private outlineOf({ shape, outline, doorways }: BareRoom): readonly FlatPoint[] {
    const joins = doorways.filter(({ isJoin }) => isJoin).map(({ wall }) => wall.outward);
    const drawn = outline.map((corner) => {
      const cell = onMap({ ...corner, y: 0 });
      const along = (axis: keyof FlatPoint): number =>
        joins.some((join) => join[axis] * corner[axis] > 0)
          ? Math.sign(corner[axis]) * JOINED_REACH
          : cell[axis] * DRAWN_SHARE[joins.length > 0 ? "hall" : shape];
      return { x: along("x"), z: along("z") };
    });
    const key = JSON.stringify(drawn);
    if (!this.outlines.has(key)) this.outlines.set(key, drawn);
    return this.outlines.get(key) ?? drawn;
  }

  private doorOf(way: Pick<Passage, "door">): Door | undefined {
    if (way.door === undefined) return undefined;
    const door = this.halfCharted.get(way.door) ?? this.world.doorOf(way);
    if (door && !this.halfCharted.delete(door.id)) this.halfCharted.set(door.id, door);
    return door;
  }

  private isUnexplored(id: Id | undefined): boolean {
    if (!this.state || id === undefined || this.state.visited.get(id)) return false;
    return mapCellOf(this.find(id), this.layout) !== undefined;
  }

  private way(room: Room, doorway: Doorway): ChartedWay {
    const { world, state } = this;
    const { word, sill, neighbour, transform } = doorway;
    // Where a fold leads may depend on a mechanism.
    const passage = state ? passageFor(state, state.player.id, room, word) : room.passagesFor(word)[0];
    const fold = passage?.kind === "fold" ? passage : undefined;
    const to = fold?.to ?? doorway.to ?? "";
    const door = fold ? gateOf(world, fold) : this.doorOf(doorway);
    const seamless = neighbour !== undefined && transform === PLAIN_STEP;
    const distant = fold || this.options.joinsDistantRooms ? "winding" : "threshold";
    const open = seamless ? "open" : doorway.mouth === "daylight" ? "ending" : distant;
    const { x, z } = onMap(sill);
    return {
      word,
      sill: { x, z },
      toward: forwardOf(sill.yaw),
      to,
      seamless,
      ...this.closureOf(door, open),
    };
  }

  private closureOf(door: Door | undefined, open: WayKind): Pick<ChartedWay, "kind" | "mark" | "gate"> {
    const { state } = this;
    if (!door || (state && staysOpen(state, door))) return { kind: open };
    const gate = state && door.drive && { door, isOpen: state.open.get(door.id) };
    const kind = doorKind(door, state);
    return {
      kind: kind === "door" && open === "winding" && door.drive ? open : kind,
      mark: door.spec.look?.marks?.[0],
      gate,
    };
  }
}

function doorKind({ id, drive, closure: { lock } }: Door, state: State | undefined): WayKind {
  if (drive) return state?.open.get(id) ? "door" : "barred";
  if (!lock || (state && (state.open.get(id) || !state.locked.get(id)))) return "door";
  return "key" in lock ? "locked" : "barred";
}

/** The control point of a curve between two cells, bowed to one side so that it does not lie along a passage. */
export function bowBetween(from: Cell, to: Cell): { x: number; z: number } {
  // The same side whichever end it is drawn from, so that a two-way link is one curve.
  const bow = (to.x - from.x || to.z - from.z) > 0 ? BOW_SHARE : -BOW_SHARE;
  return { x: (from.x + to.x) / 2 + (to.z - from.z) * bow, z: (from.z + to.z) / 2 - (to.x - from.x) * bow };
}

export function exploredRooms({ world, visited, room }: State): Room[] {
  const ids = new Set([...visited.changed.keys(), room.id]);
  return [...ids].filter((id) => world.isRoom(id)).map((id) => world.room(id));
}

export function floorName(floor: number): string {
  return floor < 0 ? `Basement ${-floor}` : `Floor ${floor + 1}`;
}

/** The smallest rectangle of cells that holds all those added. */
export class Extent {
  west = Number.POSITIVE_INFINITY;
  east = Number.NEGATIVE_INFINITY;
  north = Number.POSITIVE_INFINITY;
  south = Number.NEGATIVE_INFINITY;

  add({ x, z }: Cell): void {
    this.west = Math.min(this.west, x);
    this.east = Math.max(this.east, x);
    this.north = Math.min(this.north, z);
    this.south = Math.max(this.south, z);
  }

  get width(): number {
    return Math.max(0, this.east - this.west + 1);
  }

  get depth(): number {
    return Math.max(0, this.south - this.north + 1);
  }
}
