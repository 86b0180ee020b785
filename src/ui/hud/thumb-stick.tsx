import type { JSX } from "preact";
import type { UiState } from "../ui-state.ts";

/** A full push moves the knob by this share of its own width. */
const KNOB_TRAVEL_PERCENT = 70;

/** Only a picture of the stick, which waits in its corner and comes to wherever the thumb lands. */
export function ThumbStick({ ui }: { ui: UiState }): JSX.Element {
  const stick = ui.thumbStick.value;
  const { x = 0, y = 0 } = stick?.push ?? {};
  const scale = KNOB_TRAVEL_PERCENT / Math.max(1, Math.hypot(x, y));
  const place = stick && { left: `${stick.base.x}px`, top: `${stick.base.y}px` };
  return (
    <div class={stick ? "thumb-stick held" : "thumb-stick"} style={place}>
      <span style={{ translate: `${x * scale}% ${y * scale}%` }} />
    </div>
  );
}
