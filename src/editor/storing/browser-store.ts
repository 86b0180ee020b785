import { promisifyRequest } from "idb-keyval";
import type { TextChange } from "../../formats/editing/folder-protocol.ts";
import { Database, keysUnder } from "../../storage/database.ts";
import type { Pictures, WorldFolder } from "./edited-files.ts";
import type { WorldStore } from "./store.ts";

/** Under ["card", id] is a DraftCard, and under ["file", id, name] a text or a picture's bytes. */
const database = new Database("lampwalk-drafts", "drafts");

/** A world in the editor's list of them. */
export interface DraftCard {
  readonly id: string;
  readonly title?: string;
  readonly editedAt: number;
}

/** The last edited first. */
export async function listDrafts(): Promise<DraftCard[]> {
  const cards = await database.transact((store) =>
    promisifyRequest<DraftCard[]>(store.getAll(keysUnder("card"))),
  );
  return cards.sort((one, other) => other.editedAt - one.editedAt);
}

export function deleteDraft(id: string): Promise<void> {
  return database.write((store) => {
    store.delete(["card", id]);
    store.delete(keysUnder("file", id));
  });
}

/** A world in the browser's storage, which any number of tabs may have open. */
export class BrowserStore implements WorldStore {
  readonly where = "in this browser";
  private title: string | undefined;
  private isStored = false;
  private tabs: BroadcastChannel | undefined;

  constructor(readonly id: string) {}

  read(): Promise<WorldFolder> {
    return database.transact(async (store) => {
      const range = keysUnder("file", this.id);
      const [keys, files] = await Promise.all([
        promisifyRequest(store.getAllKeys(range)),
        promisifyRequest<(string | Uint8Array)[]>(store.getAll(range)),
      ]);
      const [texts, pictures] = [new Map<string, string>(), new Map<string, Uint8Array>()];
      for (const [index, file] of files.entries()) {
        const [, , name = ""] = keys[index] as string[];
        if (typeof file === "string") texts.set(name, file);
        else pictures.set(name, file);
      }
      this.isStored = files.length > 0;
      return { texts, pictures };
    });
  }

  async write(changes: readonly TextChange[], pictures: Pictures): Promise<boolean> {
    const { id, title } = this;
    const files = [...changes, ...[...pictures].map(([name, after]) => ({ name, before: undefined, after }))];
    const isWritten = await database.write(async (store) => {
      const [card, ...present] = await Promise.all(
        [["card", id], ...files.map(({ name }) => ["file", id, name])].map((key) =>
          promisifyRequest(store.get(key)),
        ),
      );
      // Without its card, a world that was there has been deleted in another tab, and must be written whole.
      if (files.some(({ before }, index) => before !== present[index]) || (this.isStored && !card))
        return false;
      for (const { name, after } of files) {
        if (after === undefined) store.delete(["file", id, name]);
        else store.put(after, ["file", id, name]);
      }
      store.put({ id, title: title ?? card?.title, editedAt: Date.now() }, ["card", id]);
      return true;
    });
    this.isStored ||= isWritten;
    if (isWritten) this.tabs?.postMessage(null);
    return isWritten;
  }

  label(title: string): Promise<void> {
    this.title = title;
    return database.transact(async (store) => {
      const card = await promisifyRequest<DraftCard | undefined>(store.get(["card", this.id]));
      if (card && card.title !== title) store.put({ ...card, title }, ["card", this.id]);
    });
  }

  watch(onChange: () => void): () => void {
    const tabs = Object.assign(new BroadcastChannel(`lampwalk draft ${this.id}`), { onmessage: onChange });
    this.tabs = tabs;
    return () => {
      this.tabs = undefined;
      tabs.close();
    };
  }
}
