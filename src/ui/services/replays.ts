import type { Replay } from "../../game/replay.ts";
import type { Run } from "../../session/run.ts";
import { fileFormats } from "../../storage/file-formats.ts";
import type { UiState } from "../ui-state.ts";

/** Watching. A replay has a game of its own, so the player's is never touched. */

export function replayText(run: Run): Promise<string> {
  return fileFormats.use((formats) => formats.replayText(run.seal()));
}

export async function watch({ session }: UiState, replay: Replay): Promise<void> {
  const { watchReplay, findOrigin } = await fileFormats.load();
  watchReplay(session, replay, await findOrigin(replay));
}
