import { vi } from "vitest";
import { STANDING_STILL } from "../../src/body/avatar.ts";
import { openReplay, recordReplay } from "../../src/game/replay.ts";
import { solve } from "../../src/maze/solver.ts";
import { places } from "../../src/session/places.ts";
import { watchReplay } from "../../src/session/reruns.ts";
import { runBodies } from "../../src/session/run.ts";
import { Session } from "../../src/session/session.ts";
import { SettingsStore } from "../../src/storage/settings-store.ts";
import { HudState } from "../../src/ui/hud/hud-state.ts";
import { UiState } from "../../src/ui/ui-state.ts";
import { emptyLocalStorage } from "../storage/browser.ts";
import { mazeGame } from "../transcripts/worlds.ts";

await Promise.all([runBodies.load(), places.load()]);

/** A real session and the interface's state, with no page. */
export function sitDown(mode = "play", game = mazeGame({ seed: "amber-fox" })) {
  vi.stubGlobal("localStorage", emptyLocalStorage());
  const session = new Session();
  const ui = new UiState(session, new SettingsStore());
  const hud = new HudState(ui);
  ui.viewfinder.value = {};
  session.positionOf = () => undefined;
  const solution = "recipe" in game.source ? solve(game.state) : [];
  const act = (command) => session.take({ label: "", command });
  if (mode === "play") session.play(game);
  else {
    for (const command of solution) game.replay(command);
    watchReplay(session, openReplay(recordReplay(game)), {});
  }
  return {
    game,
    session,
    ui,
    hud,
    act,
    use: () => hud.pressUseKey(session.playing),
    /** Has the interface hear a reply that the game did not give. */
    hear(reply, typed) {
      for (const listener of [ui, hud]) listener.replied(reply, session.playing, { typed });
    },
    aimAt(id) {
      hud.aimedAt.value = id;
    },
    /** The words in the strip. */
    shown: () => hud.board.top.value?.lines.map(({ text }) => text).join(" "),
    /** Lets the camera catch up, as the page's frames would. */
    pass: (seconds = 20, steering = {}) =>
      session.advance(seconds, () => ({ ...STANDING_STILL, ...steering }), false),
    /** Plays the solution up to the first command that passes the test, and returns that unplayed. */
    playUntil(wanted) {
      for (const command of solution.splice(0, solution.findIndex(wanted))) act(command);
      hud.board.clear();
      return solution.shift();
    },
    winningMove: solution.at(-1),
  };
}
