import type { Trigger, Triggers } from "../world/machine.ts";
import { ACTIONS, type Verb, type VerbTypes } from "./actions/index.ts";

declare module "../world/machine.ts" {
  interface Triggers {
    readonly ofVerbs: VerbTypes[Verb]["trigger"];
  }
}

export interface TriggerTraits {
  /** What comes with it. A transition may be narrowed by its `word` or its `item`. */
  readonly slots: readonly string[];
  /** A command causes it, so there is something to refuse. */
  readonly isCommanded: boolean;
}

const UNPROMPTED: Readonly<Record<Triggers["unprompted"], TriggerTraits>> = {
  turn: { slots: [], isCommanded: false },
  meet: { slots: [], isCommanded: false },
  signal: { slots: ["word"], isCommanded: false },
};

const OF_VERBS = Object.fromEntries(
  Object.values(ACTIONS).flatMap(({ trigger, slots }) =>
    trigger ? [[trigger, { slots, isCommanded: true }]] : [],
  ),
) as Readonly<Record<Triggers["ofVerbs"], TriggerTraits>>;

export const TRIGGER_TRAITS: Readonly<Record<Trigger, TriggerTraits>> = { ...OF_VERBS, ...UNPROMPTED };

export const TRIGGERS = Object.keys(TRIGGER_TRAITS) as readonly Trigger[];

export function triggersWith(slot: "word" | "item"): Trigger[] {
  return TRIGGERS.filter(
    (trigger) => TRIGGER_TRAITS[trigger].slots.includes(slot) || (trigger === "use" && slot === "item"),
  );
}
