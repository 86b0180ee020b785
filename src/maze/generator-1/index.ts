/**
 * Generator 1 is frozen. Its wording and looks may change, but here and in what it shares no random draw may be
 * added, dropped or reordered, and nothing that play depends on altered. `tests/fixtures/generator-1.json` pins what it makes.
 */
import type { WingScene } from "../../world/kit.ts";
import { furnish } from "../furnish.ts";
import type { MazeGenerator } from "../generator.ts";
import { LaidOutMaze } from "../laid-out-maze.ts";
import { RANKS } from "../lantern-pieces.ts";
import { layOut } from "../layout.ts";
import type { Recipe } from "../recipe.ts";
import { NoRoomFits } from "../room-picker.ts";
import { between } from "../steps.ts";
import type { Strand } from "../strand.ts";
import { THEMES } from "../themes/index.ts";
import { ENDING, goal, INTRO, pieceWings } from "./lantern.ts";
import { isSlog } from "./pacing.ts";
import { planQuest } from "./quest.ts";

/** A list of its own, so that the kit can gain wings without changing the draw. */
const WINGS: readonly WingScene[] = ["cellar", "library", "crystal", "garden", "clockwork"];
/** The fewest rooms for two, three, four and five wings. */
const ROOMS_FOR_WINGS = [20, 45, 80, 200];
const MOST_PLAIN_ROOMS = 5;

export const build: MazeGenerator = function* (recipe, stream, edition) {
  const themes = stream("wings")
    .shuffled(WINGS)
    .map((scene) => THEMES[scene]);
  const [walls, furnishing] = [stream("layout"), stream("furnishing")];
  for (;;) {
    const layout = yield* between(0, 0.5, layOut(recipe, wingsFor(recipe), walls));
    yield 0.5;
    const quest = tryQuest(new LaidOutMaze(layout, themes, furnishing));
    if (!quest || isSlog(layout, quest)) continue;
    return {
      ...(yield* between(
        0.6,
        1,
        furnish(layout, quest, { themes, edition, mostPlain: MOST_PLAIN_ROOMS }, stream("decoration")),
      )),
      intro: INTRO,
      goal: goal(pieceWings(layout.wings.count).length),
      endings: [ENDING],
      ranks: RANKS,
    };
  }
};

function wingsFor({ width, depth, floors }: Recipe): number {
  const ordinaryRooms = width * depth * floors - 2 * (floors - 1);
  return 1 + ROOMS_FOR_WINGS.filter((rooms) => ordinaryRooms >= rooms).length;
}

function tryQuest(maze: LaidOutMaze): Required<Strand> | undefined {
  try {
    return planQuest(maze);
  } catch (error) {
    if (error instanceof NoRoomFits) return undefined;
    throw error;
  }
}
