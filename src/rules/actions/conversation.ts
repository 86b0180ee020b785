import { Adventurer } from "../../world/actor.ts";
import type { Id } from "../../world/script.ts";
import { reactionOf } from "../machines.ts";
import { detain } from "../movement.ts";
import { visibleTo } from "../reach.ts";
import { action, type Check, type NoticedAttempt } from "./action.ts";
import {
  handsFull,
  mustBeAnotherActor,
  mustReact,
  mustSeeTarget,
  objection,
  pickUpFirst,
  takeInHand,
} from "./checks.ts";

function address({ turn, stimulus }: NoticedAttempt, target: Id): void {
  detain(turn, target);
  turn.notify(target, stimulus);
}

/** A character takes only what its machine asks for, so nothing needed can be given away for good. */
const mustBeWanted: Check<"target", "unwanted" | "scripted", NoticedAttempt> = (attempt, { target }) => {
  const takesAnything = attempt.state.world.entity(target) instanceof Adventurer;
  return objection(attempt, target, takesAnything ? undefined : "unwanted");
};

const mustHaveRoomForIt: Check<"target", "hands-full"> = ({ state }, { target }) => handsFull(state, target);

/** A thing that has an answer, such as a talking door, can be spoken to like anyone else. */
const mustAnswer: Check<"target", "no-answer" | "scripted" | "yourself" | "not-an-actor", NoticedAttempt> = (
  attempt,
  { target },
) => {
  const refusal = objection(attempt, target, "no-answer");
  const silent = refusal?.reason === "no-answer" || target === attempt.actor.id;
  return (silent ? mustBeAnotherActor(attempt, { target }) : undefined) ?? refusal;
};

function listenerFor({ state, actor, stimulus }: NoticedAttempt): Id | undefined {
  return visibleTo(state, actor.id).find(({ id }) => id !== actor.id && reactionOf(state, id, stimulus))?.id;
}

const mustBeHeard: Check<never, "unheard" | "scripted", NoticedAttempt> = (attempt) => {
  const listener = listenerFor(attempt);
  return listener === undefined ? { reason: "unheard" } : objection(attempt, listener);
};

export const CONVERSATION = {
  give: action({
    slots: ["item", "target"],
    trigger: "give",
    event: { type: "gave", fields: ["item", "target"] },
    checks: [mustSeeTarget, mustBeAnotherActor, mustBeWanted, mustHaveRoomForIt],
    apply(attempt, { item, target }) {
      takeInHand(attempt, item);
      attempt.state.place.set(item, target);
      attempt.report({ item, target });
      address(attempt, target);
    },
  }),

  show: action({
    slots: ["item", "target"],
    trigger: "show",
    event: { type: "showed", fields: ["item", "target"] },
    checks: [mustSeeTarget, mustBeAnotherActor, mustReact("unwanted")],
    apply(attempt, { item, target }) {
      pickUpFirst(attempt, item);
      attempt.report({ item, target });
      address(attempt, target);
    },
  }),

  talk: action({
    slots: ["target"],
    trigger: "talk",
    event: { type: "addressed", fields: ["target"] },
    checks: [mustSeeTarget, mustAnswer],
    apply(attempt, { target }) {
      attempt.report({ target });
      address(attempt, target);
    },
  }),

  ask: action({
    slots: ["target", "word"],
    trigger: "ask",
    event: { type: "addressed", fields: ["target"] },
    checks: [mustSeeTarget, mustAnswer],
    apply(attempt, { target }) {
      attempt.report({ target });
      address(attempt, target);
    },
  }),

  say: action({
    slots: ["word"],
    trigger: "hear",
    event: { type: "spoke", fields: ["word"] },
    checks: [mustBeHeard],
    apply(attempt, { word }) {
      attempt.report({ word });
      address(attempt, listenerFor(attempt) ?? "");
    },
  }),
};
