import type { Actor } from "../../world/actor.ts";
import type { Id } from "../../world/script.ts";
import type { Command } from "../command.ts";
import type { Stimulus } from "../machines.ts";
import type { State } from "../state.ts";
import type { Turn } from "../turn.ts";

/** The parts that a command can have besides its verb. `item?` may be left out, and `order` is another command. */
export type CommandSlot = "way" | "target" | "item" | "item?" | "word" | "order";

/** An object with these fields, each an id or a word. A name that ends in `?` is optional. */
export type Fields<Name extends string> = {
  readonly [N in Exclude<Name, `${string}?` | "order">]: string;
} & {
  readonly [N in Name as N extends `${infer Optional}?` ? Optional : never]?: string;
} & ("order" extends Name ? WithOrder : unknown);

interface WithOrder {
  readonly order: Command;
}

export interface Refusal<Why extends string> {
  readonly reason: Why;
  readonly thing?: Id;
  readonly other?: Id;
  readonly missing?: readonly Id[];
  /** The world's own words for it. */
  readonly text?: string;
}

/** Who is trying a command, and where. */
export interface Attempt {
  readonly state: State;
  readonly actor: Actor;
  readonly room: Id;
}

/** An attempt at a verb that has a trigger. */
export interface NoticedAttempt extends Attempt {
  /** The command as a machine notices it. */
  readonly stimulus: Stimulus;
}

/** What `apply` has to work with, beyond what the checks had. */
export interface Means {
  readonly turn: Turn;
  /** Does something else that the command needs. If that is refused, so is the command, and nothing has changed. */
  readonly first: (command: Command) => void;
}

export interface Reporter<EventFields> {
  /** Emits the verb's event. */
  readonly report: (fields: EventFields) => void;
}

/** Changes nothing. */
export type Check<Slot extends CommandSlot, Why extends string, Given = Attempt> = (
  attempt: Given,
  command: Fields<Slot>,
) => Refusal<Why> | undefined;

type AttemptWith<On> = [On] extends [never] ? Attempt : NoticedAttempt;

/** All that the rules know of one verb, for any actor. */
export interface Action<
  Slot extends CommandSlot,
  On extends string,
  Type extends string,
  Field extends string,
  Why extends string,
> {
  /** In the order in which they are written. */
  readonly slots: readonly Slot[];
  /** What a machine calls it, if machines may answer it. */
  readonly trigger?: On;
  /** What it reports, if the events that any turn may have do not say enough. */
  readonly event?: { readonly type: Type; readonly fields: readonly Field[] };
  /** Tried in order. The first refusal stands. */
  readonly checks: readonly Check<NoInfer<Slot>, Why, AttemptWith<NoInfer<On>>>[];
  readonly apply: (
    attempt: AttemptWith<NoInfer<On>> & Means & Reporter<Fields<NoInfer<Field>>>,
    command: Fields<NoInfer<Slot>>,
  ) => void;
}

/** Keeps the names in a definition as types, from which its command, trigger, event and reasons are derived. */
export function action<
  Slot extends CommandSlot = never,
  On extends string = never,
  Type extends string = never,
  Field extends string = never,
  Why extends string = never,
>(definition: Action<Slot, On, Type, Field, Why>): Action<Slot, On, Type, Field, Why> {
  return definition;
}
