import type { Errand } from "../../world/quest.ts";
import { BELLS_AND_MURAL } from "../errands/bells.ts";
import { cat } from "../errands/cat.ts";
import { brokenLandmark } from "../errands/landmarks.ts";
import { MOONFLOWER } from "../errands/moonflower.ts";
import { MUSIC_BOX } from "../errands/music-box.ts";
import type { CachePuzzle } from "../errands/puzzle.ts";
import { treasure } from "../errands/treasures.ts";
import type { LaidOutMaze } from "../laid-out-maze.ts";
import { NoRoomFits } from "../room-picker.ts";
import { type Strand, stageIn, stageLeaving, weave } from "../strand.ts";
import { post } from "./post.ts";
import type { Wing } from "./wing.ts";

/** The fewest rooms for one errand, two, and so on. Each adds two or three minutes, so the default size has one. */
const ROOMS_FOR_ERRANDS = [20, 50, 60, 70, 80];

type SideErrand = (maze: LaidOutMaze, wing: number) => Strand;

function holding(puzzle: CachePuzzle, prize: Parameters<typeof treasure>[0]): SideErrand {
  return (maze, wing) =>
    weave([
      puzzle.build(maze, wing, prize),
      treasure(prize, puzzle.cache, wing, `A treasure is waiting in ${maze.theme(wing).name}.`),
    ]);
}

const POOL: readonly SideErrand[] = [
  (maze) => cat(maze, { leads: true }),
  post,
  holding(MOONFLOWER, "gem"),
  holding(MUSIC_BOX, "goblet"),
  holding(BELLS_AND_MURAL, "pearl"),
  (maze, wing) => brokenLandmark(maze, wing, wing).strand,
];

/** A few errands from the pool, in different wings. One that there is no room for is left out. */
export function sideErrands(maze: LaidOutMaze, wings: readonly Wing[]): Required<Strand> {
  const { random, roomCount } = maze;
  const count = ROOMS_FOR_ERRANDS.filter((rooms) => roomCount >= rooms).length;
  const places = random.shuffled(wings);
  const strand = weave(
    random
      .shuffled(POOL)
      .slice(0, count)
      .map((errand, index) => {
        try {
          return errand(maze, places[index % places.length]?.index ?? 0);
        } catch (error) {
          if (error instanceof NoRoomFits) return {};
          throw error;
        }
      }),
  );
  return { ...strand, errands: strand.errands.map((errand) => betweenPuzzles(errand, wings)) };
}

/** An errand can be run at any time, but the hints keep it until its wing is solved and no other has been begun. */
function betweenPuzzles(errand: Errand, wings: readonly Wing[]): Errand {
  const own = wings.filter(({ index }) => stageIn(index) <= errand.stage);
  const waits = [...own.map(({ solved }) => solved), ...wings.map(({ isUnderWay }) => ({ not: isUnderWay }))];
  return {
    ...errand,
    stage: stageLeaving(own.length - 1),
    optional: true,
    ready: { all: [...waits, ...(errand.ready ? [errand.ready] : [])] },
  };
}
