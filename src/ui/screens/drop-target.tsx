import type { JSX } from "preact";
import { downloaded } from "../../session/lazy.ts";
import type { Services } from "../services/services.ts";
import type { UiState } from "../ui-state.ts";
import { useFileDrops } from "./file-drops.ts";

/** The whole page takes a dropped world, save or replay. */
export function DropTarget({ ui, services }: { ui: UiState; services: Services }): JSX.Element {
  const hovering = useFileDrops((dropped) =>
    ui.attempt(async () => (await downloaded(import("./dropped.ts"))).openDropped(ui, services, dropped)),
  );
  return (
    <div class="veil drop-target" hidden={!hovering}>
      <div class="lantern" />
      <p>Drop a world’s files, its folder or a zip, and walk in.</p>
    </div>
  );
}
