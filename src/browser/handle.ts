import type { Status } from "../game/reply.ts";
import type { Stance } from "../plan/measures.ts";
import type { Run } from "../session/run.ts";
import { startMaze } from "../ui/services/mazes.ts";
import { replayText } from "../ui/services/replays.ts";
import type { UiState } from "../ui/ui-state.ts";
import type { WorldView } from "../view/world-view.ts";
import type { Id } from "../world/script.ts";
import type { FrameLoop } from "./frame-loop.ts";
import type { ViewSwitch } from "./view-switch.ts";

const LONGEST_ADVANCE_SECONDS = 3600;

/** `window.lampwalk`, for bots, tests and assistive scripts. docs/scripting.md describes it. */
export interface Handle {
  readonly ready: Promise<void>;
  readonly complete: Promise<void>;
  send(line: string): Promise<Status>;
  status(): Status & { readonly pose?: Stance };
  replay(): Promise<string>;
  advance(seconds: number): void;
  view(): {
    readonly aimedAt: Id | null;
    readonly travelling: boolean;
    readonly camera?: Stance;
  } & Partial<ReturnType<WorldView["stats"]>>;
}

declare global {
  interface Window {
    lampwalk: Handle;
  }
}

interface PageParts {
  readonly ui: UiState;
  readonly views: ViewSwitch;
  readonly loop: FrameLoop;
  readonly ready: Promise<void>;
  readonly complete: Promise<unknown>;
}

export function createHandle({ ui, views, loop, ready, complete }: PageParts): Handle {
  const { session } = ui;
  const current = (): Run => {
    if (!session.current) throw new Error("Lampwalk is still loading. Await lampwalk.ready first.");
    return session.current;
  };
  const status: Handle["status"] = () => {
    const run = current();
    return views.view ? { ...run.game.status(), pose: run.avatar.stance } : run.game.status();
  };
  return {
    ready,
    complete: complete.then(() => undefined),
    status,
    send: async (line) => {
      await ready;
      if (!session.own) await startMaze(ui, {});
      else if (!session.playing) session.resume();
      await session.send(String(line));
      return status();
    },
    replay: () => ready.then(() => replayText(current())),
    advance: (seconds) => {
      if (!(seconds >= 0 && seconds <= LONGEST_ADVANCE_SECONDS)) {
        throw new RangeError(`advance takes from 0 to ${LONGEST_ADVANCE_SECONDS} seconds.`);
      }
      loop.advance(seconds);
    },
    view: () => {
      const { avatar, camera } = session.current?.body ? session.current : {};
      const aimedAt = views.view?.hud.aimedAt.value ?? null;
      return {
        aimedAt,
        travelling: avatar?.isFlying ?? false,
        camera: camera?.eye,
        ...views.view?.worldView.stats(),
      };
    },
  };
}
