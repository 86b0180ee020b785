import { signal } from "@preact/signals";
import type { Texts } from "../../formats/editing/rewrite.ts";
import { mergeTexts } from "./merge.ts";

/** Keystrokes that come this close together are undone together. */
const TYPING_PAUSE_MILLISECONDS = 1000;
/** Each step holds the files that it changed, so a large world has fewer. */
const CHARACTERS_OF_HISTORY = 100_000_000;
const FEWEST_STEPS = 10;

export type Pictures = ReadonlyMap<string, Uint8Array>;

export interface WorldFolder {
  readonly texts: Texts;
  readonly pictures: Pictures;
}

interface Step {
  readonly before: Texts;
  readonly after: Texts;
  /** What was being typed in. */
  readonly field?: string;
  readonly at: number;
}

function sizeOf({ before, after }: Step): number {
  return [...after].reduce((sum, [name, text]) => sum + (before.get(name) === text ? 0 : text.length), 0);
}

/** The files being edited, which are the only truth, and one history of all that their author has done to them. */
export class EditedFiles {
  readonly texts;
  readonly pictures;
  readonly done = signal<readonly Step[]>([]);
  readonly undone = signal<readonly Step[]>([]);
  /** The files that the author's last change, undo or redo touched. */
  readonly lastChanged = signal<readonly string[]>([]);

  constructor({ texts, pictures }: WorldFolder) {
    this.texts = signal(texts);
    this.pictures = signal(pictures);
  }

  /** A change by the author. One from elsewhere sets `texts` itself, and is not undone. */
  change(after: Texts, field?: string): void {
    const [current, done, at] = [this.texts.peek(), this.done.peek(), Date.now()];
    const last = done.at(-1);
    const carriesOn = field !== undefined && last?.field === field && last.after === current;
    const isSameStep = carriesOn && at - last.at < TYPING_PAUSE_MILLISECONDS;
    const step = { before: isSameStep ? last.before : current, after, field, at };
    const room = Math.max(FEWEST_STEPS, Math.floor(CHARACTERS_OF_HISTORY / (sizeOf(step) + 1)));
    this.done.value = [...(isSameStep ? done.slice(0, -1) : done), step].slice(-room);
    this.undone.value = [];
    this.become(after);
  }

  /** Whatever has come from elsewhere since then stays. False if that is on the same lines, so that the step is dropped. */
  rewind(way: "undo" | "redo"): boolean {
    const [from, to] = way === "undo" ? [this.done, this.undone] : [this.undone, this.done];
    const step = from.peek().at(-1);
    if (!step) return true;
    const [was, wanted] = way === "undo" ? [step.after, step.before] : [step.before, step.after];
    from.value = from.peek().slice(0, -1);
    const { value, hasClashed } = mergeTexts(was, wanted, this.texts.peek());
    if (hasClashed) return false;
    to.value = [...to.peek(), { ...step, field: undefined }];
    this.become(value);
    return true;
  }

  private become(texts: Texts): void {
    const before = this.texts.peek();
    this.texts.value = texts;
    this.lastChanged.value = [...texts.keys()].filter((name) => texts.get(name) !== before.get(name));
  }
}
