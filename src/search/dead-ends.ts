import { type Command, writeCommand } from "../rules/command.ts";
import { type Blocker, blockerAt } from "./blockers.ts";
import { Buckets } from "./buckets.ts";
import { type Goal, Novelty, seek, Trail, type Work } from "./find.ts";
import { append } from "./scripts.ts";
import type { Move, Position } from "./space.ts";

/** A move after which the game goes on, but can no longer be won. */
export interface DeadEnd {
  /** From the start to where it is made. */
  readonly approach: readonly Command[];
  readonly command: Command;
  /** What would have won from there instead. */
  readonly rescue: readonly Command[];
  /** Undefined where only trying every line of play has shown it. */
  readonly blocker?: Blocker;
}

const MOST_LISTED = 20;
/** The rest of the steps go to showing that the game could still have been won before each. */
const SHARE_FOR_EXPLORING = 0.5;

/** Tries every move along the route, and then from the other positions, the least familiar first. */
function* explore(
  goal: Goal,
  start: Position,
  route: readonly Move[],
  limit: number,
): Work<Map<Position, readonly Move[]>> {
  const { space } = goal;
  const explored = new Map<Position, readonly Move[]>();
  const novelty = new Novelty(space);
  const queue = new Buckets<Position>();
  const queued = new Set([start, ...route.map(({ to }) => to)]);
  for (const position of queued) queue.add(position, 0);
  novelty.rate(start);
  for (let position = queue.take(); position; position = queue.take()) {
    const moves = space.movesFrom(position, limit);
    if (!moves || space.steps >= limit) break;
    explored.set(position, moves);
    for (const { to } of moves) {
      if (queued.has(to) || !Number.isFinite(goal.estimate(to))) continue;
      queued.add(to);
      queue.add(to, 1 + novelty.rate(to));
    }
    yield;
  }
  return explored;
}

/** The positions that lead to any of these, each with its first move toward them. */
function leadingTo(
  ends: readonly Position[],
  explored: Map<Position, readonly Move[]>,
): Map<Position, Move | undefined> {
  const sources = new Map<Position, [Position, Move][]>();
  for (const [from, moves] of explored) for (const move of moves) append(sources, move.to, [from, move]);
  const leading = new Map<Position, Move | undefined>(ends.map((end) => [end, undefined]));
  for (const position of leading.keys())
    for (const [from, move] of sources.get(position) ?? []) if (!leading.has(from)) leading.set(from, move);
  return leading;
}

/** Each is proved both ways: the goal can be reached before the move, and cannot after it. */
export function* findDeadEnds(
  goal: Goal,
  start: Position,
  route: readonly Move[],
  steps: number,
): Work<DeadEnd[]> {
  const { space } = goal;
  const limit = space.steps + steps;
  const explored = yield* explore(goal, start, route, space.steps + steps * SHARE_FOR_EXPLORING);
  const reached = [...new Set([...explored.values()].flatMap((moves) => moves.map(({ to }) => to)))];
  const unexplored = reached.filter(
    (one) => !one.ending && !explored.has(one) && Number.isFinite(goal.estimate(one)),
  );
  const wins = reached.filter((one) => goal.isAt(one));
  const hopeful = leadingTo([...wins, ...unexplored], explored);
  const winning = leadingTo(wins, explored);
  for (const [index, move] of route.entries()) winning.set(route[index - 1]?.to ?? start, move);
  const onward = (from: Position): Move[] => {
    const moves: Move[] = [];
    for (let move = winning.get(from); move; move = winning.get(move.to)) moves.push(move);
    return moves;
  };
  const found = new Map<string, DeadEnd>();
  const trail = new Trail(start);

  for (const from of trail.positions()) {
    for (const move of explored.get(from) ?? []) {
      const { command, to } = move;
      if (hopeful.has(to)) trail.add(from, move);
      const name = `${command.verb === "go" ? from.room : ""} ${writeCommand(command)}`;
      const isRuledOut = !to.ending && !Number.isFinite(goal.estimate(to));
      if (to.ending || hopeful.has(to) || found.has(name) || !(isRuledOut || space.isExact)) continue;
      const isEnough = (one: Position): boolean => winning.has(one) || goal.isAt(one);
      const { route: rescue } = yield* seek(goal, from, Math.min(limit, space.steps + steps / 4), isEnough);
      if (!rescue) continue;
      found.set(name, {
        approach: commandsOf(trail.routeTo(from)),
        command,
        rescue: commandsOf([...rescue, ...onward(rescue.at(-1)?.to ?? from)]),
        blocker: isRuledOut ? blockerAt(goal, space.stateAt(to)) : undefined,
      });
      if (found.size === MOST_LISTED) return [...found.values()];
    }
  }
  return [...found.values()];
}

export function commandsOf(route: readonly Move[]): Command[] {
  return route.map(({ command }) => command);
}
