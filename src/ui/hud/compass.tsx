import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";
import { wrapAngle } from "../../plan/measures.ts";
import type { Run } from "../../session/run.ts";
import { useFrame } from "../parts/use-frame.ts";
import type { UiState } from "../ui-state.ts";

/** Two whole turns with north in the middle, so that no bearing brings an end of the strip into view. */
const POINTS = "N NE E SE S SW W NW N NE E SE S SW W NW N"
  .split(" ")
  .map((label, index) => ({ label, index }));
const RADIANS_PER_POINT = Math.PI / 4;

export function Compass({ ui }: { ui: UiState }): JSX.Element {
  const strip = useRef<HTMLDivElement>(null);
  const shown = useRef(Number.NaN);
  const follow = useCallback(({ camera }: Run): void => {
    const { yaw } = camera.eye;
    if (yaw === shown.current || !strip.current) return;
    shown.current = yaw;
    const share = wrapAngle(yaw) / RADIANS_PER_POINT / POINTS.length;
    strip.current.style.transform = `translateX(${(share - 0.5) * 100}%)`;
  }, []);
  useFrame(ui, follow);
  return (
    <div class="compass" aria-hidden="true">
      <div ref={strip} class="compass-strip">
        {POINTS.map(({ label, index }) => (
          <span key={index} data-point={label} class={label.length === 1 ? "cardinal" : "ordinal"} />
        ))}
      </div>
    </div>
  );
}
