import type { Id } from "../../world/script.ts";
import { Item } from "../../world/thing.ts";
import { lacksTool } from "../own-verbs.ts";
import { canSee, isCarriedBy, isShut } from "../reach.ts";
import type { State } from "../state.ts";
import { action, type Check, type NoticedAttempt } from "./action.ts";
import { mustSeeTarget, objection, pickUpFirst } from "./checks.ts";

function partsOf(state: State, id: Id): readonly Id[] {
  const whole = state.world.entity(id);
  return whole instanceof Item ? whole.parts : [];
}

/** `missing` lists the parts that are not to hand. */
const mustHaveEveryPart: Check<"target", "not-a-group" | "already-assembled" | "parts-missing"> = (
  { state, actor },
  { target: thing },
) => {
  const parts = partsOf(state, thing);
  if (parts.length === 0) return { reason: "not-a-group", thing };
  if (state.place.get(thing) !== null) return { reason: "already-assembled", thing };
  const missing = parts.filter(
    (part) =>
      !canSee(state, actor.id, part) || isShut(state, state.world.entity(state.place.get(part) ?? "")),
  );
  return missing.length > 0 ? { reason: "parts-missing", thing, missing } : undefined;
};

/** `other` is the tool that was tried, if any was. */
const mustHaveAUse: Check<"target" | "word?", "no-use" | "needs-tool" | "scripted", NoticedAttempt> = (
  attempt,
  { target },
) =>
  lacksTool(attempt.state, target, attempt.stimulus)
    ? { reason: "needs-tool", thing: target, other: attempt.stimulus.item }
    : objection(attempt, target, "no-use");

export const WORKING = {
  /** `word` is an author's own verb, and `item` a tool for it. There is no tool without a verb. */
  use: action({
    slots: ["target", "word?", "item?"],
    trigger: "use",
    event: { type: "used", fields: ["target", "word?", "item?"] },
    checks: [mustSeeTarget, mustHaveAUse],
    apply(attempt, { target, word, item }) {
      const { turn, state, actor, stimulus, report } = attempt;
      if (item !== undefined && !(isCarriedBy(state, item, actor.id) && canSee(state, actor.id, item)))
        pickUpFirst(attempt, item);
      report({ target, word, item });
      turn.notify(target, stimulus);
    },
  }),

  assemble: action({
    slots: ["target"],
    event: { type: "assembled", fields: ["item"] },
    checks: [mustHaveEveryPart],
    apply(attempt, { target: item }) {
      const { turn, state, actor, report } = attempt;
      for (const part of partsOf(state, item)) {
        pickUpFirst(attempt, part);
        state.move(part, null);
      }
      state.place.set(item, actor.id);
      report({ item });
      turn.notify(item, { on: "take", actor: actor.id });
    },
  }),
};
