import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";
import type { Run } from "../../session/run.ts";
import { useFrame } from "../parts/use-frame.ts";
import type { UiState } from "../ui-state.ts";

/** The dark that a threshold carries the player through. */
export function Fade({ ui }: { ui: UiState }): JSX.Element {
  const curtain = useRef<HTMLDivElement>(null);
  const shown = useRef(0);
  const follow = useCallback(({ camera: { fade } }: Run): void => {
    if (fade === shown.current || !curtain.current) return;
    shown.current = fade;
    curtain.current.style.opacity = String(fade);
  }, []);
  useFrame(ui, follow);
  return <div ref={curtain} class="fade" />;
}
