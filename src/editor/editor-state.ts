import { batch, signal } from "@preact/signals";
import type { WorldFile } from "../formats/files/world-file.ts";
import { STARTER } from "../formats/starter/index.ts";
import { doWithout, PageError } from "../session/page-error.ts";
import { freshId } from "../session/run.ts";
import { withLocalStorage } from "../storage/local-storage.ts";
import { Editor } from "./editor.ts";
import { BrowserStore, listDrafts } from "./storing/browser-store.ts";
import type { WorldFolder } from "./storing/edited-files.ts";
import { FileSync } from "./storing/file-sync.ts";
import { FolderStore } from "./storing/folder-store.ts";
import { UnsavedStore } from "./storing/unsaved-store.ts";
import { startReader } from "./worker/connection.ts";

/** The id of the world that `?edit` by itself opens. */
const LAST_OPENED = "lampwalk.editing";
const NOTHING: WorldFolder = { texts: new Map(), pictures: new Map() };

export const FIRST_WORLDS = {
  starter: { ...NOTHING, texts: STARTER },
  empty: {
    ...NOTHING,
    texts: new Map([["level.yaml", "title: My World\n\nrooms:\n  first-room:\n    name: First Room\n"]]),
  },
} satisfies Record<string, WorldFolder>;

export interface EditorQuestion {
  readonly heading: string;
  readonly choices: readonly { readonly label: string; readonly choose: () => unknown }[];
}

/** Which world the editor's page has open, and what the page has to say. */
export class EditorState {
  readonly editor = signal<Editor | undefined>(undefined);
  readonly message = signal<{ readonly text: string } | undefined>(undefined);
  readonly question = signal<EditorQuestion | undefined>(undefined);

  /** `folder` is the id of the one that `lampwalk edit` has open. */
  constructor(readonly folder: string | undefined) {}

  readonly tell = (text: string): void => {
    this.message.value = { text };
  };

  /** If bad input, the network or storage stops it, the author is told why. */
  async attempt(task: () => Promise<unknown>): Promise<void> {
    try {
      await task();
    } catch (error) {
      if (!(error instanceof PageError)) throw error;
      this.tell(error.message);
    }
  }

  /** Opens the folder, the world with this id, the last one, or else the starter. */
  async start(id: string | undefined): Promise<void> {
    if (this.folder !== undefined) {
      const store = new FolderStore(this.folder);
      return this.show(new FileSync(store, await store.read()));
    }
    const last = withLocalStorage((local) => local.getItem(LAST_OPENED)) ?? undefined;
    if (await this.open(id ?? last)) return;
    const [newest] = (await listDrafts().catch(doWithout)) ?? [];
    if (!(await this.open(newest?.id))) this.create(FIRST_WORLDS.starter);
    if (id !== undefined)
      this.tell("This browser does not have the world in that link. Export it from the one that has.");
  }

  /** False if the browser has nothing of it. */
  async open(id: string | undefined): Promise<boolean> {
    if (id === undefined) return false;
    const store = new BrowserStore(id);
    const stored = (await store.read().catch(doWithout)) ?? NOTHING;
    if (stored.texts.size === 0 && new UnsavedStore(id).left().length === 0) return false;
    this.leave(() => this.show(new FileSync(store, stored)));
    return true;
  }

  create(files: WorldFolder): void {
    this.leave(() => this.show(new FileSync(new BrowserStore(freshId()), NOTHING, files)));
  }

  /** Makes a new world of any files that Lampwalk reads. */
  async import(files: readonly WorldFile[], name: string, pick?: string): Promise<void> {
    const imported = await startReader().askOnce((reader) => reader.import(files, name, pick));
    if ("refusal" in imported) throw new PageError(`${name} cannot be opened.\n${imported.refusal}`);
    if ("texts" in imported) return this.create(imported);
    this.question.value = {
      heading: `${name} holds several worlds. Which one?`,
      choices: imported.choices.map((label) => ({
        label,
        choose: () => this.attempt(() => this.import(files, name, label)),
      })),
    };
  }

  /** A world that is not stored is left only on its author's word. */
  private leave(go: () => void): void {
    const editor = this.editor.peek();
    if (!editor || (editor.fileSync.backUp() && !editor.fileSync.failure.peek())) go();
    else
      this.question.value = {
        heading:
          "The world that is open has not been kept. Export it first, or its last changes may be lost.",
        choices: [{ label: "Leave it all the same", choose: go }],
      };
  }

  private show(fileSync: FileSync): void {
    batch(() => {
      this.editor.peek()?.close();
      this.message.value = undefined;
      this.editor.value = new Editor(fileSync, this.tell);
    });
    if (this.folder !== undefined) return;
    const address = new URL(location.href);
    address.searchParams.set("edit", fileSync.store.id);
    history.replaceState(null, "", address);
    withLocalStorage((local) => local.setItem(LAST_OPENED, fileSync.store.id));
  }
}
