import { createHash } from "node:crypto";
import { lstatSync, readdirSync } from "node:fs";
import { readReplayFile } from "../formats/replay-file.ts";
import { loadSave, type TextGame } from "../library/index.ts";
import { codeOf, Failure } from "./failure.ts";
import { carriesOn, readRunFile, runInFile, writeSomewhere } from "./run-files.ts";
import { type Claim, claimFile, claimNumbered, writeClaimed } from "./safe-write.ts";

const DEFAULT_SAVE = "lampwalk.save";
const DEFAULT_OR_NUMBERED = /^lampwalk(-\d+)*\.save$/;

function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Of the saves in this folder that were given no name, the one last written. */
export function latestUnnamedSave(): string | undefined {
  try {
    return readdirSync(".")
      .filter((name) => DEFAULT_OR_NUMBERED.test(name))
      .sort((one, other) => lstatSync(other).mtimeMs - lstatSync(one).mtimeMs)[0];
  } catch (error) {
    // A game can be played in a folder that cannot be read.
    if (codeOf(error) === undefined) throw error;
    return undefined;
  }
}

/** Reads and writes saves, and knows which of them hold the game that is being played. */
export class SaveFiles {
  private lastPath?: string;
  /** Of what this game was loaded from or saved as. Those are its own to replace, even after an undo. */
  private readonly digests = new Set<string>();

  /** What a bare `load` opens. */
  defaultPath(): string {
    return this.lastPath ?? latestUnnamedSave() ?? DEFAULT_SAVE;
  }

  load(path: string): TextGame {
    const bytes = readRunFile(path, "save");
    const game = loadSave(bytes, { name: path });
    this.forgetGame();
    this.remember(path, bytes);
    return game;
  }

  /** Another game has begun, which has no right to the last one's saves. */
  forgetGame(): void {
    this.digests.clear();
  }

  claim(game: TextGame, path: string): Claim {
    return claimFile(path, (name) => this.holds(name, game));
  }

  /** The path, or else the first of its numbered names at which nothing would be lost. */
  claimFree(game: TextGame, path = this.lastPath ?? DEFAULT_SAVE): Claim {
    return claimNumbered(path, (name) => this.holds(name, game));
  }

  write(claim: Claim, game: TextGame): void {
    const text = game.save();
    if (!writeClaimed(claim, text))
      throw new Failure(`${claim.path}: This file has just been changed, so it was left alone. Save again.`);
    this.remember(claim.path, text);
  }

  /** Saves under a fresh name, where a bare `load` will find it, and gives that name. */
  rescue(game: TextGame): string {
    return writeSomewhere(DEFAULT_SAVE, game.save(), () => false);
  }

  private holds(path: string, game: TextGame): boolean {
    if (this.digests.has(digestOf(readRunFile(path, "save")))) return true;
    const saved = runInFile(path, "save");
    return carriesOn(readReplayFile(game.replay()), saved);
  }

  private remember(path: string, content: string | Uint8Array): void {
    this.lastPath = path;
    this.digests.add(digestOf(content));
  }
}
