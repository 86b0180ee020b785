import type { RoomAtlas } from "../world/atlas.ts";
import type { Passage, Room } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { canPassDoor, passagesOpenTo } from "./passages.ts";
import type { State } from "./state.ts";

/** No ordinary turn searches more rooms than this. */
export const TURN_SEARCH_ROOMS = 2000;

export interface Search {
  /** Whose keys count, and where the route starts. */
  readonly actor: Id;
  readonly goals: readonly Id[];
  readonly maxRooms?: number;
  /** Narrows the rooms that the route may enter. */
  readonly through?: (room: Id) => boolean;
  /** Narrows the passages that are not simply open: locked doors, thresholds and the like. */
  readonly by?: (passage: Passage) => boolean;
  /** Sets the scene in which a room's passages are judged. What it changes is put back. */
  readonly standingIn?: (room: Room) => void;
}

export interface Route {
  readonly goal: Id;
  readonly passages: readonly Passage[];
}

/** For each room, one more than the index of the room it was reached from. All zero between searches. */
const scratch = new WeakMap<RoomAtlas, Int32Array>();

/** The shortest route to the nearest goal that the actor could walk now. */
export function findRoute(state: State, search: Search): Route | undefined {
  const { atlas } = state.world;
  const start = atlas.indexOf(state.roomOf(search.actor) ?? "");
  if (start < 0) return undefined;
  const goals = new Set(search.goals.map((goal) => atlas.indexOf(goal)));
  const cameFrom = scratch.get(atlas) ?? new Int32Array(atlas.roomCount);
  scratch.set(atlas, cameFrom);

  const queue = [start];
  cameFrom[start] = start + 1;
  let route: Route | undefined;
  let budget = search.maxRooms ?? Number.POSITIVE_INFINITY;
  for (const room of queue) {
    if (goals.has(room)) route = retrace(state, search, cameFrom, room);
    if (route || --budget <= 0) break;
    const neighbours =
      atlas.freeNeighbours(room) ?? usablePassages(state, search, room).map(({ to }) => atlas.indexOf(to));
    for (const next of neighbours) {
      if (next < 0 || cameFrom[next] !== 0 || search.through?.(atlas.idAt(next)) === false) continue;
      cameFrom[next] = room + 1;
      queue.push(next);
    }
  }
  for (const room of queue) cameFrom[room] = 0;
  return route;
}

/** The player's shortest walk to the nearest goal, through rooms that they have been in. */
export function findKnownRoute(state: State, goals: readonly Id[]): Route | undefined {
  return findRoute(state, {
    actor: state.player.id,
    goals,
    through: (room) => state.visited.get(room),
    by: isTwoWay,
  });
}

function usablePassages(state: State, { actor, by, standingIn }: Search, index: number): Passage[] {
  const room = state.world.atlas.roomAt(index);
  return state.supposing(() => {
    standingIn?.(room);
    return passagesOpenTo(state, actor, room).filter(
      (passage) => canPassDoor(state, actor, room.id, passage) && (by?.(passage) ?? true),
    );
  });
}

function retrace(state: State, search: Search, cameFrom: Int32Array, goal: number): Route {
  const { atlas } = state.world;
  const passages: Passage[] = [];
  for (let room = goal; cameFrom[room] !== room + 1; ) {
    const to = atlas.idAt(room);
    room = (cameFrom[room] ?? 0) - 1;
    const passage = usablePassages(state, search, room).find((one) => one.to === to);
    if (passage) passages.push(passage);
  }
  return { goal: atlas.idAt(goal), passages: passages.reverse() };
}

/** Characters, and a player who names a destination, keep clear of chutes and other one-way passages. */
export function isTwoWay(passage: Passage): boolean {
  return passage.kind !== "threshold";
}
