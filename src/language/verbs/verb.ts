import type { Verb } from "../../rules/actions/index.ts";
import type { Command, CommandOf } from "../../rules/command.ts";
import type { DeedOf, EventOf, GameEvent, ReasonOf, ReportingVerb } from "../../rules/events.ts";
import type { State } from "../../rules/state.ts";
import type { Actor } from "../../world/actor.ts";
import type { Id } from "../../world/script.ts";
import type { Item, Thing } from "../../world/thing.ts";
import type { Subject } from "../names.ts";
import type { GrammarEntry } from "./entry.ts";

/** All the words for one verb of the rules. Its action decides which parts it must have. */
export type VerbWords<V extends Verb> = {
  /** The ways to type it, with their help. */
  readonly grammar: readonly GrammarEntry[];
  /** Lines that might type this command, the plainest first. The first that reads back as it is used. */
  readonly phrase: (command: CommandOf<V>, naming: Naming) => string[];
  /** A line for each reason that its checks give. The common reasons have lines already. */
  readonly refusals: Readonly<Record<Exclude<ReasonOf<V>, CommonReason>, RefusalLine>> &
    Partial<Readonly<Record<CommonReason, RefusalLine>>>;
  readonly offers?: VerbOffers;
} & (V extends ReportingVerb ? DeedWords<V> : unknown);

/** The words for every verb in a table of actions. */
export type WordsFor<Actions> = { readonly [V in keyof Actions & Verb]: VerbWords<V> };

export function grammarOf(verbs: Readonly<Record<string, Pick<VerbWords<Verb>, "grammar">>>): GrammarEntry[] {
  return Object.values(verbs).flatMap(({ grammar }) => grammar);
}

export interface Naming {
  readonly state: State;
  /** Ways to name something, the plainest first. */
  readonly names: (id: Id) => string[];
  /** Each name of one with each name of the other. */
  readonly pairs: (one: Id, other: Id) => [string, string][];
  readonly phrases: (command: Command) => string[];
}

export interface DeedWords<V extends Verb> {
  /** The sentence for its event, if it needs one. */
  readonly tell: (deed: DeedOf<V>, telling: DeedTelling) => string | undefined;
  /** Told even when a script goes on "You…", which is otherwise taken to tell of the deed itself. */
  readonly isAlwaysTold?: boolean;
}

export interface DeedTelling {
  readonly state: State;
  readonly who: Subject;
  /** "the brass key", "Wren" or "you". */
  readonly the: (id: Id) => string;
  /** The player did it. */
  readonly isOwn: boolean;
  /** The player has just typed it, so "Taken." says enough. */
  readonly isAnswer: boolean;
  readonly previous: GameEvent | undefined;
}

export type CommonReason = "game-over" | "not-here" | "scripted" | "not-an-actor" | "yourself";

export interface RefusalTelling {
  readonly state: State;
  readonly event: EventOf<"refused">;
  /** Who tried: for an order, the listener. */
  readonly who: Subject;
  readonly thing: Subject;
  readonly other: Subject;
}

export type RefusalLine = (telling: RefusalTelling) => string;

/** What a verb proposes to a player who is not typing. Only what the rules would accept is shown. */
export interface VerbOffers {
  /** With the crosshair on something. */
  readonly aimed?: (state: State, target: Thing | Actor) => Proposal[];
  /** In the inventory. */
  readonly carried?: (state: State, item: Item) => Proposal[];
  /** For a carried item and something in sight: in the inventory, and at the crosshair too if ranked `awaited`. */
  readonly between?: (state: State, pairing: Pairing) => Proposal[];
}

export interface Pairing {
  readonly item: Item;
  readonly target: Thing | Actor;
  /** The verbs by which the target has been waiting for the item. */
  readonly awaited: readonly Verb[];
}

/** The order of a list of offers. Looking comes before shutting a door, which is seldom what is wanted. */
export const OFFER_RANKS = [
  "finishing",
  "awaited",
  "unlocking",
  "company",
  "taking",
  "using",
  "opening",
  "searching",
  "answering",
  "greeting",
  "looking",
  "stowing",
  "leaving",
] as const;

export interface Proposal {
  readonly rank: (typeof OFFER_RANKS)[number];
  readonly label: string;
  readonly command: Command;
}

export function propose(rank: Proposal["rank"], label: string, command: Command): Proposal[] {
  return [{ rank, label, command }];
}
