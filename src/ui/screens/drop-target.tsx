import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloaded } from "../../session/lazy.ts";
import type { Services } from "../services/services.ts";
import type { UiState } from "../ui-state.ts";

/** Must be called during the drop event, after which the browser empties the transfer. */
async function receive(ui: UiState, services: Services, { items, files }: DataTransfer): Promise<void> {
  const dropped = { entries: [...items].flatMap((item) => item.webkitGetAsEntry() ?? []), files: [...files] };
  const { openDropped } = await downloaded(import("./dropped.ts"));
  await openDropped(ui, services, dropped);
}

/** The whole page takes a dropped world, save or replay. */
export function DropTarget({ ui, services }: { ui: UiState; services: Services }): JSX.Element {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const lifetime = new AbortController();
    const onDrag = (event: DragEvent): void => {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(type === "dragover" || (type === "dragleave" && relatedTarget !== null));
      if (type === "drop") void ui.attempt(() => receive(ui, services, dataTransfer));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, onDrag, { signal: lifetime.signal });
    }
    return () => lifetime.abort();
  }, [ui, services]);
  return (
    <div class="veil drop-target" hidden={!hovering}>
      <div class="lantern" />
      <p>Drop a world’s files, its folder or a zip, and walk in.</p>
    </div>
  );
}
