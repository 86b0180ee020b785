import { RecordError } from "../../formats/record.ts";
import { AutosaveLog } from "../../game/autosave.ts";
import type { Game } from "../../game/game.ts";
import { packRun, unpackRun } from "../../game/link.ts";
import { openReplay, type Replay, recordReplay } from "../../game/replay.ts";
import { isSave, openSave, writeSave } from "../../game/save.ts";
import { PageError, UnreadableError } from "../../session/page-error.ts";
import { bytesOf } from "./bytes.ts";
import { readShipped, SHIPPED_LEVELS } from "./shipped.ts";

/** Saves, replays and links, with each fault turned into an error for the player. */

/** Enough of a file to tell what it is. */
const TELLING_BYTES = 4096;

function explained<Result>(work: () => Result, explain: (error: RecordError) => PageError): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof RecordError ? explain(error) : error;
  }
}

function written<Result>(write: () => Result): Result {
  return explained(write, ({ message }) => new PageError(message));
}

export const saveText = (game: Game): string => written(() => writeSave(game));
export const replayText = (game: Game): string => written(() => recordReplay(game));
export const linkText = (game: Game, motion: string): string => written(() => packRun(game, motion));
export const startLog = (game: Game): AutosaveLog => written(() => new AutosaveLog(game));

export function readSave(name: string, content: string | Uint8Array, chunks?: readonly string[]): Game {
  return explained(
    () => openSave(content, chunks),
    ({ problems }) =>
      new UnreadableError({ name, problems: problems.map((one) => ({ ...one, file: name })) }),
  );
}

export function readReplay(name: string, content: string | Uint8Array): Replay {
  return explained(
    () => openReplay(content),
    ({ line, message }) => new PageError(`${name}, line ${line}: ${message}`),
  );
}

export async function readRunLink(packed: string): Promise<Replay> {
  try {
    return await unpackRun(packed, async (name, revision) => {
      const level = SHIPPED_LEVELS.includes(name) ? await readShipped(name, revision) : undefined;
      return level?.source.shipped?.revision === revision ? level : undefined;
    });
  } catch (error) {
    throw error instanceof RecordError
      ? new PageError(`This link cannot be opened. ${error.message}`)
      : error;
  }
}

/** Tells a save from a level, which is YAML too. */
export async function isSaveFile(file: File): Promise<boolean> {
  return isSave(await bytesOf(file, TELLING_BYTES));
}
