import * as v from "valibot";
import { TRIGGERS, triggersWith } from "../../rules/triggers.ts";
import { COMPASS } from "../../world/direction.ts";
import type { Pose } from "../../world/kit.ts";
import {
  type ConditionKind,
  type ConditionQualifier,
  type EffectKind,
  type EffectQualifier,
  MAX_COUNT,
} from "../../world/script.ts";
import {
  between,
  choice,
  either,
  type FieldSchema,
  fields,
  flag,
  list,
  type OneOrMore,
  oneOrMore,
  optional,
  shortOrFull,
  table,
  text,
  word,
  words,
} from "./shapes.ts";

const POSES: readonly Pose[] = ["active", "sitting", "sleeping", "sniffing", "guarding"];
const MAX_NEAR_MOVES = 20;
const MAX_TIMER_TURNS = 1_000_000;

/** Shorthands that only a level has. */
export type LevelConditionKind = ConditionKind | "deposited";
export type LevelEffectKind = Exclude<EffectKind, "timer"> | "remove";
export type LevelConditionQualifier = ConditionQualifier | "atMost" | "exactly";
/** These may stand beside any effect, and say whether and when it runs. */
export const GUARDS = ["if", "chance", "once", "else", "after"] as const;
export type Guard = (typeof GUARDS)[number];
export type LevelEffectQualifier = Exclude<EffectQualifier, Guard | "value">;

export const count = between(0, MAX_COUNT);
type Combinator = "all" | "any" | "not";

const simpleTests = {
  has: optional(words, "The actor carries this, or all of these."),
  it: optional(word, "This is in, or is carried by, what `in` names."),
  in: optional(word, "Goes with `it`."),
  near: optional(word, "The script's owner is in the same room as this, or `within` some moves."),
  within: optional(between(0, MAX_NEAR_MOVES), "Goes with `near`."),
  occupied: optional(words, "An adventurer is in this room, or in each of these."),
  visited: optional(words, "The player has been to this room, or to all of these."),
  awarded: optional(words, "This award or journey has been earned, or all of these."),
  deposited: optional(words, "This object has been deposited, or all of these, or `all` that can be."),
  open: optional(word, "This door or container is open."),
  locked: optional(word, "This door or container is locked."),
  following: optional(word, "This actor is following someone."),
  machine: optional(word, "This one's machine is in the state that `is` names."),
  is: optional(word, "Goes with `machine`."),
  counter: optional(word, "This counter is above 0, or else is `atLeast`, `atMost` or `exactly` a number."),
  atLeast: optional(count, "Goes with `counter`."),
  atMost: optional(count, "Goes with `counter`."),
  exactly: optional(count, "Goes with `counter`."),
  tagged: optional(word, "This thing has the tag that `as` names."),
  as: optional(word, "Goes with `tagged`."),
  tempted: optional(word, "An adventurer beside this character carries something that it covets."),
  lit: optional(word, "A beam falls on this door, or passes through this room or the room of this thing."),
  dropped: optional(word, "An adventurer has set this item down, and it lies there still."),
  worn: optional(word, "Someone is wearing this."),
  on: optional(word, "This is switched on."),
} satisfies Record<Exclude<LevelConditionKind, Combinator> | LevelConditionQualifier, unknown>;

export interface Tests extends v.InferOutput<v.ObjectSchema<typeof simpleTests, undefined>> {
  readonly all?: readonly ConditionEntry[];
  readonly any?: readonly ConditionEntry[];
  readonly not?: ConditionEntry;
}
/** Every test in a mapping, and every entry in a list, must hold. */
export type ConditionEntry = boolean | Tests | readonly ConditionEntry[];

export const condition: FieldSchema<ConditionEntry> = v.lazy(() => conditionForms);
const tests: FieldSchema<Tests> = fields({
  ...simpleTests,
  all: optional(list(condition), "Every one of these holds."),
  any: optional(list(condition), "At least one of these holds."),
  not: optional(condition, "This does not hold."),
});
const isFlag = (input: unknown): boolean => v.is(flag, input);
const conditionForms = either(isFlag, flag, either(Array.isArray, list(condition), tests));

export const variantFields = { text, if: optional(condition, "When this text applies.") };
const variant = shortOrFull(text, fields(variantFields));
export const prose = shortOrFull(text, list(variant));
export type ProseEntry = v.InferOutput<typeof prose>;

