import type { Random } from "../../../rules/random.ts";
import type { Steps } from "../../steps.ts";
import type { Plot } from "../plot.ts";
import { Draft } from "./draft.ts";
import { type Demands, judge, type Verdict } from "./judge.ts";
import type { Puzzle } from "./puzzle.ts";

const GENES = 96;
const GENE_VALUES = 1 << 20;
/** A line of proposals that has not improved for this long is dropped for a fresh one. */
const PATIENCE = 150;
const PROPOSALS_A_STEP = 200;

export interface Brief extends Demands {
  readonly propose: (draft: Draft) => void;
  readonly isForTwo: boolean;
}

/** A puzzle that can never be lost. It `isGood` if it meets its brief. */
export interface Design {
  readonly puzzle: Puzzle;
  readonly goal: number;
  readonly isGood: boolean;
}

/**
 * Proposes a puzzle, changes one thing in it, and keeps the change unless it makes it worse, until one meets the
 * brief. Failing that, it gives the best that can be won, if there was any.
 */
export function* design(plot: Plot, brief: Brief, random: Random, tries: number): Steps<Design | undefined> {
  let best: (Design & Verdict) | undefined;
  let line = { genes: [] as number[], read: 0, marks: 0, stale: PATIENCE };
  for (let tried = 0; tried < tries && !best?.isGood; tried++) {
    if (tried % PROPOSALS_A_STEP === 0) yield tried / tries;
    const isFresh = line.stale >= PATIENCE;
    const genes = isFresh ? Array.from({ length: GENES }, () => random.below(GENE_VALUES)) : [...line.genes];
    if (!isFresh) genes[random.below(line.read)] = random.below(GENE_VALUES);
    const puzzle = new Draft(plot, brief.isForTwo, genes);
    brief.propose(puzzle);
    const toBeat = isFresh ? 0 : line.marks;
    const { marks, goal, isGood = false }: Verdict = puzzle.isCramped ? { marks: 0 } : judge(puzzle, brief, toBeat);
    const stale = marks > toBeat || isFresh ? 0 : line.stale + 1;
    line = marks >= toBeat ? { genes, read: puzzle.genesRead, marks, stale } : { ...line, stale };
    if (goal !== undefined && marks > (best?.marks ?? 0)) best = { puzzle, goal, isGood, marks };
  }
  return best;
}
