import type { State } from "../rules/state.ts";
import { Buckets } from "./buckets.ts";
import type { Outcome, Prospect, Prospects } from "./prospects.ts";
import type { Position, SearchMove, SearchSpace } from "./space.ts";

/** So many ways and tests of a reckoning take about as long as one move. */
const RECKONED_PER_STEP = 150;

/** One position in so many has its unlikely moves tried while likely ones are left. */
const UNLIKELY_EVERY = 25;

/** How many moves further off a position is taken to be, by how little is new in it. */
const HANDICAPS = [0, 4, 12] as const;
/** The last of those grows, so that endless like positions cannot hold the search in one place. */
const REPEATS_PER_HANDICAP = 50;

/** Work that pauses now and then, so that a page can draw. */
export type SlicedWork<Result> = Generator<undefined, Result, undefined>;

export function finish<Result>(work: SlicedWork<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export function isOutcome({ ending, room }: Position, outcome: Outcome): boolean {
  return ending === outcome.ending && (outcome.room ?? room) === room;
}

/** Some outcomes, of which any will do. */
export class Goal {
  readonly need: Prospect;
  private readonly estimates = new Map<Position, number>();

  constructor(
    readonly space: SearchSpace,
    readonly prospects: Prospects,
    readonly outcomes: readonly Outcome[],
  ) {
    this.need = prospects.anyOf(outcomes.map((outcome) => prospects.outcome(outcome)));
  }

  isAt(position: Position): boolean {
    return position.ending !== undefined && this.outcomes.some((outcome) => isOutcome(position, outcome));
  }

  /** Asks of a whole state, so the answer holds even where positions leave something out. */
  isRuledOut(state: State): boolean {
    return !Number.isFinite(this.reckon(state));
  }

  private reckon(state: State): number {
    const { space, prospects } = this;
    const before = prospects.needs.work;
    const moves = prospects.estimate(state, this.need);
    space.steps += 1 + (prospects.needs.work - before) / RECKONED_PER_STEP;
    return moves;
  }

  /** About how many moves away it is. Infinity only where it certainly cannot be reached. */
  estimate(position: Position): number {
    if (position.ending) return this.isAt(position) ? 0 : Number.POSITIVE_INFINITY;
    const moves = this.estimates.get(position) ?? this.reckon(this.space.stateAt(position));
    this.estimates.set(position, moves);
    return moves;
  }
}

/** How each position was first come to. */
export class Trail {
  private readonly arrivals = new Map<Position, { from: Position; move: SearchMove } | undefined>();

  constructor(start: Position) {
    this.arrivals.set(start, undefined);
  }

  /** False if it leads somewhere known. */
  add(from: Position, move: SearchMove): boolean {
    return !this.arrivals.has(move.to) && !!this.arrivals.set(move.to, { from, move });
  }

  /** Takes in those that are added while it is read. */
  positions(): Iterable<Position> {
    return this.arrivals.keys();
  }

  routeTo(end: Position): SearchMove[] {
    const route: SearchMove[] = [];
    for (let step = this.arrivals.get(end); step; step = this.arrivals.get(step.from)) route.push(step.move);
    return route.reverse();
  }
}

/** Tells positions that have something new from those that only mix what has been seen. */
export class Novelty {
  private readonly seen = new Map<number, Map<string | undefined, Set<number>>>();

  constructor(private readonly space: SearchSpace) {}

  /** 0 for a fact that is new in its group, 1 for one that is new in that room, and otherwise 2. */
  rate(position: Position, group = 0): 0 | 1 | 2 {
    const rooms = this.seen.get(group) ?? new Map<string | undefined, Set<number>>();
    this.seen.set(group, rooms);
    const features = this.space.featuresOf(position);
    const [isNew, isNewHere] = [undefined, position.room].map((room) => {
      const known = rooms.get(room) ?? new Set();
      const { size } = known;
      for (const feature of features) known.add(feature);
      rooms.set(room, known);
      return known.size > size;
    });
    return isNew ? 0 : isNewHere ? 1 : 2;
  }
}

/** Goes through every position, the nearest first, until `visit` has had enough or the steps run out. True if none is left. */
export function* sweep(
  space: SearchSpace,
  trail: Trail,
  limit: number,
  visit: (position: Position) => boolean,
): SlicedWork<boolean> {
  for (const position of trail.positions()) {
    const moves = space.movesFrom(position, limit);
    if (!moves) return false;
    for (const move of moves) if (trail.add(position, move) && visit(move.to)) return false;
    yield;
  }
  return true;
}

export interface Finding {
  readonly route?: readonly SearchMove[];
  /** There is no route: every position that might have led to the goal has been tried. */
  readonly isHopeless: boolean;
  readonly trail: Trail;
}

/** Tries first the positions that have something new and seem nearest to the goal. Given the steps, it tries all. */
export function* seek(
  goal: Goal,
  start: Position,
  limit: number,
  isEnough: (position: Position) => boolean = (position) => goal.isAt(position),
): SlicedWork<Finding> {
  const { space } = goal;
  const trail = new Trail(start);
  if (isEnough(start)) return { route: [], isHopeless: false, trail };
  const novelty = new Novelty(space);
  const queue = new Buckets<Position>();
  const repeats = new Map<number, number>();
  let best = Number.POSITIVE_INFINITY;
  const add = (position: Position, isUnlikely = false): void => {
    const moves = goal.estimate(position);
    if (!Number.isFinite(moves)) return;
    const rating = isUnlikely && moves >= best ? 2 : novelty.rate(position, moves);
    const stale = rating === 2 ? (repeats.get(moves) ?? 0) + 1 : 0;
    if (stale > 0) repeats.set(moves, stale);
    queue.add(position, moves + HANDICAPS[rating] + Math.floor(stale / REPEATS_PER_HANDICAP));
    best = Math.min(best, moves);
  };
  /** Those whose unlikely moves are still to be tried. */
  const putOff = new Buckets<Position>();
  add(start);
  for (let round = 1; ; round++) {
    const old = round % UNLIKELY_EVERY === 0 ? putOff.take() : undefined;
    const fresh = old ? undefined : queue.take();
    const position = old ?? fresh ?? putOff.take();
    if (!position) return { isHopeless: space.isExact, trail };
    if (fresh) putOff.add(fresh, goal.estimate(fresh));
    const moves = space.movesFrom(position, limit, fresh ? "likely" : "unlikely");
    if (!moves) return { isHopeless: false, trail };
    for (const move of moves) {
      if (!trail.add(position, move)) continue;
      if (isEnough(move.to)) return { route: trail.routeTo(move.to), isHopeless: false, trail };
      if (space.steps >= limit) return { isHopeless: false, trail };
      add(move.to, !fresh);
    }
    yield;
  }
}
