import type { Random } from "../../../rules/random.ts";
import type { Steps } from "../../steps.ts";
import { recarved, type WingPlot } from "../plot.ts";
import { Draft } from "./draft.ts";
import { type Demands, judge, type Marking } from "./judge.ts";
import type { Design } from "./puzzle.ts";
import { withWatchman } from "./watch.ts";

const GENES = 96;
const GENE_VALUES = 1 << 20;
/** A line of proposals that has not improved for this long is dropped for a fresh one, on fresh walls. */
const PATIENCE = 200;
const PROPOSALS_A_STEP = 200;
/** By about this many proposals, half of all searches are over. */
const USUAL_PROPOSALS = 1000;

export interface WingBrief extends Demands {
  readonly propose: (draft: Draft) => void;
  readonly isForTwo: boolean;
  readonly isWatched: boolean;
  /** How many proposals it is worth. */
  readonly tries: number;
}

/**
 * Proposes a puzzle, changes one thing in it, and keeps the change unless it makes it worse, until one meets the
 * brief. Failing that, it gives the best that can be won, and in a wing too cramped for any, a plain walk.
 */
export function* design(first: WingPlot, brief: WingBrief, random: Random): Steps<Design> {
  let best: Omit<Design, "isGood"> & { marks: number } = {
    puzzle: new Draft(first, brief.isForTwo, []),
    goal: first.floors.at(-1) ?? 0,
    marks: 0,
  };
  let line = { plot: first, genes: [] as number[], read: 0, digest: 0, marks: 0, stale: PATIENCE };
  for (let tried = 0; tried < brief.tries; tried++) {
    if (tried % PROPOSALS_A_STEP === 0) yield tried / (tried + USUAL_PROPOSALS);
    const isFresh = line.stale >= PATIENCE;
    const plot = isFresh && tried > 0 ? recarved(first, random) : line.plot;
    const genes = isFresh ? Array.from({ length: GENES }, () => random.below(GENE_VALUES)) : [...line.genes];
    if (!isFresh) genes[random.below(line.read)] = random.below(GENE_VALUES);
    const puzzle = new Draft(plot, brief.isForTwo, genes);
    brief.propose(puzzle);
    const { digest } = puzzle;
    if (!isFresh && digest === line.digest) {
      line.genes = genes;
      line.read = puzzle.genesRead;
      line.stale++;
      continue;
    }
    const toBeat = isFresh ? 0 : line.marks;
    const {
      marks,
      goal,
      isGood = false,
    }: Marking = puzzle.isCramped ? { marks: 0 } : judge(puzzle, brief, toBeat);
    if (goal !== undefined && isGood) {
      const found = { puzzle, goal, isGood };
      const whole = brief.isWatched ? withWatchman(found, brief, random) : found;
      if (whole) return whole;
    }
    line.stale = marks > toBeat || isFresh ? 0 : line.stale + 1;
    if (marks >= toBeat) line = { plot, genes, read: puzzle.genesRead, digest, marks, stale: line.stale };
    if (goal !== undefined && marks > best.marks) best = { puzzle, goal, marks };
  }
  return { puzzle: best.puzzle, goal: best.goal, isGood: false };
}
