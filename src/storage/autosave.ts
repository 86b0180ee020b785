import type { AutosaveLog } from "../game/autosave.ts";
import { PageError } from "../session/page-error.ts";
import type { Run } from "../session/run.ts";
import type { SessionListener } from "../session/session.ts";
import { fileFormats } from "./file-formats.ts";
import { appendToRun, deleteRuns, writeRun, writeRunAtOnce } from "./run-store.ts";
import { carriesOn, isAutosave, type StoredRun, storedRunOf } from "./stored-run.ts";

const FINISHED_RUNS_KEPT = 5;

/** Keeps the player's own run as it is played. Of unfinished runs it deletes only copies that this one holds whole. */
export class Autosave implements SessionListener {
  private writer: RunWriter | undefined;
  private isFailing = false;

  /** `onFailure` is called when saving starts to fail, and not again until it has worked. */
  constructor(private readonly onFailure: (error: PageError) => void) {}

  opened(run: Run): void {
    if (run === this.writer?.run) return;
    this.flush();
    if (run.mode !== "play") return;
    this.writer = run.origin.isDraft ? undefined : new RunWriter(run);
    if (run.playedAt !== undefined) this.played();
  }

  played(): void {
    this.watch(this.writer?.append());
  }

  /** Call when the page may be about to close. It adds any walking since the last turn. */
  flush(): void {
    this.watch(this.writer?.flush());
  }

  private watch(writing: Promise<void> | undefined): void {
    writing?.then(
      () => {
        this.isFailing = false;
      },
      (error: unknown) => {
        if (!(error instanceof PageError)) throw error;
        if (!this.isFailing) this.onFailure(error);
        this.isFailing = true;
      },
    );
  }
}

/** Writes one run under its key: once whole, and then a small part for each turn. */
class RunWriter {
  private log: AutosaveLog | undefined;
  /** It counts on through a rewrite, so that a part can never follow on from a save that it was not made for. */
  private parts = 0;
  /** The last summary that the browser has said is stored. */
  private kept: StoredRun | undefined;
  /** How the run stood for a flush that is under way. Closing a tab hides it too, and both ask for one. */
  private flushing: string | undefined;

  constructor(readonly run: Run) {}

  /** A tab that has stood idle has nothing to add, and must not bring back a run that was deleted meanwhile. */
  flush(): Promise<void> | undefined {
    const { playedAt, game, avatar } = this.run;
    const standing = JSON.stringify([game.state.hash, avatar.pose]);
    const kept = JSON.stringify([this.kept?.hash, this.kept?.pose]);
    if (playedAt === undefined || standing === kept || standing === this.flushing) return undefined;
    this.flushing = standing;
    return this.rewrite(writeRunAtOnce).finally(() => {
      this.flushing = undefined;
    });
  }

  async append(): Promise<void> {
    const { log, run } = this;
    if (!log) return this.rewrite();
    run.seal();
    const [part, stored] = [log.next(), storedRunOf(run)];
    if (part === undefined) return;
    if (await appendToRun(stored, this.parts++, part)) this.kept = stored;
    else if (log === this.log) await this.rewrite();
  }

  rewrite(write = writeRun): Promise<void> {
    const { run } = this;
    return fileFormats.use(async ({ startLog }) => {
      const stored = storedRunOf(run);
      this.log = startLog(run.seal());
      await write({ stored, save: this.log.head, rival: run.race?.rival, index: this.parts++ });
      this.kept = stored;
      await deleteRuns((runs) => needlessBeside(run, runs));
    });
  }
}

function needlessBeside(run: Run, runs: readonly StoredRun[]): StoredRun[] {
  const own = runs.find(({ key }) => key === run.key);
  // Another tab may have just cleared this copy away in favour of its own.
  if (!own) return [];
  const others = runs.filter((one) => one !== own && isAutosave(one));
  const copies = others.filter(
    (one) => one.playedAt <= own.playedAt && (one.key === run.replaces || carriesOn(run, one)),
  );
  const spent = others.filter(({ isFinished, rival, turns }) => isFinished || (rival && turns === 0));
  return [...copies, ...spent.slice(FINISHED_RUNS_KEPT)];
}
