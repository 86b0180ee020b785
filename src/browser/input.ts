import { effect } from "@preact/signals";
import type { Steering } from "../body/avatar.ts";
import type { Button } from "../input/bindings.ts";
import { Controls, type Step } from "../input/controls.ts";
import type { Devices } from "../input/devices.ts";
import type { HudState } from "../ui/hud/hud-state.ts";
import type { Skill } from "../ui/hud/lessons.ts";
import { takeStep } from "../ui/hud/stepping.ts";
import type { UiState } from "../ui/ui-state.ts";

/** Turns keys, pointers and pads into the session's commands in 3D. Gives what to call each frame for its steering. */
export function connectInput(
  canvas: HTMLCanvasElement,
  ui: UiState,
  hud: HudState,
  devices: Devices,
): (seconds: number) => () => Steering {
  const { session, settings } = ui;
  const press = (button: Button): void =>
    button === "use" && session.playing ? hud.pressUseKey(session.playing) : ui.press(button);
  const steered = (skill: Skill): void => {
    ui.learned(skill);
    // A button that was tabbed to and then walked away from must not take the next Space.
    if (session.playing && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  };
  const step = (taken: Step): void => {
    if (session.playing) steered("walk");
    takeStep(session, taken);
  };
  const controls = new Controls(canvas, devices, press, {
    step,
    tap: ({ x, y }) => (session.playing ? hud.tap(session.playing, x, y) : ui.press("use")),
  });

  effect(() => {
    const { sensitivity, invertLook, stepMode, bindings } = settings.value;
    Object.assign(controls, { sensitivity, invertLook, stepping: stepMode });
    controls.rebind(bindings);
    controls.enabled = !ui.hasKeyboard.value;
    controls.watching = session.run.value?.mode === "replay";
  });

  const steering = (): Steering => {
    const sample = controls.sample();
    if (sample.forward !== 0 || sample.sideways !== 0) steered("walk");
    if (sample.turn !== 0) steered("look");
    return sample;
  };
  return (seconds) => {
    controls.poll(seconds);
    ui.thumbStick.value = controls.thumbStick;
    const { yaw, pitch } = controls.takeLook();
    if (session.playing && (yaw !== 0 || pitch !== 0)) {
      session.playing.avatar.look(yaw, pitch);
      steered("look");
    }
    return steering;
  };
}
