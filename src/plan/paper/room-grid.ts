/** A written world's rooms and ways, as a drawing of boxes and lines needs them. */
import { type Cell, DIAGONALS, isCompass, wordBack } from "../../world/direction.ts";
import { isWalkable, placeBeyond, type RoomFinder } from "../../world/geography.ts";
import { FORCED, type Room } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import type { World } from "../../world/world.ts";

export interface MappedWay {
  readonly from: Id;
  readonly word: string;
  /** Undefined for an ending. */
  readonly to?: Id;
  readonly closure?: "door" | "locked";
  /** It is there only at times. */
  readonly isConditional: boolean;
}

/** A way, and the one that leads back if any does. */
export type GridLink = readonly [MappedWay, MappedWay?];

export interface Floor {
  readonly floor: number;
  readonly columns: number;
  readonly rows: number;
  /** Row by row. */
  readonly rooms: readonly { readonly room: Room; readonly column: number; readonly row: number }[];
}

function isPointOfCompass(word: string): boolean {
  return isCompass(word) || DIAGONALS.includes(word);
}

/** Each place that each word may lead to. A way that only gives a refusal leads nowhere. */
export function waysFrom(world: World, room: Room): MappedWay[] {
  const find: RoomFinder = (id) => (world.isRoom(id) ? world.room(id).spec : undefined);
  const ways = new Map<string, MappedWay>();
  for (const passage of room.passages) {
    const { word } = passage;
    const to = placeBeyond(find, passage)?.id;
    const isRefusal =
      to === room.id
        ? passage.to !== room.id || room.isBlocked(passage)
        : to === undefined && !mayEnd(world, passage.to);
    if (isRefusal || word === FORCED || ways.has(`${word} ${to}`)) continue;
    const door = world.doorOf(passage);
    const closure = passage.key !== undefined || door?.closure.lock ? "locked" : door && "door";
    const isConditional =
      passage.if !== undefined || (passage.key === undefined && room.passagesFor(word)[0] !== passage);
    ways.set(`${word} ${to}`, { from: room.id, word, to, closure, isConditional });
  }
  return [...ways.values()];
}

/** Whether a target that is no place is an ending, past any messages, and not a way back. */
function mayEnd(world: World, target: Id): boolean {
  const passed = new Set<Id>();
  let id: Id | undefined = target;
  while (id !== undefined && world.isRoom(id) && !passed.has(id)) {
    passed.add(id);
    id = world.room(id).passagesFor(FORCED).at(-1)?.to;
  }
  return id !== undefined && world.ending(id) !== undefined;
}

/** `in` or `up` is left out where a point of the compass leads to the same place. */
function visibleWays(world: World, room: Room): MappedWay[] {
  const ways = waysFrom(world, room).filter(({ word }) => isWalkable(word));
  const chiefs = ways.toSorted(
    (one, other) => Number(isPointOfCompass(other.word)) - Number(isPointOfCompass(one.word)),
  );
  return chiefs.filter((way) => isPointOfCompass(way.word) || chiefs.find(({ to }) => to === way.to) === way);
}

/** Pairs each way with one that leads back, the opposite word first. */
export function linksAmong(world: World, rooms: readonly Room[]): GridLink[] {
  const ways = new Map(rooms.map((room) => [room.id, visibleWays(world, room)]));
  const single = new Set([...ways.values()].flat());
  const links: GridLink[] = [];
  for (const mustBeOpposite of [true, false]) {
    for (const way of single) {
      const back = ways
        .get(way.to ?? "")
        ?.find(
          (one) =>
            single.has(one) &&
            one.to === way.from &&
            one.from !== way.from &&
            (!mustBeOpposite || one.word === wordBack(way.word)),
        );
      if (!back) continue;
      links.push([way, back]);
      for (const one of [way, back]) single.delete(one);
    }
  }
  return [...links, ...[...single].map((way): GridLink => [way])];
}

/**
 * Closes up the columns or the rows. Two become one where no rooms would meet, and no way runs between them, so nothing
 * changes sides with anything else.
 */
function closedUp(places: Map<Id, Cell>, links: readonly GridLink[], axis: "x" | "z"): Map<Id, Cell> {
  const across = axis === "x" ? "z" : "x";
  const closed = new Map<Id, Cell>();
  let [rank, line] = [-1, new Map<Id, Cell>()];
  for (const at of [...new Set([...places.values()].map((cell) => cell[axis]))].sort(
    (one, other) => one - other,
  )) {
    const next = new Map([...places].filter(([, cell]) => cell[axis] === at));
    const taken = new Set([...line.values()].map((cell) => cell[across]));
    const isJoined = links.some(
      ([{ from, to = "" }]) => (line.has(from) && next.has(to)) || (line.has(to) && next.has(from)),
    );
    if (rank < 0 || isJoined || [...next.values()].some((cell) => taken.has(cell[across])))
      [rank, line] = [rank + 1, new Map()];
    for (const [id, cell] of next) {
      line.set(id, cell);
      closed.set(id, { ...cell, [axis]: rank });
    }
  }
  return closed;
}

/** The deepest from north to south first, which packs them best, and else the highest. */
export function floorsOf(world: World, rooms: readonly Room[], links: readonly GridLink[]): Floor[] {
  const cells = rooms.flatMap(({ id, spec }) => (spec.cell ? [[id, spec.cell] as const] : []));
  const floors = [...new Set(cells.map(([, { floor }]) => floor))].sort((one, other) => other - one);
  return floors
    .map((floor) => {
      const own = new Map(cells.filter(([, cell]) => cell.floor === floor));
      const placed = [...closedUp(closedUp(own, links, "x"), links, "z")]
        .map(([id, { x, z }]) => ({ room: world.room(id), column: x, row: z }))
        .sort((one, other) => one.row - other.row || one.column - other.column);
      const [columns, rows] = [
        Math.max(...placed.map(({ column }) => column)) + 1,
        Math.max(...placed.map(({ row }) => row)) + 1,
      ];
      return { floor, columns, rows, rooms: placed };
    })
    .sort((one, other) => other.rows - one.rows);
}