const simpleEffects = {
  tell: optional(prose, "The narrator says this. Several lines take turns."),
  say: optional(prose, "The script's owner says this. Several lines take turns."),
  toward: optional(word, "With `say` or `tell`: {way} becomes the direction of this."),
  afar: optional(flag, "With `tell`: the player hears it anywhere."),
  random: optional(flag, "With `say` or `tell`: one of the lines is picked at random."),
  guide: optional(flag, "The script's owner gives the current hint."),
  move: optional(word, "Moves this thing or actor to what `to` names."),
  signal: optional(word, "Sends this word to the machine of what `to` names."),
  to: optional(word, "Goes with `move`, `signal` or `set`."),
  remove: optional(word, "Takes this out of play."),
  open: optional(word, "Opens this door or container, whatever its lock."),
  close: optional(word, "Shuts this door or container."),
  lock: optional(word, "Shuts and locks this door or container."),
  unlock: optional(word, "Unlocks this door or container, and leaves it shut."),
  on: optional(word, "Switches this on."),
  off: optional(word, "Switches this off."),
  count: optional(word, "Adds one to this counter, or what `by` says."),
  by: optional(between(-MAX_COUNT, MAX_COUNT), "Goes with `count`. Below 0, it lowers the counter."),
  set: optional(word, "Sets this counter to the number that `to` gives."),
  award: optional(word, "Gives this award."),
  join: optional(word, "Makes this lost adventurer playable."),
  command: optional(word, "The script's owner issues this command, written as in a replay."),
  wander: optional(
    between(0, 100),
    "The script's owner leaves by a random exit on this percentage of turns.",
  ),
  walk: optional(word, "The script's owner makes one move toward this."),
  snatch: optional(flag, "The script's owner takes something that it covets."),
  stash: optional(word, "The script's owner puts all that it carries in this."),
  patrol: optional(flag, "The script's owner moves to this turn's room of its `round`."),
  douse: optional(word, "Puts out this room's lamps, until the player next comes in."),
  swap: optional(word, "The script's owner goes straight to this item, drops what it carries, and takes it."),
  end: optional(word, "Ends the game with this ending."),
  if: optional(condition, "The effect runs only if this holds."),
  chance: optional(between(0, 100), "The effect runs on this percentage of occasions."),
  once: optional(flag, "The effect runs only once in a game."),
  after: optional(between(1, MAX_TIMER_TURNS), "The effect is put off for this many turns."),
} satisfies Record<Exclude<LevelEffectKind | LevelEffectQualifier | Guard, "do" | "else">, unknown>;

export interface EffectEntry extends v.InferOutput<v.ObjectSchema<typeof simpleEffects, undefined>> {
  readonly do?: EffectsEntry;
  readonly else?: EffectsEntry;
}
export type EffectsEntry = OneOrMore<EffectEntry>;

export const effects: FieldSchema<EffectsEntry> = v.lazy(() => effectForms);
export const effect: FieldSchema<EffectEntry> = fields({
  ...simpleEffects,
  do: optional(effects, "Several effects as one, to go with `if`, `chance`, `once` or `after`."),
  else: optional(effects, "Run instead, when `if`, `chance` or `once` stops the effect."),
});
const effectForms = oneOrMore(effect);

function narrowedBy(slot: "word" | "item"): string {
  const triggers = triggersWith(slot).map((trigger) => `\`${trigger}\``);
  return `${triggers.slice(0, -1).join(", ")} and ${triggers.at(-1)}`;
}

export const transition = fields({
  on: choice(TRIGGERS),
  words: optional(words, `Narrows ${narrowedBy("word")} to these words.`),
  verb: optional(words, "Declares these verbs, and narrows `use` to them."),
  item: optional(word, `Narrows ${narrowedBy("item")} to this item.`),
  if: optional(condition, "When the transition applies."),
  once: optional(flag, "It is taken only once in a game."),
  refuse: optional(prose, "Turns the command down in these words."),
  do: optional(effects, "What happens."),
  to: optional(word, "The state to go to."),
});
export type TransitionEntry = v.InferOutput<typeof transition>;

const machineState = fields({
  presence: optional(prose, "The sentence that a room gives the owner in this state."),
  description: optional(prose, "What `examine` says in this state."),
  pose: optional(choice(POSES), "How the owner is drawn in this state."),
  setting: optional(text, 'What the maps call this setting of a mechanism: "high water".'),
  shines: optional(choice(COMPASS), "The owner is a beacon, whose beam leaves the room by this side."),
  reflects: optional(oneOrMore(choice(COMPASS)), "The owner is a mirror, whose face joins these two sides."),
  obeys: optional(words, "The verbs of the orders that a character carries out."),
  enter: optional(effects, "Run on coming into this state."),
  exit: optional(effects, "Run on leaving this state."),
  transitions: optional(oneOrMore(transition), "Tried in order."),
});
export type StateEntry = v.InferOutput<typeof machineState>;

export const machine = fields({
  states: optional(table(v.optional(machineState, {})), "The states, by name."),
  initial: optional(word, "The state to start in, if not the first."),
  transitions: optional(oneOrMore(transition), "Tried in every state, after the state's own."),
});
export type MachineEntry = v.InferOutput<typeof machine>;
