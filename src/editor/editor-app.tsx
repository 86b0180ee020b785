import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Button, CloseButton } from "../ui/parts/button.tsx";
import { droppedFiles } from "../ui/screens/dropped-files.ts";
import { useFileDrops } from "../ui/screens/file-drops.ts";
import type { Editor } from "./editor.ts";
import type { EditorState } from "./editor-state.ts";
import { exportZip } from "./exporting.ts";
import { FormPane } from "./forms/form-pane.tsx";
import { MapPane } from "./map/map-pane.tsx";
import { MapState } from "./map/map-state.ts";
import { openPicked } from "./open-picked.ts";
import { Modal } from "./parts/modal.tsx";
import type { PaneName } from "./parts/pane.tsx";
import { SourcePane } from "./source/source-pane.tsx";
import { Toolbar } from "./toolbar.tsx";
import { WalkFrame } from "./walk-frame.ts";
import { WalkPane } from "./walk-pane.tsx";

const CLASHED =
  "The same lines were changed here and elsewhere at once. The other change stands, and yours is kept as a comment at the end of the file.";

/** Ctrl+Z and its like undo the world, wherever the focus is, but for a field that is not part of it. */
function useUndoKeys(editor: Editor): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
      const isApart = event
        .composedPath()
        .some((one) => one instanceof Element && one.matches("dialog, search, .cm-panel"));
      if (isApart || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      editor.rewind(key === "y" || event.shiftKey ? "redo" : "undo");
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [editor]);
}

function Workspace({ state, editor }: { state: EditorState; editor: Editor }): JSX.Element {
  const [map, walk] = useMemo(() => [new MapState(editor), new WalkFrame(editor)], [editor]);
  const enlarged = useSignal<PaneName | undefined>(undefined);
  const failure = editor.fileSync.failure.value;
  useUndoKeys(editor);
  useSignalEffect(() => {
    if (editor.fileSync.clashes.value > 0) editor.tell(CLASHED);
  });
  useSignalEffect(() => {
    document.title = `${editor.outline.value?.title ?? "A world"} · Lampwalk editor`;
  });
  return (
    <>
      <Toolbar state={state} editor={editor} walk={walk} enlarged={enlarged} />
      <main>
        {failure && (
          <div class="failure" role="alert">
            <p>Your last changes are not kept yet. {failure}</p>
            <Button onPress={() => state.attempt(() => exportZip(editor))}>Export a zip now</Button>
          </div>
        )}
        <div class="panes" data-enlarged={enlarged.value} data-walking={walk.address.value !== undefined}>
          <MapPane editor={editor} map={map} walk={walk} enlarged={enlarged} />
          <FormPane state={state} editor={editor} map={map} enlarged={enlarged} />
          <SourcePane editor={editor} enlarged={enlarged} />
          <WalkPane editor={editor} walk={walk} enlarged={enlarged} />
        </div>
      </main>
    </>
  );
}

export function EditorApp({ state }: { state: EditorState }): JSX.Element {
  const [editor, message, question] = [state.editor.value, state.message.value, state.question.value];
  const dismiss = (): void => {
    state.question.value = undefined;
  };
  useFileDrops((dropped) => state.attempt(async () => openPicked(state, await droppedFiles(dropped))));
  return (
    <>
      {editor && <Workspace key={editor} state={state} editor={editor} />}
      <aside class="messages" aria-label="Messages" aria-live="polite">
        {message && (
          <div key={message} class="message">
            <p>{message.text}</p>
            <CloseButton label="Dismiss" onPress={() => (state.message.value = undefined)} />
          </div>
        )}
      </aside>
      {question && (
        <Modal key={question} heading={question.heading} onClose={dismiss}>
          <div class="choices">
            {question.choices.map(({ label, choose }) => (
              <Button
                key={label}
                onPress={() => {
                  dismiss();
                  choose();
                }}
              >
                {label}
              </Button>
            ))}
          </div>
        </Modal>
      )}
    </>
  );
}
