import type { Game } from "../../game/game.ts";
import { parOf } from "../../game/par.ts";
import type { Replay } from "../../game/replay.ts";
import { writeCommand } from "../../rules/command.ts";
import { doWithout, PageError } from "../../session/page-error.ts";
import type { Run } from "../../session/run.ts";
import { fileFormats } from "../../storage/file-formats.ts";
import { findOrigin } from "../../storage/find-origin.ts";
import { readBestRun } from "../../storage/records.ts";
import type { MenuChoice } from "../screen.ts";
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

async function readReplayFile(file: File): Promise<Replay> {
  const { readReplay, bytesOf } = await fileFormats.load();
  return readReplay(file.name, await bytesOf(file));
}

export async function watch({ session }: UiState, replay: Replay): Promise<void> {
  session.watch(replay, await findOrigin(replay));
}

export async function watchFile(ui: UiState, file: File): Promise<void> {
  await watch(ui, await readReplayFile(file));
}

export async function watchRun({ session }: UiState, run: Run): Promise<void> {
  const replay = await fileFormats.use((formats) =>
    formats.readReplay("This run", formats.replayText(run.seal())),
  );
  session.watch(replay, run.origin);
}

export function pickReplayToWatch(ui: UiState): void {
  pick("file", ([picked]) => picked && ui.attempt(() => watchFile(ui, picked.file)));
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

/** A friend's run brings its own world, which need not be this one. */
export async function offerRace(ui: UiState, { game, origin }: Run): Promise<void> {
  const { errands, walkthrough, fingerprint } = game.world.spec;
  const best = await bestRunOf(fingerprint);
  const choices: MenuChoice[] = [];
  if (best)
    choices.push({ label: "Your best run", choose: () => ui.attempt(() => race(ui, best, "your best run")) });
  if (errands || walkthrough) {
    const solver = { name: "the solver", motion: "" };
    choices.push({
      label: "The solver",
      choose: () => ui.session.race(game, origin, { ...solver, commands: solutionOf(game) }),
    });
  }
  const raceFile = async (file: File): Promise<void> => race(ui, await readReplayFile(file), "your friend");
  choices.push({
    label: "A friend’s replay file",
    choose: () => pick("file", ([picked]) => picked && ui.attempt(() => raceFile(picked.file))),
  });
  ui.ask("Start afresh, and race whom?", choices);
}

function solutionOf({ world }: Game): string[] {
  return parOf(world)?.commands.map(writeCommand) ?? [];
}
