import type { JSX } from "preact";
import { useState } from "preact/hooks";
import lantern from "../../assets/icon.svg";
import { Button } from "../ui/parts/button.tsx";
import type { Editor } from "./editor.ts";
import type { EditorState } from "./editor-state.ts";
import { exportZip, publish } from "./exporting.ts";
import { HelpDialog } from "./help-dialog.tsx";
import type { Enlarged } from "./parts/pane.tsx";
import type { WalkFrame } from "./walk-frame.ts";
import { WorldsDialog } from "./worlds-dialog.tsx";

interface ToolbarProps {
  readonly state: EditorState;
  readonly editor: Editor;
  readonly walk: WalkFrame;
  readonly enlarged: Enlarged;
}

function Keeping({ editor: { fileSync, isBusy } }: { editor: Editor }): JSX.Element {
  const isKept = fileSync.isKept.value && !isBusy.value;
  const text = fileSync.failure.value ? "Not kept" : isKept ? `Kept ${fileSync.store.where}` : "Keeping…";
  return <p class="keeping">{text}</p>;
}

function Rewind({ editor, way }: { editor: Editor; way: "undo" | "redo" }): JSX.Element {
  const steps = way === "undo" ? editor.work.done : editor.work.undone;
  return (
    <button
      type="button"
      class="button"
      aria-disabled={steps.value.length === 0}
      onClick={() => editor.rewind(way)}
    >
      {way === "undo" ? "Undo" : "Redo"}
    </button>
  );
}

export function Toolbar({ state, editor, walk, enlarged }: ToolbarProps): JSX.Element {
  const [dialog, setDialog] = useState<"worlds" | "help">();
  const close = (): void => setDialog(undefined);
  const print = async (): Promise<void> => {
    await editor.settled();
    if (!editor.isPlayable.peek())
      return editor.tell("This world has an error, so it cannot be printed yet. See Problems.");
    if (!walk.address.peek()) await walk.start();
    enlarged.value = "walk";
    walk.send({ screen: "print" });
  };
  return (
    <header class="toolbar">
      <a href="./">
        <img class="logo" src={lantern} alt="Lampwalk's title screen" />
      </a>
      <div class="naming">
        <h1>{editor.outline.value?.title ?? "Lampwalk editor"}</h1>
        <Keeping editor={editor} />
      </div>
      <div class="row">
        <Rewind editor={editor} way="undo" />
        <Rewind editor={editor} way="redo" />
      </div>
      <div class="row">
        {state.folder === undefined && <Button onPress={() => setDialog("worlds")}>Worlds</Button>}
        <Button onPress={() => state.attempt(() => exportZip(editor))}>Export a zip</Button>
        <Button onPress={() => state.attempt(print)}>Print</Button>
        <Button onPress={() => state.attempt(() => publish(editor))}>Publish</Button>
        <Button onPress={() => setDialog("help")}>Help</Button>
      </div>
      {dialog === "worlds" && <WorldsDialog state={state} editor={editor} onClose={close} />}
      {dialog === "help" && <HelpDialog onClose={close} />}
    </header>
  );
}
