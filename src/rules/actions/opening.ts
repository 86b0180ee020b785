import type { Id } from "../../world/script.ts";
import { type Lock, Thing } from "../../world/thing.ts";
import { choose } from "../conditions.ts";
import { isCarriedBy } from "../reach.ts";
import type { State } from "../state.ts";
import { action, type Check } from "./action.ts";
import { mustNotObject, mustSeeTarget, pickUpFirst } from "./checks.ts";

function lockOf(state: State, id: Id): Lock | undefined {
  const thing = state.world.entity(id);
  return thing instanceof Thing ? thing.closure?.lock : undefined;
}

const mustBeOpenable: Check<"target", "not-openable"> = ({ state }, { target }) => {
  const thing = state.world.entity(target);
  return thing instanceof Thing && thing.closure ? undefined : { reason: "not-openable", thing: target };
};

const mustBeShut: Check<"target", "already-open"> = ({ state }, { target }) =>
  state.open.get(target) ? { reason: "already-open", thing: target } : undefined;

const mustBeOpen: Check<"target", "already-closed"> = ({ state }, { target }) =>
  state.open.get(target) ? undefined : { reason: "already-closed", thing: target };

const mustMoveByHand: Check<"target", "mechanism"> = ({ state }, { target }) => {
  const lock = lockOf(state, target);
  if (!lock || !("mechanism" in lock)) return undefined;
  return {
    reason: "mechanism",
    thing: target,
    text: state.open.get(target) ? undefined : choose(state, lock.mechanism, target),
  };
};

const mustBeLocked: Check<"target", "not-locked"> = ({ state }, { target }) =>
  state.locked.get(target) ? undefined : { reason: "not-locked", thing: target };

/** A key that a fellow adventurer in the room carries is as good as one's own. */
const mustHaveTheMeans: Check<"target" | "item?", "bolted" | "wrong-key" | "locked"> = (
  { state, actor, room },
  { target: thing, item },
) => {
  const lock = lockOf(state, thing);
  if (lock && "bolt" in lock) return lock.bolt === room ? undefined : { reason: "bolted", thing };
  if (!lock || !("key" in lock)) return { reason: "locked", thing };
  if (item !== undefined) return item === lock.key ? undefined : { reason: "wrong-key", thing, other: item };
  const holder = state.place.get(lock.key) ?? "";
  const shared = state.joined.get(actor.id) && state.joined.get(holder) && state.roomOf(holder) === room;
  return isCarriedBy(state, lock.key, actor.id) || shared ? undefined : { reason: "locked", thing };
};

export const OPENING = {
  open: action({
    slots: ["target"],
    trigger: "open",
    event: { type: "opened", fields: ["target"] },
    checks: [mustSeeTarget, mustBeOpenable, mustBeShut, mustNotObject, mustMoveByHand],
    apply({ turn, state, stimulus, first, report }, { target }) {
      if (state.locked.get(target)) first({ verb: "unlock", target });
      state.open.set(target, true);
      report({ target });
      turn.notify(target, stimulus);
    },
  }),

  close: action({
    slots: ["target"],
    trigger: "close",
    event: { type: "closed", fields: ["target"] },
    checks: [mustSeeTarget, mustBeOpenable, mustBeOpen, mustNotObject, mustMoveByHand],
    apply({ turn, state, stimulus, report }, { target }) {
      state.open.set(target, false);
      report({ target });
      turn.notify(target, stimulus);
    },
  }),

  /** Without an item, the actor uses whichever key fits. An event without a key is of a bolt being drawn. */
  unlock: action({
    slots: ["target", "item?"],
    event: { type: "unlocked", fields: ["target", "key?"] },
    checks: [mustSeeTarget, mustBeOpenable, mustBeLocked, mustMoveByHand, mustHaveTheMeans],
    apply(attempt, { target }) {
      const { state, actor, report } = attempt;
      const lock = lockOf(state, target);
      const key = lock && "key" in lock ? lock.key : undefined;
      if (key !== undefined && !isCarriedBy(state, key, actor.id)) pickUpFirst(attempt, key);
      state.locked.set(target, false);
      report({ target, key });
    },
  }),
};
