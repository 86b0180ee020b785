import type { JSX } from "preact";
import { canSwitch } from "../../game/surroundings.ts";
import type { Button } from "../../input/bindings.ts";
import { Icon, type IconName } from "../parts/icon.tsx";
import type { RunProps } from "../parts/run-props.ts";
import { promptFor } from "./prompt-for.ts";

export function Toolbar({ ui, run }: RunProps): JSX.Element {
  const tool = (button: Button, label: string, icon: IconName): JSX.Element => (
    <button
      type="button"
      class="tool"
      aria-label={label}
      title={label}
      data-shortcut={promptFor(ui, button)}
      onClick={() => ui.press(button)}
    >
      <Icon name={icon} />
    </button>
  );
  // Keys and pads have a button for it. It matters only where somebody walks a round.
  const offersWait =
    ui.device.value === "touch" &&
    run.game.world.spec.actors.some(({ spec }) => "round" in spec && spec.round);
  return (
    <nav class="toolbar" aria-label="Tools">
      {tool("command", "Type", "quill")}
      {tool("map", "Map", "map")}
      {tool("inventory", "Inventory", "satchel")}
      {tool("hint", "Hint", "flame")}
      {offersWait && tool("wait", "Wait a turn", "hourglass")}
      {canSwitch(run.game.state) && tool("switch", "Switch adventurer", "swap")}
      {tool("pause", "Pause", "pause")}
    </nav>
  );
}
