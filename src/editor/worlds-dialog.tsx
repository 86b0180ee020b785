import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { doWithout, PageError } from "../session/page-error.ts";
import { SHIPPED_LEVELS } from "../storage/files/shipped.ts";
import { Button } from "../ui/parts/button.tsx";
import { dateOf } from "../ui/screens/clock-face.ts";
import { pick } from "../ui/screens/file-picking.ts";
import { capitalised } from "../world/wording.ts";
import type { Editor } from "./editor.ts";
import { type EditorState, FIRST_WORLDS } from "./editor-state.ts";
import { openPicked } from "./open-picked.ts";
import { Modal } from "./parts/modal.tsx";
import { shippedFiles } from "./shipped-files.ts";
import { type DraftCard, deleteDraft, listDrafts } from "./storing/browser-store.ts";
import { UnsavedStore } from "./storing/unsaved-store.ts";

interface WorldsProps {
  readonly state: EditorState;
  readonly editor: Editor;
  readonly onClose: () => void;
}

/** The worlds in this browser, and the ways to start another. */
export function WorldsDialog({ state, editor, onClose }: WorldsProps): JSX.Element {
  const [cards, setCards] = useState<readonly DraftCard[]>([]);
  useEffect(() => void listDrafts().then(setCards, doWithout), []);
  const closing = (task: () => unknown) => (): void => {
    onClose();
    void state.attempt(async () => task());
  };
  const open = async ({ id }: DraftCard): Promise<void> => {
    if (!(await state.open(id))) throw new PageError("The browser no longer has that world.");
  };
  const offerDeletion = ({ id, title = "this world" }: DraftCard): void => {
    const choose = (): Promise<void> =>
      state.attempt(() => deleteDraft(id).then(() => new UnsavedStore(id).clear()));
    state.question.value = {
      heading: `Delete ${title}? This cannot be undone.`,
      choices: [{ label: "Delete it", choose }],
    };
  };
  const choose = (what: "files" | "folder") => (): void =>
    pick(what, (files) => closing(() => openPicked(state, files))());
  return (
    <Modal heading="Worlds" onClose={onClose}>
      <h3 class="eyebrow">Start a new one</h3>
      <div class="row">
        <Button onPress={closing(() => state.create(FIRST_WORLDS.empty))}>One empty room</Button>
        <Button onPress={closing(() => state.create(FIRST_WORLDS.starter))}>The starter</Button>
        {SHIPPED_LEVELS.map((name) => (
          <Button key={name} onPress={closing(async () => state.import(await shippedFiles(name), name))}>
            {capitalised(name)}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button onPress={choose("files")}>Open files or a zip</Button>
        <Button onPress={choose("folder")}>Open a folder</Button>
      </div>
      <h3 class="eyebrow">In this browser</h3>
      <ul class="drafts">
        {cards.map((card) => {
          const { id, title = "Untitled", editedAt } = card;
          const isOpen = id === editor.fileSync.store.id;
          return (
            <li key={id}>
              <button type="button" class="draft" onClick={isOpen ? onClose : closing(() => open(card))}>
                {title} <small>{isOpen ? "open now" : dateOf(editedAt)}</small>
              </button>
              {!isOpen && (
                <button
                  type="button"
                  class="button"
                  aria-label={`Delete ${title}`}
                  onClick={closing(() => offerDeletion(card))}
                >
                  Delete
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <p class="aside">
        A browser may clear its storage, and a shared one often does. Export a zip to be safe.
      </p>
    </Modal>
  );
}
