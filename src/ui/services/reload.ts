import { Game } from "../../game/game.ts";
import type { RecordedTurn } from "../../game/journal.ts";
import { downloaded } from "../../session/lazy.ts";
import type { Run, RunDetails } from "../../session/run.ts";
import type { Screen } from "../screen.ts";
import type { UiState } from "../ui-state.ts";
import { queryFor } from "./link.ts";

/** A run that is taken through a reload in the tab's history, since what would store it may be what is missing. */
export interface CarriedRun {
  readonly turns: readonly RecordedTurn[];
  readonly counts: Game["counts"];
  readonly details: RunDetails;
  readonly screens: readonly Screen[];
}

/** The address opens its world, and its turns are all that there is to it. */
function canCarry(run: Run): boolean {
  const isLinked = (queryFor(run) ?? run.origin.fragment) !== undefined;
  return isLinked && !run.game.edited && !run.race;
}

function carried({ id, key, game, body, isTakenOver, playedAt }: Run, ui: UiState): CarriedRun {
  return {
    turns: game.journal,
    counts: game.counts,
    details: { id, replaces: key, pose: body?.avatar.pose, isTakenOver, playedAt },
    screens: ui.screens.value.filter((screen) => Object.keys(screen).length === 1),
  };
}

/**
 * Most browsers never ask again for a module that has once failed, and a site that has been updated no longer has
 * it. Only a reload mends either. It is not made if it would lose a run, and rejects if the site cannot be reached.
 */
export async function reloadForDownloads(ui: UiState): Promise<void> {
  await downloaded(fetch(location.href, { cache: "no-store" }));
  const { own, playing } = ui.session;
  if (own && own === playing && canCarry(own))
    history.replaceState({ ...history.state, carried: carried(own, ui) }, "");
  else if (own?.playedAt !== undefined) return;
  location.reload();
}

/** Goes on with the run, in the world that the address has just opened. */
export function resumeCarried(ui: UiState, { turns, counts, details, screens }: CarriedRun): void {
  const fresh = ui.session.playing;
  if (!fresh) return;
  const game = new Game(fresh.game.world, fresh.game.source);
  game.resume(turns);
  Object.assign(game.counts, counts);
  ui.session.play(game, { ...details, origin: fresh.origin });
  ui.screens.value = screens;
}
