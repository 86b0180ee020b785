import { checkFacts } from "../formats/facts.ts";
import { MAX_RECORD_BYTES, RecordError, textOfRecord } from "../formats/record.ts";
import { readSaveFile, writeSaveFile } from "../formats/save-file.ts";
import { applyChunks, type Progress } from "../formats/save-log.ts";
import { readState, tidyEdit } from "../formats/save-state.ts";
import type { Fact } from "../rules/ledger.ts";
import { Game } from "./game.ts";
import { Divergence } from "./journal.ts";
import { countsIn, type Remade, recordingOf, remakeWorld } from "./remake.ts";

export { isSave } from "../formats/save-file.ts";
export { MAX_RECORD_BYTES as MAX_SAVE_BYTES, RecordError as SaveError };

/** A run as short as this is played through on loading. A longer one loads from its snapshot at once. */
const TURNS_CHECKED = 2000;

export function writeSave(game: Game): string {
  return writeSaveFile({ ...recordingOf(game), turns: game.journal, state: game.state, facing: game.facing });
}

/**
 * The game that a save holds, or a SaveError that lists all that is wrong with it. `chunks` are those of an
 * autosave. If the state is not where the journal leads, it has been edited, and the run begins again there.
 */
export function openSave(content: string | Uint8Array, chunks: readonly string[] = []): Game {
  const file = readSaveFile(textOfRecord(content, "save"));
  const remade = remakeWorld(file.heading);
  const { world } = remade;
  const { facts, facing, line } = readState(world, file.state);
  const { turns, motion } = file;
  const saved = {
    turns,
    snapshot: { turns: turns.length, facts },
    counts: countsIn(file.heading),
    facing,
    motion,
  };
  const progress = applyChunks(world, saved, chunks);
  const start = file.start && checkFacts(world, file.start);

  const unedited = file.isJournalIntact ? resumed(remade, start, progress) : undefined;
  const game = unedited ?? new Game(world, remade.source, tidyEdit(world, progress.snapshot.facts, line));
  Object.assign(game.counts, progress.counts);
  game.facing = progress.facing;
  game.motion = unedited ? progress.motion : "";
  return game;
}

function resumed(
  { world, source }: Remade,
  start: readonly Fact[] | undefined,
  progress: Progress,
): Game | undefined {
  const { turns, snapshot } = progress;
  try {
    const game = new Game(world, source, start);
    game.resume(turns, snapshot);
    if (turns.length > TURNS_CHECKED) return game;
    const checked = new Game(world, source, start);
    checked.resume(turns);
    return checked;
  } catch (error) {
    if (error instanceof Divergence) return undefined;
    throw error;
  }
}
