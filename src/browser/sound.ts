import { effect } from "@preact/signals";
import { Lazy } from "../session/lazy.ts";
import { doWithout } from "../session/page-error.ts";
import { withBodies } from "../session/run.ts";
import type { Soundscape } from "../sound/soundscape.ts";
import type { UiState } from "../ui/ui-state.ts";

const soundModule = new Lazy(() => withBodies(import("../sound/soundscape.ts")));

function subscribe(sound: Soundscape, { session, settings }: UiState): Soundscape {
  effect(() => sound.setVolume(settings.value.volume, settings.value.muted));
  session.subscribe({
    opened: ({ game, plan }) => sound.setWorld(game.state, plan),
    replied: ({ events }, { mode }) => mode !== "backdrop" && sound.react(events),
    advanced: ({ avatar, camera, mode }) => {
      const metres = avatar.takeMetresWalked();
      sound.frame(camera.eye, camera.room, mode === "backdrop" ? 0 : metres);
    },
  });
  return sound;
}

/** A browser allows sound only after a gesture, so it is not even loaded until then. Gives what to call on one. */
export function connectSound(ui: UiState): () => void {
  let sound: Soundscape | undefined;
  const wake = (): void => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    // Without it the game goes on in silence, which loses nothing that the text does not say.
    soundModule
      .use(({ Soundscape }) => {
        sound ??= subscribe(new Soundscape(), ui);
        sound.wake();
      })
      .catch(doWithout);
  };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });
  return wake;
}
