import { action } from "./action.ts";
import { mustReact, mustSeeTarget } from "./checks.ts";

export const LOOKING = {
  /** Takes a turn only where a script answers it. Any other look is no command at all. */
  examine: action({
    slots: ["target"],
    trigger: "examine",
    event: { type: "examined", fields: ["target"] },
    checks: [mustSeeTarget, mustReact("nothing-found")],
    apply({ turn, stimulus, report }, { target }) {
      report({ target });
      turn.notify(target, stimulus);
    },
  }),

  /** Takes a turn only where a script has something to turn up. Elsewhere it is no more than a look. */
  search: action({
    slots: ["target"],
    trigger: "search",
    event: { type: "searched", fields: ["target"] },
    checks: [mustSeeTarget, mustReact("nothing-found")],
    apply({ turn, stimulus, report }, { target }) {
      report({ target });
      turn.notify(target, stimulus);
    },
  }),
};
