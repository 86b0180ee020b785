import type { Run } from "../../session/run.ts";
import type { HudState } from "../hud/hud-state.ts";
import type { Services } from "../services/services.ts";
import type { UiState } from "../ui-state.ts";

/** What every component that shows a run is given. */
export interface RunProps {
  readonly ui: UiState;
  readonly run: Run;
}

export interface HudProps extends RunProps {
  readonly hud: HudState;
}

export interface ScreenProps extends RunProps {
  readonly services: Services;
}
