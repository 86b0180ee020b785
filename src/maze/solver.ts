import { type Command, readCommand } from "../rules/command.ts";
import { holds, playerRoles } from "../rules/conditions.ts";
import { Rehearsal } from "../rules/play.ts";
import { findRoute, TURN_SEARCH_ROOMS } from "../rules/route.ts";
import type { State } from "../rules/state.ts";
import { Actor, Character } from "../world/actor.ts";
import type { Errand, PlayView } from "../world/quest.ts";
import type { Passage } from "../world/room.ts";
import type { Id } from "../world/script.ts";
import { Fixture } from "../world/thing.ts";

/** This close to someone who moves about, the solver looks again after every step. */
const CHASING_MOVES = 8;
/** Far more than any quest takes. A world whose errands go round in a circle is given up on. */
const MAX_OBJECTIVES = 5000;

/** The next thing to do toward an errand. */
interface ErrandStep {
  readonly errand: Errand;
  /** The room, thing or actor to reach. */
  readonly target: Id;
  readonly room: Id;
  /** To run on arrival. */
  readonly commands: readonly Command[];
  /** In a puzzle, the next door to get open. */
  readonly aim?: Id;
}

export interface Objective extends ErrandStep {
  /** Undefined when a nearby search did not get there. */
  readonly route: readonly Passage[] | undefined;
}

export interface ObjectiveOptions {
  /** Leaves out the errands that only earn points. */
  readonly essential?: boolean;
  /** Searches no further than an ordinary turn may. */
  readonly nearby?: boolean;
}

/** The nearest thing worth doing in the earliest stage that has one. */
export function nextObjective(
  state: State,
  { essential, nearby }: ObjectiveOptions = {},
): Objective | undefined {
  const errands = (state.world.spec.errands ?? []).filter(({ optional }) => !(essential && optional));
  const roles = playerRoles(state);
  const isOpen = ({ done, ready }: Errand): boolean =>
    !holds(state, done, roles) && holds(state, ready, roles);
  for (const stage of [...new Set(errands.map(({ stage }) => stage))].sort((a, b) => a - b)) {
    const rivals = errands
      .filter((errand) => errand.stage === stage && isOpen(errand))
      .flatMap((errand) => stepsOf(state, errand));
    if (rivals.length === 0) continue;
    const goals = rivals.map(({ room }) => room);
    const found = findRoute(state, {
      actor: state.player.id,
      goals,
      maxRooms: nearby ? TURN_SEARCH_ROOMS : undefined,
    });
    const step = rivals.find(({ room }) => room === found?.goal) ?? (nearby ? rivals[0] : undefined);
    if (step) return { route: found?.passages, ...step };
  }
  return undefined;
}

/** Where an errand could take the player next: any item that it still lacks, or else its own place. */
function stepsOf(state: State, errand: Errand): ErrandStep[] {
  const player = state.player.id;
  const step = (target: Id, ...commands: Command[]): ErrandStep[] => {
    const room = state.roomOf(target);
    return room === null ? [] : [{ errand, target, room, commands }];
  };
  if (errand.plan) {
    const { from = [], commands = [], aim } = errand.plan(playViewOf(state)) ?? {};
    return from.flatMap((room) => step(room, ...commandsIn(commands))).map((one) => ({ ...one, aim }));
  }
  const { as = player, bring, carry = [], at = player, commands = [] } = errand;
  if (as !== player) return step(player, { verb: "switch", target: as });

  const lacking = carry.filter((item) => state.place.get(item) !== player);
  if (lacking.length > 0) {
    return lacking.flatMap((item) => {
      const holder = state.world.entity(state.place.get(item) ?? "");
      // A puzzle's own errands get its prize out, and a thief puts her haul down soon enough.
      if (holder instanceof Fixture && !holder.takesItems) return [];
      return holder instanceof Character
        ? step(holder.id, { verb: "wait" })
        : step(item, { verb: "take", target: item });
    });
  }
  if (bring !== undefined && state.roomOf(bring) !== state.room.id) return step(bring);
  if (bring !== undefined && state.leader.get(bring) !== player) {
    return step(bring, { verb: "order", target: bring, order: { verb: "follow", target: player } });
  }
  return step(at, ...commandsIn(commands));
}

function commandsIn(texts: readonly string[]): Command[] {
  return texts.flatMap((text) => readCommand(text) ?? []);
}

export function playViewOf(state: State): PlayView {
  return {
    turn: state.turn,
    player: state.player.id,
    roomOf: (id) => state.roomOf(id),
    machineOf: (id) => state.machine.get(id),
    leaderOf: (id) => state.leader.get(id),
  };
}

/**
 * What `note` makes of each command of a full-score win from this state, given the state that it is played in.
 * Undefined if there is no such win.
 */
export function traceSolution<T>(start: State, note: (command: Command, state: State) => T): T[] | undefined {
  const rehearsal = new Rehearsal(start);
  const { state } = rehearsal;
  const notes: T[] = [];
  for (let count = 0; count < MAX_OBJECTIVES && !state.ending; count++) {
    const objective = nextObjective(state);
    if (!objective) return undefined;
    for (const command of commandsFor(state, objective)) {
      notes.push(note(command, state));
      if (!rehearsal.play(command)) return undefined;
    }
  }
  return state.ending?.verdict === "won" ? notes : undefined;
}

/** Commands that win from this state with the full score. */
export function solve(state: State): Command[] | undefined {
  return traceSolution(state, (command) => command);
}

/** As much of an objective as can be done before it is worth looking again. */
function commandsFor(state: State, { route = [], target, commands }: Objective): readonly Command[] {
  if (route.length === 0) return commands.length > 0 ? commands : [{ verb: "wait" }];
  const chasing = state.world.entity(target) instanceof Actor && route.length <= CHASING_MOVES;
  return route.slice(0, chasing ? 1 : undefined).map(({ word }) => ({ verb: "go", way: word }));
}
