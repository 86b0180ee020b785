import { Devices } from "../input/devices.ts";
import type { UiState } from "../ui/ui-state.ts";

/** Tells the interface which device is in hand, and lets a pad work its screens. */
export function connectDevices(ui: UiState, wakeSound: () => void): Devices {
  return new Devices(document, {
    menu: (button) => ui.padListener?.(button),
    device: (device) => {
      ui.device.value = device;
      // A pad sends no events, but its buttons count as the gesture that sound waits for.
      if (device === "pad") wakeSound();
    },
  });
}
