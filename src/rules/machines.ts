import type { Transition, Trigger } from "../world/machine.ts";
import type { Id } from "../world/script.ts";
import { holds, type Roles } from "./conditions.ts";
import type { State } from "./state.ts";

/** Something for a machine to notice. */
export interface Stimulus {
  readonly on: Trigger;
  readonly actor: Id;
  readonly item?: Id;
  readonly word?: string;
}

export function rolesFor(self: Id, { actor, item }: Stimulus): Roles {
  return { self, actor, item };
}

/** The transition that this entity's machine would take, if it has one for the stimulus. */
export function reactionOf(state: State, self: Id, stimulus: Stimulus): Transition | undefined {
  const machine = state.world.entity(self)?.spec.machine;
  if (!machine) return undefined;
  // An author's own verb is answered only by a transition that names it.
  const isOwnVerb = stimulus.on === "use" && stimulus.word !== undefined;
  const fits = (transition: Transition): boolean =>
    transition.on === stimulus.on &&
    (transition.item === undefined || transition.item === stimulus.item) &&
    (transition.words?.includes(stimulus.word ?? "") ?? !isOwnVerb) &&
    holds(state, transition.if, rolesFor(self, stimulus));
  return machine.states[state.machine.get(self)]?.transitions?.find(fits) ?? machine.transitions?.find(fits);
}

/** Whether a machine answers a look at this, which is then a command and takes a turn. */
export function isWatched(state: State, actor: Id, id: Id): boolean {
  return reactionOf(state, id, { on: "examine", actor }) !== undefined;
}
