import type { Replay } from "../../game/replay.ts";
import type { Run } from "../../session/run.ts";
import { fileFormats } from "../../storage/file-formats.ts";
import { pick } from "../screens/file-picking.ts";
import type { UiState } from "../ui-state.ts";
import { download, fileName } from "./download.ts";
import { replayText } from "./replays.ts";

export async function exportReplay(run: Run): Promise<void> {
  download(fileName(run.game, "replay"), await replayText(run));
}

export async function readReplayFile(file: File): Promise<Replay> {
  const { readReplay, bytesOf } = await fileFormats.load();
  return readReplay(file.name, await bytesOf(file));
}

export async function watchRun({ session }: UiState, run: Run): Promise<void> {
  await fileFormats.use(({ readReplay, replayText, watchReplay }) =>
    watchReplay(session, readReplay("This run", replayText(run.seal())), run.origin),
  );
}

/** Asks for a replay file. Its run brings its own world, which need not be the one in play. */
export function pickReplay(ui: UiState, use: (replay: Replay) => Promise<void>): void {
  pick("file", ([picked]) => picked && ui.attempt(async () => use(await readReplayFile(picked.file))));
}
