import { type Actor, Character } from "../world/actor.ts";
import type { Condition, Id } from "../world/script.ts";
import { Fixture, type Thing } from "../world/thing.ts";
import { type BeamSpan, traceBeams } from "./beam.ts";
import { beamJudge, holds, playerRoles } from "./conditions.ts";
import type { State } from "./state.ts";
import type { Turn } from "./turn.ts";

/** How a mechanism stands. */
export interface MechanismSetting {
  /** Which of its machine's states it is in, counting from 0, and how many there are. */
  readonly index: number;
  readonly count: number;
  readonly name: string;
}

/** Undefined for a thing that is no mechanism. */
export function settingOf(state: State, id: Id): MechanismSetting | undefined {
  const thing = state.world.entity(id);
  const owner = (thing instanceof Fixture && thing.spec.shows) || id;
  const name = state.machineStateOf(owner)?.setting;
  const states = Object.keys(state.world.entity(owner)?.spec.machine?.states ?? {});
  return name === undefined
    ? undefined
    : { index: states.indexOf(state.machine.get(owner)), count: states.length, name };
}

/** Whether a driven door is held open by something that cannot be taken back, and so is no more than a doorway. */
export function staysOpen(state: State, { drive }: Thing): boolean {
  const isForGood = (condition: Condition): boolean => {
    if ("any" in condition) return condition.any.some(isForGood);
    if ("all" in condition) return condition.all.every(isForGood);
    return ("visited" in condition || "awarded" in condition) && holds(state, condition);
  };
  return drive !== undefined && isForGood(drive);
}

export function beamsIn(state: State): BeamSpan[] {
  return traceBeams(state, beamJudge(state));
}

/** The room that a character is about to go to, if it is walking its round. */
export function nextOnRound(state: State, actor: Actor): Id | undefined {
  const round = (actor instanceof Character && actor.spec.round) || [];
  const isOnRound = round[state.turn % round.length] === state.roomOf(actor.id);
  return isOnRound ? round[(state.turn + 1) % round.length] : undefined;
}

/** Whether a room's lamps are burning. */
export function isLamplit(state: State, room: Id): boolean {
  return state.visited.get(room) && !state.doused.get(room);
}

export function swing(turn: Turn, target: Id, open: boolean): void {
  const { state } = turn;
  if (state.open.get(target) === open) return;
  state.open.set(target, open);
  if (open) state.locked.set(target, false);
  turn.emit({ type: "swung", target, open });
}

/**
 * Brings every driven door into line with its condition. One door may let a beam on to another, so this goes on
 * until none moves, and only then says which stand otherwise than they did.
 */
export function drive(turn: Turn): void {
  const { state } = turn;
  const before = new Map<Id, boolean>();
  for (let isAtRest = state.ending !== undefined; !isAtRest; ) {
    isAtRest = true;
    for (const { id, drive: condition } of state.world.driven) {
      const isOpen = state.open.get(id);
      if (holds(state, condition, playerRoles(state, id)) === isOpen) continue;
      // Any number of doors may move once. Only those that move again can be running in a loop.
      if (before.has(id)) turn.spend(id);
      else before.set(id, isOpen);
      state.open.set(id, !isOpen);
      isAtRest = false;
    }
  }
  for (const [target, wasOpen] of before) {
    if (state.open.get(target) !== wasOpen) turn.emit({ type: "swung", target, open: !wasOpen });
  }
}
