import type { JSX } from "preact";
import { Button, MenuItem } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { ScreenProps } from "../parts/run-props.ts";
import { startMaze } from "../services/mazes.ts";
import { savesOf } from "../services/saves.ts";

export function Title({ ui, services }: ScreenProps): JSX.Element {
  const saves = savesOf(ui);
  const textReason = ui.textReason.value;
  const isText = ui.view.value === "text";
  return (
    <Dialog ui={ui} kind="title" heading="Lampwalk" bare>
      <p class="tagline">A maze to walk, and a tale to type.</p>
      {textReason && <p class="aside text-reason">{textReason}</p>}
      <Button primary onPress={() => (saves.canContinue ? saves.continue() : startMaze(ui, {}))}>
        {saves.canContinue ? "Continue" : "Play"}
      </Button>
      <div class="menu">
        <MenuItem onPress={() => ui.enter("new-maze")}>New maze</MenuItem>
        <MenuItem onPress={() => services.dailyMaze()}>Daily maze</MenuItem>
        <MenuItem onPress={() => ui.enter("worlds")}>Worlds</MenuItem>
      </div>
      <div class="menu lesser">
        <MenuItem onPress={() => ui.enter("saves")}>Saved games</MenuItem>
        <MenuItem onPress={() => ui.enter("records")}>Mazes played</MenuItem>
        <MenuItem onPress={() => ui.enter("settings")}>Settings</MenuItem>
        <MenuItem onPress={() => ui.enter("help")}>Help</MenuItem>
        {!textReason && (
          <MenuItem onPress={() => ui.settings.change({ view: isText ? "3d" : "text" })}>
            {isText ? "3D view" : "Text view"}
          </MenuItem>
        )}
      </div>
    </Dialog>
  );
}
