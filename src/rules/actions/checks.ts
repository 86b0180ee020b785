import { Actor, Adventurer } from "../../world/actor.ts";
import type { Id } from "../../world/script.ts";
import { choose } from "../conditions.ts";
import { reactionOf } from "../machines.ts";
import { canSee } from "../reach.ts";
import type { State } from "../state.ts";
import type { Attempt, Check, NoticedAttempt, Refusal } from "./action.ts";

export const mustSeeTarget: Check<"target", "not-here"> = ({ state, actor }, { target }) =>
  canSee(state, actor.id, target) ? undefined : { reason: "not-here", thing: target };

export const mustBeAnotherActor: Check<"target", "yourself" | "not-an-actor"> = (attempt, { target }) => {
  if (target === attempt.actor.id) return { reason: "yourself", thing: target };
  const isActor = attempt.state.world.entity(target) instanceof Actor;
  return isActor ? undefined : { reason: "not-an-actor", thing: target };
};

/** Refuses when the target's machine objects, or has no reaction and `otherwise` names a reason. */
export function objection<Why extends string = never>(
  { state, stimulus }: NoticedAttempt,
  target: Id,
  otherwise?: Why,
): Refusal<Why | "scripted"> | undefined {
  const reaction = reactionOf(state, target, stimulus);
  const about = { thing: target, other: stimulus.item };
  if (reaction?.refuse !== undefined)
    return { reason: "scripted", text: choose(state, reaction.refuse, target, stimulus.item), ...about };
  return !reaction && otherwise ? { reason: otherwise, ...about } : undefined;
}

export const mustNotObject: Check<"target", "scripted", NoticedAttempt> = (attempt, { target }) =>
  objection(attempt, target);

/** For a verb that does nothing unless the target's machine answers it. */
export function mustReact<Why extends string>(
  otherwise: Why,
): Check<"target", Why | "scripted", NoticedAttempt> {
  return (attempt, { target }) => objection(attempt, target, otherwise);
}

/** Makes sure that the actor holds the item, taking it first if need be. */
export function pickUpFirst({ state, actor, first }: Attempt, item: Id): void {
  if (state.place.get(item) !== actor.id) first({ verb: "take", target: item });
}

/** Makes sure that the actor holds the item and is not wearing it, so that it can be parted with. */
export function takeInHand(attempt: Attempt, item: Id): void {
  pickUpFirst(attempt, item);
  if (attempt.state.worn.get(item)) attempt.first({ verb: "take-off", target: item });
}

/** Refuses one more item to an adventurer who holds as many as the world allows. */
export function handsFull(state: State, holder: Id): Refusal<"hands-full"> | undefined {
  const { carryLimit } = state.world.spec;
  if (carryLimit === undefined || !(state.world.entity(holder) instanceof Adventurer)) return undefined;
  const held = state.itemsIn(holder).filter(({ id }) => !state.worn.get(id));
  return held.length < carryLimit ? undefined : { reason: "hands-full", thing: holder };
}
