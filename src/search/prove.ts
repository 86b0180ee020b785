import type { Command } from "../rules/command.ts";
import { begin, Rehearsal } from "../rules/play.ts";
import { State } from "../rules/state.ts";
import type { World } from "../world/world.ts";
import { type Blocker, blockerAt, blockerOf } from "./blockers.ts";
import { commandsOf, type DeadEnd, findDeadEnds } from "./dead-ends.ts";
import { Goal, isOutcome, type SlicedWork, seek, sweep, Trail } from "./find.ts";
import { type Outcome, Prospects } from "./prospects.ts";
import { Scripts } from "./scripts.ts";
import { shorten } from "./shorten.ts";
import { type Position, type SearchMove, SearchSpace } from "./space.ts";

/** How many steps each part of a proof may take. */
export interface Effort {
  /** Trying every line of play, the shortest first. */
  readonly sweep: number;
  readonly seek: number;
  readonly shorten: number;
  readonly deadEnds: number;
}

export const FULL_EFFORT: Effort = { sweep: 10_000, seek: 300_000, shorten: 50_000, deadEnds: 40_000 };
/** For a world that is being opened to play. */
export const QUICK_EFFORT: Effort = { sweep: 0, seek: 10_000, shorten: 0, deadEnds: 0 };

/** With neither a route nor a blocker, the search gave up. */
export interface EndingVerdict extends Outcome {
  readonly route?: readonly Command[];
  readonly isShortest: boolean;
  readonly blocker?: Blocker;
}

export interface Proof {
  /** Null if the search gave up. */
  readonly winnable: boolean | null;
  /** One for each ending that counts as a win. */
  readonly verdicts: readonly EndingVerdict[];
  /** The nearest of those that are marked `won`. Where none is marked, the one that takes most to reach. */
  readonly best?: EndingVerdict;
  readonly deadEnds: readonly DeadEnd[];
  readonly steps: number;
}

const UNSEARCHED: Proof = { winnable: null, verdicts: [], deadEnds: [], steps: 0 };

/** A world is not searched at all without so many steps for each of its parts, which all have to be read first. */
export const STEPS_PER_PART = 3;

/** A thing counts for three exits, and a room with hundreds of exits for more, since they are read against each other. */
export function partsOf(world: World): number {
  let parts = 3 * world.listed.length;
  for (const { passages } of world.rooms()) parts += passages.length * Math.ceil(passages.length / 100);
  return parts;
}

/** The endings marked `won`. A world that marks none has each room that it can end in, unless that is a loss. */
export function winsOf(prospects: Prospects): Outcome[] {
  const { endings = [] } = prospects.world.spec;
  const won = endings.filter(({ verdict }) => verdict === "won");
  if (won.length > 0) return won.map((ending) => ({ ending }));
  return endings
    .filter(({ verdict }) => verdict === "ended")
    .flatMap((ending) => prospects.roomsOf(ending)?.map((room) => ({ ending, room })) ?? [{ ending }]);
}

export function startOf(world: World): State {
  const state = new State(world);
  begin(state);
  return state;
}

/** The whole state after these commands. Undefined if one is refused. */
export function played(from: State, commands: readonly Command[]): State | undefined {
  const rehearsal = new Rehearsal(from);
  return commands.every((command) => rehearsal.play(command)) ? rehearsal.state : undefined;
}

interface Inquiry {
  readonly outcome: Outcome;
  readonly goal: Goal;
  route?: readonly SearchMove[];
  isShortest: boolean;
  blocker?: Blocker;
}

