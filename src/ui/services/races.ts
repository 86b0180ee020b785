import { parOf } from "../../game/par.ts";
import type { Replay } from "../../game/replay.ts";
import { writeCommand } from "../../rules/command.ts";
import { doWithout, PageError } from "../../session/page-error.ts";
import { startRace } from "../../session/reruns.ts";
import type { Run } from "../../session/run.ts";
import { fileFormats } from "../../storage/file-formats.ts";
import { readBestRun } from "../../storage/records.ts";
import type { UiState } from "../ui-state.ts";

/** Starts a replay's world afresh, with its run as the ghost. */
export async function race({ session }: UiState, { game, commands }: Replay, name: string): Promise<void> {
  if (game.edited) throw new PageError("That run starts from an edited save, so it cannot be raced.");
  const { findOrigin } = await fileFormats.load();
  startRace(session, game, await findOrigin(game), {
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
  startRace(session, game, origin, { name: "the solver", commands, motion: "" });
}
