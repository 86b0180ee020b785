import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { menus } from "./lazy-menus.ts";
import { Overlay } from "./overlay/overlay.tsx";
import { Awaited } from "./parts/awaited.tsx";
import { Messages } from "./parts/message.tsx";
import { ProgressVeil } from "./parts/progress-veil.tsx";
import type { ScreenProps } from "./parts/run-props.ts";
import type { Screen } from "./screen.ts";
import { DropTarget } from "./screens/drop-target.tsx";
import type { Services } from "./services/services.ts";
import { Margin, StatusLine } from "./text-view.tsx";
import type { UiState } from "./ui-state.ts";

export interface AppProps {
  readonly ui: UiState;
  /** It comes with the 3D view, and is undefined while that is not on show. */
  readonly hud: ReadonlySignal<FunctionComponent<ScreenProps> | undefined>;
  readonly services: Services;
}

export function App({ ui, hud, services }: AppProps): JSX.Element {
  const [run, view, progress] = [ui.session.run.value, ui.view.value, ui.progress.value];
  const Hud = hud.value;
  const inText = view === "text" && run?.mode !== "backdrop" ? run : undefined;
  const hasStrip = ui.viewfinder.value && run && run.mode !== "backdrop" && !ui.hasKeyboard.value;
  return (
    <main class="layers" data-screen={ui.screen.value?.name} data-view={view} data-device={ui.device.value}>
      {run && Hud && <Hud ui={ui} run={run} services={services} />}
      {inText && <StatusLine ui={ui} run={inText} />}
      <Overlay ui={ui} />
      {inText && <Margin ui={ui} run={inText} services={services} />}
      {run && <Screens ui={ui} run={run} services={services} />}
      {progress && <ProgressVeil progress={progress} />}
      {menus.value && <menus.value.PadMenus ui={ui} />}
      <DropTarget ui={ui} services={services} />
      {!hasStrip && <Messages ui={ui} />}
    </main>
  );
}

function contentOf(screen: Screen, props: ScreenProps): JSX.Element | undefined {
  if (screen.name === "command") return undefined;
  return menus.value ? <menus.value.Menu screen={screen} {...props} /> : <Awaited {...props} part={menus} />;
}

/** Screens beneath the last stay mounted but hidden, so that going back finds them as they were left. */
function Screens(props: ScreenProps): JSX.Element {
  const { screens, screen: last } = props.ui;
  return (
    <>
      {screens.value.map((screen) => (
        <div key={screen} class="screen" hidden={screen !== last.value}>
          {contentOf(screen, props)}
        </div>
      ))}
    </>
  );
}
