import type { State } from "../rules/state.ts";
import type { Goal, Trail } from "./find.ts";
import type { Prospect, Want } from "./prospects.ts";
import type { Position, SearchMove } from "./space.ts";

/** Why a goal cannot be reached. */
export interface Blocker {
  /** The goal needs the first, which needs the second, and so on. */
  readonly wants: readonly Want[];
  /**
   * What lies behind the last: nothing that brings it about, an earlier want, or more than are worth naming. In a
   * `conflict` the wants are no chain: each can be had, but not all in one game.
   */
  readonly end: "nothing" | "circle" | "more" | "conflict";
  /** Set where only trying every line of play has shown it: the one that comes nearest, and what it then lacks. */
  readonly nearest?: readonly SearchMove[];
}

const LONGEST_CHAIN = 30;
const MOST_IN_CONFLICT = 6;
const MOST_WEIGHED = 200;

/** For a state that is ruled out. */
export function blockerAt(goal: Goal, state: State): Blocker {
  const { prospects } = goal;
  prospects.estimate(state, goal.need);
  /** The wants that stand in its way, the nearest first. Each way is stopped by the first thing that it lacks. */
  const behind = (start: Prospect): Prospect[] => {
    const found = new Set([start]);
    for (const need of found)
      for (const { needs } of need.ways) found.add(needs.find((one) => !prospects.needs.isMet(one)) ?? need);
    return [...found].filter((need) => need.label && need !== start);
  };
  const chain: Prospect[] = [];
  const isNamed = (need?: Prospect): boolean => chain.some((one) => one === need || isAlike(one, need));
  // Another exit or an award that wants the same thing says nothing new.
  const isRepeat = (need: Prospect): boolean =>
    isNamed(need) || (/^(exit|award)$/.test(need.label?.is ?? "") && isNamed(behind(need)[0]));
  while (chain.length < LONGEST_CHAIN) {
    const last = chain.at(-1) ?? goal.need;
    const wants = behind(last).slice(0, MOST_WEIGHED);
    const next = wants.find((need) => need.label?.is !== "room" && !isRepeat(need));
    const room = wants.find(({ label }) => label?.is === "room");
    if (next ?? room) chain.push((next ?? room) as Prospect);
    if (next) continue;
    const isCircular = wants.some((need) => need !== room && isRepeat(need) && !isAlike(need, last));
    return { wants: chain.flatMap(({ label }) => label ?? []), end: isCircular ? "circle" : "nothing" };
  }
  return { wants: chain.flatMap(({ label }) => label ?? []), end: "more" };
}

/** To hold a thing and to find it are one want, to an author. */
function isAlike({ label: one }: Prospect, need: Prospect | undefined): boolean {
  const other = need?.label;
  const isOfThing = (want?: Want): boolean => want?.is === "held" || want?.is === "found";
  return isOfThing(one) && isOfThing(other) && one?.id === other?.id;
}

/** For a goal that a search has shown to be out of reach, having been to all of this trail. */
export function blockerOf(goal: Goal, trail: Trail): Blocker {
  const [start, ...rest] = [...trail.positions()] as [Position, ...Position[]];
  if (!Number.isFinite(goal.estimate(start))) return blockerAt(goal, goal.space.stateAt(start));
  const live = [start, ...rest].filter((one) => !one.ending && Number.isFinite(goal.estimate(one)));
  const fatal = live
    .toSorted((one, other) => goal.estimate(one) - goal.estimate(other))
    .flatMap((from) => (from.likely ?? []).map((move) => ({ from, move })))
    .find(({ move: { to } }) => !to.ending && !Number.isFinite(goal.estimate(to)));
  if (fatal)
    return {
      ...blockerAt(goal, goal.space.stateAt(fatal.move.to)),
      nearest: [...trail.routeTo(fatal.from), fatal.move],
    };
  const best = live.reduce((one, other) => (goal.estimate(other) < goal.estimate(one) ? other : one));
  goal.prospects.estimate(goal.space.stateAt(best), goal.need);
  const wants = [...goal.prospects.needs.planFor(goal.need)]
    .flatMap(({ meets }) => meets.label ?? [])
    .filter(({ is }) => is !== "room" && is !== "found");
  return {
    wants: wants.slice(0, MOST_IN_CONFLICT),
    end: "conflict",
    nearest: trail.routeTo(best),
  };
}
