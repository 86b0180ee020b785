import { openReplay } from "../game/replay.ts";
import type { Status } from "../game/reply.ts";
import { isSave as isSaveFile, openSave } from "../game/save.ts";
import { asFile, PrivateGame } from "./text-game.ts";
import type { FileContent, TextGame } from "./types.ts";
import { isContent } from "./world-input.ts";

export interface RecordOptions {
  /** What problems call the file. */
  readonly name?: string;
}

/** How a run ended up, with the game to watch it in. */
export interface VerifiedReplay extends Pick<Status, "room" | "score" | "maxScore" | "ending" | "hash"> {
  /** How many turns are recorded. */
  readonly turns: number;
  /** The run began from a save's state, and not at the world's start. */
  readonly edited: boolean;
  /** At the run's start. `advance` plays its turns, and a move by `send` takes it over. */
  readonly game: TextGame;
}

function checked(content: FileContent): string | Uint8Array {
  if (!isContent(content)) throw new TypeError("A save or a replay is given as text or bytes.");
  return content instanceof ArrayBuffer ? new Uint8Array(content) : content;
}

/** Whether a file is meant for a save, sound or not. */
export function isSave(content: FileContent): boolean {
  return isSaveFile(checked(content));
}

/** The game that a save holds. Throws an InputError with each fault and its line. */
export function loadSave(content: FileContent, { name = "save" }: RecordOptions = {}): TextGame {
  return new PrivateGame(asFile(name, () => openSave(checked(content))));
}

/** Plays a replay through, checking every hash. Throws an InputError with the line where it goes wrong. */
export function verifyReplay(content: FileContent, { name = "replay" }: RecordOptions = {}): VerifiedReplay {
  const { game } = asFile(name, () => openReplay(checked(content)));
  const turns = game.turnsAhead;
  game.seek(turns);
  const { room, score, maxScore, ending, hash } = game.status();
  game.seek(0);
  return { turns, room, score, maxScore, ending, hash, edited: game.edited, game: new PrivateGame(game) };
}
