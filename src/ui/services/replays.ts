import { parOf } from "../../game/par.ts";
import type { Replay } from "../../game/replay.ts";
import { writeCommand } from "../../rules/command.ts";
import { doWithout, PageError } from "../../session/page-error.ts";
import type { Run } from "../../session/run.ts";
import { fileFormats } from "../../storage/file-formats.ts";
import { findOrigin } from "../../storage/find-origin.ts";
import { readBestRun } from "../../storage/records.ts";
import { pick } from "../screens/file-picking.ts";
import type { UiState } from "../ui-state.ts";
import { download, fileName } from "./download.ts";

/** Watching and racing. A replay has a game of its own, so the player's is never touched. */

export function replayText(run: Run): Promise<string> {
  return fileFormats.use((formats) => formats.replayText(run.seal()));
}

export async function exportReplay(run: Run): Promise<void> {
  download(fileName(run.game, "replay"), await replayText(run));
}

export async function readReplayFile(file: File): Promise<Replay> {
  const { readReplay, bytesOf } = await fileFormats.load();
  return readReplay(file.name, await bytesOf(file));
}

export async function watch({ session }: UiState, replay: Replay): Promise<void> {
  session.watch(replay, await findOrigin(replay));
}

export async function watchRun({ session }: UiState, run: Run): Promise<void> {
  const replay = await fileFormats.use((formats) =>
    formats.readReplay("This run", formats.replayText(run.seal())),
  );
  session.watch(replay, run.origin);
}

/** Asks for a replay file. Its run brings its own world, which need not be the one in play. */
export function pickReplay(ui: UiState, use: (replay: Replay) => Promise<void>): void {
  pick("file", ([picked]) => picked && ui.attempt(async () => use(await readReplayFile(picked.file))));
}

/** Starts a replay's world afresh, with its run as the ghost. */
export async function race({ session }: UiState, { game, commands }: Replay, name: string): Promise<void> {
  if (game.edited) throw new PageError("That run starts from an edited save, so it cannot be raced.");
  session.race(game, await findOrigin(game), {
    name,
    commands: commands.map(writeCommand),
    motion: game.motion,
  });
}

export async function bestRunOf(fingerprint: string): Promise<Replay | undefined> {
  const text = await readBestRun(fingerprint).catch(doWithout);
  return text === undefined
    ? undefined
    : fileFormats.use(({ readReplay }) => readReplay("Your best run", text));
}

export function raceSolver({ session }: UiState, { game, origin }: Run): void {
  const commands = parOf(game.world)?.commands.map(writeCommand) ?? [];
  session.race(game, origin, { name: "the solver", commands, motion: "" });
}
