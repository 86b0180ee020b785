import { checkFacts } from "../formats/facts.ts";
import { textOfRecord } from "../formats/record.ts";
import { readSaveFile } from "../formats/save-file.ts";
import { applyChunks, type Progress } from "../formats/save-log.ts";
import { readState, tidyEdit } from "../formats/save-state.ts";
import { writeSaveFile } from "../formats/save-write.ts";
import type { Fact } from "../rules/ledger.ts";
import { State } from "../rules/state.ts";
import type { Id } from "../world/script.ts";
import type { World } from "../world/world.ts";
import { Game } from "./game.ts";
import { type ChangedPart, setAsideNotice } from "./load-notices.ts";
import { countsIn, type Remade, recordingOf, remakeWorld } from "./remake.ts";

export { isSave } from "../formats/save-file.ts";

/** A run as short as this is played through on loading. A longer one loads from its snapshot at once. */
const TURNS_CHECKED = 2000;

/** All that a save and its chunks hold, checked against its world. */
interface SavedRun extends Remade, Progress {
  readonly start?: readonly Fact[];
  /** What the file says that the run began with. */
  readonly startHash?: string;
  readonly isEdited: boolean;
  readonly journal: "sound" | "altered" | "unreadable";
  /** Where the player's room is given. */
  readonly line: number;
}

/** The game's route after so many rooms, by the rooms' numbers in the atlas. */
export function trailOf(game: Game, from = 0): number[] {
  const { atlas } = game.world;
  return game
    .route()
    .slice(from)
    .map((id) => atlas.indexOf(id));
}

/** Nothing depends on the trail, so one that is damaged is only left out. */
function routeOf({ atlas }: World, trail: readonly number[]): Id[] | undefined {
  const isSound = trail.every((room) => Number.isInteger(room) && room >= 0 && room < atlas.roomCount);
  return isSound && trail.length > 0 ? trail.map((room) => atlas.idAt(room)) : undefined;
}

/** Throws a RecordError that names the limit, for a run too large to be opened again. */
export function writeSave(game: Game): string {
  const { start, startHash, journal: turns, state, facing } = game;
  return writeSaveFile({
    ...recordingOf(game, { start, startHash, turns }),
    state,
    facing,
    trail: trailOf(game),
  });
}

function readRun(content: string | Uint8Array, chunks: readonly string[]): SavedRun {
  const { heading, state, start, turns, hasChecksum, trail, motion, lineOf } = readSaveFile(
    textOfRecord(content, "save"),
  );
  const { world, source } = remakeWorld(heading);
  const { facts, facing, line } = readState(world, state, lineOf);
  const snapshot = { turns: turns?.length ?? 0, facts };
  const saved = { turns: turns ?? [], snapshot, trail, counts: countsIn(heading), facing, motion };
  return {
    world,
    source,
    ...applyChunks(world, saved, chunks),
    start: start && checkFacts(world, start),
    startHash: heading.settings.get("start")?.text.toLowerCase(),
    isEdited: start !== undefined || heading.settings.has("edited"),
    journal: turns ? (hasChecksum ? "sound" : "altered") : "unreadable",
    line,
  };
}

/**
 * The game that a save holds, or a RecordError that lists all that is wrong with it. `chunks` are those of an
 * autosave. If the save has been edited, the run begins again at its state. The game's opening says so.
 */
export function openSave(content: string | Uint8Array, chunks: readonly string[] = []): Game {
  const run = readRun(content, chunks);
  const outcome = resume(run);
  const game = outcome instanceof Game ? outcome : beginAgain(run, outcome);
  Object.assign(game.counts, run.counts);
  game.facing = run.facing;
  return game;
}

/** The hashes say whether a save is as it was written. Whether its turns still play is another matter. */
function resume(run: SavedRun): Game | ChangedPart {
  const { world, turns, snapshot, journal } = run;
  if (journal === "unreadable") return "journal";
  const game = new Game(world, run.source, run.start);
  const { startHash = game.startHash } = run;
  const hasSameStart = startHash === game.startHash;
  const saved = new State(world);
  saved.restore(snapshot.facts);
  // Where no turn comes before an autosave's snapshot, its turns are played from today's start.
  const written = turns.length > 0 ? (turns[snapshot.turns - 1]?.hash ?? startHash) : game.startHash;
  if (saved.hash !== written) return journal === "altered" ? "journal" : hasSameStart ? "state" : "world";

  // These the player may have changed, and not the engine. The turns are then kept only if they still play.
  const doubted = journal === "altered" ? "journal" : run.isEdited && !hasSameStart ? "world" : undefined;
  const route = routeOf(world, run.trail);
  game.load(turns, { ...snapshot, route }, doubted !== undefined || turns.length <= TURNS_CHECKED);
  game.motion = run.motion;
  return doubted && game.isOutdated ? doubted : game;
}

function beginAgain({ world, source, snapshot, turns, line }: SavedRun, changed: ChangedPart): Game {
  const notice = setAsideNotice(changed, turns.length > 0 || changed === "journal");
  return new Game(world, source, tidyEdit(world, snapshot.facts, line), notice);
}
