import { type Command, writeCommand } from "../rules/command.ts";
import { FORCED } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { type Goal, type SlicedWork, Trail } from "./find.ts";
import type { Position, SearchMove } from "./space.ts";

/** A move other than a plain walk, and where it is made. */
interface Deed {
  readonly command: Command;
  readonly room: Id;
}

/** How many rooms a walk to the next deed may look through. */
const LONGEST_DETOUR = 400;

/** What it costs to recall a move that has been tried before. */
const LOOK_UP_STEPS = 0.02;

/** Makes a route shorter by leaving out and reordering its deeds, with the shortest walk between each and the next. */
export function* shorten(
  goal: Goal,
  start: Position,
  route: readonly SearchMove[],
  limit: number,
): SlicedWork<readonly SearchMove[]> {
  const { space } = goal;
  const walker = new Walker(goal, start);
  let best = route;
  let deeds = walker.deedsOf(best);
  const attempt = (order: readonly Deed[]): boolean => {
    const found = walker.follow(order, best.length, limit);
    if (found) [best, deeds] = [found, walker.deedsOf(found)];
    return found !== undefined;
  };
  attempt(deeds);
  for (let isShorter = true; isShorter; ) {
    isShorter = false;
    for (const alter of [leaveOut, moveOne]) {
      for (let index = 0; index < deeds.length; index++) {
        for (const order of alter(deeds, index)) {
          if (space.steps >= limit) return best;
          yield;
          if (!attempt(order)) continue;
          isShorter = true;
          index--;
          break;
        }
      }
    }
  }
  return best;
}

/** A route for a player who has strayed from this one: what is left of its deeds, if they still win. */
export function resume(
  goal: Goal,
  start: Position,
  route: readonly SearchMove[],
  here: Position,
  limit: number,
): SearchMove[] | undefined {
  const deeds = new Walker(goal, start).deedsOf(route);
  const walker = new Walker(goal, here);
  for (let done = deeds.length - 1; done >= 0; done--) {
    const found = walker.follow(deeds.slice(done), Number.POSITIVE_INFINITY, limit);
    if (found) return found;
  }
  return undefined;
}

function itemOf({ command }: Deed): Id | undefined {
  const deed = command.verb === "order" ? command.order : command;
  return ("item" in deed && deed.item) || ("target" in deed ? deed.target : undefined);
}

/** Alone, or with the next deed, or with the next that has to do with the same thing. */
function* leaveOut(deeds: readonly Deed[], index: number): Generator<Deed[]> {
  const deed = deeds[index] as Deed;
  yield deeds.toSpliced(index, 1);
  yield deeds.toSpliced(index, 2);
  const partner = deeds.findIndex((other, at) => at > index && itemOf(other) === itemOf(deed));
  if (partner >= 0) yield deeds.filter((_, at) => at !== index && at !== partner);
}

/** Alone, or with those that follow it in the same room. */
function* moveOne(deeds: readonly Deed[], index: number): Generator<Deed[]> {
  const visit = deeds.slice(index).findIndex(({ room }) => room !== deeds[index]?.room);
  for (const count of new Set([1, Math.max(1, visit)])) {
    const rest = deeds.toSpliced(index, count);
    for (let at = 0; at <= rest.length; at++)
      if (at !== index && (at === 0 || rest[at - 1]?.room !== rest[at]?.room))
        yield rest.toSpliced(at, 0, ...deeds.slice(index, index + count));
  }
}

/** Plays deeds in a given order. */
class Walker {
  private readonly results = new Map<Position, Map<string, Position | undefined>>();

  constructor(
    private readonly goal: Goal,
    private readonly start: Position,
  ) {}

  /** A step counts as a deed if it changes more than where someone is. */
  deedsOf(route: readonly SearchMove[]): Deed[] {
    const { space } = this.goal;
    return route.flatMap(({ command, to }, index) => {
      const from = route[index - 1]?.to ?? this.start;
      return command.verb === "go" && space.isWalk(from, to) ? [] : [{ command, room: from.room }];
    });
  }

  /** Undefined unless they reach the goal in fewer than `toBeat` moves. */
  follow(deeds: readonly Deed[], toBeat: number, limit: number): SearchMove[] | undefined {
    const route: SearchMove[] = [];
    for (const [index, { command, room }] of deeds.entries()) {
      const from = route.at(-1)?.to ?? this.start;
      const walk = this.walk(from, room, toBeat - route.length - (deeds.length - index), limit);
      const to = walk && this.after(walk.at(-1)?.to ?? from, command);
      if (!to) return undefined;
      route.push(...walk, { command, to });
      if (to.ending) return this.goal.isAt(to) && route.length < toBeat ? route : undefined;
    }
    return undefined;
  }

  private walk(from: Position, room: Id, toBeat: number, limit: number): SearchMove[] | undefined {
    if (from.room === room) return [];
    const { space } = this.goal;
    const trail = new Trail(from);
    const distances = new Map([[from.room, 0]]);
    for (const position of trail.positions()) {
      const distance = (distances.get(position.room) ?? 0) + 1;
      if (distance >= toBeat || distances.size > LONGEST_DETOUR || space.steps >= limit) break;
      for (const way of space.world.room(position.room).words) {
        const command = { verb: "go", way } as const;
        const to = this.after(position, command);
        if (!to || to.ending || distances.has(to.room) || way === FORCED) continue;
        distances.set(to.room, distance);
        trail.add(position, { command, to });
        if (to.room === room) return trail.routeTo(to);
      }
    }
    return undefined;
  }

  private after(position: Position, command: Command): Position | undefined {
    const { space } = this.goal;
    const results = this.results.get(position) ?? new Map<string, Position | undefined>();
    const key = command.verb === "go" ? `go ${command.way}` : writeCommand(command);
    space.steps += LOOK_UP_STEPS;
    if (!results.has(key)) this.results.set(position, results.set(key, space.after(position, command)));
    return results.get(key);
  }
}
