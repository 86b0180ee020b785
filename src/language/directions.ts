import type { State } from "../rules/state.ts";
import type { Passage } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { numberWord } from "../world/wording.ts";

/** Nobody keeps more turnings than this in their head. */
const LEGS_REMEMBERED = 5;

interface Leg {
  readonly passage: Passage;
  readonly rooms: number;
}

function legsOf(route: readonly Passage[]): Leg[] {
  const legs: Leg[] = [];
  for (const passage of route) {
    const last = legs.at(-1);
    if (last?.passage.word === passage.word) legs.splice(-1, 1, { passage, rooms: last.rooms + 1 });
    else legs.push({ passage, rooms: 1 });
  }
  return legs;
}

function tellLeg({ passage, rooms }: Leg): string {
  const way = passage.kind === "stairs" ? `${passage.word} the stairs` : passage.word;
  if (rooms === 1) return way;
  return `${way} ${rooms === 2 ? "twice" : `${numberWord(rooms)} times`}`;
}

function inTurn(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")}, then ${parts.at(-1)}`;
}

/** A walk that has been made: "north twice, east, then up the stairs". A long one is only counted. */
export function tellWalk(route: readonly Passage[]): string {
  const legs = legsOf(route);
  return legs.length > 2 * LEGS_REMEMBERED ? `through ${route.length} rooms` : inTurn(legs.map(tellLeg));
}

export function isToldWhole(route: readonly Passage[]): boolean {
  return legsOf(route).length <= LEGS_REMEMBERED;
}

/** A walk to be made: "Go north twice, then east." Of a long one, the beginning. */
export function tellRoute(route: readonly Passage[]): string {
  const legs = legsOf(route);
  if (isToldWhole(route)) return `Go ${inTurn(legs.map(tellLeg))}.`;
  const start = inTurn(legs.slice(0, LEGS_REMEMBERED - 1).map(tellLeg));
  return `It is ${numberWord(route.length)} rooms away. To begin with, go ${start}.`;
}

/** As the crow flies from the player: "northeast". Undefined where there is no telling. */
export function compassBearing(state: State, room: Id, here = state.room.id): string | undefined {
  const [from, to] = [here, room].map((id) => state.world.room(id).spec.cell);
  if (!from || !to) return undefined;
  const [east, south] = [to.x - from.x, to.z - from.z];
  const northSouth = Math.abs(south) * 2 < Math.abs(east) || south === 0 ? "" : south > 0 ? "south" : "north";
  const eastWest = Math.abs(east) * 2 < Math.abs(south) || east === 0 ? "" : east > 0 ? "east" : "west";
  return `${northSouth}${eastWest}` || undefined;
}

/** For a room that is too far to route to. */
export function tellBearing(state: State, room: Id): string {
  const [from, to] = [state.room.spec.cell, state.world.room(room).spec.cell];
  if (!from || !to) return "It is a long way from here.";
  const compass = compassBearing(state, room);
  const bearing = compass ? `to the ${compass}` : "round about";
  const floors = Math.abs(to.floor - from.floor);
  const level = `${numberWord(floors)} ${floors === 1 ? "floor" : "floors"} ${to.floor > from.floor ? "up" : "down"}`;
  return `It is a long way ${bearing}${floors === 0 ? "" : `, and ${level}`}.`;
}
