import type { JSX } from "preact";
import { MenuItem } from "../parts/button.tsx";
import type { UiState } from "../ui-state.ts";

/** The line of a menu that leads to the other view, if there is one. */
export function ViewItem({ ui }: { ui: UiState }): JSX.Element | null {
  const view = ui.view.value;
  if (ui.textReason.value) return null;
  const switchView = (): void => {
    ui.leaveAll();
    ui.settings.change({ view: view === "text" ? "3d" : "text" });
  };
  return <MenuItem onPress={switchView}>{view === "text" ? "3D view" : "Text view"}</MenuItem>;
}
