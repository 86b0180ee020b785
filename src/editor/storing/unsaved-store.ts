import type { Edit } from "../../formats/editing/edit.ts";
import type { TextChange } from "../../formats/editing/folder-protocol.ts";
import { freshId } from "../../session/run.ts";
import { withLocalStorage } from "../../storage/local-storage.ts";

const PREFIX = "lampwalk.unsaved ";

/** What a tab had not yet stored when it closed, or when storing failed. */
export interface Unsaved {
  /** `sent` is what a write that was never answered may have stored. */
  readonly changes: readonly (TextChange & { readonly sent?: string })[];
  /** Words typed in a form, which had not reached the source. */
  readonly edits: readonly Edit[];
}

/** Keeps one world's unsaved work in `localStorage`, which unlike any store can be written as a page closes. */
export class UnsavedStore {
  private readonly own: string;
  private found: string[];

  constructor(world: string) {
    this.own = `${PREFIX}${world} ${freshId()}`;
    this.found = withLocalStorage(Object.keys)?.filter((key) => key.startsWith(`${PREFIX}${world} `)) ?? [];
  }

  /** What earlier tabs left. It stays until this one has put or cleared its own. */
  left(): Unsaved[] {
    return this.found.flatMap(
      (key) => withLocalStorage((local) => JSON.parse(local.getItem(key) ?? "[]")) ?? [],
    );
  }

  /** False if the browser will not take it. */
  put(unsaved: Unsaved): boolean {
    const isPut = withLocalStorage((local) => local.setItem(this.own, JSON.stringify(unsaved)) ?? true);
    if (isPut) this.remove(this.found);
    return isPut ?? false;
  }

  clear(): void {
    this.remove([this.own, ...this.found]);
  }

  private remove(keys: readonly string[]): void {
    for (const key of keys) withLocalStorage((local) => local.removeItem(key));
    this.found = [];
  }
}
