/** The verbs that an author's transitions declare. Each is a `use` command that has the verb as its word. */
import { allTransitions, type Transition } from "../world/machine.ts";
import type { Id } from "../world/script.ts";
import { Item } from "../world/thing.ts";
import type { CommandOf } from "./command.ts";
import { reactionOf } from "./machines.ts";
import { isCarriedBy, visibleTo } from "./reach.ts";
import type { State } from "./state.ts";

/** The transitions that declare this thing's or actor's verbs, in any of its states. */
export function declaredBy({ world }: State, target: Id): Transition[] {
  const machine = world.entity(target)?.spec.machine;
  return machine ? allTransitions(machine).filter(({ on, words }) => on === "use" && words) : [];
}

/** The tools that the target names, with which the verb would be answered now. */
export function toolsWanted(state: State, actor: Id, target: Id, word: string): Id[] {
  return declaredBy(state, target)
    .flatMap(({ item }) => item ?? [])
    .filter((item) => reactionOf(state, target, { on: "use", actor, word, item })?.item === item);
}

/** Each way to do a verb that the target answers now: with each carried item that is of use, or else with none. */
export function waysToDo(state: State, actor: Id, target: Id, word: string): CommandOf<"use">[] {
  const answerTo = (item?: Id): Transition | undefined =>
    reactionOf(state, target, { on: "use", actor, word, item });
  const bare = answerTo();
  const tools = visibleTo(state, actor)
    .filter((one) => one instanceof Item && isCarriedBy(state, one.id, actor))
    .filter(({ id }) => answerTo(id) !== bare && answerTo(id)?.refuse === undefined);
  const command = { verb: "use", target, word } as const;
  return tools.length === 0 && bare ? [command] : tools.map(({ id: item }) => ({ ...command, item }));
}

/** Every command by which the target's own verbs are answered now. Of synonyms, the first stands for the rest. */
export function ownUses(state: State, actor: Id, target: Id): CommandOf<"use">[] {
  const verbs = new Set(declaredBy(state, target).flatMap(({ words }) => words?.[0] ?? []));
  return [...verbs].flatMap((word) => waysToDo(state, actor, target, word));
}
