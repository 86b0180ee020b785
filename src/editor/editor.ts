import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Edit } from "../formats/editing/edit.ts";
import type { LevelOutline } from "../formats/editing/outline.ts";
import type { Texts } from "../formats/editing/rewrite.ts";
import type { Place } from "../formats/problems.ts";
import { doWithout, PageError } from "../session/page-error.ts";
import { followRenaming } from "../session/renaming.ts";
import type { Id } from "../world/script.ts";
import type { EditedFiles, Pictures } from "./storing/edited-files.ts";
import type { FileSync } from "./storing/file-sync.ts";
import { Checker } from "./worker/checker.ts";
import { startReader } from "./worker/connection.ts";
import type { Findings } from "./worker/source-reader.ts";

/** `made` is the id of what an edit added or renamed. */
export type EditOutcome = { readonly made?: Id; readonly refusal?: string };

interface Task {
  readonly edit: Edit | "undo" | "redo";
  /** The form's field that is being typed in. */
  readonly field?: string;
  readonly finish: (outcome: EditOutcome) => void;
}

/** One world being edited. It turns the map's and forms' edits into text, and the text into all that is shown. */
export class Editor {
  readonly work: EditedFiles;
  readonly reader = startReader();
  /** That of the last source that had one. */
  readonly outline = signal<LevelOutline | undefined>(undefined);
  /** The source has lost the shape of a level, so the outline is out of date and the forms cannot write. */
  readonly isBroken = signal(false);
  readonly isPlayable = signal(false);
  /** There has been a world without errors, to walk. */
  readonly canWalk = signal(false);
  readonly findings = signal<Findings>({ problems: [] });
  /** Some edit or text has yet to show in the outline. */
  readonly isBusy = signal(false);
  /** Counts undos and redos, after which a form's fields are filled afresh. */
  readonly rewinds = signal(0);
  /** A new one each time that the source should be turned to a line. */
  readonly shown = signal<(Place & { readonly takesFocus?: boolean }) | undefined>(undefined);
  /** Counts the times that a room has been chosen. */
  readonly choices = signal(0);
  private readonly chosenId = signal<Id | undefined>(undefined);
  /** The room that the form shows: the one chosen, or else the first of play. */
  readonly chosen = computed(() => {
    const outline = this.outline.value;
    return outline && (outline.rooms.get(this.chosenId.value ?? "") ?? outline.rooms.get(outline.start));
  });
  private readonly checker = new Checker();
  private readonly tasks: Task[] = [];
  /** They are finished once their results are on show. */
  private readonly finishing: (() => void)[] = [];
  private read: { texts?: Texts; pictures?: Pictures } = {};
  private readonly stop: () => void;

  constructor(
    readonly fileSync: FileSync,
    readonly tell: (message: string) => void,
  ) {
    this.work = fileSync.work;
    fileSync.pendingEdits = () => this.tasks.flatMap(({ edit }) => (typeof edit === "string" ? [] : [edit]));
    this.stop = effect(() => {
      void [this.work.texts.value, this.work.pictures.value];
      untracked(() => this.wake());
    });
    for (const edit of fileSync.leftEdits) void this.edit(edit);
  }

  close(): void {
    this.stop();
    for (const part of [this.fileSync, this.checker, this.reader]) part.close();
  }

  choose(room: Id): void {
    this.chosenId.value = room;
    this.choices.value++;
    const place = this.outline.value?.rooms.get(room)?.place;
    if (place) this.shown.value = { ...place };
  }

  /** Resolves once the outline shows it. Its author is told if it is refused. */
  async edit(edit: Edit): Promise<EditOutcome> {
    const outcome = await this.attempt(edit);
    if (outcome.refusal) this.tell(outcome.refusal);
    return outcome;
  }

  /** The same, for a caller that shows a refusal itself. */
  attempt(edit: Task["edit"], field?: string): Promise<EditOutcome> {
    const { tasks } = this;
    // The first is under way. A later one for the same field holds only fewer of the same keystrokes.
    if (field !== undefined && tasks.length > 1 && tasks.at(-1)?.field === field) tasks.pop()?.finish({});
    return new Promise((finish) => {
      tasks.push({ edit, field, finish });
      this.wake();
    });
  }

  /** Resolves once every edit so far is in the source and on show. */
  settled(): Promise<void> {
    return new Promise((resolve) => (this.isBusy.peek() ? this.finishing.push(resolve) : resolve()));
  }

  rewind(way: "undo" | "redo"): void {
    // It need not wait for a reading, only for the edits before it.
    if (this.tasks.length > 0) void this.attempt(way);
    else this.rewindNow(way);
    this.rewinds.value++;
  }

  private rewindNow(way: "undo" | "redo"): void {
    if (!this.work.rewind(way))
      this.tell("That step was passed over: its lines have been changed elsewhere since.");
  }

  private wake(): void {
    this.checker.cancel();
    if (this.isBusy.peek()) return;
    this.isBusy.value = true;
    this.catchUp().catch((error: unknown) => {
      this.rest();
      for (const { finish } of this.tasks.splice(0)) finish({ refusal: "That could not be done." });
      if (!(error instanceof PageError)) throw error;
      this.tell(`${error.message} The source can still be edited, and is kept.`);
    });
  }

  private rest(): void {
    this.isBusy.value = false;
    for (const finish of this.finishing.splice(0)) finish();
  }

  private async catchUp(): Promise<void> {
    const { work, reader } = this;
    for (;;) {
      const [texts, pictures, [task]] = [work.texts.peek(), work.pictures.peek(), this.tasks];
      if (pictures !== this.read.pictures) {
        this.read = { pictures };
        await reader.ask((remote) => remote.setPictures(pictures));
      } else if (task) await this.perform(task, texts);
      else if (texts !== this.read.texts) await this.show(texts);
      else break;
    }
    this.rest();
    this.findings.value = await this.checker.check({
      texts: work.texts.peek(),
      pictures: work.pictures.peek(),
    });
  }

  private async perform({ edit, field, finish }: Task, texts: Texts): Promise<void> {
    const { work } = this;
    let outcome: EditOutcome = {};
    if (typeof edit === "string") this.rewindNow(edit);
    else {
      const result = await this.reader.ask((remote) => remote.edit(texts, edit));
      // The source has been typed in meanwhile, so the edit is worked out again.
      if (texts !== work.texts.peek()) return;
      outcome = result;
      const changed =
        "texts" in result ? [...result.texts].filter(([name, text]) => texts.get(name) !== text) : [];
      if (changed.length > 0) work.change(new Map([...texts, ...changed]), field);
    }
    this.tasks.shift();
    this.finishing.push(() => finish(outcome));
  }

  private async show(texts: Texts): Promise<void> {
    const { outline, problems, isPlayable } = await this.reader.ask((remote) => remote.read(texts));
    this.read.texts = texts;
    batch(() => {
      this.findings.value = { problems };
      this.isBroken.value = !outline;
      this.isPlayable.value = isPlayable;
      this.canWalk.value ||= isPlayable;
      if (!outline) return;
      this.followChosen(outline);
      this.outline.value = outline;
    });
    if (outline) this.fileSync.store.label?.(outline.title).catch(doWithout);
  }

  private followChosen({ rooms }: LevelOutline): void {
    const [before, id] = [this.outline.peek()?.rooms, this.chosenId.peek()];
    if (before && id !== undefined)
      this.chosenId.value = followRenaming(id, [...before.keys()], [...rooms.keys()]);
  }
}
