import { Adventurer } from "../../world/actor.ts";
import { containerOf, Item, Thing } from "../../world/thing.ts";
import { reactionOf } from "../machines.ts";
import { forcedPassage, traverse } from "../movement.ts";
import { isCarriedBy, isShut, shutRound } from "../reach.ts";
import { action, type Check, type NoticedAttempt } from "./action.ts";
import { handsFull, mustNotObject, mustSeeTarget, objection, takeInHand } from "./checks.ts";

const mustBePortable: Check<"target", "not-portable"> = ({ state }, { target: thing }) =>
  state.world.entity(thing) instanceof Item ? undefined : { reason: "not-portable", thing };

/** `other` is whoever will not part with it, or the shut container that it lies in. */
const mustBeFreeToTake: Check<"target", "already-held" | "held-by-another" | "shut-away"> = (
  { state, actor, room },
  { target: thing },
) => {
  const item = state.world.entity(thing);
  if (state.place.get(thing) === actor.id) return { reason: "already-held", thing };
  const holder = state.actorsIn(room).find(({ id }) => id !== actor.id && isCarriedBy(state, thing, id));
  const withheld = holder && item instanceof Item && !actor.mayTakeFrom(holder, item);
  if (withheld) return { reason: "held-by-another", thing, other: holder.id };
  const other = shutRound(state, thing);
  return other === undefined ? undefined : { reason: "shut-away", thing, other };
};

/** What comes out of one's own bag to go straight somewhere else needs no hand to stay in. */
const mustHaveAFreeHand: Check<"target", "hands-full"> = ({ state, actor, implied }, { target }) =>
  implied && isCarriedBy(state, target, actor.id) ? undefined : handsFull(state, actor.id);

const mustNotHoldItself: Check<"item" | "target", "inside-itself"> = ({ state }, { item, target }) =>
  containerOf(state.world.entity(item)) && (item === target || state.isInside(target, item))
    ? { reason: "inside-itself", thing: item }
    : undefined;

const mustHoldTarget: Check<"target", "not-held"> = ({ state, actor }, { target }) =>
  isCarriedBy(state, target, actor.id) && shutRound(state, target) === undefined
    ? undefined
    : { reason: "not-held", thing: target };

const mustReceiveItem: Check<"target", "not-a-container" | "scripted", NoticedAttempt> = (
  attempt,
  { target },
) => {
  const receiver = attempt.state.world.entity(target);
  const takesAnything = receiver instanceof Thing && receiver.takesItems;
  return objection(attempt, target, takesAnything ? undefined : "not-a-container");
};

export const CARRYING = {
  take: action({
    slots: ["target"],
    trigger: "take",
    event: { type: "took", fields: ["item", "from"] },
    checks: [mustSeeTarget, mustNotObject, mustBePortable, mustBeFreeToTake, mustHaveAFreeHand],
    apply({ turn, state, actor, room, stimulus, report }, { target: item }) {
      report({ item, from: state.place.get(item) ?? room });
      state.move(item, actor.id);
      state.dropped.set(item, false);
      turn.notify(item, stimulus);
      traverse(turn, actor, forcedPassage(turn, actor));
    },
  }),

  drop: action({
    slots: ["target"],
    trigger: "drop",
    event: { type: "dropped", fields: ["item"] },
    checks: [mustHoldTarget, mustNotObject],
    apply({ turn, state, actor, room, stimulus, first, report }, { target: item }) {
      if (state.worn.get(item)) first({ verb: "take-off", target: item });
      state.place.set(item, room);
      state.dropped.set(item, actor instanceof Adventurer);
      report({ item });
      turn.notify(item, stimulus);
    },
  }),

  put: action({
    slots: ["item", "target"],
    trigger: "put",
    event: { type: "put", fields: ["item", "target"] },
    checks: [mustSeeTarget, mustReceiveItem, mustNotHoldItself],
    apply(attempt, { item, target }) {
      const { turn, state, stimulus, first, report } = attempt;
      // A machine that reacts decides for itself where the item goes.
      const scripted = reactionOf(state, target, stimulus) !== undefined;
      const mustOpen = !scripted && isShut(state, state.world.entity(target));
      takeInHand(attempt, item);
      if (mustOpen) first({ verb: "open", target });
      report({ item, target });
      if (scripted) turn.notify(target, stimulus);
      else state.place.set(item, target);
    },
  }),
};
