import type { Id } from "../../world/script.ts";
import { Item } from "../../world/thing.ts";
import { canSee, isShut } from "../reach.ts";
import type { State } from "../state.ts";
import { action, type Check } from "./action.ts";
import { mustReact, mustSeeTarget, pickUpFirst } from "./checks.ts";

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

export const WORKING = {
  use: action({
    slots: ["target"],
    trigger: "use",
    event: { type: "used", fields: ["target"] },
    checks: [mustSeeTarget, mustReact("no-use")],
    apply({ turn, stimulus, report }, { target }) {
      report({ target });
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
        state.place.set(part, null);
      }
      state.place.set(item, actor.id);
      report({ item });
      turn.notify(item, { on: "take", actor: actor.id });
    },
  }),
};
