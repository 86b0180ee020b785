import type { JSX } from "preact";
import { MenuItem } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { ScreenProps } from "../parts/run-props.ts";
import { pickReplayToWatch } from "../services/replays.ts";
import { ViewItem } from "./view-item.tsx";

export function Title({ ui, services }: ScreenProps): JSX.Element {
  return (
    <Dialog ui={ui} kind="title" heading="Lampwalk" bare>
      <p class="tagline">A maze to walk, and a tale to type.</p>
      {ui.textReason.value && <p class="aside text-reason">{ui.textReason.value}</p>}
      <div class="menu">
        {services.saves.canContinue && (
          <MenuItem onPress={() => services.saves.continue()}>Continue</MenuItem>
        )}
        <MenuItem onPress={() => ui.enter("new-maze")}>New maze</MenuItem>
        <MenuItem onPress={() => services.dailyMaze()}>Daily maze</MenuItem>
        <MenuItem onPress={() => ui.enter("worlds")}>Worlds</MenuItem>
      </div>
      <div class="menu lesser">
        <MenuItem onPress={() => ui.enter("saves")}>Saved games</MenuItem>
        <MenuItem onPress={() => ui.enter("records")}>Mazes played</MenuItem>
        <MenuItem onPress={() => pickReplayToWatch(ui)}>Watch a replay file</MenuItem>
        <ViewItem ui={ui} />
        <MenuItem onPress={() => ui.enter("settings")}>Settings</MenuItem>
        <MenuItem onPress={() => ui.enter("help")}>Help</MenuItem>
      </div>
    </Dialog>
  );
}
