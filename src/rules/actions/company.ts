import { Actor, Adventurer } from "../../world/actor.ts";
import { arrive, detain } from "../movement.ts";
import { action, type Check } from "./action.ts";
import { mustBeAnotherActor, mustSeeTarget } from "./checks.ts";

/** The player leads and is never led. */
const mustBeFreeToFollow: Check<"target", "unwilling" | "already-following"> = (
  { state, actor },
  { target },
) => {
  if (actor === state.player) return { reason: "unwilling", thing: actor.id };
  return state.leader.get(actor.id) === target ? { reason: "already-following", thing: actor.id } : undefined;
};

const mustBeFollowing: Check<never, "not-following"> = ({ state, actor }) =>
  state.leader.get(actor.id) === null ? { reason: "not-following", thing: actor.id } : undefined;

const mustBePlayable: Check<"target", "unwilling" | "already-playing" | "not-playable"> = (
  { state, actor },
  { target: thing },
) => {
  if (actor !== state.player) return { reason: "unwilling", thing: actor.id };
  if (thing === actor.id) return { reason: "already-playing", thing };
  const isPlayable =
    state.world.entity(thing) instanceof Adventurer &&
    state.joined.get(thing) &&
    state.roomOf(thing) !== null;
  return isPlayable ? undefined : { reason: "not-playable", thing };
};

const mustBeObeyed: Check<"target" | "order", "unwilling"> = ({ state }, { target, order }) => {
  const listener = state.world.entity(target);
  const isStranger = listener instanceof Adventurer && !state.joined.get(target);
  const obeys =
    listener instanceof Actor && !isStranger && listener.obeys(order.verb, state.machineStateOf(target));
  return obeys && order.verb !== "order" ? undefined : { reason: "unwilling", thing: target };
};

export const COMPANY = {
  follow: action({
    slots: ["target"],
    event: { type: "following", fields: ["leader"] },
    checks: [mustSeeTarget, mustBeAnotherActor, mustBeFreeToFollow],
    apply({ state, actor, report }, { target: leader }) {
      state.leader.set(actor.id, leader);
      report({ leader });
    },
  }),

  stay: action({
    slots: [],
    event: { type: "staying", fields: [] },
    checks: [mustBeFollowing],
    apply({ state, actor, report }) {
      state.leader.set(actor.id, null);
      report({});
    },
  }),

  switch: action({
    slots: ["target"],
    checks: [mustBePlayable],
    apply({ turn, state, actor, room }, { target }) {
      // Two who travel together stay together: they change places in the line.
      if (state.leader.get(target) === actor.id) state.leader.set(actor.id, target);
      state.leader.set(target, null);
      state.playAs(target);
      turn.emit({ type: "switched", from: actor.id, to: target });
      if (state.room.id !== room) arrive(turn, [target]);
    },
  }),

  wait: action({
    slots: [],
    event: { type: "waited", fields: [] },
    checks: [],
    apply({ report }) {
      report({});
    },
  }),

  order: action({
    slots: ["target", "order"],
    event: { type: "addressed", fields: ["target"] },
    checks: [mustSeeTarget, mustBeAnotherActor, mustBeObeyed],
    apply({ turn, state, report }, { target, order }) {
      const listener = state.world.entity(target);
      report({ target });
      detain(turn, target);
      if (listener instanceof Actor) turn.insist(listener, order);
    },
  }),
};
