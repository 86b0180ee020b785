import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { RunProps } from "../parts/run-props.ts";
import type { UiState } from "../ui-state.ts";
import { KeySettings } from "./key-settings.tsx";
import { Options, Slider, Switch } from "./setting-controls.tsx";

const PAGES = { Comfort, Picture, Controls, Keys: KeySettings };
type PageName = keyof typeof PAGES;

export function SettingsScreen({ ui }: RunProps): JSX.Element {
  const [shown, setShown] = useState<PageName>("Comfort");
  const Page = PAGES[shown];
  return (
    <Dialog ui={ui} kind="settings" heading="Settings">
      <div class="row tabs">
        {(Object.keys(PAGES) as PageName[]).map((name) => (
          <Button key={name} pressed={name === shown} onPress={() => setShown(name)}>
            {name}
          </Button>
        ))}
      </div>
      <Page ui={ui} />
    </Dialog>
  );
}

function Comfort({ ui }: { ui: UiState }): JSX.Element {
  const motions = { system: "Follow the system", reduced: "Reduced", full: "Full" };
  return (
    <div class="body">
      <Options ui={ui} name="view" label="View" options={{ "3d": "3D", text: "Text" }} />
      {ui.textReason.value && <p class="aside">{ui.textReason.value}</p>}
      <Slider ui={ui} name="textSize" label="Text size" />
      <Options ui={ui} name="motion" label="Motion" options={motions} />
      <Slider ui={ui} name="volume" label="Volume" />
      <Switch ui={ui} name="muted" label="Mute" />
    </div>
  );
}

function Picture({ ui }: { ui: UiState }): JSX.Element {
  const qualities = { auto: "Auto", low: "Low", medium: "Medium", high: "High" };
  return (
    <div class="body">
      <Options ui={ui} name="quality" label="Picture quality" options={qualities} />
      <Slider ui={ui} name="brightness" label="Brightness" />
      <Slider ui={ui} name="fieldOfView" label="Field of view" />
    </div>
  );
}

function Controls({ ui }: { ui: UiState }): JSX.Element {
  return (
    <div class="body">
      <Switch
        ui={ui}
        name="stepMode"
        label="Step mode"
        note="Each press turns a quarter or walks one room. Nothing needs aiming: all that is in the room comes as a menu."
      />
      <Slider ui={ui} name="sensitivity" label="Look speed" />
      <Switch ui={ui} name="invertLook" label="Invert look" note="Pushing up looks down." />
    </div>
  );
}
