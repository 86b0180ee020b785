import { type Intent, isMotion } from "../../input/bindings.ts";
import { keyName } from "../../input/key-names.ts";
import { PAD_LAYOUT } from "../../input/pad-layout.ts";
import type { UiState } from "../ui-state.ts";

/** What to press for this on the device in use. A touch screen has nothing to name. */
export function promptFor({ device, settings }: UiState, intent: Intent): string | undefined {
  if (device.value === "pad") return isMotion(intent) ? undefined : PAD_LAYOUT[intent][0];
  const [code] = settings.value.bindings[intent];
  return device.value === "keys" && code ? keyName(code) : undefined;
}
