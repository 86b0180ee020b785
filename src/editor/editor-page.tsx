import { render } from "preact";
import { SettingsStore } from "../storage/settings-store.ts";
import { adoptStyles } from "../ui/styles/adopt.ts";
import { loadFonts } from "../ui/styles/fonts.ts";
import { keepAboveKeyboard } from "../ui/visible-area.ts";
import { EditorApp } from "./editor-app.tsx";
import { EditorState } from "./editor-state.ts";
import styles from "./styles/index.css?inline";

/** Fills the page with the editor, and opens the world that the address names. */
export async function startEditor(root: HTMLElement): Promise<void> {
  const parameters = new URLSearchParams(location.search);
  const state = new EditorState(parameters.get("folder") ?? undefined);
  adoptStyles(styles);
  void loadFonts();
  root.classList.add("interface", "editor");
  root.style.setProperty("--text-size", String(new SettingsStore().value.textSize));
  keepAboveKeyboard(root);
  render(<EditorApp state={state} />, root);

  const backUp = (): boolean => state.editor.peek()?.fileSync.backUp() ?? true;
  addEventListener("beforeunload", (event) => backUp() || event.preventDefault());
  addEventListener("pagehide", backUp);
  document.addEventListener("visibilitychange", () => document.hidden && backUp());
  await state.attempt(() => state.start(parameters.get("edit") || undefined));
}
