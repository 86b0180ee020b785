import { hasTrait, Item, type Trait } from "../../world/thing.ts";
import { shutRound } from "../reach.ts";
import { type Action, action, type Check } from "./action.ts";
import { handsFull, mustNotObject, mustSeeTarget, pickUpFirst, takeInHand } from "./checks.ts";

function mustBe(trait: Trait): Check<"target", "unsuitable"> {
  return ({ state }, { target: thing }) =>
    hasTrait(state.world.entity(thing), trait) ? undefined : { reason: "unsuitable", thing };
}

function mustBeWorn(isWorn: boolean): Check<"target", "already-so"> {
  return ({ state, actor }, { target: thing }) =>
    (state.worn.get(thing) && state.place.get(thing) === actor.id) === isWorn
      ? undefined
      : { reason: "already-so", thing };
}

function mustBeOn(isOn: boolean): Check<"target", "already-so"> {
  return ({ state }, { target: thing }) =>
    state.on.get(thing) === isOn ? undefined : { reason: "already-so", thing };
}

const mustReachTarget: Check<"target", "shut-away"> = ({ state }, { target: thing }) => {
  const other = shutRound(state, thing);
  return other === undefined ? undefined : { reason: "shut-away", thing, other };
};

/** What is taken off only to be put down needs no hand to stay in. */
const mustHaveAHandForIt: Check<never, "hands-full"> = ({ state, actor, implied }) =>
  implied ? undefined : handsFull(state, actor.id);

type Switching = Action<
  "target",
  "switch-on" | "switch-off",
  "flicked",
  "target",
  "not-here" | "unsuitable" | "shut-away" | "already-so" | "scripted"
>;

function switching(toOn: boolean): Switching {
  return action({
    slots: ["target"],
    trigger: toOn ? "switch-on" : "switch-off",
    event: { type: "flicked", fields: ["target"] },
    checks: [mustSeeTarget, mustBe("switchable"), mustReachTarget, mustBeOn(!toOn), mustNotObject],
    apply({ turn, state, stimulus, report }, { target }) {
      state.on.set(target, toOn);
      report({ target });
      turn.notify(target, stimulus);
    },
  });
}

/** The verbs of clothes, food and switches. */
export const TRAITS = {
  wear: action({
    slots: ["target"],
    trigger: "wear",
    event: { type: "wore", fields: ["item"] },
    checks: [mustSeeTarget, mustBe("wearable"), mustBeWorn(false), mustNotObject],
    apply(attempt, { target: item }) {
      pickUpFirst(attempt, item);
      // Taking it may have set off a script that took it away again.
      attempt.state.worn.set(item, attempt.state.place.get(item) === attempt.actor.id);
      attempt.report({ item });
      attempt.turn.notify(item, attempt.stimulus);
    },
  }),

  "take-off": action({
    slots: ["target"],
    trigger: "take-off",
    event: { type: "took-off", fields: ["item"] },
    checks: [mustBeWorn(true), mustNotObject, mustHaveAHandForIt],
    apply({ turn, state, stimulus, report }, { target: item }) {
      state.worn.set(item, false);
      report({ item });
      turn.notify(item, stimulus);
    },
  }),

  eat: action({
    slots: ["target"],
    trigger: "eat",
    event: { type: "ate", fields: ["item"] },
    checks: [mustSeeTarget, mustBe("edible"), mustReachTarget, mustNotObject],
    apply(attempt, { target: item }) {
      const { turn, state, stimulus, report } = attempt;
      if (state.world.entity(item) instanceof Item) takeInHand(attempt, item);
      const place = state.place.get(item);
      report({ item });
      turn.notify(item, stimulus);
      // A script may have sent it somewhere else, as another apple grows on the tree.
      if (state.place.get(item) === place) state.move(item, null);
    },
  }),

  "switch-on": switching(true),
  "switch-off": switching(false),
};
