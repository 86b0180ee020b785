import { placeOf, placeOfBlocker, tellBlocker } from "../formats/check/obstacles.ts";
import type { Loaded } from "../formats/open-world.ts";
import { type Place, type Problem, quoted } from "../formats/problems.ts";
import { Game } from "../game/game.ts";
import { solutionLines, typedLines } from "../game/solution.ts";
import type { WorldSource } from "../game/source.ts";
import { counted, plain } from "../language/text.ts";
import type { Command } from "../rules/command.ts";
import { commandsOf, type DeadEnd } from "../search/dead-ends.ts";
import { finish } from "../search/find.ts";
import { type EndingVerdict, FULL_EFFORT, type Proof, prove } from "../search/prove.ts";
import type { World } from "../world/world.ts";
import type { DeadEndReport, EndingReport, ProofReport, Solution } from "./types.ts";

/** Of a long line of play, so many of the last moves are named. */
const MOVES_NAMED = 4;

interface Playable {
  readonly world: World;
  readonly source: WorldSource;
}

/** The lines of a route, if typing them into a new game brings its ending. */
function winningLines({ world, source }: Playable, verdict: EndingVerdict | undefined): string[] | undefined {
  const game = new Game(world, source);
  const lines = verdict?.route && typedLines(game, verdict.route);
  return game.state.ending === verdict?.ending ? lines : undefined;
}

function linesOf({ world, source }: Playable, commands: readonly Command[]): string[] | undefined {
  return typedLines(new Game(world, source), commands);
}

function topOf({ locate }: Loaded): Place {
  return locate(["rooms"]);
}

function blockedProblem(
  loaded: Loaded,
  { ending, room, blocker }: EndingVerdict,
  isFatal: boolean,
): Problem[] {
  if (!blocker) return [];
  const name = room === undefined ? `ending ${quoted(ending.id)}` : `ending in ${quoted(room)}`;
  const lines = (blocker.nearest && linesOf(loaded, commandsOf(blocker.nearest))) ?? [];
  const shown = [...(lines.length > MOVES_NAMED ? ["…"] : []), ...lines.slice(-MOVES_NAMED)].join(", ");
  const why = blocker.nearest
    ? `Every line of play was tried. ${lines.length > 0 ? `After the best (${shown}), it` : "It"}`
    : "It";
  const verdict = isFatal ? `This world cannot be won: the ${name} never comes.` : `The ${name} never comes.`;
  const place = placeOfBlocker(loaded, blocker) ?? placeOf(loaded, room ?? ending.id) ?? topOf(loaded);
  const severity = isFatal && ending.verdict === "won" ? "error" : "warning";
  return [{ severity, ...place, message: `${verdict} ${why} ${tellBlocker(blocker)}.` }];
}

function endingReport(
  world: World,
  { ending, room, route, isShortest, blocker }: EndingVerdict,
): EndingReport {
  return {
    ending: ending.id,
    ...(room === undefined ? {} : { room, name: plain(world.room(room).name) }),
    reachable: route ? true : blocker ? false : null,
    ...(route && { moves: route.length, isShortest }),
  };
}

function deadEndReport(loaded: Loaded, deadEnd: DeadEnd): DeadEndReport[] {
  const { approach, command, blocker, outrunBy, without } = deadEnd;
  const game = new Game(loaded.world, loaded.source);
  const before = typedLines(game, approach);
  const room = game.state.room.id;
  const [move] = typedLines(game, [command]) ?? [];
  if (!before || move === undefined) return [];
  const subject = "item" in command ? command.item : "target" in command ? command.target : undefined;
  const timer = outrunBy === undefined ? undefined : loaded.world.spec.timers?.get(outrunBy);
  const place = timer?.path
    ? loaded.locate(timer.path)
    : (placeOf(loaded, subject ?? room, command.verb === "go" ? command.way : undefined) ?? topOf(loaded));
  const when = before.length === 0 ? "as the first move" : `${counted(approach.length, "move")} in`;
  const tried =
    without === undefined
      ? "Every line of play after it was tried."
      : "It starts a timer, and no line of play after it wins.";
  const why = blocker ? `The ending then ${tellBlocker(blocker)}.` : tried;
  const deed = `${quoted(move)} in ${quoted(room)}${without === undefined ? "" : ` without ${quoted(without)}`}, ${when}`;
  const owner = timer?.self === undefined ? "the level" : quoted(timer.self);
  const message = timer
    ? `Moves can be wasted against the timer of ${owner} (after: ${timer.turns}) until the game can no longer be won, as by ${deed}.`
    : `After ${deed}, the game can no longer be won. ${why}`;
  return [{ ...place, message, room, move, route: [...before, move] }];
}

/** Only what a player could type is counted as a win. */
function solutionOf(playable: Playable, { winnable, verdicts, best }: Proof): Solution {
  const route = winningLines(playable, best);
  const endings = verdicts.map((verdict) => endingReport(playable.world, verdict));
  return { winnable: winnable && !route ? null : winnable, ...(route && { route }), endings };
}

/** The author's walkthrough is taken at its word, and a maze has its own solver. */
export function solve(playable: Playable): Solution {
  const { world, source } = playable;
  const { walkthrough, errands } = world.spec;
  if (!walkthrough && !errands)
    return solutionOf(playable, finish(prove(world, { ...FULL_EFFORT, deadEnds: 0 })));
  const route = walkthrough?.map(plain) ?? solutionLines(new Game(world, source).state);
  return { winnable: route ? true : null, route, endings: [] };
}

/** A proof in an author's terms. */
export function tellProof(loaded: Loaded, proof: Proof): ProofReport & { readonly problems: Problem[] } {
  const { winnable, verdicts, best, deadEnds } = proof;
  const solution = solutionOf(loaded, proof);
  return {
    ...solution,
    ...(solution.route && { moves: best?.route?.length, isShortest: best?.isShortest }),
    deadEnds: deadEnds.flatMap((one) => deadEndReport(loaded, one)),
    problems: verdicts.flatMap((verdict) => blockedProblem(loaded, verdict, winnable === false)),
  };
}
