import type { Verb } from "../../rules/actions/index.ts";
import type { Command } from "../../rules/command.ts";
import type { Id } from "../../world/script.ts";
import { act, decline, type ParsedIntent } from "../intent.ts";
import type { Referent } from "../referent.ts";
import type { ParserScope } from "../scope.ts";
import type { Words } from "../words.ts";

/** What filled a pattern's slots. A noun that the pattern does not have is the player. */
export interface FilledSlots {
  readonly scope: ParserScope;
  readonly item: Referent;
  readonly target: Referent;
  /** The words in `{text}`. */
  readonly text: string;
  /** The direction in `{way}`. */
  readonly way: string;
  /** The first word of the sentence. */
  readonly verb: string;
  /** The whole sentence. */
  readonly said: Words;
}

export type Meaning = (parts: FilledSlots) => ParsedIntent;

export interface HelpRow {
  readonly usage: string;
  readonly meaning: string;
  readonly example: string;
}

/** One thing that a player can mean, with all the ways of saying it. */
export interface GrammarEntry {
  /** See `compile`. The first word of the first is the one that completion offers. */
  readonly patterns: readonly string[];
  readonly mean: Meaning;
  /** Left out for what a player will try unprompted. */
  readonly help?: HelpRow;
  /** Completion offers it, though its help is in another's row. */
  readonly isOffered?: boolean;
  /** It is tried before the patterns that fit as well, and gives way to them unless it comes to a deed. */
  readonly isTentative?: boolean;
}

/** An entry that only some worlds have. It comes before all others, and gives way to them if it declines. */
export interface WorldEntry extends GrammarEntry {
  /** Whether it is for this thing now. Completion offers such things, and a lone one need not be named. */
  readonly suits?: (scope: ParserScope, thing: Referent) => boolean;
}

export function help(usage: string, meaning: string, example: string = usage): HelpRow {
  return { usage, meaning, example };
}

/** The rules know only entities, so a deed aimed at anything else is turned down here. */
export function sceneryAmong(referents: readonly Referent[]): ParsedIntent | undefined {
  const scenery = referents.find(({ entity }) => !entity);
  return scenery && decline(`You can examine ${scenery.title}, but that is about all.`);
}

export function onEntities(referents: readonly Referent[], command: (...ids: Id[]) => Command): ParsedIntent {
  return sceneryAmong(referents) ?? act(command(...referents.map(({ id }) => id)));
}

/** The verbs whose command needs no more than a target. */
type TargetVerb = { [V in Verb]: { verb: V; target: Id } extends Command ? V : never }[Verb];

/** The meaning of a pattern that only aims this verb at something. */
export function onTarget(verb: TargetVerb): Meaning {
  return ({ target }) => onEntities([target], (id) => ({ verb, target: id }));
}
