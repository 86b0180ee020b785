import { computed, effect } from "@preact/signals";
import type { RunMark } from "../storage/stored-run.ts";
import { linkTo, queryFor } from "../ui/services/link.ts";
import type { UiState } from "../ui/ui-state.ts";

/** The run that this entry of the tab's history was playing. A link that is opened afresh has none. */
export function markedRun(): RunMark | undefined {
  return history.state?.run;
}

/** Shows the link to the world in play, and marks the history with its run, which a reload or Back then finds. */
export function followInAddressBar({ session, settings }: UiState): void {
  // Safari limits how often the history may be written, so a turn or a setting must not write the same again.
  const address = computed(() => {
    const run = session.playing;
    return linkTo({ ...(run && queryFor(run)), ...settings.linked.value }) + (run?.origin.fragment ?? "");
  });
  effect(() => {
    const run = session.run.value;
    if (!run || run.mode === "replay") return;
    history.replaceState(
      run.mode === "play" ? { run: { key: run.key, id: run.id } } : null,
      "",
      address.value,
    );
  });
}
