import { isToldWhole, tellRoute } from "../language/directions.ts";
import { the } from "../language/names.ts";
import { phrase } from "../language/phrase.ts";
import type { Command } from "../rules/command.ts";
import { passageFor } from "../rules/passages.ts";
import { Rehearsal } from "../rules/play.ts";
import type { State } from "../rules/state.ts";
import { isDirection } from "../world/direction.ts";
import type { Passage } from "../world/room.ts";
import type { World } from "../world/world.ts";
import { commandsOf } from "./dead-ends.ts";
import { finish, Goal, seek } from "./find.ts";
import { Prospects } from "./prospects.ts";
import { partsOf, played, STEPS_PER_PART, startOf, winsOf } from "./prove.ts";
import { Scripts } from "./scripts.ts";
import { resume, shorten } from "./shorten.ts";
import { type Position, type SearchMove, SearchSpace } from "./space.ts";

/** A player waits for these, so they are far fewer than a proof's. */
const HINT_STEPS = { glance: 2_000, seek: 120_000, shorten: 15_000 };
/** The positions that earlier hints found are forgotten after so many steps. */
const STEPS_REMEMBERED = 200_000;

const HOPELESS = 'The game can no longer be won from here. Try "undo", as often as it takes, or "restart".';
const ASK_AGAIN = "(Ask again for the next step.)";

interface Advice {
  /** Names what to think about, and not what to do. */
  readonly nudge: string;
  readonly step: string;
}

/** A `glance` is quick, and is only for telling that the game is past winning. */
type Planner = (state: State, effort: "glance" | "seek") => Advice | "hopeless" | undefined;

/** Gives a hint in a written world: the author's or a nudge, and to one who asks again, the next step. */
export type Adviser = (state: State, authorsHint: string | undefined) => string | undefined;

declare module "../world/world.ts" {
  interface WorldSpec {
    /** It comes with a written world, so that a maze never downloads the search. */
    readonly adviser?: Adviser;
  }
}

/** Undefined for a world that was never to be won, or is too large. */
function goalOf(world: World): Goal | undefined {
  if (!world.spec.endings?.length || partsOf(world) > HINT_STEPS.seek / STEPS_PER_PART) return undefined;
  const scripts = new Scripts(world);
  const [space, prospects] = [new SearchSpace(scripts), new Prospects(scripts)];
  const start = space.positionOf(startOf(world));
  const wins = winsOf(prospects);
  const groups = wins[0]?.ending.verdict === "won" ? [wins] : wins.map((win) => [win]);
  return groups
    .map((outcomes) => new Goal(space, prospects, outcomes))
    .filter((goal) => space.steps < HINT_STEPS.seek && Number.isFinite(goal.estimate(start)))
    .sort((one, other) => other.estimate(start) - one.estimate(start))
    .find((goal) => !finish(seek(goal, start, space.steps + HINT_STEPS.glance)).isHopeless);
}

export function newAdviser(): Adviser {
  const games = new WeakMap<State, { readonly plan: Planner; gentle?: string }>();
  return (state, authorsHint) => {
    const game = games.get(state) ?? { plan: newPlanner() };
    games.set(state, game);
    const isFirst = authorsHint !== undefined && authorsHint !== game.gentle;
    const advice = game.plan(state, isFirst ? "glance" : "seek");
    if (advice === "hopeless") return HOPELESS;
    const gentle = authorsHint ?? advice?.nudge;
    const isRepeated = gentle === game.gentle;
    game.gentle = gentle;
    if (isRepeated && advice) return advice.step;
    return authorsHint ?? (advice && `${gentle} ${ASK_AGAIN}`);
  };
}

/** It keeps to one route for as long as the player does, so that its hints never lead in a circle. */
function newPlanner(): Planner {
  let goal: Goal | undefined;
  let last: { start: Position; route: readonly SearchMove[] } | undefined;
  return (state, effort) => {
    const kept = goal && last && rest(last.start, last.route, goal.space.positionOf(state));
    if (kept && played(state, commandsOf(kept))) return adviceOn(state, commandsOf(kept));
    if (!goal || goal.space.steps > STEPS_REMEMBERED) [goal, last] = [goalOf(state.world), undefined];
    if (!goal) return undefined;
    const { space } = goal;
    if (goal.isRuledOut(state)) return "hopeless";
    const start = space.positionOf(state);
    const limit = space.steps + HINT_STEPS[effort];
    const resumed = effort === "seek" && last && resume(goal, last.start, last.route, start, limit);
    const { route, isHopeless } = resumed
      ? { route: resumed, isHopeless: false }
      : finish(seek(goal, start, limit));
    if (isHopeless) return "hopeless";
    if (!route || effort === "glance") return undefined;
    last = { start, route: finish(shorten(goal, start, route, space.steps + HINT_STEPS.shorten)) };
    const commands = commandsOf(last.route);
    return played(state, commands)?.ending ? adviceOn(state, commands) : undefined;
  };
}

function rest(
  start: Position,
  route: readonly SearchMove[],
  here: Position,
): readonly SearchMove[] | undefined {
  const index = route.findIndex(({ to }) => to === here);
  return here === start || index >= 0 ? route.slice(index + 1) : undefined;
}

/** A walk, and the deed at the end of it. */
function adviceOn(state: State, commands: readonly Command[]): Advice {
  const rehearsal = new Rehearsal(state);
  const ahead = rehearsal.state;
  const walk: Passage[] = [];
  for (const command of commands) {
    const isStep = command.verb === "go" && isDirection(command.way);
    const passage = isStep && passageFor(ahead, ahead.player.id, ahead.room, command.way);
    if (passage) {
      walk.push(passage);
      rehearsal.play(command);
      continue;
    }
    const deed = `"${phrase(ahead, command)}"`;
    const there = isToldWhole(walk) ? ` There, try ${deed}.` : "";
    const step = walk.length === 0 ? `Try ${deed}.` : `${tellRoute(walk)}${there}`;
    if ("target" in command) return { nudge: `Think about ${the(ahead, command.target)}.`, step };
    const where = walk.length === 0 ? "here" : `in ${the(ahead, ahead.room.id)}`;
    return {
      nudge: `There is something to ${command.verb === "wait" ? "wait for" : "say or do"} ${where}.`,
      step,
    };
  }
  return { nudge: "All that is left is to find the way.", step: tellRoute(walk) };
}
