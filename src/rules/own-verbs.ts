/** The verbs that an author's transitions declare. Each is a `use` command that has the verb as its word. */
import { allTransitions, type Transition } from "../world/machine.ts";
import type { Condition, Id } from "../world/script.ts";
import { Item } from "../world/thing.ts";
import type { CommandOf } from "./command.ts";
import { holds } from "./conditions.ts";
import { reactionOf, type Stimulus } from "./machines.ts";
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

/**
 * Whether the verb lacks only a tool. A refusal with no condition is for when the condition of the transition with the
 * tool fails, if that has one: "It gleams already."
 */
export function lacksTool(state: State, target: Id, stimulus: Stimulus): boolean {
  const reaction = reactionOf(state, target, stimulus);
  const tools = stimulus.word === undefined ? [] : toolsWanted(state, stimulus.actor, target, stimulus.word);
  if (!reaction) return tools.length > 0;
  const isFallback = reaction.refuse !== undefined && !reaction.if && !reaction.item;
  const tooled = tools.map((item) => reactionOf(state, target, { ...stimulus, item }));
  return isFallback && tooled.some((one) => one?.if && one.refuse === undefined);
}

/** Whether the verb has been done to it: it has counted itself out, or nothing else leads to the present state. */
export function isDone(state: State, target: Id, word: string): boolean {
  const machine = state.world.entity(target)?.spec.machine;
  if (!machine) return false;
  const own = declaredBy(state, target).filter(({ words }) => words?.includes(word));
  const isSpent = (test: Condition | undefined, transition: Transition): boolean => {
    if (test && "all" in test) return test.all.some((part) => isSpent(part, transition));
    const counter = test && "not" in test && "counter" in test.not && test.not.counter;
    return !!transition.do?.some((one) => "count" in one && one.count === counter) && !holds(state, test);
  };
  const otherwise = new Set([machine.initial]);
  for (const name of otherwise)
    for (const one of [...(machine.states[name]?.transitions ?? []), ...(machine.transitions ?? [])])
      if (one.to !== undefined && !own.includes(one)) otherwise.add(one.to);
  return !otherwise.has(state.machine.get(target)) || own.some((one) => isSpent(one.if, one));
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
