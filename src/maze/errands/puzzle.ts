import type { Award, Errand } from "../../world/quest.ts";
import type { Id } from "../../world/script.ts";
import type { LaidOutMaze } from "../laid-out-maze.ts";
import { type Strand, stageIn } from "../strand.ts";

/** A puzzle that opens the gate out of its wing. */
export interface GatePuzzle {
  readonly guards: "gate";
  readonly build: (maze: LaidOutMaze, wing: number) => Strand;
}

/** A puzzle that opens a container with a piece of the lantern in it. */
export interface CachePuzzle {
  readonly guards: "cache";
  /** The id of the container. */
  readonly cache: Id;
  /** It cannot be done before the second adventurer is found. */
  readonly takesTwo?: boolean;
  readonly build: (maze: LaidOutMaze, wing: number, prize: Id) => Strand;
}

export type Puzzle = GatePuzzle | CachePuzzle;

const PUZZLE_POINTS = 20;

/** The points for getting a door or container open. They have its id. */
export function solving(opened: Id, title: string): Award {
  return { id: opened, kind: "puzzle", points: PUZZLE_POINTS, title, when: { open: opened } };
}

/** The errand of taking the prize, once its container is open. */
export function collecting(prize: Id, cache: Id, wing: number, nudge: string): Errand {
  const done = { not: { it: prize, in: cache } };
  return {
    stage: stageIn(wing),
    ready: { open: cache },
    done,
    at: cache,
    commands: [`take ${prize}`],
    nudge,
  };
}
