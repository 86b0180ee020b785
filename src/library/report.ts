import { checkWalkthrough } from "../formats/check/walkthrough.ts";
import type { Loaded, OpenedFiles } from "../formats/open-world.ts";
import type { Problem } from "../formats/problems.ts";
import { Game } from "../game/game.ts";
import { plain } from "../language/text.ts";
import { finish, type SlicedWork } from "../search/find.ts";
import { type Effort, FULL_EFFORT, prove, QUICK_EFFORT } from "../search/prove.ts";
import { checkPlaces } from "./places.ts";
import { tellProof } from "./proof.ts";
import type { ProofReport, WorldReport } from "./types.ts";

const UNREAD: ProofReport = { winnable: false, endings: [], deadEnds: [] };

type Findings = ProofReport & Pick<WorldReport, "walkthrough"> & { readonly problems: readonly Problem[] };

/** A walkthrough that wins is a proof too, and is the route unless the search has a better. */
function* examine(loaded: Loaded, effort: Effort): SlicedWork<Findings> {
  const { world, source } = loaded;
  const { walkthrough: lines, endings = [] } = world.spec;
  const places = checkPlaces(loaded);
  yield;
  const proof = tellProof(loaded, yield* prove(world, effort));
  if (!lines) return { ...proof, problems: [...places, ...proof.problems] };
  const game = new Game(world, source);
  const problems = [...places, ...checkWalkthrough(loaded, game), ...proof.problems];
  const { score, turn: moves, ending } = game.state;
  const isMarked = endings.some(({ verdict }) => verdict === "won");
  const wins = ending?.verdict === (isMarked ? "won" : "ended");
  const isBetter = wins && (proof.moves === undefined || (isMarked && moves < proof.moves));
  const own = isBetter && { winnable: true, route: lines.map(plain), moves, isShortest: false };
  return { ...proof, ...own, problems, walkthrough: { score, maxScore: world.maxScore, moves } };
}

/** Adds to what reading a world found: whatever has no place in 3D, how its walkthrough plays, and whether it can be won. */
export function* reporting(opening: OpenedFiles, effort: Effort = FULL_EFFORT): SlicedWork<WorldReport> {
  const { format, counts, loaded } = opening;
  const { problems: more, ...findings } = loaded
    ? yield* examine(loaded, effort)
    : { ...UNREAD, problems: [] };
  const problems = [...opening.problems, ...more];
  return {
    ok: problems.every(({ severity }) => severity !== "error"),
    format: format ?? null,
    ...counts,
    problems,
    title: loaded ? plain(loaded.world.spec.title) : null,
    ...findings,
  };
}

/** For a world that is being opened to play, so its search is brief. */
export function quickReportOn(opening: OpenedFiles): WorldReport {
  return finish(reporting(opening, QUICK_EFFORT));
}
