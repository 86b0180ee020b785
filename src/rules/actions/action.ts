import type { Actor } from "../../world/actor.ts";
import type { Id } from "../../world/script.ts";
import type { Command } from "../command.ts";
import type { Stimulus } from "../machines.ts";
import type { State } from "../state.ts";
import type { Turn } from "../turn.ts";

/** The parts that a command can have besides its verb. One with `?` may be left out, and `order` is another command. */
export type CommandSlot = "way" | "target" | "item" | "item?" | "word" | "word?" | "order";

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

/** A command being tried. */
export interface Attempt {
  readonly turn: Turn;
  readonly state: State;
  readonly actor: Actor;
  readonly room: Id;
  /** It is done first, to make another command possible. */
  readonly implied: boolean;
  /** Does something else that the command needs. If that is refused, so is the command, and nothing has changed. */
  readonly first: (command: Command) => void;
}

/** An attempt at a verb that has a trigger. */
export interface NoticedAttempt extends Attempt {
  /** The command as a machine notices it. */
  readonly stimulus: Stimulus;
}

/** What a verb that has an event is given to emit it with. */
export interface Reporter<EventFields> {
  readonly report: (fields: EventFields) => void;
}

/** Changes nothing. */
export type Check<Slot extends CommandSlot, Why extends string, Given = Attempt> = (
  attempt: Given,
  command: Fields<Slot>,
) => Refusal<Why> | undefined;

/** So that a verb cannot use a trigger or an event that it has not named. */
type IfNamed<Name, Part> = [Name] extends [never] ? unknown : Part;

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
  readonly checks: readonly Check<NoInfer<Slot>, Why, Attempt & IfNamed<On, NoticedAttempt>>[];
  readonly apply: (
    attempt: Attempt & IfNamed<On, NoticedAttempt> & IfNamed<Type, Reporter<Fields<Field>>>,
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
