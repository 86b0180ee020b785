import { type ReplayFile, readReplayFile } from "../formats/replay-file.ts";
import { plain } from "../language/text.ts";
import type { GameState, TextGame } from "../library/index.ts";
import { Failure } from "./failure.ts";
import { carriesOn, runInFile, writeSomewhere } from "./run-files.ts";
import { claimFile, isStream } from "./safe-write.ts";

/** The file that `--record` names is for the run that is won or last played. Those given up go beside it. */
const FIRST_BESIDE = 2;

/** Writes the replays of `play --record`, so that neither the file's run nor any that is played is lost. */
export class Recorder {
  private readonly isStream: boolean;
  private kept?: ReplayFile;
  /** The replay of a run that the next line could restart, after which the library no longer has it. */
  private atStake?: { readonly hash: string; readonly replay: string };

  /** Throws for a path or a world that cannot be recorded, which is better found before the game than after. */
  constructor(
    private readonly path: string,
    game: TextGame,
  ) {
    const run = readReplayFile(game.replay());
    this.isStream = isStream(claimFile(path, carriedOnBy(run)));
  }

  /** Throws a Failure if the run had to go under another name. */
  keep(game: TextGame): void {
    const text = game.replay();
    const run = readReplayFile(text);
    if (this.isKept(run)) return;
    if (run.turns.length === 0 && claimFile(this.path, carriedOnBy(run)).isTaken) {
      console.error(plain(`No move was made, so ${this.path} was left as it was.`));
      return;
    }
    const written = writeSomewhere(this.path, text, carriedOnBy(run));
    this.kept = run;
    if (written !== this.path)
      throw new Failure(`${this.path} could not be replaced without loss, so this run is in ${written}.`);
  }

  /** To be called before each line. A game that has had a move restarts only once it is over, or on a "yes". */
  prepareForRestart(game: TextGame, { hash, ending }: GameState): void {
    if (this.atStake?.hash === hash) return;
    const isAsked = game.reply.paragraphs.some(({ kind }) => kind === "question");
    const mayRestart = ending !== null || (isAsked && game.status().actions.includes("yes"));
    this.atStake = mayRestart ? { hash, replay: game.replay() } : undefined;
  }

  restarted(game: TextGame): void {
    if (this.atStake) this.setAside(this.atStake.replay, game);
  }

  loaded(game: TextGame, givenUp: TextGame): void {
    this.setAside(givenUp.replay(), game);
  }

  private setAside(text: string, next: TextGame): void {
    const run = readReplayFile(text);
    if (this.isStream || run.turns.length === 0 || this.isKept(run)) return;
    if (carriesOn(readReplayFile(next.replay()), run)) return;
    const written = writeSomewhere(this.path, text, carriedOnBy(run), FIRST_BESIDE);
    console.error(plain(`The run so far is recorded in ${written}.`));
  }

  private isKept(run: ReplayFile): boolean {
    return this.kept !== undefined && carriesOn(this.kept, run);
  }
}

function carriedOnBy(run: ReplayFile): (path: string) => boolean {
  return (path) => carriesOn(run, runInFile(path, "replay"));
}
