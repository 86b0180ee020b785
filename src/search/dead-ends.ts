import { type Command, writeCommand } from "../rules/command.ts";
import { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import { type Blocker, blockerAt } from "./blockers.ts";
import { Buckets } from "./buckets.ts";
import { type Goal, Novelty, type SlicedWork, seek, Trail } from "./find.ts";
import { append } from "./scripts.ts";
import type { Position, SearchMove, SearchSpace } from "./space.ts";

/** A move after which the game goes on, but can no longer be won. */
export interface DeadEnd {
  /** From the start to where it is made. */
  readonly approach: readonly Command[];
  readonly command: Command;
  /** What would have won from there instead. */
  readonly rescue: readonly Command[];
  /** Undefined where only trying every line of play has shown it. */
  readonly blocker?: Blocker;
  /** A running timer, but for which the move would do no harm. It stands for every way of losing that time. */
  readonly outrunBy?: Id;
  /** An item that the route takes on the way here, and the approach does not. */
  readonly without?: Id;
}

const MOST_LISTED = 20;
/** The rest of the steps go to showing that the game could still have been won before each. */
const SHARE_FOR_EXPLORING = 0.5;

/** Tries every move along the route, and then from the other positions, the least familiar first. */
function* explore(
  goal: Goal,
  start: Position,
  route: readonly SearchMove[],
  limit: number,
): SlicedWork<Map<Position, readonly SearchMove[]>> {
  const { space } = goal;
  const explored = new Map<Position, readonly SearchMove[]>();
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
  explored: Map<Position, readonly SearchMove[]>,
): Map<Position, SearchMove | undefined> {
  const sources = new Map<Position, [Position, SearchMove][]>();
  for (const [from, moves] of explored) for (const move of moves) append(sources, move.to, [from, move]);
  const leading = new Map<Position, SearchMove | undefined>(ends.map((end) => [end, undefined]));
  for (const position of leading.keys())
    for (const [from, move] of sources.get(position) ?? []) if (!leading.has(from)) leading.set(from, move);
  return leading;
}

function nameOf(from: Position, command: Command): string {
  return `${command.verb === "go" ? from.room : ""} ${writeCommand(command)}`;
}

function timersAt(space: SearchSpace, position: Position): Id[] {
  return [...space.stateAt(position).timer.changed.keys()];
}

/** The running timer, if any, without which the goal could still be reached after the command. */
function* timerToBlame(
  goal: Goal,
  from: Position,
  command: Command,
  limit: number,
): SlicedWork<Id | undefined> {
  const { space } = goal;
  for (const timer of timersAt(space, from)) {
    const stopped = new State(space.world);
    stopped.restore(space.stateAt(from).facts());
    stopped.timer.set(timer, null);
    const to = space.after(space.positionOf(stopped), command);
    if (to && (yield* seek(goal, to, limit)).route) return timer;
  }
  return undefined;
}

/** Follows the route without each of its items in turn, up to the move that puts that item out of reach, or out of time. */
function* leavingBehind(
  goal: Goal,
  start: Position,
  route: readonly SearchMove[],
  limit: number,
): SlicedWork<Map<string, DeadEnd>> {
  const { space } = goal;
  const found = new Map<string, DeadEnd>();
  const isRuledOut = (position: Position): boolean => !Number.isFinite(goal.estimate(position));
  for (const [index, { command: taking }] of route.entries()) {
    if (taking.verb !== "take" || space.steps >= limit) continue;
    const walk: (SearchMove & { from: Position })[] = [];
    let from = route[index - 1]?.to ?? start;
    for (const { command } of route.slice(index + 1)) {
      const to = space.after(from, command);
      if (!to || to.ending) break;
      walk.push({ from, command, to });
      from = to;
    }
    const isLost = isRuledOut(from);
    for (const [at, { from, command, to }] of walk.entries()) {
      if (space.steps >= limit) break;
      const running = timersAt(space, from);
      const startsTimer = timersAt(space, to).some((timer) => !running.includes(timer));
      const isBlocked = isLost && isRuledOut(to);
      if (!isBlocked && !(startsTimer && (yield* seek(goal, to, limit)).isHopeless)) continue;
      const { route: rescue } = yield* seek(goal, from, limit);
      if (rescue && !found.has(nameOf(from, command)))
        found.set(nameOf(from, command), {
          approach: commandsOf([...route.slice(0, index), ...walk.slice(0, at)]),
          command,
          rescue: commandsOf(rescue),
          blocker: isBlocked ? blockerAt(goal, space.stateAt(to)) : undefined,
          without: taking.target,
        });
      break;
    }
    yield;
  }
  return found;
}

/** Each is proved both ways: the goal can be reached before the move, and cannot after it. */
export function* findDeadEnds(
  goal: Goal,
  start: Position,
  route: readonly SearchMove[],
  steps: number,
): SlicedWork<DeadEnd[]> {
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
  const onward = (from: Position): SearchMove[] => {
    const moves: SearchMove[] = [];
    for (let move = winning.get(from); move; move = winning.get(move.to)) moves.push(move);
    return moves;
  };
  const found = new Map<string, DeadEnd>();
  const trail = new Trail(start);

  for (const from of trail.positions()) {
    for (const move of explored.get(from) ?? []) {
      const { command, to } = move;
      if (hopeful.has(to)) trail.add(from, move);
      const name = nameOf(from, command);
      const isRuledOut = !to.ending && !Number.isFinite(goal.estimate(to));
      if (to.ending || hopeful.has(to) || found.has(name) || !(isRuledOut || space.isExact)) continue;
      const share = (): number => Math.min(limit, space.steps + steps / 4);
      // Where time is known to be short, only a move that does some harm of its own is news.
      if (!isRuledOut && timersAt(space, from).some((timer) => found.has(timer))) continue;
      const outrunBy = yield* timerToBlame(goal, from, command, share());
      if (outrunBy !== undefined && found.has(outrunBy)) continue;
      const isEnough = (one: Position): boolean => winning.has(one) || goal.isAt(one);
      const { route: rescue } = yield* seek(goal, from, share(), isEnough);
      if (!rescue) continue;
      found.set(outrunBy ?? name, {
        approach: commandsOf(trail.routeTo(from)),
        command,
        rescue: commandsOf([...rescue, ...onward(rescue.at(-1)?.to ?? from)]),
        blocker: isRuledOut ? blockerAt(goal, space.stateAt(to)) : undefined,
        outrunBy,
      });
      if (found.size === MOST_LISTED) return [...found.values()];
    }
  }
  for (const [name, one] of yield* leavingBehind(goal, start, route, limit))
    if (!found.has(name)) found.set(name, one);
  return [...found.values()].slice(0, MOST_LISTED);
}

export function commandsOf(route: readonly SearchMove[]): Command[] {
  return route.map(({ command }) => command);
}
