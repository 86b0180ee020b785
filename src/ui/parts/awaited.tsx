import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lazy } from "../../session/lazy.ts";
import { doWithout } from "../../session/page-error.ts";
import { canLeave } from "../screen.ts";
import type { UiState } from "../ui-state.ts";
import { Button } from "./button.tsx";

/** Stands in for a screen that is opened before the menus have been downloaded. */
export function Awaited({ ui, part }: { ui: UiState; part: Pick<Lazy<unknown>, "load"> }): JSX.Element {
  const [hasFailed, setHasFailed] = useState(false);
  const veil = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    veil.current?.querySelector("button")?.focus();
    if (!hasFailed)
      void part
        .load()
        .catch(doWithout)
        .then((module) => setHasFailed(!module));
  }, [part, hasFailed]);
  return (
    <div ref={veil} class="veil awaited">
      <p role="status">{hasFailed ? "This screen could not be downloaded." : "One moment…"}</p>
      <div class="row">
        {hasFailed && <Button onPress={() => setHasFailed(false)}>Try again</Button>}
        {ui.screen.value && canLeave(ui.screen.value) && <Button onPress={() => ui.leave()}>Back</Button>}
      </div>
    </div>
  );
}
