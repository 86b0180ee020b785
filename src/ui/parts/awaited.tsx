import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lazy } from "../../session/lazy.ts";
import { doWithout } from "../../session/page-error.ts";
import { canLeave } from "../screen.ts";
import { Button } from "./button.tsx";
import type { ScreenProps } from "./run-props.ts";

type AwaitedProps = ScreenProps & { readonly part: Pick<Lazy<unknown>, "load"> };

/** Stands in for a screen that is opened before the menus have been downloaded. */
export function Awaited({ ui, services, part }: AwaitedProps): JSX.Element {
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
        {hasFailed && <Button onPress={() => services.tryAgain(() => part.load())}>Try again</Button>}
        {ui.screen.value && canLeave(ui.screen.value) && <Button onPress={() => ui.leave()}>Back</Button>}
      </div>
    </div>
  );
}
