import type { Action, Fields } from "./action.ts";
import { CARRYING } from "./carrying.ts";
import { COMPANY } from "./company.ts";
import { CONVERSATION } from "./conversation.ts";
import { LOOKING } from "./looking.ts";
import { MOVING } from "./moving.ts";
import { OPENING } from "./opening.ts";
import { TRAITS } from "./traits.ts";
import { WORKING } from "./working.ts";

/** Every verb of the rules. Commands, triggers, events and the reasons for refusal are all derived from it. */
export const ACTIONS = {
  ...MOVING,
  ...LOOKING,
  ...CARRYING,
  ...OPENING,
  ...WORKING,
  ...TRAITS,
  ...CONVERSATION,
  ...COMPANY,
};

export type Verb = keyof typeof ACTIONS;

export const VERBS = Object.keys(ACTIONS) as readonly Verb[];

/** The types that each verb's definition names. */
export type VerbTypes = {
  [V in Verb]: (typeof ACTIONS)[V] extends Action<infer Slot, infer On, infer Type, infer Field, infer Why>
    ? { slots: Fields<Slot>; trigger: On; eventType: Type; eventFields: Fields<Field>; reason: Why }
    : never;
};
