import { fileFormats } from "../../storage/file-formats.ts";
import { readReplayFile } from "../services/replay-files.ts";
import { watch } from "../services/replays.ts";
import type { Services } from "../services/services.ts";
import type { UiState } from "../ui-state.ts";
import { droppedFiles } from "./dropped-files.ts";
import type { Dropped } from "./file-drops.ts";

export async function openDropped(ui: UiState, services: Services, dropped: Dropped): Promise<void> {
  const files = await droppedFiles(dropped);
  const [only] = files.length === 1 ? files : [];
  if (only && /\.replay$/i.test(only.path)) await watch(ui, await readReplayFile(only.file));
  else if (only && (await fileFormats.use(({ isSaveFile }) => isSaveFile(only.file))))
    await (await services.saves()).importFile(only.file);
  else await (await services.worlds()).openFiles(files);
}
