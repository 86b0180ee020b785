import { signal } from "@preact/signals";
import type { Game } from "../../game/game.ts";
import { cachedBy } from "../../language/cached.ts";
import { counted } from "../../language/text.ts";
import { doWithout, PageError, StorageError } from "../../session/page-error.ts";
import { freshId, type Run } from "../../session/run.ts";
import { Autosave } from "../../storage/autosave.ts";
import { fileFormats } from "../../storage/file-formats.ts";
import { RecordKeeper } from "../../storage/records.ts";
import { deleteRuns, listRuns, type RunContents, readRun, writeRun } from "../../storage/run-store.ts";
import {
  canContinue,
  carriesOn,
  isOfWorld,
  type RunMark,
  type StoredRun,
  storedRunOf,
} from "../../storage/stored-run.ts";
import type { UiState } from "../ui-state.ts";
import { download, fileName } from "./download.ts";

export const LONGEST_SAVE_NAME = 60;
const DEFAULT_NAME = "Quick save";

function nameFrom(typed: string | undefined): string {
  return typed?.trim().slice(0, LONGEST_SAVE_NAME) || DEFAULT_NAME;
}

async function contentsOf(stored: StoredRun): Promise<RunContents> {
  const contents = await readRun(stored);
  if (!contents) throw new PageError("The browser no longer has that saved game.");
  return contents;
}

function gameIn({ stored, parts }: RunContents): Promise<Game> {
  return fileFormats.use(({ readSave }) =>
    readSave(stored.name ?? "Autosave", parts[0] ?? "", parts.slice(1)),
  );
}

function downloadSave(game: Game): Promise<void> {
  return fileFormats.use(({ saveText }) => download(fileName(game, "save.yaml"), saveText(game)));
}

/** Saving, loading and continuing, as the player meets them. It never claims a save that failed. */
export class Saves {
  /** The last played first, as of the last `refresh`. Undefined when storage cannot be used. */
  readonly stored = signal<readonly StoredRun[] | undefined>([]);
  readonly autosave = new Autosave((error) => this.warn(error));
  /** The named save last written or loaded, which the same run may replace unasked even after an undo. */
  private lastUsed: string | undefined;
  private lastPlayed: Run | undefined;
  private readonly exporting = { label: "Export a save file", choose: () => this.exportFile() };

  constructor(private readonly ui: UiState) {
    const records = new RecordKeeper();
    const { own } = ui.session;
    if (own) this.autosave.opened(own);
    if (own?.playedAt !== undefined) records.played(own);
    ui.session.subscribe(this.autosave);
    ui.session.subscribe(records);
    ui.session.subscribe({ opened: (run) => void this.offerUnfinished(run) });
  }

  async refresh(): Promise<readonly StoredRun[]> {
    this.stored.value = await listRuns().catch(doWithout);
    return this.stored.value ?? [];
  }

  /** The run last played that is not finished. This tab's own counts even if it could not be stored. */
  private get toContinue(): Run | StoredRun | undefined {
    const { own } = this.ui.session;
    const latest = this.stored.value?.find(canContinue);
    if (!own || own.isFinished) return latest;
    if (own.playedAt === undefined) return latest ?? (own.game.journal.length === 0 ? own : undefined);
    return latest && latest.playedAt > own.playedAt ? latest : own;
  }

  get canContinue(): boolean {
    return this.toContinue !== undefined;
  }

  async continue(): Promise<void> {
    await this.refresh();
    const run = this.toContinue;
    if (run && "avatar" in run) this.ui.session.resume();
    else if (run) await this.load(run);
  }

  /** Reopens the run that a tab was playing, if it is still stored. That does not count as playing it. */
  async reopen(mark: RunMark): Promise<void> {
    const contents = await readRun(mark).catch(doWithout);
    if (contents) await this.open(contents, contents.stored.playedAt);
  }

  load(stored: StoredRun): Promise<void> {
    return this.ui.attempt(async () => this.open(await contentsOf(stored), Date.now()));
  }

  private async open(contents: RunContents, playedAt: number): Promise<void> {
    const { stored, rival } = contents;
    const { key, id, pose, isTakenOver, servedPath } = stored;
    const game = await gameIn(contents);
    const { findOrigin, raceAgainst } = await fileFormats.load();
    const origin = { ...(await findOrigin(game)), servedPath };
    const race = rival && raceAgainst(rival);
    this.lastUsed = key;
    this.ui.session.play(game, { id, origin, pose, race, isTakenOver, playedAt });
  }

