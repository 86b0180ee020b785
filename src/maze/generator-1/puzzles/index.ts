import type { Random } from "../../../rules/random.ts";
import { BELLS_AND_MURAL } from "../../errands/bells.ts";
import { MOONFLOWER } from "../../errands/moonflower.ts";
import { MUSIC_BOX } from "../../errands/music-box.ts";
import type { Puzzle } from "../../errands/puzzle.ts";
import { GATEKEEPER } from "./gatekeeper.ts";
import { PASSWORD } from "./password.ts";
import { SLUICES } from "./sluices.ts";
import { PLATE_AND_VAULT } from "./vault.ts";

const PUZZLES = [GATEKEEPER, PASSWORD, PLATE_AND_VAULT, BELLS_AND_MURAL, SLUICES, MUSIC_BOX, MOONFLOWER];
const PUZZLES_PER_MAZE = 3;

export interface Openings {
  readonly wings: number;
  readonly wingsWithPieces: readonly number[];
  readonly companionWing: number;
}

/** Draws up to three puzzles and gives each a wing of its own. The result is indexed by wing. */
export function drawPuzzles(
  random: Random,
  { wings, wingsWithPieces, companionWing }: Openings,
): (Puzzle | undefined)[] {
  const fits = (puzzle: Puzzle, wing: number): boolean =>
    puzzle.guards === "gate"
      ? wing < wings - 1
      : wingsWithPieces.includes(wing) && (!puzzle.takesTwo || wing >= companionWing);
  const count = Math.min(PUZZLES_PER_MAZE, wings);
  for (;;) {
    const drawn = random.shuffled(PUZZLES).slice(0, count);
    const byWing = random.shuffled(Array.from({ length: wings }, (_, index) => drawn[index]));
    if (byWing.every((puzzle, wing) => !puzzle || fits(puzzle, wing))) return byWing;
  }
}
