import type { ParsedIntent } from "./intent.ts";
import type { Referent } from "./referent.ts";
import type { Words } from "./words.ts";

export interface ParsedStep {
  readonly intent: ParsedIntent;
  /** Which of several things this step is for. */
  readonly label?: string;
}

/** A gap in a sentence, or a phrase that could mean several things. Its answer goes from `from` to `to`. */
export interface Question {
  readonly text: string;
  readonly words: Words;
  readonly from: number;
  readonly to: number;
  /** What the phrase could mean. Without any, the question is for a missing phrase. */
  readonly rivals?: readonly Referent[];
  /** The lines that would answer it. */
  readonly choices: readonly string[];
}

/** Why some words could not be understood. */
export interface ParseFault {
  readonly text: string;
  /** Where the word stands that `oops` would replace. */
  readonly wordAt?: number;
  readonly suggestion?: string;
}

export interface Misparse {
  readonly type: "fault";
  readonly fault: ParseFault;
  readonly words: Words;
  /** How many of the words did make sense, so that the nearest miss can be reported. */
  readonly understood: number;
}

/** The words on either side of a sentence's first phrase, which a later phrase may borrow. */
export type ParseFrame = readonly [before: Words, after: Words];

/** What a sentence comes to. `named` is what its pronouns will afterwards mean. */
export type Parse =
  | {
      readonly type: "steps";
      readonly steps: readonly ParsedStep[];
      readonly named: readonly Referent[];
      readonly frame?: ParseFrame;
    }
  | { readonly type: "question"; readonly question: Question }
  | Misparse;

export function meaning(intent: ParsedIntent): Parse {
  return { type: "steps", steps: [{ intent }], named: [] };
}

export function misparse(words: Words, fault: ParseFault, understood = 0): Misparse {
  return { type: "fault", fault, words, understood };
}
