/** The fixed vocabulary in which a world states its behaviour. It is plain data and never holds code. */

export type Id = string;

/**
 * An id, or a role in whatever is happening: `$self` owns the script, `$actor` is acting, `$item` is being
 * handled, `$player` is the adventurer in play, and `$here` is the room of `$self`.
 */
export type Ref = string;

export type Condition =
  | { readonly all: readonly Condition[] }
  | { readonly any: readonly Condition[] }
  | { readonly not: Condition }
  /** `$actor` carries this. */
  | { readonly has: Ref }
  /** `it` lies in, or is carried by, `in`, however deeply. */
  | { readonly it: Ref; readonly in: Ref }
  /** `$self` is at most `within` moves from this; with none given, in the same room. */
  | { readonly near: Ref; readonly within?: number }
  /** An adventurer is in this room. */
  | { readonly occupied: Id }
  | { readonly visited: Id }
  | { readonly awarded: Id }
  | { readonly open: Ref }
  | { readonly locked: Ref }
  | { readonly following: Ref }
  | { readonly machine: Ref; readonly is: string }
  | { readonly counter: string; readonly atLeast: number }
  | { readonly tagged: Ref; readonly as: string }
  /** An adventurer beside this character carries something that it covets. */
  | { readonly tempted: Ref }
  /** A beam falls on this door, or passes through this room or the room of this thing. */
  | { readonly lit: Ref }
  /** An adventurer has set this item down, and it lies there still. */
  | { readonly dropped: Ref }
  | { readonly worn: Ref }
  /** This is switched on. */
  | { readonly on: Ref };

type FieldOf<Union> = Union extends unknown ? keyof Union : never;
type WithField<Union, Field extends string> = Field extends unknown
  ? Extract<Union, Record<Field, unknown>>
  : never;

export type ConditionQualifier = "in" | "within" | "is" | "atLeast" | "as";
/** The field that tells one condition from the rest. Whatever handles conditions is a table with a row for each. */
export type ConditionKind = Exclude<FieldOf<Condition>, ConditionQualifier>;
export type ConditionOf<Kind extends ConditionKind> = WithField<Condition, Kind>;

/**
 * One line, or several that take turns. `{actor}` and `{item}` stand for those names, and `{way}` for the
 * direction of the effect's `toward`. The first variant that applies when the turn is over takes their place.
 */
export type Lines = string | readonly (string | Variant)[];

/** The line whose turn it is, leaving any variants aside. */
export function usualLine(lines: Lines, turn: number): string {
  const usual = [lines].flat().filter((line) => typeof line === "string");
  return usual[turn % usual.length] ?? "";
}

export type Effect =
  /** `$self` speaks. */
  | { readonly say: Lines; readonly toward?: Ref; readonly random?: boolean }
  /** The narrator speaks to whoever is beside `$self`, or to the player anywhere if it is heard `afar`. */
  | { readonly tell: Lines; readonly toward?: Ref; readonly afar?: boolean; readonly random?: boolean }
  /** `$self` gives directions to what the player needs next. */
  | { readonly guide: true }
  /** A null destination takes the thing out of play. */
  | { readonly move: Ref; readonly to: Ref | null }
  /** Opens, whatever the lock. */
  | { readonly open: Ref }
  | { readonly close: Ref }
  /** Shuts and locks. */
  | { readonly lock: Ref }
  | { readonly unlock: Ref }
  /** Switches on. */
  | { readonly on: Ref }
  | { readonly off: Ref }
  | { readonly count: string; readonly by?: number }
  | { readonly set: string; readonly value: number }
  /** Runs `do` if the condition holds and the chance, a percentage, comes off. Otherwise it runs `else`. */
  | {
      readonly do: readonly Effect[];
      readonly if?: Condition;
      readonly chance?: number;
      readonly else?: readonly Effect[];
    }
  /** Starts one of the world's timers, afresh if it is running. */
  | { readonly timer: Id }
  | { readonly award: Ref }
  | { readonly signal: string; readonly to: Ref }
  /** This adventurer becomes one that the player can switch to. */
  | { readonly join: Ref }
  /** `$self` issues an ordinary command, written as in a replay. */
  | { readonly command: string }
  /** `$self` leaves by a random exit, on this percentage of the turns when it is free to. */
  | { readonly wander: number }
  /** `$self` makes one move toward this. */
  | { readonly walk: Ref }
  /** `$self` takes something that it covets from an adventurer beside it. */
  | { readonly snatch: true }
  /** `$self` puts all that it carries in this. */
  | { readonly stash: Ref }
  /** `$self` moves to this turn's room of its round, whatever is in the way. */
  | { readonly patrol: true }
  /** Puts out the lamps of this room, until the player next comes in. */
  | { readonly douse: Ref }
  /** `$self` goes straight to this item, whatever is in the way, drops all that it carries, and takes the item. */
  | { readonly swap: Ref }
  | { readonly end: Id };

export type EffectQualifier = "to" | "toward" | "afar" | "random" | "by" | "value" | "if" | "chance" | "else";
/** The field that tells one effect from the rest. Whatever handles effects is a table with a row for each. */
export type EffectKind = Exclude<FieldOf<Effect>, EffectQualifier>;
export type EffectOf<Kind extends EffectKind> = WithField<Effect, Kind>;

/** The row of such a table that is for this condition or effect. */
export function rowFor<Row>(table: Readonly<Record<string, Row>>, script: Condition | Effect): Row {
  for (const field in script) {
    const row = table[field];
    if (row) return row;
  }
  throw new RangeError(`${JSON.stringify(script)} is of no known kind.`);
}

/** Effects that are put off until the end of a later turn. */
export interface Timer {
  readonly turns: number;
  /** Whose script started it. Without one, it is the player's. */
  readonly self?: Id;
  readonly do: readonly Effect[];
  /** Where in its level it is written. */
  readonly path?: readonly (string | number)[];
}

/** No counter goes above this, or below 0. */
export const MAX_COUNT = 999_999_999;

export interface Variant {
  readonly if?: Condition;
  readonly text: string;
}

/** Text that may depend on the situation: the first variant that applies is shown. */
export type Prose<One extends Variant = Variant> = string | readonly One[];

/**
 * Answers to commands that would otherwise come to nothing. They take no turn and change nothing. Each key lists
 * verbs, any of which may be narrowed to a part: "ride, board", "take wig". `{it}` stands for what was named.
 */
export type Responses = Readonly<Record<string, Prose>>;

/** What text may have in braces, besides the name of a counter. */
export const PLACEHOLDERS = ["actor", "item", "way", "where", "it"];
