import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PageError } from "../../session/page-error.ts";
import { fileFormats } from "../../storage/file-formats.ts";
import { readReplayFile, watch } from "../services/replays.ts";
import type { Services } from "../services/services.ts";
import type { UiState } from "../ui-state.ts";
import { droppedFiles } from "./file-picking.ts";

async function receive(ui: UiState, services: Services, transfer: DataTransfer): Promise<void> {
  const files = await droppedFiles(transfer).catch((error: unknown) => {
    const unread = new PageError("The browser could not read what was dropped. Try opening it from Worlds.");
    throw error instanceof DOMException ? unread : error;
  });
  const [only] = files.length === 1 ? files : [];
  if (only && /\.replay$/i.test(only.path)) await watch(ui, await readReplayFile(only.file));
  else if (only && (await fileFormats.use(({ isSaveFile }) => isSaveFile(only.file))))
    await services.saves.importFile(only.file);
  else await (await services.worlds()).openFiles(files);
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
