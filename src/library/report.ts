import { checkWalkthrough } from "../formats/check/walkthrough.ts";
import type { Opening } from "../formats/open-world.ts";
import { Game } from "../game/game.ts";
import { checkPlaces } from "./places.ts";
import type { WorldReport } from "./types.ts";

/** Adds to what reading a world found: whatever has no place in 3D, and how its walkthrough plays. */
export function reportOn({ format, counts, problems: found, loaded }: Opening): WorldReport {
  const problems = [...found, ...(loaded ? checkPlaces(loaded) : [])];
  const game = loaded?.world.spec.walkthrough && new Game(loaded.world, loaded.source);
  if (game) problems.push(...checkWalkthrough(loaded, game));
  const report = {
    ok: problems.every(({ severity }) => severity !== "error"),
    format: format ?? null,
    ...counts,
    problems,
  };
  if (!game) return report;
  const { score, turn: moves } = game.state;
  return { ...report, walkthrough: { score, maxScore: game.world.maxScore, moves } };
}
