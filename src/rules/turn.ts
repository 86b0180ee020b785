import type { Actor } from "../world/actor.ts";
import type { Trigger } from "../world/machine.ts";
import type { Effect, Id } from "../world/script.ts";
import type { NoticedAttempt, Refusal, Reporter } from "./actions/action.ts";
import { ACTIONS } from "./actions/index.ts";
import type { Command } from "./command.ts";
import type { Roles } from "./conditions.ts";
import { applyEffect } from "./effects.ts";
import type { Deed, GameEvent, Reason, VerbRefusal } from "./events.ts";
import { reactionOf, rolesFor, type Stimulus } from "./machines.ts";
import type { State } from "./state.ts";

export const MAX_STEPS_PER_COMMAND = 1000;

/** Thrown to unwind a turn whose forced moves or scripts run in a loop. */
export class Runaway extends Error {
  constructor(readonly source: Id) {
    super(`${source} runs in a loop`);
  }
}

/** Thrown to unwind a command when one that it depends on is refused. It is no Error, whose stack costs several turns. */
class Thwarted {
  constructor(readonly refusal: VerbRefusal) {}
}

/** An action as a turn runs it, knowing only that it is the one for the command's verb. */
interface AnyAction {
  readonly trigger?: Trigger;
  readonly event?: { readonly type: Deed["type"] };
  readonly checks: readonly ((attempt: NoticedAttempt, command: Command) => Refusal<Reason> | undefined)[];
  readonly apply: (attempt: NoticedAttempt & Reporter<object>, command: Command) => void;
}

/** Sees each event with the state as it is at that moment, including those of a command that is then refused. */
export type Witness = (event: GameEvent) => void;

/** One turn in progress: what actions and effects use to change the state and say what happened. */
export class Turn {
  readonly events: GameEvent[] = [];
  private steps = 0;

  constructor(
    readonly state: State,
    private readonly witness?: Witness,
  ) {}

  emit(event: GameEvent): void {
    this.events.push(event);
    this.witness?.(event);
  }

  /** Checks a command and carries it out. A refused one leaves no change and no event behind. */
  attempt(actor: Actor, command: Command, implied = false): VerbRefusal | undefined {
    const { state } = this;
    const { verb, item, word }: Pick<Command, "verb"> & Pick<Stimulus, "item" | "word"> = command;
    const room = state.roomOf(actor.id);
    if (room === null) return { verb, reason: "not-here", thing: actor.id };
    const { trigger, event, checks, apply } = ACTIONS[verb] as AnyAction;
    const attempt: NoticedAttempt & Reporter<object> = {
      turn: this,
      state,
      actor,
      room,
      implied,
      stimulus: { on: trigger, actor: actor.id, item, word } as Stimulus,
      first: (needed) => this.insist(actor, needed, true),
      report: (fields) =>
        this.emit({ type: event?.type, verb, actor: actor.id, room, implied, ...fields } as Deed),
    };
    for (const check of checks) {
      const refusal = check(attempt, command);
      if (refusal) return { verb, ...refusal };
    }
    const mark = state.mark();
    const eventCount = this.events.length;
    try {
      apply(attempt, command);
      return undefined;
    } catch (error) {
      if (!(error instanceof Thwarted)) throw error;
      state.rollBack(mark);
      this.events.length = eventCount;
      return error.refusal;
    }
  }

  /** Carries out a command as part of another, which is refused if this one is. */
  insist(actor: Actor, command: Command, implied = false): void {
    const refusal = this.attempt(actor, command, implied);
    if (refusal) throw new Thwarted(refusal);
  }

  /** Lets an entity's machine take the first transition that fits the stimulus, if any does. */
  notify(self: Id, stimulus: Stimulus): void {
    const { state } = this;
    const transition = reactionOf(state, self, stimulus);
    if (!transition || transition.refuse !== undefined) return;
    const roles = rolesFor(self, stimulus);
    const { to } = transition;
    if (to !== undefined) this.run(state.machineStateOf(self)?.exit, roles);
    if (to !== undefined) state.machine.set(self, to);
    const entered = to === undefined ? undefined : state.machineStateOf(self);
    this.run(transition.do, roles);
    this.run(entered?.enter, roles);
  }

  run(effects: readonly Effect[] | undefined, roles: Roles): void {
    for (const effect of effects ?? []) {
      if (this.state.ending) return;
      this.spend(roles.self);
      applyEffect(this, effect, roles);
    }
  }

  /** Counts a forced move or an effect against the turn's limit. */
  spend(source: Id): void {
    if (++this.steps > MAX_STEPS_PER_COMMAND) throw new Runaway(source);
  }
}
