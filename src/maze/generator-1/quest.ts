import type { Id } from "../../world/script.ts";
import { cat } from "../errands/cat.ts";
import { landmarks } from "../errands/landmarks.ts";
import type { Puzzle } from "../errands/puzzle.ts";
import { treasure } from "../errands/treasures.ts";
import type { LaidOutMaze } from "../laid-out-maze.ts";
import { type Strand, weave } from "../strand.ts";
import { companion, hero } from "./cast/adventurers.ts";
import { magpie } from "./cast/magpie.ts";
import { mapmaker } from "./cast/mapmaker.ts";
import { chute } from "./chute.ts";
import { lantern, pieceId, pieceWings, wayOut } from "./lantern.ts";
import { KEY_MARKS, keyedGate, shortcuts } from "./locks.ts";
import { GATEKEEPER } from "./puzzles/gatekeeper.ts";
import { drawPuzzles } from "./puzzles/index.ts";

const ROOMS_FOR_MAGPIE = 16;
const ROOMS_FOR_CHUTE = 26;

/** Fills a laid-out maze with its quest. What needs a room to itself chooses first. */
export function planQuest(maze: LaidOutMaze): Required<Strand> {
  const { random, lastWing, layout } = maze;
  const { grid, start, outlook, wings } = layout;
  const firstSight = grid.beside(start, outlook);
  maze.picker.reserve(start, 3);
  for (const room of [firstSight, ...wings.gates.flatMap(({ near, far }) => [near, far])])
    maze.picker.reserve(room, 1);

  const allWings = Array.from({ length: wings.count }, (_, wing) => wing);
  const companionWing = maze.wingUpTo(1);
  const wingsWithPieces = pieceWings(wings.count);
  const puzzles = drawPuzzles(random, { wings: wings.count, wingsWithPieces, companionWing });

  const exit = wayOut(maze);
  const halls = allWings.flatMap((wing) => landmarks(maze, wing, wing === 0 ? lastWing : wing));
  const danger = maze.roomCount >= ROOMS_FOR_CHUTE ? chute(maze) : {};
  const obstacles = guardedPieces(maze, puzzles, wingsWithPieces);
  const wishedFor = random.pick(halls.filter(({ wing }) => wing >= maze.wingUpTo(companionWing + 1)));
  const magpieWing = puzzles.includes(GATEKEEPER)
    ? puzzles.indexOf(GATEKEEPER)
    : maze.wingUpTo(1 + random.below(2));

  return weave([
    hero(grid.idOf(start)),
    exit,
    ...halls.map(({ strand }) => strand),
    danger,
    obstacles,
    gates(maze, puzzles),
    shortcuts(maze),
    companion(maze, companionWing, wishedFor),
    mapmaker(maze, grid.idOf(firstSight)),
    cat(maze),
    maze.roomCount >= ROOMS_FOR_MAGPIE ? magpie(maze, magpieWing) : {},
    looseTreasure(maze, "gem", 0),
    lastWing >= 2 ? looseTreasure(maze, "goblet", lastWing - 1) : {},
  ]);
}

/** The lantern's pieces. The first in each wing goes in that wing's puzzle, if it has a container to offer. */
function guardedPieces(
  maze: LaidOutMaze,
  puzzles: readonly (Puzzle | undefined)[],
  wings: readonly number[],
): Strand {
  const strands: Strand[] = [];
  const places = wings.map((wing, index): { wing: number; start: Id } => {
    const puzzle = puzzles[wing];
    if (puzzle?.guards !== "cache" || wings.indexOf(wing) !== index) {
      return { wing, start: maze.claim(wing, { like: "nook" }) };
    }
    strands.push(puzzle.build(maze, wing, pieceId(index)));
    return { wing, start: puzzle.cache };
  });
  return weave([lantern(maze, places), ...strands]);
}

function gates(maze: LaidOutMaze, puzzles: readonly (Puzzle | undefined)[]): Strand {
  const marks = maze.random.shuffled(KEY_MARKS).slice(0, maze.lastWing);
  return weave(
    marks.map((mark, wing) => {
      const puzzle = puzzles[wing];
      return puzzle?.guards === "gate" ? puzzle.build(maze, wing) : keyedGate(maze, wing, mark);
    }),
  );
}

function looseTreasure(maze: LaidOutMaze, id: "gem" | "goblet", wing: number): Strand {
  const nudge = `A treasure lies unclaimed in ${maze.theme(wing).name}.`;
  return treasure(id, maze.claim(wing, { like: "nook" }), wing, nudge);
}
