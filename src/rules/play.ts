import type { Command } from "./command.ts";
import { playerRoles } from "./conditions.ts";
import type { GameEvent, VerbRefusal } from "./events.ts";
import { drive } from "./mechanisms.ts";
import { arrive, forcedPassage, traverse } from "./movement.ts";
import { settle } from "./scoring.ts";
import { State } from "./state.ts";
import { Runaway, Turn, type Witness } from "./turn.ts";

export interface TurnOutcome {
  /** False when nothing changed. The one event then says why. */
  readonly accepted: boolean;
  readonly events: readonly GameEvent[];
}

/** Brings the player into the first room. Call it once, on a new state. */
export function begin(state: State, witness?: Witness): TurnOutcome {
  return guarded(new Turn(state, witness), (turn) => {
    // Driven doors have always stood as they now do, so there is nothing to tell.
    drive(new Turn(state));
    arrive(turn, [state.player.id]);
    turn.run(state.world.spec.onStart, playerRoles(state));
    traverse(turn, state.player, forcedPassage(turn, state.player));
    drive(turn);
    settle(turn);
    return { accepted: true, events: turn.events };
  });
}

/**
 * One turn: the player's command, then each machine in the world's order, the room's script, the world's, the timers
 * that have run out, and any points now earned. Driven doors move after the command, and again after the timers.
 */
export function playTurn(state: State, command: Command, witness?: Witness): TurnOutcome {
  const { player } = state;
  return guarded(new Turn(state, witness), (turn) => {
    state.turn += 1;
    for (const [id, left] of [...state.timer.changed]) state.timer.set(id, (left ?? 1) - 1);
    const refusal: VerbRefusal | undefined = state.ending
      ? { verb: command.verb, reason: "game-over" }
      : turn.attempt(player, command);
    if (refusal)
      return { accepted: false, events: [{ type: "refused", actor: player.id, command, ...refusal }] };
    drive(turn);
    for (const { id } of state.world.restless) {
      const asleep = state.ending || id === state.player.id || state.roomOf(id) === null;
      if (!asleep) turn.notify(id, { on: "turn", actor: state.player.id });
    }
    turn.run(state.room.spec.onTurn, playerRoles(state, state.room.id));
    turn.run(state.world.spec.onTurn, playerRoles(state));
    runTimers(turn);
    drive(turn);
    settle(turn);
    return { accepted: true, events: turn.events };
  });
}

function runTimers(turn: Turn): void {
  const { state } = turn;
  for (const id of [...state.timer.changed.keys()].sort()) {
    const timer = state.world.spec.timers?.get(id);
    if (!timer || state.timer.get(id) !== 0) continue;
    state.timer.set(id, null);
    turn.run(timer.do, { ...playerRoles(state, timer.self), here: state.room.id });
  }
}

/** What the command would do, without doing it. */
export function tryTurn(state: State, command: Command): TurnOutcome {
  return state.supposing(() => playTurn(state, command));
}

/**
 * A copy of a state to play ahead in. Unlike a trial, it keeps nothing by which to take its turns back, so it can
 * go on for millions of them.
 */
export class Rehearsal {
  readonly state: State;

  constructor(original: State) {
    this.state = new State(original.world);
    this.state.amend(original.facts());
  }

  /** Whether the command was accepted. */
  play(command: Command): boolean {
    const mark = this.state.mark();
    const { accepted } = playTurn(this.state, command);
    this.state.settle(mark);
    return accepted;
  }
}

function guarded(turn: Turn, play: (turn: Turn) => TurnOutcome): TurnOutcome {
  const { state } = turn;
  const mark = state.mark();
  let outcome: TurnOutcome | undefined;
  try {
    outcome = play(turn);
  } catch (error) {
    if (!(error instanceof Runaway)) throw error;
    outcome = { accepted: false, events: [{ type: "runaway", source: error.source }] };
  } finally {
    if (!outcome?.accepted) state.rollBack(mark);
  }
  return outcome;
}
