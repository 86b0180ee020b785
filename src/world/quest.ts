import type { Condition, Id, Prose, Variant } from "./script.ts";

export type AwardKind = "place" | "journey" | "assembly" | "deposit" | "discovery" | "puzzle";

/** Points that come once: when `when` first holds at the end of a turn, or when a script gives them. */
export interface Award {
  readonly id: Id;
  readonly kind: AwardKind;
  readonly points: number;
  /** Completes "points for …": "finding the Old Well". */
  readonly title: string;
  readonly when?: Condition;
}

export type Verdict = "won" | "lost" | "ended";

export interface Ending {
  readonly id: Id;
  readonly verdict: Verdict;
  readonly text: Prose;
  /** Brings it about at the end of a turn. A passage or a script may do so too. */
  readonly when?: Condition;
}

export interface Rank {
  /** The least share of the maximum score that earns it. */
  readonly percent: number;
  readonly title: string;
}

export interface GoalVariant extends Variant {
  /** The goal says how many of these hold: "(2 of 3)". */
  readonly count?: readonly Condition[];
}

export interface HintVariant extends Variant {
  /** If one of these items has been left somewhere, the hint says where instead. */
  readonly needs?: readonly Id[];
}

/** As much of a game as a puzzle's planner may know. */
export interface PlayView {
  readonly turn: number;
  readonly player: Id;
  readonly roomOf: (id: Id) => Id | null;
  readonly machineOf: (id: Id) => string;
  readonly leaderOf: (id: Id) => Id | null;
}

/** The next stretch of a puzzle's solution. */
export interface Leg {
  /** The rooms to make for first, of which the nearest will do. */
  readonly from: readonly Id[];
  /** Written as in a replay: some moves, and then at most one deed. */
  readonly commands: readonly string[];
  /** The next door that the solution opens and goes through. */
  readonly aim?: Id;
}

/** One objective on the way to the full score. The solver, the hints and a guide all work from these. */
export interface Errand {
  /** Errands of an earlier stage are run first; within a stage, the nearest is. */
  readonly stage: number;
  readonly done: Condition;
  readonly ready?: Condition;
  /** The adventurer who must be in play. */
  readonly as?: Id;
  /** Items to have in hand first. */
  readonly carry?: readonly Id[];
  /** An actor to have following first. */
  readonly bring?: Id;
  /** The room, or the thing or actor, to go to. */
  readonly at?: Id;
  /** What to do there, written as in a replay. */
  readonly commands?: readonly string[];
  /** For a puzzle, whose solution depends on how things stand. It takes the place of `at` and `commands`. */
  readonly plan?: (situation: PlayView) => Leg | undefined;
  /** Earns points, but the game can be won without it. */
  readonly optional?: boolean;
  /** How the things concerned behave. It is the first hint. */
  readonly rule?: string;
  /** A hint that does not give the answer away. */
  readonly nudge: string;
}