/** Searches a written world. Every route that it gives has been played on the whole state, and has won. */
export function* prove(world: World, effort: Effort = FULL_EFFORT): SlicedWork<Proof> {
  if (!world.spec.endings?.some(({ verdict }) => verdict !== "lost"))
    return { ...UNSEARCHED, winnable: false };
  const parts = partsOf(world);
  if (parts > effort.seek / STEPS_PER_PART) return UNSEARCHED;
  const scripts = new Scripts(world);
  const [space, prospects, state] = [new SearchSpace(scripts), new Prospects(scripts), startOf(world)];
  const start = space.positionOf(state);
  const inquiries = winsOf(prospects).map(
    (outcome): Inquiry => ({ outcome, goal: new Goal(space, prospects, [outcome]), isShortest: false }),
  );
  // A large world with little in it is best crossed without estimates, each of which goes through all of it.
  yield* findNearest(space, start, inquiries, effort.sweep && Math.max(effort.sweep, 2 * parts));
  const limit = effort.sweep + effort.seek;
  const open = inquiries.filter(({ route }) => !route);
  for (const inquiry of open) {
    if (space.steps >= limit) break;
    if (inquiry.goal.isRuledOut(state)) {
      inquiry.blocker = blockerAt(inquiry.goal, state);
      continue;
    }
    // One that cannot be settled leaves some steps for the rest.
    const share = (limit - space.steps) * (inquiry === open.at(-1) ? 1 : 0.7);
    const { route, isHopeless, trail } = yield* seek(inquiry.goal, start, space.steps + share);
    inquiry.route = route;
    if (isHopeless) inquiry.blocker = blockerOf(inquiry.goal, trail);
  }
  const loose = open.filter(({ route }) => route);
  for (const inquiry of effort.shorten > 0 ? loose : []) {
    const until = space.steps + effort.shorten / loose.length;
    inquiry.route = yield* shorten(inquiry.goal, start, inquiry.route ?? [], until);
  }
  for (const inquiry of inquiries) {
    const end = inquiry.route && played(state, commandsOf(inquiry.route));
    if (!end || !inquiry.goal.isAt(space.positionOf(end))) inquiry.route = undefined;
  }

  const isMarked = inquiries[0]?.outcome.ending.verdict === "won";
  const reached = inquiries.filter(({ route }) => route);
  reached.sort((one, other) => (one.route?.length ?? 0) - (other.route?.length ?? 0));
  const isSettled = inquiries.every(({ route, blocker }) => route ?? blocker);
  // An ending that was not settled may be further than any other.
  const best = isMarked ? reached[0] : isSettled ? reached.at(-1) : undefined;
  let deadEnds: DeadEnd[] = [];
  if (best?.route && effort.deadEnds > 0) {
    const goal = isMarked
      ? new Goal(
          space,
          prospects,
          inquiries.map(({ outcome }) => outcome),
        )
      : best.goal;
    const found = yield* findDeadEnds(goal, start, best.route, effort.deadEnds);
    deadEnds = found.filter((one) => isBorneOut(goal, state, one));
  }
  const verdicts = inquiries.map(
    ({ outcome, route, isShortest, blocker }): EndingVerdict => ({
      ...outcome,
      route: route && commandsOf(route),
      isShortest: isShortest && route !== undefined && space.isExact,
      blocker,
    }),
  );
  const winnable = best ? true : isSettled ? false : null;
  return {
    winnable,
    verdicts,
    best: best && verdicts[inquiries.indexOf(best)],
    deadEnds,
    steps: space.steps,
  };
}

function* findNearest(
  space: SearchSpace,
  start: Position,
  inquiries: readonly Inquiry[],
  steps: number,
): SlicedWork<void> {
  const trail = new Trail(start);
  const open = new Set(inquiries);
  const visit = (position: Position): boolean => {
    for (const inquiry of position.ending ? open : []) {
      if (!isOutcome(position, inquiry.outcome)) continue;
      Object.assign(inquiry, { route: trail.routeTo(position), isShortest: true });
      open.delete(inquiry);
    }
    return open.size === 0;
  };
  if (!visit(start)) yield* sweep(space, trail, space.steps + steps, visit);
}

/** Tries a dead end again on the whole state. */
function isBorneOut(goal: Goal, start: State, { approach, command, rescue }: DeadEnd): boolean {
  const { space } = goal;
  const [won, stuck] = [played(start, [...approach, ...rescue]), played(start, [...approach, command])];
  if (!won || !stuck || !goal.isAt(space.positionOf(won))) return false;
  return space.isExact || goal.isRuledOut(stuck);
}
