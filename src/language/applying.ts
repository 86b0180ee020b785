import type { Command } from "../rules/command.ts";
import { reactionOf } from "../rules/machines.ts";
import { ownUses } from "../rules/own-verbs.ts";
import type { State } from "../rules/state.ts";
import type { Condition, Id } from "../world/script.ts";
import { Thing } from "../world/thing.ts";
import type { ParserScope } from "./scope.ts";

function turnsOn(condition: Condition | undefined, item: Id): boolean {
  if (!condition) return false;
  if ("all" in condition) return condition.all.some((part) => turnsOn(part, item));
  if ("any" in condition) return condition.any.some((part) => turnsOn(part, item));
  return "has" in condition && condition.has === item;
}

function wantsIn(condition: Condition, item: Id, holder: Id): boolean {
  if ("all" in condition) return condition.all.some((part) => wantsIn(part, item, holder));
  return "it" in condition && condition.it === item && condition.in === holder;
}

/** Whatever here has a use for this item. */
export function usesFor({ state, actor, entities }: ParserScope, item: Id): Command[] {
  const others = entities.filter(({ id }) => id !== item && id !== actor);
  return others.flatMap(({ id }) => waysToApply(state, actor, item, id));
}

/** The commands by which a thing's own script, or its lock, takes an interest in this item. */
export function waysToApply(state: State, actor: Id, item: Id, target: Id): Command[] {
  const receiver = state.world.entity(target);
  const lock = receiver instanceof Thing ? receiver.closure?.lock : undefined;
  const commands: Command[] = [];
  if (lock && "key" in lock && lock.key === item) commands.push({ verb: "unlock", target, item });
  if (turnsOn(reactionOf(state, target, { on: "use", actor })?.if, item))
    commands.push({ verb: "use", target });
  commands.push(...ownUses(state, actor, target).filter((use) => use.item === item));
  for (const verb of ["put", "give", "show"] as const) {
    const reaction = reactionOf(state, target, { on: verb, actor, item });
    // Anyone will look at anything, and a refusal of everything is no interest.
    const isWelcome = reaction !== undefined && reaction.refuse === undefined && verb !== "show";
    if (isWelcome || reaction?.item === item) commands.push({ verb, item, target });
  }
  const isItsPlace = state.world.awards.some(({ when }) => when && wantsIn(when, item, target));
  return isItsPlace ? [...commands, { verb: "put", item, target }] : commands;
}