  /** For a typed `load`. With no name and no quick save, it shows what there is. */
  async loadNamed(typed?: string): Promise<void> {
    const name = nameFrom(typed);
    const stored = await this.named(name);
    if (stored) await this.load(stored);
    else if (typed === undefined) this.ui.enter("saves");
    else
      this.ui.say(`There is no saved game called “${name}”. Pause and choose Saved games to see them all.`);
  }

  private async named(name: string): Promise<StoredRun | undefined> {
    return (await this.refresh()).find((one) => one.name?.toLowerCase() === name.toLowerCase());
  }

  /** Only the same run, carried on, replaces a save unasked. */
  async save(run: Run, typed?: string, onSaved?: () => void): Promise<void> {
    const name = nameFrom(typed);
    const held = await this.named(name);
    const write = (): Promise<void> => this.write(run, name, held, onSaved);
    if (!held || carriesOn(run, held) || (held.id === run.id && held.key === this.lastUsed)) return write();
    this.ui.ask(`“${held.name}” already holds a game, at ${held.place} in ${held.world}.`, [
      { label: "Keep that one", choose: () => this.ui.say("Nothing was saved.") },
      { label: "Replace it", choose: write },
    ]);
  }

  private async write(run: Run, name: string, held?: StoredRun, onSaved?: () => void): Promise<void> {
    const { ui } = this;
    const key = freshId();
    try {
      await fileFormats.use(({ saveText }) => {
        const thumbnail = ui.viewfinder.value?.thumbnail();
        const stored = { ...storedRunOf(run), key, name, thumbnail, playedAt: Date.now() };
        return writeRun({ stored, save: saveText(run.seal()), rival: run.race?.rival }, held?.key);
      });
    } catch (error) {
      return error instanceof StorageError
        ? this.offerWaysOut("The game was not saved.", error)
        : ui.explain(error);
    }
    this.lastUsed = key;
    ui.say(`Saved as “${name}”.`);
    await this.refresh();
    onSaved?.();
  }

  private warn(error: PageError): void {
    const loss = "This browser is not keeping your progress.";
    if (error instanceof StorageError && error.isFull) this.offerWaysOut(loss, error);
    else this.ui.show({ text: `${loss} ${error.message}`, action: this.exporting });
  }

  private offerWaysOut(loss: string, { message, isFull }: StorageError): void {
    this.ui.ask(`${loss} ${message}`, [
      this.exporting,
      ...(isFull ? [{ label: "Choose saved games to delete", choose: () => this.ui.enter("saves") }] : []),
      { label: "Carry on without", choose: () => undefined },
    ]);
  }

  async delete(stored: StoredRun): Promise<void> {
    const { own } = this.ui.session;
    await this.ui.attempt(async () => {
      await deleteRuns(() => [stored]);
      if (own?.key === stored.key) own.playedAt = undefined;
    });
    await this.refresh();
  }

  async exportFile(): Promise<void> {
    const { own } = this.ui.session;
    if (own) await this.ui.attempt(() => downloadSave(own.seal()));
  }

  /** The game in play, and which run was last played, stay as they are. */
  exportStored(stored: StoredRun): Promise<void> {
    return this.ui.attempt(async () => downloadSave(await gameIn(await contentsOf(stored))));
  }

  importFile(file: File): Promise<void> {
    return this.ui.attempt(async () => {
      const { readSave, bytesOf, findOrigin } = await fileFormats.load();
      const game = readSave(file.name, await bytesOf(file));
      this.ui.session.play(game, { origin: await findOrigin(game), playedAt: Date.now() });
    });
  }

  /** A world that is opened afresh starts at turn 0, and any unfinished run of it is one press away. */
  private async offerUnfinished(run: Run): Promise<void> {
    const { ui } = this;
    const { world } = run.game;
    const isAgain = world === this.lastPlayed?.game.world;
    if (run.mode !== "play" || run.origin.isDraft) return;
    this.lastPlayed = run;
    if (isAgain || run.replaces || run.playedAt !== undefined) return;
    const stored = (await this.refresh()).find(
      (one) => canContinue(one) && one.turns > 0 && isOfWorld(one, run),
    );
    if (!stored || run !== ui.session.playing || run.playedAt !== undefined) return;
    const text = `You left a run here after ${counted(stored.turns, "move")}.`;
    ui.show({
      text,
      action: { label: "Continue that run", choose: () => this.load(stored) },
      lasts: "until play",
    });
  }
}

/** A page has one, which begins to keep its runs when it is first asked for. */
export const savesOf = cachedBy((ui: UiState) => new Saves(ui));
