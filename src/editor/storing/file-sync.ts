import { batch, effect, signal, untracked } from "@preact/signals";
import type { Edit } from "../../formats/editing/edit.ts";
import type { TextChange } from "../../formats/editing/folder-protocol.ts";
import type { Texts } from "../../formats/editing/rewrite.ts";
import { PageError } from "../../session/page-error.ts";
import { EditedFiles, type Pictures, type WorldFolder } from "./edited-files.ts";
import { mergeTexts } from "./merge.ts";
import type { WorldStore } from "./store.ts";
import { UnsavedStore } from "./unsaved-store.ts";

const RETRY_MILLISECONDS = 3000;

function changesBetween(before: Texts, after: Texts): TextChange[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((name) => ({ name, before: before.get(name), after: after.get(name) }))
    .filter((change) => change.before !== change.after);
}

function withTexts(texts: Texts, changes: Iterable<readonly [string, string | undefined]>): Texts {
  const changed = new Map(texts);
  for (const [name, text] of changes) {
    if (text === undefined) changed.delete(name);
    else changed.set(name, text);
  }
  return changed;
}

function isSamePicture(one: Uint8Array | undefined, other: Uint8Array): boolean {
  return one === other || (one?.length === other.length && one.every((byte, index) => byte === other[index]));
}

/** Keeps the work and its store in step. It stores every change, and merges in any that is made elsewhere. */
export class FileSync {
  readonly work: EditedFiles;
  readonly isKept = signal(true);
  /** Why the work is not being kept. */
  readonly failure = signal<string | undefined>(undefined);
  /** Counts the times that some lines were set aside in a merge. */
  readonly clashes = signal(0);
  /** What an earlier tab typed in a form and had no time to apply. */
  readonly leftEdits: readonly Edit[];
  /** Those of this tab that have yet to reach the source. */
  pendingEdits = (): readonly Edit[] => [];
  private readonly unsaved: UnsavedStore;
  private readonly stops: (() => void)[];
  /** What a write that has not been answered may have stored. */
  private sent: Texts | undefined;
  private isStale = false;
  private syncing: Promise<void> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** `stored` is what the store is known to hold. A world that is new to it is given as `files`. */
  constructor(
    readonly store: WorldStore,
    private stored: WorldFolder,
    files = stored,
  ) {
    this.work = new EditedFiles(files);
    this.unsaved = new UnsavedStore(store.id);
    const left = this.unsaved.left();
    for (const { changes } of left) {
      const base = changes.map(({ name, before, sent }) => {
        const present = stored.texts.get(name);
        return [name, present !== undefined && present === sent ? sent : before] as const;
      });
      const ours = changes.map(({ name, after }) => [name, after] as const);
      const current = this.work.texts.value;
      this.merge(withTexts(current, base), withTexts(current, ours), current);
    }
    this.leftEdits = left.flatMap(({ edits }) => edits);
    const follow = effect(() => {
      void [this.work.texts.value, this.work.pictures.value];
      untracked(() => void this.sync());
    });
    const watch = store.watch(() => {
      this.isStale = true;
      void this.sync();
    });
    this.stops = [follow, watch];
  }

  close(): void {
    for (const stop of this.stops.splice(0)) stop();
    clearTimeout(this.retry);
  }

  private get changes(): TextChange[] {
    return changesBetween(this.stored.texts, this.work.texts.peek());
  }

  private get newPictures(): Pictures {
    return new Map([...this.work.pictures.peek()].filter(([name]) => !this.stored.pictures.has(name)));
  }

  /** Call when the page may be about to close. False if something would be lost. */
  backUp(): boolean {
    const edits = this.pendingEdits();
    const changes = this.changes.map((change) => ({ ...change, sent: this.sent?.get(change.name) }));
    if (changes.length + edits.length === 0) this.unsaved.clear();
    else if (!this.unsaved.put({ changes, edits })) return false;
    return this.newPictures.size === 0;
  }

  /** Resolves once all is stored, or has failed to be. */
  sync(): Promise<void> {
    this.isKept.value = false;
    this.syncing ??= this.catchUp();
    return this.syncing;
  }

  private async catchUp(): Promise<void> {
    clearTimeout(this.retry);
    try {
      do await (this.isStale ? this.pull() : this.push());
      while (this.isStale || this.changes.length + this.newPictures.size > 0);
      if (this.pendingEdits().length === 0) this.unsaved.clear();
      this.failure.value = undefined;
      this.isKept.value = true;
    } catch (error) {
      if (!(error instanceof PageError)) throw error;
      this.isStale = true;
      this.backUp();
      this.failure.value = error.message;
      if (this.stops.length > 0) this.retry = setTimeout(() => this.sync(), RETRY_MILLISECONDS);
    } finally {
      this.syncing = undefined;
    }
  }

  private async push(): Promise<void> {
    const [texts, changes, pictures] = [this.work.texts.peek(), this.changes, this.newPictures];
    if (changes.length + pictures.size === 0) return;
    this.sent = texts;
    if (await this.store.write(changes, pictures))
      this.stored = { texts, pictures: new Map([...this.stored.pictures, ...pictures]) };
    else this.isStale = true;
  }

  private async pull(): Promise<void> {
    this.isStale = false;
    const theirs = await this.store.read();
    const { work, stored, sent, newPictures } = this;
    this.stored = theirs;
    this.sent = undefined;
    // It was deleted in another tab, and is still being worked on in this one.
    if (theirs.texts.size === 0) return;
    const arrived = [...(sent ?? [])].filter(([name, text]) => theirs.texts.get(name) === text);
    const [own, pictures] = [work.pictures.peek(), new Map([...newPictures, ...theirs.pictures])];
    batch(() => {
      this.merge(withTexts(stored.texts, arrived), work.texts.peek(), theirs.texts);
      if (
        own.size !== pictures.size ||
        ![...pictures].every(([name, bytes]) => isSamePicture(own.get(name), bytes))
      )
        work.pictures.value = pictures;
    });
  }

  private merge(base: Texts, ours: Texts, theirs: Texts): void {
    const { value, hasClashed } = mergeTexts(base, ours, theirs);
    if (changesBetween(this.work.texts.peek(), value).length > 0) this.work.texts.value = value;
    if (hasClashed) this.clashes.value++;
  }
}
