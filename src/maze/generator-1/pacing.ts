import type { Id } from "../../world/script.ts";
import type { Layout } from "../layout.ts";
import { AT_ONCE, type Strand } from "../strand.ts";

/** A maze of up to this many rooms is meant for one sitting. */
const ONE_SITTING_ROOMS = 100;
const ONE_SITTING_MOVES = 138;
/** Past this many floors the stairs alone make a long walk, and the player has asked for one. */
const ONE_SITTING_FLOORS = 2;
const MIN_SIDE = 6;

/**
 * Whether a maze meant for one sitting has too much walking in it. The estimate is the generator's own, not
 * the solver's, so that a better solver never changes a maze.
 */
export function isSlog(layout: Layout, quest: Required<Strand>): boolean {
  const { count, floors, width, depth } = layout.grid;
  const isForOneSitting =
    count <= ONE_SITTING_ROOMS && floors <= ONE_SITTING_FLOORS && Math.min(width, depth) >= MIN_SIDE;
  return isForOneSitting && tourLength(layout, quest) > ONE_SITTING_MOVES;
}

/** Walks each stage's errands, always to the nearest place that comes next in one of them. */
function tourLength(layout: Layout, quest: Required<Strand>): number {
  const { grid, wings } = layout;
  const starts = new Map(
    [...quest.fixtures, ...quest.items, ...quest.adventurers, ...quest.characters].map(({ id, start }) => [
      id,
      start,
    ]),
  );
  const roomOf = (id: Id | undefined): number =>
    id === undefined ? -1 : starts.has(id) ? roomOf(starts.get(id)) : grid.roomOf(id);
  const fetched = new Set<Id>();
  let here = layout.start;
  let wingReached = 0;
  let moves = 0;

  for (const stage of [...new Set(quest.errands.map((errand) => errand.stage))].sort((a, b) => a - b)) {
    if (stage === AT_ONCE) continue;
    wingReached = Math.min(wings.count - 1, stage >> 1);
    const rounds = quest.errands
      .filter((errand) => errand.stage === stage)
      .map(({ carry = [], at }) =>
        [...carry.filter((item) => !fetched.has(item)), at].map(roomOf).filter((room) => room >= 0),
      );
    for (const { carry = [] } of quest.errands.filter((errand) => errand.stage === stage)) {
      for (const item of carry) fetched.add(item);
    }
    while (rounds.some((round) => round.length > 0)) {
      const distances = distancesFrom(layout, here, wingReached);
      const away = (room: number): number => distances[room] ?? grid.count;
      const nearest = rounds
        .flatMap((round) => round.slice(0, 1))
        .reduce((best, room) => (away(room) < away(best) ? room : best));
      moves += away(nearest);
      here = nearest;
      for (const round of rounds) if (round[0] === here) round.shift();
    }
  }
  return moves;
}

/** By room. One that cannot be reached yet is as far away as there are rooms. */
function distancesFrom({ grid, wings }: Layout, start: number, wingReached: number): number[] {
  const distances: number[] = Array(grid.count).fill(grid.count);
  const wingOf = (room: number): number => wings.wingOf[room] ?? 0;
  const isGate = (near: number, far: number): boolean =>
    wings.gates.some((gate) => gate.near === near && gate.far === far);
  const queue = [start];
  distances[start] = 0;
  for (const room of queue) {
    for (const next of grid.neighbours(room)) {
      const isShut = wingOf(next) > wingOf(room) && (wingOf(next) > wingReached || !isGate(room, next));
      if (isShut || distances[next] !== grid.count) continue;
      distances[next] = (distances[room] ?? 0) + 1;
      queue.push(next);
    }
  }
  return distances;
}
