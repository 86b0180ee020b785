import type { Paragraph, ParagraphKind } from "../language/paragraph.ts";
import { plain } from "../language/text.ts";
import { rankOf } from "../rules/scoring.ts";
import type { AwardKind } from "../world/quest.ts";
import type { Id } from "../world/script.ts";
import type { Game } from "./game.ts";
import { parOf } from "./par.ts";
import { credit } from "./score.ts";

const STORY_KINDS: readonly ParagraphKind[] = ["description", "notice", "speech"];

/** A run, for the screen that follows its ending. */
export interface Summary {
  /** The story of its last turn. A course world tells its ending in rooms, and has no other closing text. */
  readonly closing: readonly Paragraph[];
  readonly rank?: string;
  readonly score: number;
  readonly maxScore: number;
  readonly awards: readonly {
    readonly title: string;
    readonly kind: AwardKind;
    readonly points: number;
    readonly earned: boolean;
  }[];
  readonly moves: number;
  /** Undefined for a world with neither errands nor a walkthrough. */
  readonly solverMoves?: number;
  readonly route: readonly Id[];
  readonly solverRoute: readonly Id[];
  readonly undos: number;
  readonly hints: number;
}

/** The first call for a world runs the solver, which takes a while in a very large maze. */
export function summarise(game: Game): Summary {
  const { state, world } = game;
  const par = parOf(world);
  const rank = rankOf(state);
  return {
    closing: state.ending
      ? [...game.closingWords().filter(({ kind }) => STORY_KINDS.includes(kind)), ...credit(world)]
      : [],
    rank: rank && plain(rank.title),
    score: state.score,
    maxScore: world.maxScore,
    awards: world.awards.map(({ id, title, kind, points }) => ({
      title: plain(title),
      kind,
      points,
      earned: state.awarded.get(id),
    })),
    moves: state.turn,
    solverMoves: par?.moves,
    route: [...game.route()],
    solverRoute: par?.route ?? [],
    ...game.counts,
  };
}
